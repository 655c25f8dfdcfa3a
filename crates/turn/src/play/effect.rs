//! Running a list of effects: whom each one reaches, for how much, and which rule it goes to.

use bossforge_core::expr::holds;
use bossforge_core::{Dice, Hp, Label, Percent, figure};

use super::Play;
use super::hit::Strike;
use crate::event::{Happening, Sink};
use crate::rules::{Action, Amount, Effect, Target};
use crate::scene::Scene;
use crate::state::{Plan, Seat};

/// Who is running effects, and why.
#[derive(Clone, Copy)]
pub(super) struct Cause<'p> {
    pub(super) actor: Seat,
    pub(super) origin: Origin<'p>,
    /// The enemy that the player has chosen, or is reacting to.
    pub(super) foe: Option<u8>,
    /// What `amount` and `damage` read in expressions.
    pub(super) amount: i32,
    pub(super) damage: Hp,
    /// Whether the actor is dead, and these are its last effects.
    pub(super) is_parting: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Origin<'p> {
    /// A move, with the rolls that were made when it was chosen.
    Move(Option<Dice>),
    /// An enemy's own phase or reaction.
    Mind,
    /// A status as it ticks.
    Tick(&'p Label),
    Other,
}

impl<'p> Cause<'p> {
    #[inline]
    pub(super) fn new(actor: Seat, origin: Origin<'p>) -> Self {
        Self { actor, origin, foe: None, amount: 0, damage: 0, is_parting: false }
    }
}

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    #[inline]
    pub(super) fn run(&mut self, effects: &'p [Effect], mut cause: Cause<'p>) {
        for effect in effects {
            let mut rolls = match &mut cause.origin {
                Origin::Move(Some(dice)) => Some(dice.fork()),
                _ => None,
            };
            if self.is_stopped(&cause) {
                return;
            }
            match (effect.target, cause.actor) {
                _ if effect.rolls || effect.when.is_some() => {
                    self.run_in_full(effect, &cause, &mut rolls)
                }
                (Target::Foe, Seat::Enemy(_)) => {
                    self.apply(&effect.action, &cause, Seat::Player, 0)
                }
                (Target::Own, actor) if !matches!(effect.action, Action::Attack(_)) => {
                    self.apply_other(&effect.action, &cause, actor, 0)
                }
                _ => self.run_in_full(effect, &cause, &mut rolls),
            }
        }
    }

    /// Whether what is left of a list, or of an attack's hits, is lost.
    #[inline]
    pub(super) fn is_stopped(&self, cause: &Cause) -> bool {
        match (cause.actor, cause.origin) {
            _ if cause.is_parting => self.fight.player.is_gone,
            (Seat::Enemy(place), Origin::Move(_)) if self.fight.enemy(place).plan == Plan::Cut => {
                true
            }
            (actor, _) => !self.can_go_on(actor),
        }
    }

    /// An effect that may roll, have a condition, or reach several actors.
    fn run_in_full(&mut self, effect: &'p Effect, cause: &Cause<'p>, rolls: &mut Option<Dice>) {
        let Some(roll) = self.roll_for(effect, cause.actor, rolls) else { return };
        for target in self.scene(cause.actor).reach(effect.target, cause.foe) {
            let is_there = !self.is_gone(target) || (cause.is_parting && target == cause.actor);
            if is_there
                && !self.is_stopped(cause)
                && holds(effect.when.as_ref(), &self.scene_of(cause, target))
            {
                self.apply(&effect.action, cause, target, roll);
            }
        }
    }

    #[inline]
    pub(super) fn scene_of(&self, cause: &Cause, target: Seat) -> Scene<'_> {
        Scene { target, amount: cause.amount, damage: cause.damage, ..self.scene(cause.actor) }
    }

    #[inline(always)]
    fn apply(&mut self, action: &'p Action, cause: &Cause<'p>, target: Seat, roll: u32) {
        if let Action::Attack(attack) = action
            && !self.is_gone(target)
        {
            let scene = self.scene_of(cause, target);
            let is_own = matches!(cause.origin, Origin::Move(_) | Origin::Mind);
            let scale = if is_own { scene.attack_scale() } else { [Percent::FULL; 2] };
            let strike = Strike::new(attack, scene.value(&attack.amount, scale, roll));
            self.attack(cause, target, strike, attack.hits);
        } else {
            self.apply_other(action, cause, target, roll);
        }
    }

    fn apply_other(&mut self, action: &'p Action, cause: &Cause<'p>, target: Seat, roll: u32) {
        let scene = self.scene_of(cause, target);
        let value = |amount: &Amount| scene.value(amount, [Percent::FULL; 2], roll);
        // A share or an expression reads HP that the difficulty has scaled already.
        let newcomers_hp = |amount: &Amount| match amount {
            Amount::Fixed(_) | Amount::Between(..) => {
                scene.value(amount, [scene.fight.scale.hp, Percent::FULL], roll)
            }
            Amount::Share(..) | Amount::Formula(_) => value(amount),
        };
        match (action, cause.actor) {
            (Action::Summon(summon), Seat::Enemy(place)) => {
                self.summon(place, summon, summon.hp.as_ref().map(newcomers_hp))
            }
            (Action::Split(summon), Seat::Enemy(place)) => {
                self.split(place, summon, summon.hp.as_ref().map(newcomers_hp))
            }
            (Action::Coins(amount), _) => self.gain_coins(value(amount)),
            (Action::Scatter { block, count }, actor) => self.scatter(actor, *block, *count),
            _ if self.is_gone(target) => {}
            (Action::Defend(amount), _) => self.change_defense(target, value(amount).max(0)),
            (Action::LoseDefense(amount), _) => self.change_defense(target, -value(amount).max(0)),
            (Action::Heal(amount), _) => self.heal(target, value(amount)),
            (Action::LoseHp(amount), _) => self.lose_hp(cause, target, value(amount)),
            (Action::SetHp(amount), _) => self.set_hp(cause, target, value(amount)),
            (Action::MaxHp(amount), _) => self.change_max_hp(target, value(amount)),
            (Action::Status { id, amount, turns, .. }, _) => {
                self.give_status(target, *id, value(amount), *turns);
            }
            (Action::Remove(id), _) => self.remove_status(target, *id),

            (Action::Flee, Seat::Enemy(place)) => self.leave(place, Happening::Flee),
            (Action::Mind(effect), Seat::Enemy(place)) => {
                self.fight.enemy_mut(place).mind =
                    self.fight.enemy(place).mind.after(effect, &scene);
                self.fight.enemy_mut(place).raise_alarm();
                self.review_phase(place, self.fight.round());
            }
            // The player has no mind to change and no row to leave, and attacks have gone before.
            (
                Action::Summon(_)
                | Action::Split(_)
                | Action::Flee
                | Action::Mind(_)
                | Action::Attack(_),
                _,
            ) => {}
        }
    }

    pub(super) fn gain_coins(&mut self, amount: i32) {
        if self.fight.player.is_gone {
            return;
        }
        let coins = figure(i64::from(self.fight.coins) + i64::from(amount)).max(0);
        let amount = coins - std::mem::replace(&mut self.fight.coins, coins);
        if amount != 0 {
            self.emit(Seat::Player, |_| Happening::Coins { amount, coins });
        }
    }
}

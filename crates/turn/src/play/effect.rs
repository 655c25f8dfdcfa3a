//! Running a list of effects: whom each one reaches, for how much, and which rule it goes to.

use bossforge_core::expr::holds;
use bossforge_core::{Dice, Hp, Percent, StatusId, figure};

use super::Play;
use super::death::Exit;
use super::hit::Manner;
use crate::event::{Happening, Sink};
use crate::rules::{Action, Effect, ShortCut, Target};
use crate::scene::Scene;
use crate::state::{MAX_ENEMIES, Plan, Seat};

/// Who is running effects, and why.
#[derive(Clone, Copy)]
pub(super) struct Cause {
    pub(super) actor: Seat,
    pub(super) origin: Origin,
    /// The enemy that the player has chosen, or is reacting to.
    pub(super) foe: Option<u8>,
    /// What `amount` and `damage` read in expressions.
    pub(super) amount: i32,
    pub(super) damage: Hp,
    /// Whether the actor is dead, and these are its last effects.
    pub(super) is_parting: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Origin {
    Move,
    /// An enemy's own phase or reaction.
    Mind,
    /// A status as it ticks.
    Tick(StatusId),
    Other,
}

impl Cause {
    pub(super) const PLAYER: Self = Self::new(Seat::Player, Origin::Other);

    /// An enemy's move. These are built once, as the usual move never reads its cause.
    #[inline]
    fn of_move(place: u8) -> &'static Self {
        const fn at(place: u8) -> Cause {
            Cause::new(Seat::Enemy(place), Origin::Move)
        }
        static ALL: [Cause; MAX_ENEMIES] = [at(0), at(1), at(2), at(3)];
        &ALL[usize::from(place) % MAX_ENEMIES]
    }

    #[inline]
    pub(super) const fn new(actor: Seat, origin: Origin) -> Self {
        Self { actor, origin, foe: None, amount: 0, damage: 0, is_parting: false }
    }
}

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    #[inline]
    pub(super) fn run(&mut self, effects: &'p [Effect], cause: &Cause) {
        effects.iter().for_each(|effect| self.run_one(effect, cause, None));
        self.finish_split(cause.actor);
    }

    /// Runs an enemy's move, with the rolls that were made when it was chosen.
    #[inline]
    pub(super) fn run_move(&mut self, place: u8, effects: &'p [Effect], mut rolls: Option<Dice>) {
        let cause = Cause::of_move(place);
        for effect in effects {
            let rolls = rolls.as_mut().map(Dice::fork);
            match effect.short_cut {
                ShortCut::Hit(base) if !self.is_interrupted => {
                    let base = self.scene(Seat::Enemy(place)).scaled_attack(base);
                    debug_assert_eq!(base, self.amount_of(effect, cause, Seat::Player, 0));
                    self.hit_by(Seat::Enemy(place), cause, Seat::Player, base, Manner::default());
                }
                _ => self.run_one(effect, cause, rolls),
            }
        }
        self.finish_split(cause.actor);
    }

    /// Whether what is left of a list, or of an attack's hits, is lost. The player's goes on after
    /// the last enemy has fallen, since what it heals and costs carries over.
    #[inline(always)]
    pub(super) fn is_stopped(&self, cause: &Cause) -> bool {
        self.if_interrupted(|play| match (cause.actor, cause.origin) {
            (Seat::Player, _) => play.fight.player.is_gone,
            _ if cause.is_parting => play.fight.player.is_gone,
            (Seat::Enemy(at), Origin::Move) if play.fight.enemy(at).plan == Plan::Cut => true,
            (actor, _) => play.is_out(actor),
        })
    }

    #[inline(never)]
    fn run_one(&mut self, effect: &'p Effect, cause: &Cause, rolls: Option<Dice>) {
        let amount = match effect.short_cut {
            ShortCut::Fixed(amount) if !self.is_interrupted => amount,
            ShortCut::StatusAmount if !self.is_interrupted => cause.amount,
            _ => return self.run_in_full(effect, cause, rolls),
        };
        let target = match (effect.target, cause.actor, cause.foe) {
            (Target::Own, own, _) => Some(own),
            (_, Seat::Enemy(_), _) => Some(Seat::Player),
            (_, _, Some(at)) => self.fight.enemy(at).is_targetable().then_some(Seat::Enemy(at)),
            (_, _, None) => return self.run_in_full(effect, cause, rolls),
        };
        debug_assert!(self.scene(cause.actor).reach(effect.target, cause.foe).eq(target));
        if let Some(target) = target {
            debug_assert_eq!(amount, self.amount_of(effect, cause, target, 0));
            self.apply(&effect.action, cause, target, amount);
        }
    }

    /// Any effect at all. It may roll, have a condition, reach several actors, or be stopped.
    #[inline(never)]
    fn run_in_full(&mut self, effect: &'p Effect, cause: &Cause, mut rolls: Option<Dice>) {
        let has_split = self.splitting.contains(cause.actor);
        if self.is_stopped(cause) || (has_split && !matches!(effect.action, Action::Split(_))) {
            return;
        }
        let Some(roll) = self.roll_for(effect, cause.actor, &mut rolls) else { return };
        for target in self.scene(cause.actor).reach(effect.target, cause.foe) {
            let is_about_target = !matches!(
                effect.action,
                Action::Summon(_) | Action::Split(_) | Action::Coins(_) | Action::Scatter { .. }
            );
            let is_own_parting = cause.is_parting && target == cause.actor;
            if (!self.is_gone(target) || (is_own_parting && !is_about_target))
                && !self.is_stopped(cause)
                && holds(effect.when.as_ref(), &self.scene_of(cause, target))
            {
                let amount = self.amount_of(effect, cause, target, roll);
                self.apply(&effect.action, cause, target, amount);
            }
        }
    }

    #[inline]
    pub(super) fn scene_of(&self, cause: &Cause, target: Seat) -> Scene<'_> {
        Scene { target, amount: cause.amount, damage: cause.damage, ..self.scene(cause.actor) }
    }

    /// What an effect's amount comes to, or 0 if it has none.
    fn amount_of(&self, effect: &Effect, cause: &Cause, target: Seat, roll: u32) -> i32 {
        let (Some(amount), scene) = (effect.amount(), self.scene_of(cause, target)) else {
            return 0;
        };
        let scale = match (&effect.action, cause.origin) {
            (Action::Attack(_), Origin::Move | Origin::Mind) => scene.attack_scale(),
            (Action::Summon(_) | Action::Split(_), ..) if !amount.reads_enemy_hp() => {
                [self.fight.scale.hp, Percent::FULL]
            }
            _ => [Percent::FULL; 2],
        };
        scene.value(amount, scale, roll)
    }

    #[inline(always)]
    fn apply(&mut self, action: &'p Action, cause: &Cause, target: Seat, amount: i32) {
        match action {
            Action::Attack(attack) => self.attack(cause, target, attack, amount),
            Action::Defend(_) => self.change_defense(target, amount.max(0)),
            Action::LoseDefense(_) => self.change_defense(target, -amount.max(0)),
            Action::Heal(_) => self.heal(target, amount),
            Action::LoseHp(_) => self.lose_hp(cause, target, amount),
            Action::Status { id, turns, .. } => self.give_status(target, *id, amount, *turns),
            _ => self.apply_rare(action, cause, target, amount),
        }
    }

    #[inline(never)]
    fn apply_rare(&mut self, action: &'p Action, cause: &Cause, target: Seat, amount: i32) {
        match (action, cause.actor) {
            (Action::SetHp(_), _) => self.set_hp(cause, target, amount),
            (Action::MaxHp(_), _) => self.change_max_hp(cause, target, amount),
            (Action::Remove(id), _) => self.remove_status(target, *id),
            (Action::Coins(_), _) => self.gain_coins(amount),
            (Action::Scatter { block, count }, actor) => self.scatter(actor, *block, *count),
            (Action::Summon(summon) | Action::Split(summon), Seat::Enemy(place))
                if summon.are_successors || cause.is_parting =>
            {
                self.succeed(place, summon, summon.hp.is_some().then_some(amount))
            }
            (Action::Summon(summon), Seat::Enemy(place)) => {
                self.summon(place, summon, summon.hp.is_some().then_some(amount))
            }
            (Action::Split(summon), Seat::Enemy(place)) => {
                self.split(place, summon, summon.hp.is_some().then_some(amount))
            }
            (Action::Flee, Seat::Enemy(place)) => self.leave(place, Exit::Flee),
            (Action::Mind(effect), Seat::Enemy(place)) => {
                let scene = self.scene_of(cause, target);
                self.fight.enemy_mut(place).mind =
                    self.fight.enemy(place).mind.after(effect, &scene);
                self.fight.request_phase_check(place);
                self.review_phase(place, self.fight.round());
            }
            // The player has no mind to change and no row to leave.
            _ => {}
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

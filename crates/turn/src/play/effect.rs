//! Running a list of effects: whom each one reaches, for how much, and which rule it goes to.

use bossforge_boss::Exit;
use bossforge_core::{Dice, Percent, figure};

use super::Play;
use super::cause::{Cause, Origin};
use crate::event::Happening;
use crate::rarely::rarely;
use crate::rules::{Action, Effect, Summon};
use crate::scene::Scene;
use crate::sink::Sink;
use crate::state::{Plan, Seat};

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    pub(super) fn run(&mut self, effects: &'p [Effect], cause: &Cause) {
        self.run_rolled(effects, cause, None);
    }

    /// An enemy's move comes with the `rolls` that were made when it was chosen.
    #[inline(always)]
    pub(super) fn run_rolled(
        &mut self,
        effects: &'p [Effect],
        cause: &Cause,
        mut rolls: Option<Dice>,
    ) {
        let Cause { actor, foe, .. } = *cause;
        for effect in effects {
            let rolls = rolls.as_mut().map(Dice::fork);
            if self.is_skipped(effect, cause) {
                continue;
            }
            let Some(roll) = self.roll_for(effect, actor, rolls) else { continue };
            for target in self.scene(actor).reach(effect.target, foe) {
                self.apply(effect, cause, target, roll);
            }
        }
        self.finish_split(actor);
    }

    /// One who has begun to split can only split further.
    fn is_skipped(&self, effect: &Effect, cause: &Cause) -> bool {
        self.if_interrupted(move |play| {
            let has_split = play.splitting.contains(cause.actor);
            play.is_stopped(cause) || (has_split && !matches!(effect.action, Action::Split(_)))
        })
    }

    /// Nothing reaches one who is gone, but those of its own last effects that are not about it.
    fn is_spared(&self, effect: &Effect, cause: &Cause, target: Seat) -> bool {
        self.if_interrupted(move |play| {
            let outlives_it = matches!(
                effect.action,
                Action::Summon(_)
                    | Action::Split(_)
                    | Action::Coins(_)
                    | Action::Scatter { .. }
                    | Action::Cards(_)
            );
            let is_bequest = cause.is_parting && target == cause.actor && outlives_it;
            (play.is_gone(target) && !is_bequest) || play.is_stopped(cause)
        })
    }

    /// Whether what is left of a list, or of an attack's hits, is lost. The player's goes on after
    /// the last enemy has fallen, since what it heals and costs carries over.
    pub(super) fn is_stopped(&self, cause: &Cause) -> bool {
        self.if_interrupted(move |play| match (cause.actor, cause.origin) {
            (Seat::Player, _) => play.fight.player.is_gone,
            _ if cause.is_parting => play.fight.player.is_gone,
            (Seat::Enemy(at), Origin::Move) if play.fight.enemy(at).plan == Plan::Cut => true,
            (actor, _) => play.is_out(actor),
        })
    }

    pub(super) fn scene_of(&self, cause: &Cause, target: Seat) -> Scene<'_> {
        Scene { target, amount: cause.amount, damage: cause.damage, ..self.scene(cause.actor) }
    }

    /// Whether an effect's condition holds, for one of those whom it reaches.
    pub(super) fn holds_for(&self, effect: &Effect, cause: &Cause, target: Seat) -> bool {
        let Some(when) = &effect.when else { return true };
        rarely(move || when.expr.holds(&self.scene_of(cause, target)))
    }

    /// What an effect's amount comes to, or 0 if it has none.
    #[inline(always)]
    pub(super) fn amount_of(&self, effect: &Effect, cause: &Cause, target: Seat, roll: u32) -> i32 {
        let Some(amount) = effect.amount() else { return 0 };
        let scale = match (&effect.action, cause.origin) {
            (Action::Attack(_), Origin::Move | Origin::Mind) => {
                self.scene(cause.actor).attack_scale()
            }
            (Action::Summon(_) | Action::Split(_), _) if !amount.reads_enemy_hp() => {
                [self.fight.scale.hp, Percent::FULL]
            }
            _ => [Percent::FULL; 2],
        };
        amount
            .as_written(scale)
            .unwrap_or_else(|| self.scene_of(cause, target).value(amount, scale, roll))
    }

    #[inline(always)]
    fn apply(&mut self, effect: &'p Effect, cause: &Cause, target: Seat, roll: u32) {
        if self.is_spared(effect, cause, target) || !self.holds_for(effect, cause, target) {
            return;
        }
        let amount = self.amount_of(effect, cause, target, roll);
        match &effect.action {
            Action::Attack(attack) => self.attack(cause, target, attack, amount),
            action => self.change(action, cause, target, amount),
        }
    }

    /// Every action but an attack, which is most of all effects and so is not kept behind a call.
    #[inline(never)]
    fn change(&mut self, action: &'p Action, cause: &Cause, target: Seat, amount: i32) {
        let hp_of = |summon: &Summon| summon.hp.is_some().then_some(amount);
        match (action, cause.actor) {
            (Action::Attack(_), _) => unreachable!("`apply` takes attacks"),
            (Action::Defend(_), _) => match cause.origin {
                Origin::Tick(_) | Origin::Status => self.change_defense(target, amount.max(0)),
                _ => self.defend(target, amount),
            },
            (Action::LoseDefense(_), _) => self.change_defense(target, -amount.max(0)),
            (Action::Heal(_), _) => self.heal(target, amount),
            (Action::LoseHp(_), _) => self.lose_hp(cause, target, amount),
            (Action::SetHp(_), _) => self.set_hp(cause, target, amount),
            (Action::MaxHp(_), _) => self.change_max_hp(cause, target, amount),
            (Action::Status { id, turns, .. }, _) => self.give_status(target, *id, amount, *turns),
            (Action::Remove(id), _) => self.remove_status(target, *id),
            (Action::Cleanse(which), _) => self.cleanse(target, *which),
            (Action::Cards(action), actor) => self.act_on_cards(action, actor, amount),
            (Action::Coins(_), _) => self.gain_coins(amount),
            (Action::Scatter { block, count }, actor) => self.scatter(actor, *block, *count),
            (Action::Summon(summon) | Action::Split(summon), Seat::Enemy(place))
                if summon.are_successors || cause.is_parting =>
            {
                self.succeed(place, summon, hp_of(summon))
            }
            (Action::Summon(summon), Seat::Enemy(place)) => {
                self.summon(place, summon, hp_of(summon))
            }
            (Action::Split(summon), Seat::Enemy(place)) => self.split(place, summon, hp_of(summon)),
            (Action::Flee, Seat::Enemy(place)) => self.leave(place, Exit::Flee),
            (Action::Mind(effect), Seat::Enemy(place)) => rarely(move || {
                let scene = self.scene_of(cause, target);
                self.fight.enemy_mut(place).mind =
                    self.fight.enemy(place).mind.after(effect, &scene);
                self.fight.request_phase_check(place);
                self.review_phase(place, self.fight.round());
            }),
            // The player has no mind to change and no row to leave.
            (
                Action::Summon(_) | Action::Split(_) | Action::Flee | Action::Mind(_),
                Seat::Player,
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

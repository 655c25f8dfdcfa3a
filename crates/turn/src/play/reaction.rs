//! Reactions, from an enemy's own list and from anyone's statuses.

use bossforge_boss::{Reaction, ReactionHost, Trigger, Uses};
use bossforge_core::expr::Facts;
use bossforge_core::{Hp, MoveId, Percent, Time};

use super::Play;
use super::cause::{Cause, Origin};
use crate::rules::{Effect, Status, Target, Traits};
use crate::sink::Sink;
use crate::state::{Cursor, Held, Seat};

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    /// Whether an actor has any reactions at all.
    pub(super) fn may_react(&self, seat: Seat) -> bool {
        self.fight.body(seat).has(Traits::REACTS)
    }

    pub(super) fn everyone_reacts(&mut self, trigger: Trigger, damage: Hp) {
        if self.may_react(Seat::Player) {
            self.react(Seat::Player, trigger, None, damage);
        }
        self.enemies_react(trigger, damage);
    }

    pub(super) fn enemies_react(&mut self, trigger: Trigger, damage: Hp) {
        for seat in self.fight.places().map(Seat::Enemy) {
            if self.may_react(seat) {
                self.react(seat, trigger, None, damage);
            }
        }
    }

    /// A hit that a reaction dealt sets off no more of them.
    #[inline(never)]
    pub(super) fn react_to_own_hit(&mut self, seat: Seat, victim: Seat, lost: Hp) {
        if lost > 0 && self.chain.depth == 0 && (victim == Seat::Player) != (seat == Seat::Player) {
            self.react(seat, Trigger::StrikeLands, Some(victim), lost);
        }
    }

    /// Runs an actor's reactions to something that `other` did.
    pub(super) fn react(&mut self, seat: Seat, trigger: Trigger, other: Option<Seat>, damage: Hp) {
        let cause = Cause {
            foe: other.and_then(Seat::place),
            damage,
            is_parting: trigger == Trigger::Death,
            ..Cause::new(seat, Origin::Mind)
        };
        let is_from_foe =
            other.is_some_and(|other| (other == Seat::Player) != (seat == Seat::Player));
        let may_strike = self.chain.may_strike_back(trigger, is_from_foe);
        let applies = |reaction: &&Reaction<Effect>| {
            reaction.on == trigger
                && (may_strike || !reaction.effects.iter().any(Effect::hurts_other_side))
        };

        if let Seat::Enemy(place) = seat {
            self.kind(place)
                .mind
                .reactions
                .iter()
                .filter(applies)
                .for_each(|reaction| self.fire(reaction, cause));
        }
        let (statuses, cursor) = (&self.rules.statuses, &mut Cursor::default());
        let reacts = |_: &Held, status: &Status| status.traits.has(Traits::REACTS);
        while let Some((_, status, amount)) =
            self.fight.body(seat).statuses.next(cursor, statuses, reacts)
        {
            let cause = Cause { origin: Origin::Status, amount, ..cause };
            status.reactions.iter().filter(applies).for_each(|reaction| self.fire(reaction, cause));
        }
    }
}

impl<'p, S: Sink<'p>> ReactionHost<'p> for Play<'_, 'p, S> {
    type Cause = Cause;

    fn now(&self) -> Time {
        self.fight.round()
    }

    fn reactor(&self, cause: Cause) -> (Option<u8>, Hp) {
        (cause.actor.place(), self.fight.body(cause.actor).hp)
    }

    fn can_react(&self, cause: Cause) -> bool {
        self.chain.can_grow() && !self.is_stopped(&cause)
    }

    fn facts(&self, cause: Cause) -> impl Facts {
        let foe = self.scene(cause.actor).reach(Target::Foe, cause.foe).next();
        self.scene_of(&cause, foe.unwrap_or(cause.actor))
    }

    fn player_uses(&mut self, _: Cause) -> Option<&mut Uses> {
        Some(&mut self.fight.kit.get_or_insert_default().uses)
    }

    fn roll(&mut self, cause: Cause, chance: Percent) -> bool {
        self.chance(cause.actor, chance)
    }

    fn run_reaction(&mut self, cause: Cause, effects: &'p [Effect]) {
        self.chain.count += 1;
        self.chain.depth += 1;
        self.run(effects, &cause);
        self.chain.depth -= 1;
    }

    fn next_move_at(&self, place: u8) -> Time {
        self.fight.round + Time::from(!self.fight.enemy(place).owes_turn)
    }

    fn call_for_move(&mut self, place: u8, id: MoveId) {
        if self.can_go_on(Seat::Enemy(place)) {
            self.replace_move(place, id);
        }
    }
}

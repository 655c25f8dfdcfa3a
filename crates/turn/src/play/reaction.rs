//! Reactions, from an enemy's own list and from anyone's statuses.

use bossforge_boss::{MAX_REACTION_DEPTH, MAX_REACTIONS_PER_STEP, Reaction, Trigger};
use bossforge_core::{Hp, MoveId, Time};

use super::Play;
use super::effect::{Cause, Origin};
use crate::event::Sink;
use crate::rules::{Effect, Status, Traits};
use crate::scene::Scene;
use crate::state::{Cursor, Held, Seat};

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    /// Whether an actor has any reactions at all.
    #[inline]
    pub(super) fn may_react(&self, seat: Seat) -> bool {
        self.fight.body(seat).has(Traits::REACTS)
    }

    #[inline(never)]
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

    /// Runs an actor's reactions to something that `other` did.
    pub(super) fn react(&mut self, seat: Seat, trigger: Trigger, other: Option<Seat>, damage: Hp) {
        let cause = Cause {
            foe: other.and_then(Seat::place),
            damage,
            is_parting: trigger == Trigger::Death,
            ..Cause::new(seat, Origin::Mind)
        };
        // Only a blow from the other side is struck back at, and never one that a reaction dealt.
        let is_blow = matches!(trigger, Trigger::Hit | Trigger::Hurt);
        let is_from_foe =
            other.is_some_and(|other| (other == Seat::Player) != (seat == Seat::Player));
        let may_strike = !is_blow || (is_from_foe && self.depth == 0);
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
            let cause = Cause { origin: Origin::Other, amount, ..cause };
            status.reactions.iter().filter(applies).for_each(|reaction| self.fire(reaction, cause));
        }
    }

    fn fire(&mut self, reaction: &'p Reaction<Effect>, cause: Cause) {
        let (now, timers) = (self.fight.round(), self.fight.scale.timers);
        let place = cause.actor.place();
        let memory = place.map(|place| &self.fight.enemy(place).mind.memory);
        let is_saved = reaction.on == Trigger::WouldDie && self.fight.body(cause.actor).hp > 0;
        let fires = self.depth < MAX_REACTION_DEPTH
            && self.reactions_run < MAX_REACTIONS_PER_STEP
            && !is_saved
            && !self.is_stopped(&cause)
            && reaction.is_ready(memory, now, &self.scene_of(&cause, cause.actor))
            && self.chance(cause.actor, reaction.chance);
        if !fires {
            return;
        }
        if let Some((place, use_limit)) = place.zip(reaction.use_limit) {
            self.fight.enemy_mut(place).mind.memory.spend(use_limit, now, timers);
        }
        self.reactions_run += 1;
        self.depth += 1;
        self.run(&reaction.effects, &cause);
        self.depth -= 1;
        if let Some((place, id)) =
            place.zip(reaction.next_move).filter(|_| self.can_go_on(cause.actor))
            && self.permits(place, id)
        {
            self.replace_move(place, id);
        }
    }

    /// Whether a move's own limits allow it, in the round in which the enemy next acts.
    fn permits(&self, place: u8, id: MoveId) -> bool {
        let enemy = self.fight.enemy(place);
        let now = self.fight.round + Time::from(!enemy.owes_turn);
        let scene = Scene { now, ..self.scene(Seat::Enemy(place)) };
        self.kind(place).mind.selector.permits(id, &enemy.mind, &scene)
    }
}

//! Which reactions fire, what they spend, and the moves that they call for.

use bossforge_core::expr::{Facts, holds};
use bossforge_core::{Hp, MoveId, Percent, Time};

use super::PhaseHost;
use crate::reaction::{Reaction, Trigger};
use crate::uses::Uses;

/// How long a chain of reactions, each set off by the one before, can be.
const MAX_DEPTH: u8 = 8;

/// How many reactions one step can run in all, since chains may branch.
const MAX_PER_STEP: u16 = 1000;

/// Counts the things in one step that can set off others, so that every step ends.
#[derive(Clone, Copy, Debug, Default)]
pub struct Chain {
    /// How many the one now running is nested in, itself included.
    pub depth: u8,
    /// How many have run.
    pub count: u16,
}

impl Chain {
    #[inline]
    pub fn can_grow(self) -> bool {
        self.depth < MAX_DEPTH && !self.is_spent()
    }

    pub fn is_spent(self) -> bool {
        self.count >= MAX_PER_STEP
    }

    pub fn is_too_deep(self) -> bool {
        self.depth > MAX_DEPTH
    }

    /// Only a blow from the other side is struck back at, and never one that a reaction dealt.
    pub fn may_strike_back(self, trigger: Trigger, is_from_foe: bool) -> bool {
        !matches!(trigger, Trigger::Hit | Trigger::Hurt) || (is_from_foe && self.depth == 0)
    }
}

/// A fight in which actors react.
pub trait ReactionHost<'p>: PhaseHost<'p> {
    /// Who reacts, and on what occasion.
    type Cause: Copy;

    fn now(&self) -> Time;

    /// The one who reacts if that is an enemy, and its HP in any case.
    fn reactor(&self, cause: Self::Cause) -> (Option<Self::Enemy>, Hp);

    /// Whether it is in a state to react, and the step's [`Chain`] can grow.
    fn can_react(&self, cause: Self::Cause) -> bool;

    /// What a reaction's condition reads.
    fn facts(&self, cause: Self::Cause) -> impl Facts;

    fn roll(&mut self, cause: Self::Cause, chance: Percent) -> bool;

    fn run_reaction(&mut self, cause: Self::Cause, effects: &'p [Self::Effect]);

    /// What the limits of a player's reactions are counted in.
    fn player_uses(&mut self, _cause: Self::Cause) -> Option<&mut Uses> {
        None
    }

    /// When an enemy would use a move that is called for now.
    fn next_move_at(&self, _enemy: Self::Enemy) -> Time {
        self.now()
    }

    /// Makes a move the enemy's next. Its limits allow it.
    fn call_for_move(&mut self, enemy: Self::Enemy, id: MoveId);

    /// Fires a reaction whose trigger has come, unless its limits, its condition or its chance say
    /// otherwise. One revival is enough, so it stops those after it.
    fn fire(&mut self, reaction: &'p Reaction<Self::Effect>, cause: Self::Cause) {
        let ((enemy, hp), now, pace) = (self.reactor(cause), self.now(), self.pace());
        let is_ready = |host: &mut Self, limit| match enemy {
            Some(enemy) => host.mind_state(enemy).memory.can_use(limit, now),
            None => host.player_uses(cause).is_some_and(|uses| uses.can_use(limit, now)),
        };
        let fires = (reaction.on != Trigger::WouldDie || hp <= 0)
            && self.can_react(cause)
            && reaction.use_limit.is_none_or(|limit| is_ready(self, limit))
            && holds(reaction.when.as_ref(), &self.facts(cause))
            && self.roll(cause, reaction.chance);
        match (reaction.use_limit, enemy) {
            _ if !fires => return,
            (Some(limit), Some(enemy)) => self.mind_state_mut(enemy).memory.spend(limit, now, pace),
            (Some(limit), None) => {
                self.player_uses(cause).into_iter().for_each(|uses| uses.spend(limit, now));
            }
            (None, _) => {}
        }
        self.run_reaction(cause, &reaction.effects);
        let Some((enemy, id)) = enemy.zip(reaction.next_move) else { return };
        let (selector, at) = (&self.mind(enemy).selector, self.next_move_at(enemy));
        if selector.permits(id, self.mind_state(enemy), &self.situation(enemy, at)) {
            self.call_for_move(enemy, id);
        }
    }
}

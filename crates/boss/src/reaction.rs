//! Reactions: what an actor does when something happens to it or near it.

use bossforge_core::expr::{Facts, Formula, holds};
use bossforge_core::{MoveId, Percent, Time};

use crate::memory::{Memory, UseLimit};

/// How long a chain of reactions, each set off by the one before, can be.
pub const MAX_REACTION_DEPTH: u8 = 8;

/// How many reactions one step can run in all, since chains may branch.
pub const MAX_REACTIONS_PER_STEP: u16 = 1000;

/// What sets a reaction off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Trigger {
    /// The actor joins the fight.
    Spawn,
    /// An attack lands on it and it survives, even if it loses no HP.
    Hit,
    /// It loses HP by any cause and survives.
    Hurt,
    /// Its HP has run out. It lives if the reaction gives it some back.
    WouldDie,
    /// It has died.
    Death,
    /// Another enemy has died.
    AllyDies,
    /// The player has regained HP.
    PlayerHeals,
    /// The player has gained defense, or raised a guard.
    PlayerGuards,
}

/// A reaction whose effects are of the rule set's type `E`.
#[derive(Clone, Debug)]
pub struct Reaction<E> {
    pub on: Trigger,
    pub when: Option<Formula>,
    pub chance: Percent,
    pub use_limit: Option<UseLimit>,
    /// The move that takes the place of the next one.
    pub next_move: Option<MoveId>,
    pub effects: Vec<E>,
}

impl<E> Reaction<E> {
    /// Whether everything but its chance lets it fire. Only an enemy's own reactions have limits on use,
    /// so one that comes from a status needs no `memory`.
    pub fn is_ready(&self, memory: Option<&Memory>, now: Time, facts: &impl Facts) -> bool {
        let is_spent = |(use_limit, memory): (UseLimit, &Memory)| {
            memory.wait(use_limit, now) > 0 || memory.is_used_up(use_limit)
        };
        !self.use_limit.zip(memory).is_some_and(is_spent) && holds(self.when.as_ref(), facts)
    }
}

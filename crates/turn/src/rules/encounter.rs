//! Who is in a fight, and what modifies them and it.

use bossforge_core::{Label, Percent, labelled};
use bossforge_run::rules::ThingId;

use super::{Bag, Effect, EliteId, EnemyId, EnvironmentId};

#[derive(Debug)]
pub struct Encounter {
    pub label: Label,
    /// From left to right.
    pub members: Vec<Member>,
    /// The member whose minions the others are.
    pub leader: Option<u8>,
    pub environment: Option<EnvironmentId>,
    /// What the player gains when this is fought outside a run.
    pub loadout: Vec<ThingId>,
}

#[derive(Clone, Copy, Debug)]
pub struct Member {
    pub enemy: EnemyId,
    pub hp: Percent,
    pub elite: Option<EliteId>,
}

/// A modifier that fits any enemy.
#[derive(Debug)]
pub struct Elite {
    pub label: Label,
    pub hp: Percent,
    pub attack: Percent,
    pub reward: Percent,
    pub on_spawn: Vec<Effect>,
}

/// A modifier for a whole fight.
#[derive(Debug)]
pub struct Environment {
    pub label: Label,
    /// Run by the player at the start.
    pub player: Vec<Effect>,
    /// Run by each enemy as it arrives.
    pub enemies: Vec<Effect>,
    pub bag: Option<Bag>,
}

labelled!(Encounter, Elite, Environment);

//! An enemy's mind, the same under every rule set: which phase it is in, which move it chooses and
//! what it reacts to. Nothing here deals damage or plays a move.
//!
//! Each part is a table that a pack compiles to, and a small `Copy` state that a fight holds. A
//! rule set drives them by implementing [`PhaseHost`] and [`ReactionHost`].
//!
//! This crate is internal to Bossforge and may change in any release. Games use `bossforge`.

mod any_sink;
mod controller;
mod explain;
mod host;
mod insight;
mod limit;
mod memory;
mod mind;
mod mind_state;
mod moves;
mod odds_table;
mod phase;
mod rank;
mod reach;
mod reaction;
mod selector;
mod standalone;
mod stay;
mod uses;

pub use controller::{PhaseEvent, PhaseState};
pub use explain::{MoveOdds, Obstacle};
pub use host::{Chain, Exit, PhaseHost, ReactionHost};
pub use insight::Insight;
pub use limit::{Limit, Situation};
pub use memory::{MAX_NOT_WITHIN, MAX_USE_LIMITS, Memory, Slot, UseLimit};
pub use mind::{Mind, PhaseEffects};
pub use mind_state::{MAX_COUNTERS, MindEffect, MindState};
pub use moves::{FollowUp, MAX_MOVES, Move};
pub use phase::{
    Crossing, Health, MAX_PHASES, MaxHpBasis, Phase, PhaseFault, Phases, ShieldBasis, Timing,
    Transition, paced,
};
pub use rank::Rank;
pub use reach::AtDistance;
pub use reaction::{Reaction, Trigger};
pub use selector::{Choice, Pattern, Reason, Selector};
pub use standalone::{
    BossAction, BossEffect, BossEvent, BossRules, BossState, Bosses, Call, Driver, MovePlay, News,
    PlayerProfile, ProfileId,
};
pub use stay::{Stay, StayEnd};
pub use uses::Uses;

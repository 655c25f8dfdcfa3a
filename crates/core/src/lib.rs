//! What every rule set stands on: exact numbers, dice, ids, labels, expressions, and the hash and
//! the saved form of a state.
//!
//! This crate is internal to Bossforge and may change in any release. Games use `bossforge`.

mod actor;
mod between;
mod dice;
pub mod expr;
mod fingerprint;
mod id;
mod label;
mod number;
mod percent;
pub mod saved;
mod skill;

pub use actor::{Actor, Outcome};
pub use between::Between;
pub use dice::{Dice, DiceKey, StreamName};
pub use fingerprint::{Fingerprint, Hasher, StateHash};
pub use id::{
    CounterId, DifficultyId, EliteId, EncounterId, EnvironmentId, Id, MoveId, PhaseId, StatusId,
    Table,
};
pub use label::{Label, Labelled, Lang, Text};
pub use number::{Hp, MAX_FIGURE, Number, Time, figure};
pub use percent::Percent;
pub use skill::{Dial, PRESETS, Profile, Skill};

//! Measuring fights.
//!
//! A [`Plan`] says who plays what. Its fight *n* depends on nothing but the seed and *n*, and a
//! [`Tally`] is whole numbers that add up in any order, so results do not depend on the threads.
//! Floats appear only when a tally is read out.
//!
//! This crate is internal to Bossforge and may change in any release.

mod plan;
mod simulate;
mod stats;
mod summary;
mod sweep;
mod tally;
mod targets;

pub use plan::{Circumstances, Plan, Watcher, bot_named};
pub use simulate::{Progress, simulate};
pub use stats::Estimate;
pub use summary::{StageSummary, Summary, Turns};
pub use sweep::{Axis, kill_orders};
pub use tally::Tally;
pub use targets::{Check, Examiner, Finding, Verdict};

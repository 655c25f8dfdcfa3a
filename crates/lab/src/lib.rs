//! Measuring fights.
//!
//! A [`Plan`] says who plays what. Its fight *n* depends on nothing but the seed and *n*, and a
//! [`Tally`] is whole numbers that add up in any order, so results do not depend on the threads.
//! Floats appear only when a tally is read out.
//!
//! This crate is internal to Bossforge and may change in any release.

mod action;
pub mod fair;
mod plan;
mod simulate;
mod stats;
mod summary;
mod sweep;
mod tally;
mod targets;
mod turn;

pub use action::ActionPlan;
pub use plan::{Circumstances, Opponent, Plan, Request};
pub use simulate::{Monitor, simulate};
pub use stats::Estimate;
pub use summary::{Harm, Length, Spread, StageSummary, Summary};
pub use sweep::{Axis, kill_orders};
pub use tally::Tally;
pub use targets::{Check, Examiner, Finding, Verdict};
pub use turn::{TurnPlan, Watcher};

//! Measuring fights.
//!
//! A [`Plan`] says who plays what. Its fight *n* depends on nothing but the seed and *n*, and a
//! [`Tally`] is whole numbers that add up in any order, so results do not depend on the threads.
//! Floats appear only when a tally is read out.
//!
//! This crate is internal to Bossforge and may change in any release.

mod action;
mod cast;
mod check;
mod compare;
pub mod fair;
pub mod figures;
mod parcel;
mod plan;
mod rank;
mod report;
mod scenario;
mod script;
mod simulate;
mod standing;
mod stats;
mod study;
mod summary;
mod sweep;
mod tally;
mod targets;
mod tune;
mod turn;

pub use action::ActionPlan;
pub use cast::kinds_in;
pub use check::Check;
pub use compare::{Contrast, Pairs, Shift, Significance, compare};
pub use plan::{Circumstances, Opponent, Plan, Request};
pub use rank::{Influence, NUDGE, figures_in, rank, unranked};
pub use report::{Chapter, rank_page, report, sweep_page};
pub use scenario::{Fault, Record, Rehearsal};
pub use simulate::{Monitor, simulate};
pub use standing::{Standing, standing};
pub use stats::Estimate;
pub use study::{Blame, Extreme, Named, Row, Study};
pub use summary::{Harm, Length, Spread, StageSummary, Summary};
pub use sweep::{Axis, kill_orders};
pub use tally::Tally;
pub use targets::{Examiner, Finding, Verdict};
pub use tune::{Knob, MAX_KNOBS, Refusal, Tuner, Tuning};
pub use turn::{TurnPlan, Watcher};

//! Measuring fights.
//!
//! A [`Plan`] says who plays what. Its fight *n* depends on nothing but the seed and *n*, and a
//! [`Tally`] is whole numbers that add up in any order, so results do not depend on the threads.
//! Floats appear only when a tally is read out.
//!
//! What is particular to a rule set is in `turn/`, `action/` and `boss/`, behind the traits of `rule_set`.
//!
//! This crate is internal to Bossforge and may change in any release.

mod action;
mod attempts;
mod boss;
mod check;
mod compare;
mod draws;
mod effort;
mod exploit;
pub mod fair;
pub mod figures;
mod fit;
mod floors;
mod monitor;
mod parcel;
mod phases;
mod plan;
mod playtests;
mod report;
mod request;
mod results;
mod rule_set;
mod run;
pub mod scale;
mod scenario;
mod simulate;
mod skill;
mod standing;
mod stats;
mod study;
mod summary;
mod sweep;
mod tally;
mod targets;
mod tune;
mod turn;
mod worth;

pub use action::{ActionPlan, ActionWatcher};
pub use attempts::{Attempts, FirstWins, MOST_ATTEMPTS, Population};
pub use boss::BossPlan;
pub use check::Check;
pub use compare::{Contrast, Pairs, Shift, Significance, compare, compare_all};
pub use draws::{Draw, draws};
pub use effort::Effort;
pub use exploit::{Exploits, Found};
pub use fit::{FEWEST_FIGHTS, Fit, Scores};
pub use floors::{Ender, FloorSummary, StageSummary};
pub use monitor::Monitor;
pub use phases::{PhaseLength, PhaseSummary};
pub use plan::Plan;
pub use playtests::{Group, Playtests, Tester, Watched};
pub use report::{Chapter, rank_page, report, sweep_page};
pub use request::{Circumstances, Request};
pub use results::Results;
pub use run::RunWatcher;
pub use scenario::{Fault, Record, ScenarioRun};
pub use simulate::simulate;
pub use skill::SkillCurve;
pub use standing::{Standing, standing};
pub use stats::Estimate;
pub use study::{Amount, Blame, Extreme, Meetings, Named, Row, Study};
pub use summary::{Harm, Length, Spread, Summary};
pub use sweep::{
    Axis, Grid, Influence, NUDGE, figures_in, kill_orders, rank, rank_orders, unranked,
};
pub use tally::Tally;
pub use targets::{Examiner, Finding, Verdict};
pub use tune::{Knob, MAX_KNOBS, Refusal, Tuner, Tuning};
pub use turn::{TurnPlan, Watcher};
pub use worth::{BrokenPair, Flag, Worth, Worths};

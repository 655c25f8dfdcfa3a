//! Checking a pack's targets. Runs are added until the answer is clear of noise.

use bossforge_core::{Number, Percent};
use bossforge_pack::{Comparison, Conditions, Pack, Problem, Target, Trial};

use bossforge_words::{Arg, Message, msg};

use crate::plan::{Plan, Request};
use crate::simulate::{Monitor, simulate};
use crate::stats::{Estimate, ratio};
use crate::tally::Tally;

/// The intervals that decide are 99.9% ones, since each is looked at several times.
const Z: f64 = 3.290_526_731_491_926;

/// The most runs that one trial is given, unless more are asked for at the start.
const MOST_RUNS: u64 = 256_000;
const MOST_REAL_TIME_RUNS: u64 = 16_000;

/// A rise in the win rate that is surely below this is no rise.
const NEGLIGIBLE: f64 = 0.01;

/// One thing that a target asks.
#[derive(Clone, Copy, Debug)]
pub enum Check<'t> {
    WinRate([Percent; 2]),
    Turns([Number; 2]),
    Seconds([Number; 2]),
    Against(Comparison, &'t Trial),
}

impl<'t> Check<'t> {
    /// Those of a target's checks that need no other trial.
    pub(crate) fn ranges(pack: &Pack, target: &Target) -> impl Iterator<Item = Self> + use<'t> {
        let length = if pack.action().is_ok() { Check::Seconds } else { Check::Turns };
        target.win_rate.map(Check::WinRate).into_iter().chain(target.length.map(length))
    }

    /// The win rate, or the mean length of won fights if there were any.
    pub(crate) fn measure(&self, tally: &Tally, plan: &Plan, z: f64) -> Option<Estimate> {
        match self {
            Self::Turns(_) | Self::Seconds(_) => {
                Estimate::of_lengths(&tally.won, plan.steps_per_unit(), z)
            }
            _ => Some(Estimate::of_share(tally.wins(), tally.runs(), z)),
        }
    }

    /// The range that its measure must be in. A comparison has no bound of its own.
    pub fn ends(&self) -> [f64; 2] {
        match self {
            Self::WinRate(range) => range.map(|end| fraction(end.millionths())),
            Self::Turns(range) | Self::Seconds(range) => {
                range.map(|end| fraction(end.millionths()))
            }
            Self::Against(..) => [0.0, 1.0],
        }
    }

    /// What it asks, in words. A comparison names the other trial by `words`.
    pub fn wanted(&self) -> Message {
        self.wanted_beside(&[])
    }

    /// The same, leaving out the words that the other trial shares with `own`.
    pub fn wanted_beside(&self, own: &[&str]) -> Message {
        match *self {
            Self::WinRate([low, high]) => msg!("test-win-rate", low = low, high = high),
            Self::Turns([low, high]) => msg!("test-turns", low = low, high = high),
            Self::Seconds([low, high]) => msg!("test-seconds", low = low, high = high),
            Self::Against(how, other) => {
                let other =
                    Arg::joined(" ", other.words().into_iter().filter(|it| !own.contains(it)));
                match how {
                    Comparison::HarderThan => msg!("test-harder", other = other),
                    Comparison::NoEasierThan => msg!("test-no-easier", other = other),
                }
            }
        }
    }
}

/// How some fights that have been played stand to one of a target's ranges, going by their mean.
#[derive(Clone, Copy, Debug)]
pub struct Standing<'t> {
    pub check: Check<'t>,
    pub is_met: bool,
}

impl Standing<'_> {
    /// Whether all are met, if there are any.
    pub fn of_all(all: &[Self]) -> Option<bool> {
        (!all.is_empty()).then(|| all.iter().all(|it| it.is_met))
    }

    pub fn sentence(&self) -> Message {
        match self.is_met {
            true => msg!("found-target-met", wanted = self.check.wanted()),
            false => msg!("found-target-missed", wanted = self.check.wanted()),
        }
    }

    pub fn in_a_word(all: &[Self]) -> Arg {
        match Self::of_all(all) {
            Some(true) => msg!("target-met").into(),
            Some(false) => msg!("target-missed").into(),
            None => "–".into(),
        }
    }
}

/// The ranges of each target that is about the very fights that `plan` plays.
pub fn standing<'p>(pack: &'p Pack, plan: &Plan, tally: &Tally) -> Vec<Standing<'p>> {
    let examiner = Examiner::new(pack, 0, Conditions::default(), 1);
    let is_same = |target: &&Target| {
        let is_like = |theirs: Plan| {
            (theirs.bot_name(), theirs.difficulty_name(), theirs.circumstances())
                == (plan.bot_name(), plan.difficulty_name(), plan.circumstances())
        };
        target.trial.subject == plan.label().id && examiner.plan(&target.trial).is_ok_and(is_like)
    };
    let checks = pack.targets.iter().filter(is_same).flat_map(|target| Check::ranges(pack, target));
    let is_met = |check: &Check| within(check.measure(tally, plan, Z), check.ends()).passed;
    checks.map(|check| Standing { is_met: is_met(&check), check }).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub passed: bool,
    /// Whether it is clear of noise. If not, it is so close that the mean has decided.
    pub is_sure: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Finding<'t> {
    pub target: &'t Target,
    pub check: Check<'t>,
    pub runs: u64,
    /// The win rate, or the mean length of won fights if there were any.
    pub measured: Option<f64>,
    /// The other trial's win rate.
    pub other: Option<f64>,
    pub verdict: Verdict,
}

/// Checks targets, and keeps its tallies so that targets on one trial share their runs.
#[derive(Debug)]
pub struct Examiner<'p> {
    pack: &'p Pack,
    seed: u64,
    /// Only its time limits count.
    limits: Conditions,
    first_runs: u64,
    known: Vec<((String, String, Conditions), Tally)>,
}

impl<'p> Examiner<'p> {
    pub fn new(pack: &'p Pack, seed: u64, limits: Conditions, first_runs: u64) -> Self {
        Self { pack, seed, limits, first_runs: first_runs.max(1), known: Vec::new() }
    }

    /// Finds what would keep a target from being checked, without playing anything.
    pub fn vet(&self, target: &Target) -> Result<(), Problem> {
        let mut trials =
            [&target.trial].into_iter().chain(target.comparisons.iter().map(|(_, other)| other));
        trials.try_for_each(|trial| self.plan(trial).map(drop))
    }

    pub fn examine<'t>(
        &mut self,
        target: &'t Target,
        monitor: &dyn Monitor,
    ) -> Result<Vec<Finding<'t>>, Problem> {
        let ranges = Check::ranges(self.pack, target);
        let comparisons = target.comparisons.iter().map(|(how, other)| Check::Against(*how, other));
        ranges.chain(comparisons).map(|check| self.settle(target, check, monitor)).collect()
    }

    fn settle<'t>(
        &mut self,
        target: &'t Target,
        check: Check<'t>,
        monitor: &dyn Monitor,
    ) -> Result<Finding<'t>, Problem> {
        let (mut runs, plan) = (self.first_runs, self.plan(&target.trial)?);
        let most = if let Plan::Action(_) = plan { MOST_REAL_TIME_RUNS } else { MOST_RUNS };
        loop {
            let tally = self.tally(&target.trial, runs, monitor)?;
            let (played, own) = (tally.runs(), check.measure(tally, &plan, Z));
            let (measured, other, verdict) = match check {
                Check::WinRate(_) => (own, None, within(own, check.ends())),
                Check::Turns(_) | Check::Seconds(_) => {
                    let (length, verdict) = (own, within(own, check.ends()));
                    // A handful of wins can agree by chance.
                    (
                        length,
                        None,
                        Verdict { is_sure: verdict.is_sure && tally.wins() >= 30, ..verdict },
                    )
                }
                Check::Against(how, other) => {
                    let own = win_rate(tally);
                    let other = win_rate(self.tally(other, runs, monitor)?);
                    (Some(own), Some(other.mean), compare(how, own.less(other)))
                }
            };
            if verdict.is_sure || runs >= most || monitor.is_stopped() {
                return Ok(Finding {
                    target,
                    check,
                    runs: played,
                    measured: measured.map(|estimate| estimate.mean),
                    other,
                    verdict,
                });
            }
            runs = (runs * 2).min(most);
        }
    }

    pub(crate) fn plan(&self, trial: &Trial) -> Result<Plan<'p>, Problem> {
        let Conditions { max_turns, max_seconds, .. } = self.limits;
        let plan = |conditions| {
            let request = Request {
                id: &trial.subject,
                bot: &trial.bot,
                conditions,
                order: &[],
                seed: self.seed,
            };
            Plan::new(self.pack, request)
        };
        // Only what is wrong without the limits is the target's fault.
        plan(&trial.conditions).map_err(|problem| problem.placed(&trial.bot.origin))?;
        let limited = Conditions { max_turns, max_seconds, ..trial.conditions.clone() };
        plan(&limited)
    }

    /// A trial's tally, with at least this many runs in it.
    fn tally(
        &mut self,
        trial: &Trial,
        runs: u64,
        monitor: &dyn Monitor,
    ) -> Result<&Tally, Problem> {
        let plan = self.plan(trial)?;
        let key = (
            trial.subject.clone(),
            plan.bot_name(),
            Conditions { difficulty: Some(plan.difficulty_name()), ..trial.conditions.clone() },
        );
        let at = self.known.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
            self.known.push((key, Tally::default()));
            self.known.len() - 1
        });
        let tally = &mut self.known[at].1;
        let more = simulate(&plan, tally.runs()..runs, monitor);
        *tally = std::mem::take(tally).merged(more);
        Ok(tally)
    }
}

fn win_rate(tally: &Tally) -> Estimate {
    Estimate::of_share(tally.wins(), tally.runs(), Z)
}

fn fraction(millionths: i64) -> f64 {
    ratio(millionths.max(0) as u128, 1_000_000)
}

fn within(estimate: Option<Estimate>, [low, high]: [f64; 2]) -> Verdict {
    estimate.map_or(Verdict { passed: false, is_sure: false }, |estimate| {
        let (is_inside, is_outside) = (
            estimate.low >= low && estimate.high <= high,
            estimate.high < low || estimate.low > high,
        );
        Verdict { passed: (low..=high).contains(&estimate.mean), is_sure: is_inside || is_outside }
    })
}

/// `rise` is the target's own win rate less the other's.
fn compare(how: Comparison, rise: Estimate) -> Verdict {
    match how {
        Comparison::HarderThan => {
            Verdict { passed: rise.high < 0.0, is_sure: rise.high < 0.0 || rise.low > 0.0 }
        }
        Comparison::NoEasierThan => {
            Verdict { passed: rise.low <= 0.0, is_sure: rise.high < NEGLIGIBLE || rise.low > 0.0 }
        }
    }
}

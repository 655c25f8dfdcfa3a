//! Checking a pack's targets. Runs are added until the answer is clear of noise.

use bossforge_pack::{Comparison, Conditions, Fairness, Pack, Problem, Target, Trial};
use bossforge_words::Arg;

use crate::attempts::Population;
use crate::check::Check;
use crate::effort::Effort;
use crate::exploit::Exploits;
use crate::fair::{Flaw, assess, searches_attacks};
use crate::monitor::Monitor;
use crate::plan::Plan;
use crate::request::Request;
use crate::simulate::simulate;
use crate::stats::Estimate;
use crate::tally::Tally;

/// The intervals that decide are 99.9% ones, since each is looked at several times.
const Z: f64 = 3.290_526_731_491_926;

/// A handful of wins can agree on a length by chance.
pub(crate) const FEWEST_WINS: u64 = 30;

/// A rise in the win rate that is surely below this is no rise.
pub(crate) const NEGLIGIBLE: f64 = 0.01;

/// A player makes several attempts, so it counts for this many runs.
const RUNS_A_PLAYER: u64 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub passed: bool,
    /// Whether it is clear of noise. If not, it is so close that the mean has decided.
    pub is_sure: bool,
}

#[derive(Clone, Debug)]
pub struct Finding<'t> {
    pub target: &'t Target,
    pub check: Check<'t>,
    pub runs: u64,
    /// The win rate, or the mean length of won fights if there were any. For fairness, the narrowest
    /// window in ticks, or the damage of the worst round. For exploits, the best habit's win rate.
    pub measured: Option<f64>,
    /// The other trial's win rate.
    pub other: Option<f64>,
    pub verdict: Verdict,
    /// What fails a check of fairness.
    pub flaws: Vec<Flaw>,
    /// The best habit that a search for exploits found.
    pub habit: Option<Arg>,
}

/// A subject, a bot and conditions, and the attempts that each player has if it is a tally of players.
type Key = (String, String, Conditions, Option<u32>);

/// Checks targets, and keeps its tallies so that targets on one trial share their runs.
#[derive(Debug)]
pub struct Examiner<'p> {
    pack: &'p Pack,
    seed: u64,
    /// Only its time limits count.
    limits: Conditions,
    first_runs: u64,
    /// Whether runs are added after the first.
    is_thorough: bool,
    seeks_exploits: bool,
    known: Vec<(Key, Tally)>,
}

impl<'p> Examiner<'p> {
    pub fn new(pack: &'p Pack, seed: u64, limits: Conditions, first_runs: u64) -> Self {
        Self {
            pack,
            seed,
            limits,
            first_runs: first_runs.max(1),
            is_thorough: true,
            seeks_exploits: true,
            known: Vec::new(),
        }
    }

    /// The same, letting the mean of the first runs decide, and leaving fairness out.
    pub(crate) fn hasty(self) -> Self {
        Self { is_thorough: false, ..self }
    }

    /// The same, leaving out the search for exploits.
    pub(crate) fn without_exploits(self) -> Self {
        Self { seeks_exploits: false, ..self }
    }

    /// Finds what would keep a target from being checked, without playing anything.
    pub fn vet(&self, target: &Target) -> Result<(), Problem> {
        let searched = target.no_exploit.then_some(&target.trial);
        self.trials(target).chain(searched).try_for_each(|trial| self.plan(trial).map(drop))
    }

    /// Those that checking a target plays.
    pub(crate) fn trials<'t>(
        &self,
        target: &'t Target,
    ) -> impl Iterator<Item = &'t Trial> + use<'t> {
        let own = Check::played(self.pack, target).next().map(|_| &target.trial);
        own.into_iter().chain(target.comparisons.iter().map(|(_, other)| other))
    }

    /// A check that the monitor stops before its answer is clear is left out.
    pub fn examine<'t>(
        &mut self,
        target: &'t Target,
        monitor: &dyn Monitor,
    ) -> Result<Vec<Finding<'t>>, Problem> {
        let mut findings = Vec::new();
        for check in Check::played(self.pack, target) {
            findings.extend(self.settle(target, check, monitor)?);
        }
        if let Some(wanted) = target.fairness.filter(|_| self.is_thorough) {
            findings.extend(self.search(target, wanted, monitor)?);
        }
        if target.no_exploit && self.seeks_exploits {
            findings.extend(self.seek_exploits(target, monitor)?);
        }
        Ok(findings)
    }

    fn seek_exploits<'t>(
        &self,
        target: &'t Target,
        monitor: &dyn Monitor,
    ) -> Result<Option<Finding<'t>>, Problem> {
        let conditions = self.limited(&target.trial);
        let all = Exploits::find(self.pack, self.request(&target.trial, &conditions), monitor)?;
        let best = all.found.first();
        Ok((!monitor.is_stopped()).then(|| Finding {
            target,
            check: Check::NoExploit,
            runs: best.map_or(0, |best| best.tally.runs()),
            measured: Some(best.map_or(0.0, |best| best.tally.win_rate().mean)),
            other: Some(all.usual.win_rate().mean),
            verdict: Verdict { passed: all.exploits().next().is_none(), is_sure: true },
            flaws: Vec::new(),
            habit: best.map(|best| best.sentence.clone()),
        }))
    }

    fn search<'t>(
        &self,
        target: &'t Target,
        wanted: Fairness,
        monitor: &dyn Monitor,
    ) -> Result<Option<Finding<'t>>, Problem> {
        let Trial { subject, conditions, .. } = &target.trial;
        let found = assess(self.pack, subject, conditions, wanted, monitor)?;
        let verdict = Verdict { passed: found.flaws.is_empty(), is_sure: true };
        Ok((!verdict.passed || !monitor.is_stopped()).then_some(Finding {
            target,
            check: if searches_attacks(self.pack) {
                Check::Windows(wanted)
            } else {
                Check::Rounds(wanted)
            },
            runs: 0,
            measured: found.figure,
            other: None,
            verdict,
            flaws: found.flaws,
            habit: None,
        }))
    }

    fn settle<'t>(
        &mut self,
        target: &'t Target,
        check: Check<'t>,
        monitor: &dyn Monitor,
    ) -> Result<Option<Finding<'t>>, Problem> {
        let (mut runs, plan) = (self.first_runs, self.plan(&target.trial)?);
        let most = Effort::of_plan(&plan).most;
        loop {
            let tally = self.tally(&target.trial, check, runs, monitor)?;
            let (played, own) = (tally.runs(), check.measure(tally, &plan, Z));
            let (measured, other, verdict) = match check {
                Check::Turns(_) | Check::Seconds(_) => {
                    let verdict = within(own, check.ends());
                    let is_sure = verdict.is_sure && tally.wins() >= FEWEST_WINS;
                    (own, None, Verdict { is_sure, ..verdict })
                }
                Check::Against(how, other) => {
                    let own = win_rate(tally);
                    let other = win_rate(self.tally(other, check, runs, monitor)?);
                    (Some(own), Some(other.mean), compare(how, own.less(other)))
                }
                _ => (own, None, within(own, check.ends())),
            };
            if monitor.is_stopped() && (!verdict.is_sure || played == 0) {
                return Ok(None);
            } else if verdict.is_sure || runs >= most || !self.is_thorough {
                return Ok(Some(Finding {
                    target,
                    check,
                    runs: played,
                    measured: measured.map(|estimate| estimate.mean),
                    other,
                    verdict,
                    flaws: Vec::new(),
                    habit: None,
                }));
            }
            runs = (runs * 2).min(most);
        }
    }

    pub(crate) fn plan(&self, trial: &Trial) -> Result<Plan<'p>, Problem> {
        // Only what is wrong without the limits is the target's fault.
        let own = Plan::new(self.pack, self.request(trial, &trial.conditions));
        own.map_err(|problem| problem.placed(&trial.bot.origin))?;
        Plan::new(self.pack, self.request(trial, &self.limited(trial)))
    }

    fn limited(&self, trial: &Trial) -> Conditions {
        let Conditions { max_turns, max_seconds, .. } = self.limits;
        Conditions { max_turns, max_seconds, ..trial.conditions.clone() }
    }

    fn request<'a>(&self, trial: &'a Trial, conditions: &'a Conditions) -> Request<'a> {
        Request { id: &trial.subject, bot: &trial.bot, conditions, order: &[], seed: self.seed }
    }

    /// The tally of a trial that a check reads, with at least this many runs in it.
    pub(crate) fn tally(
        &mut self,
        trial: &Trial,
        check: Check,
        runs: u64,
        monitor: &dyn Monitor,
    ) -> Result<&Tally, Problem> {
        let plan = self.plan(trial)?;
        let difficulty = Some(plan.difficulty_name());
        let conditions = Conditions { difficulty, ..trial.conditions.clone() };
        // A median that is past twice the range is a miss, however far past it is.
        let most = if let Check::Attempts([_, high]) = check { Some(2 * high + 2) } else { None };
        let key = (trial.subject.clone(), plan.bot_name(), conditions, most);
        let at = self.known.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
            self.known.push((key, Tally::default()));
            self.known.len() - 1
        });
        let (played, conditions) = (self.known[at].1.runs(), self.limited(trial));
        let more = match most {
            Some(most) => {
                let request = self.request(trial, &conditions);
                let players = Population::new(self.pack, request, Population::USUAL_SPREAD, most)?;
                players.play(played..runs.div_ceil(RUNS_A_PLAYER), monitor).first_wins.0
            }
            None => simulate(&plan, played..runs, monitor),
        };
        let tally = &mut self.known[at].1;
        *tally = std::mem::take(tally).merged(more);
        Ok(tally)
    }
}

fn win_rate(tally: &Tally) -> Estimate {
    Estimate::of_share(tally.wins(), tally.runs(), Z)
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

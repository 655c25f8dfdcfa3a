//! Finding the smallest change to some figures that meets some targets.
//!
//! `space` is the values that may be tried, `judge` measures one of them, and `search` chooses
//! which. What is found is then checked as `test` would, on seeds that the search never saw.

mod judge;
mod search;
mod space;

use bossforge_pack::{Change, Conditions, Pack, Problem, Problems, Target};
use bossforge_words::msg;

use crate::simulate::Monitor;
use crate::targets::{Examiner, Finding};
use judge::Judge;
pub use space::{Knob, MAX_KNOBS};

/// By how much the runs grow when a result does not hold on fresh seeds.
const SECOND_TRY: u64 = 4;
/// The most runs that measure the best so far, when the search is stopped.
const QUICK_LOOK: u64 = 300;

#[derive(Debug)]
pub struct Tuning<'t> {
    /// Empty if the targets were met already.
    pub changes: Vec<Change>,
    /// The targets before and after, on fresh seeds.
    pub before: Vec<Finding<'t>>,
    pub after: Vec<Finding<'t>>,
    /// How many versions of the pack were tried.
    pub tried: usize,
    /// Whether the changes met the targets on the search's own seeds.
    pub looked_met: bool,
}

impl Tuning<'_> {
    /// If not, the changes are the nearest miss.
    pub fn is_met(&self) -> bool {
        are_met(&self.after)
    }
}

fn are_met(findings: &[Finding]) -> bool {
    findings.iter().all(|finding| finding.verdict.passed)
}

#[derive(Clone, Copy, Debug)]
pub struct Tuner<'a> {
    pub pack: &'a Pack,
    pub knobs: &'a [Knob],
    pub seed: u64,
    /// Only its time limits count.
    pub limits: &'a Conditions,
    /// How many fights judge a version that is near the targets.
    pub runs: u64,
}

impl Tuner<'_> {
    pub fn tune<'t>(
        self,
        targets: &[&'t Target],
        monitor: &dyn Monitor,
    ) -> Result<Tuning<'t>, Problems> {
        if self.knobs.len() > MAX_KNOBS {
            return Err(Problem::new(msg!("tune-too-many", most = MAX_KNOBS)).into());
        }
        let before = confirm(self.examiner(self.pack, 1), targets, monitor)?;
        let mut tuning = Tuning {
            changes: Vec::new(),
            after: before.clone(),
            before,
            tried: 0,
            looked_met: false,
        };
        for (round, runs) in (2..).zip([self.runs, self.runs.saturating_mul(SECOND_TRY)]) {
            let is_in_bounds =
                !tuning.changes.is_empty() || self.knobs.iter().all(Knob::holds_start);
            if (tuning.is_met() && is_in_bounds) || monitor.is_stopped() {
                break;
            }
            let mut judge = Judge::new(Self { runs, ..self }, targets, monitor);
            let (point, looks_met) = search::nearest(self.knobs, &mut judge);
            tuning.tried += judge.tried();
            tuning.looked_met = looks_met;
            tuning.changes = space::changes(self.knobs, &point);
            let changed = self.pack.tree.changed(&tuning.changes)?;
            tuning.after = confirm(self.examiner(&changed, round), targets, monitor)?;
            if !looks_met {
                break;
            }
        }
        if monitor.is_stopped() {
            let brief = Self { runs: self.runs.min(QUICK_LOOK), ..self };
            let look = |pack| confirm(brief.examiner(pack, 1).hasty(), targets, &());
            let changed = self.pack.tree.changed(&tuning.changes)?;
            (tuning.before, tuning.after) = (look(self.pack)?, look(&changed)?);
        }
        Ok(tuning)
    }

    /// Those of the targets whose fights these figures can change, as far as a few fights at each
    /// figure's bounds show.
    pub fn reached<'t>(
        self,
        targets: &[&'t Target],
        monitor: &dyn Monitor,
    ) -> Result<Vec<&'t Target>, Problem> {
        let ends = self.knobs.iter().flat_map(Knob::ends);
        let ends: Vec<_> = ends.filter_map(|end| self.pack.tree.changed(&[end]).ok()).collect();
        let tally = |pack, target: &Target| {
            let others = target.comparisons.iter().map(|(_, other)| other);
            let tallies = [&target.trial].into_iter().chain(others).map(|trial| {
                let plan = self.examiner(pack, 0).plan(trial)?;
                Ok(crate::simulate(&plan, 0..self.runs.div_ceil(16), monitor))
            });
            tallies.collect::<Result<Vec<_>, Problem>>()
        };
        let mut reached = Vec::new();
        for target in targets {
            let own = tally(self.pack, target)?;
            if ends.iter().any(|pack| tally(pack, target).is_ok_and(|other| other != own)) {
                reached.push(*target);
            }
        }
        Ok(reached)
    }

    /// The search has the seed itself, and each later `round` another.
    fn examiner<'p>(self, pack: &'p Pack, round: u64) -> Examiner<'p> {
        Examiner::new(pack, self.seed.wrapping_add(round), self.limits.clone(), self.runs)
    }
}

fn confirm<'t>(
    mut examiner: Examiner,
    targets: &[&'t Target],
    monitor: &dyn Monitor,
) -> Result<Vec<Finding<'t>>, Problem> {
    let findings = targets.iter().map(|target| examiner.examine(target, monitor));
    Ok(findings.collect::<Result<Vec<_>, _>>()?.concat())
}

//! Finding the smallest change to some figures that meets some targets.
//!
//! `space` is the values that may be tried, `judge` measures one of them, `guard` says whether it is
//! fair, and `search` chooses which. What is found is then checked as `test` would, on seeds that
//! the search never saw. If it fails there, or if chance may have hidden a solution, the search is
//! made again with more runs.

mod guard;
mod judge;
mod runs;
mod search;
mod space;
mod tuner;

use bossforge_pack::{Change, Problem, Problems, Target};
use bossforge_words::msg;

use crate::check::Check;
use crate::effort::Effort;
use crate::fair::Flaw;
use crate::monitor::Monitor;
use crate::targets::{Examiner, Finding};
use guard::{Guard, Standard};
use judge::{Aims, Judge};
use search::Found;
pub use space::{Knob, MAX_KNOBS};
pub use tuner::Tuner;

/// By how much the runs grow from one search to the next.
const NEXT_TRY: u64 = 4;
/// The most runs that measure the best so far, when the search is stopped.
const QUICK_LOOK: u64 = 300;
/// The part of the usual runs that shows whether a figure changes a fight.
const GLANCE: u64 = 16;

#[derive(Debug, Default)]
pub struct Tuning<'t> {
    /// Empty if the targets were met already.
    pub changes: Vec<Change>,
    /// The targets before and after, on fresh seeds.
    pub before: Vec<Finding<'t>>,
    pub after: Vec<Finding<'t>>,
    /// How many versions of the pack were tried, and how many fights judged those of the last search.
    pub tried: usize,
    pub runs: u64,
    /// Whether a miss was too close to call, even with the most runs.
    pub is_in_doubt: bool,
    /// Whether a change that came nearer was passed over for being unfair.
    pub is_held_back: bool,
    /// The fights that were searched for fairness, and the flaws that they have after the changes.
    pub searched: Vec<String>,
    pub flaws: Vec<Flaw>,
    /// Whether one of those flaws is new, or worse than it was.
    pub is_less_fair: bool,
    pub refusal: Option<Refusal>,
}

/// Changes that would have met the ranges, and why they are not fair.
#[derive(Debug)]
pub struct Refusal {
    pub changes: Vec<Change>,
    pub flaw: Flaw,
}

impl Tuning<'_> {
    /// If not, the changes are the nearest miss.
    pub fn is_met(&self) -> bool {
        !self.is_less_fair && self.after.iter().all(|finding| finding.verdict.passed)
    }
}

impl Tuner<'_> {
    pub fn tune<'t>(
        mut self,
        targets: &[&'t Target],
        monitor: &dyn Monitor,
    ) -> Result<Tuning<'t>, Problems> {
        if self.knobs.len() > MAX_KNOBS {
            return Err(Problem::new(msg!("tune-too-many", most = MAX_KNOBS)).into());
        }
        let (pack, effort) = (self.pack, Effort::of_targets(self.pack, targets.iter().copied()));
        let usual = effort.tuning;
        let before = confirm(self.examiner(pack, 1), targets, monitor)?;
        let mut aims: Aims =
            targets.iter().map(|it| (*it, Check::all_ranges(pack, it).collect())).collect();
        aim_at_failures(&mut aims, &before);
        let mut tuning =
            Tuning { after: before.clone(), before, runs: self.runs, ..Tuning::default() };
        let (mut guard, mut point) =
            (Guard::new(self, targets, monitor), vec![0; self.knobs.len()]);

        let mut is_done = tuning.is_met() && self.knobs.iter().all(Knob::holds_start);
        for round in 2.. {
            if is_done || monitor.is_stopped() {
                break;
            }
            let mut judge = Judge::new(self, &aims, monitor);
            let (found, refusal) = self.search(&mut judge, &mut guard);
            tuning.tried += judge.known.len();
            (tuning.runs, tuning.is_in_doubt, tuning.refusal) =
                (self.runs, found.is_in_doubt, refusal);
            (point, tuning.is_held_back) = (found.point, found.is_held_back);
            tuning.changes = space::changes(self.knobs, &point);
            let changed = pack.tree.changed(&tuning.changes)?;
            tuning.after = confirm(self.examiner(&changed, round), targets, monitor)?;
            tuning.is_less_fair = guard.objection(&point, Standard::NoWorse).is_some();

            is_done = tuning.is_met();
            if !is_done && !aim_at_failures(&mut aims, &tuning.after) {
                let needs_more = self.runs < usual || found.is_in_doubt;
                self.runs = self.runs.saturating_mul(NEXT_TRY).max(usual);
                is_done = !needs_more || self.runs > effort.most;
            }
        }
        (tuning.searched, tuning.flaws) = (guard.fights(), guard.other_flaws(&point));
        if monitor.is_stopped() {
            let brief = Self { runs: self.runs.min(QUICK_LOOK), ..self };
            let look = |pack| confirm(brief.examiner(pack, 1).hasty(), targets, &());
            let changed = pack.tree.changed(&tuning.changes)?;
            (tuning.before, tuning.after) = (look(pack)?, look(&changed)?);
            tuning.searched.clear();
        }
        Ok(tuning)
    }

    /// The smallest change is usually fair, and nothing more is needed. If it is not, a fair one is
    /// looked for. Only where the pack is unfair already will one do that is no worse.
    fn search(self, judge: &mut Judge, guard: &mut Guard) -> (Found, Option<Refusal>) {
        let free = search::nearest(self.knobs, judge, guard, Standard::Any);
        let Some(flaw) = guard.objection(&free.point, Standard::Fair) else { return (free, None) };
        let refusal = |flaw| {
            let changes = space::changes(self.knobs, &free.point);
            (free.is_met && !changes.is_empty()).then_some(Refusal { changes, flaw })
        };
        let was_fair = guard.allows(&vec![0; self.knobs.len()], Standard::Fair);
        if was_fair || space::extremes(self.knobs).any(|it| guard.allows(&it, Standard::Fair)) {
            let fair = search::nearest(self.knobs, judge, guard, Standard::Fair);
            if fair.is_met || was_fair {
                return (Found { is_held_back: true, ..fair }, refusal(flaw));
            }
        }
        match guard.objection(&free.point, Standard::NoWorse) {
            Some(flaw) => {
                let found = search::nearest(self.knobs, judge, guard, Standard::NoWorse);
                (Found { is_held_back: true, ..found }, refusal(flaw))
            }
            None => (free, None),
        }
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
        let runs = self
            .runs
            .max(Effort::of_targets(self.pack, targets.iter().copied()).tuning)
            .div_ceil(GLANCE);
        let tally = |pack, target: &Target| {
            let examiner = self.examiner(pack, 0);
            let tallies = examiner
                .trials(target)
                .map(|trial| Ok(crate::simulate(&examiner.plan(trial)?, 0..runs, monitor)));
            tallies.collect::<Result<Vec<_>, Problem>>()
        };
        let mut reached = Vec::new();
        for target in targets {
            let own = tally(self.pack, target)?;
            if (target.fairness.is_some() && self.touches(&target.trial.subject))
                || ends.iter().any(|pack| tally(pack, target).is_ok_and(|other| other != own))
            {
                reached.push(*target);
            }
        }
        Ok(reached)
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

/// A comparison doubles the fights, and most hold anyway. So one steers the search only once it has
/// failed. Says whether any was added.
fn aim_at_failures<'t>(aims: &mut Aims<'t>, findings: &[Finding<'t>]) -> bool {
    let mut has_added = false;
    for finding in findings.iter().filter(|finding| !finding.verdict.passed) {
        let Check::Against(how, _) = finding.check else { continue };
        let is_same = |check: &Check| matches!(check, Check::Against(other, _) if *other == how);
        for (_, checks) in aims.iter_mut().filter(|(it, _)| std::ptr::eq(*it, finding.target)) {
            if !checks.iter().any(is_same) {
                checks.push(finding.check);
                has_added = true;
            }
        }
    }
    has_added
}

//! Measuring one version of the pack against the targets.

#![allow(clippy::float_arithmetic, reason = "these only read finished tallies out")]

use std::collections::BTreeMap;

use bossforge_pack::{Comparison, Pack, Target};

use super::space::{Point, changes};
use super::tuner::Tuner;
use crate::check::Check;
use crate::effort::Effort;
use crate::monitor::Monitor;
use crate::stats::Estimate;
use crate::targets::{Examiner, FEWEST_WINS, NEGLIGIBLE};

/// How many standard errors a version must keep inside a range, so that it holds on other seeds.
const MARGIN: f64 = 3.0;
/// The share of the runs that is played first, which is enough to see a wide miss, and by how much
/// they then grow.
const FIRST_LOOK: u64 = 8;
const NEXT_LOOK: u64 = 4;

/// The checks that steer the search, by target.
pub(super) type Aims<'t> = Vec<(&'t Target, Vec<Check<'t>>)>;

/// For each check: 0 if it is met, or else how far below or above it the measure is, as a share of
/// its own scale. A length with no wins to measure it by has none.
pub(super) type Misses = Vec<Option<f64>>;

#[derive(Clone, Default)]
pub(super) struct Reading {
    pub(super) misses: Misses,
    /// Whether it may meet every check, for all that these runs show.
    pub(super) is_near: bool,
}

pub(super) struct Judge<'a> {
    tuner: Tuner<'a>,
    aims: &'a Aims<'a>,
    pub(super) monitor: &'a dyn Monitor,
    /// A version that does not load has no reading.
    pub(super) known: BTreeMap<Point, Option<Reading>>,
}

/// One check, on the runs so far.
struct Look {
    miss: Option<f64>,
    /// Whether the miss is clear of noise.
    is_wide: bool,
}

impl<'a> Judge<'a> {
    pub(super) fn new(tuner: Tuner<'a>, aims: &'a Aims<'a>, monitor: &'a dyn Monitor) -> Self {
        Self { tuner, aims, monitor, known: BTreeMap::new() }
    }

    pub(super) fn misses(&mut self, point: &Point) -> Option<Misses> {
        if !self.known.contains_key(point) && !self.monitor.is_stopped() {
            let pack = self.tuner.pack.tree.changed(&changes(self.tuner.knobs, point)).ok();
            let reading = pack.and_then(|pack| self.measure(&pack));
            self.known.insert(point.clone(), reading.filter(|_| !self.monitor.is_stopped()));
        }
        Some(self.known.get(point)?.as_ref()?.misses.clone())
    }

    fn measure(&self, pack: &Pack) -> Option<Reading> {
        let (all, mut examiner) = (self.tuner.runs, self.tuner.examiner(pack, 0));
        let mut reading = Reading { misses: Vec::new(), is_near: true };
        for (target, checks) in self.aims {
            let mut runs = all.min(Effort::of_targets(pack, [*target]).tuning).div_ceil(FIRST_LOOK);
            let looks = loop {
                let looks = checks.iter().map(|it| self.look(&mut examiner, target, it, runs));
                let looks: Vec<_> = looks.collect::<Option<_>>()?;
                if runs == all || looks.iter().any(|look| look.is_wide) {
                    break looks;
                }
                runs = runs.saturating_mul(NEXT_LOOK).min(all);
            };
            reading.is_near &= looks.iter().all(|look| look.miss.is_some() && !look.is_wide);
            reading.misses.extend(looks.iter().map(|look| look.miss));
        }
        Some(reading)
    }

    fn look(
        &self,
        examiner: &mut Examiner,
        target: &Target,
        check: &Check,
        runs: u64,
    ) -> Option<Look> {
        let plan = examiner.plan(&target.trial).ok()?;
        let tally = examiner.tally(&target.trial, *check, runs, self.monitor).ok()?;
        let wins = tally.wins();
        let Some(mut measure) = check.measure(tally, &plan, MARGIN) else {
            return Some(Look { miss: None, is_wide: false });
        };
        if let Check::Against(_, other) = check {
            let other = examiner.tally(other, *check, runs, self.monitor).ok()?;
            measure = measure.less(Estimate::of_share(other.wins(), other.runs(), MARGIN));
        }
        let [low, high] = check.ends();
        let is_wide = match check {
            Check::Turns(_) | Check::Seconds(_) if wins < FEWEST_WINS => false,
            Check::Against(Comparison::HarderThan, _) => measure.low > -NEGLIGIBLE,
            _ => measure.high < low || measure.low > high,
        };
        // After a first look the margin is that of all the runs, or the ranges would shift.
        let shrink = (runs as f64 / self.tuner.runs as f64).sqrt();
        Some(Look { miss: Some(miss(check, measure, shrink)), is_wide })
    }
}

fn miss(check: &Check, measure: Estimate, shrink: f64) -> f64 {
    let [low, high] = check.ends();
    let margin = ((measure.high - measure.low) / 2.0 * shrink).min((high - low) / 3.0);
    // Nothing lies beyond never and always, so those ends need no margin. Nor do two trials that
    // come out just the same.
    let floor = if low > 0.0 { low + margin } else { low };
    let ceiling = match check {
        Check::WinRate(_) | Check::Floor(..) | Check::Survival(..) if high >= 1.0 => high,
        Check::Against(Comparison::NoEasierThan, _) if measure.mean == 0.0 => high,
        _ => high - margin,
    };
    (measure.mean - measure.mean.clamp(floor, ceiling)) / high.max(1.0)
}

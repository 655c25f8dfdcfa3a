//! Measuring one version of the pack against the targets' ranges.

#![allow(clippy::float_arithmetic, reason = "these only read finished tallies out")]

use std::collections::BTreeMap;

use bossforge_pack::{Pack, Target};

use super::Tuner;
use super::space::{Point, changes};
use crate::check::Check;
use crate::simulate::{Monitor, simulate};
use crate::stats::Estimate;
use crate::tally::Tally;

/// How many standard errors a version must keep inside a range, so that it holds on other seeds.
const MARGIN: f64 = 3.0;
/// The share of the runs that is played first, which is enough to see a wide miss.
const FIRST_LOOK: u64 = 8;

/// For each range: 0 if it is met, or else how far below or above it the measure is, as a share of
/// its own scale. A length with no wins to measure it by has none.
pub(super) type Misses = Vec<Option<f64>>;

pub(super) struct Judge<'a> {
    tuner: Tuner<'a>,
    targets: &'a [&'a Target],
    pub(super) monitor: &'a dyn Monitor,
    /// A version that does not load has no misses.
    pub(super) known: BTreeMap<Point, Option<Misses>>,
}

impl<'a> Judge<'a> {
    pub(super) fn new(
        tuner: Tuner<'a>,
        targets: &'a [&'a Target],
        monitor: &'a dyn Monitor,
    ) -> Self {
        Self { tuner, targets, monitor, known: BTreeMap::new() }
    }

    pub(super) fn tried(&self) -> usize {
        self.known.len()
    }

    pub(super) fn misses(&mut self, point: &Point) -> Option<Misses> {
        if !self.known.contains_key(point) && !self.monitor.is_stopped() {
            let pack = self.tuner.pack.tree.changed(&changes(self.tuner.knobs, point)).ok();
            let misses = pack.and_then(|pack| self.measure(&pack));
            self.known.insert(point.clone(), misses.filter(|_| !self.monitor.is_stopped()));
        }
        self.known.get(point).cloned().flatten()
    }

    fn measure(&self, pack: &Pack) -> Option<Misses> {
        let (runs, mut misses) = (self.tuner.runs, Vec::new());
        for target in self.targets {
            let ranges: Vec<_> = Check::ranges(pack, target).collect();
            if ranges.is_empty() {
                continue;
            }
            let plan = self.tuner.examiner(pack, 0).plan(&target.trial).ok()?;
            let read = |tally: &Tally| -> Vec<_> {
                ranges
                    .iter()
                    .map(|check| (check.measure(tally, &plan, MARGIN), check.ends()))
                    .collect()
            };
            let mut tally = simulate(&plan, 0..runs.div_ceil(FIRST_LOOK), self.monitor);
            let is_wide = |(measure, [low, high]): &(Option<Estimate>, [f64; 2])| {
                measure.is_some_and(|it| it.high < *low || it.low > *high)
            };
            let is_hasty = read(&tally).iter().any(is_wide);
            if !is_hasty {
                let rest = simulate(&plan, tally.runs()..runs, self.monitor);
                tally = tally.merged(rest);
            }
            // After a first look the margin is that of all the runs, or the ranges would shift.
            let shrink = (tally.runs() as f64 / runs as f64).sqrt();
            let checks = ranges.iter().zip(read(&tally));
            misses.extend(
                checks.map(|(check, (measure, ends))| Some(miss(check, measure?, ends, shrink))),
            );
        }
        Some(misses)
    }
}

fn miss(check: &Check, measure: Estimate, [low, high]: [f64; 2], shrink: f64) -> f64 {
    let is_share = matches!(check, Check::WinRate(_));
    let margin = ((measure.high - measure.low) / 2.0 * shrink).min((high - low) / 3.0);
    // Nothing lies beyond never and always, so those ends need no margin.
    let floor = if low > 0.0 { low + margin } else { low };
    let ceiling = if is_share && high >= 1.0 { high } else { high - margin };
    (measure.mean - measure.mean.clamp(floor, ceiling)) / if is_share { 1.0 } else { high.max(1.0) }
}

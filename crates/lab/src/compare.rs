//! Two plans on the same seeds. Each fight is set against its twin, so the luck that they share
//! cancels out, and a pack compared with itself differs by nothing at all.

use bossforge_words::Unit;
use serde::Serialize;

use crate::monitor::Monitor;
use crate::plan::Plan;
use crate::simulate::gather;
use crate::stats::{Estimate, ratio, z_among};
use crate::tally::Tally;

/// With fewer, the normal interval is too narrow to call anything real by.
const FEWEST_PAIRS: u64 = 30;

/// What pairs of fights came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pairs {
    runs: u64,
    /// Wins, length and HP lost.
    sums: [Sums; 3],
    /// How many steps make a turn or a second.
    unit: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Sums {
    before: u128,
    after: u128,
    squared_gaps: u128,
}

/// How two sets of fights on the same seeds differ.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Contrast {
    /// The strongest of the three measures'.
    pub verdict: Significance,
    /// How many pairs of fights there were.
    pub runs: u64,
    /// The share that were won.
    pub win_rate: Shift,
    /// The mean length, in turns or seconds.
    pub length: Shift,
    /// The mean HP lost.
    pub hp_lost: Shift,
}

/// How one measure moved.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Shift {
    /// Its mean in the first set.
    pub before: f64,
    /// Its mean in the second.
    pub after: f64,
    /// The second less the first.
    pub change: Estimate,
    /// Whether that is more than noise.
    pub verdict: Significance,
}

/// What a change amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Significance {
    /// No fight differed.
    Same,
    /// Luck could have made it.
    Noise,
    /// Its interval leaves 0 out.
    Real,
}

/// One fight's wins, length and HP lost.
pub(crate) fn measures(plan: &Plan, number: u64) -> [u128; 3] {
    let mut tally = Tally::default();
    plan.simulator.tally(number..number + 1, &mut tally);
    [tally.wins().into(), tally.steps(), tally.hp_lost]
}

pub fn compare(before: &Plan, after: &Plan, runs: u64, monitor: &dyn Monitor) -> Pairs {
    let play = |pairs: &mut Pairs, numbers| {
        for number in numbers {
            *pairs = pairs.merged(Pairs::of(measures(before, number), measures(after, number)));
        }
    };
    Pairs::in_unit(before.unit()).merged(gather(before, 0..runs, monitor, play, Pairs::merged))
}

/// Compares each old plan with its new one, as results that are shown together. `runs` says how
/// many fights a plan has, and one that the monitor has left none is left out.
pub fn compare_all<'a, 'p>(
    plans: &'a [[Plan<'p>; 2]],
    runs: impl Fn(&Plan) -> u64,
    monitor: &dyn Monitor,
) -> Vec<(&'a Plan<'p>, Contrast)> {
    let pairs = plans.iter().map(|[old, new]| (new, compare(old, new, runs(new), monitor)));
    let pairs: Vec<_> = pairs.filter(|(_, pairs)| pairs.runs() > 0).collect();
    // A fight that no change reaches cannot look different by chance.
    let among = pairs.iter().filter(|(_, pairs)| pairs.differ()).count().max(1);
    pairs.iter().map(|(plan, pairs)| (*plan, pairs.contrast(among))).collect()
}

impl Pairs {
    pub(crate) fn in_unit(unit: Unit) -> Self {
        Self { unit: unit.per_length(), ..Self::default() }
    }

    /// One pair, from each fight's wins, length and HP lost.
    pub(crate) fn of(old: [u128; 3], new: [u128; 3]) -> Self {
        let sums = std::array::from_fn(|at| Sums {
            before: old[at],
            after: new[at],
            squared_gaps: old[at].abs_diff(new[at]).saturating_pow(2),
        });
        Self { runs: 1, sums, unit: 0 }
    }

    pub(crate) fn merged(mut self, other: Self) -> Self {
        self.runs += other.runs;
        for (ours, theirs) in self.sums.iter_mut().zip(other.sums) {
            ours.before += theirs.before;
            ours.after += theirs.after;
            ours.squared_gaps = ours.squared_gaps.saturating_add(theirs.squared_gaps);
        }
        self
    }

    pub fn runs(&self) -> u64 {
        self.runs
    }

    pub fn differ(&self) -> bool {
        self.sums.iter().any(|sums| sums.squared_gaps > 0)
    }

    /// Reads it out as one of `among` comparisons that are shown together. The intervals are wide
    /// enough that noise makes any change in any of them look real at most one time in twenty.
    pub fn contrast(&self, among: usize) -> Contrast {
        let z = z_among(3 * among);
        let [win_rate, length, hp_lost] = [(0, 1), (1, self.unit), (2, 1)].map(|(at, unit)| {
            let Sums { before, after, squared_gaps } = self.sums[at];
            let change = Estimate::of_gaps([before, after], squared_gaps, self.runs, unit, z);
            // A share cannot move by more than everything.
            let [least, most] = if at == 0 { [-1.0, 1.0] } else { [f64::MIN, f64::MAX] };
            let change =
                Estimate { low: change.low.max(least), high: change.high.min(most), ..change };
            let [before, after] =
                [before, after].map(|sum| ratio(sum, self.runs * u64::from(unit)));
            let verdict = match squared_gaps {
                0 => Significance::Same,
                _ if self.runs < FEWEST_PAIRS => Significance::Noise,
                _ if change.low > 0.0 || change.high < 0.0 => Significance::Real,
                _ => Significance::Noise,
            };
            Shift { before, after, change, verdict }
        });
        let verdict = win_rate.verdict.max(length.verdict).max(hp_lost.verdict);
        Contrast { verdict, runs: self.runs, win_rate, length, hp_lost }
    }
}

impl Shift {
    /// The change, unless it may be noise.
    pub fn real(self) -> Option<f64> {
        (self.verdict == Significance::Real).then_some(self.change.mean)
    }
}

//! Estimates with their intervals.

#![allow(
    clippy::float_arithmetic,
    reason = "these only read finished tallies out, with operations that IEEE 754 rounds exactly"
)]

use std::collections::BTreeMap;

use bossforge_core::Percent;
use serde::Serialize;

/// How many fights lasted each number of turns or ticks.
pub(crate) type Lengths = BTreeMap<u64, u64>;

/// How many standard errors a 95% interval reaches to each side.
pub(crate) const Z_95: f64 = 1.959_963_984_540_054;

/// Runs towards a precision are added in multiples of this.
const RUNS_AT_LEAST: u64 = 100;

/// A measured figure, and an interval that the true one is likely to be in.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    /// What was measured.
    pub mean: f64,
    /// The interval's lower end.
    pub low: f64,
    /// Its upper end.
    pub high: f64,
}

impl Estimate {
    /// A share, with Wilson's interval, which stays honest near 0 and 1.
    pub(crate) fn of_share(hits: u64, tries: u64, z: f64) -> Self {
        let n = tries.max(1) as f64;
        let mean = hits as f64 / n;
        let (centre, spread) = (
            mean + z * z / (2.0 * n),
            z * (mean * (1.0 - mean) / n + z * z / (4.0 * n * n)).sqrt(),
        );
        let end = |offset: f64| (centre + offset) / (1.0 + z * z / n);
        Self {
            mean,
            low: if hits == 0 { 0.0 } else { end(-spread) },
            high: if hits == tries { 1.0 } else { end(spread) },
        }
    }

    /// The mean length of some fights, if there were any, in units of this many steps.
    pub(crate) fn of_lengths(lengths: &Lengths, unit: u32, z: f64) -> Option<Self> {
        let n = Some(lengths.values().sum::<u64>()).filter(|n| *n > 0)? as f64;
        let total = |of: &dyn Fn(f64) -> f64| {
            lengths
                .iter()
                .map(|(steps, count)| of(*steps as f64 / f64::from(unit)) * *count as f64)
                .sum::<f64>()
        };
        let mean = total(&|length| length) / n;
        let spread = z * (total(&|length| (length - mean) * (length - mean)) / n / n).sqrt();
        Some(Self { mean, low: mean - spread, high: mean + spread })
    }

    /// The mean of the gaps between pairs, from each side's sum and the sum of the gaps' squares.
    ///
    /// If any pair differs, half a pair is added that is one step apart each way. With only a few
    /// that differ, the plain interval would be far too narrow.
    pub(crate) fn of_gaps(
        [before, after]: [u128; 2],
        squares: u128,
        pairs: u64,
        unit: u32,
        z: f64,
    ) -> Self {
        let n = pairs.max(1) as f64;
        let mean = (after as f64 - before as f64) / n;
        let squares = squares as f64 + f64::from(squares > 0);
        let spread = z * ((squares / n - mean * mean).max(0.0) / (n - 1.0).max(1.0)).sqrt();
        let [mean, low, high] = [mean, mean - spread, mean + spread].map(|it| it / f64::from(unit));
        Self { mean, low, high }
    }

    /// See [`Tally::runs_for`](crate::Tally::runs_for).
    pub(crate) fn runs_for(self, runs: u64, precision: Percent) -> u64 {
        let excess = (self.high - self.low) / 2.0 / (precision.millionths() as f64 / 1e6);
        if runs > 0 && excess <= 1.0 {
            return runs;
        }
        ((runs as f64 * (excess * excess).min(4.0)) as u64 / RUNS_AT_LEAST + 1) * RUNS_AT_LEAST
    }

    /// This share less another, with Newcombe's interval.
    pub(crate) fn less(self, other: Self) -> Self {
        let both = |a: f64, b: f64| (a * a + b * b).sqrt();
        let mean = self.mean - other.mean;
        Self {
            mean,
            low: mean - both(self.mean - self.low, other.high - other.mean),
            high: mean + both(self.high - self.mean, other.mean - other.low),
        }
    }
}

/// How many standard errors an interval must reach, for this many of them to hold all at once 95
/// times in 100.
pub(crate) fn z_among(intervals: usize) -> f64 {
    let (mut low, mut high) = (0.0, 10.0);
    for _ in 0..50 {
        let z = f64::midpoint(low, high);
        let is_enough = libm::erfc(z / std::f64::consts::SQRT_2) * intervals as f64 <= 0.05;
        (low, high) = if is_enough { (low, z) } else { (z, high) };
    }
    high
}

/// The least length that this percentage of them are within.
pub(crate) fn percentile<K: Copy + Default>(lengths: &BTreeMap<K, u64>, percent: u64) -> K {
    let all: u128 = lengths.values().copied().map(u128::from).sum();
    let (rank, mut seen) = ((all * u128::from(percent)).div_ceil(100), 0);
    let reaches = |(_, count): &(&K, &u64)| {
        seen += u128::from(**count);
        seen >= rank
    };
    lengths.iter().find(reaches).map_or(K::default(), |(steps, _)| *steps)
}

pub(crate) fn ratio(part: u128, whole: u64) -> f64 {
    part as f64 / whole.max(1) as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wilsons_interval_for_81_of_263_is_0_2553_to_0_3662() {
        let share = Estimate::of_share(81, 263, Z_95);
        assert_eq!(format!("{:.4} {:.4}", share.low, share.high), "0.2553 0.3662");
    }

    #[test]
    fn a_clean_sweep_still_has_an_interval() {
        let share = Estimate::of_share(20, 20, Z_95);
        assert_eq!(format!("{:.4} {}", share.low, share.high), "0.8389 1");
    }
}

//! Many fights, on every core.

use std::ops::Range;

use rayon::prelude::*;

use crate::plan::Plan;
use crate::tally::Tally;

/// How many fights a thread takes at a time.
const BATCH: u64 = 250;

/// Told how many more fights are done, from any thread.
pub type Progress<'a> = &'a (dyn Fn(u64) + Sync);

/// Plays the plan's fights with these numbers, on the current rayon pool. Tallies of ranges that do
/// not overlap can be merged.
pub fn simulate(plan: &Plan, numbers: Range<u64>, progress: Progress) -> Tally {
    let batches = numbers.end.saturating_sub(numbers.start).div_ceil(BATCH);
    let play_batch = |mut tally: Tally, batch: u64| {
        let first = numbers.start + batch * BATCH;
        let last = first.saturating_add(BATCH).min(numbers.end);
        for number in first..last {
            let outcome = plan.play(number, &mut tally);
            tally.close(outcome);
        }
        progress(last - first);
        tally
    };
    (0..batches)
        .into_par_iter()
        .fold(Tally::default, play_batch)
        .reduce(Tally::default, Tally::merged)
}

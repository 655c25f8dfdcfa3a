//! Many fights, on every core.

use std::ops::Range;

use rayon::prelude::*;

use crate::plan::Plan;
use crate::tally::Tally;

/// Told how many more fights are done, from any thread.
pub type Progress<'a> = &'a (dyn Fn(u64) + Sync);

/// Plays the plan's fights with these numbers, on the current rayon pool. Tallies of ranges that do
/// not overlap can be merged.
pub fn simulate(plan: &Plan, numbers: Range<u64>, progress: Progress) -> Tally {
    // How many fights a thread takes at a time. One in real time is thousands of steps.
    let size = if let Plan::Action(_) = plan { 5 } else { 250 };
    let batches = numbers.end.saturating_sub(numbers.start).div_ceil(size);
    let play_batch = |mut tally: Tally, batch: u64| {
        let first = numbers.start + batch * size;
        let last = first.saturating_add(size).min(numbers.end);
        plan.tally(first..last, &mut tally);
        progress(last - first);
        tally
    };
    (0..batches)
        .into_par_iter()
        .fold(Tally::default, play_batch)
        .reduce(Tally::default, Tally::merged)
}

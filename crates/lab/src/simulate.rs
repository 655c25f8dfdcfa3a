//! Many fights, on every core.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use crate::effort::Effort;
use crate::monitor::Monitor;
use crate::plan::Plan;
use crate::tally::Tally;

/// Plays the plan's fights with these numbers, on the current rayon pool. Tallies of ranges that do
/// not overlap can be merged.
pub fn simulate(plan: &Plan, numbers: Range<u64>, monitor: &dyn Monitor) -> Tally {
    let play = |tally: &mut _, numbers| plan.simulator.tally(numbers, tally);
    gather(plan, numbers, monitor, play, Tally::merged)
}

/// Gives each thread's `play` batches of numbers, and merges what they come to, in any order.
///
/// Batches are taken in order and always finished. So work that is stopped has played the first
/// fights and no others, and equals a shorter run.
pub(crate) fn gather<T: Default + Send>(
    plan: &Plan,
    numbers: Range<u64>,
    monitor: &dyn Monitor,
    play: impl Fn(&mut T, Range<u64>) + Sync,
    merge: impl Fn(T, T) -> T + Sync + Send,
) -> T {
    let size = Effort::of_plan(plan).batch;
    let next = AtomicU64::new(numbers.start);
    let work = |_| {
        let mut gathered = T::default();
        while !monitor.is_stopped()
            && let first = next.fetch_add(size, Ordering::Relaxed)
            && first < numbers.end
        {
            let last = first.saturating_add(size).min(numbers.end);
            play(&mut gathered, first..last);
            monitor.advance(last - first);
        }
        gathered
    };
    (0..rayon::current_num_threads()).into_par_iter().map(work).reduce(T::default, merge)
}

//! Playing fights into a study.

use std::ops::Range;

use bossforge_bots::Practice;
use bossforge_core::Percent;

use super::data::{Row, Study};
use super::notes::Notes;
use crate::monitor::Monitor;
use crate::plan::Plan;
use crate::simulate::{gather, simulate};

/// How many fights' rows are held at a time.
const ROWS_AT_ONCE: u64 = 20_000;

/// How many fights to play.
#[derive(Clone, Copy, Debug)]
pub enum Amount {
    Runs(u64),
    /// Until the win rate is known to within this, either way.
    Precision(Percent),
}

impl<'p> Study<'p> {
    /// With no `sink` for its rows it is only a tally, which is quicker.
    pub fn of(
        plan: &Plan<'p>,
        amount: Amount,
        monitor: &dyn Monitor,
        mut sink: Option<&mut dyn FnMut(&Row<'p>)>,
    ) -> Self {
        let mut study = Self::default();
        loop {
            let numbers = study.tally.runs()..match amount {
                Amount::Runs(runs) => runs,
                Amount::Precision(precision) => study.tally.runs_for(precision),
            };
            match &mut sink {
                _ if numbers.is_empty() || monitor.is_stopped() => return study,
                Some(sink) => study.extend(plan, numbers, monitor, sink),
                None => study.tally = study.tally.merged(simulate(plan, numbers, monitor)),
            }
        }
    }

    /// Plays the fights with these numbers into the study, and gives each one's row to `sink`, in
    /// order.
    pub fn extend(
        &mut self,
        plan: &Plan<'p>,
        numbers: Range<u64>,
        monitor: &dyn Monitor,
        sink: &mut dyn FnMut(&Row<'p>),
    ) {
        let play = |study: &mut Self, numbers: Range<u64>| {
            for number in numbers {
                let row = study.play(plan, number, None);
                study.rows.push(row);
            }
        };
        let firsts = numbers.clone().step_by(ROWS_AT_ONCE as usize);
        for first in firsts.take_while(|_| !monitor.is_stopped()) {
            let part = first..numbers.end.min(first + ROWS_AT_ONCE);
            let mut more = gather(plan, part, monitor, play, Self::merged);
            more.rows.sort_unstable_by_key(|row| row.number);
            std::mem::take(&mut more.rows).iter().for_each(&mut *sink);
            *self = std::mem::take(self).merged(more);
        }
    }

    /// Plays one fight into the study. With `practice`, its bot is still learning.
    pub(crate) fn play(
        &mut self,
        plan: &Plan<'p>,
        number: u64,
        practice: Option<&mut Practice>,
    ) -> Row<'p> {
        let mut notes = Notes::new(self, number);
        let outcome = plan.simulator.study(number, practice, &mut notes);
        notes.close(outcome)
    }
}

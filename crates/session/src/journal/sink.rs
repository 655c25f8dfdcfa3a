//! The sink that writes into a journal. Each rule set says how its own events are written.

use bossforge_boss::MoveOdds;

use super::Journal;

pub(crate) struct JournalSink<'j, 'p, E> {
    pub(crate) journal: &'j mut Journal,
    /// Those behind the choice that comes next.
    pub(crate) odds: Vec<MoveOdds<'p>>,
    /// All that it has been given.
    pub(crate) events: Vec<E>,
}

impl<'j, E> JournalSink<'j, '_, E> {
    pub(crate) fn new(journal: &'j mut Journal) -> Self {
        Self { journal, odds: Vec::new(), events: Vec::new() }
    }
}

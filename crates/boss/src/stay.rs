//! How an enemy's time in one phase went, for statistics.

use bossforge_core::{PhaseId, Time};

use crate::controller::PhaseState;
use crate::phase::Phases;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stay {
    pub phase: PhaseId,
    /// The phase's clock as it ended, which leaves the transition out.
    pub length: Time,
    pub has_enraged: bool,
    pub end: StayEnd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StayEnd {
    /// A later phase came.
    Transition,
    /// The enemy died, split or fled.
    Exit,
    /// The fight ended first.
    Unfinished,
}

impl Stay {
    pub fn skipped(phase: PhaseId) -> Self {
        Self { phase, length: 0, has_enraged: false, end: StayEnd::Transition }
    }

    /// Whether the phase was passed over, or gave way to the next before any time had passed.
    pub fn is_skipped(self) -> bool {
        self.end == StayEnd::Transition && self.length == 0
    }
}

impl PhaseState {
    /// The stay in the current phase, if it ends now.
    #[inline]
    pub fn stay(&self, end: StayEnd) -> Stay {
        Stay { phase: self.current(), length: self.clock(), has_enraged: self.is_enraged(), end }
    }
}

impl Phases {
    /// Whether stays are worth counting: there are several phases, or an enrage timer.
    #[inline]
    pub fn are_timed(&self) -> bool {
        !matches!(self.list.rows(), [only] if only.enrage_after == 0)
    }
}

//! A host's uneven frames as whole ticks.

use std::time::Duration;

/// How many ticks there are in a second, whatever the frame rate.
pub const TICKS_PER_SECOND: u32 = 60;

const NANOS_PER_SECOND: u128 = 1_000_000_000;

/// Turns frame times into ticks. What is left of a frame carries over exactly, so the same time
/// gives the same ticks at any frame rate.
///
/// After a stall it gives at most a quarter of a second's ticks and forgets the rest, so the game
/// slows down and does not jump. [`with_limit`](Self::with_limit) changes that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticker {
    /// In billionths of a tick.
    carried: u32,
    limit: u32,
}

impl Default for Ticker {
    fn default() -> Self {
        Self::with_limit(TICKS_PER_SECOND / 4)
    }
}

impl Ticker {
    /// A ticker with no time carried over.
    pub fn new() -> Self {
        Self::default()
    }

    /// A ticker that gives at most `limit` ticks for one frame.
    pub fn with_limit(limit: u32) -> Self {
        Self { carried: 0, limit }
    }

    /// How many times to step the fight for a frame that took `frame`.
    pub fn ticks(&mut self, frame: Duration) -> u32 {
        let total = frame.as_nanos() * u128::from(TICKS_PER_SECOND) + u128::from(self.carried);
        self.carried = (total % NANOS_PER_SECOND) as u32;
        (total / NANOS_PER_SECOND).min(self.limit.into()) as u32
    }

    /// How far the host's clock is into the next tick, in thousandths, for drawing between ticks.
    pub fn thousandths(&self) -> u32 {
        self.carried / 1_000_000
    }
}

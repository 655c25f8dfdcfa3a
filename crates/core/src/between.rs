//! A figure that may be rolled.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::Dice;

/// Any whole number from `low` to `high`. With equal ends it is a plain figure, and prints as one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Between {
    pub low: i32,
    pub high: i32,
}

impl Between {
    pub const fn exactly(figure: i32) -> Self {
        Self { low: figure, high: figure }
    }

    /// The figure, if there is nothing to roll.
    pub fn exact(self) -> Option<i32> {
        (self.low == self.high).then_some(self.low)
    }

    /// What stands for it where there are no dice.
    #[inline]
    pub fn middle(self) -> i32 {
        self.low.midpoint(self.high)
    }

    /// A plain figure leaves the dice alone.
    #[inline]
    pub fn roll(self, dice: &mut Dice) -> i32 {
        let outcomes = || u64::from(self.high.abs_diff(self.low)) + 1;
        self.exact().unwrap_or_else(|| self.low + dice.below(outcomes()) as i32)
    }

    /// Both ends through a function that keeps their order.
    #[must_use]
    pub fn map(self, change: impl Fn(i32) -> i32) -> Self {
        Self { low: change(self.low), high: change(self.high) }
    }
}

impl fmt::Display for Between {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.exact() {
            Some(figure) => write!(f, "{figure}"),
            None => write!(f, "{}–{}", self.low, self.high),
        }
    }
}

/// As a pack writes it: `5`, or `[3, 7]`.
impl Serialize for Between {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.exact() {
            Some(figure) => figure.serialize(serializer),
            None => [self.low, self.high].serialize(serializer),
        }
    }
}

//! Stats, and the curves that turn them into figures.

use std::ops::Index;

use bossforge_core::{Label, Number, labelled, saved};

/// The highest that a stat can be.
pub const MAX_STAT: u16 = 999;
/// The highest that one can count as, with two hands.
pub const MAX_USED_STAT: u16 = 2 * MAX_STAT;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stat {
    Vigor,
    Endurance,
    Str,
    Dex,
}

/// By [`Stat`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats(pub [u16; 4]);

impl Index<Stat> for Stats {
    type Output = u16;

    fn index(&self, stat: Stat) -> &u16 {
        &self.0[stat as usize]
    }
}

saved!(Stats(values));

/// A curve as a table, so that no fight raises anything to a power.
#[derive(Debug)]
pub struct Curve {
    pub label: Label,
    /// The stat that it is measured from. With none, a weapon's requirement.
    pub from: Option<u16>,
    /// For each whole step from there. The last holds for all beyond it.
    pub values: Vec<Number>,
}

labelled!(Curve);

impl Curve {
    /// How far along the curve a stat is.
    pub fn delta(&self, stat: u16, requirement: u16) -> u16 {
        stat.saturating_sub(self.from.unwrap_or(requirement))
    }

    pub fn at(&self, delta: u16) -> Number {
        self.values.get(usize::from(delta)).or(self.values.last()).copied().unwrap_or_default()
    }
}

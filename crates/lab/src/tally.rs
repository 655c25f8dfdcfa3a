//! Counts, gathered without building any event.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use bossforge_boss::Stay;
use bossforge_core::{Id, MoveId, Outcome, Percent, Time};
use serde::{Deserialize, Serialize};

use crate::floors::Floor;
use crate::phases::Stays;
use crate::stats::{Estimate, Lengths, Z_95};

/// What some fights or runs came to. Its size does not grow with their number. It knows the
/// pack's things by their positions.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub(crate) won: Lengths,
    pub(crate) lost: Lengths,
    pub(crate) timed_out: Lengths,
    pub(crate) hp_lost: u128,
    /// In real time: the same by cause, and the longest chain of stuns.
    pub(crate) hp_lost_by: BTreeMap<usize, u128>,
    pub(crate) longest_helpless: Time,
    /// By enemy, then by move.
    pub(crate) moves: Vec<Vec<u64>>,
    /// By enemy, then by phase.
    pub(crate) phases: Vec<Vec<Stays>>,
    /// In runs: by floor, and how often each thing was gained.
    pub(crate) floors: Vec<Floor>,
    pub(crate) gained: BTreeMap<usize, u64>,
    /// The fight or run that is under way.
    pub(crate) length: u64,
}

impl Tally {
    pub(crate) fn steps(&self) -> u128 {
        let lengths = [&self.won, &self.lost, &self.timed_out].into_iter().flatten();
        lengths.map(|(steps, count)| u128::from(steps * count)).sum()
    }

    pub fn wins(&self) -> u64 {
        self.won.values().sum()
    }

    /// With its 95% interval.
    pub fn win_rate(&self) -> Estimate {
        Estimate::of_share(self.wins(), self.runs(), Z_95)
    }

    /// How many runs there should be in all, for that interval to reach no more than `precision` to
    /// either side. It grows by stages, since a few runs say little of how many are needed.
    pub fn runs_for(&self, precision: Percent) -> u64 {
        self.win_rate().runs_for(self.runs(), precision)
    }

    pub fn runs(&self) -> u64 {
        [&self.won, &self.lost, &self.timed_out].into_iter().flat_map(Lengths::values).sum()
    }

    #[inline]
    pub(crate) fn add_length(&mut self, steps: Time) {
        self.length += u64::from(steps);
    }

    /// Counts the fight or run that has just been watched.
    #[inline]
    pub(crate) fn close(&mut self, outcome: Outcome) {
        let lengths = match outcome {
            Outcome::Win => &mut self.won,
            Outcome::Loss => &mut self.lost,
            _ => &mut self.timed_out,
        };
        // Nearly every length has been seen before, and looking one up is cheaper than an entry.
        let length = std::mem::take(&mut self.length);
        match lengths.get_mut(&length) {
            Some(count) => *count += 1,
            None => add_counts(lengths, [(length, 1)].into()),
        }
    }

    #[must_use]
    pub fn merged(mut self, other: Self) -> Self {
        for (ours, theirs) in [
            (&mut self.won, other.won),
            (&mut self.lost, other.lost),
            (&mut self.timed_out, other.timed_out),
        ] {
            add_counts(ours, theirs);
        }
        add_counts(&mut self.gained, other.gained);
        self.hp_lost += other.hp_lost;
        add_counts(&mut self.hp_lost_by, other.hp_lost_by);
        self.longest_helpless = self.longest_helpless.max(other.longest_helpless);
        for (enemy, counts) in other.moves.into_iter().enumerate() {
            for (index, count) in counts.into_iter().enumerate() {
                *self.uses(enemy, index) += count;
            }
        }
        for (enemy, all) in other.phases.into_iter().enumerate() {
            for (phase, stays) in all.into_iter().enumerate() {
                grown(grown(&mut self.phases, enemy), phase).add(stays);
            }
        }
        for (at, floor) in other.floors.into_iter().enumerate() {
            grown(&mut self.floors, at).add(floor);
        }
        self
    }

    #[inline]
    pub(crate) fn count_use(&mut self, enemy: usize, id: MoveId) {
        match self.moves.get_mut(enemy).and_then(|counts| counts.get_mut(id.index())) {
            Some(count) => *count += 1,
            None => *self.uses(enemy, id.index()) += 1,
        }
    }

    pub(crate) fn count_stay(&mut self, enemy: usize, stay: Stay) {
        grown(grown(&mut self.phases, enemy), stay.phase.index()).count(stay);
    }

    #[cold]
    fn uses(&mut self, enemy: usize, index: usize) -> &mut u64 {
        grown(grown(&mut self.moves, enemy), index)
    }
}

pub(crate) fn add_counts<K: Ord, N: AddAssign + Default>(
    ours: &mut BTreeMap<K, N>,
    theirs: BTreeMap<K, N>,
) {
    for (key, count) in theirs {
        *ours.entry(key).or_default() += count;
    }
}

pub(crate) fn grown<T: Default>(list: &mut Vec<T>, index: usize) -> &mut T {
    if list.len() <= index {
        list.resize_with(index + 1, T::default);
    }
    &mut list[index]
}

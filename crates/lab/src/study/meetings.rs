//! What came of meeting each move.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::stats::{percentile, ratio};
use crate::tally::add_counts;

/// What came of one use of an attack. Of several strikes, the latest in this order counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    /// It was cut short before it could hit.
    Interrupted,
    /// The player was elsewhere.
    Missed,
    /// By a roll, or by a status.
    Evaded,
    Parried,
    Blocked,
    Hit,
}

/// Of one move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Meetings {
    /// The fights in which it was used on a player.
    pub fights: u64,
    pub uses: u64,
    /// A move that is no attack has none.
    pub replies: BTreeMap<Reply, u64>,
    /// How many rolls and parries were so many ticks late, or early if below 0.
    pub presses: BTreeMap<i64, u64>,
}

impl Meetings {
    pub(super) fn add(&mut self, other: Self) {
        self.fights += other.fights;
        self.uses += other.uses;
        add_counts(&mut self.replies, other.replies);
        add_counts(&mut self.presses, other.presses);
    }

    /// How many uses had one of these replies.
    fn count(&self, replies: &[Reply]) -> u64 {
        replies.iter().filter_map(|reply| self.replies.get(reply)).sum()
    }

    pub(crate) fn hits(&self) -> u64 {
        self.count(&[Reply::Hit])
    }

    /// The uses that were attacks, and were not cut short.
    pub fn attacks(&self) -> u64 {
        self.replies.values().sum::<u64>() - self.count(&[Reply::Interrupted])
    }

    /// The shares of those that were dodged, that were blocked or parried, and that hit.
    pub fn shares(&self) -> Option<[f64; 3]> {
        let groups: [&[Reply]; 3] =
            [&[Reply::Missed, Reply::Evaded], &[Reply::Parried, Reply::Blocked], &[Reply::Hit]];
        (self.attacks() > 0).then(|| groups.map(|it| ratio(self.count(it).into(), self.attacks())))
    }

    /// The 10th, 50th and 90th percentiles of the presses, if there were any.
    pub fn timing(&self) -> Option<[i64; 3]> {
        (!self.presses.is_empty()).then(|| [10, 50, 90].map(|it| percentile(&self.presses, it)))
    }
}

/// What else tells why a player in real time dies, as counts over all fights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Strain {
    pub(crate) flasks: u64,
    /// The losses that ended with a flask left.
    pub(crate) flasks_unused: u64,
    /// The times that a player was staggered, and that a monster was.
    pub(crate) staggers: u64,
    pub(crate) staggers_dealt: u64,
}

impl Strain {
    pub(super) fn add(&mut self, other: Self) {
        self.flasks += other.flasks;
        self.flasks_unused += other.flasks_unused;
        self.staggers += other.staggers;
        self.staggers_dealt += other.staggers_dealt;
    }
}

/// Means that tell one player from another, each as a sum and a count. A rule set numbers its own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks(pub(crate) Vec<[i64; 2]>);

impl Marks {
    pub(crate) fn add(&mut self, mark: usize, [sum, count]: [i64; 2]) {
        self.0.resize(self.0.len().max(mark + 1), [0; 2]);
        self.0[mark] = [self.0[mark][0] + sum, self.0[mark][1] + count];
    }

    /// Up to so many of those that have a mean, by how many values went into it.
    pub(crate) fn best_known(&self, most: usize) -> Vec<usize> {
        let mut known = Vec::from_iter((0..self.0.len()).filter(|mark| self.0[*mark][1] > 0));
        known.sort_by_key(|mark| -self.0[*mark][1]);
        known.truncate(most);
        known
    }

    #[expect(clippy::float_arithmetic, reason = "it only reads finished sums out")]
    pub(crate) fn mean(&self, mark: usize) -> Option<f64> {
        self.0.get(mark).filter(|it| it[1] > 0).map(|[sum, count]| *sum as f64 / *count as f64)
    }
}

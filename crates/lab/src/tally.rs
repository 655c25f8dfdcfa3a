//! Counts, gathered without building any event.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use bossforge_action::{self as action, Cause};
use bossforge_core::{Hp, Id, Label, MoveId, Percent, Time};
use bossforge_turn::rules::{EncounterId, EnemyId, UpgradeId};
use bossforge_turn::{Fight, Outcome, Run, Setup, Sink, Source};

use crate::stats::{Estimate, Z_95};
use crate::turn::Watcher;

/// How many fights lasted each number of turns or ticks.
pub(crate) type Lengths = BTreeMap<u64, u64>;

/// What some fights or runs came to. Its size does not grow with their number.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub(crate) won: Lengths,
    pub(crate) lost: Lengths,
    pub(crate) timed_out: Lengths,
    pub(crate) hp_lost: u128,
    /// In real time: the same by cause, and the longest chain of stuns.
    pub(crate) hp_lost_by: [u128; Cause::ALL.len()],
    pub(crate) longest_helpless: Time,
    /// By enemy, then by move.
    pub(crate) moves: Vec<Vec<u64>>,
    /// In runs: how often each stage had each encounter, and how often the run ended there.
    pub(crate) stages: BTreeMap<(usize, EncounterId), [u64; 2]>,
    pub(crate) bought: BTreeMap<UpgradeId, u64>,
    /// The fight or run that is under way.
    pub(crate) length: u64,
    pub(crate) stage: Option<(usize, EncounterId)>,
}

impl Tally {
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
        add_counts(&mut self.bought, other.bought);
        self.hp_lost += other.hp_lost;
        self.hp_lost_by.iter_mut().zip(other.hp_lost_by).for_each(|(ours, theirs)| *ours += theirs);
        self.longest_helpless = self.longest_helpless.max(other.longest_helpless);
        for (enemy, counts) in other.moves.into_iter().enumerate() {
            for (index, count) in counts.into_iter().enumerate() {
                *self.uses(enemy, index) += count;
            }
        }
        for (stage, [fought, ended]) in other.stages {
            let ours = self.stages.entry(stage).or_default();
            *ours = [ours[0] + fought, ours[1] + ended];
        }
        self
    }

    #[inline]
    fn count_use(&mut self, enemy: usize, id: MoveId) {
        match self.moves.get_mut(enemy).and_then(|counts| counts.get_mut(id.index())) {
            Some(count) => *count += 1,
            None => *self.uses(enemy, id.index()) += 1,
        }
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

fn grown<T: Default>(list: &mut Vec<T>, index: usize) -> &mut T {
    list.resize_with(list.len().max(index + 1), T::default);
    &mut list[index]
}

impl Sink<'_> for Tally {
    const WANTS_EVENTS: bool = false;

    #[inline]
    fn move_used(&mut self, enemy: EnemyId, id: MoveId) {
        self.count_use(enemy.index(), id);
    }

    #[inline]
    fn player_lost(&mut self, hp: Hp, _: Option<Source>) {
        self.hp_lost += hp as u128;
    }
}

impl action::Sink<'_> for Tally {
    const WANTS_EVENTS: bool = false;

    fn move_used(&mut self, enemy: action::rules::EnemyId, id: MoveId) {
        self.count_use(enemy.index(), id);
    }

    fn player_lost(&mut self, hp: Hp, cause: Cause, _: action::Source, _: Option<&Label>) {
        self.hp_lost += hp as u128;
        self.hp_lost_by[cause as usize] += hp as u128;
    }

    fn player_held(&mut self, ticks: Time) {
        self.longest_helpless = self.longest_helpless.max(ticks);
    }
}

impl Watcher<'_> for Tally {
    #[inline]
    fn fight_starts(&mut self, setup: &Setup, stage: Option<usize>) {
        self.stage = stage.map(|stage| (stage, setup.encounter));
    }

    #[inline]
    fn fight_ends(&mut self, fight: &Fight) {
        self.add_length(fight.round());
        if let Some(stage) = self.stage.take() {
            let [fought, ended] = self.stages.entry(stage).or_default();
            *fought += 1;
            *ended += u64::from(fight.outcome() != Some(Outcome::Win));
        }
    }

    fn buys(&mut self, _: &Run, upgrade: Option<UpgradeId>) {
        add_counts(&mut self.bought, upgrade.map(|id| (id, 1)).into_iter().collect());
    }
}

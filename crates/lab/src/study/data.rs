//! What a study holds.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use bossforge_boss::Stay;
use bossforge_core::{Label, Outcome};

use super::meetings::{Marks, Meetings, Strain};
use crate::boss::Conduct;
use crate::stats::Lengths;
use crate::tally::{Tally, add_counts};

/// A label that is known from others by its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Named<'p>(pub &'p Label);

impl Ord for Named<'_> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.id.cmp(&other.0.id)
    }
}

impl PartialOrd for Named<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// What took the player's HP.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Blame<'p> {
    /// An enemy, and its move.
    Move(Named<'p>, Named<'p>),
    /// An enemy, outside any move: a reaction, say.
    Enemy(Named<'p>),
    /// A status, a hazard or an event.
    Thing(Named<'p>),
    /// A member that had to live. It takes no HP, but its death loses the fight.
    Vital(Named<'p>),
    /// A price that the player paid.
    Own,
}

impl<'p> Blame<'p> {
    /// The id of the enemy, status, hazard or member, and that of the move.
    pub fn ids(self) -> [Option<&'p str>; 2] {
        let id = |named: Named<'p>| Some(named.0.id.as_str());
        match self {
            Self::Move(enemy, used) => [id(enemy), id(used)],
            Self::Enemy(thing) | Self::Thing(thing) | Self::Vital(thing) => [id(thing), None],
            Self::Own => [None; 2],
        }
    }
}

/// An enemy, and one of its phases.
pub type PhaseKey<'p> = (Named<'p>, Named<'p>);

/// What makes a fight worth watching.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Extreme {
    QuickestLoss,
    QuickestWin,
    ClosestWin,
    Longest,
    MostHelpless,
    Timeout,
}

/// One fight or run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row<'p> {
    pub number: u64,
    pub outcome: Outcome,
    /// Turns or ticks.
    pub steps: u64,
    pub hp_left: i32,
    pub hp_lost: u128,
    pub killer: Option<Blame<'p>>,
    /// The phase that any enemy entered last.
    pub phase: Option<PhaseKey<'p>>,
    /// The longest chain of stuns, in turns or ticks.
    pub helpless: u64,
    /// Each with the position of its enemy.
    pub stays: Vec<(usize, Stay)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Study<'p> {
    pub tally: Tally,
    pub(crate) damage: BTreeMap<Blame<'p>, u128>,
    pub(crate) kills: BTreeMap<Blame<'p>, u64>,
    /// How many fights each enemy was in.
    pub(crate) met: BTreeMap<Named<'p>, u64>,
    /// The turn or the second at which each phase first came in each fight.
    pub(crate) entries: BTreeMap<PhaseKey<'p>, Lengths>,
    pub(crate) deaths_in: BTreeMap<PhaseKey<'p>, u64>,
    /// By enemy and move.
    pub meetings: BTreeMap<(Named<'p>, Named<'p>), Meetings>,
    pub(crate) strain: Strain,
    pub(crate) marks: Marks,
    /// How people fought a boss alone, for each fight.
    pub(crate) conduct: Vec<Conduct>,
    /// By turn or second: how many fights were going on, and the sums of the player's and the
    /// enemies' HP in them, in thousandths.
    pub(crate) course: Vec<[u64; 3]>,
    /// Each with a score, of which the highest is the most extreme, and its fight.
    extremes: BTreeMap<Extreme, (i128, Row<'p>)>,
    pub(super) rows: Vec<Row<'p>>,
}

impl<'p> Study<'p> {
    pub(crate) fn add(&mut self, row: &Row<'p>) {
        let Row { outcome, .. } = *row;
        let (steps, is_won) = (i128::from(row.steps), outcome == Outcome::Win);
        let scores = [
            (Extreme::QuickestLoss, (outcome == Outcome::Loss).then_some(-steps)),
            (Extreme::QuickestWin, is_won.then_some(-steps)),
            (Extreme::ClosestWin, is_won.then_some(-i128::from(row.hp_left))),
            (Extreme::Longest, (outcome != Outcome::Timeout).then_some(steps)),
            (Extreme::MostHelpless, (row.helpless > 0).then_some(row.helpless.into())),
            (Extreme::Timeout, (outcome == Outcome::Timeout).then_some(0)),
        ];
        for (extreme, score) in scores {
            score.into_iter().for_each(|score| self.weigh(extreme, score, row));
        }
    }

    /// Of two that are equal the earlier is kept, so the threads do not matter.
    fn weigh(&mut self, extreme: Extreme, score: i128, row: &Row<'p>) {
        let rank = |score, row: &Row| (score, Reverse(row.number));
        if self.extremes.get(&extreme).is_none_or(|it| rank(score, row) > rank(it.0, &it.1)) {
            self.extremes.insert(extreme, (score, row.clone()));
        }
    }

    pub(crate) fn merged(mut self, other: Self) -> Self {
        self.tally = self.tally.merged(other.tally);
        add_counts(&mut self.damage, other.damage);
        add_counts(&mut self.kills, other.kills);
        add_counts(&mut self.met, other.met);
        add_counts(&mut self.deaths_in, other.deaths_in);
        other
            .meetings
            .into_iter()
            .for_each(|(key, it)| self.meetings.entry(key).or_default().add(it));
        self.strain.add(other.strain);
        other.marks.0.into_iter().enumerate().for_each(|(mark, sums)| self.marks.add(mark, sums));
        for (phase, times) in other.entries {
            add_counts(self.entries.entry(phase).or_default(), times);
        }
        other.course.into_iter().enumerate().for_each(|(at, sums)| self.add_to_course(at, sums));
        other
            .extremes
            .into_iter()
            .for_each(|(extreme, (score, row))| self.weigh(extreme, score, &row));
        self.conduct.extend(other.conduct);
        self.rows.extend(other.rows);
        self
    }

    pub(super) fn add_to_course(&mut self, at: usize, sums: [u64; 3]) {
        self.course.resize(self.course.len().max(at + 1), [0; 3]);
        self.course[at].iter_mut().zip(sums).for_each(|(ours, theirs)| *ours += theirs);
    }

    pub fn extremes(&self) -> impl Iterator<Item = (Extreme, &Row<'p>)> {
        self.extremes.iter().map(|(extreme, (_, row))| (*extreme, row))
    }

    /// How often each thing killed, the deadliest first.
    pub fn killers(&self) -> Vec<(Blame<'p>, u64)> {
        let mut killers: Vec<_> =
            self.kills.iter().map(|(blame, kills)| (*blame, *kills)).collect();
        killers.sort_by_key(|(_, kills)| Reverse(*kills));
        killers
    }

    /// The HP that each thing took and how often it killed, the most harmful first.
    pub fn harm(&self) -> Vec<(Blame<'p>, u128, u64)> {
        let kills = |blame| self.kills.get(blame).copied().unwrap_or(0);
        let mut harm: Vec<_> =
            self.damage.iter().map(|(blame, hp)| (*blame, *hp, kills(blame))).collect();
        harm.sort_by_key(|(_, hp, _)| Reverse(*hp));
        harm
    }
}

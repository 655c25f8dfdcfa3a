//! A population of players, each of whom tries a fight again and again, and learns it.

#![allow(clippy::float_arithmetic, reason = "these only read finished tallies out")]

use std::ops::Range;

use bossforge_bots::{Practice, at_skill, skill_of};
use bossforge_core::{DiceKey, Outcome, Skill, StreamName};
use bossforge_pack::{Pack, Problem};
use serde::Serialize;

use crate::monitor::Monitor;
use crate::plan::Plan;
use crate::request::Request;
use crate::simulate::gather;
use crate::stats::Estimate;
use crate::study::Study;
use crate::tally::Tally;

/// The most that a player can be given. A player's fights are numbered from its own number times this.
pub const MOST_ATTEMPTS: u32 = 1000;

#[derive(Debug)]
pub struct Population<'p> {
    /// The bot in its middle.
    pub plan: Plan<'p>,
    /// By skill. A bot that is not on the scale has none, and every player starts as it.
    plans: Vec<Plan<'p>>,
    /// The mean skill and its standard deviation, if the players differ.
    pub skills: Option<[u8; 2]>,
    /// The attempts after which a player gives up.
    pub most: u32,
}

#[derive(Debug, Default)]
pub struct Attempts<'p> {
    pub first_wins: FirstWins,
    /// The same for each fifth of the scale.
    pub by_skill: [FirstWins; 5],
    /// Of every attempt.
    pub study: Study<'p>,
}

impl<'p> Population<'p> {
    pub const USUAL_SPREAD: u8 = 15;

    pub fn new(pack: &'p Pack, request: Request, spread: u8, most: u32) -> Result<Self, Problem> {
        let plan = Plan::new(pack, request)?;
        let middle = skill_of(request.bot).filter(|_| spread > 0 && !request.bot.contains('+'));
        let skills = (0..=Skill::MOST).filter_map(Skill::new).filter(|_| middle.is_some());
        let plans = skills.map(|skill| {
            Plan::new(pack, Request { bot: &at_skill(request.bot, skill), ..request })
        });
        let plans = plans.collect::<Result<_, _>>()?;
        Ok(Self { plan, plans, skills: middle.map(|it| [it.points(), spread]), most })
    }

    /// Player *n* depends on nothing but the seed and *n*.
    pub fn play(&self, players: Range<u64>, monitor: &dyn Monitor) -> Attempts<'p> {
        let play = |all: &mut Attempts<'p>, players: Range<u64>| {
            players.for_each(|player| self.play_one(player, all));
        };
        gather(&self.plan, players, monitor, play, Attempts::merged)
    }

    fn play_one(&self, player: u64, all: &mut Attempts<'p>) {
        let skill = self.skill_of(player);
        let (plan, mut practice) =
            (skill.map_or(&self.plan, |it| &self.plans[it]), Practice::default());
        let first = player * u64::from(MOST_ATTEMPTS);
        let won = (0..self.most).position(|attempt| {
            let row = all.study.play(plan, first + u64::from(attempt), Some(&mut practice));
            row.outcome == Outcome::Win
        });
        let attempts = won.map_or(self.most, |before| before as u32 + 1);
        all.first_wins.add(attempts, won.is_some());
        skill
            .into_iter()
            .for_each(|it| all.by_skill[(it / 20).min(4)].add(attempts, won.is_some()));
    }

    /// From a bell, as the sum of twelve even draws is, with its tails folded onto the scale's ends.
    fn skill_of(&self, player: u64) -> Option<usize> {
        let [middle, spread] = self.skills?.map(i64::from);
        let mut dice =
            DiceKey::new(self.plan.seed(), player).stream(const { StreamName::new("skill") }, 0);
        let draw = (0..12).map(|_| dice.below(1001) as i64).sum::<i64>() - 6000;
        Some((middle + (spread * draw + 500).div_euclid(1000)).clamp(0, Skill::MOST.into()) as usize)
    }
}

impl Attempts<'_> {
    fn merged(self, other: Self) -> Self {
        let mut theirs = other.by_skill.into_iter();
        Self {
            first_wins: self.first_wins.merged(other.first_wins),
            by_skill: self.by_skill.map(|ours| ours.merged(theirs.next().unwrap_or_default())),
            study: self.study.merged(other.study),
        }
    }
}

/// A tally of players, whose lengths are attempts. One that stopped before it won has timed out.
#[derive(Clone, Debug, Default)]
pub struct FirstWins(pub(crate) Tally);

/// Attempts to a first win. One that too few players came to is absent.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Percentiles {
    pub median: Option<u64>,
    pub p90: Option<u64>,
}

impl FirstWins {
    pub(crate) fn add(&mut self, attempts: u32, has_won: bool) {
        self.0.add_length(attempts);
        self.0.close(if has_won { Outcome::Win } else { Outcome::Timeout });
    }

    fn merged(self, other: Self) -> Self {
        Self(self.0.merged(other.0))
    }

    pub fn players(&self) -> u64 {
        self.0.runs()
    }

    /// The most attempts that anyone made.
    pub fn longest(&self) -> u64 {
        longest(&self.0)
    }

    pub fn percentiles(&self) -> Percentiles {
        Percentiles { median: reaching(&self.0, 0.5), p90: reaching(&self.0, 0.9) }
    }

    pub fn not_won_after(&self, attempts: u64) -> f64 {
        let so_far = still_trying(&self.0).take_while(|(after, _)| *after <= attempts);
        so_far.last().map_or(1.0, |(_, share)| share)
    }
}

fn longest(players: &Tally) -> u64 {
    players.won.keys().chain(players.timed_out.keys()).copied().max().unwrap_or(0)
}

/// The share who have not won, after each number of attempts at which some did. One who stopped early
/// counts for as long as it played, as in Kaplan and Meier's estimate.
fn still_trying(players: &Tally) -> impl Iterator<Item = (u64, f64)> {
    players.won.iter().scan(1.0, |share, (attempts, winners)| {
        let trying = players.won.range(attempts..).chain(players.timed_out.range(attempts..));
        *share *= 1.0 - *winners as f64 / trying.map(|(_, count)| count).sum::<u64>() as f64;
        Some((*attempts, *share))
    })
}

/// The attempts by which this share have won.
fn reaching(players: &Tally, share: f64) -> Option<u64> {
    still_trying(players)
        .find(|(_, left)| *left <= 1.0 - share + 1e-9)
        .map(|(attempts, _)| attempts)
}

/// The median of a [`FirstWins`]. Where too few have won, it is past the longest, and the farther the
/// fewer they are, so that `tune` has a slope to follow.
pub(crate) fn median(players: &Tally, z: f64) -> Estimate {
    let won = players.wins() as f64 / players.runs().max(1) as f64;
    let at = |share: f64| {
        let beyond = || (longest(players) + 1) as f64 * (1.0 + 2.0 * (share - won).max(0.0));
        reaching(players, share).map_or_else(beyond, |attempts| attempts as f64)
    };
    let spread = z / 2.0 / (players.runs().max(1) as f64).sqrt();
    Estimate { mean: at(0.5), low: at(0.5 - spread), high: at(0.5 + spread) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_who_stops_early_counts_for_as_long_as_it_played() {
        let mut wins = FirstWins::default();
        for (attempts, has_won) in [(1, true), (2, false), (3, true), (5, false)] {
            wins.add(attempts, has_won);
        }
        // Three in four are left after the first, and one of the two who try a third time wins.
        assert_eq!(
            [0, 1, 2, 3, 9].map(|after| wins.not_won_after(after)),
            [1.0, 0.75, 0.75, 0.375, 0.375]
        );
        assert_eq!((wins.percentiles().median, wins.percentiles().p90), (Some(3), None));
    }
}

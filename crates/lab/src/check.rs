//! One thing that a target asks, and how it is measured and worded.

use bossforge_core::{Number, Percent};
use bossforge_pack::{Comparison, Fairness, Pack, Target, Trial, word_for};
use bossforge_record::catalog;
use bossforge_words::{Arg, Message, msg};

use crate::attempts;
use crate::plan::Plan;
use crate::stats::{Estimate, ratio};
use crate::tally::Tally;

#[derive(Clone, Copy, Debug)]
pub enum Check<'t> {
    WinRate([Percent; 2]),
    /// The share that get past a floor, from 0: of the runs that reach it, and of all.
    Floor(usize, [Percent; 2]),
    Survival(usize, [Percent; 2]),
    Turns([Number; 2]),
    Seconds([Number; 2]),
    /// The median of the attempts to a first win.
    Attempts([u32; 2]),
    Against(Comparison, &'t Trial),
    /// Fairness in real time, and in the match battle.
    Windows(Fairness),
    Rounds(Fairness),
    /// No dull habit beats the bot.
    NoExploit,
}

impl<'t> Check<'t> {
    /// Those of a target's checks that need no other trial.
    pub(crate) fn ranges(pack: &Pack, target: &Target) -> impl Iterator<Item = Self> + use<'t> {
        let length = catalog(pack).unit().pick::<fn(_) -> _>(Check::Turns, Check::Seconds);
        let wins = target.win_rate.map(|range| match target.floor {
            Some(floor) => Check::Floor(floor, range),
            None => Check::WinRate(range),
        });
        let survival =
            target.floor.zip(target.survival).map(|(at, range)| Check::Survival(at, range));
        wins.into_iter().chain(survival).chain(target.length.map(length))
    }

    /// The same with its range of attempts, which takes players and not single fights.
    pub(crate) fn all_ranges(pack: &Pack, target: &Target) -> impl Iterator<Item = Self> + use<'t> {
        Self::ranges(pack, target).chain(target.attempts.map(Check::Attempts))
    }

    /// Those that are settled by playing fights.
    pub(crate) fn played(pack: &Pack, target: &'t Target) -> impl Iterator<Item = Self> + use<'t> {
        let comparisons = target.comparisons.iter().map(|(how, other)| Self::Against(*how, other));
        Self::all_ranges(pack, target).chain(comparisons)
    }

    /// Whether it is settled by a search, with no bot and no runs.
    pub fn is_fairness(&self) -> bool {
        matches!(self, Self::Windows(_) | Self::Rounds(_))
    }

    /// The win rate, the mean length of won fights if there were any, or the median of attempts.
    pub(crate) fn measure(&self, tally: &Tally, plan: &Plan, z: f64) -> Option<Estimate> {
        match self {
            Self::Turns(_) | Self::Seconds(_) => {
                Estimate::of_lengths(&tally.won, plan.unit().per_length(), z)
            }
            Self::Floor(floor, _) => tally.past(*floor, z).1,
            Self::Survival(floor, _) => Some(tally.past(*floor, z).0),
            Self::Attempts(_) => Some(attempts::median(tally, z)),
            _ => Some(Estimate::of_share(tally.wins(), tally.runs(), z)),
        }
    }

    /// Whether its range holds any value within `z` standard errors of the measure.
    pub(crate) fn may_hold(&self, tally: &Tally, plan: &Plan, z: f64) -> bool {
        let [low, high] = self.ends();
        self.measure(tally, plan, z).is_some_and(|it| it.high >= low && it.low <= high)
    }

    /// The range that its measure must be in. That of a comparison is its win rate less the other's.
    pub fn ends(&self) -> [f64; 2] {
        match self {
            Self::WinRate(range) | Self::Floor(_, range) | Self::Survival(_, range) => {
                range.map(|end| fraction(end.millionths()))
            }
            Self::Turns(range) | Self::Seconds(range) => {
                range.map(|end| fraction(end.millionths()))
            }
            Self::Attempts(range) => range.map(f64::from),
            Self::Against(..) | Self::NoExploit => [-1.0, 0.0],
            Self::Windows(_) | Self::Rounds(_) => [0.0, f64::MAX],
        }
    }

    /// What it asks, in words. A comparison names the other trial by `words`.
    pub fn wanted(&self) -> Message {
        self.wanted_beside(&[])
    }

    /// The same, leaving out the words that the other trial shares with `own`.
    pub fn wanted_beside(&self, own: &[&str]) -> Message {
        match *self {
            Self::WinRate([low, high]) => msg!("test-win-rate", low, high),
            Self::Floor(at, [low, high]) => msg!("test-floor", floor = at + 1, low, high),
            Self::Survival(at, [low, high]) => msg!("test-survival", floor = at + 1, low, high),
            Self::Turns([low, high]) => msg!("test-turns", low, high),
            Self::Seconds([low, high]) => msg!("test-seconds", low, high),
            Self::Attempts([low, high]) => msg!("test-attempts", low, high),
            Self::NoExploit => msg!("test-no-exploit"),
            Self::Windows(wanted) | Self::Rounds(wanted) => {
                let Fairness { answer, window, reaction, rounds } = wanted;
                let parts = [
                    answer.and_then(word_for).map(|word| msg!("fair-answer", answer = word)),
                    window.map(|ticks| msg!("test-fair-window", ticks)),
                    reaction.map(|ticks| msg!("test-fair-reaction", ticks)),
                    rounds.map(|rounds| msg!("test-fair-rounds", rounds)),
                ];
                let parts: Vec<_> = parts.into_iter().flatten().collect();
                msg!("test-fair", count = parts.len(), parts = Arg::list(parts))
            }
            Self::Against(how, other) => {
                let other =
                    Arg::joined(" ", other.words().into_iter().filter(|it| !own.contains(it)));
                match how {
                    Comparison::HarderThan => msg!("test-harder", other),
                    Comparison::NoEasierThan => msg!("test-no-easier", other),
                }
            }
        }
    }
}

fn fraction(millionths: i64) -> f64 {
    ratio(millionths.max(0) as u128, 1_000_000)
}

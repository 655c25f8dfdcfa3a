//! One thing that a target asks, and how it is measured and told.

use bossforge_core::{Number, Percent};
use bossforge_pack::{Comparison, Pack, Target, Trial};
use bossforge_words::{Arg, Message, msg};

use crate::plan::Plan;
use crate::stats::{Estimate, ratio};
use crate::tally::Tally;

#[derive(Clone, Copy, Debug)]
pub enum Check<'t> {
    WinRate([Percent; 2]),
    Turns([Number; 2]),
    Seconds([Number; 2]),
    Against(Comparison, &'t Trial),
}

impl<'t> Check<'t> {
    /// Those of a target's checks that need no other trial.
    pub(crate) fn ranges(pack: &Pack, target: &Target) -> impl Iterator<Item = Self> + use<'t> {
        let length = if pack.action().is_ok() { Check::Seconds } else { Check::Turns };
        target.win_rate.map(Check::WinRate).into_iter().chain(target.length.map(length))
    }

    /// The win rate, or the mean length of won fights if there were any.
    pub(crate) fn measure(&self, tally: &Tally, plan: &Plan, z: f64) -> Option<Estimate> {
        match self {
            Self::Turns(_) | Self::Seconds(_) => {
                Estimate::of_lengths(&tally.won, plan.steps_per_unit(), z)
            }
            _ => Some(Estimate::of_share(tally.wins(), tally.runs(), z)),
        }
    }

    /// The range that its measure must be in. A comparison has no bound of its own.
    pub fn ends(&self) -> [f64; 2] {
        match self {
            Self::WinRate(range) => range.map(|end| fraction(end.millionths())),
            Self::Turns(range) | Self::Seconds(range) => {
                range.map(|end| fraction(end.millionths()))
            }
            Self::Against(..) => [0.0, 1.0],
        }
    }

    /// What it asks, in words. A comparison names the other trial by `words`.
    pub fn wanted(&self) -> Message {
        self.wanted_beside(&[])
    }

    /// The same, leaving out the words that the other trial shares with `own`.
    pub fn wanted_beside(&self, own: &[&str]) -> Message {
        match *self {
            Self::WinRate([low, high]) => msg!("test-win-rate", low = low, high = high),
            Self::Turns([low, high]) => msg!("test-turns", low = low, high = high),
            Self::Seconds([low, high]) => msg!("test-seconds", low = low, high = high),
            Self::Against(how, other) => {
                let other =
                    Arg::joined(" ", other.words().into_iter().filter(|it| !own.contains(it)));
                match how {
                    Comparison::HarderThan => msg!("test-harder", other = other),
                    Comparison::NoEasierThan => msg!("test-no-easier", other = other),
                }
            }
        }
    }
}

fn fraction(millionths: i64) -> f64 {
    ratio(millionths.max(0) as u128, 1_000_000)
}

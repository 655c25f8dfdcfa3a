//! What a bot's profile is under any rule set: some figures, and a scale of skill that runs through
//! three presets.

use std::fmt;

use crate::{Labelled, Number, Percent};

/// The ids of the bots at skill 0, 50 and 100.
pub const PRESETS: [&str; 3] = ["novice", "average", "expert"];

/// How a bot plays, as a pack says it.
pub trait Profile: Labelled + Clone {
    /// Its figures, each with its key.
    fn dials(&mut self) -> Vec<(&'static str, Dial<'_>)>;
}

/// One figure of a profile, to be read or set. It is shown as a pack would write it.
#[derive(Debug)]
pub enum Dial<'p> {
    Chance(&'p mut Percent),
    /// One that can pass 100%.
    Share(&'p mut Percent),
    Milliseconds(&'p mut i32),
    Hundredths(&'p mut i32),
    Whole(&'p mut i32),
}

impl Dial<'_> {
    /// A share is in tenths of a percent.
    pub fn get(&self) -> i32 {
        match self {
            Self::Chance(share) | Self::Share(share) => share.of(1000),
            Self::Milliseconds(value) | Self::Hundredths(value) | Self::Whole(value) => **value,
        }
    }

    /// The least and the most that a pack takes for any figure of its kind.
    pub fn bounds(&self) -> [i32; 2] {
        match self {
            Self::Chance(_) | Self::Milliseconds(_) => [0, 1000],
            Self::Share(_) => [0, 5000],
            Self::Hundredths(_) => [0, 1600],
            Self::Whole(_) => [-120, 120],
        }
    }

    pub fn set(&mut self, to: i32) {
        match self {
            Self::Chance(share) | Self::Share(share) => {
                **share = Percent::from_millionths(i64::from(to) * 1000)
            }
            Self::Milliseconds(value) | Self::Hundredths(value) | Self::Whole(value) => {
                **value = to
            }
        }
    }
}

impl fmt::Display for Dial<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let over = |parts: i64| Number::from_millionths(i64::from(self.get()) * 1_000_000 / parts);
        match self {
            Self::Chance(share) | Self::Share(share) => write!(f, "\"{share}\""),
            Self::Milliseconds(_) => write!(f, "\"{}s\"", over(1000)),
            Self::Hundredths(_) => write!(f, "{}", over(100)),
            Self::Whole(value) => write!(f, "{value}"),
        }
    }
}

/// A place on the scale, from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Skill(u8);

impl Skill {
    pub const AVERAGE: Self = Self(50);
    pub const MOST: u8 = 100;

    pub fn new(points: u8) -> Option<Self> {
        (points <= Self::MOST).then_some(Self(points))
    }

    pub fn of_preset(id: &str) -> Option<Self> {
        PRESETS.iter().position(|preset| *preset == id).map(|at| Self(50 * at as u8))
    }

    pub fn points(self) -> u8 {
        self.0
    }

    /// The profile at this skill. What is not a figure is the average bot's.
    ///
    /// A win rate moves fastest round the average bot, for which fights are tuned. So the figures
    /// leave it at half speed, and reach the other preset at one and a half.
    pub fn profile<P: Profile>(self, [novice, average, expert]: [&P; 3]) -> P {
        let away = i64::from(self.0.abs_diff(Self::AVERAGE.0));
        let mut far = if self < Self::AVERAGE { novice } else { expert }.clone();
        if away == 50 {
            return far;
        }
        let (mut own, share) = (average.clone(), away * (50 + away));
        for ((_, mut dial), (_, end)) in own.dials().into_iter().zip(far.dials()) {
            let step = i64::from(end.get() - dial.get()) * share;
            if step != 0 {
                dial.set(dial.get() + (step + 2500).div_euclid(5000) as i32);
            }
        }
        own
    }
}

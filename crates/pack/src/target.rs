//! What a pack's owner wants its fights to measure.

use bossforge_core::{Number, Percent, Time};

use crate::RuleSetKind;
use crate::origin::Origin;
use crate::tree::At;

/// A bot playing an enemy, an encounter or a run, under some conditions.
#[derive(Clone, Debug)]
pub struct Trial {
    pub subject: String,
    /// The bot's name, which the lab checks.
    pub bot: At<String>,
    pub conditions: crate::Conditions,
}

impl Trial {
    /// Its encounter, bot and difficulty, and then any build and weapon.
    pub fn words(&self) -> Vec<&str> {
        let crate::Conditions { difficulty, build, weapon, .. } = &self.conditions;
        let main = [self.subject.as_str(), &self.bot, difficulty.as_deref().unwrap_or("normal")];
        main.into_iter().chain(build.as_deref()).chain(weapon.as_deref()).collect()
    }
}

#[derive(Clone, Debug)]
pub struct Target {
    pub origin: Origin,
    pub trial: Trial,
    pub win_rate: Option<[Percent; 2]>,
    /// In a run: the floor, from 0, that the win rate and the survival are about.
    pub floor: Option<usize>,
    pub survival: Option<[Percent; 2]>,
    /// The mean length of the fights that are won, in turns or seconds.
    pub length: Option<[Number; 2]>,
    /// The median number of attempts to a first win.
    pub attempts: Option<[u32; 2]>,
    /// Whether no dull habit may beat its bot.
    pub no_exploit: bool,
    pub comparisons: Vec<(Comparison, Trial)>,
    pub fairness: Option<Fairness>,
    /// Whether its fight is meant to fail `fair`.
    pub may_be_unfair: bool,
}

impl Target {
    /// Whether all that it says is that its fight may be unfair.
    pub fn asks_nothing(&self) -> bool {
        let Self { win_rate, length, attempts, comparisons, fairness, no_exploit, .. } = self;
        let has_range =
            win_rate.or(self.survival).is_some() || length.is_some() || attempts.is_some();
        !has_range && comparisons.is_empty() && fairness.is_none() && !no_exploit
    }
}

/// What a fight must leave the player. What is not given is as `fair` has it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fairness {
    pub answer: Option<Answer>,
    /// In ticks.
    pub window: Option<Time>,
    pub reaction: Option<Time>,
    pub rounds: Option<Time>,
}

/// A way to meet an attack in real time, or to live through a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Roll,
    Block,
    Parry,
    Step,
    Endure,
    Defend,
}

impl Answer {
    pub(crate) fn rule_set(self) -> RuleSetKind {
        if matches!(self, Self::Endure | Self::Defend) {
            RuleSetKind::Turn
        } else {
            RuleSetKind::Action
        }
    }
}

/// How a target's win rate must stand to that of another trial.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// Lower, beyond noise.
    HarderThan,
    /// Not higher, beyond noise.
    NoEasierThan,
}

//! The keys of targets.

use bossforge_core::Number;

use super::scenario::conditions::{ConditionKeys, Selection};
use super::{Chance, Keyword, Range, Read, Shape, Ticks, Whole, keywords, tables};
use crate::problem::Problems;
use crate::target::Answer;
use crate::tree::{Node, Value};

keywords! {
    Answer {
        "roll" => Roll, "block" => Block, "parry" => Parry, "step" => Step,
        "endure" => Endure, "defend" => Defend,
    }
}

tables! {
    /// A range or an order that `bossforge test` checks.
    struct Target {
        ..trial: Trial,
        /// The range of the win rate. With `floor`, it is of the runs that reach that floor, and get past it.
        win_rate: Range<Chance>,
        /// In a run: the floor or stage, from 1, that `win_rate` and `survival` are about.
        floor: Whole<1, 10_000>,
        /// With `floor`: the range of the share of all runs that get past that floor.
        survival: Range<Chance>,
        /// The range of the mean length of the fights that are won, in turns.
        turns: Range<Number>,
        /// The range of the mean length of the fights that are won, in seconds.
        seconds: Range<Number>,
        /// The range of the median number of attempts to a first win, as `bossforge attempts` gives it.
        attempts: Range<Whole<1, 100>>,
        /// With `true`, `bossforge exploit` must find no dull habit that beats the bot.
        no_exploit: bool,
        /// The win rate must be below that of this other trial. Keys left out are the target's own.
        harder_than: Trial,
        /// The win rate must not be above that of this other trial, beyond noise.
        no_easier_than: Trial,
        /// The fight must pass `bossforge fair`, and whatever more a table asks. `false` says that
        /// it is meant not to, and lets `tune` make it unfair.
        fair: Fair,
    }

    /// What a fair fight must leave the player.
    struct Fairness {
        /// The answer that must work against everything. The default is any.
        answer: Keyword<Answer>,
        /// The least time for which that answer's press must work. The default is 1.
        window: Ticks<1>,
        /// The time that the player takes to react. The default is 19.
        reaction: Ticks<1>,
        /// How many rounds are searched. The default is 15.
        rounds: Whole<1, 1000>,
    }

    /// Who plays what.
    struct Trial {
        ..conditions: ConditionKeys<OfTrials>,
        /// An enemy, an encounter or a run. A target needs it.
        encounter: String,
        /// The bot. The default is `average`.
        bot: String,
    }
}

/// The conditions that a target's line in a report names.
#[derive(Debug, Default)]
pub(crate) struct OfTrials;

impl Selection for OfTrials {
    const TABLE: &'static str = "Trial";

    fn takes(key: &str) -> bool {
        ["difficulty", "build", "weapon"].contains(&key)
    }
}

/// `true` is a table with no keys.
#[derive(Debug)]
pub(crate) struct Fair(pub(crate) Option<Fairness>);

impl Read for Fair {
    fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        match node.value {
            Value::Table(_) => Fairness::read(node, problems).map(|keys| Self(Some(keys))),
            _ => bool::read(node, problems).map(|is_fair| Self(is_fair.then(Fairness::default))),
        }
    }

    fn shape() -> Shape {
        Shape::Either(vec![Shape::Bool, Fairness::shape()])
    }
}

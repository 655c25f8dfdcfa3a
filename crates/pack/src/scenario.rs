//! A designer's scenarios: a set-up, the steps that the player takes, and the events expected.

use std::fmt;

use bossforge_action::Button;
use bossforge_boss::News;
use bossforge_core::{Hp, Time};
use bossforge_turn::HostEffect;
use bossforge_turn::board::Path;

use crate::{At, Conditions, Origin, Pack, Problem, Problems, Severity};

#[derive(Clone, Debug)]
pub struct Scenario {
    pub id: String,
    pub origin: Origin,
    pub encounter: String,
    pub seed: Option<u64>,
    pub conditions: Conditions,
    /// What it changes in the pack, each as `--set` takes it.
    pub changes: Option<At<Vec<String>>>,
    pub steps: Steps,
    /// What holds of the whole fight.
    pub expectations: Expectations,
}

#[derive(Clone, Debug)]
pub enum Steps {
    Turn(Vec<Step<TurnInput>>),
    Action(Vec<Step<ActionInput>>),
    Boss(Vec<Step<BossInput>>),
}

#[derive(Clone, Debug)]
pub struct Step<I> {
    pub origin: Origin,
    /// A move that an enemy is given as the step begins.
    pub force: Option<String>,
    /// The enemy that the step is about, as `orc` or `orc#2`.
    pub target: Option<String>,
    pub player: Player<I>,
    /// In turns or ticks. With none, it lasts as long as the fight.
    pub length: Option<Time>,
    /// An event that must come within that length, and ends the step.
    pub until: Option<Pattern>,
    /// What holds of this step's own events.
    pub expectations: Expectations,
}

/// Who plays a step.
#[derive(Clone, Debug)]
pub enum Player<I> {
    Script(I),
    /// The bot's name, which the lab checks.
    Bot(At<String>),
}

#[derive(Clone, Debug)]
pub enum TurnInput {
    Pass,
    Path(Path),
    Effect {
        effect: Effect,
        ends_turn: bool,
    },
    /// Plays the card with an id, or chooses it.
    Card {
        id: String,
        is_chosen: bool,
        ends_turn: bool,
    },
}

/// A [`HostEffect`] that owns its status's id.
#[derive(Clone, Debug)]
pub enum Effect {
    Plain(HostEffect<'static>),
    Status { is_buff: bool, status: String, amount: i32, turns: u16 },
}

#[derive(Clone, Debug)]
pub struct ActionInput {
    /// Damage to the target, on the step's first tick.
    pub deal: Option<Hp>,
    /// On the step's first tick.
    pub press: Option<Button>,
    /// The id of the item that [`Button::Item`] uses, if not the pack's first.
    pub item: Option<String>,
    pub hold: Vec<Hold>,
    pub way: Option<Way>,
    /// Whose input it is, counted from 0.
    pub player: u8,
    /// The ids of gear to take off and to put on, before the step's first tick.
    pub unequip: Vec<String>,
    pub equip: Vec<String>,
    pub two_handed: Option<bool>,
}

/// What a boss alone is told as a step begins.
#[derive(Clone, Copy, Debug)]
pub struct BossInput {
    pub deal: Option<Hp>,
    pub millimetres: Option<u32>,
    pub degrees: Option<i32>,
    pub news: Option<News>,
}

/// What can be held down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    Block,
    Charge,
    Sprint,
    Walk,
}

/// A way to move, for a player who looks at the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Toward,
    Away,
    Left,
    Right,
}

#[derive(Clone, Debug)]
pub struct Expectations {
    /// In order, with any others between them.
    pub expect: Vec<Pattern>,
    pub never: Vec<Pattern>,
}

/// An event, and those of its keys that matter. It prints as it is written in a pack.
#[derive(Clone, Debug)]
pub struct Pattern {
    pub origin: Origin,
    pub event: &'static str,
    pub keys: Vec<(&'static str, Wanted)>,
}

/// What one key of an event must hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    Flag(bool),
    /// A number between these two, or equal to either.
    Between([i64; 2]),
    /// An id or a fixed word. An enemy's id stands for each enemy of that kind.
    Word(String),
}

impl Effect {
    pub fn hosted(&self) -> HostEffect<'_> {
        match *self {
            Self::Plain(effect) => effect,
            Self::Status { is_buff: true, ref status, amount, turns } => {
                HostEffect::Buff { status, amount, turns }
            }
            Self::Status { is_buff: false, ref status, amount, turns } => {
                HostEffect::Debuff { status, amount, turns }
            }
        }
    }
}

impl Scenario {
    /// Each event that must come, in any step or in the whole fight.
    pub fn awaited(&self) -> Vec<&Pattern> {
        fn of<I>(steps: &[Step<I>]) -> Vec<&Pattern> {
            steps.iter().flat_map(|it| it.until.iter().chain(&it.expectations.expect)).collect()
        }
        let mut awaited = match &self.steps {
            Steps::Turn(steps) => of(steps),
            Steps::Action(steps) => of(steps),
            Steps::Boss(steps) => of(steps),
        };
        awaited.extend(&self.expectations.expect);
        awaited
    }

    /// The pack with this scenario's changes, if it makes any.
    pub fn changed(&self, pack: &Pack) -> Result<Option<Pack>, Problem> {
        let Some(changes) = &self.changes else { return Ok(None) };
        let compile = || -> Result<Pack, Problems> {
            let mut tree = pack.tree.clone();
            // The other checks are about the pack as it is written, and need not fit this one.
            tree.drop_checks();
            changes.iter().try_for_each(|change| tree.set(change))?;
            tree.compile()
        };
        compile().map(Some).map_err(|problems| {
            let first = problems.iter().find(|problem| problem.severity == Severity::Error);
            first.expect("a pack is refused only for an error").clone().placed(&changes.origin)
        })
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{ event = \"{}\"", self.event)?;
        self.keys.iter().try_for_each(|(key, wanted)| write!(f, ", {key} = {wanted}"))?;
        f.write_str(" }")
    }
}

impl fmt::Display for Wanted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag(flag) => flag.fmt(f),
            Self::Between([low, high]) if low == high => low.fmt(f),
            Self::Between([low, high]) => write!(f, "[{low}, {high}]"),
            Self::Word(word) => write!(f, "\"{word}\""),
        }
    }
}

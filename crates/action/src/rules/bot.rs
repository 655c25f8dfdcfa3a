//! How a pack's bots play. No rule reads this.

use bossforge_core::{Dial, Label, Percent, Profile, labelled};

use super::ItemId;
use crate::controls::Gait;
use crate::geometry::{Length, Turn, Vec2};

/// The slowest reaction, in milliseconds.
pub const MAX_REACTION: i32 = 1000;

#[derive(Clone, Debug)]
pub struct BotProfile {
    pub label: Label,
    /// Its mean time to react to one signal, and what telling moves apart adds, in milliseconds.
    pub reaction: i32,
    pub choice: i32,
    /// The standard deviation of a timed press, as a share of the wait since the last cue.
    pub timing: Percent,
    /// The chance that it gives an attack the wrong answer.
    pub mistakes: Percent,
    /// The chance that it knows a move's hold and its follow-ups.
    pub knowledge: Percent,
    /// By how many ticks it overrates an opening.
    pub greed: i32,
    /// The chance, each time that it thinks, that it attacks a monster that is ready for it.
    pub rashness: Percent,
    /// The stamina that it keeps back from attacks, as a share of a roll's cost.
    pub reserve: Percent,
    pub heal_below: Percent,
    /// How many meetings with a move take it half of the way to mastering that.
    pub learning: i32,
    /// How far from its target it waits. With none, that follows from its weapon.
    pub range: Option<Length>,
    pub style: Style,
    /// With one, it does that and nothing else.
    pub habit: Option<Habit>,
}

labelled!(BotProfile);

impl Profile for BotProfile {
    fn dials(&mut self) -> Vec<(&'static str, Dial<'_>)> {
        vec![
            ("reaction", Dial::Milliseconds(&mut self.reaction)),
            ("choice", Dial::Milliseconds(&mut self.choice)),
            ("timing", Dial::Chance(&mut self.timing)),
            ("mistakes", Dial::Chance(&mut self.mistakes)),
            ("knowledge", Dial::Chance(&mut self.knowledge)),
            ("greed", Dial::Whole(&mut self.greed)),
            ("rashness", Dial::Chance(&mut self.rashness)),
            ("reserve", Dial::Share(&mut self.reserve)),
            ("heal_below", Dial::Chance(&mut self.heal_below)),
            ("learning", Dial::Whole(&mut self.learning)),
        ]
    }
}

/// How a bot that plays like a person answers attacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// Blocks what would be hard to roll, and rolls the rest.
    #[default]
    Mixed,
    Roll,
    /// Waits behind its guard, and rolls what that cannot take.
    Block,
    /// Parries whatever it has time to parry, and rolls the rest.
    Parry,
    /// As `Mixed`, but it walks a level's quiet way and starts no fight before the goal.
    Sneak,
}

/// A way to play that takes no timing: it waits somewhere, and attacks on one signal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habit {
    /// The place at which it waits. With none, it follows its target.
    pub spot: Option<Vec2>,
    /// From centre to centre. With none, it is as near as its attack needs.
    pub distance: Option<Length>,
    /// How far to the left of its target's facing it stays.
    pub angle: Option<Turn>,
    pub circle: Option<Way>,
    pub gait: Gait,
    /// Whether it waits behind its guard.
    pub blocks: bool,
    pub attack: Means,
    pub when: Moment,
    /// How many attacks it makes each time.
    pub hits: u8,
    /// Whether it leaves its place to get within reach.
    pub chases: bool,
}

impl Default for Habit {
    /// Walking up, and pressing one button.
    fn default() -> Self {
        Self {
            spot: None,
            distance: None,
            angle: None,
            circle: None,
            gait: Gait::Run,
            blocks: false,
            attack: Means::Light,
            when: Moment::Always,
            hits: 1,
            chases: true,
        }
    }
}

/// As one who faces the target sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Left,
    Right,
}

/// What a habit attacks with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Means {
    Light,
    Heavy,
    Skill,
    Item(ItemId),
    /// It leaves that to allies or hazards.
    Nothing,
}

/// When a habit attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// Whenever it is in its place.
    Always,
    /// When it sees its target recover from an attack, or stand stunned.
    Recovery,
    /// When it sees its target begin a move.
    Windup,
}

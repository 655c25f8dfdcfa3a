//! The general parts that a pack builds its statuses from.

use bossforge_boss::Reaction;
use bossforge_core::expr::Formula;
use bossforge_core::{Label, labelled};

use super::Effect;

#[derive(Debug)]
pub struct Status {
    pub label: Label,
    pub stacking: Stacking,
    pub countdown: Countdown,
    pub shown: Shown,
    pub can_be_negative: bool,
    /// What it adds to each [`Modifier`].
    pub modifiers: [Option<Formula>; 5],
    pub skips_turn: bool,
    pub untargetable: bool,
    /// Runs at the start of its owner's turn, before the decay.
    pub on_turn: Vec<Effect>,
    pub decay: i32,
    pub reactions: Vec<Reaction<Effect>>,
}

labelled!(Status);

/// A term of the damage formula that statuses add to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Modifier {
    /// Added to each hit that the owner deals.
    HitBonus,
    /// The percentage by which the owner's hits are larger.
    DealtPercent,
    /// The percentage by which hits on the owner are larger.
    TakenPercent,
    /// Taken off each hit on the owner.
    Armor,
    /// The chance, as a percentage, that a hit on the owner misses.
    EvadePercent,
}

/// What happens when a status is applied again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stacking {
    /// Amounts add up. One that has turns is kept apart, and ends on its own time.
    #[default]
    Add,
    /// The larger amount is kept, and the turns add up.
    Max,
}

/// Whose turns a status's `turns` counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Countdown {
    #[default]
    Owner,
    OtherSide,
}

/// Which number stands beside a status's icon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shown {
    #[default]
    Amount,
    Turns,
}

//! The general parts that a pack builds its statuses from.

use bossforge_boss::Reaction;
use bossforge_core::expr::{Expr, Formula, Op, Var};
use bossforge_core::{Label, labelled};

use super::Effect;

#[derive(Debug)]
pub struct Status {
    pub label: Label,
    pub stacking: Stacking,
    pub countdown: Countdown,
    pub shown: Shown,
    pub can_be_negative: bool,
    /// Whether it is a debuff, which an amount below 0 turns round.
    pub is_harmful: bool,
    /// Whether it stands for a relic. Then no cleanse takes it away.
    pub is_relic: bool,
    /// What it adds to each [`Modifier`].
    pub modifiers: [Option<Formula>; MODIFIERS],
    /// Runs at the start of its owner's turn, before the decay.
    pub on_turn: Vec<Effect>,
    pub decay: i32,
    pub on_turn_end: Vec<Effect>,
    pub reactions: Vec<Reaction<Effect>>,
    pub traits: Traits,
    /// What each point adds to each modifier, where that is all there is to it.
    pub per_point: [i8; MODIFIERS],
    /// The modifiers for which that is not 0.
    pub adds_to: Vec<usize>,
}

impl Status {
    /// Adds the traits and the rates that follow from its other parts.
    #[must_use]
    pub fn completed(mut self) -> Self {
        let amount = Expr::Read(Var::Amount);
        let negated = Expr::Apply(Op::Subtract, Box::new([Expr::ZERO, amount.clone()]));
        for (rate, formula) in self.per_point.iter_mut().zip(&self.modifiers) {
            let Some(Formula { expr, .. }) = formula else { continue };
            *rate = i8::from(*expr == amount) - i8::from(*expr == negated);
            self.traits = self.traits | Traits::MODIFIES | Traits::VARIES.only_if(*rate == 0);
        }
        self.adds_to = (0..self.per_point.len()).filter(|at| self.per_point[*at] != 0).collect();
        let (ticks, reacts) =
            (self.decay > 0 || !self.on_turn.is_empty(), !self.reactions.is_empty());
        let traits = Traits::TICKS.only_if(ticks)
            | Traits::REACTS.only_if(reacts)
            | Traits::ENDS_TURN.only_if(!self.on_turn_end.is_empty());
        Self { traits: self.traits | traits, ..self }
    }
}

/// What kinds of thing a status does, or all of an actor's statuses together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traits(u16);

impl Traits {
    pub const NONE: Self = Self(0);
    pub const STUNS: Self = Self(1);
    pub const UNTARGETABLE: Self = Self(1 << 1);
    pub const TICKS: Self = Self(1 << 2);
    pub const REACTS: Self = Self(1 << 3);
    pub const MODIFIES: Self = Self(1 << 4);
    /// It has a modifier that must be evaluated for each hit.
    pub const VARIES: Self = Self(1 << 5);
    /// It is held for a number of turns.
    pub const TIMED: Self = Self(1 << 6);
    /// One of its phases is a gate. Only an enemy has this, and no status.
    pub const GATED: Self = Self(1 << 7);
    /// It has effects for the end of its owner's turn.
    pub const ENDS_TURN: Self = Self(1 << 8);
    pub const KEEPS_DEFENSE: Self = Self(1 << 9);

    #[inline]
    pub fn has(self, any_of: Self) -> bool {
        self.0 & any_of.0 != 0
    }

    #[inline]
    #[must_use]
    pub fn only_if(self, holds: bool) -> Self {
        if holds { self } else { Self::NONE }
    }
}

impl std::ops::BitOr for Traits {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

labelled!(Status);

pub const MODIFIERS: usize = 7;

/// A term that statuses add to, in a hit or in a gain of defense.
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
    /// Added to each gain of defense by the owner.
    DefendBonus,
    /// The percentage by which those gains are larger.
    DefendPercent,
}

impl Modifier {
    pub const ALL: [Self; MODIFIERS] = [
        Self::HitBonus,
        Self::DealtPercent,
        Self::TakenPercent,
        Self::Armor,
        Self::EvadePercent,
        Self::DefendBonus,
        Self::DefendPercent,
    ];
}

/// What happens when a status is applied again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stacking {
    /// Amounts add up. One that has turns is kept apart, and ends on its own time.
    #[default]
    Add,
    /// The largest amount counts, and each ends on its own time. The turns of equal amounts add up.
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

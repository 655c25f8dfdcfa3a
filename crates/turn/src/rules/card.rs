//! Cards, and the deck that a player draws them from.

use bossforge_core::expr::Formula;
use bossforge_core::{Label, Table, labelled};
use serde::Serialize;

use super::{Amount, CardId, Effect};

/// How many cards a player can have in one fight, in all piles together.
pub const MAX_CARDS: usize = 1000;

/// How many cards a hand can be allowed to hold.
pub const MAX_HAND: usize = 20;

/// How many cards can be played in one turn, so that a deck which draws itself for ever still ends it.
pub const MAX_PLAYS: u8 = 100;

#[derive(Debug)]
pub struct DeckRules {
    /// What each turn gives.
    pub energy: i32,
    pub draw: u8,
    pub max_hand: u8,
    pub cards: Table<CardId, Card>,
    /// The cards that a fight starts with, each as often as it has copies.
    pub start: Vec<CardId>,
}

#[derive(Debug)]
pub struct Card {
    pub label: Label,
    pub kind: CardKind,
    pub cost: Cost,
    pub effects: Vec<Effect>,
    /// It can be played only while this holds.
    pub when: Option<Formula>,
    /// Whether playing it takes it out of the fight.
    pub exhausts: bool,
    /// Whether it is in the first hand.
    pub is_innate: bool,
    pub unplayed: Unplayed,
    pub on_draw: Vec<Effect>,
    /// When an effect discards it, and not when a turn's end does.
    pub on_discard: Vec<Effect>,
    pub on_exhaust: Vec<Effect>,
    /// If it is in the hand then.
    pub on_turn_end: Vec<Effect>,
    /// Whether any of its effects lands on an enemy of the player's choice.
    pub is_aimed: bool,
}

labelled!(Card);

impl Card {
    /// Whether it does anything without being played.
    pub(crate) fn acts_unplayed(&self) -> bool {
        self.unplayed != Unplayed::Discarded || self.triggers().iter().any(|it| !it.1.is_empty())
    }

    /// Its lists of effects besides the one that playing it runs, each with its key in a pack.
    pub fn triggers(&self) -> [(&'static str, &[Effect]); 4] {
        [
            ("on_draw", &self.on_draw),
            ("on_discard", &self.on_discard),
            ("on_exhaust", &self.on_exhaust),
            ("on_turn_end", &self.on_turn_end),
        ]
    }
}

/// The energy that a card takes.
#[derive(Debug)]
pub enum Cost {
    Energy(Amount),
    /// All that is left, which may be none.
    All,
    Unplayable,
}

/// What becomes of a card that is still in the hand as the turn ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unplayed {
    Discarded,
    Retained,
    Exhausted,
}

/// What sort of card it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum CardKind {
    /// It attacks.
    Attack,
    /// It does something else.
    Skill,
    /// It is played once in a fight, and then is in no pile.
    Power,
    /// It is in the way, as most that enemies add are.
    Junk,
}

/// Where a card is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Pile {
    /// The cards to come, in no order.
    Draw,
    /// The hand.
    Hand,
    /// The cards that become the draw pile when that runs out.
    Discard,
    /// The cards that are out of the fight.
    Exhaust,
}

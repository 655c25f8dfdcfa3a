//! What a player can own. A rule set says what each thing does in a fight.

use bossforge_core::{Hp, Label, Percent, labelled};
use serde::Serialize;

use super::{Effect, ThingId};

/// What sort of thing a player owns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ThingKind {
    /// It changes the player's figures, or how each fight begins.
    Upgrade,
    /// It is a status that the player has in every fight.
    Relic,
    /// It is used up in a fight.
    Item,
    /// A kind of block. Its copies are its weight on the board.
    Block,
    /// A card of the deck.
    Card,
    /// A weapon, a shield, a suit of armour or a part.
    Gear,
}

impl ThingKind {
    /// Whether the player fights with it. Those are what `"any"` removes or upgrades.
    #[doc(hidden)]
    pub fn is_kit(self) -> bool {
        matches!(self, Self::Block | Self::Card | Self::Gear)
    }
}

#[derive(Clone, Debug)]
pub struct Thing {
    pub label: Label,
    /// Its id, or `kind.id` if a thing of an earlier kind has the same.
    pub name: String,
    pub kind: ThingKind,
    /// Its place among the rule set's own things of its kind.
    pub index: usize,
    pub price: i32,
    /// How many copies the player has before any run.
    pub start: u16,
    pub max_copies: u16,
    /// How many copies are gained, removed or upgraded at a time.
    pub lot: u16,
    pub upgrades_to: Option<ThingId>,
    /// Where it is worn. Of the things with one slot, only one counts at a time.
    pub slot: Option<u8>,
    pub is_weapon: bool,
    pub max_hp: Hp,
    pub max_defense: Hp,
    /// The share of max HP that gaining it restores.
    pub heal: Percent,
    /// Run after each fight that is won, once for each copy. None of them asks the player anything.
    pub on_win: Vec<Effect>,
    /// Whether it does anything after the moment that it is gained.
    pub is_lasting: bool,
}

labelled!(Thing);

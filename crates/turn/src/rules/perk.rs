//! What a player's upgrades, relics and items do in a fight. A run knows the rest of them.

use bossforge_core::StatusId;

use super::Effect;

/// An upgrade or a relic.
#[derive(Debug)]
pub struct Perk {
    /// A relic's. The player has a point of it for each copy.
    pub status: Option<StatusId>,
    /// Run by the player at the start of every fight, once for each copy.
    pub on_start: Vec<Effect>,
}

#[derive(Debug)]
pub struct Item {
    pub effects: Vec<Effect>,
    /// Whether any of its effects lands on an enemy of the player's choice.
    pub is_aimed: bool,
}

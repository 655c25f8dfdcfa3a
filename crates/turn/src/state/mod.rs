//! The plain numbers that a fight is made of. `play/` holds the rules that change them.

mod deck;
mod enemy;
mod fight;
mod kit;
mod seat;
mod statuses;
mod waiting;

use bossforge_core::saved::Figure;
use bossforge_core::{Dice, Hp, saved};

use crate::rules::Traits;

pub(crate) use deck::{Deck, Playing};
pub use enemy::MAX_KINDS;
pub(crate) use enemy::{Census, Enemy, Plan, Tag};
pub use fight::Fight;
pub(crate) use kit::Kit;
pub(crate) use seat::{Seat, Seats};
pub(crate) use statuses::{Cursor, Held, Statuses};
pub(crate) use waiting::{Group, Waiting};

/// The most enemies that a row can hold.
pub const MAX_ENEMIES: usize = 6;

/// What the player and the enemies have in common.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Body {
    pub(crate) hp: Hp,
    pub(crate) max_hp: Hp,
    pub(crate) defense: Hp,
    pub(crate) max_defense: Hp,
    pub(crate) statuses: Statuses,
    pub(crate) dice: Dice,
    /// Dead or fled. HP alone does not tell, since a boss can wait at a gate with none.
    pub(crate) is_gone: bool,
    /// While its HP is above this, it lives, and its phases have nothing to do and are not asked.
    pub(crate) check_at_hp: Hp,
}

impl Body {
    /// Becomes a copy of `other`, and copies only the statuses that it has.
    #[inline]
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.statuses.clone_from(&other.statuses);
        Self {
            hp: self.hp,
            max_hp: self.max_hp,
            defense: self.defense,
            max_defense: self.max_defense,
            statuses: _,
            dice: self.dice,
            is_gone: self.is_gone,
            check_at_hp: self.check_at_hp,
        } = *other;
    }

    /// Whether it, or one of its statuses, has any of these traits.
    #[inline]
    pub(crate) fn has(&self, traits: Traits) -> bool {
        self.statuses.traits().has(traits)
    }

    #[inline]
    pub(crate) fn needs_phase_check(&self) -> bool {
        self.hp <= self.check_at_hp
    }

    /// Whether a loaded one is within its own limits.
    pub(crate) fn is_sound(&self) -> bool {
        self.max_hp > 0 && self.hp <= self.max_hp
    }
}

saved!(Body {
    hp: Figure,
    max_hp: Figure,
    defense: Figure,
    max_defense: Figure,
    statuses,
    dice,
    is_gone
} derived { check_at_hp });

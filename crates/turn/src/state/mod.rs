//! The plain numbers that a fight is made of. `play/` holds the rules that change them.

mod enemy;
mod statuses;

use bossforge_core::{Dice, Hp, fingerprint};

pub use enemy::MAX_KINDS;
pub(crate) use enemy::{Census, Enemy, Plan, Tag};
pub use statuses::MAX_STATUSES;
pub(crate) use statuses::{Held, Statuses};

/// The most enemies that a row can hold.
pub const MAX_ENEMIES: usize = 4;

/// Where an actor is. An enemy's place holds until the row next closes up, which is never in the
/// middle of anyone's action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    Player,
    Enemy(u8),
}

/// What the player and the enemies have in common.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Body {
    pub(crate) hp: Hp,
    pub(crate) max_hp: Hp,
    pub(crate) defense: Hp,
    pub(crate) max_defense: Hp,
    pub(crate) statuses: Statuses,
    pub(crate) dice: Dice,
    /// Dead or fled. HP alone does not tell, since a boss can wait at a gate with none.
    pub(crate) is_gone: bool,
}

fingerprint!(Body { hp, max_hp, defense, max_defense, statuses, dice, is_gone });

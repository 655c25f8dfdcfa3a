//! What the player can do, and why it may be refused.

use bossforge_core::{Hp, MAX_FIGURE};
use serde::{Deserialize, Serialize};

use crate::board::{Cell, Path};

/// One thing that the player does.
///
/// A target is an enemy's place in the row, from 0 at the left. It may be left out when only one
/// enemy can be hit, or when nothing needs one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub enum Input<'a> {
    /// Plays a path on the board, and ends the turn.
    Path {
        /// The cells, in order.
        path: Path,
        /// Whom to attack, by its place in the row from 0.
        target: Option<u8>,
    },
    /// In a fight with no board or deck, does one thing for the player. The turn goes on.
    Effect {
        /// What the host's own game has decided.
        #[serde(borrow)]
        effect: HostEffect<'a>,
        /// Whom an attack or debuff lands on, by its place in the row from 0.
        target: Option<u8>,
    },
    /// Ends the turn. Cards that the player has yet to choose are picked at random.
    Pass,
    /// Plays a card. The turn goes on.
    Card {
        /// Its place in the hand, from 0.
        card: u8,
        /// Whom to play it on, by its place in the row from 0.
        target: Option<u8>,
    },
    /// Chooses a card that an effect has asked the player to discard or exhaust. The turn goes on.
    Choose {
        /// Its place in the hand, from 0.
        card: u8,
    },
    /// Uses one of the player's items. The turn goes on.
    Item {
        /// Its place among the view's `items`, from 0.
        item: u8,
        /// Whom to use it on, by its place in the row from 0.
        target: Option<u8>,
    },
}

impl Input<'_> {
    /// Whether the enemies act after it.
    #[inline]
    pub fn ends_turn(&self) -> bool {
        matches!(self, Self::Path { .. } | Self::Pass)
    }
}

/// What a game with no board does on the player's behalf, such as the effect of a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub enum HostEffect<'a> {
    /// One ordinary hit on the target.
    Attack(Hp),
    /// One ordinary hit on every enemy.
    AttackAll(Hp),
    /// One hit on the target that skips its armor and defense.
    AttackPastDefense(Hp),
    /// The player gains defense.
    Defend(Hp),
    /// The player regains HP.
    Heal(Hp),
    /// The player loses HP, past armor and defense.
    LoseHp(Hp),
    /// Gives the player one of the pack's statuses.
    Buff {
        /// Its id.
        status: &'a str,
        /// How much of it.
        amount: i32,
        /// For how many turns, or 0 for the fight.
        turns: u16,
    },
    /// Gives the target one of the pack's statuses.
    Debuff {
        /// Its id.
        status: &'a str,
        /// How much of it.
        amount: i32,
        /// For how many turns, or 0 for the fight.
        turns: u16,
    },
}

/// Why an input is illegal. A refused input changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The fight has ended.
    #[error("the fight is over")]
    Over,
    /// A status takes the player's turn away.
    #[error("the player is stunned and can only pass")]
    Stunned,
    /// A path or a card was sent to a hosted fight.
    #[error("this fight has no board or deck, so it takes effects")]
    NoBoard,
    /// An effect or a card was sent to a fight with a board.
    #[error("this fight has a board, so it takes paths")]
    HasBoard,
    /// The path has too few blocks.
    #[error("a path needs at least {min} blocks")]
    #[non_exhaustive]
    PathTooShort {
        /// The fewest that it may have.
        min: u8,
    },
    /// A cell lies outside the pack's board.
    #[error("the path leaves the board")]
    OffBoard,
    /// This cell does not touch the one before it.
    #[error("{0} is not next to the block before it")]
    NotNeighbours(Cell),
    /// The path comes back to this cell.
    #[error("{0} is used twice")]
    CellUsedTwice(Cell),
    /// This cell's block cannot join the path.
    #[error("the block at {0} is not of the path's colour")]
    WrongColour(Cell),
    /// No target was given, and it matters.
    #[error("more than one enemy can be hit, so a target is needed")]
    NeedsTarget,
    /// Nobody is at this place in the row.
    #[error("there is no enemy at place {0}")]
    NoSuchTarget(u8),
    /// The enemy at this place cannot be chosen just now.
    #[error("the enemy at place {0} cannot be targeted")]
    Untargetable(u8),
    /// An amount is negative or too large.
    #[error("an amount must be from 0 to {MAX_FIGURE}")]
    BadAmount,
    /// The pack has no status with that id.
    #[error("the pack has no such status")]
    UnknownStatus,
    /// The actor already holds 1,000 amounts of statuses, each on its own timer.
    #[error("there is no room for another status")]
    NoRoomForStatus,
    /// A path or an effect was sent to a fight with a deck.
    #[error("this fight has a deck, so it takes cards")]
    HasDeck,
    /// The hand has no card at this place.
    #[error("there is no card at place {0} of the hand")]
    NoSuchCard(u8),
    /// The card can never be played, or its condition does not hold.
    #[error("that card cannot be played now")]
    Unplayable,
    /// The card costs more energy than is left.
    #[error("that card costs more energy than is left")]
    NotEnoughEnergy,
    /// 100 cards have been played in this turn.
    #[error("no more cards can be played in this turn")]
    TooManyCards,
    /// An effect waits for the player to choose a card.
    #[error("a card must first be chosen to discard or exhaust")]
    MustChoose,
    /// No effect has asked for a card.
    #[error("there is no card to choose just now")]
    NothingToChoose,
    /// The player has no item at this place.
    #[error("there is no item at place {0}")]
    NoSuchItem(u8),
}

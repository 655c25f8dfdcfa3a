//! Reactions: what an actor does when something happens to it or near it.

use bossforge_core::expr::Formula;
use bossforge_core::{Hp, MoveId, Percent};

use crate::memory::{Slot, UseLimit};

/// What sets a reaction off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Trigger {
    /// The actor joins the fight.
    Spawn,
    /// An attack lands on it and it survives, even if it loses no HP.
    Hit,
    /// It loses HP by any cause and survives.
    Hurt,
    /// Its HP has run out. It lives if the reaction gives it some back.
    WouldDie,
    /// It has died.
    Death,
    /// Another enemy has died.
    AllyDies,
    /// The player has regained HP.
    PlayerHeals,
    /// The player has gained defense, or raised a guard.
    PlayerGuards,
    /// In real time, the player has begun to use an item that is no attack.
    PlayerDrinks,
    /// In real time, the player has begun a swing.
    PlayerAttacks,
    /// In real time, the player has begun a roll.
    PlayerRolls,
    /// In real time, the player has begun an attack from afar.
    PlayerShoots,
    /// In real time, a tick of combat has passed.
    Tick,
    /// One of its strikes has landed unblocked, or one of its hits has taken HP.
    StrikeLands,
    /// In real time, one of its strikes has been blocked.
    StrikeBlocked,
    /// In real time, its move has carried it into a wall or a prop.
    Crash,
    /// In real time, a player has used it.
    Used,
    /// In real time, it has come to the place that it was sent to.
    Arrives,
    /// With a deck, the player has paid for a card, whose effects are about to run.
    PlayerPlays,
    /// With a deck, an effect has made the player discard a card.
    PlayerDiscards,
    /// With a deck, a card has been exhausted.
    PlayerExhausts,
    /// An enemy has died. Only the player's side is told.
    FoeDies,
}

impl Trigger {
    /// Whether only real-time combat has it.
    #[doc(hidden)]
    pub fn needs_real_time(self) -> bool {
        (Self::PlayerDrinks as u8..=Self::Arrives as u8).contains(&(self as u8))
            && self != Self::StrikeLands
    }

    /// Whether a player's relic can have it.
    #[doc(hidden)]
    pub fn reaches_player(self) -> bool {
        use Trigger::{AllyDies, Arrives, Crash, Death, Spawn, Tick, Used};
        !matches!(self, Spawn | Death | AllyDies | Tick | Crash | Used | Arrives)
    }

    /// Whether only a player with a deck sets it off.
    #[doc(hidden)]
    pub fn needs_deck(self) -> bool {
        matches!(self, Self::PlayerPlays | Self::PlayerDiscards | Self::PlayerExhausts)
    }

    /// Whether it comes of a meeting with one other actor, whom the reaction can read and affect.
    #[doc(hidden)]
    pub fn has_target(self) -> bool {
        matches!(self, Self::StrikeLands | Self::StrikeBlocked | Self::Used)
    }

    /// What a wound sets off in one who survives it, in order.
    pub fn of_wound(is_attack: bool, lost: Hp) -> impl Iterator<Item = Self> {
        [is_attack.then_some(Self::Hit), (lost > 0).then_some(Self::Hurt)].into_iter().flatten()
    }
}

/// A reaction whose effects are of the rule set's type `E`.
#[derive(Clone, Debug)]
pub struct Reaction<E> {
    pub on: Trigger,
    pub when: Option<Formula>,
    pub chance: Percent,
    pub use_limit: Option<UseLimit>,
    /// The move that takes the place of the next one.
    pub next_move: Option<MoveId>,
    pub effects: Vec<E>,
}

impl<E> Reaction<E> {
    /// What a save calls those of a relic's that have a cooldown or a number of uses.
    pub fn slots<'r>(all: &'r [Self], owner: &'r str) -> impl Iterator<Item = (Slot, String)> {
        let each = all.iter().zip(0..);
        each.filter_map(move |(it, at)| Some((it.use_limit?.slot, format!("{owner}.{at}"))))
    }
}

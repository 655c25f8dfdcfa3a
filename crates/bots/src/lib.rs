//! The bots. Each is handed an `Observation`, which holds only what a player sees, and dice of its own.
//! They use whole numbers alone, so a bot plays the same on every platform.
//!
//! This crate is internal to Bossforge and may change in any release.

pub mod action;
pub mod boss;
mod kind;
mod name;
mod practice;
pub mod run;
pub mod turn;

use bossforge_core::{Dice, DiceKey, Percent, StreamName};

pub use kind::BotKind;
pub use name::{USUAL_BOT, at_skill, skill_of};
pub use practice::Practice;

/// A bot's own stream in a fight or run.
#[inline]
pub fn dice(key: DiceKey) -> Dice {
    dice_of(key, 0)
}

/// That of the bot of one of several players.
#[inline]
fn dice_of(key: DiceKey, player: usize) -> Dice {
    key.stream(const { StreamName::new("bot") }, player as u64)
}

/// What is sure either way takes no dice.
#[inline(always)]
fn happens(chance: Percent, dice: &mut Dice) -> bool {
    chance >= Percent::FULL || (chance > Percent::ZERO && dice.chance(chance))
}

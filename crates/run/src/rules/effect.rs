//! What rewards, rests, treasures, shops and events are all made of.

use std::sync::Arc;

use bossforge_core::{Between, Dice, EncounterId, Percent, figure};

use super::ThingId;

/// Things to draw from, each with its weight.
pub type Pool = Arc<[(ThingId, u32)]>;

#[derive(Clone, Debug)]
pub struct Effect {
    pub change: Change,
    pub chance: Percent,
}

#[derive(Clone, Debug)]
pub enum Change {
    Heal(Amount),
    /// It can end the run.
    LoseHp(Amount),
    MaxHp(Amount),
    Coins(Amount),
    Gain(Draw),
    /// The player may take one of these things.
    Offer {
        draws: Vec<Draw>,
        is_priced: bool,
    },
    Remove(Selection),
    Upgrade(Selection),
    /// The effects after it wait until it is won.
    Fight(EncounterId),
}

impl Change {
    pub(crate) fn draws(&self) -> &[Draw] {
        match self {
            Self::Gain(draw) => std::slice::from_ref(draw),
            Self::Offer { draws, .. } => draws,
            _ => &[],
        }
    }
}

#[derive(Clone, Debug)]
pub struct Draw {
    pub pool: Pool,
    pub count: u8,
}

/// One of the things that the player owns.
#[derive(Clone, Debug)]
pub struct Selection {
    /// With none, any block, card or piece of gear.
    pub among: Option<Pool>,
    /// Whether chance picks it, and not the player.
    pub at_random: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Amount {
    Rolled(Between),
    /// Millionths of the player's max HP or coins. It may be below 0.
    Share(i64),
}

impl Amount {
    pub(crate) fn roll(self, whole: i32, dice: &mut Dice) -> i32 {
        if let Self::Rolled(range) = self { range.roll(dice) } else { self.usual(whole) }
    }

    /// What it comes to on average. A share is rounded towards 0.
    pub fn usual(self, whole: i32) -> i32 {
        match self {
            Self::Rolled(range) => range.middle(),
            Self::Share(share) => figure(i64::from(whole) * share / Percent::FULL.millionths()),
        }
    }

    /// The most that it can come to.
    pub fn most(self, whole: i32) -> i32 {
        if let Self::Rolled(range) = self { range.high } else { self.usual(whole) }
    }
}

//! Monsters, and the body that they have in common with the player.

use bossforge_boss::{Mind, Rank};
use bossforge_core::{Between, Hp, Label, MoveId, Percent, StreamName, Table, Time, labelled};

use super::{ActionId, Critical, Effect, GuardId, LootId};
use crate::geometry::{Length, Turn};

/// The figures that the rules ask of any actor. A monster's are written, and the player's come from
/// stats and gear.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Body {
    pub max_hp: Hp,
    pub stamina: i32,
    pub poise: i32,
    pub attack: Hp,
    pub defense: i32,
    pub radius: Length,
    /// By gait.
    pub speeds: [Length; 3],
    pub turn: Turn,
    pub guard: Option<GuardId>,
    pub critical: Option<Critical>,
    /// The least poise damage that makes it flinch.
    pub flinch_at: i32,
    pub groggy: Time,
    /// How many parries make it Groggy.
    pub parries: u8,
    pub can_be_backstabbed: bool,
}

#[derive(Debug)]
pub struct Enemy {
    pub label: Label,
    pub stream: StreamName,
    pub rank: Rank,
    /// Each one that arrives rolls these. Its kind's `body` has their middles.
    pub hp: Between,
    pub attack: Between,
    pub body: Body,
    pub senses: Senses,
    pub habits: Habits,
    pub loot: Option<LootId>,
    pub max_minions: u16,
    pub mind: Mind<Effect>,
    pub moves: Table<MoveId, ActionId>,
}

labelled!(Enemy);

impl Enemy {
    /// The body of one whose `attack` was rolled this far above the lowest.
    pub(crate) fn body_with(&self, attack_roll: Hp) -> Body {
        Body { attack: self.attack.low + attack_roll, ..self.body }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Senses {
    /// 0 is blind.
    pub sight: Length,
    pub half_cone: Turn,
    /// The share of a noise's range at which it hears it.
    pub hearing: Percent,
    /// How long it stays suspicious of what it senses, before it attacks.
    pub notice: Time,
    /// How long it fights on after losing the player. With none, for ever.
    pub forget: Option<Time>,
    /// How long it looks for the player before it goes back.
    pub search: Time,
}

/// What a monster does between its moves.
#[derive(Clone, Copy, Debug)]
pub struct Habits {
    pub pause: [Time; 2],
    pub spacing: [Length; 2],
    /// The chance that it spends a pause behind its guard.
    pub blocks: Percent,
    /// The chance that it tries to parry a swing, and the soonest that it can.
    pub parries: Percent,
    pub reaction: Time,
}

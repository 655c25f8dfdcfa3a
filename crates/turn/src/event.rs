//! What a fight reports.

use bossforge_boss::Reason;
use bossforge_core::{Actor, Hp, Label, Outcome, Time};
use serde::Serialize;

use crate::board::Path;
use crate::rules::Pile;

/// Something that happened in a match battle.
///
/// In JSON it is one flat object, named by its `event` key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Event<'p> {
    /// The round, from 1.
    pub t: Time,
    /// What happened.
    #[serde(flatten)]
    pub what: Happening<'p>,
    /// Whom it happened to, or who did it.
    pub actor: Actor<'p>,
}

/// The kinds of [event](Event) in a match battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line covers its fields")]
pub enum Happening<'p> {
    /// The player played a path, worth `value` with its chain bonus.
    #[non_exhaustive]
    Path { path: Path, colour: &'p Label, value: i32 },
    /// The board had no legal path, and was dealt again.
    Reshuffle,
    /// The actor turned `count` blocks into `block`.
    #[non_exhaustive]
    Scatter { block: &'p Label, count: u8 },
    /// The actor chose its next move. With none, it will wait.
    #[non_exhaustive]
    Choice {
        #[serde(rename = "move")]
        chosen: Option<&'p Label>,
        reason: Reason,
    },
    /// The actor spent its turn winding up a move, which lands in `turns` more.
    #[non_exhaustive]
    Windup {
        #[serde(rename = "move")]
        coming: &'p Label,
        turns: u8,
    },
    /// The actor carried out a move. Its effects follow.
    #[non_exhaustive]
    Move {
        #[serde(rename = "move")]
        used: &'p Label,
    },
    /// A status took the actor's turn away.
    Stunned,
    /// The actor was hurt. `amount` is after armor and before defense, of which `blocked` was
    /// spent. `hp` is what is left. A hit has its `working`.
    #[non_exhaustive]
    Damage {
        source: Source<'p>,
        amount: Hp,
        blocked: Hp,
        hp: Hp,
        #[serde(skip_serializing_if = "Option::is_none")]
        working: Option<Working>,
    },
    /// A hit on the actor missed.
    #[non_exhaustive]
    Evade { source: Source<'p> },
    /// The actor is in a transition, and took no damage.
    #[non_exhaustive]
    Immune { source: Source<'p> },
    /// The actor regained HP.
    #[non_exhaustive]
    Heal { amount: Hp, hp: Hp },
    /// The actor's max HP changed.
    #[non_exhaustive]
    MaxHp { max_hp: Hp, hp: Hp },
    /// The actor gained defense, or lost some other than by a hit.
    #[non_exhaustive]
    Defense { amount: i32, defense: Hp },
    /// The actor was given `amount` of a status for `turns` (0 is the fight), and now has `total`.
    #[non_exhaustive]
    Status { status: &'p Label, amount: i32, turns: u16, total: i32 },
    /// The last of a status left the actor.
    #[non_exhaustive]
    StatusEnd { status: &'p Label },
    /// The player gained or lost coins.
    #[non_exhaustive]
    Coins { amount: i32, coins: i32 },
    /// The actor passed over a phase without entering it.
    #[non_exhaustive]
    Skip { phase: &'p Label },
    /// The actor began its transition into a phase.
    #[non_exhaustive]
    Transition { phase: &'p Label },
    /// The actor completed its transition into a phase.
    #[non_exhaustive]
    Phase { phase: &'p Label },
    /// The actor's enrage timer ran out.
    Enrage,
    /// The actor joined the fight.
    #[non_exhaustive]
    Summon { hp: Hp },
    /// The actor split, and is gone. Its parts follow as summons.
    Split,
    /// The actor left the fight alive.
    Flee,
    /// The actor died.
    Death,
    /// The fight ended. The actor is the player.
    #[non_exhaustive]
    End { outcome: Outcome },
    /// The player played a card for `cost`, and has `energy` left. Its effects follow.
    #[non_exhaustive]
    Card { card: &'p Label, cost: i32, energy: i32 },
    /// The player drew a card, which is `dealt` if it is one of those that begin a turn.
    #[non_exhaustive]
    Draw { card: &'p Label, dealt: bool },
    /// An effect made the player discard a card. The end of a turn does so with no event.
    #[non_exhaustive]
    Discard { card: &'p Label },
    /// A card of the player's left the fight.
    #[non_exhaustive]
    Exhaust { card: &'p Label },
    /// The actor put `count` new cards in one of the player's piles. A host does that itself.
    #[non_exhaustive]
    AddCard { card: &'p Label, count: u8, pile: Pile },
    /// An effect gave the player energy, or took some.
    #[non_exhaustive]
    Energy { amount: i32, energy: i32 },
    /// The player's discard pile became the draw pile.
    Shuffle,
    /// The player used an item, and has `left` more of it. Its effects follow.
    #[non_exhaustive]
    Item { item: &'p Label, left: u16 },
}

/// What dealt damage.
///
/// It serializes as an actor does, or as the status's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Source<'p> {
    /// The player or an enemy.
    Actor(Actor<'p>),
    /// A status, as it ticked.
    Status(&'p Label),
}

/// How a hit's damage was worked out: (`base` + `bonus`) × `dealt_percent` × `taken_percent`,
/// rounded down once, less `armor`, and never below 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Working {
    /// The attack's own amount.
    pub base: Hp,
    /// What the attacker's statuses add.
    pub bonus: i32,
    /// The attacker's multiplier, where 100 changes nothing.
    pub dealt_percent: i32,
    /// The victim's multiplier.
    pub taken_percent: i32,
    /// What the victim's statuses take off.
    pub armor: i32,
}

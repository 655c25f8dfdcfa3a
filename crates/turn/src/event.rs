//! What a fight reports, and the sink that it reports to.

use bossforge_boss::{MoveOdds, Reason};
use bossforge_core::{Actor, Hp, Label, MoveId, Outcome, Time};
use serde::Serialize;

use crate::board::Path;
use crate::rules::EnemyId;

/// Something that happened in a fight. In JSON it is one flat object, named by its `event` key.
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

/// The kinds of [`Event`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line covers its fields")]
pub enum Happening<'p> {
    /// The player played a path, worth `value` with its chain bonus.
    Path { path: Path, colour: &'p Label, value: i32 },
    /// The board had no legal path, and was dealt again.
    Reshuffle,
    /// The actor turned `count` blocks into `block`.
    Scatter { block: &'p Label, count: u8 },
    /// The actor chose its next move. With none, it will wait.
    Choice {
        #[serde(rename = "move")]
        chosen: Option<&'p Label>,
        reason: Reason,
    },
    /// The actor spent its turn winding up a move, which lands in `turns` more.
    Windup {
        #[serde(rename = "move")]
        coming: &'p Label,
        turns: u8,
    },
    /// The actor carried out a move. Its effects follow.
    Move {
        #[serde(rename = "move")]
        used: &'p Label,
    },
    /// A status took the actor's turn away.
    Stunned,
    /// The actor was hurt. `amount` is after armor and before defense, of which `blocked` was
    /// spent. `hp` is what is left. A hit has its `working`.
    Damage {
        source: Source<'p>,
        amount: Hp,
        blocked: Hp,
        hp: Hp,
        #[serde(skip)]
        working: Option<Working>,
    },
    /// A hit on the actor missed.
    Evade { source: Source<'p> },
    /// The actor is in a transition, and took no damage.
    Immune { source: Source<'p> },
    /// The actor regained HP.
    Heal { amount: Hp, hp: Hp },
    /// The actor's max HP changed.
    MaxHp { max_hp: Hp, hp: Hp },
    /// The actor gained defense, or lost some other than by a hit.
    Defense { amount: i32, defense: Hp },
    /// The actor was given `amount` of a status for `turns` (0 is the fight), and now has `total`.
    Status { status: &'p Label, amount: i32, turns: u16, total: i32 },
    /// The last of a status left the actor.
    StatusEnd { status: &'p Label },
    /// The player gained or lost coins.
    Coins { amount: i32, coins: i32 },
    /// The actor passed over a phase without entering it.
    Skip { phase: &'p Label },
    /// The actor began its transition into a phase.
    Transition { phase: &'p Label },
    /// The actor completed its transition into a phase.
    Phase { phase: &'p Label },
    /// The actor's enrage timer ran out.
    Enrage,
    /// The actor joined the fight.
    Summon { hp: Hp },
    /// The actor split, and is gone. Its parts follow as summons.
    Split,
    /// The actor left the fight alive.
    Flee,
    /// The actor died.
    Death,
    /// The fight ended. The actor is the player.
    End { outcome: Outcome },
}

/// What dealt damage. It serializes as an actor does, or as the status's id.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// Whoever is listening to a fight. What a sink does not ask for is never worked out.
pub trait Sink<'p> {
    const WANTS_EVENTS: bool = true;
    const WANTS_ODDS: bool = false;

    fn event(&mut self, _event: Event<'p>) {}

    /// The odds behind the [`Happening::Choice`] that comes next.
    fn odds(&mut self, _odds: Vec<MoveOdds<'p>>) {}

    /// For statistics, which need no events.
    fn move_used(&mut self, _enemy: EnemyId, _id: MoveId) {}

    /// Only a sink that wants events is told the source.
    fn player_lost(&mut self, _hp: Hp, _source: Option<Source<'p>>) {}
}

impl<'p, F: FnMut(Event<'p>)> Sink<'p> for F {
    fn event(&mut self, event: Event<'p>) {
        self(event);
    }
}

/// A sink that wants nothing.
#[derive(Clone, Copy, Debug)]
pub struct Quiet;

impl Sink<'_> for Quiet {
    const WANTS_EVENTS: bool = false;
}

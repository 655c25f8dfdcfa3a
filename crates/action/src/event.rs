//! What a fight reports, and the sink that it reports to.

use bossforge_boss::{MoveOdds, Reason};
use bossforge_core::{Actor, Hp, Label, MoveId, Outcome, Percent, Time};
use serde::Serialize;

use crate::controls::{Button, Denial};
use crate::report::{ActorId, Position, ShotId, Signal, Ticket};
use crate::rules::{ActionKind, EnemyId};
use crate::state::Awareness;

/// Something that happened in a fight. In JSON it is one flat object, named by its `event` key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Event<'p> {
    /// The tick, from 1. What happens as the fight starts is at 0.
    pub t: Time,
    /// What happened.
    #[serde(flatten)]
    pub what: Happening<'p>,
    /// Whom it happened to, or who did it.
    pub actor: Actor<'p>,
    /// The same actor, as reports and views name it.
    #[serde(skip)]
    pub id: ActorId,
}

/// The kinds of [`Event`]. Times are ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line covers its fields")]
pub enum Happening<'p> {
    /// A monster chose its next move, which begins at once.
    Choice {
        #[serde(rename = "move")]
        chosen: &'p Label,
        reason: Reason,
    },
    /// The actor began a move. The host plays its cue, and its signals quote the ticket.
    Move {
        #[serde(rename = "move")]
        used: &'p Label,
        #[serde(skip_serializing_if = "Option::is_none")]
        cue: Option<&'p str>,
        ticket: Ticket,
    },
    /// The actor began a roll, a parry, a critical, the use of an item or a pick-up.
    Action {
        kind: ActionKind,
        action: &'p Label,
        #[serde(skip_serializing_if = "Option::is_none")]
        cue: Option<&'p str>,
    },
    /// A charge or a delay holds the actor's windup still, until the release.
    Hold,
    /// The windup goes on, after being held for `ticks`.
    Release { ticks: Time },
    /// A strike of the actor's move can hit. They are counted from 0.
    Open { strike: u8 },
    /// That strike can hit no more.
    Close { strike: u8 },
    /// The actor launched a projectile.
    Shot { shot: ShotId, at: Position },
    /// That projectile is gone. The actor may have died since launching it.
    ShotEnd { shot: ShotId },
    /// What the actor was doing has ended: in its own time, or early if `cut`.
    Finish { action: &'p Label, cut: bool },
    /// The actor began to raise its guard, or to lower it.
    Guard { raised: bool },
    /// One of the player's buttons did nothing.
    Refused { button: Button, why: Denial },
    /// The actor ran out of stamina.
    Exhausted,
    /// The actor lost HP. `amount` is after defense, and `hp` is what is left. A hit has its
    /// `working`.
    Damage {
        source: Source<'p>,
        amount: Hp,
        hp: Hp,
        cause: Cause,
        #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
        by: Option<&'p Label>,
        #[serde(skip)]
        working: Option<Working>,
    },
    /// A strike passed through the actor's roll.
    Evade { source: Source<'p> },
    /// The actor is in a transition or a critical, or cannot be targeted, and took no damage.
    Immune { source: Source<'p> },
    /// The actor blocked a hit, for this much stamina, and is in GuardHit for `ticks`.
    Block { source: Source<'p>, stamina: i32, ticks: Time },
    /// A hit emptied the actor's stamina, and broke its guard.
    GuardBreak { source: Source<'p> },
    /// The actor was parried. It is Groggy once `left` more parries are 0.
    Parried { by: Party<'p>, left: u8 },
    /// A roll or a parry missed a strike by this many ticks.
    Mistimed { kind: ActionKind, miss: Miss, ticks: Time },
    /// The actor is held in a critical.
    Seized { by: Party<'p>, from_behind: bool },
    /// The actor flinches.
    Flinch { ticks: Time },
    /// The actor is Groggy.
    Groggy { ticks: Time },
    /// The actor is frozen. The host pauses its animation for as long.
    HitStop { ticks: Time },
    /// The actor regained HP.
    Heal { amount: Hp, hp: Hp },
    /// The actor's max HP changed.
    MaxHp { max_hp: Hp, hp: Hp },
    /// A status took hold of the actor, or was renewed.
    Status { status: &'p Label, amount: i32, ticks: Time },
    /// A status left the actor.
    StatusEnd { status: &'p Label },
    /// A monster's awareness changed.
    Awareness { awareness: Awareness },
    /// The player locked on to a target, or let go.
    Lock { target: Option<Party<'p>> },
    /// A monster dropped loot.
    Drop { gear: &'p Label, count: u16, at: Position },
    /// The player picked loot up.
    PickUp { gear: &'p Label, count: u16 },
    /// The actor passed over a phase without entering it.
    Skip { phase: &'p Label },
    /// The actor began its transition into a phase, which takes `ticks` by the pack. The signal
    /// that ends it quotes the ticket.
    Transition {
        phase: &'p Label,
        #[serde(skip_serializing_if = "Option::is_none")]
        cue: Option<&'p str>,
        ticks: Time,
        ticket: Ticket,
    },
    /// The actor completed its transition into a phase.
    Phase { phase: &'p Label },
    /// The actor's enrage timer ran out.
    Enrage,
    /// The actor joined the fight.
    Summon { hp: Hp, at: Position },
    /// The actor split, and is gone. Its parts follow as summons.
    Split,
    /// The actor left the fight alive.
    Flee,
    /// The actor died.
    Death,
    /// The host's signal came this many ticks after the pack has it, or before if below 0. What the
    /// simulator measures is then not what the game plays.
    Drift { action: &'p Label, signal: Signal, ticks: i32 },
    /// The host's signal did not come, and the fight went on without it.
    TimedOut { action: &'p Label, signal: Signal },
    /// The fight ended. The actor is the player.
    End { outcome: Outcome },
}

/// The other actor in an event. It serializes as its `actor` does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
#[non_exhaustive]
pub struct Party<'p> {
    /// Who it is.
    pub actor: Actor<'p>,
    /// The same actor, as reports and views name it.
    #[serde(skip)]
    pub id: ActorId,
}

/// The five ways to lose HP.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Cause {
    /// A hit that landed, a critical or a guard break.
    Hit,
    /// What came through a block.
    Chip,
    /// A status, as it ticked.
    OverTime,
    /// The arena.
    Hazard,
    /// A price that the actor paid itself.
    Consumption,
}

impl Cause {
    /// All of them, in order.
    #[doc(hidden)]
    pub const ALL: &[Self] =
        &[Self::Hit, Self::Chip, Self::OverTime, Self::Hazard, Self::Consumption];
}

/// Which way a roll or a parry missed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Miss {
    /// Its active part was over.
    Early,
    /// Its active part had not begun.
    Late,
}

/// What dealt damage. It serializes as an actor does, or as an id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Source<'p> {
    /// The player or a monster.
    Actor(Party<'p>),
    /// A status.
    Status(&'p Label),
    /// A hazard.
    Hazard(&'p Label),
    /// The host's own world, by a report of damage to the player. It serializes as `null`.
    Host,
}

/// How a hit's damage was worked out: `attack` × `scale`, against `defense`, × `guard`. Each step
/// rounds down, and leaves at least 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Working {
    /// The attack rating times the move's multiplier.
    pub attack: Hp,
    /// What a charge, statuses and the difficulty make of it.
    pub scale: Percent,
    /// The victim's defense.
    pub defense: i32,
    /// What is left after defense.
    pub defended: Hp,
    /// What a block lets through, or a guard break's `k_break`, or else 100%.
    pub guard: Percent,
    /// The poise damage.
    pub poise: i32,
}

/// Whoever is listening to a fight. What a sink does not ask for is never worked out.
pub trait Sink<'p> {
    const WANTS_EVENTS: bool = true;

    fn event(&mut self, _event: Event<'p>) {}

    fn wants_odds(&self) -> bool {
        false
    }

    /// The odds behind the [`Happening::Choice`] that comes next.
    fn odds(&mut self, _odds: Vec<MoveOdds<'p>>) {}

    /// For statistics, which need no events.
    fn move_used(&mut self, _enemy: EnemyId, _id: MoveId) {}

    /// `by` is the action that did it, if one did.
    fn player_lost(&mut self, _hp: Hp, _cause: Cause, _source: Source<'p>, _by: Option<&'p Label>) {
    }

    /// The chain of stuns that holds the player has grown to this length.
    fn player_held(&mut self, _ticks: Time) {}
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

//! What both rule sets' events and views have.

use bossforge::{action, turn};

use crate::label::LabelPointer;
use crate::mirror::whole;

/// Names one actor of a fight in real time. That of a summoned monster goes stale some time after
/// its death.
pub type ActorId = u32;

/// A share in millionths, so 70% is `70 * BF_PERCENT`.
pub type Percent = u32;

pub(crate) fn percent(share: bossforge::Percent) -> Percent {
    share.millionths().try_into().unwrap_or(Percent::MAX)
}

/// The player, or one enemy.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Actor {
    /// An enemy's kind. The player has none.
    label: LabelPointer,
    /// An enemy's number among those of its kind in this fight, from 1.
    number: i32,
}

impl From<turn::Actor<'_>> for Actor {
    fn from(actor: turn::Actor) -> Self {
        let turn::Actor::Enemy { label, number } = actor else { return Self::default() };
        Self { label: label.into(), number: whole(number) }
    }
}

/// How a fight or a run ended.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum Outcome {
    /// It goes on.
    #[default]
    None,
    /// Every enemy that had to be beaten is gone.
    Win,
    /// The player died.
    Loss,
    /// Time ran out with both sides standing.
    Timeout,
}

mirror!(Outcome: turn::Outcome { Win, Loss, Timeout });

/// Why a move was chosen.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum Reason {
    #[default]
    None,
    Reaction,
    FollowUp,
    Opener,
    Cycle,
    Drawn,
    Fallback,
}

mirror!(Reason: bossforge::Reason { Reaction, FollowUp, Opener, Cycle, Drawn, Fallback });

/// What kind of thing a source is.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum SourceKind {
    #[default]
    None,
    Actor,
    Status,
    Hazard,
    /// Your own game, by a report of damage to the player.
    Host,
}

/// What dealt damage, or the other actor in an event.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Source {
    /// What kind of thing it is.
    kind: SourceKind,
    /// Which actor, if it is one.
    actor: Actor,
    /// In real time: the same actor, as reports and views name it.
    id: ActorId,
    /// Which status or hazard, if it is one.
    label: LabelPointer,
}

impl Source {
    fn thing(kind: SourceKind, label: &bossforge::Label) -> Self {
        Self { kind, label: label.into(), ..Self::default() }
    }

    fn actor(actor: turn::Actor) -> Self {
        Self { kind: SourceKind::Actor, actor: actor.into(), ..Self::default() }
    }
}

impl From<turn::Source<'_>> for Source {
    fn from(source: turn::Source) -> Self {
        match source {
            turn::Source::Actor(actor) => Self::actor(actor),
            turn::Source::Status(label) => Self::thing(SourceKind::Status, label),
            _ => Self::default(),
        }
    }
}

impl From<action::Party<'_>> for Source {
    fn from(party: action::Party) -> Self {
        Self { id: party.id.to_bits(), ..Self::actor(party.actor) }
    }
}

impl From<action::Source<'_>> for Source {
    fn from(source: action::Source) -> Self {
        match source {
            action::Source::Actor(party) => party.into(),
            action::Source::Status(label) => Self::thing(SourceKind::Status, label),
            action::Source::Hazard(label) => Self::thing(SourceKind::Hazard, label),
            action::Source::Host => Self { kind: SourceKind::Host, ..Self::default() },
            _ => Self::default(),
        }
    }
}

//! What a game draws of an actor in real time. Lengths are millimetres, and times are ticks.

use bossforge::action;

use super::controls::Angle;
use super::kinds::{ActionKind, Awareness, Stage, State};
use super::report::{Position, Ticket};
use crate::actor::{Actor, ActorId};
use crate::label::LabelPointer;
use crate::mirror::whole;

/// How much is left of something.
#[derive(Default)]
#[repr(C)]
pub struct Gauge {
    now: i32,
    max: i32,
}

impl From<action::Gauge> for Gauge {
    fn from(gauge: action::Gauge) -> Self {
        copy!(gauge => { now, max })
    }
}

/// The kinds of shape.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum ShapeKind {
    #[default]
    None,
    /// A slice of a circle of `reach`, which is `degrees` wide in all.
    Arc,
    /// A rectangle of `length` and `width`.
    Box,
    /// A circle of `radius`, whose centre is `ahead` of its owner's.
    Circle,
}

/// The shape of a strike. It starts at its owner's centre, and points the way that its owner faces.
#[derive(Default)]
#[repr(C)]
pub struct ShapeView {
    what: ShapeKind,
    reach: i32,
    degrees: i32,
    length: i32,
    width: i32,
    radius: i32,
    ahead: i32,
}

impl From<action::ShapeView> for ShapeView {
    fn from(shape: action::ShapeView) -> Self {
        let blank = Self::default();
        flatten!(shape, action::ShapeView => ShapeKind, blank, {
            Arc { reach, degrees } => { reach, degrees },
            Box { length, width } => { length, width },
            Circle { radius, ahead } => { radius, ahead },
        })
    }
}

/// An action under way. Its times are ticks.
#[derive(Default)]
#[repr(C)]
pub struct ActionView {
    /// Its id, name and cue. With none, there is no action.
    label: LabelPointer,
    kind: ActionKind,
    /// What signals about it must quote.
    ticket: Ticket,
    /// The gap before a later strike is a windup.
    stage: Stage,
    /// The strike that is open, or that comes next, counted from 0.
    strike: i32,
    /// Where that strike hits.
    shape: ShapeView,
    /// The clock at which that strike opens.
    window_start: i32,
    /// The clock at which it closes.
    window_end: i32,
    /// How far it has run, from 0, leaving out hit-stop and holds.
    clock: i32,
    /// How long it runs in all.
    length: i32,
    /// Whether a charge or a delay is holding it.
    is_held: bool,
}

impl From<action::ActionView<'_>> for ActionView {
    fn from(action: action::ActionView) -> Self {
        copy!(action => { label, kind, stage, strike, is_held } and {
            ticket: action.ticket.to_bits(),
            shape: action.shape.map(ShapeView::from).unwrap_or_default(),
            window_start: whole(action.window[0]),
            window_end: whole(action.window[1]),
            clock: whole(action.clock),
            length: whole(action.length),
        })
    }
}

/// The player or a monster. Its lengths are millimetres.
#[derive(Default)]
#[repr(C)]
pub struct ActorView {
    /// What reports call it.
    id: ActorId,
    actor: Actor,
    at: Position,
    /// Which way it faces. In a hosted fight, which way it wants to.
    facing: Angle,
    /// How fast it moves. In a hosted fight, how fast it wants to.
    velocity: Position,
    /// Where a monster is making for, to give to your own path-finder.
    destination: Position,
    has_destination: bool,
    radius: i32,
    state: State,
    /// The action that it is in, other than a block.
    action: ActionView,
    /// How far its block has got, if it is in one.
    block: Stage,
    hp: Gauge,
    stamina: Gauge,
    poise: Gauge,
    /// That of its guard, in whole percent. With no guard it is 0 of 0.
    stability: Gauge,
    awareness: Awareness,
    /// A monster's phase, if it has several.
    phase: LabelPointer,
    in_transition: bool,
    is_enraged: bool,
    /// Whether it is in hit-stop.
    is_frozen: bool,
    /// Whether its stamina has run out, and too little is back for it to act.
    is_exhausted: bool,
}

impl From<action::ActorView<'_>> for ActorView {
    fn from(actor: action::ActorView) -> Self {
        copy!(actor => {
            actor, at, velocity, radius, state, block, hp, stamina, poise, awareness, phase,
            in_transition, is_enraged, is_frozen, is_exhausted,
        } and {
            id: actor.id.to_bits(),
            facing: actor.facing.to_bits(),
            destination: actor.destination.unwrap_or_default().into(),
            has_destination: actor.destination.is_some(),
            action: actor.action.map(ActionView::from).unwrap_or_default(),
            stability: actor.stability.map(Gauge::from).unwrap_or_default(),
        })
    }
}

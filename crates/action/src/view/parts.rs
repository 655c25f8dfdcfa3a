//! The things that a view shows.

use bossforge_core::{Actor, Hp, Label, Percent, Time};
use serde::Serialize;

use crate::geometry::{Angle, Shape, arc_in_degrees, in_millimetres};
use crate::report::{ActorId, Position, ShotId, Ticket};
use crate::rules::{ActionKind, Gear, Presence, Reach};
use crate::state::{Awareness, Stage, State, Stun};

/// How much is left of something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Gauge {
    /// From 0 to `max`.
    pub now: i32,
    /// When it is full.
    pub max: i32,
}

/// A player or a monster. Lengths are millimetres.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ActorView<'a> {
    /// What reports call it.
    pub id: ActorId,
    /// Who it is.
    pub actor: Actor<'a>,
    /// Where its centre is.
    pub at: Position,
    /// Which way it faces. In a hosted fight, which way it wants to.
    pub facing: Angle,
    /// How fast it moves, for each second. In a hosted fight, how fast it wants to.
    pub velocity: Position,
    /// Where a monster is making for, if anywhere. A host can give this to its own path-finder.
    pub destination: Option<Position>,
    /// The radius of its body.
    pub radius: i32,
    /// Which of the ten states it is in.
    pub state: State,
    /// The action that it is in, other than a block.
    pub action: Option<ActionView<'a>>,
    /// How far its block has got, if it is in one.
    pub block: Option<Stage>,
    /// Whether it is in hit-stop.
    pub is_frozen: bool,
    /// Its HP.
    pub hp: Gauge,
    /// Its stamina, rounded up.
    pub stamina: Gauge,
    /// Whether its stamina has run out, and too little is back for it to act.
    pub is_exhausted: bool,
    /// Its poise.
    pub poise: Gauge,
    /// The stability of its guard, if it has one, in whole percent.
    pub stability: Option<Gauge>,
    /// What a monster knows of its target.
    pub awareness: Option<Awareness>,
    /// A monster's phase, if it has several.
    pub phase: Option<&'a Label>,
    /// Whether it is in the transition into that phase.
    pub in_transition: bool,
    /// Whether it is enraged.
    pub is_enraged: bool,
    /// Those with the same number fight together. The monsters' is 0, and the players' is 1.
    pub side: u8,
    /// Whom a player has locked on to, or whom a monster in combat is after.
    pub target: Option<ActorId>,
    /// How it can be reached.
    pub presence: Presence,
    /// Why it cannot act, if it is stunned.
    pub stun: Option<Stun>,
    /// For a player in a grab that can be escaped, the presses that it has made of those that it needs.
    pub escape: Option<Gauge>,
    /// Its barrier, if it has one of its own or has been given some.
    pub barrier: Option<Gauge>,
    /// Whether its HP is a bar that it shares with others.
    pub shares_hp: bool,
    /// How fast it plays windups and recoveries, of which 1 is as the pack has them.
    pub haste: Percent,
    /// Whether it is a thing, which neither walks nor chooses moves.
    pub is_prop: bool,
    /// The monster that it rides.
    pub mount: Option<ActorId>,
}

/// An action under way. Times are ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ActionView<'a> {
    /// Its id, name and cue.
    pub label: &'a Label,
    /// What sort it is.
    pub kind: ActionKind,
    /// What signals about it must quote.
    pub ticket: Ticket,
    /// The part that it is in. The gap before a later strike is a windup.
    pub stage: Stage,
    /// The strike that is open, or that comes next, counted from 0.
    pub strike: u8,
    /// Where that strike hits, unless it is a projectile or a critical, or there is none.
    pub shape: Option<ShapeView>,
    /// The clock at which the active part that is open or comes next opens, and at which it closes.
    /// In the recovery, those of the last one.
    pub window: [Time; 2],
    /// How far it has run, from 0, leaving out hit-stop and holds.
    pub clock: Time,
    /// How long it runs in all.
    pub length: Time,
    /// Whether a charge or a delay is holding it.
    pub is_held: bool,
    /// Which way that strike points on the ground, which may not be the way that its owner faces.
    pub direction: Angle,
    /// Where its leap is going, until it is there.
    pub lands_at: Option<Position>,
}

/// The shape of a strike or a zone. A strike's starts at its owner's centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line covers its fields")]
pub enum ShapeView {
    /// A slice of a circle, this many degrees wide in all.
    #[non_exhaustive]
    Arc { reach: i32, degrees: i32 },
    /// A rectangle.
    #[non_exhaustive]
    Box { length: i32, width: i32 },
    /// A circle whose centre is `ahead` of its owner's.
    #[non_exhaustive]
    Circle { radius: i32, ahead: i32 },
}

impl Reach {
    /// Its shape, if it has one.
    pub fn shown(self) -> Option<ShapeView> {
        if let Self::Shape(shape) = self { Some(shape.shown()) } else { None }
    }
}

impl Shape {
    pub fn shown(self) -> ShapeView {
        match self {
            Shape::Arc { reach, half } => {
                ShapeView::Arc { reach: in_millimetres(reach), degrees: arc_in_degrees(half) }
            }
            Shape::Box { length, half_width } => ShapeView::Box {
                length: in_millimetres(length),
                width: in_millimetres(2 * half_width),
            },
            Shape::Circle { radius, ahead } => {
                ShapeView::Circle { radius: in_millimetres(radius), ahead: in_millimetres(ahead) }
            }
        }
    }
}

/// What only a player has, in real time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PlayerView<'a> {
    /// The monster that it is locked on to.
    pub lock: Option<ActorId>,
    /// The attack rating of its weapon.
    pub attack: Hp,
    /// Its defense.
    pub defense: i32,
    /// The weight that it carries, as a share of its limit.
    pub load: Percent,
    /// The roll that this load allows.
    pub roll: Option<&'a Label>,
    /// Whether it holds its weapon in both hands.
    pub is_two_handed: bool,
    /// How many millimetres away it can be heard.
    pub noise: i32,
    /// Its actor.
    pub id: ActorId,
    /// The monster that its pick-up button would use, if no loot came first.
    pub usable: Option<ActorId>,
}

/// Something that the player owns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GearView<'a> {
    /// Its id and name.
    pub label: &'a Label,
    /// What sort of thing it is.
    pub kind: GearKind,
    /// How many.
    pub count: u16,
    /// Whether it is worn.
    pub is_worn: bool,
    /// For an item, what the [controls](crate::Controls::item) call it.
    pub item: Option<u16>,
    /// For a part, how it makes the weapon look.
    pub look: Option<&'a str>,
    /// Whether it is an item that is kept when it is used, such as a spell.
    pub is_reusable: bool,
}

/// A status that an actor has, or that is building up on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct StatusView<'a> {
    /// Its id, name and icon.
    pub status: &'a Label,
    /// How much of it there is.
    pub amount: i32,
    /// The amount at which it will take hold, if it has not yet.
    pub threshold: Option<i32>,
    /// How long it has left.
    pub ticks: Time,
    /// Whether it stands for one of the player's relics.
    pub is_relic: bool,
}

/// A projectile in flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ShotView<'a> {
    /// What reports call it.
    pub id: ShotId,
    /// Who launched it.
    pub owner: ActorId,
    /// The move or the item that it came from.
    pub label: &'a Label,
    /// Where it is.
    pub at: Position,
    /// How fast it flies, for each second.
    pub velocity: Position,
    /// Its radius.
    pub radius: i32,
    /// Where it will land, if it is lobbed. Its own place then has a height, for drawing.
    pub lands_at: Option<Position>,
}

/// Loot on the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct DropView<'a> {
    /// What it is.
    pub gear: &'a Label,
    /// How many.
    pub count: u16,
    /// Where it lies.
    pub at: Position,
}

/// The key that a pack declares a piece of gear under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is its key")]
pub enum GearKind {
    Weapon,
    Shield,
    Armor,
    Part,
    Item,
}

impl GearKind {
    pub(super) fn of(gear: Gear) -> Self {
        match gear {
            Gear::Weapon(_) => Self::Weapon,
            Gear::Shield(_) => Self::Shield,
            Gear::Armor(_) => Self::Armor,
            Gear::Part(_) => Self::Part,
            Gear::Item(_) => Self::Item,
        }
    }
}

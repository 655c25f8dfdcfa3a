//! Real-time combat, in whole ticks and fixed-point space.
//!
//! - [`rules`] holds the tables that a pack compiles to. They never change.
//! - [`Fight`] is the state: a few arrays, sized when it starts. `play/` changes it, with a file for
//!   each rule.
//! - [`Controls`] and a host's [`Report`]s go in, and [`Event`]s come out through a [`Sink`].
//! - [`View`] is what a game draws, and [`Observation`] is what a bot may know.
//!
//! This crate is internal to Bossforge and may change in any release. Games use `bossforge`.

mod controls;
mod course;
mod event;
mod fight;
pub mod frames;
pub mod geometry;
mod ground;
mod inspect;
mod limbs;
mod observation;
mod play;
mod report;
pub mod rules;
mod saved;
mod scene;
mod setup;
mod sink;
mod state;
mod ticker;
mod view;

pub use controls::{Button, Controls, Denial, Gait};
pub use course::Course;
pub use event::{Cause, Event, Happening, Miss, Party, Source, Working};
pub use fight::Fight;
pub use limbs::HurtCircle;
pub use observation::{Observation, ObservedActor, ObservedShot, ObservedZone, Tell};
pub use report::{ActorId, Hosting, Position, Refusal, Report, ShotId, Signal, Ticket, ZoneId};
pub use setup::Setup;
pub use sink::{Quiet, Sink};
pub use state::{Awareness, Stage, State, Stun};
pub use ticker::{TICKS_PER_SECOND, Ticker};
pub use view::{
    ActionView, ActorView, DropView, Gauge, GearKind, GearView, LimbView, PlayerView, ResourceView,
    ShapeView, ShotView, StatusView, View, ZoneView,
};

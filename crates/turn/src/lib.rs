//! The turn-based match battle.
//!
//! - [`rules`] holds the tables that a pack compiles to. They never change.
//! - [`Fight`] is the state, one plain value. `play/` changes it, with a file for each rule.
//! - [`Input`] goes in, and [`Event`]s come out through a [`Sink`].
//! - [`View`], [`Preview`] and [`Observation`] are what a player may know. They are worked out on request.
//! - [`Course`] sets up the fights of a run.
//!
//! This crate is internal to Bossforge and may change in any release. Games use `bossforge`.

pub mod board;
mod course;
mod damage;
mod event;
mod fight;
mod forecast;
mod grid;
mod hand;
mod input;
mod inspect;
mod observation;
mod part;
mod play;
mod rarely;
pub mod rules;
mod saved;
mod scene;
mod setup;
mod sink;
mod state;
mod view;

pub use bossforge_core::{Actor, Outcome};
pub use course::Course;
pub use event::{Event, Happening, Source, Working};
pub use fight::Fight;
pub use forecast::{EnemyPreview, Likelihood, Preview, Span};
pub use hand::{CardView, DeckView, Hand};
pub use input::{HostEffect, Input, Refusal};
pub use observation::{Observation, ObservedEnemy};
pub use part::{EffectTarget, IntentPart, Part, Quantity, mind_part};
pub use setup::Setup;
pub use sink::{Quiet, Sink};
pub use state::{MAX_ENEMIES, MAX_KINDS};
pub use view::{
    BlockView, BoardView, EnemyView, Intent, IntentKind, ItemView, PlayerView, StatusView, View,
};

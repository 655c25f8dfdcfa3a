//! A run: all that happens between its fights, under any rule set.
//!
//! - [`rules`] holds the tables that a pack compiles to. They never change.
//! - [`Run`] is the state. It waits either for a fight or for the player to pick an option.
//! - A rule set starts each fight from a [`Bout`] and the [`Hero`], and hands the hero back.
//! - [`RunView`] is what a player may see.
//!
//! This crate is internal to Bossforge and may change in any release. Games use `bossforge`.

mod bout;
mod effect;
mod hero;
mod map;
mod news;
mod options;
pub mod rules;
mod run;
mod saved;
mod view;
mod visit;

pub use bout::{Boost, Bout};
pub use hero::Hero;
pub use map::{MAX_FLOORS, MAX_WIDTH, Map};
pub use news::News;
pub use options::{Entry, Pick, Prompt};
pub use run::{Outset, Run, RunHost, RunLevel, RunRefusal, RunStep};
pub use view::{
    MapNode, Offer, OptionKind, RunNews, RunNewsKind, RunOption, RunView, ThingView, UpgradeView,
};

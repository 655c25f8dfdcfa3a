//! What the tools know of any rule set, and saves and replays as bytes. Nothing here reads or
//! writes a file.
//!
//! - A [`RuleSet`] plays a game from its inputs, and its [`Catalog`] says what a pack holds. `battle/`,
//!   `arena/` and `boss/` are the three that there are, and [`with_rules!`] picks a pack's own.
//! - A [`Start`] says how a game begins, and each [`Step`] is one input, which [`input`] reads.
//!   Together they are a [`Script`], from which the rules give everything else.
//! - A [`Replay`] is a script with the events and the hash of each step, as they were when it was
//!   made. A [`Save`] is a state, so it holds however the rules have changed since. A [`Playtest`]
//!   is one person's scripts.
//!
//! This crate is internal to Bossforge and may change in any release. Games use `bossforge`.

pub mod arena;
pub mod battle;
pub mod boss;
mod catalog;
mod event;
mod history;
pub mod input;
mod playback;
mod playtest;
mod recorder;
mod replay;
mod rule_set;
mod run;
mod save;
mod script;
mod size;
mod trace_event;
mod unlocks;

pub use bossforge_action::Hosting;
pub use catalog::{Catalog, Enemy};
pub use event::{Event, Gist, Listener, Relay, Sight};
pub use history::History;
pub use playback::Playback;
pub use playtest::{Attempt, Playtest};
pub use recorder::{Detail, RecordedEvent, Words};
pub use replay::{Divergence, Entry, Fault, Replay};
pub use rule_set::{RuleSet, no_fights};
pub use run::{RunCall, before_fight};
pub use save::{Holds, Save};
pub use script::{Kind, Script, Start, Step};
pub use trace_event::TraceEvent;
pub use unlocks::Unlocks;

use bossforge_pack::Pack;

/// Goes up by one whenever the same pack, seed and inputs give another fight than they did.
pub const RULES_REVISION: u32 = 2;

pub fn catalog(pack: &Pack) -> &dyn Catalog {
    with_rules!(pack, |rules| &**rules)
}

/// The id of each enemy and encounter.
pub fn fights(pack: &Pack) -> Vec<&str> {
    catalog(pack).encounters().iter().map(|it| it.id.as_str()).collect()
}

//! Saves and replays, as bytes. Nothing here reads or writes a file.
//!
//! - A [`Start`] says how a game begins, and each [`Step`] is one input. Together they are a
//!   [`Script`], from which the rules give everything else.
//! - `game/` plays a script, with a file for each kind of game.
//! - A [`Replay`] is a script with the events and the hash of each step, as they were when it was
//!   made. A [`Save`] is a state, so it holds however the rules have changed since.
//!
//! This crate is internal to Bossforge and may change in any release. Games use `bossforge`.

mod event;
mod game;
mod history;
mod replay;
mod save;
mod script;
mod sights;
mod size;
mod unlocks;

pub use event::{RecordedEvent, Words};
pub use game::{arena, battle, boss, find_move};
pub use history::History;
pub use replay::{Entry, Fault, Parting, Replay};
pub use save::{Holds, Save};
pub use script::{Kind, Script, Start, Step};
pub use sights::{buy_json, intent_json, stage_json};
pub use unlocks::Unlocks;

/// Goes up by one whenever the same pack, seed and inputs give another fight than they did.
pub const RULES_REVISION: u32 = 2;

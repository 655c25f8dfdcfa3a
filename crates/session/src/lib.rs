//! One studio session: a message in, and messages out. It has no sockets, files, threads or clock,
//! so it runs the same behind a server and on wasm.
//!
//! - [`protocol`] is what it and the page say to each other.
//! - `battle/` and `arena/` each play one rule set, and turn its views and events into replies.
//! - `journal/` keeps what the designer's panel shows, the same for both.
//! - `keeping` gives and takes saves, which an [`Autosave`] stores. `review` does the same for replays.
//!
//! A game is its set-up and its `input_log`. To rewind, or to go on under a changed pack, it is
//! played again from the start.
//!
//! This crate is internal to Bossforge and may change in any release.

mod arena;
mod autosave;
mod battle;
mod gallery;
mod game;
mod input_log;
mod journal;
mod keeping;
mod launch;
mod locale;
mod menu;
mod playable;
pub mod protocol;
mod review;
mod session;

pub use autosave::{Autosave, SaveStore};
pub use keeping::{Slot, Stamp};
pub use session::{Session, Subject};

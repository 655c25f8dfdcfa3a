//! One studio session: a message in, and messages out. It has no sockets, files, threads or clock,
//! so it runs the same behind a server and on wasm.
//!
//! - [`protocol`] is what it and the page say to each other.
//! - `battle/`, `arena/` and `boss/` each turn one rule set's views and events into replies, behind the
//!   traits of `playable`.
//! - `journal/` keeps what the designer's panel shows, the same for all.
//! - `session/` answers requests, and gives and takes replays and the saves that an [`Autosave`] stores.
//!
//! A game is its set-up and its `input_log`. To rewind, or to go on under a changed pack, it is
//! played again from the start.
//!
//! This crate is internal to Bossforge and may change in any release.

mod arena;
mod autosave;
mod battle;
mod boss;
mod gallery;
mod game;
mod input_log;
mod journal;
mod launch;
mod live;
mod locale;
mod menu;
mod picker;
mod playable;
pub mod protocol;
mod review;
mod run;
mod session;

pub use autosave::{Autosave, SaveStore};
pub use session::{Session, Slot, Stamp, Subject};

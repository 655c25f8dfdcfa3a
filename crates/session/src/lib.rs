//! One studio session: a message in, and messages out. It has no sockets, files, threads or clock,
//! so it runs the same behind a server and on wasm.
//!
//! - [`protocol`] is what it and the page say to each other.
//! - `battle/` and `arena/` each play one rule set, and turn its views and events into replies.
//! - `journal/` keeps what the designer's panel shows, the same for both.
//! - `keeping` gives and takes saves, which a [`Keeper`] stores. `review` does the same for replays.
//!
//! A game is its set-up and a `tape` of inputs. To rewind, or to go on under a changed pack, it is
//! played again from the start.
//!
//! This crate is internal to Bossforge and may change in any release.

mod arena;
mod battle;
mod booking;
mod gallery;
mod game;
mod journal;
mod keeper;
mod keeping;
mod menu;
pub mod protocol;
mod review;
mod session;
mod stock;
mod tape;
mod voice;

pub use keeper::{Keeper, Vault};
pub use keeping::{Slot, Stamp};
pub use session::{Session, Subject};

//! Bossforge is a combat engine. Enemies are data, and the rules that a designer measured are the
//! rules that run in the game.
//!
//! Take as much as your game needs:
//!
//! | Type | Your game keeps | Bossforge does |
//! |---|---|---|
//! | [`PhaseController`] | everything, and needs no pack | phases and enrage |
//! | [`Boss`] | its player, damage and animation | that, and the choice of move |
//! | [`turn::Fight`], [hosted](Options::hosted) | the player's side, such as cards | enemies, intents, statuses, damage |
//! | [`turn::Fight`], [`turn::Run`] | drawing and input | the whole match battle |
//! | [`action::Fight`], [host-timed](Options::host_timed) | movement, collision and animation | what each contact does |
//! | [`action::Fight`], [hosted](Options::hosted) | movement and collision | that, and all timing |
//! | [`action::Fight`] | drawing and input | all of real-time combat |
//!
//! The same pack, seed and inputs give the same fight on every platform. Each of these can be saved
//! at any step, rolled back to a [`Snapshot`], and recorded as a [`Replay`]. An [`AnyGame`]
//! holds any of them, and is played in JSON.
//!
//! ```
//! use bossforge::turn::{Fight, HostEffect, Input, Outcome};
//! use bossforge::{Options, Pack};
//!
//! let pack = Pack::built_in("match")?;
//! let mut fight = Fight::start(&pack, "goblin", &Options::new().seed(7).hosted(), |_| {})?;
//! while fight.outcome().is_none() {
//!     let shown = fight.view().enemies[0].intent.damage;
//!     let effect = if shown.high > 10 { HostEffect::Defend(12) } else { HostEffect::Attack(20) };
//!     fight.step(&Input::Effect { effect, target: None }, |event| println!("{event:?}"))?;
//!     if fight.outcome().is_none() {
//!         fight.step(&Input::Pass, |event| println!("{event:?}"))?;
//!     }
//! }
//! assert_eq!(fight.outcome(), Some(Outcome::Win));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

pub mod action;
mod any;
mod boss;
mod controller;
mod error;
#[cfg(feature = "lab")]
pub mod lab;
mod ledger;
mod options;
mod pack;
mod phase;
mod replay;
pub mod run;
mod snapshot;
pub mod turn;

pub use any::{AnyEvent, AnyGame, AnyRefusal};
pub use boss::{Boss, ChosenMove, MoveTicket};
pub use bossforge_boss::{
    BossEvent, Crossing, MaxHpBasis, MoveOdds, News, Obstacle, Reason, ShieldBasis, Timing,
};
pub use bossforge_core::{Label, Lang, MAX_FIGURE, Percent, StateHash, Text};
pub use controller::{BossView, PhaseController};
pub use error::{Diagnostic, Error};
pub use options::Options;
pub use pack::Pack;
pub use phase::{Phase, Phases};
pub use replay::{Parting, Replay};
pub use snapshot::{Game, Snapshot};

/// Writes a save or a replay so that a crash or a full disk leaves either the old file or the new
/// one, and never a part of either. It makes the folder if need be.
#[cfg(feature = "write")]
pub fn write(path: impl AsRef<std::path::Path>, bytes: &[u8]) -> Result<(), Error> {
    bossforge_pack::write::write(path.as_ref(), bytes, true).map_err(Error::new)
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct Manual;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/hosting.md")]
struct HostingManual;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/saves.md")]
struct SavesManual;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/own-player.md")]
struct OwnPlayerManual;

//! Every sentence that Bossforge says, in English and Korean.
//!
//! The sentences are Fluent files under `locales/`. Code builds a [`Message`] with [`msg!`], and
//! whoever shows it picks the language.
//!
//! This crate is internal to Bossforge and may change in any release. Games use `bossforge`.

pub mod card;
mod catalogue;
pub mod describe;
mod message;
pub mod narrate;
mod particle;
pub mod real_time;
pub mod run;
mod shell;
pub mod thing;
mod unit;

pub use catalogue::page_words;
pub use message::{Arg, Message, printable};
pub use shell::{CommandLine, Shell};
pub use unit::Unit;

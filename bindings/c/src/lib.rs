//! Bossforge as a C library. It has no rules: each function checks its arguments, calls the
//! `bossforge` crate, and copies the answer into a plain struct.
//!
//! `crates/shapes` writes those structs from the library's own, in `shapes.g.rs`.
//!
//! The doc comments of what is `pub` are written for C. `tests/generated` makes the header and the
//! C# declarations from them, in the order of the modules below.

#[macro_use]
mod checked;
#[macro_use]
mod mirror;

mod error;
mod handle;
mod pointer;

mod bytes;
mod label;
mod pack;

mod actor;
#[rustfmt::skip]
#[allow(unreachable_patterns, unused_variables, clippy::all, clippy::wildcard_enum_match_arm)]
#[path = "shapes.g.rs"]
mod shapes;

mod game;
mod replay;

mod boss;

mod turn;

mod action;
mod run;

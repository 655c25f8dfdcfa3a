//! The match battle, played through the public library. Each test builds a tiny pack and expects
//! figures worked out by hand.

mod board;
mod built_in;
mod cookbook;
mod deck;
mod determinism;
mod game;
mod generate;
mod hits;
mod intents;
mod last_blow;
#[path = "../../../bossforge/tests/conformance/ledger.rs"]
mod ledger;
mod modifiers;
mod phases;
mod properties;
mod reactions;
mod refusals;
mod rounds;
mod runs;
mod staples;
mod statuses;
mod summons;
mod transitions;

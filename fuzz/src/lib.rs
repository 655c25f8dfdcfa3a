//! What the fuzz targets share. A target gives bytes to a parser, and puts whatever it accepts to
//! use. A panic, an overflow, a hang or a runaway allocation is a fault.
//!
//! The random players are the conformance suite's own, so there is one of each to keep up.

#[expect(dead_code, reason = "the conformance suite uses the rest")]
#[path = "../../crates/bossforge/tests/conformance/ledger.rs"]
mod ledger;
#[expect(dead_code, reason = "the conformance suite uses the rest")]
#[path = "../../crates/bossforge/tests/conformance/walk.rs"]
mod walk;

#[path = "../../crates/bossforge/tests/conformance/action.rs"]
mod action;
#[path = "../../crates/bossforge/tests/conformance/dice.rs"]
mod dice;
#[path = "../../crates/bossforge/tests/conformance/turn.rs"]
mod turn;

pub mod corpus;
pub mod envelope;
pub mod fight;
pub mod games;
pub mod mutate;
pub mod samples;

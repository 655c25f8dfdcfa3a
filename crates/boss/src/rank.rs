//! Ranks.

use serde::Serialize;

/// How much of a fight an enemy is meant to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Rank {
    /// It teaches the game.
    Tutorial,
    /// An everyday enemy.
    #[default]
    Normal,
    /// Harder, and better paid.
    Elite,
    /// The end of a run.
    Boss,
}

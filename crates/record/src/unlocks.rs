//! What a player has won and unlocked. It goes by ids, so it holds for any version of its pack.

use std::collections::{BTreeMap, BTreeSet};

use bossforge_pack::{Pack, Problem};
use bossforge_turn::rules::{Level, Rules};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::save::{Holds, Save};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unlocks {
    /// Enemies, encounters and runs.
    pub won: BTreeSet<String>,
    /// For each difficulty that climbs, the highest level that is open.
    levels: BTreeMap<String, u32>,
}

impl Unlocks {
    /// 0 if none is.
    pub fn level(&self, difficulty: &str) -> u32 {
        self.levels.get(difficulty).copied().unwrap_or(0)
    }

    pub fn unlock(&mut self, rules: &Rules, level: Level) {
        self.raise(&rules.difficulties[level.difficulty].label.id, level.number);
    }

    /// Takes on whatever another has that this lacks.
    pub fn merge(&mut self, other: Self) {
        self.won.extend(other.won);
        other.levels.iter().for_each(|(difficulty, level)| self.raise(difficulty, *level));
    }

    pub fn to_bytes(&self, pack: &Pack) -> Vec<u8> {
        Save::of(Holds::Unlocks, Some(pack), json!(self)).to_bytes()
    }

    /// Errors call it `name`.
    pub fn open(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let save = Save::open(name, bytes, &[Holds::Unlocks])?;
        Self::deserialize(&save.state).map_err(|_| save.damaged())
    }

    fn raise(&mut self, difficulty: &str, level: u32) {
        self.levels.insert(difficulty.to_owned(), self.level(difficulty).max(level));
    }
}

//! A playtest: all of one person's attempts, in one file. It keeps their inputs and no events, so it
//! is far smaller than their replays.

use bossforge_core::StateHash;
use bossforge_pack::{Pack, Problem, Problems, Stored, Tree};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::playback::Playback;
use crate::recorder::Detail;
use crate::replay::Replay;
use crate::script::{Script, Start, Step};
use crate::size;

/// The most steps of one attempt.
const MAX_STEPS: u64 = 10_000_000;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Playtest {
    /// Each version of the pack that was played.
    packs: Vec<Json>,
    /// In the order that they were played.
    pub attempts: Vec<Attempt>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attempt {
    /// Its position among the playtest's packs.
    pub pack: usize,
    pub start: Start,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<Json>,
    /// Each input, with how many times in a row it was given.
    steps: Vec<(Step, u32)>,
    /// That of the fight, after the last step.
    hash: String,
}

impl Playtest {
    /// Errors call it `name`. It runs no rule, and does not compile a pack.
    pub fn open(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let playtest: Self = size::open(Stored::Playtest, name, bytes)?;
        let is_whole = |attempt: &Attempt| {
            let steps: u64 = attempt.steps.iter().map(|(_, times)| u64::from(*times)).sum();
            attempt.pack < playtest.packs.len() && steps <= MAX_STEPS
        };
        if playtest.attempts.iter().all(is_whole) {
            Ok(playtest)
        } else {
            Err(Stored::Playtest.damaged(name))
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        Stored::Playtest.seal(self)
    }

    /// Plays a script, and keeps it as the latest attempt.
    pub fn record(&mut self, pack: &Pack, script: Script) -> Result<(), Problem> {
        let mut game = Playback::begin(pack, &script.start, script.from.as_ref(), Detail::Nothing)?;
        script.steps.iter().try_for_each(|step| game.take(step))?;
        let pack = self.place_of(pack.tree.to_json());
        self.attempts.push(Attempt::new(pack, script, game.hash().to_string()));
        Ok(())
    }

    /// Adds those of another's attempts that it lacks, and gives the position that each now has.
    pub fn merge(&mut self, other: Self) -> Vec<usize> {
        let known = self.attempts.len();
        let packs: Vec<_> = other.packs.into_iter().map(|pack| self.place_of(pack)).collect();
        let place = |attempt: Attempt| {
            let attempt = Attempt { pack: packs[attempt.pack], ..attempt };
            self.attempts[..known].iter().position(|own| own.is_same(&attempt)).unwrap_or_else(
                || {
                    self.attempts.push(attempt);
                    self.attempts.len() - 1
                },
            )
        };
        other.attempts.into_iter().map(place).collect()
    }

    /// The packs that a [`merge`](Self::merge) with another would add, compiled. Errors call that one
    /// `name`.
    pub fn packs_lacked(&self, other: &Self, name: &str) -> Result<Vec<Pack>, Problems> {
        let is_new = |(at, json): &(usize, &Json)| {
            !self.packs.contains(json) && !other.packs[..*at].contains(json)
        };
        let tree =
            |json| Tree::from_json(name, json).unwrap_or(Err(Stored::Playtest.damaged(name)));
        other
            .packs
            .iter()
            .enumerate()
            .filter(is_new)
            .map(|(_, json)| tree(json)?.compile())
            .collect()
    }

    fn place_of(&mut self, pack: Json) -> usize {
        self.packs.iter().position(|known| *known == pack).unwrap_or_else(|| {
            self.packs.push(pack);
            self.packs.len() - 1
        })
    }
}

impl From<Replay> for Playtest {
    fn from(replay: Replay) -> Self {
        let hash = replay.steps.last().map(|last| last.hash.clone()).unwrap_or_default();
        let attempts = vec![Attempt::new(0, replay.script(usize::MAX), hash)];
        Self { packs: vec![replay.pack], attempts }
    }
}

impl Attempt {
    /// One that is in no playtest. `hash` is that of its game, after the last step.
    pub fn of(script: Script, hash: StateHash) -> Self {
        Self::new(0, script, hash.to_string())
    }

    fn new(pack: usize, Script { start, from, steps }: Script, hash: String) -> Self {
        let alike = steps.chunk_by(|a, b| a.as_str() == b.as_str());
        let steps = alike.map(|same| (same[0].clone(), same.len() as u32)).collect();
        Self { pack, start, from, steps, hash }
    }

    /// Each input, with how many times in a row it was given.
    pub fn steps(&self) -> &[(Step, u32)] {
        &self.steps
    }

    pub fn script(&self) -> Script {
        let steps = self.steps.iter().flat_map(|(step, times)| vec![step.clone(); *times as usize]);
        Script { start: self.start.clone(), from: self.from.clone(), steps: steps.collect() }
    }

    /// Whether its steps led to this, under the rules that it was played by.
    pub fn ends_in(&self, hash: StateHash) -> bool {
        self.hash == hash.to_string()
    }

    fn is_same(&self, other: &Self) -> bool {
        (self.pack, &self.hash, &self.start) == (other.pack, &other.hash, &other.start)
    }
}

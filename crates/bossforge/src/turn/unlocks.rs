//! What a player has unlocked, from run to run.

use bossforge_core::Outcome;
use bossforge_turn::rules::Level;

use crate::turn::Run;
use crate::{Error, Pack};

/// The runs that a player has won, and the Ascension levels that those have opened. It goes by
/// ids, so it holds when a patch changes the pack.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Unlocks(bossforge_record::Unlocks);

impl Unlocks {
    /// Those of a new player.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes in what a run has earned. One that is not won changes nothing.
    pub fn credit(&mut self, run: &Run) {
        if run.state().outcome() == Some(Outcome::Win) {
            let rules = run.pack().rules();
            self.0.won.insert(run.id().to_owned());
            let next = Level::from(run.state().level()).unlocks(rules);
            next.into_iter().for_each(|level| self.0.unlock(rules, level));
        }
    }

    /// Whether the run with this id has been won, at any difficulty.
    pub fn has_won(&self, id: &str) -> bool {
        self.0.won.contains(id)
    }

    /// The highest open level of a difficulty that climbs, such as `ascension`. With none open, 0.
    pub fn level(&self, difficulty: &str) -> u32 {
        self.0.level(difficulty)
    }

    /// The bytes of a save, which holds the pack that they were earned in too.
    pub fn save(&self, pack: &Pack) -> Vec<u8> {
        self.0.to_bytes(&pack.0)
    }

    /// Opens what [`save`](Self::save) gave. One that is cut short or changed is refused.
    pub fn load(bytes: &[u8]) -> Result<Self, Error> {
        bossforge_record::Unlocks::open("save", bytes).map(Self).map_err(Error::new)
    }
}

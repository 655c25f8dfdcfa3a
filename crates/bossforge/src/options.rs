//! How a fight, run or boss begins.

use bossforge_core::DiceKey;
use bossforge_pack::Conditions;

/// How a [`Fight`](crate::Fight), [`Run`](crate::Run) or [`Boss`](crate::Boss) begins. What is not
/// set stays as the pack has it.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    seed: u64,
    number: u64,
    pub(crate) is_hosted: bool,
    pub(crate) conditions: Conditions,
}

impl Options {
    /// Seed 0, fight 0, and everything else as written.
    pub fn new() -> Self {
        Self::default()
    }

    /// The seed that all dice come from.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Which of the seed's fights or runs this is. It is the number that `trace --fight` takes.
    pub fn number(self, number: u64) -> Self {
        Self { number, ..self }
    }

    /// Plays with no board: your game sends the player's effects itself.
    pub fn hosted(self) -> Self {
        Self { is_hosted: true, ..self }
    }

    /// A difficulty of the pack, such as `hard` or `ascension:5`.
    pub fn difficulty(mut self, difficulty: impl Into<String>) -> Self {
        self.conditions.difficulty = Some(difficulty.into());
        self
    }

    /// The round after which a fight is a timeout.
    pub fn max_turns(mut self, turns: u32) -> Self {
        self.conditions.max_turns = Some(turns);
        self
    }

    /// An elite modifier for a fight's leader, or else for its member with the most HP.
    pub fn elite(mut self, id: impl Into<String>) -> Self {
        self.conditions.elite = Some(id.into());
        self
    }

    /// The environment of a fight.
    pub fn environment(mut self, id: impl Into<String>) -> Self {
        self.conditions.environment = Some(id.into());
        self
    }

    /// Starts the first enemy that has this phase in it: at its threshold, with the entry effects
    /// that it would have run by then.
    pub fn phase(mut self, id: impl Into<String>) -> Self {
        self.conditions.phase = Some(id.into());
        self
    }

    pub(crate) fn key(&self) -> DiceKey {
        DiceKey::new(self.seed, self.number)
    }
}

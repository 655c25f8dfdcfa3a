//! The tables that a pack compiles to. The loader has checked every id and figure in them.

mod block;
mod bot;
mod difficulty;
mod effect;
mod encounter;
mod enemy;
mod run;
mod status;

use bossforge_core::{Hp, Label, StatusId, Table, Time, ids};

pub use block::{Bag, Block, BoardRules, Colour, MAX_BLOCKS, MAX_COLOURS, Pooled, Tile};
pub use bossforge_boss::Rank;
pub use bot::{BotProfile, Habit, Style};
pub use difficulty::{Difficulty, Level, Scale, Tier};
pub use effect::{Action, Amount, Attack, Effect, Kind, Summon, Target};
pub use encounter::{Elite, Encounter, Environment, Member};
pub use enemy::{EnemyRules, MoveTraits, Role};
pub use run::{MAX_UPGRADES, RunRules, RunStage, Upgrade};
pub use status::{Countdown, Modifier, Shown, Stacking, Status, Traits};

ids! {
    EnemyId(u16);
    EncounterId(u32);
    EliteId(u16);
    EnvironmentId(u16);
    DifficultyId(u16);
    UpgradeId(u8);
    RunId(u16);
    BlockId(u8);
    BotId(u16);
}

/// Everything that a pack says about the match battle.
#[derive(Debug)]
pub struct Rules {
    pub battle: Battle,
    pub player: Player,
    pub board: BoardRules,
    pub statuses: Table<StatusId, Status>,
    pub enemies: Table<EnemyId, EnemyRules>,
    /// First one for each enemy alone, in the enemies' order, and then those that the pack lists.
    pub encounters: Table<EncounterId, Encounter>,
    pub elites: Table<EliteId, Elite>,
    pub environments: Table<EnvironmentId, Environment>,
    /// The first is the default.
    pub difficulties: Table<DifficultyId, Difficulty>,
    pub upgrades: Table<UpgradeId, Upgrade>,
    pub runs: Table<RunId, RunRules>,
    pub bots: Table<BotId, BotProfile>,
    /// How each [`Kind`] of effect is shown, in the order of [`Kind::ALL`].
    pub kinds: [Label; 5],
}

#[derive(Clone, Copy, Debug)]
pub struct Battle {
    pub max_enemies: u8,
    pub max_turns: Time,
    /// The damage from which an intent is shown as heavy.
    pub heavy_damage: Hp,
}

#[derive(Clone, Debug)]
pub struct Player {
    pub hp: Hp,
    pub defense: Hp,
    pub max_defense: Hp,
    pub on_start: Vec<Effect>,
}

impl Rules {
    /// The encounters that the pack lists, without those of one enemy alone.
    pub fn listed_encounters(&self) -> &[Encounter] {
        &self.encounters.rows()[self.enemies.len()..]
    }

    /// The blocks that a board deals in an environment.
    #[inline]
    pub fn bag(&self, environment: Option<EnvironmentId>) -> &Bag {
        environment.and_then(|id| self.environments[id].bag.as_ref()).unwrap_or(&self.board.bag)
    }
}

//! The tables that a pack compiles to. The loader has checked every id and figure in them.

mod block;
mod bot;
mod card;
mod difficulty;
mod effect;
mod encounter;
mod enemy;
mod perk;
mod status;

use bossforge_core::{Hp, Label, StatusId, Table, Time, ids};
use bossforge_run::Hero;
use bossforge_run::rules::{Tables, ThingId, ThingKind};

pub use block::{Bag, Block, BoardRules, Colour, MAX_BLOCKS, MAX_COLOURS, Pooled, Tile};
pub use bossforge_boss::Rank;
pub use bossforge_core::{DifficultyId, EliteId, EncounterId, EnvironmentId};
pub use bot::{BotProfile, Habit, Style};
pub use card::{Card, CardKind, Cost, DeckRules, MAX_CARDS, MAX_HAND, MAX_PLAYS, Pile, Unplayed};
pub use difficulty::{Difficulty, Level, Scale, Tier};
pub use effect::{
    Action, Amount, Attack, CardAction, Cleanse, Effect, Kind, MAX_LOCKS, Summon, Target,
};
pub use encounter::{Elite, Encounter, Environment, Member};
pub use enemy::{EnemyRules, MoveTraits, Role};
pub use perk::{Item, Perk};
pub use status::{Countdown, MODIFIERS, Modifier, Shown, Stacking, Status, Traits};

ids! {
    EnemyId(u16);
    BlockId(u8);
    BotId(u16);
    CardId(u16);
}

/// Everything that a pack says about the match battle.
#[derive(Debug)]
pub struct Rules {
    pub battle: Battle,
    pub player: Player,
    pub board: BoardRules,
    pub deck: DeckRules,
    pub statuses: Table<StatusId, Status>,
    pub enemies: Table<EnemyId, EnemyRules>,
    /// First one for each enemy alone, in the enemies' order, and then those that the pack lists.
    pub encounters: Table<EncounterId, Encounter>,
    pub elites: Table<EliteId, Elite>,
    pub environments: Table<EnvironmentId, Environment>,
    /// The first is the default.
    pub difficulties: Table<DifficultyId, Difficulty>,
    /// The upgrades and then the relics, and the items. Each is at its thing's `index`.
    pub perks: Vec<Perk>,
    pub items: Vec<Item>,
    pub run: Tables,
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
    /// Whether each side's defense goes as its turn begins.
    pub defense_expires: bool,
    /// Whether any enemy's move has an amount that is locked as it is shown.
    pub has_locks: bool,
}

impl Battle {
    /// The places in the row, which those who are gone hold until it closes up.
    #[inline]
    pub fn places(&self) -> u8 {
        self.max_enemies.max(4)
    }
}

#[derive(Clone, Debug)]
pub struct Player {
    pub hp: Hp,
    pub defense: Hp,
    pub max_defense: Hp,
    pub on_start: Vec<Effect>,
}

impl Player {
    /// As it is before any run.
    #[inline]
    pub fn hero(&self) -> Hero {
        Hero::new(self.hp, self.max_defense)
    }
}

impl Rules {
    /// What a thing does in a fight, if it is an upgrade or a relic.
    #[inline]
    pub fn perk(&self, id: ThingId) -> Option<&Perk> {
        let thing = &self.run.things[id];
        (thing.kind <= ThingKind::Relic).then(|| &self.perks[thing.index])
    }

    /// The label and the effects of a thing that is an item.
    pub fn item(&self, id: ThingId) -> (&Label, &Item) {
        let thing = &self.run.things[id];
        (&thing.label, &self.items[thing.index])
    }

    /// Whether the player has a deck. It then has no board.
    #[inline]
    pub fn has_deck(&self) -> bool {
        !self.deck.start.is_empty()
    }

    /// Whether the player has a board or a deck. With neither, a host sends its effects.
    #[inline]
    pub fn has_player(&self) -> bool {
        self.has_deck() || !self.board.bag.all().is_empty()
    }

    /// The effects that any enemy may come to run, besides those of its own mind.
    pub fn shared_effects(&self) -> impl Iterator<Item = &Effect> {
        let of_elites = self.elites.rows().iter().map(|elite| &elite.on_spawn);
        let tiers = self.difficulties.rows().iter().flat_map(|difficulty| &difficulty.tiers);
        let of_environments = self.environments.rows().iter().map(|it| &it.enemies);
        let of_statuses = self.statuses.rows().iter().flat_map(|status| {
            let of_reactions = status.reactions.iter().map(|reaction| &reaction.effects);
            of_reactions.chain([&status.on_turn, &status.on_turn_end])
        });
        let of_tiers = tiers.map(|tier| &tier.bosses);
        of_elites.chain(of_tiers).chain(of_environments).chain(of_statuses).flatten()
    }

    /// Every effect in the pack.
    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        let of_cards = self.deck.cards.rows().iter().flat_map(|card| {
            card.triggers().into_iter().flat_map(|(_, effects)| effects).chain(&card.effects)
        });
        (self.shared_effects().chain(of_cards).chain(&self.player.on_start))
            .chain(self.enemies.rows().iter().flat_map(|enemy| enemy.mind.effects()))
            .chain(self.board.blocks.rows().iter().flat_map(|block| &block.effects))
            .chain(self.perks.iter().flat_map(|perk| &perk.on_start))
            .chain(self.items.iter().flat_map(|item| &item.effects))
            .chain(self.environments.rows().iter().flat_map(|it| &it.player))
    }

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

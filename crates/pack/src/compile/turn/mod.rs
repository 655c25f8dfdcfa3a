//! A `turn` pack as a whole.

mod board;
mod bot;
mod capacity;
mod catalogue;
mod deck;
mod difficulty;
mod effect;
mod encounter;
mod enemy;
mod status;
mod things;

use bossforge_core::Label;
use bossforge_turn::rules::{Battle, Player, Rules};

use catalogue::{Catalogue, Measure};
use effect::EffectOwner;

use super::common::{check_unshared, label, status_names};
use super::run;
use crate::names::Names;
use crate::problem::Problems;
use crate::schema::{Field, turn};

/// Gives the tables, and whether they have every subject that a target could name. Gives nothing
/// if a table that has defaults is not a table at all, which has been reported.
pub(super) fn compile(pack: &turn::TurnPack, problems: &mut Problems) -> Option<(Rules, bool)> {
    let (things, relics) = (things::list(pack), pack.relic.each().map(|(_, keys)| &keys.status));
    let catalogue = Catalogue {
        measures: pack.status.each().map(|(_, keys)| keys).chain(relics).map(Measure::of).collect(),
        statuses: status_names(&pack.status, &pack.relic, problems),
        enemies: Names::of("enemy", &pack.enemy),
        encounters: Names::new("encounter", pack.enemy.ids().chain(pack.encounter.ids()))
            .whole_if(pack.enemy.is_whole() && pack.encounter.is_whole()),
        blocks: Names::of("block", &pack.block),
        cards: Names::of("card", &pack.card),
        elites: Names::of("elite", &pack.elite),
        environments: Names::of("environment", &pack.environment),
    };
    check_unshared(&pack.encounter, &catalogue.enemies, problems);
    let Catalogue { encounters, elites, environments, .. } = &catalogue;
    let of_runs = run::Catalogue {
        rules: crate::RuleSetKind::Turn,
        things: &things,
        encounters,
        elites,
        environments,
    };
    let (battle_keys, intents) = (pack.battle.get()?, pack.intent.get()?);
    let battle = Battle {
        max_enemies: battle_keys.max_enemies.number().unwrap_or(u8::MAX),
        max_turns: battle_keys.max_turns.number().unwrap_or(1),
        heavy_damage: battle_keys.heavy_damage.number().unwrap_or(0),
        defense_expires: battle_keys.defense_expires.is_true(),
        has_locks: false,
    };
    let kind = |id, keys: &Field<_>| keys.get().map_or(Label::new(id), |keys| label(id, keys));
    let board = board::compile(pack, &catalogue, problems)?;
    let deck = deck::compile(pack, &catalogue, problems)?;
    let mut rules = Rules {
        battle,
        player: player(pack.player.get()?, &catalogue, problems),
        statuses: status::compile_all(pack, &catalogue, problems),
        enemies: enemy::compile_all(pack, battle_keys, &catalogue, problems).indexed(),
        encounters: encounter::compile_all(pack, battle, &catalogue, &things, problems).indexed(),
        elites: pack.elite.compile(|id, keys| encounter::elite(id, keys, &catalogue, problems)),
        environments: pack
            .environment
            .compile(|id, keys| board::environment(id, keys, pack, &board, &catalogue, problems)),
        difficulties: pack
            .difficulty
            .compile(|id, keys| difficulty::compile(id, keys, &catalogue, problems)),
        perks: things::perks(pack, &catalogue, problems),
        items: pack.item.each().map(|(_, keys)| things::item(keys, &catalogue, problems)).collect(),
        run: run::compile(&pack.runs, &of_runs, problems),
        kinds: [
            kind("attack", &intents.attack),
            kind("defend", &intents.defend),
            kind("buff", &intents.buff),
            kind("debuff", &intents.debuff),
            kind("special", &intents.special),
        ],
        bots: super::bot::compile_all(&pack.bot, &bot::Picks::of(&board, &deck), problems),
        board,
        deck,
    };
    let has_locks = rules.effects().any(|effect| effect.locks().next().is_some());
    rules.battle.has_locks = has_locks;
    status::find_harmful(&mut rules, pack);
    if problems.errors() == 0 {
        let origins =
            pack.enemy.each().map(|(id, _)| id).chain(pack.encounter.each().map(|(id, _)| id));
        capacity::check(&rules, origins, problems);
    }
    // Targets name their subjects in the compiled tables, which lack whatever could not be read.
    let has_all_subjects = catalogue.encounters.is_whole()
        && pack.runs.run.is_whole()
        && rules.encounters.len() == catalogue.encounters.ids().count()
        && rules.run.runs.len() == pack.runs.run.ids().count();
    Some((rules, has_all_subjects))
}

fn player(keys: &turn::Player, catalogue: &Catalogue, problems: &mut Problems) -> Player {
    let (defense, cap) = (keys.defense.number(), keys.max_defense.number());
    enemy::check_defense(&keys.defense, cap, problems);
    Player {
        hp: keys.hp.number().unwrap_or(1),
        defense: defense.unwrap_or(0),
        max_defense: cap.unwrap_or(0),
        on_start: catalogue.effects(EffectOwner::Player, &keys.on_start, problems),
    }
}

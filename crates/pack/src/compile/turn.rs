//! A `turn` pack as a whole.

use bossforge_core::{Label, StatusId, Table};
use bossforge_turn::rules::{
    Battle, BlockId, Effect, EliteId, EncounterId, EnemyId, EnvironmentId, Player, Rules, UpgradeId,
};

use super::effect::{Effects, Runner};
use super::{
    Names, board, capacity, check_unshared, encounter, enemy, label, rule_set, run, status,
};
use crate::RuleSet;
use crate::expr::Scope;
use crate::problem::Problems;
use crate::schema::{Field, turn};

/// The ids of everything that one part of a pack can name in another.
pub(super) struct Catalogue {
    pub(super) statuses: Names<StatusId>,
    /// By status.
    pub(super) measures: Vec<status::Measure>,
    pub(super) enemies: Names<EnemyId>,
    pub(super) encounters: Names<EncounterId>,
    pub(super) blocks: Names<BlockId>,
    pub(super) elites: Names<EliteId>,
    pub(super) environments: Names<EnvironmentId>,
    pub(super) upgrades: Names<UpgradeId>,
}

impl Catalogue {
    pub(super) fn scope(&self) -> Scope<'_> {
        Scope::new(RuleSet::Turn, &self.statuses)
    }

    /// A list of effects that stands outside any enemy or status.
    pub(super) fn effects(
        &self,
        runner: Runner,
        keys: &Field<turn::Effects>,
        problems: &mut Problems,
    ) -> Vec<Effect> {
        rule_set::effects(
            &Effects { catalogue: self, runner },
            keys.items(),
            self.scope(),
            problems,
        )
    }
}

/// Gives the tables, and whether they have every subject that a target could name. Gives nothing
/// if a table that has defaults is not a table at all, which has been reported.
pub(super) fn compile(pack: &turn::TurnPack, problems: &mut Problems) -> Option<(Rules, bool)> {
    let catalogue = Catalogue {
        measures: pack.status.each().map(|(_, keys)| status::Measure::of(keys)).collect(),
        statuses: Names::of("status", &pack.status),
        enemies: Names::of("enemy", &pack.enemy),
        encounters: Names::new("encounter", pack.enemy.ids().chain(pack.encounter.ids()))
            .whole_if(pack.enemy.is_whole() && pack.encounter.is_whole()),
        blocks: Names::of("block", &pack.block),
        elites: Names::of("elite", &pack.elite),
        environments: Names::of("environment", &pack.environment),
        upgrades: Names::of("upgrade", &pack.upgrade),
    };
    check_unshared(
        pack.encounter.each().map(|(id, _)| id),
        |id| catalogue.enemies.get(id).is_some(),
        problems,
    );
    check_unshared(
        pack.run.each().map(|(id, _)| id),
        |id| catalogue.encounters.get(id).is_some(),
        problems,
    );
    let (battle_keys, intents) = (pack.battle.get()?, pack.intent.get()?);
    let battle = Battle {
        max_enemies: battle_keys.max_enemies.number().unwrap_or(u8::MAX),
        max_turns: battle_keys.max_turns.number().unwrap_or(1),
        heavy_damage: battle_keys.heavy_damage.number().unwrap_or(0),
    };
    let kind = |id, keys: &Field<_>| keys.get().map_or(Label::new(id), |keys| label(id, keys));
    let board = board::compile(pack, &catalogue, problems)?;
    let rules = Rules {
        battle,
        player: player(pack.player.get()?, &catalogue, problems),
        statuses: pack
            .status
            .each()
            .map(|(id, keys)| status::compile(&id, keys, &catalogue, problems))
            .collect(),
        enemies: enemy::compile_all(pack, battle_keys, &catalogue, problems).indexed(),
        encounters: encounter::compile_all(pack, battle, &catalogue, problems).indexed(),
        elites: pack
            .elite
            .each()
            .map(|(id, keys)| encounter::elite(&id, keys, &catalogue, problems))
            .collect(),
        environments: pack
            .environment
            .each()
            .map(|(id, keys)| board::environment(&id, keys, pack, &board, &catalogue, problems))
            .collect(),
        difficulties: pack
            .difficulty
            .each()
            .map(|(id, keys)| run::difficulty(&id, keys, &catalogue, problems))
            .collect(),
        upgrades: pack
            .upgrade
            .each()
            .map(|(id, keys)| run::upgrade(&id, keys, &catalogue, problems))
            .collect(),
        runs: pack
            .run
            .each()
            .map(|(id, keys)| run::compile(&id, keys, &catalogue, problems))
            .collect::<Table<_, _>>()
            .indexed(),
        kinds: [
            kind("attack", &intents.attack),
            kind("defend", &intents.defend),
            kind("buff", &intents.buff),
            kind("debuff", &intents.debuff),
            kind("special", &intents.special),
        ],
        board,
    };
    if problems.errors() == 0 {
        let origins =
            pack.enemy.each().map(|(id, _)| id).chain(pack.encounter.each().map(|(id, _)| id));
        capacity::check(&rules, origins, problems);
    }
    // Targets name their subjects in the compiled tables, which lack whatever could not be read.
    let has_all_subjects = catalogue.encounters.is_whole()
        && pack.run.is_whole()
        && rules.encounters.len() == catalogue.encounters.ids().count()
        && rules.runs.len() == pack.run.ids().count();
    Some((rules, has_all_subjects))
}

fn player(keys: &turn::Player, catalogue: &Catalogue, problems: &mut Problems) -> Player {
    let (defense, cap) = (keys.defense.number(), keys.max_defense.number());
    super::enemy::check_defense(&keys.defense, cap, problems);
    Player {
        hp: keys.hp.number().unwrap_or(1),
        defense: defense.unwrap_or(0),
        max_defense: cap.unwrap_or(0),
        on_start: catalogue.effects(Runner::Player, &keys.on_start, problems),
    }
}

//! An `action` pack as a whole.

mod arena;
mod build_up;
mod combat;
mod curve;
mod effect;
mod encounter;
mod enemy;
mod gear;
mod idle;
mod moves;
mod reach;
mod sealed;
mod strike;
mod weapon;

use bossforge_action::rules::{
    Action, ActionId, ArenaId, BuildId, CurveId, EnemyId, Gear, Guard, GuardId, HazardId, LootId,
    Rules,
};
use bossforge_core::{Id, StatusId, Table, Time};
use indexmap::IndexMap;

pub(crate) use enemy::boss_of_monster;

use super::{Names, check_unshared};
use crate::RuleSet;
use crate::expr::Scope;
use crate::problem::Problems;
use crate::schema::action::{ActionPack, combat as keys};

/// What one part of a pack needs to know of the others.
struct Catalogue<'k> {
    combat: &'k keys::Combat,
    statuses: Names<StatusId>,
    /// By status.
    durations: Vec<Time>,
    enemies: Names<EnemyId>,
    arenas: Names<ArenaId>,
    hazards: Names<HazardId>,
    curves: Names<CurveId>,
    builds: Names<BuildId>,
    loot: Names<LootId>,
    gear: IndexMap<&'k str, Gear>,
    /// False when an error has lost some gear. Then no gear is reported as unknown.
    has_all_gear: bool,
}

impl Catalogue<'_> {
    fn scope(&self) -> Scope<'_> {
        Scope::new(RuleSet::Action, &self.statuses)
    }
}

/// The tables that many parts of a pack add to.
struct Compiler<'a> {
    names: &'a Catalogue<'a>,
    problems: &'a mut Problems,
    actions: Vec<Action>,
    guards: Vec<Guard>,
}

impl Compiler<'_> {
    fn add_action(&mut self, action: Action) -> ActionId {
        self.actions.push(action);
        ActionId::from_index(self.actions.len() - 1)
    }

    fn add_guard(&mut self, guard: Guard) -> GuardId {
        self.guards.push(guard);
        GuardId::from_index(self.guards.len() - 1)
    }
}

/// Gives nothing if a table that has defaults is not a table at all, which has been reported.
pub(super) fn compile(pack: &ActionPack, problems: &mut Problems) -> Option<Rules> {
    let (gear, has_all_gear) = gear::catalogue(pack, problems);
    let names = Catalogue {
        combat: pack.combat.get()?,
        statuses: Names::of("status", &pack.status),
        durations: pack.status.each().map(|(_, keys)| effect::duration(keys)).collect(),
        enemies: Names::of("enemy", &pack.enemy),
        arenas: Names::of("arena", &pack.arena),
        hazards: Names::of("hazard", &pack.hazard),
        curves: Names::of("curve", &pack.curve),
        builds: Names::of("build", &pack.build),
        loot: Names::of("loot", &pack.loot),
        gear,
        has_all_gear,
    };
    check_unshared(
        pack.encounter.each().map(|(id, _)| id),
        |id| names.enemies.get(id).is_some(),
        problems,
    );

    let mut compiler =
        Compiler { names: &names, problems, actions: Vec::new(), guards: Vec::new() };
    let (combat, player) = (compiler.combat(), compiler.player(pack));
    let (monsters, parts) = (pack.monsters.get(), compiler.parts(pack));
    let mut rules = Rules {
        statuses: pack.status.each().map(|(id, keys)| compiler.status(&id, keys)).collect(),
        curves: pack
            .curve
            .each()
            .map(|(id, keys)| curve::compile(&id, keys, compiler.problems))
            .collect(),
        weapons: compiler.weapons(pack).indexed(),
        shields: pack.shield.each().map(|(id, keys)| compiler.shield(&id, keys)).collect(),
        armors: pack.armor.each().map(|(id, keys)| gear::armor(&id, keys)).collect(),
        items: pack.item.each().map(|(id, keys)| compiler.item(&id, keys)).collect(),
        builds: pack
            .build
            .each()
            .map(|(id, keys)| compiler.build(&id, keys, &parts))
            .collect::<Table<_, _>>()
            .indexed(),
        loot: pack.loot.each().map(|(id, keys)| compiler.loot(&id, keys)).collect(),
        enemies: pack
            .enemy
            .each()
            .map(|(id, keys)| compiler.enemy(&id, keys, monsters?))
            .collect::<Option<Table<_, _>>>()?
            .indexed(),
        arenas: pack.arena.each().map(|(id, keys)| compiler.arena(&id, keys)).collect(),
        hazards: pack.hazard.each().map(|(id, keys)| compiler.hazard(&id, keys)).collect(),
        difficulties: pack
            .difficulty
            .each()
            .map(|(id, keys)| combat::difficulty(&id, keys))
            .collect(),
        parts,
        combat: combat?,
        player: player?,
        encounters: Default::default(),
        actions: compiler.actions.into_iter().collect(),
        guards: compiler.guards.into_iter().collect(),
    };
    rules.encounters = encounter::compile_all(pack, &rules, &names, problems).indexed();
    if problems.errors() == 0 {
        idle::check(pack, problems);
        build_up::check(pack, &rules, problems);
        sealed::check(pack, &rules, problems);
        gear::check_requirements(pack, &rules, problems);
    }
    Some(rules)
}

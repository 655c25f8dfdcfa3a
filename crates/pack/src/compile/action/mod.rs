//! An `action` pack as a whole.

mod arena;
mod bot;
mod build_up;
mod combat;
mod compiler;
mod curve;
mod damage;
mod effect;
mod encounter;
mod enemy;
mod gear;
mod idle;
mod limb;
mod mind;
mod moves;
mod needs;
mod place;
mod placing;
mod reach;
mod room;
mod sealed;
mod strike;
mod things;
mod weapon;
mod zone;

use bossforge_action::rules::{DamageType, Rules};
use bossforge_core::Table;

use compiler::{Catalogue, Compiler};
use indexmap::IndexSet;
pub(super) use mind::boss_of_monster;

use super::common::{check_unshared, label, status_names};
use super::run;
use crate::names::Names;
use crate::problem::Problems;
use crate::schema::MAX;
use crate::schema::action::ActionPack;
use crate::tree::Node;

/// Gives nothing if a table that has defaults is not a table at all, which has been reported.
pub(super) fn compile(pack: &ActionPack, root: &Node, problems: &mut Problems) -> Option<Rules> {
    let (gear, has_all_gear) = gear::catalogue(pack, problems);
    let members = pack.encounter.each().flat_map(|(_, keys)| keys.enemies.items());
    let sharers = members.filter(|member| member.0.shares_phase.is_true());
    let names = Catalogue {
        combat: pack.combat.get()?,
        statuses: status_names(&pack.status, &pack.relic, problems),
        durations: (pack.status.each().map(|(_, keys)| keys))
            .chain(pack.relic.each().map(|(_, keys)| &keys.status))
            .map(effect::duration)
            .collect(),
        enemies: Names::of("enemy", &pack.enemy),
        arenas: Names::of("arena", &pack.arena),
        hazards: Names::of("hazard", &pack.hazard),
        zones: Names::of("zone", &pack.zone),
        damage_types: Names::of("damage_type", &pack.damage_type),
        resources: Names::of("resource", &pack.resource),
        resource_sizes: pack
            .resource
            .each()
            .map(|(_, keys)| keys.max.number().unwrap_or(MAX))
            .collect(),
        moves: pack.enemy.each().flat_map(|(_, keys)| keys.mind.r#move.ids()).collect(),
        ordered: ordered_moves(root),
        phase_sharers: sharers.filter_map(|member| Some(member.0.id.get()?.as_str())).collect(),
        curves: Names::of("curve", &pack.curve),
        builds: Names::of("build", &pack.build),
        loot: Names::of("loot", &pack.loot),
        gear,
        has_all_gear,
    };
    check_unshared(&pack.encounter, &names.enemies, problems);

    let mut compiler =
        Compiler { names: &names, problems, actions: Vec::new(), guards: Vec::new() };
    let (combat, player) = (compiler.combat(), compiler.player(pack));
    let (monsters, parts) = (pack.monsters.get(), compiler.parts(pack));
    let statuses = Vec::from_iter(pack.status.each().map(|(id, keys)| compiler.status(&id, keys)));
    let mut rules = Rules {
        statuses: statuses.into_iter().chain(compiler.relic_statuses(pack)).collect(),
        relics: things::relics(pack),
        run: Default::default(),
        curves: pack.curve.compile(|id, keys| curve::compile(id, keys, compiler.problems)),
        weapons: compiler.weapons(pack).indexed(),
        shields: pack.shield.compile(|id, keys| compiler.shield(id, keys)),
        armors: pack.armor.compile(|id, keys| compiler.armor(id, keys)),
        items: pack.item.compile(|id, keys| compiler.item(id, keys)),
        builds: pack.build.compile(|id, keys| compiler.build(id, keys, &parts)).indexed(),
        loot: pack.loot.compile(|id, keys| compiler.loot(id, keys)),
        enemies: pack
            .enemy
            .each()
            .map(|(id, keys)| compiler.enemy(&id, keys, monsters?))
            .collect::<Option<Table<_, _>>>()?
            .indexed(),
        arenas: pack.arena.compile(|id, keys| compiler.arena(id, keys)),
        zones: compiler.zones(pack).indexed(),
        damage_types: pack
            .damage_type
            .compile(|id, keys| DamageType { label: label(id, &keys.label) }),
        resources: pack.resource.compile(|id, keys| compiler.resource(id, keys)),
        difficulties: pack.difficulty.compile(combat::difficulty),
        bots: super::bot::compile_all(&pack.bot, &Names::of("item", &pack.item), compiler.problems),
        parts,
        combat: combat?,
        player: player?,
        encounters: Default::default(),
        actions: compiler.actions.into_iter().collect(),
        guards: compiler.guards.into_iter().collect(),
    };
    needs::check(pack, &rules, problems);
    rules.encounters = encounter::compile_all(pack, &rules, &names, problems).indexed();
    if problems.errors() == 0 {
        let encounters = &Names::new("encounter", rules.encounters.ids());
        let (elites, environments) = (&Names::new("elite", []), &Names::new("environment", []));
        let things = &things::list(pack, &rules);
        let of_runs = run::Catalogue {
            rules: crate::RuleSetKind::Action,
            things,
            encounters,
            elites,
            environments,
        };
        rules.run = run::compile(&pack.runs, &of_runs, problems);
    }
    if problems.errors() == 0 {
        idle::check(pack, &rules, problems);
        build_up::check(pack, &rules, problems);
        sealed::check(pack, &rules, problems);
        gear::check_requirements(pack, &rules, problems);
    }
    Some(rules)
}

/// An effect can stand in many places, and each monster is checked before the rest are compiled.
fn ordered_moves(root: &Node) -> IndexSet<String> {
    let mut ids = IndexSet::new();
    root.visit(&mut |key, node| {
        ids.extend(node.text().filter(|_| key == "order").map(str::to_owned))
    });
    ids
}

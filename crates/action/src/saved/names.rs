//! What a save calls things. An action has no id of its own, so it goes by its place in its owner's.

use bossforge_boss::Reaction;
use bossforge_core::Id;
use bossforge_core::saved::Names;

use crate::rules::{ActionId, Enemy, Gear, GuardId, Rules};
use crate::state::InventorySlot;

pub(super) fn of_items(rules: &Rules) -> Names<'static> {
    let named = |(item, _)| (item, Gear::Item(item).label(rules).id.clone());
    Names::default().with(rules.items.iter().map(named))
}

pub(super) fn of_gear(rules: &Rules) -> Names<'static> {
    (of_items(rules).with_table(&rules.weapons).with_table(&rules.shields))
        .with_table(&rules.armors)
        .with_table(&rules.parts)
}

pub(super) fn of_pack(rules: &Rules) -> Names<'static> {
    let inventory =
        |(at, gear): (usize, Gear)| (InventorySlot::from_index(at), gear.label(rules).id.clone());
    (of_gear(rules).with(Gear::all(rules).enumerate().map(inventory)))
        .with_table(&rules.statuses)
        .with(
            rules
                .statuses
                .rows()
                .iter()
                .flat_map(|it| Reaction::slots(&it.reactions, &it.label.id)),
        )
        .with_table(&rules.zones)
        .with_table(&rules.arenas)
        .with_table(&rules.damage_types)
        .with_table(&rules.resources)
        .with_table(&rules.enemies)
        .with_table(&rules.encounters)
        .with_table(&rules.difficulties)
}

/// Such as `roll.light`, `item.flask` and `weapon.spear.light.0`.
pub(super) fn of_player(rules: &Rules) -> Vec<(ActionId, String)> {
    let labelled =
        |kind: &str, id: ActionId| (id, format!("{kind}.{}", rules.actions[id].label.id));
    let mut all = vec![(rules.player.pick_up, "pick_up".to_owned())];
    all.extend(rules.player.rolls.iter().map(|roll| labelled("roll", roll.action)));
    all.extend(rules.items.rows().iter().map(|action| labelled("item", *action)));
    for shield in rules.shields.rows() {
        let name = format!("shield.{}.parry", shield.label.id);
        all.extend(parry(rules, Some(shield.guard)).map(|action| (action, name)));
    }
    for weapon in rules.weapons.rows() {
        let (moves, id) = (&weapon.moveset, &weapon.label.id);
        for (key, combo) in [("light", &moves.light), ("heavy", &moves.heavy)] {
            all.extend(
                combo.iter().zip(0..).map(|(it, n)| (*it, format!("weapon.{id}.{key}.{n}"))),
            );
        }
        let critical = moves.critical.map(|critical| critical.action);
        for (key, one) in [("sprint", moves.sprint), ("skill", moves.skill), ("critical", critical)]
        {
            all.extend(one.map(|action| (action, format!("weapon.{id}.{key}"))));
        }
    }
    with_holds(rules, all)
}

/// Such as `move.slash` and `parry`.
pub(super) fn of_monster(rules: &Rules, enemy: &Enemy) -> Vec<(ActionId, String)> {
    let moves = enemy.moves.rows().iter().zip(enemy.mind.selector.moves.ids());
    let critical = enemy.body.critical.map(|critical| (critical.action, "critical".to_owned()));
    let all = (moves.map(|(action, id)| (*action, format!("move.{id}"))))
        .chain(parry(rules, enemy.body.guard).map(|action| (action, "parry".to_owned())))
        .chain(critical);
    with_holds(rules, all.collect())
}

/// Adds the holds of their grabs, such as `move.seize.grab.0`.
fn with_holds(rules: &Rules, named: Vec<(ActionId, String)>) -> Vec<(ActionId, String)> {
    let holds = named.iter().flat_map(|(id, name)| {
        let strikes = rules.actions[*id].strikes.iter().zip(0..);
        strikes.filter_map(move |(strike, n)| Some((strike.grab?, format!("{name}.grab.{n}"))))
    });
    [holds.collect(), named].concat()
}

fn parry(rules: &Rules, guard: Option<GuardId>) -> Option<ActionId> {
    rules.guards[guard?].parry
}

//! What an `action` pack has.

use bossforge_action::rules::{Difficulty, Encounter, Enemy, Gear, Rules};
use bossforge_core::{Between, Label};
use bossforge_words::msg;
use serde_json::{Value, json};

use super::{labels, named, print_rest};
use crate::commands::keyword;
use crate::output::Output;
use crate::table::{Table, row};

/// A monster's HP and attack at a difficulty.
pub fn scaled(enemy: &Enemy, difficulty: &Difficulty) -> (Between, Between) {
    let hp = enemy.hp.map(|hp| difficulty.hp.of(hp).max(1));
    (hp, enemy.attack.map(|attack| difficulty.attack.of(attack)))
}

/// The things that are listed by name alone, under the key that declares each kind.
pub fn others(rules: &Rules) -> [(&'static str, Vec<&Label>); 14] {
    let items = Gear::all(rules).filter(|gear| matches!(gear, Gear::Item(_)));
    [
        ("build", labels(&rules.builds)),
        ("weapon", labels(&rules.weapons)),
        ("shield", labels(&rules.shields)),
        ("armor", labels(&rules.armors)),
        ("part", labels(&rules.parts)),
        ("item", items.map(|gear| gear.label(rules)).collect()),
        ("roll", rules.player.rolls.iter().map(|roll| &rules.actions[roll.action].label).collect()),
        ("category", categories(rules)),
        ("curve", labels(&rules.curves)),
        ("loot", labels(&rules.loot)),
        ("status", labels(&rules.statuses)),
        ("arena", labels(&rules.arenas)),
        ("hazard", labels(&rules.hazards)),
        ("difficulty", labels(&rules.difficulties)),
    ]
}

/// Those that some weapon is of.
fn categories(rules: &Rules) -> Vec<&Label> {
    let mut all = Vec::new();
    for category in rules.weapons.rows().iter().filter_map(|weapon| weapon.category.as_ref()) {
        if !all.contains(&category) {
            all.push(category);
        }
    }
    all
}

fn members<'r>(rules: &'r Rules, encounter: &'r Encounter) -> impl Iterator<Item = &'r str> {
    encounter.members.iter().map(|member| rules.enemies[member.enemy].label.id.as_str())
}

pub fn to_json(rules: &Rules, difficulty: &Difficulty, out: &Output) -> Value {
    let enemy = |enemy: &Enemy| {
        let (hp, attack) = scaled(enemy, difficulty);
        json!({
            "id": enemy.label.id,
            "name": enemy.label.name_in(out.lang),
            "hp": hp,
            "attack": attack,
            "defense": enemy.body.defense,
            "poise": enemy.body.poise,
            "rank": enemy.rank,
        })
    };
    let encounter = |encounter: &Encounter| {
        json!({
            "id": encounter.label.id,
            "name": encounter.label.name_in(out.lang),
            "enemies": members(rules, encounter).collect::<Value>(),
        })
    };
    let mut all = json!({
        "enemies": rules.enemies.rows().iter().map(enemy).collect::<Value>(),
        "encounters": rules.listed_encounters().iter().map(encounter).collect::<Value>(),
    });
    for (kind, labels) in others(rules) {
        let plural = match kind {
            "loot" | "armor" => kind.to_owned(),
            "status" => "statuses".to_owned(),
            _ => kind.strip_suffix('y').map_or(format!("{kind}s"), |stem| format!("{stem}ies")),
        };
        all[plural] = named(labels, out);
    }
    all
}

pub fn print(rules: &Rules, difficulty: &Difficulty, out: &mut Output) {
    let headings = row![
        msg!("head-enemy"),
        msg!("head-name"),
        msg!("head-rank"),
        msg!("head-hp"),
        msg!("head-attack"),
        msg!("head-poise")
    ];
    let mut enemies = Table::headed("<<<>", headings);
    for enemy in rules.enemies.rows() {
        let ((hp, attack), rank) =
            (scaled(enemy, difficulty), msg!("rank", rank = keyword(enemy.rank)));
        enemies.push(row![&enemy.label.id, &enemy.label, rank, hp, attack, enemy.body.poise]);
    }
    enemies.print(out);

    let crowds = |encounter| {
        let ids: Vec<_> = members(rules, encounter).collect();
        let crowd = |same: &[&str]| {
            if same.len() > 1 {
                format!("{} × {}", same[0], same.len())
            } else {
                same[0].to_owned()
            }
        };
        ids.chunk_by(PartialEq::eq).map(crowd).collect()
    };
    print_rest(
        rules.listed_encounters().iter().map(|it| (&it.label, crowds(it))).collect(),
        others(rules),
        out,
    );
}

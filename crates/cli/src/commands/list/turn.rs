//! What a `turn` pack has.

use bossforge_core::{Between, Label};
use bossforge_turn::rules::{Encounter, EnemyRules, Level, Rules};
use bossforge_words::{Arg, msg};
use serde_json::{Value, json};

use super::{labels, named, print_rest};
use crate::commands::keyword;
use crate::output::Output;
use crate::table::{Table, row};

/// An enemy's HP and attack at a level.
pub fn scaled(rules: &Rules, enemy: &EnemyRules, level: Level) -> (Between, Between) {
    let scale = level.scale(rules);
    (enemy.hp.map(|hp| scale.hp.of(hp).max(1)), enemy.attack.map(|attack| scale.attack.of(attack)))
}

/// The things that are listed by name alone, under the key that declares each kind.
pub fn others(rules: &Rules) -> [(&'static str, Vec<&Label>); 7] {
    [
        ("run", labels(&rules.runs)),
        ("difficulty", labels(&rules.difficulties)),
        ("elite", labels(&rules.elites)),
        ("environment", labels(&rules.environments)),
        ("upgrade", labels(&rules.upgrades)),
        ("status", labels(&rules.statuses)),
        ("block", labels(&rules.board.blocks)),
    ]
}

fn members<'r>(rules: &'r Rules, encounter: &Encounter) -> Vec<&'r str> {
    encounter.members.iter().map(|member| rules.enemies[member.enemy].label.id.as_str()).collect()
}

pub fn to_json(rules: &Rules, level: Level, out: &Output) -> Value {
    let enemy = |enemy: &EnemyRules| {
        let ((hp, attack), label) = (scaled(rules, enemy, level), &enemy.label);
        json!({
            "id": label.id,
            "name": label.name_in(out.lang),
            "hp": hp,
            "attack": attack,
            "defense": enemy.defense,
            "rank": enemy.rank,
            "role": enemy.role,
        })
    };
    let encounter = |encounter: &Encounter| {
        json!({
            "id": encounter.label.id,
            "name": encounter.label.name_in(out.lang),
            "enemies": members(rules, encounter),
        })
    };
    let mut all = json!({
        "enemies": rules.enemies.rows().iter().map(enemy).collect::<Value>(),
        "encounters": rules.listed_encounters().iter().map(encounter).collect::<Value>(),
    });
    let plurals =
        ["runs", "difficulties", "elites", "environments", "upgrades", "statuses", "blocks"];
    for (plural, (_, labels)) in plurals.into_iter().zip(others(rules)) {
        all[plural] = named(labels, out);
    }
    all
}

pub fn print(rules: &Rules, level: Level, out: &mut Output) {
    let headings = row![
        msg!("head-enemy"),
        msg!("head-name"),
        msg!("head-rank"),
        msg!("head-role"),
        msg!("head-hp"),
        msg!("head-attack")
    ];
    let mut enemies = Table::headed("<<<<>", headings);
    for enemy in rules.enemies.rows() {
        let (hp, attack) = scaled(rules, enemy, level);
        let role = Arg::list(enemy.role.map(|role| msg!("role", role = keyword(role))));
        enemies.push(row![
            &enemy.label.id,
            &enemy.label,
            msg!("rank", rank = keyword(enemy.rank)),
            role,
            hp,
            attack
        ]);
    }
    enemies.print(out);

    let encounters = rules.listed_encounters().iter().map(|it| (&it.label, members(rules, it)));
    print_rest(encounters.collect(), others(rules), out);
}

//! `list`: what a pack has.

use bossforge_boss::BossRules;
use bossforge_core::{Id, Label, Labelled, Table as Rows};
use bossforge_pack::{Content, Pack};
use bossforge_turn::rules::{Encounter, EnemyRules, Level, Rules};
use bossforge_words::{Arg, msg};
use serde_json::{Value, json};

use super::keyword;
use crate::Outcome;
use crate::args::Difficulty;
use crate::output::Output;
use crate::table::{Table, row};

pub fn run(args: &Difficulty, pack: &Pack, out: &mut Output) -> Outcome {
    let level = args.level(pack)?;
    match (&pack.content, out.wants_json) {
        (Content::Turn(rules), true) => out.json(&to_json(rules, level, out)),
        (Content::Turn(rules), false) => print(rules, level, out),
        (Content::Boss(bosses), _) => bosses_alone(bosses, out),
    }
    Ok(())
}

/// An enemy's HP and attack at a level.
pub(super) fn scaled(rules: &Rules, enemy: &EnemyRules, level: Level) -> (i32, i32) {
    let scale = level.scale(rules);
    (scale.hp.of(enemy.hp).max(1), scale.attack.of(enemy.attack))
}

/// The things that are listed by name alone, under the key that declares each kind.
pub(super) fn others(rules: &Rules) -> [(&'static str, Vec<&Label>); 7] {
    fn labels<I: Id, T: Labelled>(rows: &Rows<I, T>) -> Vec<&Label> {
        rows.rows().iter().map(Labelled::label).collect()
    }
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

fn to_json(rules: &Rules, level: Level, out: &Output) -> Value {
    let named = |label: &Label| json!({ "id": label.id, "name": label.name_in(out.lang) });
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
        all[plural] = labels.into_iter().map(named).collect();
    }
    all
}

fn print(rules: &Rules, level: Level, out: &mut Output) {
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

    if !rules.listed_encounters().is_empty() {
        let mut encounters = Table::headed(
            "<",
            row![msg!("head-encounter"), msg!("head-name"), msg!("head-enemies")],
        );
        for encounter in rules.listed_encounters() {
            encounters.push(row![
                &encounter.label.id,
                &encounter.label,
                Arg::list(members(rules, encounter))
            ]);
        }
        out.line("");
        encounters.print(out);
    }

    let mut rest = Table::new("<");
    for (kind, labels) in others(rules).into_iter().filter(|(_, labels)| !labels.is_empty()) {
        rest.push(row![
            msg!("list-of", kind = kind),
            Arg::list(labels.iter().map(|label| &label.id))
        ]);
    }
    out.line("");
    rest.print(out);
}

fn bosses_alone(bosses: &[BossRules], out: &mut Output) {
    if out.wants_json {
        let boss = |boss: &BossRules| {
            json!({
                "id": boss.label.id,
                "name": boss.label.name_in(out.lang),
                "hp": boss.hp,
            })
        };
        return out.json(&json!({ "enemies": bosses.iter().map(boss).collect::<Value>() }));
    }
    let mut table = Table::headed(
        "<<>",
        row![
            msg!("head-enemy"),
            msg!("head-name"),
            msg!("head-hp"),
            msg!("head-phases"),
            msg!("head-moves")
        ],
    );
    for boss in bosses {
        table.push(row![
            &boss.label.id,
            &boss.label,
            boss.hp,
            boss.mind.phases.list.len(),
            boss.mind.selector.moves.len()
        ]);
    }
    table.print(out);
}

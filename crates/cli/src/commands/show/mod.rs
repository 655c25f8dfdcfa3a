//! `show`: one thing of a pack.

mod mind;
mod odds;

use bossforge_boss::{BossAction, BossEffect, BossRules};
use bossforge_core::{Label, Percent};
use bossforge_pack::{Pack, Problem, word_for};
use bossforge_turn::rules::{Action, Amount, Effect, Encounter, EnemyRules, Level, Rules};
use bossforge_turn::{Part, Quantity, mind_part};
use bossforge_words::describe::Unit;
use bossforge_words::{Arg, describe, msg};
use serde_json::{Value, json};

use super::{keyword, list, loadout};
use crate::Outcome;
use crate::args::Show;
use crate::output::{BOLD, DIM, Output, PLAIN};
use crate::table::{Table, row};
use mind::MindSheet;

pub fn run(args: &Show, pack: &Pack, out: &mut Output) -> Outcome {
    let (id, level) = (args.id.as_str(), args.difficulty.level(pack)?);
    let Ok(rules) = pack.turn() else {
        boss(pack, &pack.boss(id)?, out);
        return Ok(());
    };
    let others = list::others(rules);
    let mut labels =
        others.iter().flat_map(|(kind, labels)| labels.iter().map(move |label| (*kind, *label)));
    let known = rules.encounters.ids().chain(labels.clone().map(|(_, label)| label.id.as_str()));
    if let Some(found) = rules.enemies.find(id) {
        enemy(pack, rules, &rules.enemies[found], &pack.boss(id)?, level, out);
    } else if let Some(found) = rules.encounters.find(id) {
        encounter(pack, rules, &rules.encounters[found], level, out);
    } else {
        let (kind, label) = labels
            .find(|(_, label)| label.id == id)
            .ok_or_else(|| Problem::unknown("thing", id, known))?;
        as_written(pack, kind, label, out);
    }
    Ok(())
}

/// Prints a thing's name and flavour. For JSON it prints the whole thing, with `figures`, and says
/// that there is no more to do.
fn introduce(pack: &Pack, kind: &str, label: &Label, figures: &Value, out: &mut Output) -> bool {
    if out.wants_json {
        let mut all = json!({ "kind": kind, "id": label.id, "name": label.name_in(out.lang) });
        for (key, value) in figures.as_object().into_iter().flatten() {
            all[key] = value.clone();
        }
        all["definition"] = pack.tree.to_json()[kind][&label.id].take();
        out.json(&all);
    } else {
        let icon = label.icon.iter().map(Arg::from);
        out.styled(
            0,
            BOLD,
            Arg::joined(" ", icon.chain([label.into(), format!("({})", label.id).into()])),
        );
        label.flavour.get(out.lang).into_iter().for_each(|flavour| out.styled(0, DIM, flavour));
    }
    out.wants_json
}

fn enemy(
    pack: &Pack,
    rules: &Rules,
    enemy: &EnemyRules,
    alone: &BossRules,
    level: Level,
    out: &mut Output,
) {
    let ((hp, attack), scale) = (list::scaled(rules, enemy, level), level.scale(rules));
    let reward = scale.rewards.of(enemy.reward);
    let figures = json!({
        "hp": hp,
        "attack": attack,
        "defense": enemy.defense,
        "reward": reward,
        "rank": enemy.rank,
        "role": enemy.role,
        "odds": odds::to_json(alone),
    });
    if introduce(pack, "enemy", &enemy.label, &figures, out) {
        return;
    }
    let mut stats = Table::headed(
        "<",
        row![
            msg!("head-hp"),
            msg!("head-attack"),
            msg!("head-defense"),
            msg!("head-reward"),
            msg!("head-rank"),
            msg!("head-role")
        ],
    );
    let role = Arg::list(enemy.role.map(|role| msg!("role", role = keyword(role))));
    stats.push(row![
        hp,
        attack,
        enemy.defense,
        reward,
        msg!("rank", rank = keyword(enemy.rank)),
        role
    ]);
    out.line("");
    stats.print(out);
    let alone_in = rules.encounters.find(&enemy.label.id).map(|id| &rules.encounters[id]);
    alone_in
        .and_then(|encounter| loadout(rules, encounter))
        .into_iter()
        .for_each(|line| out.styled(0, PLAIN, line));

    let effect = |effect: &Effect| {
        let scaled = |share, base| Percent::all_of([share, scale.attack, Percent::FULL], base);
        let part = effect.part(rules, Some(enemy), |amount| match (&effect.action, amount) {
            (Action::Attack(_), Amount::Fixed(base)) => {
                Quantity::Exact(scaled(Percent::FULL, *base))
            }
            (Action::Attack(_), Amount::Share(share, _)) => {
                Quantity::Exact(scaled(*share, enemy.attack))
            }
            (Action::Attack(_), Amount::Between(low, high)) => {
                Quantity::Between(scaled(Percent::FULL, *low), scaled(Percent::FULL, *high))
            }
            _ => amount.written(),
        });
        let part = Arg::list(part.as_ref().map(describe::part));
        let is_usual = effect.target == effect.action.usual_target();
        let aimed = match word_for(effect.target).filter(|_| !is_usual) {
            Some(target) => msg!("part-on", part = part, target = target).into(),
            None => part,
        };
        describe::guarded(aimed, effect.when.as_ref(), effect.chance)
    };
    let windups: Vec<_> = enemy.moves.rows().iter().map(|traits| traits.windup).collect();
    MindSheet {
        mind: &enemy.mind,
        max_hp: hp,
        unit: Unit::Turns,
        windups: &windups,
        effect: &effect,
    }
    .print(out);
    odds::print(alone, msg!("show-odds"), out);
}

fn boss(pack: &Pack, boss: &BossRules, out: &mut Output) {
    if introduce(
        pack,
        "enemy",
        &boss.label,
        &json!({ "hp": boss.hp, "odds": odds::to_json(boss) }),
        out,
    ) {
        return;
    }
    out.styled(0, PLAIN, Arg::joined(" ", row![msg!("head-hp"), boss.hp]));
    let effect = |effect: &BossEffect| {
        let part = match &effect.action {
            BossAction::Heal(amount) => Part::Heal { amount: Quantity::Formula(&amount.text) },
            BossAction::SetHp(amount) => Part::SetHp { amount: Quantity::Formula(&amount.text) },
            BossAction::MaxHp(amount) => Part::MaxHp { amount: Quantity::Formula(&amount.text) },
            BossAction::Mind(effect) => mind_part(effect, &boss.mind),
        };
        describe::guarded(describe::part(&part), effect.when.as_ref(), effect.chance)
    };
    MindSheet {
        mind: &boss.mind,
        max_hp: boss.hp,
        unit: Unit::Ticks,
        windups: &[],
        effect: &effect,
    }
    .print(out);
    odds::print(boss, msg!("show-odds-near"), out);
}

fn encounter(pack: &Pack, rules: &Rules, encounter: &Encounter, level: Level, out: &mut Output) {
    let scale = level.scale(rules);
    let mut table = Table::headed(
        "<<>><",
        row![msg!("head-enemy"), msg!("head-name"), msg!("head-hp"), msg!("head-attack")],
    );
    let mut members = Vec::new();
    for (place, member) in (0..).zip(&encounter.members) {
        let (enemy, elite) =
            (&rules.enemies[member.enemy], member.elite.map(|id| &rules.elites[id]));
        let hp = Percent::all_of(
            [member.hp, scale.hp, elite.map_or(Percent::FULL, |elite| elite.hp)],
            enemy.hp,
        )
        .max(1);
        let attack = Percent::all_of(
            [Percent::FULL, scale.attack, elite.map_or(Percent::FULL, |elite| elite.attack)],
            enemy.attack,
        );
        let name = elite.map_or(Arg::from(&enemy.label), |elite| {
            msg!("with-elite", elite = &elite.label, name = &enemy.label).into()
        });
        table.push(row![
            &enemy.label.id,
            name,
            hp,
            attack,
            Arg::list((encounter.leader == Some(place)).then(|| msg!("show-leader")))
        ]);
        members.push(json!({ "id": enemy.label.id, "hp": hp, "attack": attack }));
    }
    if introduce(pack, "encounter", &encounter.label, &json!({ "enemies": members }), out) {
        return;
    }
    out.line("");
    table.print(out);
    if let Some(id) = encounter.environment {
        out.styled(0, PLAIN, msg!("show-environment", name = &rules.environments[id].label));
    }
    loadout(rules, encounter).into_iter().for_each(|line| out.styled(0, PLAIN, line));
}

/// A thing that is only a few keys, shown as the merged pack has them.
fn as_written(pack: &Pack, kind: &str, label: &Label, out: &mut Output) {
    if introduce(pack, kind, label, &Value::Null, out) {
        return;
    }
    let mut table = Table::new("<");
    let keys = pack.tree.to_json()[kind][&label.id].take();
    for (key, value) in keys
        .as_object()
        .into_iter()
        .flatten()
        .filter(|(key, _)| !["name", "flavour", "icon"].contains(&key.as_str()))
    {
        match value.as_array().filter(|items| items.iter().any(Value::is_object)) {
            Some(items) => items.iter().enumerate().for_each(|(index, item)| {
                table.push(row![if index == 0 { key } else { "" }, inline(item)])
            }),
            None => table.push(row![key, inline(value)]),
        }
    }
    out.line("");
    table.print(out);
}

fn inline(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => {
            format!("[{}]", items.iter().map(inline).collect::<Vec<_>>().join(", "))
        }
        Value::Object(keys) => format!(
            "{{ {} }}",
            keys.iter()
                .map(|(key, value)| format!("{key} = {}", inline(value)))
                .collect::<Vec<_>>()
                .join(", ")
        ),
        other => other.to_string(),
    }
}

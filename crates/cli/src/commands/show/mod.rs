//! `show`: one thing of a pack.

mod action;
mod doings;
pub mod frames;
pub mod gear;
mod mind;
mod odds;
mod traits;
mod turn;

use bossforge_boss::{BossAction, BossEffect, BossRules};
use bossforge_core::{Between, Label, Number, Percent};
use bossforge_pack::{Content, Pack, Problem};
use bossforge_turn::{Part, Quantity, mind_part};
use bossforge_words::describe::Unit;
use bossforge_words::{Arg, describe, msg};
use serde_json::{Value, json};

use crate::Outcome;
use crate::args::Show;
use crate::output::{BOLD, DIM, Output, PLAIN};
use crate::table::{Table, row};
use mind::MindSheet;

pub fn run(args: &Show, pack: &Pack, out: &mut Output) -> Outcome {
    let (id, difficulty) = (args.id.as_str(), &args.difficulty);
    match &pack.content {
        Content::Turn(rules) => turn::show(pack, rules, id, difficulty.level(pack)?, out)?,
        Content::Action(rules) => {
            action::show(pack, rules, id, difficulty.in_real_time(rules)?, out)?
        }
        Content::Boss(_) => {
            difficulty.level(pack)?;
            boss(pack, &pack.boss(id)?, out);
        }
    }
    Ok(())
}

/// A thing that is no enemy or encounter, with the key that declares it.
fn find_other<'r>(
    id: &str,
    fights: impl Iterator<Item = &'r str> + Clone,
    others: &[(&'static str, Vec<&'r Label>)],
) -> Result<(&'static str, &'r Label), Problem> {
    let labels =
        others.iter().flat_map(|(kind, labels)| labels.iter().map(move |label| (*kind, *label)));
    let known = fights.chain(labels.clone().map(|(_, label)| label.id.as_str()));
    labels
        .clone()
        .find(|(_, label)| label.id == id)
        .ok_or_else(|| Problem::unknown("thing", id, known))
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

fn boss(pack: &Pack, boss: &BossRules, out: &mut Output) {
    if introduce(
        pack,
        "enemy",
        &boss.label,
        &json!({ "hp": boss.hp, "odds": odds::to_json(boss, Number::ZERO) }),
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
        max_hp: Between::exactly(boss.hp),
        unit: Unit::Ticks,
        pace: Percent::FULL,
        timing: &|id| Some(msg!("show-times-out", time = Unit::Ticks.of(boss.timeouts[id]))),
        effect: &effect,
    }
    .print(out);
    odds::print(boss, Number::ZERO, msg!("show-odds-at", distance = 0), out);
}

/// A thing that is only a few keys, shown as the merged pack has them.
fn as_written(pack: &Pack, kind: &str, label: &Label, out: &mut Output) {
    if !introduce(pack, kind, label, &Value::Null, out) {
        print_keys(pack, kind, label, out);
    }
}

/// Moves are left to their frame data.
fn print_keys(pack: &Pack, kind: &str, label: &Label, out: &mut Output) {
    let mut table = Table::new("<");
    let keys = pack.tree.to_json()[kind][&label.id].take();
    for (key, value) in keys
        .as_object()
        .into_iter()
        .flatten()
        .filter(|(key, _)| !["name", "flavour", "icon", "move"].contains(&key.as_str()))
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

//! `list`: what a pack has.

pub mod action;
pub mod turn;

use bossforge_boss::BossRules;
use bossforge_core::{Id, Label, Labelled, Table as Rows};
use bossforge_pack::{Content, Pack, Problem};
use bossforge_words::{Arg, msg};
use serde_json::{Map, Value, json};

use crate::Outcome;
use crate::args::{Common, Difficulty};
use crate::load::Loaded;
use crate::output::{BOLD, Output};
use crate::table::{Table, row};

pub fn run(args: &Difficulty, common: &Common, out: &mut Output) -> Outcome {
    let packs = common.packs()?;
    let listed = Loaded::each(&packs, |pack| to_json(args, pack, out))?;
    if out.wants_json {
        // Of the built-in packs, each thing says which it is from.
        let mut all = Map::new();
        for (loaded, lists) in &listed {
            for (key, things) in lists.as_object().into_iter().flatten() {
                let Value::Array(known) = all.entry(key).or_insert(json!([])) else { continue };
                for mut thing in things.as_array().into_iter().flatten().cloned() {
                    if let Some(name) = loaded.built_in {
                        thing["pack"] = name.into();
                    }
                    known.push(thing);
                }
            }
        }
        out.json(&all);
        return Ok(());
    }
    for (index, (Loaded { pack, built_in }, _)) in listed.iter().enumerate() {
        if index > 0 {
            out.line("");
        }
        if let Some(name) = built_in {
            out.styled(0, BOLD, msg!("built-in-pack", name = *name));
        }
        match &pack.content {
            Content::Turn(rules) => turn::print(rules, args.level(pack)?, out),
            Content::Action(rules) => action::print(rules, args.in_real_time(rules)?, out),
            Content::Boss(bosses) => print_bosses(bosses, out),
        }
    }
    Ok(())
}

fn to_json(args: &Difficulty, pack: &Pack, out: &Output) -> Result<Value, Problem> {
    Ok(match &pack.content {
        Content::Turn(rules) => turn::to_json(rules, args.level(pack)?, out),
        Content::Action(rules) => action::to_json(rules, args.in_real_time(rules)?, out),
        Content::Boss(bosses) => {
            args.level(pack)?;
            let boss = |boss: &BossRules| json!({ "id": boss.label.id, "name": boss.label.name_in(out.lang), "hp": boss.hp });
            json!({ "enemies": bosses.iter().map(boss).collect::<Value>() })
        }
    })
}

fn labels<I: Id, T: Labelled>(rows: &Rows<I, T>) -> Vec<&Label> {
    rows.rows().iter().map(Labelled::label).collect()
}

fn named(labels: Vec<&Label>, out: &Output) -> Value {
    labels
        .into_iter()
        .map(|label| json!({ "id": label.id, "name": label.name_in(out.lang) }))
        .collect()
}

/// Prints the encounters with their members, and then the things that are listed by id alone.
fn print_rest<'r>(
    encounters: Vec<(&Label, Vec<impl Into<Arg>>)>,
    others: impl IntoIterator<Item = (&'static str, Vec<&'r Label>)>,
    out: &mut Output,
) {
    if !encounters.is_empty() {
        let mut table = Table::headed(
            "<",
            row![msg!("head-encounter"), msg!("head-name"), msg!("head-enemies")],
        );
        encounters
            .into_iter()
            .for_each(|(label, members)| table.push(row![&label.id, label, Arg::list(members)]));
        out.line("");
        table.print(out);
    }
    let mut rest = Table::new("<");
    for (kind, labels) in others.into_iter().filter(|(_, labels)| !labels.is_empty()) {
        rest.push(row![
            msg!("list-of", kind = kind),
            Arg::list(labels.iter().map(|label| &label.id))
        ]);
    }
    out.line("");
    rest.print(out);
}

fn print_bosses(bosses: &[BossRules], out: &mut Output) {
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

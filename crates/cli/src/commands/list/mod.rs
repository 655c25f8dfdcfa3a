//! `list`: what a pack has.

pub mod action;
mod boss;
mod enemies;
pub mod turn;

use bossforge_core::Label;
use bossforge_pack::{Pack, Problem};
use bossforge_record::{Catalog, catalog, with_rules};
use bossforge_words::{Arg, msg};
use serde_json::{Map, Value, json};

use crate::args::{Common, Difficulty};
use crate::failure::Outcome;
use crate::load::Loaded;
use crate::output::Output;
use crate::table::{Table, headings, row};
use enemies::{Enemies, Listed};

pub fn run(args: &Difficulty, common: &Common, out: &mut Output) -> Outcome {
    let packs = common.packs()?;
    let enemies = |pack: &Pack| -> Result<Enemies, Problem> {
        with_rules!(pack, |rules| rules.list(args.difficulty.as_deref(), out.lang))
    };
    let listed = Loaded::each(&packs, enemies)?;
    if out.wants_json {
        // Of the built-in packs, each thing says which it is from.
        let mut all = Map::new();
        for (loaded, enemies) in listed {
            for (key, things) in to_json(catalog(&loaded.pack), enemies.json, out) {
                let Value::Array(known) = all.entry(key).or_insert(json!([])) else { continue };
                for mut thing in things {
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
    for (index, (Loaded { pack, built_in }, enemies)) in listed.into_iter().enumerate() {
        if index > 0 {
            out.line("");
        }
        if let Some(name) = built_in {
            out.bold(msg!("built-in-pack", name = *name));
        }
        enemies.table.print(out);
        print_encounters(catalog(pack), out);
        if let Some(cards) = enemies.cards {
            out.line("");
            cards.print(out);
        }
        print_things(catalog(pack), out);
    }
    Ok(())
}

/// Those that are not an enemy by itself, each with its members' ids.
fn encounters(catalog: &dyn Catalog) -> Vec<(&Label, Vec<&str>)> {
    let members = |id| catalog.members(id).iter().map(|it| it.label.id.as_str()).collect();
    let listed = catalog.encounters().into_iter().skip(catalog.enemies().len());
    listed.map(|label| (label, members(&label.id))).collect()
}

fn to_json(catalog: &dyn Catalog, enemies: Vec<Value>, out: &Output) -> Vec<(String, Vec<Value>)> {
    let named = |label: &Label| json!({ "id": label.id, "name": label.name_in(out.lang) });
    let mut all = vec![("enemies".to_owned(), enemies)];
    if !catalog.encounters().is_empty() {
        let encounters = encounters(catalog).into_iter().map(|(label, members)| {
            let mut encounter = named(label);
            encounter["enemies"] = json!(members);
            encounter
        });
        all.push(("encounters".to_owned(), encounters.collect()));
    }
    for (kind, labels) in catalog.things() {
        let plural = match kind {
            "loot" | "armor" => kind.to_owned(),
            "status" => "statuses".to_owned(),
            _ => kind.strip_suffix('y').map_or(format!("{kind}s"), |stem| format!("{stem}ies")),
        };
        all.push((plural, labels.into_iter().map(named).collect()));
    }
    all
}

fn print_encounters(catalog: &dyn Catalog, out: &mut Output) {
    let headings = headings!["encounter", "name", "enemies"];
    let (mut table, encounters) = (Table::headed("<", headings), encounters(catalog));
    for (label, members) in &encounters {
        let crowds = members.chunk_by(PartialEq::eq).map(|same| match same.len() {
            1 => same[0].to_owned(),
            count => format!("{} × {count}", same[0]),
        });
        table.push(row![&label.id, *label, Arg::list(crowds)]);
    }
    if !encounters.is_empty() {
        out.line("");
        table.print(out);
    }
}

/// Those that are listed by id alone.
fn print_things(catalog: &dyn Catalog, out: &mut Output) {
    let (mut table, things) = (Table::new("<"), catalog.things());
    for (kind, labels) in
        things.iter().filter(|(kind, labels)| !labels.is_empty() && *kind != "card")
    {
        let ids = Arg::list(labels.iter().map(|label| &label.id));
        table.push(row![msg!("list-of", kind = *kind), ids]);
    }
    if !things.is_empty() {
        out.line("");
        table.print(out);
    }
}

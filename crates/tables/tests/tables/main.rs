//! Designers' tables: importing them, naming them in a pack, and exporting a pack as them.

mod cards;
mod cells;
mod exporting;
mod files;
mod games;
mod headings;
mod layouts;
mod properties;
mod sources;
mod things;
mod transposed;

use bossforge_pack::{Problem, Problems, RuleSetKind};
use bossforge_sheets::{Datum, Page, to_xlsx};
use bossforge_tables::{Import, ImportOptions, import};
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

type Imported = Result<Import, Problems>;

/// Imports one file. `flags` are `action`, `tab:NAME` and mappings, with spaces between.
fn read(bytes: impl AsRef<[u8]>, flags: &str) -> Imported {
    let mut options = ImportOptions::default();
    for flag in flags.split_whitespace() {
        match flag.strip_prefix("tab:") {
            _ if flag == "action" => options.rules = Some(RuleSetKind::Action),
            Some(tab) => options.tabs.push(tab.to_owned()),
            None => options.map.push(flag.to_owned()),
        }
    }
    import(&[("data", bytes.as_ref())], &options)
}

/// A workbook with a tab for each of these tables, whose cells have commas between them.
fn workbook(tabs: &[(&str, &str)]) -> Vec<u8> {
    let datum = |text: &str| match text.parse() {
        _ if text.is_empty() => Datum::Empty,
        Ok(number) => Datum::Number(number),
        Err(_) => Datum::Text(text.to_owned()),
    };
    let page = |(name, text): &(&str, &str)| Page {
        name: (*name).to_owned(),
        rows: text.lines().map(|line| line.split(',').map(datum).collect()).collect(),
    };
    to_xlsx(&Vec::from_iter(tabs.iter().map(page))).unwrap()
}

/// The value at a path with slashes in it.
#[track_caller]
fn at(imported: &Imported, path: &str) -> Value {
    let json = imported.as_ref().unwrap().pack.tree.to_json();
    json.pointer(&format!("/{path}")).cloned().unwrap_or_default()
}

/// Each enemy's id, HP and attack.
#[track_caller]
fn roster(imported: &Imported) -> String {
    let enemies = at(imported, "enemy");
    let line = |(id, it): (&String, &Value)| format!("{id} {}/{}", it["hp"], it["attack"]);
    Vec::from_iter(enemies.as_object().unwrap().iter().map(line)).join(", ")
}

/// Each error's cell and key, or else each warning's in the report.
fn said(imported: &Imported) -> String {
    match imported {
        Ok(made) => keys(made.report.tables.iter().flat_map(|table| &table.warnings)),
        Err(problems) => keys(problems.iter()),
    }
}

fn keys<'p>(problems: impl Iterator<Item = &'p Problem>) -> String {
    let one = |problem: &Problem| {
        let cell = problem.origin.as_ref().and_then(bossforge_pack::Origin::cell);
        format!("{}{}", cell.map(|it| it.address + " ").unwrap_or_default(), problem.message.key())
    };
    Vec::from_iter(problems.map(one)).join(", ")
}

#[track_caller]
fn error(imported: Imported) -> String {
    imported.unwrap_err().to_string()
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() }
}

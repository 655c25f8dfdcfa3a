//! The bots and the lab, on the built-in packs and on small packs of their own.

mod alone;
mod attempts;
mod board;
mod boss_parts;
mod bots;
mod claims;
mod comparing;
mod decks;
mod exploits;
mod fair_answers;
mod fair_attacks;
mod fair_rounds;
mod fair_targets;
mod people;
mod phases;
mod playtests;
mod profiles;
mod reports;
mod resourceful;
mod runs;
mod simulation;
mod snags;
mod targets;
mod tuning;

use std::path::Path;
use std::sync::LazyLock;

use bossforge_lab::{Plan, Request, Summary, TurnPlan, simulate};
use bossforge_pack::{Conditions, InMemory, Pack, Tree};

fn extending(rules: &str, base: &str, toml: &str) -> Pack {
    let text = format!("format = 1\nrules = '{rules}'\nextends = '{base}'\n{toml}");
    load(&text)
}

fn load(text: &str) -> Pack {
    let tree = Tree::read(&InMemory::from_iter([("pack.toml", text)]), Path::new("pack.toml"));
    tree.and_then(Tree::compile).unwrap_or_else(|problems| panic!("{problems}"))
}

/// A pack that extends `match`.
fn pack(toml: &str) -> Pack {
    extending("turn", "match", toml)
}

fn plan_in_order<'p>(pack: &'p Pack, id: &str, bot: &str, order: &[&str]) -> Plan<'p> {
    let order: Vec<_> = order.iter().map(ToString::to_string).collect();
    Plan::new(pack, Request { id, bot, conditions: &Conditions::default(), order: &order, seed: 0 })
        .unwrap()
}

fn request<'a>(id: &'a str, bot: &'a str) -> Request<'a> {
    static NONE: LazyLock<Conditions> = LazyLock::new(Conditions::default);
    Request { id, bot, conditions: &NONE, order: &[], seed: 0 }
}

fn win_rate(pack: &Pack, id: &str, bot: &str, runs: u64) -> f64 {
    simulate(&plan(pack, id, bot), 0..runs, &()).win_rate().mean
}

fn plan<'p>(pack: &'p Pack, id: &str, bot: &str) -> Plan<'p> {
    plan_in_order(pack, id, bot, &[])
}

fn in_turns<'p>(pack: &'p Pack, id: &str, bot: &str, order: &[&str]) -> TurnPlan<'p> {
    let order: Vec<_> = order.iter().map(ToString::to_string).collect();
    let request = Request { id, bot, conditions: &Conditions::default(), order: &order, seed: 0 };
    TurnPlan::new(pack.turn().unwrap(), request).unwrap()
}

fn summary<'p>(plan: &Plan<'p>, runs: u64) -> Summary<'p> {
    Summary::new(plan, &simulate(plan, 0..runs, &()))
}

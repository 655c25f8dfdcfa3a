//! The bots and the lab, on the built-in pack and on small packs of their own.

mod board;
mod bots;
mod simulation;
mod targets;

use std::path::Path;

use bossforge_lab::{Plan, Summary, bot_named, simulate};
use bossforge_pack::{Conditions, InMemory, Pack, Subject, Tree};

/// A pack that extends the built-in one.
fn pack(toml: &str) -> Pack {
    let text = format!("format = 1\nrules = \"turn\"\nextends = \"match\"\n{toml}");
    let tree = Tree::read(&InMemory::from_iter([("pack.toml", text)]), Path::new("pack.toml"));
    tree.and_then(Tree::compile).unwrap_or_else(|problems| panic!("{problems}"))
}

fn plan_in_order<'p>(pack: &'p Pack, id: &str, bot: &str, order: &[&str]) -> Plan<'p> {
    let rules = pack.turn().unwrap();
    let order = order.iter().map(|id| rules.enemies.find(id).unwrap()).collect();
    let (subject, bot) = (Subject::named(rules, id).unwrap(), bot_named(bot).unwrap());
    Plan::new(rules, subject, &Conditions::default(), bot, order, 0).unwrap()
}

fn plan<'p>(pack: &'p Pack, id: &str, bot: &str) -> Plan<'p> {
    plan_in_order(pack, id, bot, &[])
}

fn summary<'p>(plan: &Plan<'p>, runs: u64) -> Summary<'p> {
    Summary::new(plan, &simulate(plan, 0..runs, &|_| {}))
}

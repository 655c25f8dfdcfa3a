//! `new`: a starter pack, with the schema beside it.

use bossforge_core::Lang;
use bossforge_pack::{ROOT_FILE, json_schema, write as save};
use bossforge_words::{CommandLine, msg};
use serde_json::json;

use crate::args::{New, Rules};
use crate::failure::Outcome;
use crate::output::{Output, PLAIN};

/// The name that the starters' first line gives.
pub const SCHEMA_FILE: &str = "bossforge.schema.json";

pub fn run(args: &New, out: &mut Output) -> Outcome {
    let rules = args.schema.rules;
    let starter = match (rules, out.lang) {
        (Rules::Turn, Lang::Ko) => include_str!("../../starters/turn.ko.toml"),
        (Rules::Turn, _) => include_str!("../../starters/turn.en.toml"),
        (Rules::Deck, Lang::Ko) => include_str!("../../starters/deck.ko.toml"),
        (Rules::Deck, _) => include_str!("../../starters/deck.en.toml"),
        (Rules::Action, Lang::Ko) => include_str!("../../starters/action.ko.toml"),
        (Rules::Action, _) => include_str!("../../starters/action.en.toml"),
        (Rules::Boss, Lang::Ko) => include_str!("../../starters/boss.ko.toml"),
        (Rules::Boss, _) => include_str!("../../starters/boss.en.toml"),
    };
    let (pack, schema) = (args.dir.join(ROOT_FILE), args.dir.join(SCHEMA_FILE));
    let described = json_schema(rules.into());
    save::write_all(&[(&pack, starter.as_bytes()), (&schema, described.as_bytes())], args.force)?;

    let (pack, schema) = (pack.display().to_string(), schema.display().to_string());
    if out.wants_json {
        out.json(&json!({ "files": [pack, schema] }));
        return Ok(());
    }
    out.plain(msg!("new-done", path = pack));
    out.styled(2, PLAIN, CommandLine::cd(&args.dir));
    let next: &[&str] = match rules {
        Rules::Turn => &["play troll", "trace troll --why", "sim troll", "test"],
        Rules::Deck => {
            &["play ferryman", "trace ferryman", "sim ferryman --report cards.html", "test"]
        }
        Rules::Action => &["play executioner", "show executioner", "sim executioner", "test"],
        Rules::Boss => &["play knight", "sim knight", "test", "bundle --out bosses.bossforge"],
    };
    next.iter().for_each(|command| out.suggest(CommandLine::bossforge(command)));
    Ok(())
}

//! The schema for other readers: JSON Schema for editors, and Markdown tables for the manual.

use std::fmt::Write;

use indexmap::IndexMap;
use serde_json::{Map, Value as Json, json};

use super::{Key, Shape, root_shape};
use crate::RuleSetKind;

/// What a table that rule sets share declares, and one of them refuses: a key, or one of its words.
const REFUSED: &[(RuleSetKind, &str, &[&str])] = &[
    (RuleSetKind::Turn, "Phase", &["timeout"]),
    (RuleSetKind::Turn, "Target", &["seconds"]),
    (RuleSetKind::Turn, "Trial", &["build", "weapon"]),
    (RuleSetKind::Turn, "Fairness", &["window", "reaction", "roll", "block", "parry", "step"]),
    (RuleSetKind::Turn, "FollowUp", &["after"]),
    (RuleSetKind::Turn, "Reaction", REAL_TIME_TRIGGERS),
    (RuleSetKind::Boss, "FollowUp", &["after"]),
    (RuleSetKind::Boss, "Reaction", REAL_TIME_TRIGGERS),
    (RuleSetKind::Boss, "Reaction", CARD_TRIGGERS),
    (RuleSetKind::Boss, "Reaction", &["strike_lands", "foe_dies"]),
    (RuleSetKind::Boss, "Target", &["turns", "no_exploit", "fair", "floor", "survival"]),
    (RuleSetKind::Boss, "Trial", &["difficulty", "build", "weapon"]),
    (RuleSetKind::Boss, "AnyBot", &["learning"]),
    (RuleSetKind::Action, "Reaction", CARD_TRIGGERS),
    (RuleSetKind::Action, "Run", &["elites", "environments"]),
    (RuleSetKind::Action, "Bout", &["elite", "environment"]),
    (RuleSetKind::Action, "Target", &["turns"]),
    (RuleSetKind::Action, "Fairness", &["rounds", "endure", "defend"]),
];

const CARD_TRIGGERS: &[&str] = &["player_plays", "player_discards", "player_exhausts"];

const REAL_TIME_TRIGGERS: &[&str] = &[
    "player_drinks",
    "player_attacks",
    "player_rolls",
    "player_shoots",
    "tick",
    "strike_blocked",
    "crash",
    "used",
    "arrives",
];

fn takes(rules: RuleSetKind, table: &str, word: &str) -> bool {
    !REFUSED.iter().any(|it| (it.0, it.1) == (rules, table) && it.2.contains(&word))
}

/// The keys of a table that a rule set takes.
fn taken(rules: RuleSetKind, keys: &[Key]) -> Vec<&Key> {
    keys.iter().filter(|key| takes(rules, key.home, key.name)).collect()
}

/// A key's values, less those that a rule set refuses.
fn values(rules: RuleSetKind, key: &Key) -> Shape {
    match ((key.shape)(), rules) {
        (Shape::Keywords(mut words), _) => {
            words.retain(|word| takes(rules, key.home, word));
            Shape::Keywords(words)
        }
        (Shape::Time, RuleSetKind::Turn) => Shape::Whole(0, super::MAX.into()),
        // Only the match battle rolls an effect's amount.
        (Shape::Either(mut shapes), RuleSetKind::Action | RuleSetKind::Boss)
            if matches!(shapes[..], [Shape::Expression, .., Shape::Pair(..)]) =>
        {
            shapes.pop();
            Shape::Either(shapes)
        }
        (shape, _) => shape,
    }
}

/// The JSON Schema (draft 7) of a pack's files. It requires no key, since any may come from another
/// file or from the pack that is extended.
pub fn json_schema(rules: RuleSetKind) -> String {
    let mut definitions = Map::new();
    let root = to_json(rules, &root_shape(rules), &mut definitions);
    let schema = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Bossforge pack",
        "allOf": [root],
        "definitions": definitions,
    });
    format!("{schema:#}\n")
}

fn to_json(rules: RuleSetKind, shape: &Shape, definitions: &mut Map<String, Json>) -> Json {
    let mut inner = |shape| to_json(rules, shape, definitions);
    match shape {
        Shape::Bool => json!({ "type": "boolean" }),
        Shape::False => json!({ "const": false }),
        Shape::Whole(low, high) => json!({ "type": "integer", "minimum": low, "maximum": high }),
        Shape::Number => json!({ "type": "number" }),
        Shape::Percent => {
            json!({ "type": "string", "pattern": r"^\s*[-+]?[0-9]+(\.[0-9]+)?\s*%\s*$" })
        }
        Shape::Time => {
            json!({
                "type": ["integer", "string"],
                "minimum": 0,
                "pattern": r"^\s*[0-9]+(\.[0-9]+)?\s*s\s*$",
            })
        }
        Shape::Text => json!({ "type": "string" }),
        Shape::Expression => json!({ "type": ["string", "number", "boolean"] }),
        Shape::Keywords(words) => json!({ "enum": words }),
        Shape::List(item) => json!({ "type": "array", "items": inner(item) }),
        Shape::Pair(end, _) => {
            json!({ "type": "array", "items": inner(end), "minItems": 2, "maxItems": 2 })
        }
        Shape::Named(thing) => json!({ "type": "object", "additionalProperties": inner(thing) }),
        Shape::Either(shapes) => json!({ "anyOf": shapes.iter().map(inner).collect::<Vec<_>>() }),
        Shape::Table { name, doc, keys } => {
            if !definitions.contains_key(*name) {
                let property = |key: &Key| {
                    let schema = to_json(rules, &values(rules, key), definitions);
                    // Draft 7 ignores whatever stands beside a reference.
                    let mut schema = if schema.get("$ref").is_some() {
                        json!({ "allOf": [schema] })
                    } else {
                        schema
                    };
                    schema["description"] = key.doc.trim().into();
                    (key.name.to_owned(), schema)
                };
                let properties: Map<_, _> = taken(rules, keys).into_iter().map(property).collect();
                let table = json!({
                    "type": "object",
                    "description": doc.trim(),
                    "properties": properties,
                    "additionalProperties": false,
                });
                definitions.insert((*name).to_owned(), table);
            }
            json!({ "$ref": format!("#/definitions/{name}") })
        }
    }
}

/// A Markdown section for each table of a rule set.
pub fn reference(rules: RuleSetKind) -> String {
    let mut sections = IndexMap::new();
    describe(rules, &root_shape(rules), &mut sections);
    sections.into_values().collect::<Vec<_>>().join("\n")
}

fn link(table: &str) -> String {
    format!("[{table}](#{})", table.to_lowercase())
}

/// Names a shape in a few words, and adds a section for each table in it.
fn describe(
    rules: RuleSetKind,
    shape: &Shape,
    sections: &mut IndexMap<&'static str, String>,
) -> String {
    match shape {
        Shape::Bool => "true or false".to_owned(),
        Shape::Whole(low, _) if *low < -1000 => "whole number".to_owned(),
        Shape::Whole(low, high) if *high == i64::from(super::MAX) => format!("{low} or more"),
        Shape::Whole(low, high) => format!("{low} to {high}"),
        Shape::Number => "number".to_owned(),
        Shape::Percent => "percentage".to_owned(),
        Shape::Time => "time".to_owned(),
        Shape::Text => "text".to_owned(),
        Shape::Expression => "expression".to_owned(),
        Shape::Keywords(words) => {
            words.iter().map(|word| format!("`{word}`")).collect::<Vec<_>>().join(", ")
        }
        Shape::List(item) => format!("list of {}", describe(rules, item, sections)),
        Shape::False => "false".to_owned(),
        Shape::Pair(_, written) => (*written).to_owned(),
        Shape::Named(thing) => format!("{} by id", describe(rules, thing, sections)),
        Shape::Either(shapes) => shapes
            .iter()
            .map(|shape| describe(rules, shape, sections))
            .collect::<Vec<_>>()
            .join(" or "),
        Shape::Table { name, doc, keys } => {
            section(rules, name, doc.trim(), &taken(rules, keys), sections);
            link(name)
        }
    }
}

/// Keys that several tables share get one section of their own.
fn section(
    rules: RuleSetKind,
    name: &'static str,
    doc: &str,
    keys: &[&Key],
    sections: &mut IndexMap<&'static str, String>,
) {
    if sections.get(name).is_some_and(|_| doc.is_empty() || sections[name].contains(doc)) {
        return;
    }
    sections.insert(name, doc.to_owned());
    let mut homes: Vec<_> = keys.iter().map(|key| key.home).filter(|home| *home != name).collect();
    homes.dedup();
    let shared = homes.iter().map(|home| link(home)).collect::<Vec<_>>().join(", ");
    let also = if homes.is_empty() {
        String::new()
    } else {
        format!(" It also takes the keys of {shared}.")
    };
    let intro = if doc.is_empty() { "Keys that several tables take." } else { doc };
    let mut text =
        format!("## {name}\n\n{intro}{also}\n\n| Key | Value | Meaning |\n|---|---|---|\n");
    for key in keys.iter().filter(|key| key.home == name) {
        let value = describe(rules, &values(rules, key), sections);
        let _ = writeln!(text, "| `{}` | {value} | {} |", key.name, key.doc.trim());
    }
    sections.insert(name, text);
    for same in keys.chunk_by(|a, b| a.home == b.home).filter(|same| same[0].home != name) {
        section(rules, same[0].home, "", same, sections);
    }
}

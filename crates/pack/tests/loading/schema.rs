//! The JSON Schema and the reference say just what the loader takes.

use std::collections::{BTreeMap, BTreeSet};

use bossforge_pack::{RuleSetKind, Tree, json_schema, reference, word_for};
use serde_json::{Value, json};

const ALL: [RuleSetKind; 3] = [RuleSetKind::Turn, RuleSetKind::Action, RuleSetKind::Boss];

/// The errors that say that a key, or a kind of value, has no place in a table.
const REFUSALS: [&str; 9] = [
    "unknown-key",
    "unknown-keyword",
    "unknown-event",
    "other-rules",
    "signal-in-turns",
    "seconds-in-turns",
    "no-rolls-here",
    "not-for-statuses",
    "mismatch",
];

/// Keys that reading takes out of the tree before it is checked.
const READ_EARLY: [&str; 5] = ["format", "rules", "extends", "ignore", "sheet"];

#[test]
fn every_reference_in_the_schema_resolves() {
    for text in ALL.map(json_schema) {
        let schema: Value = serde_json::from_str(&text).unwrap();
        let references: Vec<_> = text.split(r##""$ref": "#"##).skip(1).collect();
        assert!(references.len() > 5 && references.len() == text.matches("$ref").count());
        for (pointer, _) in references.iter().map(|rest| rest.split_once('"').unwrap()) {
            assert!(schema.pointer(pointer).is_some(), "{pointer}");
        }
    }
}

/// Each table's keys, with their schemas.
type Tables = BTreeMap<String, serde_json::Map<String, Value>>;

fn tables(rules: RuleSetKind) -> Tables {
    let schema: Value = serde_json::from_str(&json_schema(rules)).unwrap();
    let keys = |table: &Value| table["properties"].as_object().unwrap().clone();
    schema["definitions"]
        .as_object()
        .unwrap()
        .iter()
        .map(|(name, it)| (name.clone(), keys(it)))
        .collect()
}

fn choices(schema: &Value) -> Option<&Vec<Value>> {
    schema["anyOf"].as_array().or(schema["allOf"].as_array())
}

/// Every table with a way to it, in which `0` is the first of a list and `a` is an id.
fn places(tables: &Tables, schema: &Value, path: &[&str], found: &mut Vec<(String, Vec<String>)>) {
    let mut below = |step, schema| places(tables, schema, &[path, &[step]].concat(), found);
    if let Some(name) = schema["$ref"].as_str().and_then(|it| it.rsplit('/').next()) {
        tables[name].iter().for_each(|(key, schema)| below(key, schema));
        found.push((name.to_owned(), path.iter().map(ToString::to_string).collect()));
    } else if schema["type"] == "array" {
        below("0", &schema["items"]);
    } else if schema["type"] == "object" {
        below("a", &schema["additionalProperties"]);
    } else {
        choices(schema).into_iter().flatten().for_each(|it| places(tables, it, path, found));
    }
}

/// A value of each kind that a schema allows, and each of its words.
fn samples(schema: &Value) -> Vec<Value> {
    if let Some(choices) = choices(schema) {
        return choices.iter().flat_map(samples).collect();
    }
    let pattern = schema["pattern"].as_str().unwrap_or_default();
    match schema["type"].as_str() {
        _ if schema["enum"].is_array() => schema["enum"].as_array().unwrap().clone(),
        _ if schema["const"].is_boolean() => vec![schema["const"].clone()],
        _ if pattern.contains('%') => vec![json!("50%")],
        _ if !pattern.is_empty() => vec![json!(1), json!("1s")],
        Some("array") if schema["minItems"] == 2 => {
            samples(&schema["items"]).into_iter().map(|end| json!([end, end])).collect()
        }
        Some("array") => vec![json!([])],
        Some("boolean") => vec![json!(true)],
        Some("integer" | "number") => vec![json!(schema["minimum"].as_i64().unwrap_or(1).max(1))],
        // Some text must name an event.
        Some("string") => vec![json!("death")],
        _ if schema["type"].is_array() => vec![json!("1")],
        _ => vec![json!({})],
    }
}

/// Whether the loader refuses this value of this key, in a small pack that is otherwise sound.
fn is_refused(rules: RuleSetKind, path: &[String], key: &str, value: &Value) -> bool {
    let mut pack = json!({ "format": 1, "rules": word_for(rules), "enemy": { "a": { "hp": 9 } } });
    if rules != RuleSetKind::Boss {
        pack["enemy"]["a"]["attack"] = json!(1);
    }
    pack["target"] = json!([{ "encounter": "a", "win_rate": ["0%", "100%"] }]);
    let table = path.iter().fold(&mut pack, |node, step| match step.as_str() {
        "0" if node.is_array() => &mut node[0],
        "0" => {
            *node = json!([{}]);
            &mut node[0]
        }
        key => &mut node[key],
    });
    table[key] = value.clone();
    let loaded = Tree::from_json("pack", &pack).unwrap().unwrap().compile();
    loaded.is_err_and(|problems| problems.iter().any(|it| REFUSALS.contains(&it.message.key())))
}

#[test]
fn the_loader_takes_a_key_or_a_kind_of_value_just_if_its_rule_sets_schema_has_it() {
    let (all, mut wrong) = (ALL.map(tables), Vec::new());
    for ((rules, own), root) in
        ALL.into_iter().zip(&all).zip(["TurnPack", "ActionPack", "BossPack"])
    {
        let mut found = Vec::new();
        places(own, &json!({ "$ref": root }), &[], &mut found);
        found.sort_by_key(|(_, path)| (path.first().is_none_or(|it| it != "enemy"), path.len()));
        for (name, keys) in own.iter().filter(|(name, _)| *name != "Sheets") {
            let paths = found.iter().filter(|(table, _)| table == name).map(|(_, path)| path);
            // What the table of that name has in the other rule sets is the likeliest to be wrong.
            let anywhere = all.iter().filter_map(|tables| tables.get(name)).flatten();
            let tried: BTreeSet<_> = (anywhere
                .filter(|(key, _)| !READ_EARLY.contains(&key.as_str())))
            .flat_map(|(key, schema)| {
                samples(schema).into_iter().map(move |it| (key, it.to_string()))
            })
            .collect();
            for (key, text) in tried {
                let value: Value = text.parse().unwrap();
                let is_listed = keys.get(key).is_some_and(|it| samples(it).contains(&value));
                let is_taken =
                    paths.clone().take(3).any(|path| !is_refused(rules, path, key, &value));
                // Text and numbers can be listed in more ways than one.
                let is_plain = keys.contains_key(key)
                    && !value.is_array()
                    && !keys[key]["enum"].is_array()
                    && value != "1s";
                if is_listed != is_taken && (is_listed || !is_plain) {
                    wrong.push(format!("{rules:?} {name}.{key} = {value}: listed is {is_listed}"));
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn each_table_of_a_reference_has_the_keys_that_the_schema_gives_it() {
    for rules in ALL {
        let text = format!("\n{}", reference(rules));
        let sections: BTreeMap<_, _> =
            text.split("\n## ").filter_map(|section| section.split_once('\n')).collect();
        let rows = |name: &str| {
            sections[name].lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next())
        };
        for (name, keys) in tables(rules) {
            let shared =
                sections[&*name].lines().find_map(|it| it.split_once("also takes the keys of"));
            let shared = shared.unwrap_or_default().1.split('[').skip(1);
            let homes = shared.filter_map(|link| link.split(']').next()).chain([&*name]);
            let listed: BTreeSet<_> = homes.flat_map(rows).collect();
            assert_eq!(listed, keys.keys().map(String::as_str).collect(), "{rules:?} {name}");
        }
    }
}

#[test]
fn a_boss_packs_move_has_a_range_an_angle_and_a_timeout_but_no_windup() {
    let text = reference(RuleSetKind::Boss);
    let has = |key| text.contains(&format!("| `{key}` |"));
    assert_eq!(["range", "angle", "timeout", "windup"].map(has), [true, true, true, false]);
    assert!(text.contains("| `move` | [BossMove](#bossmove) by id |"));
}

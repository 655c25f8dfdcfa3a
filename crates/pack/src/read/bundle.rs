//! A bundle: the merged pack as one line of JSON, with a format version and a checksum.
//!
//! ```text
//! {"bossforge":"bundle","format":1,"pack":{…},"checksum":"16 hex digits"}
//! ```
//!
//! The checksum is XXH3-64 of every byte before `,"checksum"`. It is checked before anything else
//! is believed, so a damaged file is never taken for a newer one.

use bossforge_words::msg;
use serde_json::{Value as Json, json};
use xxhash_rust::xxh3::xxh3_64;

use crate::problem::Problem;
use crate::tree::{Entry, Node, Origin, Tree, Value};

/// The newest bundle format that this release reads.
const BUNDLE_FORMAT: u64 = 1;

const OPENING: &[u8] = br#"{"bossforge":"bundle""#;

/// No TOML file starts with a brace. A bundle whose brace is damaged is known by what follows it.
pub(super) fn looks_like_one(bytes: &[u8]) -> bool {
    let has_lost_brace = bytes.get(1..).is_some_and(|rest| rest.starts_with(&OPENING[1..]));
    bytes.starts_with(b"{") || has_lost_brace
}

fn closing(body: &[u8]) -> String {
    format!(r#","checksum":"{:016x}"}}"#, xxh3_64(body))
}

impl Tree {
    /// The merged pack as JSON, with the keys and values that its TOML has.
    pub fn to_json(&self) -> Json {
        to_json(&self.0)
    }

    pub fn to_bundle(&self) -> Vec<u8> {
        let whole =
            json!({ "bossforge": "bundle", "format": BUNDLE_FORMAT, "pack": self.to_json() });
        let mut bytes = whole.to_string().into_bytes();
        bytes.pop();
        bytes.extend(closing(&bytes).into_bytes());
        bytes
    }

    /// Reads a bundle. Errors call it `name`.
    pub fn from_bundle(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let bytes = bytes.trim_ascii_end();
        let (body, end) = bytes.split_at(bytes.len().saturating_sub(closing(b"").len()));
        let damaged =
            || Problem::new(msg!("bundle-damaged", path = name)).help(msg!("bundle-damaged-help"));
        if end != closing(body).as_bytes() {
            let was_one = bytes.starts_with(OPENING)
                || OPENING.starts_with(bytes)
                || end.starts_with(br#","checksum""#)
                || serde_json::from_slice::<Json>(bytes)
                    .is_ok_and(|json| json["bossforge"] == "bundle");
            return Err(if was_one {
                damaged()
            } else {
                Problem::new(msg!("not-a-bundle", path = name))
            });
        }
        let whole: Json = serde_json::from_slice(bytes).map_err(|_| damaged())?;
        match whole["format"].as_u64().filter(|_| bytes.starts_with(OPENING)) {
            Some(1..=BUNDLE_FORMAT) => {
                let root =
                    from_json(&whole["pack"], &Origin::new(name, "", false)).ok_or_else(damaged)?;
                super::check_format(&root)?;
                Ok(Self(root))
            }
            Some(newer @ 1..) => {
                let message =
                    msg!("bundle-too-new", path = name, format = newer, newest = BUNDLE_FORMAT);
                Err(Problem::new(message).help(msg!("update-help")))
            }
            _ => Err(Problem::new(msg!("not-a-bundle", path = name))),
        }
    }
}

fn to_json(node: &Node) -> Json {
    match &node.value {
        Value::Bool(value) => json!(value),
        Value::Integer(value) => json!(value),
        Value::Decimal(value) => json!(value),
        Value::Text(text) => json!(text),
        Value::List(items) => items.iter().map(to_json).collect(),
        Value::Table(entries) => {
            entries.iter().map(|(key, entry)| (key.clone(), to_json(&entry.node))).collect()
        }
    }
}

fn from_json(json: &Json, origin: &Origin) -> Option<Node> {
    let entry = |(key, value): (&String, &Json)| {
        Some((key.clone(), Entry { key: origin.clone(), node: from_json(value, origin)? }))
    };
    let value = match json {
        Json::Null => return None,
        Json::Bool(value) => Value::Bool(*value),
        Json::Number(number) => {
            number.as_i64().map(Value::Integer).or(number.as_f64().map(Value::Decimal))?
        }
        Json::String(text) => Value::Text(text.clone()),
        Json::Array(items) => {
            Value::List(items.iter().map(|item| from_json(item, origin)).collect::<Option<_>>()?)
        }
        Json::Object(entries) => Value::Table(entries.iter().map(entry).collect::<Option<_>>()?),
    };
    Some(Node { value, origin: origin.clone() })
}

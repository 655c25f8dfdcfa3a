//! `--set enemy.orc.hp=180`: one value, laid over the merged pack.

use bossforge_words::msg;
use unicode_normalization::UnicodeNormalization;

use super::toml;
use crate::merge::overlay;
use crate::problem::Problem;
use crate::suggest::suggestion;
use crate::tree::{At, Entry, Node, Origin, Tree, Value};

impl Tree {
    /// Applies `PATH=VALUE`. The value is TOML, or else plain text. An item of a list is named by
    /// its `id`, or by its position from 0.
    ///
    /// Only the last part of the path may be new, so a slip in an id never makes a new enemy.
    pub fn set(&mut self, assignment: &str) -> Result<(), Problem> {
        let start = Origin::new("--set", assignment.trim_end().nfc().collect::<String>(), false);
        let text = start.source_text();
        let Some((path, value)) =
            text.split_once('=').filter(|(_, value)| !value.trim().is_empty())
        else {
            return Err(Problem::at(&start.at(0..text.len()), msg!("set-syntax"))
                .help(msg!("set-syntax-help")));
        };
        let offset = text.len() - value.trim_start().len();
        let plain = || Node {
            value: Value::Text(value.trim().to_owned()),
            origin: start.at(offset..text.len()),
        };
        let value = toml::parse_value(&start, offset).transpose()?.unwrap_or_else(plain);

        let mut end = 0;
        let mut parts = path
            .split('.')
            .map(|part| {
                let span = end..end + part.len();
                end = span.end + 1;
                At { value: part.trim().trim_matches('"'), origin: start.at(span) }
            })
            .peekable();
        if let Some(first) = parts
            .peek()
            .filter(|part| ["format", "rules", "extends", "ignore"].contains(&part.value))
        {
            return Err(Problem::at(&first.origin, msg!("set-fixed", key = first.value)));
        }
        let mut node = &mut self.0;
        while let Some(part) = parts.next() {
            if let (None, Value::Table(entries)) = (parts.peek(), &mut node.value)
                && !entries.contains_key(part.value)
            {
                entries.insert(part.value.to_owned(), Entry { key: part.origin, node: value });
                return Ok(());
            }
            node = child(node, &part)?;
        }
        overlay(node, value);
        Ok(())
    }
}

fn child<'n>(node: &'n mut Node, part: &At<&str>) -> Result<&'n mut Node, Problem> {
    let names: Vec<String> = match &node.value {
        Value::Table(entries) => entries.keys().cloned().collect(),
        Value::List(items) => {
            let id = |item: &Node| item.get("id").and_then(|id| id.text()).map(str::to_owned);
            (0..)
                .zip(items)
                .map(|(index, item): (usize, _)| id(item).unwrap_or(index.to_string()))
                .collect()
        }
        _ => Vec::new(),
    };
    let position = names.iter().position(|name| name == part.value);
    let found = match &mut node.value {
        Value::Table(entries) => position.map(|at| &mut entries[at].node),
        Value::List(items) => position.or(part.parse().ok()).and_then(|at| items.get_mut(at)),
        _ => None,
    };
    found.ok_or_else(|| {
        let help = suggestion(part, names.iter().map(String::as_str));
        Problem::at(&part.origin, msg!("set-missing", word = part.value)).help(help)
    })
}

//! `--set enemy.orc.hp=180`: one value, laid over the merged pack.

use bossforge_words::msg;
use unicode_normalization::UnicodeNormalization;

use super::budget::Budget;
use super::toml;
use crate::compile::like;
use crate::merge::{is_split, overlay};
use crate::origin::Origin;
use crate::problem::Problem;
use crate::rule_set::RuleSetKind;
use crate::schema::{Key, Shape, root_shape};
use crate::suggest::suggestion;
use crate::tree::{At, Entries, Entry, Node, Tree, Value};

impl Tree {
    /// Applies `PATH=VALUE`. The value is TOML, or else plain text. An item of a list is named by
    /// its `id`, or by its position from 0.
    ///
    /// No id in the path may be new, so a typo never makes a new enemy.
    pub fn set(&mut self, assignment: &str) -> Result<(), Problem> {
        let start =
            Origin::new(Origin::FLAG, assignment.trim_end().nfc().collect::<String>(), false);
        let text = start.source_text();
        Budget::default().spend_text(start.name(), text)?;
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

        let keys = Vec::from_iter(parts(path, &start).map(|part| part.value));
        let mut parts = parts(path, &start).peekable();
        if let Some(first) = parts
            .peek()
            .filter(|part| ["format", "rules", "extends", "ignore", "sheet"].contains(&part.value))
        {
            return Err(Problem::at(&first.origin, msg!("set-fixed", key = first.value)));
        }
        if self.node(path).is_err() {
            like::open_way(&mut self.root, &keys);
            self.open_table(keys[0], &start);
        }
        let mut node = &mut self.root;
        while let Some(part) = parts.next() {
            if let (None, Value::Table(entries)) = (parts.peek(), &mut node.value)
                && !entries.contains_key(part.value)
            {
                entries.insert(part.value.to_owned(), Entry { key: part.origin, node: value });
                return Ok(());
            }
            let at = position(node, &part)?;
            node = match &mut node.value {
                Value::Table(entries) => &mut entries[at].node,
                Value::List(items) => &mut items[at],
                _ => unreachable!("only a table or a list has anything at a position"),
            };
        }
        if keys.last().is_some_and(|key| is_split(key, &value)) {
            *node = value;
        } else {
            overlay(node, value);
        }
        Ok(())
    }

    /// Adds one of the rule set's own tables, such as `player`, if the pack has left it out.
    fn open_table(&mut self, name: &str, origin: &Origin) {
        let Ok(Shape::Table { keys, .. }) = RuleSetKind::of(&self.root).map(root_shape) else {
            return;
        };
        let is_table = |key: &Key| key.name == name && matches!((key.shape)(), Shape::Table { .. });
        if let (true, Value::Table(entries)) = (keys.iter().any(is_table), &mut self.root.value) {
            let node = Node { value: Value::Table(Entries::default()), origin: origin.clone() };
            entries.entry(name.to_owned()).or_insert(Entry { key: origin.clone(), node });
        }
    }

    /// The value at a path such as [`set`](Self::set) takes.
    pub(crate) fn node(&self, path: &str) -> Result<&Node, Problem> {
        let start = Origin::new("--vary", path.nfc().collect::<String>(), false);
        parts(start.source_text(), &start).try_fold(&self.root, |node, part| {
            Ok(node.children().nth(position(node, &part)?).map_or(node, |(_, child)| child))
        })
    }
}

/// `path` is at the very start of its source.
fn parts<'t>(path: &'t str, start: &Origin) -> impl Iterator<Item = At<&'t str>> {
    let mut end = 0;
    path.split('.').map(move |part| {
        let span = end..end + part.len();
        end = span.end + 1;
        At { value: part.trim().trim_matches('"'), origin: start.at(span) }
    })
}

fn position(node: &Node, part: &At<&str>) -> Result<usize, Problem> {
    let named = match &node.value {
        Value::Table(entries) => entries.get_index_of(part.value),
        Value::List(items) => (node.children().position(|(name, _)| name == part.value))
            .or(part.parse().ok().filter(|at| *at < items.len())),
        _ => None,
    };
    named.ok_or_else(|| {
        let names: Vec<_> = node.children().map(|(name, _)| name).collect();
        let help = suggestion(part, names.iter().map(AsRef::as_ref));
        Problem::at(&part.origin, msg!("set-missing", word = part.value)).help(help)
    })
}

//! Designers' tables, read into the tree that TOML is read into. `import` and a pack's `sheet` key
//! share every step:
//!
//! 1. `layout` finds each table and its key row, and turns one that has a thing in each column.
//! 2. `classify` says what the table holds, and `columns` and `settle` which column is which field,
//!    by what `heading` makes of each. `context` refuses a column that the rest casts doubt on.
//! 3. `rows` skips what is no data, and `records` has `value` read each cell of the rest.
//! 4. `things`, `moves` and `player` put the records together.
//!
//! Whatever is skipped, rounded or assumed goes into the [`Account`]. Whatever could be read in two
//! ways is an error that says how to settle it. `export` is the way back.

mod account;
mod classify;
mod column;
mod columns;
mod context;
mod effects;
mod export;
mod fault;
mod field;
mod figure;
mod heading;
mod ids;
mod import;
mod layout;
mod missing;
mod moves;
mod phrase;
mod player;
mod print;
mod range;
mod reader;
mod records;
mod rows;
mod settings;
mod settle;
mod sheet_file;
pub(crate) mod source;
mod subheading;
mod table;
mod things;
mod turned;
mod unit;
mod value;
mod values;
mod vocabulary;

pub use account::{Account, ColumnUse, TableUse};
pub use export::{Export, export};
pub use fault::refusal;
pub use field::Holds;
pub use import::{Import, ImportOptions, import};
pub use sheet_file::is_lock_file;

use crate::merge::join;
use crate::problem::Problems;
use crate::tree::{Entries, Entry, Node, Origin, Value};

/// A table whose keys are all placed where their values are.
fn table<'k>(origin: &Origin, pairs: impl IntoIterator<Item = (&'k str, Node)>) -> Node {
    let entry =
        |(key, node): (&str, Node)| (key.to_owned(), Entry { key: node.origin.clone(), node });
    Node { value: Value::Table(pairs.into_iter().map(entry).collect()), origin: origin.clone() }
}

fn text(origin: &Origin, text: impl Into<String>) -> Node {
    Node { value: Value::Text(text.into()), origin: origin.clone() }
}

/// `node`, inside a table for each part of `path`.
fn nested<'k>(path: impl DoubleEndedIterator<Item = &'k str>, node: Node) -> Node {
    path.rfold(node, |node, key| table(&node.origin.clone(), [(key, node)]))
}

/// Adds a value at a path with dots in it. A second value for one path is an error.
fn put(root: &mut Node, path: &str, node: Node, problems: &mut Problems) {
    join(root, nested(path.split('.'), node), problems);
}

fn entries(node: &Node) -> impl Iterator<Item = (&str, &Node)> {
    let entries: Option<&Entries> =
        if let Value::Table(it) = &node.value { Some(it) } else { None };
    entries.into_iter().flatten().map(|(key, entry)| (key.as_str(), &entry.node))
}

/// Whether two values say the same, wherever and in whatever order they are written.
fn same(one: &Node, other: &Node) -> bool {
    match (&one.value, &other.value) {
        (Value::Table(ours), Value::Table(theirs)) => {
            ours.len() == theirs.len()
                && entries(one).all(|(key, node)| other.get(key).is_some_and(|it| same(node, it)))
        }
        (Value::List(ours), Value::List(theirs)) => {
            ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(a, b)| same(a, b))
        }
        (Value::Bool(ours), Value::Bool(theirs)) => ours == theirs,
        (Value::Text(ours), Value::Text(theirs)) => ours == theirs,
        _ => one.digits().is_some_and(|digits| other.digits() == Some(digits)),
    }
}

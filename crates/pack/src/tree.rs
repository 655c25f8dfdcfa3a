//! The one kind of tree that every source is read into.

use std::borrow::Cow;
use std::fmt;
use std::ops::{Deref, Range};
use std::sync::Arc;

use indexmap::IndexMap;

use crate::cell::SheetRow;
use crate::problem::{Problem, Problems};
use crate::schema::Read;
use crate::schema::look::Image;

/// A whole pack before it is checked, with everything that it extends merged in.
#[derive(Clone, Debug)]
pub struct Tree(pub(crate) Node);

impl Tree {
    /// Whether the user wrote any of the thing called `id` under the key `kind`.
    pub fn is_authored(&self, kind: &str, id: &str) -> bool {
        let mut is_authored = false;
        if let Some(thing) = self.0.get(kind).and_then(|things| things.get(id)) {
            thing.visit(&mut |_, node| is_authored |= !node.origin.is_built_in());
        }
        is_authored
    }

    /// What each `image` key names, and where.
    pub fn images(&self) -> Vec<At<String>> {
        let mut images = Vec::new();
        self.0.visit(&mut |key, node| {
            let image = (key == "image").then(|| Image::read(node, &mut Problems::default()));
            images.extend(image.flatten().map(|Image(name)| node.with(name)));
        });
        images
    }
}

pub(crate) type Node = At<Value>;
pub(crate) type Entries = IndexMap<String, Entry>;

#[derive(Clone, Debug)]
pub(crate) enum Value {
    Bool(bool),
    Integer(i64),
    /// Only ever read through its shortest decimal spelling, so `0.7` is exactly seven tenths.
    Decimal(f64),
    Text(String),
    List(Vec<Node>),
    Table(Entries),
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) key: Origin,
    pub(crate) node: Node,
}

impl Value {
    pub(crate) fn get(&self, key: &str) -> Option<&Node> {
        match self {
            Self::Table(entries) => entries.get(key).map(|entry| &entry.node),
            _ => None,
        }
    }

    /// Where a key of this table is written.
    pub(crate) fn key(&self, key: &str) -> Option<&Origin> {
        match self {
            Self::Table(entries) => entries.get(key).map(|entry| &entry.key),
            _ => None,
        }
    }

    /// Calls `visitor` with every value below this one, and its name.
    fn visit(&self, visitor: &mut impl FnMut(&str, &Node)) {
        for (name, child) in self.children() {
            visitor(&name, child);
            child.visit(visitor);
        }
    }

    /// What is directly inside, by name. An item of a list goes by its `id`, or else by its position.
    pub(crate) fn children(&self) -> impl Iterator<Item = (Cow<'_, str>, &Node)> {
        let entries = if let Self::Table(entries) = self { Some(entries) } else { None };
        let items = if let Self::List(items) = self { items.as_slice() } else { &[] };
        let items = items.iter().enumerate().map(|(index, item)| {
            let id = item.get("id").and_then(|id| id.text());
            (id.map_or_else(|| index.to_string().into(), Cow::from), item)
        });
        entries.into_iter().flatten().map(|(key, entry)| (key.into(), &entry.node)).chain(items)
    }

    pub(crate) fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    /// A number's digits, as a designer would write them.
    pub(crate) fn digits(&self) -> Option<String> {
        match self {
            Self::Integer(value) => Some(value.to_string()),
            Self::Decimal(value) => Some(value.to_string()),
            _ => None,
        }
    }
}

/// A value with the place that it came from.
#[derive(Clone, Debug)]
pub struct At<T> {
    pub value: T,
    pub origin: Origin,
}

impl<T> At<T> {
    pub(crate) fn with<U>(&self, value: U) -> At<U> {
        At { value, origin: self.origin.clone() }
    }
}

impl<T> Deref for At<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

/// A span of a file, of a flag, or of a row of a sheet.
#[derive(Clone, PartialEq, Eq)]
pub struct Origin {
    source: Arc<Source>,
    span: Range<usize>,
}

#[derive(Clone, Default, PartialEq, Eq)]
struct Source {
    name: String,
    /// Empty for a source with no lines to show, such as a bundle.
    text: String,
    is_built_in: bool,
    row: Option<SheetRow>,
    /// What reading a pack has had to warn of. It is kept with its root file until it is compiled.
    warnings: Vec<Problem>,
}

impl Origin {
    /// The name of each source that changes one figure.
    pub(crate) const FLAG: &str = "--set";

    /// The very start of a source.
    pub(crate) fn new(name: impl Into<String>, text: impl Into<String>, is_built_in: bool) -> Self {
        Self::of(Source { name: name.into(), text: text.into(), is_built_in, ..Source::default() })
    }

    fn of(source: Source) -> Self {
        Self { source: Arc::new(source), span: 0..0 }
    }

    /// The start of a row of the sheet `name`, whose cells are spans of `line`.
    #[cfg(feature = "sheets")]
    pub(crate) fn of_row(name: &str, line: String, row: SheetRow) -> Self {
        Self::of(Source { name: name.into(), text: line, row: Some(row), ..Source::default() })
    }

    pub(crate) fn sheet_row(&self) -> Option<&SheetRow> {
        self.source.row.as_ref()
    }

    #[cfg(feature = "sheets")]
    pub(crate) fn with_warnings(&self, warnings: Vec<Problem>) -> Self {
        Self::of(Source { warnings, ..Source::clone(&self.source) })
    }

    pub(crate) fn warnings(&self) -> &[Problem] {
        &self.source.warnings
    }

    /// Another span of the same source.
    pub(crate) fn at(&self, span: Range<usize>) -> Self {
        let span =
            if self.source.text.get(span.clone()).is_some() { span } else { self.span.clone() };
        Self { source: Arc::clone(&self.source), span }
    }

    /// The span of a part of this string's `content`. Where escapes hide it, the whole string's.
    pub(crate) fn within(&self, content: &str, part: Range<usize>) -> Self {
        match self.source.text[self.span()].find(content).map(|offset| self.span.start + offset) {
            Some(start) => self.at(start + part.start..start + part.end),
            None => self.clone(),
        }
    }

    pub fn name(&self) -> &str {
        &self.source.name
    }

    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    pub(crate) fn source_text(&self) -> &str {
        &self.source.text
    }

    pub(crate) fn is_built_in(&self) -> bool {
        self.source.is_built_in
    }

    /// The line and the column, both from 1, if the source has lines.
    pub fn position(&self) -> Option<(usize, usize)> {
        if let Some(cell) = self.cell() {
            return Some(cell.position);
        }
        let before =
            self.source.text.get(..self.span.start).filter(|_| !self.source.text.is_empty())?;
        let column = before.chars().rev().take_while(|c| *c != '\n').count();
        Some((before.matches('\n').count() + 1, column + 1))
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(cell) = self.cell() {
            return cell.fmt(f);
        }
        f.write_str(&bossforge_words::printable(self.name()))?;
        if self.name() == Self::FLAG {
            // Its text is the only thing that tells it from another.
            return write!(f, " {}", bossforge_words::printable(self.source_text()));
        }
        self.position().map_or(Ok(()), |(line, column)| write!(f, ":{line}:{column}"))
    }
}

impl fmt::Debug for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

//! The kinds of value that hold others: lists, ranges, tables by id, and tables with a short form.

use std::ops::Deref;

use bossforge_core::{Number, Text};
use bossforge_words::msg;
use indexmap::IndexMap;

use super::{Field, Keys, Read, Shape, Share, Whole, mismatch, read_at, table, tables};
use crate::problem::{Problem, Problems};
use crate::tree::{At, Entry, Node, Origin, Value};

const MAX_ID_LENGTH: usize = 100;

/// Reports the first entry of a list or a table that is one too many for its key.
pub(super) fn check_count(key: &str, node: &Node, most: usize, problems: &mut Problems) {
    let (count, extra) = match &node.value {
        Value::List(items) => (items.len(), items.get(most).map(|item| &item.origin)),
        Value::Table(entries) => (entries.len(), entries.get_index(most).map(|(_, it)| &it.key)),
        _ => return,
    };
    if let Some(extra) = extra {
        problems.error(extra, msg!("too-many-items", key = key, count = count, most = most));
    }
}

/// A list of at most `MOST` items.
#[derive(Debug)]
pub(crate) struct List<T, const MOST: usize = 250> {
    items: Vec<At<T>>,
    is_whole: bool,
}

impl<T: Read, const MOST: usize> Read for List<T, MOST> {
    const MOST: usize = MOST;

    fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        let Value::List(items) = &node.value else {
            let help = if matches!(node.value, Value::Table(_)) {
                msg!("double-brackets-help")
            } else {
                msg!("brackets-help")
            };
            return problems.keep(Err(mismatch(node, msg!("a-list")).help(help)));
        };
        let read: Vec<_> =
            items.iter().take(MOST).filter_map(|item| read_at(item, problems)).collect();
        Some(Self { is_whole: read.len() == items.len(), items: read })
    }

    fn shape() -> Shape {
        Shape::List(Box::new(T::shape()))
    }
}

impl<T, const MOST: usize> Deref for List<T, MOST> {
    type Target = [At<T>];

    fn deref(&self) -> &[At<T>] {
        &self.items
    }
}

impl<T, const MOST: usize> Field<List<T, MOST>> {
    /// Whether nothing that was written is missing from it because of an error.
    pub(crate) fn is_whole(&self) -> bool {
        self.get().map_or(self.is_absent(), |list| list.is_whole)
    }

    pub(crate) fn items(&self) -> &[At<T>] {
        self.get().map_or(&[], |list| list)
    }
}

/// `[low, high]`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Range<T>(pub(crate) [T; 2]);

/// What a [`Range`] orders its ends by.
pub(crate) trait Magnitude: Read + Copy {
    fn magnitude(self) -> i64;
}

impl Magnitude for Number {
    fn magnitude(self) -> i64 {
        self.millionths()
    }
}

impl<const LOW: i32, const HIGH: i32> Magnitude for Whole<LOW, HIGH> {
    fn magnitude(self) -> i64 {
        self.0.into()
    }
}

impl<const LOW: i32, const HIGH: i32> Magnitude for Share<LOW, HIGH> {
    fn magnitude(self) -> i64 {
        self.0
    }
}

impl<T: Magnitude> Read for Range<T> {
    fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        if let Value::List(items) = &node.value
            && let [low, high] = items.as_slice()
        {
            let (low, high) = T::read(low, problems).zip(T::read(high, problems))?;
            if low.magnitude() <= high.magnitude() {
                return Some(Self([low, high]));
            }
        }
        problems.keep(Err(
            Problem::at(&node.origin, msg!("not-a-range")).help(msg!("not-a-range-help"))
        ))
    }

    fn shape() -> Shape {
        Shape::Pair(Box::new(T::shape()), "`[low, high]`")
    }
}

/// A table of at most `MOST` things by their ids. Each one's origin is its id's. One that cannot
/// be read stays as `None`, so that its id does not seem to dangle as well.
#[derive(Debug)]
pub(crate) struct Named<T, const MOST: usize> {
    things: IndexMap<String, At<Option<T>>>,
    is_whole: bool,
}

impl<T: Read, const MOST: usize> Read for Named<T, MOST> {
    const MOST: usize = MOST;

    fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        let entries = table(node, problems)?;
        let read = |(id, entry): (&String, &Entry)| {
            check_id(id, &entry.key, problems);
            let origin = if matches!(entry.node.value, Value::Table(_)) {
                &entry.node.origin
            } else {
                &entry.key
            };
            (id.clone(), At { value: T::read(&entry.node, problems), origin: origin.clone() })
        };
        Some(Self {
            things: entries.iter().take(MOST).map(read).collect(),
            is_whole: entries.len() <= MOST,
        })
    }

    fn shape() -> Shape {
        Shape::Named(Box::new(T::shape()))
    }
}

impl<T, const MOST: usize> Field<Named<T, MOST>> {
    /// Whether no id that was written is missing from it because of an error.
    pub(crate) fn is_whole(&self) -> bool {
        self.get().map_or(self.is_absent(), |named| named.is_whole)
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = &str> {
        self.get().into_iter().flat_map(|named| named.things.keys().map(String::as_str))
    }

    /// The thing with this id, if it could be read.
    pub(crate) fn find(&self, id: &str) -> Option<&T> {
        self.get()?.things.get(id)?.value.as_ref()
    }

    /// Each thing that could be read, with its id.
    pub(crate) fn each(&self) -> impl Iterator<Item = (At<&str>, &T)> {
        let all = self.get().into_iter().flat_map(|named| &named.things);
        all.filter_map(|(id, thing)| Some((thing.with(id.as_str()), thing.value.as_ref()?)))
    }
}

/// Ids stand in paths, flags and actors' names, so they leave out the marks that those use.
pub(crate) fn check_id(id: &str, origin: &Origin, problems: &mut Problems) {
    let is_mark = |c: char| ".,:=#\"'".contains(c);
    let is_plain = bossforge_words::printable(id) == id && !id.contains(is_mark) && id.trim() == id;
    if !is_plain || !(1..=MAX_ID_LENGTH).contains(&id.chars().count()) {
        problems.push(
            Problem::at(origin, msg!("bad-id", id = id))
                .help(msg!("bad-id-help", most = MAX_ID_LENGTH)),
        );
    }
}

/// A table that may be written as just the value of its first key.
#[derive(Debug, Default)]
pub(crate) struct Short<T>(pub(crate) T);

impl<T: Keys> Read for Short<T> {
    fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        if matches!(node.value, Value::Table(_)) {
            return T::read(node, problems).map(Self);
        }
        let mut table = T::default();
        table.fill(T::keys().first()?.name, Some(node), problems);
        Some(Self(table))
    }

    fn shape() -> Shape {
        Shape::Either(vec![Shape::Text, T::shape()])
    }
}

tables! {
    /// Text in each language. One string serves for both.
    struct Translations {
        /// In English.
        en: String,
        /// In Korean.
        ko: String,
    }
}

impl Field<Short<Translations>> {
    pub(crate) fn text(&self) -> Text {
        let Some(Translations { en, ko }) = self.get().map(|short| &short.0) else {
            return Text::default();
        };
        Text::new(en.get().map(|text| text.as_str()), ko.get().map(|text| text.as_str()))
    }
}

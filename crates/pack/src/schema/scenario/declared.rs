//! The keys that are declared elsewhere: those of events, and of a fight's conditions. A scenario
//! keeps them by name, and compares or applies them in JSON.

use bossforge_words::msg;
use serde_json::Value as Json;

use crate::problem::{Problem, Problems};
use crate::scenario::Wanted;
use crate::schema::{
    Decimal, Figure, Key, MAX, Magnitude, Quantity, Range, Read, Shape, Ticks, Whole,
};
use crate::suggest::suggestion;
use crate::tree::{At, Node, Value};

/// The events of one rule set.
pub(crate) struct Events {
    pub(super) kinds: &'static [EventKind],
    pub(super) keys: &'static [Declared<Wanted>],
}

/// An event's name, and the keys that it has besides `t` and `actor`.
pub(crate) type EventKind = (&'static str, &'static [&'static str]);

#[derive(Debug)]
pub(crate) struct Declared<T> {
    pub(crate) name: &'static str,
    doc: &'static str,
    reader: Reader<T>,
}

#[derive(Debug)]
struct Reader<T> {
    shape: fn() -> Shape,
    read: fn(&Node, &mut Problems) -> Option<T>,
}

impl<T> Declared<T> {
    /// As a key of the table called `home`.
    pub(super) fn key(&self, home: &'static str) -> Key {
        Key { name: self.name, doc: self.doc, shape: self.reader.shape, home }
    }

    pub(super) fn read(&self, node: Option<&Node>, problems: &mut Problems) -> Option<At<T>> {
        node.and_then(|node| Some(node.with((self.reader.read)(node, problems)?)))
    }

    /// Whether it names a thing of the pack, and is not a number or a fixed word.
    pub(crate) fn is_name(&self) -> bool {
        matches!((self.reader.shape)(), Shape::Text)
    }
}

impl<T> Reader<T> {
    const fn of<R: Read + Into<T>>() -> Self {
        Self { shape: R::shape, read: |node, problems| R::read(node, problems).map(Into::into) }
    }
}

/// The [`Reader`] of some fixed words.
macro_rules! one_of {
    ($($word:literal),+) => {
        Reader {
            shape: || Shape::Keywords(vec![$($word),+]),
            read: |node, problems| read_word(&[$($word),+], node, problems),
        }
    };
}

fn read_word(known: &[&str], node: &Node, problems: &mut Problems) -> Option<Wanted> {
    let word = String::read(node, problems)?;
    if known.contains(&word.as_str()) {
        return Some(Wanted::Word(word));
    }
    let problem = Problem::at(&node.origin, msg!("unknown-keyword", word = &word));
    problems.keep(Err(problem.help(suggestion(&word, known.iter().copied()))))
}

/// One value, or `[low, high]`.
struct Span<T>([T; 2]);

type Amount = Span<Whole<{ -MAX }, MAX>>;

impl<T: Magnitude> Read for Span<T> {
    fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        match node.value {
            Value::List(_) => Range::read(node, problems).map(|Range(ends)| Self(ends)),
            _ => T::read(node, problems).map(|value| Self([value; 2])),
        }
    }

    fn shape() -> Shape {
        Shape::Either(vec![T::shape(), Range::<T>::shape()])
    }
}

impl<T: Magnitude> From<Span<T>> for Wanted {
    fn from(span: Span<T>) -> Self {
        Self::Between(span.0.map(T::magnitude))
    }
}

impl From<bool> for Wanted {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl From<String> for Wanted {
    fn from(word: String) -> Self {
        Self::Word(word)
    }
}

impl From<Figure> for Json {
    fn from(Whole(figure): Figure) -> Self {
        figure.into()
    }
}

impl From<Quantity> for Json {
    fn from(Decimal(number): Quantity) -> Self {
        number.to_string().into()
    }
}

/// Those that the tools give a boss alone. A test holds them to what `trace --json` prints.
pub(crate) const BOSS_EVENTS: Events = Events {
    kinds: &[
        ("choice", &["move", "reason"]),
        ("move", &["move", "ticket"]),
        ("move_cut", &["move", "index"]),
        ("move_timed_out", &["move", "index"]),
        ("damage", &["amount", "hp", "move"]),
        ("heal", &["amount", "hp"]),
        ("skip", &["phase"]),
        ("transition", &["phase"]),
        ("phase", &["phase", "timed_out"]),
        ("enrage", &[]),
        ("death", &[]),
        ("end", &["outcome"]),
    ],
    keys: &[
        Declared { name: "t", reader: Reader::of::<Span<Ticks>>(), doc: "The tick, from 0." },
        Declared { name: "actor", reader: Reader::of::<String>(), doc: "The boss, or `player`." },
        Declared { name: "amount", reader: Reader::of::<Amount>(), doc: "Of `damage`, `heal`." },
        Declared { name: "hp", reader: Reader::of::<Amount>(), doc: "The HP that is left." },
        Declared {
            name: "index",
            reader: Reader::of::<Amount>(),
            doc: "The move's place, from 0.",
        },
        Declared { name: "move", reader: Reader::of::<String>(), doc: "One of the boss's moves." },
        Declared { name: "outcome", reader: one_of!["win", "loss", "timeout"], doc: "Of `end`." },
        Declared { name: "phase", reader: Reader::of::<String>(), doc: "One of its phases." },
        Declared {
            name: "reason",
            reader: one_of!["reaction", "follow_up", "opener", "cycle", "drawn", "fallback"],
            doc: "Of `choice`: why the move was chosen.",
        },
        Declared { name: "ticket", reader: Reader::of::<Amount>(), doc: "The number of a `move`." },
        Declared { name: "timed_out", reader: Reader::of::<bool>(), doc: "No signal ended it." },
    ],
};

include!("declared.g.rs");

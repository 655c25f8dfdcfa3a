//! An expected event. Its keys are those that `trace --json` prints, so each rule set lists them
//! in a [`Vocabulary`], and they are kept by name for comparing with that JSON.

use std::marker::PhantomData;

use bossforge_boss::Reason;
use bossforge_core::Outcome;
use bossforge_words::msg;

use crate::problem::{Problem, Problems};
use crate::scenario::Wanted;
use crate::schema::{
    Field, Key, Keys, Keyword, Keywords, MAX, Magnitude, Range, Read, Shape, Whole, keywords,
};
use crate::suggest::suggestion;
use crate::tree::{At, Node, Value};

/// The events of one rule set.
pub(crate) trait Vocabulary: Default {
    const EVENTS: &'static [EventKind];
    const KEYS: &'static [EventKey];
}

/// An event's name, and the keys that it has besides [`ON_EVERY_EVENT`].
pub(crate) type EventKind = (&'static str, &'static [&'static str]);

pub(crate) const ON_EVERY_EVENT: [&str; 2] = ["t", "actor"];

pub(crate) struct EventKey {
    pub(super) name: &'static str,
    pub(super) doc: &'static str,
    pub(super) shape: fn() -> Shape,
    pub(super) read: fn(&Node, &mut Problems) -> Option<Wanted>,
}

/// Declares a vocabulary's keys, in the manner of `tables!`.
macro_rules! event_keys {
    ($(#[doc = $doc:literal] $name:literal: $type:ty,)+) => {
        &[$($crate::schema::scenario::event::EventKey {
            name: $name,
            doc: $doc,
            shape: <$type as $crate::schema::Read>::shape,
            read: |node, problems| {
                <$type as $crate::schema::Read>::read(node, problems).map(Into::into)
            },
        }),+]
    };
}

pub(super) use event_keys;

#[derive(Debug, Default)]
pub(crate) struct Event<V> {
    pub(crate) event: Field<EventKind>,
    pub(crate) given: Vec<(&'static str, At<Wanted>)>,
    vocabulary: PhantomData<V>,
}

impl<V: Vocabulary> Event<V> {
    fn names() -> impl Iterator<Item = &'static str> + Clone {
        V::EVENTS.iter().map(|(name, _)| *name)
    }

    fn read_kind(node: &Node, problems: &mut Problems) -> Option<At<EventKind>> {
        let word = String::read(node, problems)?;
        let found = V::EVENTS.iter().find(|(name, _)| *name == word).map(|kind| node.with(*kind));
        problems.keep(found.ok_or_else(|| {
            Problem::at(&node.origin, msg!("unknown-event", event = &word))
                .help(suggestion(&word, Self::names()))
        }))
    }
}

impl<V: Vocabulary> Keys for Event<V> {
    const NAME: &'static str = "Event";
    const DOC: &'static str = "An event, as `trace --json` prints it. Only the keys that are given \
        are compared, and its name alone may stand for the table.";

    fn keys() -> Vec<Key> {
        let key = |name, doc, shape| Key { name, doc, shape, home: Self::NAME };
        let names: fn() -> Shape = || Shape::Keywords(Self::names().collect());
        let others = V::KEYS.iter().map(|it| key(it.name, it.doc, it.shape));
        [key("event", "Which event it is.", names)].into_iter().chain(others).collect()
    }

    fn fill(&mut self, key: &str, node: Option<&Node>, problems: &mut Problems) -> bool {
        if key == "event" {
            let kind = node.and_then(|node| Self::read_kind(node, problems));
            self.event = kind.map_or(Field::Bad, |it| Field::Given(Box::new(it)));
            return true;
        }
        let Some(key) = V::KEYS.iter().find(|known| known.name == key) else { return false };
        let wanted = node.and_then(|node| Some(node.with((key.read)(node, problems)?)));
        self.given.extend(wanted.map(|wanted| (key.name, wanted)));
        true
    }
}

/// One value, or `[low, high]`.
pub(super) struct Span<T>([T; 2]);

pub(super) type Amount = Span<Whole<{ -MAX }, MAX>>;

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

impl<T: Keywords + PartialEq> From<Keyword<T>> for Wanted {
    fn from(Keyword(value): Keyword<T>) -> Self {
        Self::Word(crate::word_for(value).unwrap_or_default().to_owned())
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

keywords! {
    Outcome { "win" => Win, "loss" => Loss, "timeout" => Timeout }
    Reason {
        "reaction" => Reaction, "follow_up" => FollowUp, "opener" => Opener, "cycle" => Cycle,
        "drawn" => Drawn, "fallback" => Fallback,
    }
}

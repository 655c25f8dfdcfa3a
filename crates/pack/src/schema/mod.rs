//! The keys of a pack. Each table is declared once, with [`tables!`], and that one declaration
//! gives the checks, the "did you mean", the JSON Schema and the manual's reference.

pub(crate) mod action;
pub(crate) mod boss;
mod collections;
pub(crate) mod effect;
pub(crate) mod look;
mod measures;
pub(crate) mod mind;
#[cfg(feature = "schema")]
pub(crate) mod publish;
pub(crate) mod scenario;
pub(crate) mod target;
pub(crate) mod turn;
mod values;

use bossforge_words::{Message, msg};

pub(crate) use collections::*;
pub(crate) use measures::*;
pub(crate) use values::*;

use crate::problem::{Problem, Problems};
use crate::suggest::{closest, suggestion};
use crate::tree::{At, Entries, Node, Origin, Value};

/// A type that a value in a pack can be read as.
pub(crate) trait Read: Sized {
    /// How many entries it reads. [`read_field`], which knows the key, reports any more.
    const MOST: usize = usize::MAX;

    /// Gives nothing only after it has reported why.
    fn read(node: &Node, problems: &mut Problems) -> Option<Self>;

    fn shape() -> Shape;
}

/// What a value may look like.
#[derive(Debug)]
#[cfg_attr(
    not(feature = "schema"),
    expect(dead_code, reason = "only the published schema reads it all")
)]
pub(crate) enum Shape {
    Bool,
    False,
    Whole(i64, i64),
    Number,
    Percent,
    Time,
    Text,
    Expression,
    Keywords(Vec<&'static str>),
    List(Box<Shape>),
    /// Two of a shape, with how the manual writes them.
    Pair(Box<Shape>, &'static str),
    /// A table whose keys are ids.
    Named(Box<Shape>),
    Table {
        name: &'static str,
        doc: &'static str,
        keys: Vec<Key>,
    },
    Either(Vec<Shape>),
}

#[derive(Debug)]
#[cfg_attr(
    not(feature = "schema"),
    expect(dead_code, reason = "only the published schema reads it all")
)]
pub(crate) struct Key {
    pub(crate) name: &'static str,
    pub(crate) doc: &'static str,
    pub(crate) shape: fn() -> Shape,
    /// The table that declares it, which may be one that others take in.
    pub(crate) home: &'static str,
}

/// One key of a table.
#[derive(Debug, Default)]
pub(crate) enum Field<T> {
    #[default]
    Absent,
    /// Given, but wrongly. It has been reported, and must not be reported again as missing.
    Bad,
    /// Boxed, since most keys of most tables are absent.
    Given(Box<At<T>>),
}

impl<T> Field<T> {
    pub(crate) fn get(&self) -> Option<&At<T>> {
        match self {
            Self::Given(value) => Some(value),
            _ => None,
        }
    }

    pub(crate) fn is_absent(&self) -> bool {
        matches!(self, Self::Absent)
    }

    /// Whether it was written, but has an error.
    pub(crate) fn is_bad(&self) -> bool {
        matches!(self, Self::Bad)
    }

    /// This, unless it is absent.
    pub(crate) fn or<'a>(&'a self, other: &'a Self) -> &'a Self {
        if self.is_absent() { other } else { self }
    }

    /// The value, after reporting that the table at `owner` lacks `key` if it does.
    pub(crate) fn required(
        &self,
        key: &str,
        owner: &Origin,
        problems: &mut Problems,
    ) -> Option<&At<T>> {
        if self.is_absent() {
            problems.push(
                Problem::at(owner, msg!("missing-key", key = key))
                    .help(msg!("missing-key-help", key = key)),
            );
        }
        self.get()
    }
}

/// A table with fixed keys. [`tables!`] implements it.
pub(crate) trait Keys: Default {
    const NAME: &'static str;
    const DOC: &'static str;

    fn keys() -> Vec<Key>;

    /// Reads `node` into the field called `key`, or marks that field as bad if there is no node.
    /// Says whether there is such a field.
    fn fill(&mut self, key: &str, node: Option<&Node>, problems: &mut Problems) -> bool;
}

impl<T: Keys> Read for T {
    fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        let entries = table(node, problems)?;
        let (mut table, mut known) = (Self::default(), None);
        for (key, entry) in entries {
            if !table.fill(key, Some(&entry.node), problems) {
                let keys = &*known.get_or_insert_with(Self::keys);
                let known = keys.iter().map(|key| key.name);
                if let Some(meant) =
                    closest(key, known.clone()).filter(|meant| !entries.contains_key(*meant))
                {
                    table.fill(meant, None, problems);
                }
                problems.push_costly(|| {
                    Problem::at(&entry.key, msg!("unknown-key", key = key))
                        .help(misplaced(key, keys).or_else(|| suggestion(key, known)))
                });
            }
        }
        Some(table)
    }

    fn shape() -> Shape {
        Shape::Table { name: Self::NAME, doc: Self::DOC, keys: Self::keys() }
    }
}

/// Where a key that is not among a table's `own` belongs, for the mistakes that come up most.
fn misplaced(key: &str, own: &[Key]) -> Option<Message> {
    let among = |keys: &[Key], name: &str| keys.iter().any(|other| other.name == name);
    let is_in_effects =
        among(&effect::Effect::keys(), key) || among(&action::moves::Effect::keys(), key);
    if among(own, "expect") || among(own, "event") {
        // A scenario shares words with effects and phases, but none of their mistakes.
        None
    } else if among(own, "strikes")
        && (among(&action::moves::Strike::keys(), key) || key == "attack")
    {
        Some(msg!("attack-outside-strike-help"))
    } else if among(own, "do")
        && is_in_effects
        && closest(key, own.iter().map(|key| key.name)).is_none()
    {
        Some(msg!("belongs-in-do", key = key))
    } else if among(own, "phase") && among(&mind::Phase::<turn::Effect>::keys(), key) {
        Some(msg!("belongs-on-phase", key = key))
    } else {
        let is_a_slip = closest(key, own.iter().map(|key| key.name)).is_some();
        (among(own, "debuff") && !is_a_slip).then(|| msg!("status-key-help"))
    }
}

pub(crate) fn read_field<T: Read>(
    key: &str,
    node: Option<&Node>,
    problems: &mut Problems,
) -> Field<T> {
    node.into_iter().for_each(|node| check_count(key, node, T::MOST, problems));
    node.and_then(|node| read_at(node, problems))
        .map_or(Field::Bad, |it| Field::Given(Box::new(it)))
}

pub(crate) fn read_at<T: Read>(node: &Node, problems: &mut Problems) -> Option<At<T>> {
    T::read(node, problems).map(|value| node.with(value))
}

fn table<'n>(node: &'n Node, problems: &mut Problems) -> Option<&'n Entries> {
    match &node.value {
        Value::Table(entries) => Some(entries),
        Value::List(_) => {
            problems.keep(Err(mismatch(node, msg!("a-table")).help(msg!("single-brackets-help"))))
        }
        _ => problems.keep(Err(mismatch(node, msg!("a-table")))),
    }
}

fn mismatch(node: &Node, expected: Message) -> Problem {
    let found = match node.value {
        Value::Bool(_) => msg!("a-bool"),
        Value::Integer(_) | Value::Decimal(_) => msg!("a-number"),
        Value::Text(_) => msg!("a-text"),
        Value::List(_) => msg!("a-list"),
        Value::Table(_) => msg!("a-table"),
    };
    Problem::at(&node.origin, msg!("mismatch", expected = expected, found = found))
}

/// A field's name as a pack spells it.
pub(crate) fn key_name(field: &'static str) -> &'static str {
    field.strip_prefix("r#").unwrap_or(field)
}

/// Declares tables. `..name: Other` takes in all the keys of another table. A key's doc comment is
/// what an editor and the manual show for it.
macro_rules! tables {
    ($(
        $(#[doc = $doc:literal])+
        struct $name:ident $(<$($param:ident),+>)? {
            $(..$part:ident: $part_type:ty,)*
            $($(#[doc = $key_doc:literal])+ $key:ident: $type:ty,)*
        }
    )+) => {$(
        $(#[doc = $doc])+
        #[derive(Debug, Default)]
        pub(crate) struct $name $(<$($param),+>)? {
            $(pub(crate) $part: $part_type,)*
            $($(#[doc = $key_doc])+ pub(crate) $key: $crate::schema::Field<$type>,)*
        }

        impl $(<$($param: $crate::schema::Read + Default),+>)? $crate::schema::Keys for $name $(<$($param),+>)? {
            const NAME: &'static str = stringify!($name);
            const DOC: &'static str = concat!($($doc),+);

            fn keys() -> Vec<$crate::schema::Key> {
                let own = vec![$($crate::schema::Key {
                    name: $crate::schema::key_name(stringify!($key)),
                    doc: concat!($($key_doc),+),
                    shape: <$type as $crate::schema::Read>::shape,
                    home: Self::NAME,
                }),*];
                [own, $(<$part_type as $crate::schema::Keys>::keys()),*].into_iter().flatten().collect()
            }

            fn fill(&mut self, key: &str, node: Option<&$crate::tree::Node>, problems: &mut $crate::Problems) -> bool {
                $(if key == $crate::schema::key_name(stringify!($key)) {
                    self.$key = $crate::schema::read_field(key, node, problems);
                    return true;
                })*
                false $(|| $crate::schema::Keys::fill(&mut self.$part, key, node, problems))*
            }
        }
    )+};
}

pub(crate) use tables;

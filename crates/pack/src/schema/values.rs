//! The kinds of value that keys take.

use std::ops::Deref;

use bossforge_core::{MAX_FIGURE, Number, Percent, Text, Time};
use bossforge_words::msg;
use indexmap::IndexMap;

use super::{Field, Keys, Read, Shape, mismatch, read_at, table, tables};
use crate::problem::{Problem, Problems};
use crate::suggest::suggestion;
use crate::tree::{At, Entry, Node, Origin, Value};

pub(crate) const MAX: i32 = MAX_FIGURE;

/// Ticks in a second of real time.
pub(crate) const TICKS_PER_SECOND: u32 = 60;

const MAX_ID_LENGTH: usize = 100;

impl Read for bool {
    fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        match node.value {
            Value::Bool(value) => Some(value),
            _ => problems.keep(Err(mismatch(node, msg!("a-bool")))),
        }
    }

    fn shape() -> Shape {
        Shape::Bool
    }
}

impl Field<bool> {
    pub(crate) fn is_true(&self) -> bool {
        self.get().is_some_and(|value| value.value)
    }
}

impl Read for String {
    fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        problems.keep(node.text().map(str::to_owned).ok_or_else(|| mismatch(node, msg!("a-text"))))
    }

    fn shape() -> Shape {
        Shape::Text
    }
}

impl Read for Number {
    fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        let Some(digits) = node.digits() else {
            let unquoted = node.text().and_then(|text| Self::parse(text.trim()));
            let help = unquoted.map(|number| msg!("unquote-help", number = number));
            return problems.keep(Err(mismatch(node, msg!("a-number")).help(help)));
        };
        problems.keep(
            Self::parse(&digits)
                .ok_or_else(|| Problem::at(&node.origin, msg!("number-unreadable"))),
        )
    }

    fn shape() -> Shape {
        Shape::Number
    }
}

/// A whole number from `LOW` to `HIGH`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Whole<const LOW: i32, const HIGH: i32>(pub(crate) i32);

impl<const LOW: i32, const HIGH: i32> Read for Whole<LOW, HIGH> {
    fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        let number = match node.digits() {
            Some(digits) => Number::parse(&digits),
            None => Some(Number::read(node, problems)?),
        };
        let whole = number
            .filter(|number| number.is_whole())
            .map(Number::floor)
            .filter(|n| (LOW..=HIGH).contains(n));
        let out_of_range =
            || Problem::at(&node.origin, msg!("out-of-range", low = LOW, high = HIGH));
        problems.keep(whole.map(Self).ok_or_else(out_of_range))
    }

    fn shape() -> Shape {
        Shape::Whole(LOW.into(), HIGH.into())
    }
}

impl<const LOW: i32, const HIGH: i32> Field<Whole<LOW, HIGH>> {
    /// The number, in a type that its range fits.
    pub(crate) fn number<T: TryFrom<i32>>(&self) -> Option<T> {
        self.get().and_then(|whole| whole.0.try_into().ok())
    }
}

/// A percentage from `LOW`% to `HIGH`%, in millionths.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Share<const LOW: i32, const HIGH: i32>(pub(crate) i64);

pub(crate) type Chance = Share<0, 100>;
pub(crate) type Factor = Share<0, 1_000_000>;

/// Reads `70%` or `70 %` as millionths.
pub(crate) fn percentage(text: &str) -> Option<i64> {
    let millionths = Number::parse(text.trim().strip_suffix('%')?.trim_end())?.millionths();
    (millionths % 100 == 0).then_some(millionths / 100)
}

impl<const LOW: i32, const HIGH: i32> Read for Share<LOW, HIGH> {
    fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        let problem = match node.text().and_then(percentage) {
            Some(share)
                if (i64::from(LOW)..=i64::from(HIGH)).contains(&share.div_euclid(10_000))
                    && share <= i64::from(HIGH) * 10_000 =>
            {
                return Some(Self(share));
            }
            Some(_) => {
                Problem::at(&node.origin, msg!("percent-out-of-range", low = LOW, high = HIGH))
            }
            None => {
                // A bare 0.7 or 70 could mean either of two things, so neither is guessed.
                let bare = node.digits().as_deref().or(node.text()).and_then(Number::parse);
                let example = match bare {
                    Some(number)
                        if number <= Number::ONE
                            || !number.is_whole() && number < Number::whole(10) =>
                    {
                        number * Number::whole(100)
                    }
                    other => other.unwrap_or(Number::whole(70)),
                };
                Problem::at(&node.origin, msg!("not-a-percent"))
                    .help(msg!("not-a-percent-help", example = example))
            }
        };
        problems.keep(Err(problem))
    }

    fn shape() -> Shape {
        Shape::Percent
    }
}

impl<const HIGH: i32> Share<0, HIGH> {
    pub(crate) fn percent(self) -> Percent {
        Percent::from_millionths(self.0)
    }
}

impl<const HIGH: i32> Field<Share<0, HIGH>> {
    pub(crate) fn percent(&self) -> Option<Percent> {
        self.get().map(|share| share.percent())
    }
}

/// A time: a number of turns or ticks, or seconds such as `"1.5s"`.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Duration {
    Steps(Time),
    /// Already in ticks.
    Seconds(Time),
}

impl Read for Duration {
    fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        let Some(text) = node.text() else {
            return Whole::<0, MAX>::read(node, problems).map(|steps| Self::Steps(steps.0 as Time));
        };
        let seconds =
            text.trim().strip_suffix('s').and_then(|number| Number::parse(number.trim_end()));
        let half = Number::from_millionths(500_000);
        let ticks = seconds
            .filter(|seconds| *seconds >= Number::ZERO)
            .map(|seconds| seconds * Number::whole(TICKS_PER_SECOND) + half);
        let unreadable =
            || Problem::at(&node.origin, msg!("not-a-time")).help(msg!("not-a-time-help"));
        problems
            .keep(ticks.map(|ticks| Self::Seconds(ticks.floor() as Time)).ok_or_else(unreadable))
    }

    fn shape() -> Shape {
        Shape::Time
    }
}

/// The text of an expression. A number or a boolean is one too.
#[derive(Clone, Debug)]
pub(crate) struct Expression(pub(crate) String);

impl Read for Expression {
    fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        match &node.value {
            Value::Text(text) => Some(Self(text.clone())),
            Value::Bool(value) => Some(Self(value.to_string())),
            Value::Integer(_) | Value::Decimal(_) => {
                Number::read(node, problems).map(|number| Self(number.to_string()))
            }
            _ => problems.keep(Err(mismatch(node, msg!("an-expression")))),
        }
    }

    fn shape() -> Shape {
        Shape::Expression
    }
}

/// A type whose values a pack names with fixed words.
pub(crate) trait Keywords: Copy + 'static {
    const ALL: &'static [(&'static str, Self)];
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Keyword<T>(pub(crate) T);

impl<T: Keywords> Read for Keyword<T> {
    fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        let word = String::read(node, problems)?;
        let found = T::ALL.iter().find(|(name, _)| *name == word).map(|(_, value)| Self(*value));
        problems.keep(found.ok_or_else(|| {
            let help = suggestion(&word, T::ALL.iter().map(|(name, _)| *name));
            Problem::at(&node.origin, msg!("unknown-keyword", word = &word)).help(help)
        }))
    }

    fn shape() -> Shape {
        Shape::Keywords(T::ALL.iter().map(|(name, _)| *name).collect())
    }
}

impl<T: Copy> Field<Keyword<T>> {
    pub(crate) fn word(&self) -> Option<T> {
        self.get().map(|keyword| keyword.0)
    }
}

/// Implements [`Keywords`].
macro_rules! keywords {
    ($($type:ty { $($word:literal => $variant:ident),+ $(,)? })+) => {$(
        impl $crate::schema::Keywords for $type {
            const ALL: &'static [(&'static str, Self)] = &[$(($word, Self::$variant)),+];
        }
    )+};
}

pub(crate) use keywords;

/// A list of at most `MOST` items.
#[derive(Debug)]
pub(crate) struct List<T, const MOST: usize = 250> {
    items: Vec<At<T>>,
    is_whole: bool,
}

impl<T: Read, const MOST: usize> Read for List<T, MOST> {
    fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        let Value::List(items) = &node.value else {
            let help = if matches!(node.value, Value::Table(_)) {
                msg!("double-brackets-help")
            } else {
                msg!("brackets-help")
            };
            return problems.keep(Err(mismatch(node, msg!("a-list")).help(help)));
        };
        if let Some(extra) = items.get(MOST) {
            problems.error(&extra.origin, msg!("too-many-items", most = MOST));
        }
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
        problems.keep(Err(Problem::at(&node.origin, msg!("not-a-range"))))
    }

    fn shape() -> Shape {
        Shape::Pair(Box::new(T::shape()))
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
    fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        let entries = table(node, problems)?;
        if let Some((_, extra)) = entries.get_index(MOST) {
            problems.error(&extra.key, msg!("too-many-items", most = MOST));
        }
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
#[derive(Debug)]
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

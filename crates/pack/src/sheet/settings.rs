//! What a designer says to settle a reading: `--map` and `--sheet`, or the same keys in a pack.

use std::cell::Cell;

use bossforge_sheets::{Address, Row};
use bossforge_words::msg;

use super::Holds;
use super::vocabulary::{has, squashed};
use crate::RuleSet;
use crate::problem::{Problem, Problems};
use crate::suggest::suggestion;
use crate::tree::{At, Origin};

/// What a column's bare numbers are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unit {
    /// 1 is 100%.
    Fraction,
    /// 100 is 100%.
    Hundred,
    /// No share, but the figure itself.
    Amount,
    Seconds,
    Milliseconds,
    Ticks,
    /// With a decimal point.
    Point,
    /// With a decimal comma.
    Comma,
}

/// The first word for each is the one that is shown.
const UNITS: [(Unit, &str); 8] = [
    (Unit::Fraction, "0-1 0~1"),
    (Unit::Hundred, "0-100 0~100"),
    (Unit::Amount, "amount"),
    (Unit::Seconds, "seconds second secs sec s 초"),
    (Unit::Milliseconds, "ms 밀리초"),
    (Unit::Ticks, "ticks tick frames frame f 틱 프레임"),
    (Unit::Point, "point"),
    (Unit::Comma, "comma"),
];

impl Unit {
    pub(super) fn named(word: &str) -> Option<Self> {
        UNITS.iter().find(|(_, words)| has(words, word)).map(|(unit, _)| *unit)
    }

    pub(super) fn of_time(word: &str) -> Option<Self> {
        Self::named(word)
            .filter(|it| matches!(it, Self::Seconds | Self::Milliseconds | Self::Ticks))
    }

    pub(super) fn word(self) -> &'static str {
        let words = UNITS.iter().find(|(unit, _)| *unit == self).map(|(_, words)| *words);
        words.and_then(|words| words.split(' ').next()).unwrap_or_default()
    }
}

/// `FIELD=COLUMN` or `FIELD=COLUMN:UNIT`. With no column, the field is left out.
#[derive(Debug)]
pub(super) struct Mapping {
    pub(super) field: String,
    pub(super) column: String,
    pub(super) unit: Option<Unit>,
    pub(super) origin: Origin,
    pub(super) is_used: Cell<bool>,
}

impl Mapping {
    fn parse(text: &At<String>, rules: RuleSet) -> Result<Self, Problem> {
        let malformed =
            || Problem::at(&text.origin, msg!("map-syntax")).help(msg!("map-syntax-help"));
        let (sides, unit) = (text.rsplit_once(':'))
            .and_then(|(sides, word)| Some((sides, Some(Unit::named(word.trim())?))))
            .unwrap_or((&text.value, None));
        let (left, right) = sides.split_once('=').ok_or_else(malformed)?;
        let is_field = |side: &str| Holds::ALL.iter().any(|it| it.form(rules, side).is_some());
        // People write it either way round, and mostly only one side can be a field.
        let [left, right] = [left, right].map(str::trim);
        let readings =
            [(left, right), (right, left)].map(|(field, column)| (field.to_owned(), column));
        let lowered = readings.clone().map(|(field, column)| (field.to_lowercase(), column));
        let Some((field, column)) =
            readings.into_iter().chain(lowered).find(|(it, _)| is_field(it))
        else {
            let known = super::vocabulary::TERMS.iter().map(|term| term.field);
            return Err(Problem::at(&text.origin, msg!("map-no-field", field = left))
                .help(suggestion(left, known.filter(|field| is_field(field)))));
        };
        let (column, origin) = (column.to_owned(), text.origin.clone());
        Ok(Self { field, column, unit, origin, is_used: Cell::new(false) })
    }

    /// The column that has its heading, or else its letters.
    pub(super) fn find(&self, keys: Option<&Row>) -> Option<u32> {
        let cells = || keys.into_iter().flat_map(|row| &row.cells);
        let exact = cells().find(|cell| *cell.text == self.column);
        let headed = exact.or_else(|| cells().find(|cell| self.names(&cell.text)));
        // `HP` is a heading that is not there, and not column 224.
        let width = cells().last().map_or(u32::MAX, |cell| cell.column + 1);
        headed
            .map(|cell| cell.column)
            .or(Address::column_of(&self.column).filter(|it| *it <= width))
    }

    pub(super) fn names(&self, heading: &str) -> bool {
        Some(squashed(&self.column)).is_some_and(|own| !own.is_empty() && own == squashed(heading))
    }
}

/// `NAME` or `NAME=KIND`: a tab to read, and what it holds.
#[derive(Debug)]
pub(super) struct Pick {
    pub(super) name: At<String>,
    pub(super) holds: Option<Holds>,
}

impl Pick {
    fn parse(text: &At<String>) -> Self {
        let told = text.rsplit_once('=').and_then(|(name, word)| {
            Some((name, Some(Holds::ALL.into_iter().find(|it| it.word() == word.trim())?)))
        });
        let (name, holds) = told.unwrap_or((&text.value, None));
        Self { name: text.with(name.trim().to_owned()), holds }
    }

    pub(super) fn fits(&self, title: &str) -> bool {
        self.name.to_lowercase() == title.to_lowercase()
    }
}

/// Where a designer would write a setting.
#[derive(Clone, Copy, Debug)]
pub(super) enum Manner {
    Flags,
    Pack,
    /// The sheet is the whole pack, so there is nowhere yet.
    Bare,
}

#[derive(Debug)]
pub(super) struct Settings {
    pub(super) rules: RuleSet,
    pub(super) map: Vec<Mapping>,
    pub(super) picks: Vec<Pick>,
    manner: Manner,
}

impl Settings {
    pub(super) fn new(
        rules: RuleSet,
        map: &[At<String>],
        tabs: &[At<String>],
        manner: Manner,
    ) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let map =
            map.iter().filter_map(|text| problems.keep(Mapping::parse(text, rules))).collect();
        let picks = tabs.iter().map(Pick::parse).collect();
        if problems.errors() == 0 { Ok(Self { rules, map, picks, manner }) } else { Err(problems) }
    }

    /// How to write a `map` or a `tab`, for advice.
    pub(super) fn spell(&self, key: &str, text: &str) -> String {
        let is_plain = text.chars().all(|c| c.is_alphanumeric() || "=:-_.".contains(c));
        let word = if is_plain { text.to_owned() } else { format!("\"{text}\"") };
        match self.manner {
            Manner::Flags => format!("--{key} {word}"),
            Manner::Bare => format!("import --link --{key} {word}"),
            Manner::Pack => format!("{key} = [\"{text}\"]"),
        }
    }
}

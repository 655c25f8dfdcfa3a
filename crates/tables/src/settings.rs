//! What a designer says to settle a reading: `--map` and `--tab`, or the same keys in a pack.

use std::cell::Cell;

use bossforge_pack::{At, Origin, Problem, Problems, RuleSetKind, suggestion};
use bossforge_words::{CommandLine, msg};

use crate::field::TableKind;
use crate::language::phrase::End;
use crate::language::unit::Unit;
use crate::language::vocabulary::{TERMS, squashed};
use crate::table::Table;

/// `FIELD=COLUMN` or `FIELD=COLUMN:UNIT`. With no column, the field is left out. `LOW~HIGH` is
/// two columns.
#[derive(Debug)]
pub(crate) struct Mapping {
    pub(crate) field: String,
    pub(crate) column: String,
    pub(crate) unit: Option<Unit>,
    pub(crate) origin: Origin,
    pub(crate) is_used: Cell<bool>,
}

impl Mapping {
    fn parse(text: &At<String>, rules: RuleSetKind) -> Result<Self, Problem> {
        let malformed =
            || Problem::at(&text.origin, msg!("map-syntax")).help(msg!("map-syntax-help"));
        let (sides, unit) = (text.rsplit_once(':'))
            .and_then(|(sides, word)| Some((sides, Some(Unit::named(word.trim())?))))
            .unwrap_or((&text.value, None));
        let (left, right) = sides.split_once('=').ok_or_else(malformed)?;
        let is_field = |side: &str| TableKind::ALL.iter().any(|it| it.form(rules, side).is_some());
        // People write it either way round, and mostly only one side can be a field.
        let [left, right] = [left, right].map(str::trim);
        let readings =
            [(left, right), (right, left)].map(|(field, column)| (field.to_owned(), column));
        let lowered = readings.clone().map(|(field, column)| (field.to_lowercase(), column));
        let Some((field, column)) =
            readings.into_iter().chain(lowered).find(|(it, _)| is_field(it))
        else {
            let known = TERMS.iter().map(|term| term.field);
            return Err(Problem::at(&text.origin, msg!("map-no-field", field = left))
                .help(suggestion(left, known.filter(|field| is_field(field)))));
        };
        let (column, origin) = (column.to_owned(), text.origin.clone());
        Ok(Self { field, column, unit, origin, is_used: Cell::new(false) })
    }

    /// The column that it names, or the two that are the ends of a range.
    pub(crate) fn find(&self, table: &Table) -> Vec<(u32, Option<End>)> {
        let exact = |name: &str| table.key_cells().iter().find(|cell| *cell.text == *name);
        let find = |name: &str| {
            let alike = || table.key_cells().iter().find(|cell| is_alike(name, &cell.text));
            exact(name).or_else(alike).map(|cell| cell.column).or_else(|| table.column_at(name))
        };
        let ends = self.column.split_once('~').filter(|_| exact(&self.column).is_none());
        match ends.and_then(|(low, high)| find(low.trim()).zip(find(high.trim()))) {
            Some((low, high)) => vec![(low, Some(End::Low)), (high, Some(End::High))],
            None => Vec::from_iter(find(&self.column).map(|index| (index, None))),
        }
    }

    pub(crate) fn names(&self, heading: &str) -> bool {
        self.column.split('~').chain([&*self.column]).any(|name| is_alike(name, heading))
    }
}

fn is_alike(name: &str, heading: &str) -> bool {
    Some(squashed(name)).is_some_and(|own| !own.is_empty() && own == squashed(heading))
}

/// `NAME` or `NAME=KIND`: a tab to read, and what it holds.
#[derive(Debug)]
pub(crate) struct TabChoice {
    pub(crate) name: At<String>,
    pub(crate) holds: Option<TableKind>,
}

impl TabChoice {
    fn parse(text: &At<String>) -> Self {
        let with_kind = text.rsplit_once('=').and_then(|(name, word)| {
            Some((name, Some(TableKind::ALL.into_iter().find(|it| it.word() == word.trim())?)))
        });
        let (name, holds) = with_kind.unwrap_or((&text.value, None));
        Self { name: text.with(name.trim().to_owned()), holds }
    }

    pub(crate) fn fits(&self, title: &str) -> bool {
        self.name.to_lowercase() == title.to_lowercase()
    }
}

/// Where a designer would write a setting.
#[derive(Clone, Copy, Debug)]
pub(crate) enum SettingsPlace {
    Flags,
    Pack,
    /// The sheet is the whole pack, so there is nowhere yet.
    Bare,
}

#[derive(Debug)]
pub(crate) struct Settings {
    pub(crate) rules: RuleSetKind,
    pub(crate) map: Vec<Mapping>,
    pub(crate) tabs: Vec<TabChoice>,
    /// A pack that has no deck is never given one by a table that it links.
    pub(crate) takes_cards: bool,
    place: SettingsPlace,
}

impl Settings {
    pub(crate) fn new(
        rules: RuleSetKind,
        map: &[At<String>],
        tabs: &[At<String>],
        place: SettingsPlace,
    ) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let map =
            map.iter().filter_map(|text| problems.keep(Mapping::parse(text, rules))).collect();
        let tabs = tabs.iter().map(TabChoice::parse).collect();
        let settings = Self { rules, map, tabs, takes_cards: rules == RuleSetKind::Turn, place };
        if problems.errors() == 0 { Ok(settings) } else { Err(problems) }
    }

    /// How to write a `--map` or a `--tab`, for advice.
    pub(crate) fn spell(&self, flag: &'static str, text: &str) -> String {
        let flags = CommandLine::default().option(flag, [text]);
        match self.place {
            SettingsPlace::Flags => flags.to_string(),
            SettingsPlace::Bare => format!("import --link {flags}"),
            SettingsPlace::Pack => {
                format!("{} = [{}]", flag.trim_start_matches('-'), serde_json::Value::from(text))
            }
        }
    }
}

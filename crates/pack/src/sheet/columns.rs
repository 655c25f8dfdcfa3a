//! What a table holds, and which of its columns is which field.

use bossforge_sheets::{Address, Kind, Mark, Numeral};
use bossforge_words::{Arg, Message, msg};

use super::Holds;
use super::account::ColumnUse;
use super::field::Form;
use super::heading::{Fit, Heading, suggested, suggests_goods};
use super::layout::{Table, is_comment, opens_comment};
use super::settings::{Settings, Unit};
use super::value::is_nothing;
use super::vocabulary::{NO, PRICES, YES, has, rank, squashed};
use crate::RuleSet;
use crate::problem::{Problem, Problems};

#[derive(Clone, Debug)]
pub(super) struct Column {
    pub(super) index: u32,
    pub(super) field: String,
    pub(super) form: Form,
    pub(super) fit: Fit,
    pub(super) unit: Option<Unit>,
    /// The decimal mark that the table's other figures show.
    pub(super) mark: Option<Mark>,
}

/// A table's columns, as they would be if it held one kind of thing. Several may want one field.
#[derive(Debug)]
pub(super) struct Columns(pub(super) Vec<Column>);

/// What the table holds, or why it is of no use. Its columns decide, and its name breaks ties.
pub(super) fn classify(table: &Table, settings: &Settings) -> Result<Holds, Message> {
    let [values, enemies, weapons, moves] =
        [Holds::Values, Holds::Enemies, Holds::Weapons, Holds::Moves]
            .map(|holds| Columns::claim(table, holds, settings));
    let named = suggested(table.title());
    let keys = || table.keys.into_iter().flat_map(|row| &row.cells);
    let is_goods =
        suggests_goods(table.title()) || keys().any(|it| has(PRICES, &squashed(&it.text)));
    let has_hp = enemies.has(&["hp"]);
    let is_of_moves = moves
        .has(&["windup", "cooldown", "recovery", "hits", "power", "do", "strikes"])
        || moves.has(&["enemy"]) && moves.has(&["weight"]);
    let is_of_weapons =
        weapons.has(&["requires.str", "requires.dex", "scaling.str", "scaling.dex"])
            || keys().any(|cell| suggested(&cell.text) == Some(Holds::Weapons)) && !is_of_moves;
    match named {
        _ if values.has(&["key"]) && values.has(&["value"]) && keys().count() <= 4 && !has_hp => {
            Ok(Holds::Values)
        }
        Some(Holds::Player) => Ok(Holds::Player),
        Some(Holds::Weapons) => Ok(Holds::Weapons),
        Some(Holds::Enemies) if has_hp => Ok(Holds::Enemies),
        _ if has_hp && is_goods => Err(msg!("table-of-goods")),
        _ if has_hp => Ok(Holds::Enemies),
        Some(Holds::Moves) => Ok(Holds::Moves),
        _ if is_of_weapons => Ok(Holds::Weapons),
        _ if is_of_moves => Ok(Holds::Moves),
        Some(Holds::Enemies) if enemies.has(&["attack"]) => Ok(Holds::Enemies),
        _ => Err(msg!("table-unknown")),
    }
}

impl Columns {
    /// Gives each column the field that fits it best.
    pub(super) fn claim(table: &Table, holds: Holds, settings: &Settings) -> Self {
        let rules = settings.rules;
        let column = |index, field: &str, fit, unit| {
            let form = holds.form(rules, field)?;
            Some(Column { index, field: field.to_owned(), form, fit, unit, mark: None })
        };
        let cells = table.keys.map_or(&[][..], |row| &row.cells);
        let headings: Vec<_> = cells.iter().map(|cell| Heading::new(&cell.text)).collect();
        let unit_of =
            |index| cells.iter().zip(&headings).find(|(it, _)| it.column == index)?.1.unit;
        let mut columns: Vec<_> = (settings.map.iter())
            .filter_map(|it| {
                let index = it.find(table.keys)?;
                column(index, &it.field, Fit::Told, it.unit.or_else(|| unit_of(index)))
            })
            .collect();

        let firsts = || headings.iter().map(Heading::first_word);
        let shared = firsts()
            .take(3)
            .find(|word| firsts().filter(|it| it == word).count() * 2 > cells.len());
        let told = columns.clone();
        for (at, (cell, heading)) in cells.iter().zip(&headings).enumerate() {
            if told.iter().any(|it| it.index == cell.column) || at > 0 && opens_comment(&cell.text)
            {
                continue;
            }
            let fields = heading.fields(holds, shared.unwrap_or_default());
            let fitting = fields
                .into_iter()
                .filter_map(|(field, fit)| column(cell.column, field, fit, heading.unit));
            let known =
                fitting.filter(|it| it.suits(table)).min_by_key(|it| (it.fit, it.field == "name"));
            // Any other key must be spelled as a pack spells it, since `Speed` or `Icon` in a game's
            // own table seldom means the same.
            let exact = column(cell.column, &heading.stem, Fit::Sure, heading.unit).filter(|it| {
                it.form != Form::Toml || it.texts(table).any(|text| text.starts_with('{'))
            });
            let is_left_out = |it: &Column| {
                settings.map.iter().any(|map| map.column.is_empty() && map.field == it.field)
            };
            columns.extend(exact.or(known).filter(|it| !is_left_out(it)));
        }
        columns.sort_by_key(|column| column.index);
        Self(columns)
    }

    pub(super) fn has(&self, fields: &[&str]) -> bool {
        self.0.iter().any(|column| fields.contains(&column.field.as_str()))
    }

    /// Leaves each field one column. Two that fit alike and give different figures are an error.
    pub(super) fn settle(
        self,
        table: &Table,
        settings: &Settings,
        problems: &mut Problems,
    ) -> Self {
        let mut kept: Vec<Column> = Vec::new();
        for column in &self.0 {
            let rivals = self.0.iter().filter(|it| it.field == column.field);
            let Some(best) = rivals.min_by_key(|it| it.fit).filter(|it| it.index != column.index)
            else {
                kept.push(column.clone());
                continue;
            };
            let is_figure = column.form.is_figure() || column.form == Form::Amount;
            if let Some(keys) = table.keys.filter(|_| is_figure && best.fit == column.fit)
                && column.field != "reward"
                && !best.texts(table).eq(column.texts(table))
            {
                let [first, second] = [best, column].map(|it| it.label(table));
                let [one, other] = [best, column].map(|it| it.advice(table, settings, None));
                let message =
                    msg!("columns-tie", first = first, second = second, field = &column.field);
                let help = msg!("sheet-either-help", one = one, other = other);
                problems.push(Problem::at(&table.origin(keys, column.index), message).help(help));
            }
        }
        let mark = decimal_mark(table, &kept);
        for column in &mut kept {
            column.mark = mark;
            column.unit = column
                .unit
                .or_else(|| column.is_frame_data(table, settings).then_some(Unit::Ticks));
        }
        Self(kept)
    }

    /// Every column that has a heading or a use.
    pub(super) fn account(&self, table: &Table) -> Vec<ColumnUse> {
        let first_rows =
            table.keys.into_iter().chain(table.rows.iter().filter(|it| !is_comment(it)).take(1));
        let filled = first_rows.flat_map(|row| &row.cells).map(|cell| cell.column);
        let mut indices: Vec<_> = filled.chain(self.0.iter().map(|it| it.index)).collect();
        indices.sort_unstable();
        indices.dedup();
        let one = |index| {
            let column = self.0.iter().find(|column| column.index == index);
            let heading = table.keys.and_then(|row| row.get(index)?.text.lines().next());
            ColumnUse {
                letters: Address::letters(index),
                heading: heading.unwrap_or_default().to_owned(),
                field: column.map(|column| column.field.clone()),
                unit: column
                    .filter(|it| it.form != Form::Weight)
                    .and_then(|it| it.unit)
                    .map(Unit::word),
            }
        };
        indices.into_iter().map(one).collect()
    }
}

/// The error for a table that lacks a field, with the columns that `--map` could give it.
pub(super) fn missing(table: &Table, field: &str, settings: &Settings) -> Problem {
    let how = settings.spell("map", &format!("{field}=COLUMN"));
    let Some(keys) = table.keys else {
        let how = ["name=A", "hp=B", "attack=C"].map(|it| settings.spell("map", it));
        return Problem::new(msg!("no-key-row", path = table.file))
            .help(msg!("no-key-row-help", how = Arg::joined(" ", how)));
    };
    let near = keys.cells.iter().find(|cell| squashed(&cell.text).contains(field));
    let help = match near {
        Some(cell) => msg!("column-near-help", heading = &*cell.text, how = how),
        None => msg!("column-missing-help", how = how),
    };
    let origin = table.origin(keys, near.unwrap_or(&keys.cells[0]).column);
    Problem::at(&origin, msg!("column-missing", field = field)).help(help)
}

/// The one mark that the table's figures can have been written with, if there is one.
fn decimal_mark(table: &Table, columns: &[Column]) -> Option<Mark> {
    let figures = columns.iter().filter(|it| it.form.is_figure() || it.form == Form::Amount);
    let cells = figures.flat_map(|it| table.rows.iter().filter_map(|row| row.get(it.index)));
    let typed = cells.filter(|cell| cell.kind == Kind::Text && cell.text.contains(['.', ',']));
    let mut marks = typed.filter_map(|cell| Numeral::read(&cell.text)?.mark());
    marks.next().filter(|first| marks.all(|mark| mark == *first))
}

impl Column {
    fn texts<'s>(&self, table: &Table<'s>) -> impl Iterator<Item = &'s str> + use<'s> {
        let (index, rows) = (self.index, table.rows.iter().filter(|row| !is_comment(row)));
        // The rows above the first figure describe their columns, each in its own words.
        let is_data = |row: &&bossforge_sheets::Row| {
            row.cells.iter().any(|it| Numeral::read(&it.text).is_some())
        };
        let start = rows.clone().position(|row| is_data(&row)).unwrap_or(0);
        rows.skip(start).filter_map(move |row| row.get(index)).map(|cell| &*cell.text)
    }

    /// Whether its cells bear out a heading that has other meanings too, such as `Type`.
    fn suits(&self, table: &Table) -> bool {
        let mut texts = self.texts(table).filter(|text| !is_nothing(text));
        match (self.field.as_str(), &self.form) {
            ("rank", _) => texts.any(|text| rank(text).is_some()),
            _ if self.fit == Fit::Sure => true,
            (_, Form::Bool) => texts.map(str::to_lowercase).all(|it| has(YES, &it) || has(NO, &it)),
            ("reward", _) => {
                texts.all(|text| Numeral::read(text).is_some_and(|it| it.unit.is_empty()))
            }
            (_, form) if form.is_figure() => texts.any(|text| Numeral::read(text).is_some()),
            _ => true,
        }
    }

    /// Frame data is counted in ticks by custom, unless it is small enough to be seconds.
    fn is_frame_data(&self, table: &Table, settings: &Settings) -> bool {
        let bare = || self.texts(table).filter_map(Numeral::read).filter(|it| it.unit.is_empty());
        let values = || bare().map(|it| it.value(Mark::Point).unwrap_or(0.5));
        settings.rules == RuleSet::Action
            && ["windup", "active", "recovery"].contains(&self.field.as_str())
            && values().all(|it| it.fract() == 0.0 && it < 200.0)
            && values().any(|it| it >= 3.0)
    }

    /// Its heading, if that is short and names no other column, or else its letters.
    pub(super) fn label(&self, table: &Table) -> String {
        let heading = table.keys.and_then(|keys| {
            let text = &keys.get(self.index)?.text;
            let is_own = keys.cells.iter().filter(|it| it.text == *text).count() == 1;
            (is_own && text.len() < 40 && !text.contains(['\n', '"', '$', '`', '\\', '=']))
                .then_some(text)
        });
        heading.map_or_else(|| Address::letters(self.index), ToString::to_string)
    }

    /// The setting that makes it its field, in this unit.
    pub(super) fn advice(&self, table: &Table, settings: &Settings, unit: Option<Unit>) -> String {
        let unit = unit.map(|unit| format!(":{}", unit.word())).unwrap_or_default();
        settings.spell("map", &format!("{}={}{unit}", self.field, self.label(table)))
    }
}

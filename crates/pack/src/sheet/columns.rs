//! Which of a table's columns is which field.

use bossforge_sheets::{Address, Cell, Kind, Mark, Numeral};
use bossforge_words::{Arg, msg};
use unicode_normalization::UnicodeNormalization;

use super::Holds;
use super::account::{ColumnUse, TableUse};
use super::column::Column;
use super::field::Form;
use super::heading::{Fit, Heading, shared_word};
use super::layout::{Table, is_comment, opens_comment};
use super::records::quoted;
use super::settings::{Settings, Unit};
use super::vocabulary::{TERMS, Term, squashed};
use crate::problem::{Problem, Problems};

/// A table's columns, as they would be if it held one kind of thing. Several may want one field.
#[derive(Debug)]
pub(super) struct Columns(pub(super) Vec<Column>);

impl Columns {
    /// Gives each column the field that fits it best.
    pub(super) fn claim(table: &Table, holds: Holds, settings: &Settings) -> Self {
        let rules = settings.rules;
        let column = |index, field: &str, fit, unit| {
            Some(Column::new(index, field, holds.form(rules, field)?, fit, unit))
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

        let (shared, told) = (shared_word(&headings), columns.clone());
        for (at, (cell, heading)) in cells.iter().zip(&headings).enumerate() {
            if told.iter().any(|it| it.index == cell.column)
                || (at > 0 && opens_comment(&cell.text))
            {
                continue;
            }
            let fields = heading.fields(holds, shared);
            let fitting = fields
                .into_iter()
                .filter_map(|(field, fit)| column(cell.column, field, fit, heading.unit));
            let known =
                fitting.filter(|it| it.suits(table)).min_by_key(|it| (it.fit, it.field == "name"));
            // Any other key must be spelled as a pack spells it, since `Speed` or `Icon` in a game's
            // own table seldom means the same.
            let exact = column(cell.column, &heading.stem, Fit::Sure, heading.unit)
                .filter(|it| it.could_be_exact(table));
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
            let is_figure = column.form.is_figure();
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
            column.has_percent_weights =
                column.form == Form::Weight && column.texts(table).any(|it| it.ends_with('%'));
            column.unit = column
                .unit
                .or_else(|| column.is_frame_data(table, settings).then_some(Unit::Ticks));
        }
        Self(kept)
    }

    /// Warns of each skipped heading that is nearly that of a field which has no column.
    pub(super) fn warn_of_slips(
        &self,
        table: &Table,
        holds: Holds,
        settings: &Settings,
        used: &mut TableUse,
    ) {
        let Some(keys) = table.keys else { return };
        let is_lacking = |term: &&Term| {
            term.tables.contains(&holds)
                && holds.form(settings.rules, term.field).is_some()
                && !self.has(&[term.field])
                && settings.map.iter().all(|it| it.field != term.field)
        };
        let lacking: Vec<_> = TERMS.iter().filter(is_lacking).collect();
        let is_skipped = |cell: &&Cell| {
            self.0.iter().all(|it| it.index != cell.column) && !opens_comment(&cell.text)
        };
        for cell in keys.cells.iter().filter(is_skipped) {
            if let Some(word) = slip_for(&cell.text, lacking.iter().copied()) {
                let message = msg!("column-slip", heading = quoted(&cell.text), word = word);
                used.warn(&table.origin(keys, cell.column), message);
            }
        }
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
    let near = near.map(|it| (it, msg!("column-near-help", heading = &*it.text, how = &how)));
    let misspelled = keys.cells.iter().find_map(|cell| {
        let word = slip_for(&cell.text, TERMS.iter().filter(|it| it.field == field))?;
        Some((cell, msg!("column-slip-help", heading = &*cell.text, word = word, how = &how)))
    });
    let (cell, help) =
        near.or(misspelled).unwrap_or((&keys.cells[0], msg!("column-missing-help", how = how)));
    let origin = table.origin(keys, cell.column);
    Problem::at(&origin, msg!("column-missing", field = field)).help(help)
}

/// The sure heading of one of these terms that a heading differs from by one letter.
fn slip_for<'t>(heading: &str, terms: impl Iterator<Item = &'t Term>) -> Option<&'static str> {
    let letters = |word: &str| word.nfd().collect::<String>();
    let heading = letters(&squashed(heading));
    // Among short words, one letter makes another word: `MP` is no slip for `HP`.
    let mut words = terms.flat_map(|it| it.sure.split_whitespace()).filter(|it| it.len() > 4);
    words.find(|word| {
        let word = letters(word);
        word.len().abs_diff(heading.len()) <= 3 && strsim::osa_distance(&heading, &word) == 1
    })
}

/// The one mark that the table's figures can have been written with, if there is one.
fn decimal_mark(table: &Table, columns: &[Column]) -> Option<Mark> {
    let figures = columns.iter().filter(|it| it.form.is_figure());
    let cells = figures.flat_map(|it| table.rows.iter().filter_map(|row| row.get(it.index)));
    let typed = cells.filter(|cell| cell.kind == Kind::Text && cell.text.contains(['.', ',']));
    let mut marks = typed.filter_map(|cell| Numeral::read(&cell.text)?.mark());
    marks.next().filter(|first| marks.all(|mark| mark == *first))
}

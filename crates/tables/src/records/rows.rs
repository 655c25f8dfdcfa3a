//! Which of a table's rows are data, and which are its headings, totals and notes.

use std::collections::BTreeSet;

use bossforge_sheets::{Cell, Kind, Numeral, Row};
use bossforge_words::{Message, msg};

use super::mapped::MappedTable;
use crate::columns::column::Column;
use crate::field::TableKind;
use crate::language::range::is_figure;
use crate::language::vocabulary::{FACTORS, NOTES, TOTALS, TYPES, has, is_nothing, squashed};
use crate::table::row::{first, is_below_gap, is_broken, is_comment, quoted};

/// Why a row is not read.
pub(crate) enum Skip {
    Note(Message),
    /// It may have been meant as data.
    Warning(Message),
}

/// Where a row stands in its table.
#[derive(Clone, Copy, Default)]
struct Place {
    is_below_data: bool,
    /// Whether an empty row, or one of totals, parts it from the data above.
    is_apart: bool,
    /// Whether no row below it has figures.
    is_last: bool,
    /// Whether it is in a small table of something else, below the data.
    is_aside: bool,
}

impl<'s> MappedTable<'s> {
    /// Each row, and why it is skipped if it is.
    pub(crate) fn sorted_rows(&self) -> impl Iterator<Item = (&'s Row, Option<Skip>)> {
        let (rows, mut place) = (self.table.rows, Place::default());
        let last = rows.iter().rposition(|row| self.has_figures(row) && !opens_notes(row));
        rows.iter().enumerate().map(move |(at, row)| {
            if place.is_below_data && is_below_gap(&rows[at - 1], row) {
                (place.is_apart, place.is_aside) = (true, false);
            }
            place.is_last = last.is_none_or(|last| at >= last);
            let skip = self.reason_to_skip(row, place);
            if self.repeats_keys(row) {
                place = Place::default();
            } else if skip.is_none() {
                place = Place { is_below_data: true, ..Place::default() };
            }
            place.is_apart |= place.is_below_data && self.total(row).is_some();
            place.is_aside |= place.is_apart
                && (self.heads_aside(row) || (opens_notes(row) && row.cells.len() == 1));
            (row, skip)
        })
    }

    fn reason_to_skip(&self, row: &Row, place: Place) -> Option<Skip> {
        let is_of_moves = matches!(self.holds, TableKind::Moves | TableKind::Cards);
        let figures = || self.cells(row, |it| it.form.is_figure());
        let labels = || self.cells(row, |it| it.is_label() || has("enemy weapon", &it.field));
        let (text, has_figures) = (first(row), self.has_figures(row));

        let describes = figures().count() > 0 && !is_of_moves;
        let types = row.cells.iter().filter(|it| is_type(it)).count();
        let is_preamble = !place.is_below_data
            && row.cells.iter().all(is_prose)
            && (describes || types * 2 > row.cells.len() || labels().count() == 0);
        let is_named = !is_of_moves && place.is_below_data && labels().any(could_be_name);
        let is_lone_text = row.cells.len() == 1 && is_prose(&row.cells[0]);
        let is_footnote = place.is_below_data
            && !has_figures
            && ((labels().count() == 0 && figures().all(is_prose))
                || text.starts_with(['※', '*'])
                || opens_notes(row)
                || place.is_aside
                || (place.is_last && !is_of_moves && labels().any(is_sentence)));
        let is_of_factors = !is_of_moves && labels().any(|it| ends_in(FACTORS, &it.text));
        let is_aside = place.is_aside
            || (place.is_apart && (opens_notes(row) || is_of_factors || self.heads_aside(row)));
        let is_unfinished = figures().all(|cell| is_nothing(&cell.text))
            || (!has_figures && place.is_last && place.is_apart);

        Some(if is_comment(row) {
            Skip::Note(msg!("row-comment", text))
        } else if is_preamble || self.repeats_keys(row) {
            Skip::Note(msg!("row-heading", text))
        } else if let Some(text) = self.total(row) {
            Skip::Note(msg!("row-total", text))
        } else if is_footnote
            || (is_lone_text && !is_named)
            || self.cells(row, |_| true).count() == 0
        {
            Skip::Note(msg!("row-note", text))
        } else if is_aside {
            Skip::Warning(msg!("row-aside", text))
        } else if !is_of_moves && is_unfinished {
            Skip::Warning(msg!("row-no-figures", text))
        } else {
            return None;
        })
    }

    fn cells<'r>(
        &'r self,
        row: &'r Row,
        is_wanted: fn(&Column) -> bool,
    ) -> impl Iterator<Item = &'r Cell> {
        self.columns.0.iter().filter(move |it| is_wanted(it)).filter_map(|it| row.get(it.index))
    }

    /// A formula that has failed, and TOML, stand for figures too.
    fn has_figures(&self, row: &Row) -> bool {
        self.cells(row, |it| it.form.is_measured()).any(|cell| {
            is_figure(&cell.text)
                || is_broken(cell)
                || cell.kind == Kind::Unsolved
                || cell.text.starts_with(['[', '{', '"'])
        })
    }

    /// `Total`, `Total (12)` or `Cave average`, at its start or for its name.
    fn total(&self, row: &Row) -> Option<String> {
        let names = self.cells(row, |it| it.field.starts_with("name"));
        let mut cells = row.cells.iter().take(1).chain(names);
        cells.find(|cell| ends_in(TOTALS, &cell.text)).map(|cell| quoted(&cell.text))
    }

    fn repeats_keys(&self, row: &Row) -> bool {
        self.table.keys.is_some_and(|keys| keys.cells == row.cells)
    }

    /// Whether it has headings of its own where figures belong. `TBD` twice is none.
    fn heads_aside(&self, row: &Row) -> bool {
        let over_figures = self.cells(row, |it| it.form.is_figure()).filter(|it| is_prose(it));
        let count = BTreeSet::from_iter(over_figures.map(|cell| &cell.text)).len();
        let has_corner =
            self.columns.0.first().is_some_and(|it| it.is_label() && row.get(it.index).is_none());
        !matches!(self.holds, TableKind::Moves | TableKind::Cards)
            && !is_comment(row)
            && !self.has_figures(row)
            && (count > 1 || (count == 1 && has_corner && row.cells.len() > 1))
    }
}

fn opens_notes(row: &Row) -> bool {
    has(NOTES, &squashed(&row.cells[0].text))
}

/// Whether a text's last word before any bracket is one of these. An id such as `rat_avg` is one word.
fn ends_in(words: &str, text: &str) -> bool {
    let stem = text.split(['(', '[', ':']).next().unwrap_or_default();
    stem.split_whitespace().next_back().is_some_and(|word| has(words, &word.to_lowercase()))
}

fn is_type(cell: &Cell) -> bool {
    has(TYPES, &squashed(cell.text.split(['[', '<']).next().unwrap_or_default()))
}

fn is_prose(cell: &Cell) -> bool {
    cell.kind == Kind::Text
        && !is_broken(cell)
        && !is_nothing(&cell.text)
        && !is_figure(&cell.text)
        && Numeral::read(&cell.text).is_none()
}

/// A note is longer than a name, or has punctuation.
fn could_be_name(cell: &Cell) -> bool {
    cell.text.split_whitespace().count() <= 3
        && cell.text.chars().all(|it| it.is_alphanumeric() || " _".contains(it))
}

fn is_sentence(cell: &Cell) -> bool {
    cell.text.split_whitespace().count() > 4 || cell.text.contains(':')
}

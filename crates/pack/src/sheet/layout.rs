//! Finding the tables in a sheet, and the key row of each among its titles and descriptions.

use std::path::Path;

use bossforge_sheets::{Address, Cell, Kind, Numeral, Row, Sheet};

use super::heading::{Heading, shared_word};
use super::settings::Settings;
use crate::cell::SheetRow;
use crate::tree::Origin;

/// How many filled rows may stand above a key row.
const MAX_PREAMBLE: usize = 50;

/// Between the cells of a row, as an error shows it.
const RULE: &str = " │ ";

#[derive(Clone, Copy, Debug)]
pub(super) struct Table<'s> {
    pub(super) file: &'s str,
    pub(super) sheet: &'s Sheet,
    /// Its tab's name, or the `[name]` above it.
    pub(super) name: Option<&'s str>,
    pub(super) above: &'s [Row],
    pub(super) keys: Option<&'s Row>,
    pub(super) rows: &'s [Row],
}

/// A sheet has several if a `[name]` or a gap, and then another key row, comes below the first.
pub(super) fn tables<'s>(file: &'s str, sheet: &'s Sheet, settings: &Settings) -> Vec<Table<'s>> {
    let mut tables = Vec::new();
    for block in sheet.rows.chunk_by(|_, row| title(row).is_none()) {
        let own = title(&block[0]);
        let (name, mut rest) =
            (own.or(sheet.name.as_deref()), &block[usize::from(own.is_some())..]);
        while !rest.is_empty() {
            let at = key_row(rest, settings);
            let (above, below) = at.map_or((&rest[..0], rest), |at| (&rest[..at], &rest[at + 1..]));
            let keys = at.map(|at| &rest[at]);
            let (rows, after) =
                below.split_at(keys.map_or(below.len(), |it| length(it, below, settings)));
            tables.push(Table { file, sheet, name, above, keys, rows });
            rest = after;
        }
    }
    tables
}

fn title(row: &Row) -> Option<&str> {
    let [only] = &row.cells[..] else { return None };
    only.text.strip_prefix('[')?.strip_suffix(']')
}

/// The row with the most known headings, before the data begins. Descriptions come above keys more
/// often than below, so a tie goes to the later.
fn key_row(rows: &[Row], settings: &Settings) -> Option<usize> {
    let mut best = None;
    for (at, row) in rows.iter().enumerate().take(MAX_PREAMBLE) {
        let merit = (known_headings(row, settings), !is_comment(row));
        let so_far = best.map_or((0, false), |(merit, _)| merit);
        if has_number(row) && so_far.0 > 1 {
            break;
        } else if merit.0 > 0 && merit >= so_far && (merit.0 > 1 || !has_number(row)) {
            best = Some((merit, at));
        }
    }
    best.map(|(_, at)| at)
}

/// How many of the rows below `keys` are its own.
fn length(keys: &Row, below: &[Row], settings: &Settings) -> usize {
    let Some(first) = below.iter().position(has_number) else { return below.len() };
    let opens_another = |pair: &[Row]| {
        let (before, row) = (&pair[0], &pair[1]);
        let is_apart =
            row.index > before.index + 1 || before.cells.len() == 1 || is_comment(before);
        is_apart
            && !has_number(row)
            && !is_comment(row)
            && row.cells != keys.cells
            && known_headings(row, settings) * 2 > row.cells.len().clamp(2, 5)
    };
    below[first..].windows(2).position(opens_another).map_or(below.len(), |at| first + at + 1)
}

fn known_headings(row: &Row, settings: &Settings) -> usize {
    let headings: Vec<_> = row.cells.iter().map(|cell| Heading::new(&cell.text)).collect();
    let shared = shared_word(&headings);
    let is_known = |(cell, heading): &(&Cell, &Heading)| {
        heading.is_known(shared) || settings.map.iter().any(|mapping| mapping.names(&cell.text))
    };
    let known = row.cells.iter().zip(&headings).filter(is_known);
    let mut known: Vec<_> = known.map(|(cell, _)| cell.text.to_lowercase()).collect();
    known.sort();
    known.dedup();
    known.len()
}

fn has_number(row: &Row) -> bool {
    row.cells.iter().any(|cell| Numeral::read(&cell.text).is_some_and(|it| it.unit.len() <= 1))
}

pub(super) fn is_comment(row: &Row) -> bool {
    opens_comment(&row.cells[0].text) && !is_broken(&row.cells[0])
}

pub(super) fn opens_comment(text: &str) -> bool {
    text.starts_with('#') || text.starts_with("//")
}

/// Whether a formula has failed there. A CSV file keeps only the text.
pub(super) fn is_broken(cell: &Cell) -> bool {
    let errors = ["#REF!", "#N/A", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"];
    cell.kind == Kind::Error || errors.contains(&&*cell.text)
}

impl Table<'_> {
    /// Its own name, or else its file's.
    pub(super) fn title(&self) -> &str {
        let stem = || Path::new(self.file).file_stem()?.to_str();
        self.name.or_else(stem).unwrap_or(self.file)
    }

    /// The origin of these cells of a row, in their order. A column with no cell gets an empty one.
    pub(super) fn origins(&self, row: &Row, columns: impl Iterator<Item = u32>) -> Vec<Origin> {
        let (mut line, mut cells) = (String::new(), Vec::new());
        for column in columns {
            line.push_str(if cells.is_empty() { "" } else { RULE });
            let start = line.len();
            line.push_str(row.get(column).map_or(" ", |cell| &cell.text));
            cells.push((start..line.len(), column, Address::letters(column)));
        }
        let spans: Vec<_> = cells.iter().map(|(span, ..)| span.clone()).collect();
        let place = SheetRow { tab: self.sheet.name.clone(), index: row.index, cells };
        let start = Origin::of_row(self.file, line.replace(['\n', '\r', '\t'], " "), place);
        spans.into_iter().map(|span| start.at(span)).collect()
    }

    /// The origin of one cell, among the filled ones of its row.
    pub(super) fn origin(&self, row: &Row, column: u32) -> Origin {
        let at = row.cells.partition_point(|cell| cell.column < column);
        let near = &row.cells[at.saturating_sub(4)..row.cells.len().min(at + 5)];
        let mut columns: Vec<_> = near.iter().map(|cell| cell.column).chain([column]).collect();
        columns.sort_unstable();
        columns.dedup();
        let own = columns.partition_point(|it| *it < column);
        self.origins(row, columns.into_iter()).swap_remove(own)
    }

    /// Where to point at a whole row.
    pub(super) fn start_of(&self, row: &Row) -> Origin {
        self.origin(row, row.cells[0].column)
    }
}

//! Finding the tables in a sheet, and the key row of each among its titles and descriptions.

use std::borrow::Cow;

use bossforge_sheets::{Row, Sheet};

use super::heading::Heading;
use super::range::is_figure;
use super::settings::Settings;
use super::sheet_file::SheetFile;
use super::table::{Table, is_comment};
use super::turned::turned;

/// How many filled rows may stand above a key row.
const MAX_PREAMBLE: usize = 50;

/// The rows of one table.
#[derive(Debug)]
pub(super) struct Block<'s> {
    name: Option<&'s str>,
    /// They are made anew if the sheet has them as columns.
    rows: Cow<'s, [Row]>,
    key_row: Option<usize>,
}

impl<'s> Block<'s> {
    pub(super) fn table(&'s self, sheet_file: &'s SheetFile, sheet: &'s Sheet) -> Table<'s> {
        let (name, is_turned) = (self.name, matches!(self.rows, Cow::Owned(_)));
        let (above, keys, rows) = match self.key_row {
            Some(at) => (&self.rows[..at], Some(&self.rows[at]), &self.rows[at + 1..]),
            None => (&[][..], None, &self.rows[..]),
        };
        Table { sheet_file, sheet, name, is_turned, above, keys, rows }
    }
}

/// A sheet has several if a `[name]` or a gap, and then another key row, comes below the first.
pub(super) fn blocks<'s>(sheet: &'s Sheet, settings: &Settings) -> Vec<Block<'s>> {
    let mut blocks = Vec::new();
    for part in sheet.rows.chunk_by(|_, row| title(row).is_none()) {
        let own = title(&part[0]);
        let (name, mut rest) = (own.or(sheet.name.as_deref()), &part[usize::from(own.is_some())..]);
        while !rest.is_empty() {
            let (taken, rows, key_row) = match turned(rest, settings) {
                Some(it) => (it.taken, Cow::Owned(it.rows), Some(it.key_row)),
                None => {
                    let at = key_row(rest, settings);
                    let taken = at.map_or(rest.len(), |at| {
                        at + 1 + length(&rest[at], &rest[at + 1..], settings)
                    });
                    (taken, Cow::Borrowed(&rest[..taken]), at)
                }
            };
            blocks.push(Block { name, rows, key_row });
            rest = &rest[taken..];
        }
    }
    blocks
}

fn title(row: &Row) -> Option<&str> {
    let [only] = &row.cells[..] else { return None };
    only.text.strip_prefix('[')?.strip_suffix(']')
}

/// The row with the most known headings, before the data begins. Descriptions come above keys more
/// often than below, so a tie goes to the later.
pub(super) fn key_row(rows: &[Row], settings: &Settings) -> Option<usize> {
    let mut best = None;
    for (at, row) in rows.iter().enumerate().take(MAX_PREAMBLE) {
        let merit = (known_headings(row, settings).len(), !is_comment(row));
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
        (is_below_gap(before, row) || before.cells.len() == 1 || is_comment(before))
            && !has_number(row)
            && !is_comment(row)
            && row.cells != keys.cells
            && known_headings(row, settings).len() * 2 > row.cells.len().clamp(2, 5)
    };
    below[first..].windows(2).position(opens_another).map_or(below.len(), |at| first + at + 1)
}

pub(super) fn is_below_gap(before: &Row, row: &Row) -> bool {
    row.index > before.index + 1
}

/// For each known heading of a row, the fields that it may mean. Two that mean the same count once,
/// so a legend's `HP` beside `hit points` makes no key row.
pub(super) fn known_headings<'s>(row: &Row, settings: &'s Settings) -> Vec<Vec<&'s str>> {
    let headings = Heading::row(row.cells.iter().map(|cell| &*cell.text));
    let fields = row.cells.iter().zip(&headings).map(|(cell, heading)| {
        let told = settings.map.iter().find(|it| it.names(&cell.text) && !is_figure(&cell.text));
        told.map_or_else(|| heading.fields(), |it| vec![it.field.as_str()])
    });
    let mut known: Vec<_> = fields.filter(|fields| !fields.is_empty()).collect();
    known.sort();
    known.dedup();
    known
}

pub(super) fn has_number(row: &Row) -> bool {
    row.cells.iter().any(|cell| is_figure(&cell.text))
}

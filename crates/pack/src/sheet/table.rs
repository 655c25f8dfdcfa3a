//! One table of a sheet, and where its cells are.

use std::path::Path;

use bossforge_sheets::{Address, Cell, Kind, Row, Sheet};

use super::sheet_file::SheetFile;
use super::vocabulary::has;
use crate::cell::SheetRow;
use crate::tree::Origin;

/// Between the cells of a row, as an error shows it.
const RULE: &str = " │ ";

/// What Excel, Google Sheets and LibreOffice show for a formula that has failed.
const ERRORS: &str =
    "#REF! #N/A #VALUE! #DIV/0! #NAME? #NUM! #NULL! #ERROR! #SPILL! #CALC! #GETTING_DATA";

#[derive(Clone, Copy, Debug)]
pub(super) struct Table<'s> {
    pub(super) sheet_file: &'s SheetFile<'s>,
    pub(super) sheet: &'s Sheet,
    /// Its tab's name, or the `[name]` above it.
    pub(super) name: Option<&'s str>,
    /// Whether the sheet has a thing in each column. Its rows here are then the sheet's columns.
    pub(super) is_turned: bool,
    pub(super) above: &'s [Row],
    pub(super) keys: Option<&'s Row>,
    pub(super) rows: &'s [Row],
}

pub(super) fn is_comment(row: &Row) -> bool {
    opens_comment(&row.cells[0].text) && !is_broken(&row.cells[0])
}

pub(super) fn opens_comment(text: &str) -> bool {
    text.starts_with('#') || text.starts_with("//")
}

/// Whether a formula has failed there. A CSV file keeps only the text.
pub(super) fn is_broken(cell: &Cell) -> bool {
    cell.kind == Kind::Error || has(ERRORS, &cell.text)
}

impl<'s> Table<'s> {
    /// Its own name, or else its file's.
    pub(super) fn title(&self) -> &str {
        let stem = || Path::new(self.sheet_file.name).file_stem()?.to_str();
        self.name.or_else(stem).unwrap_or(self.sheet_file.name)
    }

    /// Whether its file has no other sheet.
    pub(super) fn is_alone(&self) -> bool {
        self.sheet_file.sheets.len() == 1
    }

    pub(super) fn key_cells(&self) -> &'s [Cell] {
        self.keys.map_or(&[], |row| &row.cells)
    }

    /// What the sheet calls one of its columns: letters, or the number of a row.
    pub(super) fn letters(&self, column: u32) -> String {
        if self.is_turned { (column + 1).to_string() } else { Address::letters(column) }
    }

    /// The opposite of [`letters`](Self::letters).
    pub(super) fn column_at(&self, letters: &str) -> Option<u32> {
        let column = match self.is_turned {
            true => letters.parse::<u32>().ok()?.checked_sub(1),
            false => Address::column_of(letters),
        };
        // `HP` is a heading that is not there, and not column 224.
        column.filter(|it| self.key_cells().last().is_none_or(|last| *it <= last.column + 1))
    }

    /// The origin of these cells of a row, in their order. A column with no cell gets an empty one.
    pub(super) fn origins(&self, row: &Row, columns: impl Iterator<Item = u32>) -> Vec<Origin> {
        if !self.is_turned {
            return self.line(row.index, columns.map(|column| (column, row.get(column))));
        }
        // Each is in another row of the sheet, and is shown beside its heading.
        let keys = self.keys.filter(|keys| keys.index < row.index);
        let origin = |column| {
            let cells = keys.into_iter().chain([row]).map(|it| (it.index, it.get(column)));
            self.line(column, cells).pop()
        };
        columns.filter_map(origin).collect()
    }

    /// The origins of some cells in one row of the sheet itself, each with its column.
    fn line<'c>(
        &self,
        index: u32,
        shown: impl Iterator<Item = (u32, Option<&'c Cell>)>,
    ) -> Vec<Origin> {
        let (mut line, mut cells) = (String::new(), Vec::new());
        for (column, cell) in shown {
            line.push_str(if cells.is_empty() { "" } else { RULE });
            let start = line.len();
            line.push_str(cell.map_or(" ", |cell| &cell.text));
            cells.push((start..line.len(), column, Address::letters(column)));
        }
        let spans: Vec<_> = cells.iter().map(|(span, ..)| span.clone()).collect();
        let place = SheetRow { tab: self.sheet.name.clone(), index, cells };
        let start =
            Origin::of_row(self.sheet_file.name, line.replace(['\n', '\r', '\t'], " "), place);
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

//! Where in a spreadsheet a value came from.

use std::fmt;
use std::ops::Range;

use bossforge_words::printable;

use crate::tree::Origin;

/// One row of a sheet, whose cells are spans of a source's one line.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct SheetRow {
    pub(crate) tab: Option<String>,
    /// From 0.
    pub(crate) index: u32,
    /// From the left: each cell's span, its column from 0, and that column's letters.
    pub(crate) cells: Vec<(Range<usize>, u32, String)>,
}

/// One cell. It is shown as `monsters.xlsx:Bosses!C5`, or `monsters.csv:C5`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    pub file: String,
    pub tab: Option<String>,
    /// Such as `C5`.
    pub address: String,
    /// The row and the column, both from 1.
    pub position: (usize, usize),
    pub text: String,
}

impl Origin {
    /// The cell that it is in, if it is in a sheet.
    pub fn cell(&self) -> Option<Cell> {
        let row = self.sheet_row()?;
        let (span, column, letters) =
            row.cells.iter().rfind(|(span, ..)| span.start <= self.span().start)?;
        let number = row.index as usize + 1;
        Some(Cell {
            file: self.name().to_owned(),
            tab: row.tab.clone(),
            address: format!("{letters}{number}"),
            position: (number, *column as usize + 1),
            text: self.source_text()[span.clone()].to_owned(),
        })
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tab = self.tab.as_ref().map(|tab| format!("{tab}!")).unwrap_or_default();
        f.write_str(&printable(&format!("{}:{tab}{}", self.file, self.address)))
    }
}

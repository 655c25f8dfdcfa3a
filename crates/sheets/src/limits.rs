//! How much a file may hold. Each limit is checked before the memory that it guards is taken.

use crate::{Address, Fault};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// In bytes.
    FileSize,
    /// In bytes: the parts of a workbook once they are unpacked, and the text of all its cells.
    Unpacked,
    Sheets,
    /// The number of the last row with anything in it.
    Rows,
    /// The same, for columns.
    Columns,
    /// Those with anything in them, in the whole file.
    Cells,
    /// In XLS and ODS: the cells from A1 to each tab's last, with the empty ones, in the whole file.
    Area,
    /// The characters in one cell. It is Excel's own limit.
    CellLength,
    /// A workbook's cell formats, fonts, fills and borders.
    Styles,
}

impl Limit {
    pub const fn most(self) -> usize {
        match self {
            Self::FileSize => 16 << 20,
            Self::Unpacked => 64 << 20,
            Self::Sheets => 256,
            Self::Rows => 100_000,
            Self::Columns => 1024,
            Self::Cells | Self::Area => 1_000_000,
            Self::CellLength => 32_767,
            Self::Styles => 200_000,
        }
    }

    pub fn check(self, count: usize, at: Option<Address>) -> Result<(), Fault> {
        if count <= self.most() { Ok(()) } else { Err(Fault::Over(self, at)) }
    }
}

/// What the cells of one file have taken so far.
#[derive(Debug, Default)]
pub(crate) struct Budget {
    cells: usize,
    bytes: usize,
}

impl Budget {
    /// A workbook stores a text once however many cells show it, so its size says little of theirs.
    pub(crate) fn admit(&mut self, at: Address, text: &str) -> Result<(), Fault> {
        self.cells += 1;
        self.bytes += text.len();
        Limit::Rows.check(at.row as usize + 1, Some(at))?;
        Limit::Columns.check(at.column as usize + 1, Some(at))?;
        Limit::CellLength.check(text.chars().count(), Some(at))?;
        Limit::Cells.check(self.cells, None)?;
        Limit::Unpacked.check(self.bytes, None)
    }
}

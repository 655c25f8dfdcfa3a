//! Sheets, rows and cells. Only what is filled is stored, so an empty stretch costs nothing.

use std::fmt;

use unicode_normalization::{UnicodeNormalization, is_nfc};

/// A cell's place, counted from 0. It is shown as a spreadsheet shows it: `B3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address {
    pub row: u32,
    pub column: u32,
}

impl Address {
    /// `A` for column 0, and `AA` for column 26.
    pub fn letters(column: u32) -> String {
        let letter = char::from(b'A' + (column % 26) as u8);
        let before = (column / 26).checked_sub(1).map(Self::letters);
        format!("{}{letter}", before.unwrap_or_default())
    }

    /// The column that up to three capital letters name.
    pub fn column_of(letters: &str) -> Option<u32> {
        let is_name = letters.len() <= 3 && letters.bytes().all(|it| it.is_ascii_uppercase());
        let digits = is_name.then(|| letters.bytes().map(|it| u32::from(it - b'A') + 1))?;
        digits.fold(0, |number, digit| number * 26 + digit).checked_sub(1)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", Self::letters(self.column), u64::from(self.row) + 1)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// The name on its tab. A text file has none.
    pub name: Option<String>,
    pub is_hidden: bool,
    /// Those with anything in them, from the top.
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// From 0.
    pub index: u32,
    /// How many cells a text file gives it, with the empty ones. In a workbook it is 0.
    pub width: u32,
    /// Those with anything in them, from the left. There is at least one.
    pub cells: Vec<Cell>,
}

impl Row {
    /// The rows of cells that come in order, each with the index of its row.
    pub fn gather(cells: impl IntoIterator<Item = (u32, Cell)>) -> Vec<Self> {
        let mut rows: Vec<Self> = Vec::new();
        for (index, cell) in cells {
            match rows.last_mut().filter(|row| row.index == index) {
                Some(row) => row.cells.push(cell),
                None => rows.push(Self { index, width: 0, cells: vec![cell] }),
            }
        }
        rows
    }

    pub fn get(&self, column: u32) -> Option<&Cell> {
        self.cells.binary_search_by_key(&column, |cell| cell.column).ok().map(|at| &self.cells[at])
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    pub column: u32,
    pub kind: Kind,
    /// Never empty. It has no space at either end, and its Hangul is composed.
    pub text: Box<str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Every cell of a text file is this.
    Text,
    /// Its text has a decimal point and no thousands marks, and a `%` if the sheet shows one.
    Number,
    /// Excel makes one of `1-3` or `1/2` unasked.
    Date,
    /// Such as `#REF!`.
    Error,
    /// A formula whose result the file does not hold.
    Unsolved,
}

/// The text without what cannot be seen at its ends.
pub(crate) fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| {
        c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
    })
}

/// macOS often stores Hangul as separate letters, which look the same as the syllables.
pub(crate) fn composed(text: &str) -> Box<str> {
    if is_nfc(text) { text.into() } else { text.nfc().collect::<String>().into() }
}

//! XLSX. Cells are streamed, since a grid that reaches to one far cell would fill the memory.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Style, Xlsx, XlsxError};

use crate::grid::{composed, trimmed};
use crate::limits::{Budget, Limit};
use crate::{Address, Cell, Fault, Format, Kind, Row, Sheet, archive};

type Workbook<'b> = Xlsx<Cursor<&'b [u8]>>;

impl From<XlsxError> for Fault {
    fn from(error: XlsxError) -> Self {
        Self::damaged(error)
    }
}

pub(crate) fn read(bytes: &[u8]) -> Result<Vec<Sheet>, Fault> {
    archive::vet(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes))?;
    let tabs = workbook.sheets_metadata().to_vec();
    Limit::Sheets.check(tabs.len(), None)?;
    let mut budget = Budget::default();
    let sheet = |tab: calamine::Sheet| {
        let mut grid = Grid { cells: BTreeMap::new(), budget: &mut budget };
        if grid.add_values(&mut workbook, &tab.name)? {
            grid.add_unsolved(&mut workbook, &tab.name)?;
        }
        grid.fill_merged(&mut workbook, &tab.name)?;
        Ok(Sheet {
            name: Some(composed(&tab.name).into()),
            format: Format::Xlsx,
            is_hidden: tab.visible != SheetVisible::Visible,
            rows: grid.into_rows(),
        })
    };
    tabs.into_iter().filter(|tab| tab.typ == SheetType::WorkSheet).map(sheet).collect()
}

/// One sheet's cells, which a file may give in any order.
struct Grid<'b> {
    cells: BTreeMap<Address, Cell>,
    budget: &'b mut Budget,
}

impl Grid<'_> {
    fn put(&mut self, (row, column): (u32, u32), kind: Kind, text: &str) -> Result<(), Fault> {
        let (at, text) = (Address { row, column }, trimmed(text));
        if !text.is_empty() {
            self.budget.admit(at, text)?;
            self.cells.insert(at, Cell { column, kind, text: composed(text) });
        }
        Ok(())
    }

    /// Says whether any cell is there without a value.
    fn add_values(&mut self, workbook: &mut Workbook, name: &str) -> Result<bool, Fault> {
        let (mut reader, mut has_blanks) = (workbook.worksheet_cells_reader(name)?, false);
        while let Some((cell, style)) = reader.next_cell_with_style_id()? {
            let at = cell.get_position();
            match cell.get_value() {
                DataRef::Empty => has_blanks = true,
                DataRef::String(text) => self.put(at, Kind::Text, text)?,
                DataRef::SharedString(text) => self.put(at, Kind::Text, text)?,
                DataRef::Bool(truth) => self.put(at, Kind::Text, &truth.to_string())?,
                DataRef::Int(number) => self.put(at, Kind::Number, &number.to_string())?,
                DataRef::Float(number) => {
                    let is_percent = reader.styles().get(style).is_some_and(shows_percent);
                    self.put(at, Kind::Number, &shown(*number, is_percent))?;
                }
                DataRef::DateTime(date) => {
                    let (year, month, day, ..) = date.to_ymd_hms_milli();
                    self.put(at, Kind::Date, &format!("{year}-{month:02}-{day:02}"))?;
                }
                DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
                    self.put(at, Kind::Date, text)?;
                }
                DataRef::Error(error) => self.put(at, Kind::Error, &error.to_string())?,
            }
        }
        Ok(has_blanks)
    }

    /// A script that writes a formula stores no result, and that must not pass for an empty cell.
    fn add_unsolved(&mut self, workbook: &mut Workbook, name: &str) -> Result<(), Fault> {
        let mut reader = workbook.worksheet_cells_reader(name)?;
        while let Some(cell) = reader.next_cell_with_formula_metadata()? {
            if cell.formula.is_some() && cell.value == DataRef::Empty {
                self.put(cell.pos, Kind::Unsolved, "=…")?;
            }
        }
        Ok(())
    }

    /// A cell that is merged down several rows belongs to each of them.
    fn fill_merged(&mut self, workbook: &mut Workbook, name: &str) -> Result<(), Fault> {
        let last = self.cells.last_key_value().map_or(0, |(at, _)| at.row);
        for region in workbook.merge_cells_by_sheet_name(name)? {
            let (top, column) = region.start;
            if let Some(cell) = self.cells.get(&Address { row: top, column }).cloned() {
                (top + 1..=region.end.0.min(last))
                    .try_for_each(|row| self.put((row, column), cell.kind, &cell.text))?;
            }
        }
        Ok(())
    }

    fn into_rows(self) -> Vec<Row> {
        let mut rows: Vec<Row> = Vec::new();
        for (at, cell) in self.cells {
            match rows.last_mut().filter(|row| row.index == at.row) {
                Some(row) => row.cells.push(cell),
                None => rows.push(Row { index: at.row, width: 0, cells: vec![cell] }),
            }
        }
        rows
    }
}

/// A `%` in quotes or after a backslash is only a label, and does not multiply by 100.
fn shows_percent(style: &Style) -> bool {
    let code = style.number_format.as_ref().map_or("", |format| &format.format_code);
    code.split('"').step_by(2).any(|part| part.replace("\\%", "").contains('%'))
}

/// To the 15 digits that Excel shows, which hides the noise of binary fractions.
fn shown(number: f64, is_percent: bool) -> String {
    if number.fract() == 0.0 && number.abs() < 1e15 && !is_percent {
        return (number as i64).to_string();
    }
    let (shift, sign) = if is_percent { (2, "%") } else { (0, "") };
    let shifted: f64 = format!("{number}e{shift}").parse().unwrap_or(number);
    let rounded: f64 = format!("{shifted:.14e}").parse().unwrap_or(shifted);
    format!("{rounded}{sign}")
}

//! Tables as XLSX, or as CSV that Excel opens. Text stays text in both, whatever it starts with.

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, Worksheet, XlsxError};
use unicode_width::UnicodeWidthStr;

use crate::limits::{Budget, Limit};
use crate::{Address, Fault};

/// The widest that a column is made, in letters.
const MAX_WIDTH: usize = 48;

/// One table. Its first row holds the headings.
#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub name: String,
    pub rows: Vec<Vec<Datum>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Datum {
    #[default]
    Empty,
    Text(String),
    Number(f64),
    /// 25 is shown as `25%`.
    Percent(f64),
}

impl Datum {
    /// As [`read`](crate::read) gives it back.
    pub fn shown(&self) -> String {
        match self {
            Self::Empty => String::new(),
            Self::Text(text) => text.clone(),
            Self::Number(number) => number.to_string(),
            Self::Percent(number) => format!("{number}%"),
        }
    }
}

/// Whether a spreadsheet would take this text in a CSV file for a formula. Text that looks guarded
/// already is guarded again, so that taking one guard off is always right.
pub(crate) fn needs_guard(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '\t', '\r'])
}

/// UTF-8 with the byte order mark that Excel needs to read Hangul. Several pages go one below
/// another, each under its name in square brackets.
pub fn to_csv(pages: &[Page], separator: u8) -> Result<Vec<u8>, Fault> {
    let mut writer = csv::WriterBuilder::new()
        .flexible(true)
        .delimiter(separator)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    let field = |datum: &Datum| match datum {
        Datum::Text(text) if needs_guard(text) => format!("'{text}"),
        other => other.shown(),
    };
    let titles: Vec<_> = pages
        .iter()
        .map(|page| vec![Datum::Text(format!("[{}]", page.name)), Datum::Empty])
        .collect();
    let gap = vec![Datum::Empty; 2];
    let titled = pages.iter().zip(&titles).flat_map(|(page, title)| {
        [&gap, title].into_iter().filter(|_| pages.len() > 1).chain(&page.rows)
    });
    let rows: Vec<_> = titled.skip(usize::from(pages.len() > 1)).collect();
    admit(rows.iter().copied(), &mut Budget::default())?;
    for row in rows {
        writer.write_record(row.iter().map(field)).map_err(Fault::damaged)?;
    }
    within_size(writer.into_inner().map_err(Fault::damaged)?)
}

/// A tab for each page. Equal pages give equal bytes.
pub fn to_xlsx(pages: &[Page]) -> Result<Vec<u8>, Fault> {
    let mut budget = Budget::default();
    pages.iter().try_for_each(|page| admit(&page.rows, &mut budget))?;
    let save = || {
        let mut workbook = Workbook::new();
        let made = ExcelDateTime::from_ymd(2000, 1, 1)?;
        workbook.set_properties(&DocProperties::new().set_creation_datetime(&made));
        pages.iter().try_for_each(|page| fill(workbook.add_worksheet(), page))?;
        workbook.save_to_buffer()
    };
    within_size(save().map_err(Fault::damaged)?)
}

/// What could not be read back is not written.
fn admit<'r>(
    rows: impl IntoIterator<Item = &'r Vec<Datum>>,
    budget: &mut Budget,
) -> Result<(), Fault> {
    for (row, data) in (0..).zip(rows) {
        for (column, datum) in (0..).zip(data).filter(|(_, datum)| **datum != Datum::Empty) {
            budget.admit(Address { row, column }, &datum.shown())?;
        }
    }
    Ok(())
}

fn within_size(bytes: Vec<u8>) -> Result<Vec<u8>, Fault> {
    Limit::FileSize.check(bytes.len(), None).map(|()| bytes)
}

fn fill(sheet: &mut Worksheet, page: &Page) -> Result<(), XlsxError> {
    let heading = Format::new().set_bold().set_background_color("#E8E8E8");
    // Without this, Excel makes a formula of such text as soon as its cell is edited.
    let guarded = Format::new().set_quote_prefix();
    let [whole, fine] = ["0%", "0.0###%"].map(|code| Format::new().set_num_format(code));
    let mut widths = vec![0; page.rows.iter().map(Vec::len).max().unwrap_or(0)];
    for (row, data) in (0..).zip(&page.rows) {
        for ((column, datum), width) in (0..).zip(data).zip(&mut widths) {
            *width = datum.shown().width().clamp(*width, MAX_WIDTH);
            match datum {
                Datum::Empty => continue,
                Datum::Text(text) if row == 0 => {
                    sheet.write_string_with_format(row, column, text, &heading)
                }
                Datum::Text(text) if needs_guard(text) => {
                    sheet.write_string_with_format(row, column, text, &guarded)
                }
                Datum::Text(text) => sheet.write_string(row, column, text),
                Datum::Number(number) => sheet.write_number(row, column, *number),
                Datum::Percent(number) => {
                    let share = format!("{number}e-2").parse().unwrap_or(f64::NAN);
                    let format = if number.fract() == 0.0 { &whole } else { &fine };
                    sheet.write_number_with_format(row, column, share, format)
                }
            }?;
        }
    }
    for (column, width) in (0..).zip(widths) {
        sheet.set_column_width(column, width as u32 + 2)?;
    }
    sheet.set_name(&page.name)?.set_freeze_panes(1, 1).map(drop)
}

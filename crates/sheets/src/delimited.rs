//! CSV and its kin: which separator, and then the cells.

use csv::{Reader, ReaderBuilder, StringRecord};

use crate::grid::{composed, trimmed};
use crate::limits::{Budget, Limit};
use crate::write::needs_guard;
use crate::{Address, Cell, Fault, Kind, Row, Sheet};

/// A tie goes to the last, since a comma is the likeliest to be in a cell by chance.
const SEPARATORS: [u8; 4] = *b",|;\t";

/// How much of a file decides its separator.
const SAMPLE_BYTES: usize = 64 << 10;

/// A last line that no file has. An open quote swallows it.
const SENTINEL: &str = "\0";

/// The one sheet of a text file.
pub fn read_text(text: &str) -> Result<Sheet, Fault> {
    if text.contains(SENTINEL) {
        return Err(Fault::NotText);
    }
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let (separator, text) = match text.as_bytes() {
        // Excel obeys this line and does not show it.
        [b's', b'e', b'p', b'=', separator, b'\n', ..] => (*separator, &text[6..]),
        _ => (likeliest_separator(&text), text.as_str()),
    };
    let rows = rows(&format!("{text}\n{SENTINEL}"), separator)?;
    Ok(Sheet { name: None, is_hidden: false, rows })
}

fn reader(bytes: &[u8], separator: u8) -> Reader<&[u8]> {
    ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(bytes)
}

/// The one that splits the most lines, and then that splits them most alike.
fn likeliest_separator(text: &str) -> u8 {
    let sample = &text.as_bytes()[..text.len().min(SAMPLE_BYTES)];
    let score = |separator: &u8| {
        let records = reader(sample, *separator).into_byte_records().flatten();
        let data = records.filter(|it| it.len() > 1 && !it.as_slice().starts_with(b"#"));
        let mut widths: Vec<_> = data.map(|record| record.len()).collect();
        widths.sort_unstable();
        (widths.len(), widths.chunk_by(usize::eq).map(|alike| (alike.len(), alike[0])).max())
    };
    SEPARATORS.into_iter().max_by_key(score).filter(|it| score(it).0 > 0).unwrap_or(b',')
}

fn rows(text: &str, separator: u8) -> Result<Vec<Row>, Fault> {
    let (mut reader, mut record) = (reader(text.as_bytes(), separator), StringRecord::new());
    let (mut rows, mut budget, mut index) = (Vec::new(), Budget::default(), 0);
    loop {
        // The reader passes over empty lines, but a spreadsheet numbers them.
        let ahead = &text.as_bytes()[reader.position().byte() as usize..];
        index += ahead.iter().take_while(|byte| **byte == b'\n').count() as u32;
        if !reader.read_record(&mut record).map_err(Fault::damaged)? || &record[0] == SENTINEL {
            return Ok(rows);
        }
        let mut cells = Vec::new();
        for (column, field) in (0..).zip(&record).filter(|(_, field)| !field.is_empty()) {
            let (at, text) = (Address { row: index, column }, unguarded(trimmed(field)));
            if text.ends_with(SENTINEL) {
                return Err(Fault::OpenQuote(at));
            } else if !text.is_empty() {
                budget.admit(at, text)?;
                cells.push(Cell { column, kind: Kind::Text, text: composed(text) });
            }
        }
        if !cells.is_empty() {
            let width = record.len().min(Limit::Columns.most()) as u32;
            rows.push(Row { index, width, cells });
        }
        index += 1;
    }
}

/// The text that `'=1+1` or `="007"` keeps a spreadsheet from working out.
fn unguarded(text: &str) -> &str {
    let quoted = || text.strip_prefix("=\"")?.strip_suffix('"').filter(|it| !it.contains('"'));
    text.strip_prefix('\'').filter(|it| needs_guard(it)).or_else(quoted).map_or(text, trimmed)
}

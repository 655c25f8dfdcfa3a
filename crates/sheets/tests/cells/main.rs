//! Bytes as cells, and cells as bytes.

mod limits;
mod numerals;
mod other_formats;
mod text;
mod workbooks;
mod writing;

use std::io::{Cursor, Write};

use bossforge_sheets::{Address, Datum, Fault, Page, Sheet, is_workbook, read, read_text, to_xlsx};
use proptest::test_runner::{Config, RngSeed};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

fn open(bytes: &[u8]) -> Result<Vec<Sheet>, Fault> {
    if is_workbook(bytes) {
        read(bytes)
    } else {
        Ok(vec![read_text(str::from_utf8(bytes).unwrap())?])
    }
}

/// Each filled cell of a file, as `A1=text`, with `|` between them.
fn cells(bytes: impl AsRef<[u8]>) -> String {
    let sheets = open(bytes.as_ref()).unwrap();
    let all = sheets.iter().flat_map(|sheet| &sheet.rows).flat_map(|row| {
        row.cells
            .iter()
            .map(|it| format!("{}={}", Address { row: row.index, column: it.column }, it.text))
    });
    Vec::from_iter(all).join("|")
}

/// A workbook of one cell, with one of its parts replaced.
fn with_part(name: &str, content: &[u8]) -> Vec<u8> {
    let page = Page { name: "Tab".into(), rows: vec![vec![Datum::Text("a".into())]] };
    replaced(&to_xlsx(&[page]).unwrap(), name, content)
}

fn replaced(archive: &[u8], name: &str, content: &[u8]) -> Vec<u8> {
    let mut old = ZipArchive::new(Cursor::new(archive)).unwrap();
    let mut new = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..old.len() {
        let part = old.by_index(index).unwrap();
        if part.name_raw() != name.as_bytes() {
            new.raw_copy_file(part).unwrap();
        }
    }
    new.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
    new.write_all(content).unwrap();
    new.finish().unwrap().into_inner()
}

fn with_rows(rows: &str) -> Vec<u8> {
    let xml = format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
    with_part("xl/worksheets/sheet1.xml", xml.as_bytes())
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() }
}

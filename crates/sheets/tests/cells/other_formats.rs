//! XLS and ODS. The files in `saved/` are one workbook, as LibreOffice saves it in each.

use std::io::{Cursor, Read, Write};

use bossforge_sheets::{Fault, Kind, Limit, read};
use proptest::prelude::*;

use crate::limits::refusal;
use crate::{cells, replaced, seeded};

const XLS: &[u8] = include_bytes!("saved/table.xls");
const ODS: &[u8] = include_bytes!("saved/table.ods");

fn ods(rows: &str) -> Vec<u8> {
    let table = format!(r#"<table:table table:name="Tab">{rows}</table:table>"#);
    let xml = format!("<office:spreadsheet>{table}</office:spreadsheet>");
    replaced(ODS, "content.xml", xml.as_bytes())
}

fn ods_row(rows: usize, columns: usize, text: &str) -> String {
    let cell = r#"table:table-cell office:value-type="string" table:number-columns-repeated"#;
    let cell = format!(r#"<{cell}="{columns}"><text:p>{text}</text:p></table:table-cell>"#);
    format!(r#"<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>"#)
}

fn record(kind: u16, words: &[u16]) -> Vec<u8> {
    [&[kind, 2 * words.len() as u16], words]
        .concat()
        .into_iter()
        .flat_map(u16::to_le_bytes)
        .collect()
}

/// A workbook with these records of its own, and these in its one tab.
fn xls(shared: &[u8], own: &[u8]) -> Vec<u8> {
    let (beginning, end) = (record(0x809, &[0x600, 5]), record(0x0a, &[]));
    let start = beginning.len() + shared.len() + 14 + end.len();
    let tab = record(0x85, &[start as u16, (start >> 16) as u16, 0, 0x101, u16::from(b'a')]);
    with_stream(&[&beginning, shared, &tab, &end, &beginning, own, &end].concat())
}

fn with_stream(stream: &[u8]) -> Vec<u8> {
    let mut file = cfb::CompoundFile::open(Cursor::new(XLS.to_vec())).unwrap();
    let mut part = file.create_stream("Workbook").unwrap();
    part.write_all(stream).and_then(|()| part.flush()).unwrap();
    drop(part);
    file.into_inner().into_inner()
}

#[test]
fn both_give_results_percentages_dates_merged_cells_and_hidden_tabs() {
    let enemies = "A1=이름|B1=체력|C1=공격력|A2=들쥐|B2=30|C2=3~7|D2=2025-01-03|\
        A3=곰|B3=1200.5|C3=#DIV/0!|A5=박쥐|B5=9|C5=9";
    let moves = "B2=들쥐|C2=200%|D2=200%|B3=들쥐|C3=12.5%|D3=25";
    for bytes in [XLS, ODS] {
        assert_eq!(cells(bytes), format!("{enemies}|{moves}|A1=a"));
        let sheets = read(bytes).unwrap();
        let tabs =
            Vec::from_iter(sheets.iter().map(|it| (it.name.as_deref().unwrap(), it.is_hidden)));
        assert_eq!(tabs, [("적", false), ("Moves", false), ("Old", true)]);
        assert_eq!(sheets[0].rows[1].cells[3].kind, Kind::Date);
    }
}

#[test]
fn formulas_that_nothing_has_worked_out_are_not_read_as_nothing_or_as_zero() {
    let empty = r#"<table:table-row><table:table-cell table:formula="of:=1+1"/></table:table-row>"#;
    let zero = record(0x06, &[0; 11]);
    for bytes in [ods(empty), xls(&[], &zero)] {
        assert_eq!(read(&bytes).unwrap()[0].rows[0].cells[0].kind, Kind::Unsolved);
    }
}

#[test]
fn a_small_ods_file_that_would_fill_the_memory_is_refused() {
    assert_eq!(refusal(ods(&ods_row(100_001, 1, "a"))), Limit::Rows);
    assert_eq!(refusal(ods(&ods_row(1, 1025, "a"))), Limit::Columns);
    assert_eq!(refusal(ods(&(ods_row(1, 1000, "a") + &ods_row(1000, 1, "a")))), Limit::Area);
    assert_eq!(refusal(ods(&ods_row(1000, 1000, &"a".repeat(1000)))), Limit::Unpacked);
    assert_eq!(refusal(ods(&ods_row(1, 1, r#"<text:s text:c="9999999999"/>"#))), Limit::Unpacked);
}

#[test]
fn a_small_xls_file_that_would_fill_the_memory_is_refused() {
    let number = |row, column| record(0x27e, &[row, column, 0, 6, 0]);
    assert_eq!(cells(xls(&[], &number(1, 2))), "C2=1");
    assert_eq!(refusal(xls(&[], &[number(0, 0), number(65_535, 255)].concat())), Limit::Area);
    assert_eq!(refusal(xls(&[], &record(0x200, &[0, 0, 0, 0x7fff, 0, 255, 0]))), Limit::Area);
    // A text of 4,001 letters that runs on into a second record, and then one of 7,001.
    let a = u16::from_le_bytes(*b"aa");
    let first = record(0xfc, &[&[2, 0, 2, 0, 4001, a << 8][..], &[a; 1999]].concat());
    let mut second = record(0x3c, &[&[a << 8, 0, 0][..], &[a; 3501]].concat());
    second[6..10].copy_from_slice(&[b'a', 0x59, 0x1b, 0]);
    second.pop();
    second[2] -= 1;
    let shown = |rows| Vec::from_iter((0..rows).flat_map(|row| record(0xfd, &[row, 0, 0, 1, 0])));
    let texts = [first, second].concat();
    assert_eq!(cells(xls(&texts, &shown(1))), format!("A1={}", "a".repeat(7001)));
    assert_eq!(refusal(xls(&texts, &shown(60_000))), Limit::Unpacked);
}

#[test]
fn one_that_is_cut_short_is_damaged() {
    let open = replaced(ODS, "content.xml", br#"<office:spreadsheet><table:table table:name="a">"#);
    for bytes in [&XLS[..XLS.len() / 2], &ODS[..ODS.len() / 2], &open] {
        assert!(matches!(read(bytes), Err(Fault::Damaged(_))));
    }
}

#[test]
fn one_with_a_password_is_another_format() {
    assert_eq!(read(&xls(&record(0x2f, &[1]), &[])), Err(Fault::OtherFormat));
    assert_eq!(read(&replaced(ODS, "content.xml", b"\x9f\x03")), Err(Fault::OtherFormat));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_damaged_xls_file_is_read_or_refused_in_little_memory(
        changes in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..6),
    ) {
        let mut stream = Vec::new();
        let mut file = cfb::CompoundFile::open(Cursor::new(XLS)).unwrap();
        file.open_stream("Workbook").unwrap().read_to_end(&mut stream).unwrap();
        changes.iter().for_each(|(at, byte)| *at.get_mut(&mut stream) = *byte);
        let bytes = with_stream(&stream);
        let memory = allocation_counter::measure(|| drop(read(&bytes)));
        prop_assert!(memory.bytes_max < 256 << 20);
    }
}

use bossforge_sheets::{Address, Fault, Limit, read};

use crate::{cells, open, with_part, with_rows};

/// What a file is refused for, having taken less than 256 MB to find that out.
#[track_caller]
pub fn refusal(bytes: impl AsRef<[u8]>) -> Limit {
    let mut result = None;
    let memory = allocation_counter::measure(|| result = open(bytes.as_ref()).err());
    assert!(memory.bytes_max < 256 << 20, "{} bytes", memory.bytes_max);
    let Some(Fault::Over(limit, _)) = result else { panic!("{result:?}") };
    limit
}

#[test]
fn the_last_row_and_column_are_read_and_the_next_are_not() {
    assert_eq!(cells(format!("{}{}x", "\n".repeat(99_999), ",".repeat(1023))), "AMJ100000=x");
    assert_eq!(refusal(format!("{}x", "\n".repeat(100_000))), Limit::Rows);
    assert_eq!(refusal(format!("{}x", ",".repeat(1024))), Limit::Columns);
}

#[test]
fn a_file_may_not_be_too_large_or_too_full() {
    assert_eq!(refusal([b"PK\x03\x04", &vec![0; 16 << 20][..]].concat()), Limit::FileSize);
    assert_eq!(refusal("a".repeat(32_768)), Limit::CellLength);
    assert_eq!(refusal(format!("{}\n", "1,".repeat(1000)).repeat(1001)), Limit::Cells);
}

#[test]
fn one_cell_in_the_far_corner_is_refused_by_its_address() {
    let bytes = with_rows(r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#);
    let corner = Address { row: 1_048_575, column: 16_383 };
    assert_eq!(read(&bytes), Err(Fault::Over(Limit::Rows, Some(corner))));
    assert_eq!(cells(with_rows(r#"<row><c><v>1</v></c><c r="XFD1048576" s="0"/></row>"#)), "A1=1");
}

#[test]
fn a_small_workbook_that_would_fill_the_memory_is_refused() {
    assert_eq!(refusal(with_part("xl/padding.bin", &vec![0; 65 << 20])), Limit::Unpacked);
    let claim = br#"<sst uniqueCount="999999999999"></sst>"#;
    assert_eq!(refusal(with_part("xl/sharedStrings.xml", claim)), Limit::Cells);
    let styles = format!("<styleSheet><cellXfs>{}</cellXfs></styleSheet>", "<xf/>".repeat(200_001));
    assert_eq!(refusal(with_part("xl/styles.xml", styles.as_bytes())), Limit::Styles);
    assert_eq!(refusal(with_rows(&"<row><c><v>1</v></c></row>".repeat(100_001))), Limit::Rows);
}

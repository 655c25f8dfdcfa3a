use bossforge_sheets::{Address, Fault, read_text};
use proptest::prelude::*;

use crate::{cells, seeded};

const TABLE: &str = "이름,HP\n똠방각하,30\n";
const CELLS: &str = "A1=이름|B1=HP|A2=똠방각하|B2=30";

#[test]
fn every_separator_and_line_end_gives_the_same_cells() {
    for separator in [",", ";", "\t", "|"] {
        for end in ["\n", "\r\n", "\r"] {
            assert_eq!(cells(TABLE.replace(',', separator).replace('\n', end)), CELLS);
        }
    }
    assert_eq!(cells(format!("sep=:\n{}", TABLE.replace(',', ":"))), CELLS);
}

#[test]
fn decimal_commas_and_lists_do_not_decide_the_separator() {
    assert_eq!(cells("a;b\n1,5;2,5\n3,5;4,5"), "A1=a|B1=b|A2=1,5|B2=2,5|A3=3,5|B3=4,5");
    assert_eq!(cells("a,b\n1,x;y;z\n2,u;v;w"), "A1=a|B1=b|A2=1|B2=x;y;z|A3=2|B3=u;v;w");
}

#[test]
fn rows_are_numbered_as_a_spreadsheet_shows_them() {
    assert_eq!(cells("\n\n\"a\n\nb\",c\n\n,\n d ,e"), "A3=a\n\nb|B3=c|A6=d|B6=e");
}

#[test]
fn decomposed_hangul_is_composed() {
    assert_eq!(cells("\u{110b}\u{1169}\u{110f}\u{1173}"), "A1=오크");
}

#[test]
fn a_quote_that_never_closes_is_refused_at_its_cell() {
    assert_eq!(
        read_text("a,b\nc,\"d\ne,f\n"),
        Err(Fault::OpenQuote(Address { row: 1, column: 1 }))
    );
}

#[test]
fn what_is_not_text_is_refused() {
    assert_eq!(read_text("a\0b"), Err(Fault::NotText));
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn letters_name_their_column(column in 0..16_384u32) {
        prop_assert_eq!(Address::column_of(&Address::letters(column)), Some(column));
    }

    #[test]
    fn any_text_gives_filled_cells_in_order(text in "[a1,;\t\"' \r\n=\u{feff}]{0,40}") {
        for sheet in read_text(&text).into_iter() {
            prop_assert!(sheet.rows.is_sorted_by(|a, b| a.index < b.index));
            for row in &sheet.rows {
                prop_assert!(row.cells.is_sorted_by(|a, b| a.column < b.column));
                prop_assert!(!row.cells.is_empty() && row.cells.iter().all(|it| !it.text.is_empty()));
            }
        }
    }
}

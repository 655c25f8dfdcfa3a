use bossforge_sheets::{Fault, Kind, read};
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, Worksheet};

use crate::{cells, replaced, with_rows};

fn workbook(fill: impl FnOnce(&mut Worksheet)) -> Vec<u8> {
    let mut workbook = Workbook::new();
    fill(workbook.add_worksheet());
    workbook.save_to_buffer().unwrap()
}

#[test]
fn a_number_reads_as_the_sheet_shows_it() {
    let formats = [
        (0.07, "0%"),
        (0.125, "0.0%"),
        (25.0, "0\"%\""),
        (1200.0, "#,##0"),
        (0.300_000_000_000_000_04, "General"),
    ];
    let bytes = workbook(|sheet| {
        for (column, (number, code)) in (0..).zip(formats) {
            sheet
                .write_number_with_format(0, column, number, &Format::new().set_num_format(code))
                .unwrap();
        }
    });
    assert_eq!(cells(bytes), "A1=7%|B1=12.5%|C1=25|D1=1200|E1=0.3");
}

#[test]
fn a_date_an_error_and_a_formula_with_no_result_are_told_apart() {
    let kinds = |bytes: Vec<u8>| {
        Vec::from_iter(read(&bytes).unwrap()[0].rows[0].cells.iter().map(|it| it.kind))
    };
    let row = r#"<row><c t="e"><v>#REF!</v></c><c><f>A1</f><v></v></c><c><f>1+1</f><v>2</v></c><c t="str"><f>""</f><v></v></c></row>"#;
    assert_eq!(kinds(with_rows(row)), [Kind::Error, Kind::Unsolved, Kind::Number]);
    let (day, format) =
        (ExcelDateTime::from_ymd(2025, 1, 3).unwrap(), Format::new().set_num_format("m-d"));
    let dated = workbook(|sheet| _ = sheet.write_datetime_with_format(0, 0, day, &format).unwrap());
    assert_eq!(kinds(dated), [Kind::Date]);
}

#[test]
fn a_cell_merged_downwards_belongs_to_each_of_its_rows() {
    let bytes = workbook(|sheet| {
        sheet.merge_range(0, 0, 1, 0, "Ogre", &Format::new()).unwrap();
        sheet.write_column(0, 1, ["bite", "kick"]).unwrap();
    });
    assert_eq!(cells(bytes), "A1=Ogre|B1=bite|A2=Ogre|B2=kick");
}

#[test]
fn a_workbook_that_is_cut_short_is_damaged() {
    let bytes = with_rows("");
    assert!(matches!(read(&bytes[..bytes.len() / 2]), Err(Fault::Damaged(_))));
}

#[test]
fn the_zero_that_a_script_stores_for_a_formula_is_no_result() {
    let written = workbook(|sheet| {
        sheet.write_formula(0, 0, "=2+2").unwrap().write_number(0, 1, 0).unwrap();
        sheet.write_formula(0, 2, "=2+3").unwrap().set_formula_result(0, 2, "5");
    });
    assert_eq!(cells(&written), "A1==…|B1=0|C1=5");
    // A program that has worked the formulas out no longer asks for that.
    let sheets = r#"<sheets><sheet name="a" sheetId="1" r:id="rId1"/></sheets>"#;
    let saved = format!(r#"<workbook>{sheets}<calcPr calcId="191029"/></workbook>"#);
    assert_eq!(cells(replaced(&written, "xl/workbook.xml", saved.as_bytes())), "A1=0|B1=0|C1=5");
}

#[test]
fn another_programs_error_spoils_only_its_own_cell() {
    let bytes = with_rows(
        r#"<row r="2"><c r="A2"/><c r="C2" t="e"><f>1+</f><v>#ERROR!</v></c><c r="D2"><v>7</v></c></row>
        <row r="3"><c r="B3" t="e"><v>#SPILL!</v></c></row>"#,
    );
    assert_eq!(cells(&bytes), "C2=#ERROR!|D2=7|B3=#SPILL!");
    assert_eq!(read(&bytes).unwrap()[0].rows[0].cells[0].kind, Kind::Error);
}

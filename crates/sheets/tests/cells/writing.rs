use bossforge_sheets::{Datum, Kind, Page, read, to_csv, to_xlsx};
use proptest::prelude::*;

use crate::{cells, open, seeded};

fn page(rows: Vec<Vec<Datum>>) -> [Page; 1] {
    [Page { name: "Tab".into(), rows }]
}

#[test]
fn text_that_looks_like_a_formula_stays_text() {
    let texts = ["=1+1", "+a", "-b", "@c", "'=d", "오크"].map(|it| Datum::Text(it.into()));
    let pages = page(vec![[&texts[..], &[Datum::Number(-2.0)]].concat()]);
    let csv = to_csv(&pages, b',').unwrap();
    assert_eq!(String::from_utf8_lossy(&csv), "\u{feff}'=1+1,'+a,'-b,'@c,''=d,오크,-2\r\n");
    let xlsx = to_xlsx(&pages).unwrap();
    assert_eq!(read(&xlsx).unwrap()[0].rows[0].cells[0].kind, Kind::Text);
    for bytes in [csv, xlsx] {
        assert_eq!(cells(bytes), "A1==1+1|B1=+a|C1=-b|D1=@c|E1='=d|F1=오크|G1=-2");
    }
}

#[test]
fn equal_pages_give_equal_workbooks() {
    let pages = page(vec![vec![Datum::Percent(12.5)]]);
    assert_eq!(to_xlsx(&pages), to_xlsx(&pages));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn what_is_written_is_read_back(data in prop::collection::vec(prop_oneof![
        "[a가=+'\"@,;<&-]([a가\"_x0 \n]{0,6}[a'\"])?".prop_map(Datum::Text),
        "-?[1-9][0-9]{0,8}\\.[0-9]{6}".prop_map(|it| Datum::Number(it.parse().unwrap())),
        "[0-9]{1,4}\\.[0-9]{4}".prop_map(|it| Datum::Percent(it.parse().unwrap())),
    ], 2..8)) {
        let headings = vec![Datum::Text("h".into()); data.len()];
        let pages = page(vec![headings, data.clone()]);
        for bytes in [to_csv(&pages, b','), to_csv(&pages, b'\t'), to_xlsx(&pages)] {
            let sheets = open(&bytes.unwrap()).unwrap();
            let back = sheets[0].rows[1].cells.iter().map(|cell| cell.text.to_string());
            prop_assert_eq!(Vec::from_iter(back), Vec::from_iter(data.iter().map(Datum::shown)));
        }
    }
}

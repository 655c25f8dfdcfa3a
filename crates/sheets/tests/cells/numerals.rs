use bossforge_sheets::Mark::{Comma, Point};
use bossforge_sheets::Numeral;

#[test]
fn a_numeral_has_a_value_with_each_mark_that_it_fits() {
    let cases = [
        ("12", Some(12.0), Some(12.0)),
        ("1,200", Some(1200.0), Some(1.2)),
        ("1.200", Some(1.2), Some(1200.0)),
        ("10,5", None, Some(10.5)),
        ("0,125", None, Some(0.125)),
        ("1,234.5", Some(1234.5), None),
        ("1.234,5", None, Some(1234.5)),
        ("1,234,567", Some(1_234_567.0), None),
        ("1\u{a0}200", Some(1200.0), Some(1200.0)),
        ("1'200", Some(1200.0), Some(1200.0)),
        ("−.5", Some(-0.5), None),
        ("1.2E+03", Some(1200.0), None),
        ("１２", Some(12.0), Some(12.0)),
    ];
    for (text, point, comma) in cases {
        let numeral = Numeral::read(text).unwrap();
        assert_eq!((numeral.value(Point), numeral.value(Comma)), (point, comma), "{text}");
        assert_eq!(numeral.is_ambiguous(), point.zip(comma).is_some_and(|(a, b)| a != b), "{text}");
    }
}

#[test]
fn what_follows_a_number_is_its_unit() {
    let units = ["25 %", "1.5S", "3턴", "2e"].map(|text| Numeral::read(text).unwrap().unit);
    assert_eq!(units, ["%", "s", "턴", "e"]);
}

#[test]
fn other_text_is_no_numeral() {
    for text in ["", "-", ".", "NaN", "inf", "1,2,3", "1.2.3", "10 20", "e5"] {
        assert_eq!(Numeral::read(text), None, "{text}");
    }
}

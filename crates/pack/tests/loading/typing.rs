//! Packs as people type them: each gives the clean file's result, or shows how to spell it.

use bossforge_core::Lang;
use unicode_normalization::UnicodeNormalization;

use crate::support::*;

/// The first problem's help.
fn help(text: &str) -> String {
    let problems = problems(load(format!("{BOSS}{text}")));
    let first = problems.iter().next().unwrap_or_else(|| panic!("{text} loads"));
    first.help.as_ref().map_or(String::new(), |help| help.say(Lang::En))
}

fn with_threshold(at_hp: &str) -> String {
    format!("enemy.it = {{ hp = 100, phase = [{{ id = 'a' }}, {{ id = 'b', at_hp = {at_hp} }}] }}")
}

fn decomposed(text: &str) -> String {
    text.nfd().collect()
}

#[test]
fn cp949_gives_the_bundle_of_the_clean_file() {
    // `똠` is one of the syllables that CP949 adds to EUC-KR.
    let cp949 = [BOSS.as_bytes(), b"enemy.'\x8c\x63' = { hp = 7, name = '\xc1\xe3' }\r\n"].concat();
    let clean = format!("{BOSS}enemy.'똠' = {{ hp = 7, name = '쥐' }}\n");
    assert_eq!(load(cp949).unwrap().tree.to_bundle(), load(clean).unwrap().tree.to_bundle());
}

#[test]
fn a_file_that_is_marked_as_utf8_is_never_read_as_cp949() {
    assert_eq!(said(load(b"\xef\xbb\xbf\xc1# \xc1\xe3")), "not-utf8");
}

#[test]
fn an_error_in_a_cp949_file_has_its_line_and_column() {
    let problems = problems(load([BOSS.as_bytes(), b"enemy.'\xc1\xe3'.hp = 0"].concat()));
    let origin = problems.iter().next().unwrap().origin.clone().unwrap();
    assert_eq!(origin.position(), Some((3, 16)));
}

#[test]
fn a_path_finds_its_file_however_either_spells_its_hangul() {
    let (root, base) = ("내 게임/오크.toml", "공용 적/기본 팩.toml");
    let text = format!("format = 1\nextends = '../{base}'");
    for (text, base) in [(text.clone(), decomposed(base)), (decomposed(&text), base.to_owned())] {
        assert_eq!(roster(load_files(&[(root, text), (&base, enemy("쥐", 5))])), "쥐 5");
    }
}

#[test]
fn of_two_names_that_look_alike_the_one_that_is_given_is_read() {
    let other = decomposed("적.toml");
    let [composed, apart] = [("적.toml", enemy("a", 1)), (&other, enemy("b", 2))];
    assert_eq!(roster(load_files(&[composed.clone(), apart.clone()])), "a 1");
    assert_eq!(roster(load_files(&[apart, composed])), "b 2");
}

#[test]
fn a_path_may_have_the_slashes_of_windows() {
    let root = "format = 1\nextends = '..\\base\\a.toml'\nignore = ['old\\b.toml']".to_owned();
    let files = [
        ("p/bossforge.toml", root),
        ("p/old/b.toml", enemy("b", 1)),
        ("base/a.toml", enemy("a", 1)),
    ];
    assert_eq!(roster(load_files(&files)), "a 1");
}

#[test]
fn a_percentage_may_have_spaces() {
    for at_hp in ["'70%'", "'70 %'", "' 70% '", "'70.0%'", "'70\u{a0}%'"] {
        let boss = load(format!("{BOSS}{}", with_threshold(at_hp))).unwrap().boss("it").unwrap();
        let threshold = boss.mind.phases.list.rows()[1].at_hp.unwrap();
        assert_eq!(threshold.of(100), 70, "{at_hp}");
    }
}

#[test]
fn a_threshold_with_no_sign_is_never_guessed_at() {
    for at_hp in ["0.35", "35", "'0.35'", "'35'", "35.0"] {
        let expected = "write it in quotes with its sign, such as \"35%\"";
        assert_eq!(help(&with_threshold(at_hp)), expected, "{at_hp}");
    }
}

#[test]
fn what_needs_quotes_is_shown_in_them() {
    let cases = [
        (with_threshold("70%"), "70%"),
        (with_threshold("70 %"), "70 %"),
        (with_threshold("７０％"), "70%"),
        ("a = { at_hp = 70%, name = '“It”' }".into(), "70%"),
        ("name = 동굴 트롤".into(), "동굴 트롤"),
        ("when = hp < 50%".into(), "hp < 50%"),
        ("[enemy.오크]".into(), "오크"),
        ("[enemy.cave troll]".into(), "cave troll"),
        ("move = { 내려찍기 = {} }".into(), "내려찍기"),
    ];
    for (line, word) in cases {
        assert!(help(&line).ends_with(&format!("quotes: \"{word}\"")), "{line}: {}", help(&line));
    }
}

#[test]
fn a_line_that_toml_forbids_is_shown_as_it_should_be() {
    let cases = [
        ("hp = 1,200", "hp = 1200"),
        ("hp = 1,200,000 # 보스", "hp = 1200000 # 보스"),
        ("a = { hp = 1,200, range = [1,300] }", "a = { hp = 1200, range = [1,300] }"),
        ("weight = 1,5", "weight = 1.5"),
        ("weight = 0,125", "weight = 0.125"),
        ("weight = .5", "weight = 0.5"),
        ("hp = 080", "hp = 80"),
        ("gate = TRUE", "gate = true"),
        ("hp ＝ ８０", "hp = 80"),
        ("hp: 80", "hp = 80"),
        ("hp = 80;", "hp = 80"),
        ("hp = 80,", "hp = 80"),
        ("hp = 80 // 체력", "hp = 80 # 체력"),
        ("image = \"art\\orc.png\"", "image = \"art/orc.png\""),
        ("name = \"오크", "name = \"오크\""),
        ("phase = [\n  { gate = True },\n]", "{ gate = true },"),
    ];
    for (typed, right) in cases {
        assert_eq!(help(typed), format!("write it as: {right}"));
    }
}

#[test]
fn a_character_that_cannot_be_seen_is_named() {
    for (space, code) in [('\u{a0}', "00A0"), ('\u{3000}', "3000"), ('\u{200b}', "200B")] {
        assert!(help(&format!("hp ={space}80")).contains(&format!("U+{code}")));
        assert!(help(&format!("hp{space}= 80")).contains(&format!("U+{code}")));
    }
}

#[test]
fn a_key_that_is_given_twice_gets_no_advice_on_spelling() {
    assert_eq!(help("\"오크\" = 1\n\"오크\" = 2"), "");
}

//! Files, folders and encodings.

use unicode_normalization::UnicodeNormalization;

use crate::support::*;

#[test]
fn a_folder_is_read_in_name_order_without_what_is_not_part_of_it() {
    let loaded = load_files(&[
        ("p/bossforge.toml", format!("{TURN}ignore = ['./drafts', '초안.toml']")),
        ("p/z.toml", enemy("z", 1)),
        ("p/a/deep.TOML", enemy("a", 2)),
        ("p/drafts/x.toml", enemy("draft", 1)),
        (&"p/초안.toml".nfd().collect::<String>(), enemy("korean_draft", 1)),
        ("p/.hidden.toml", enemy("hidden", 1)),
        ("p/notes.txt", enemy("note", 1)),
        ("p/other/bossforge.toml", TURN.to_owned()),
        ("p/other/x.toml", enemy("other", 1)),
    ]);
    assert_eq!(roster(loaded), "a 2, z 1");
}

#[test]
fn a_single_file_leaves_its_neighbours_alone() {
    assert_eq!(roster(load_files(&[("a.toml", enemy("a", 1)), ("b.toml", enemy("b", 1))])), "a 1");
}

#[test]
fn every_usual_encoding_gives_the_same_korean_id() {
    let text = enemy("오크", 7);
    let marked = format!("\u{feff}{text}");
    let wide = |unit: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(unit).collect::<Vec<_>>();
    let narrow = [marked.clone(), text.replace('\n', "\r\n"), text.nfd().collect()];
    for bytes in narrow
        .map(String::into_bytes)
        .into_iter()
        .chain([wide(u16::to_le_bytes), wide(u16::to_be_bytes)])
    {
        assert_eq!(roster(load(bytes)), "오크 7");
    }
}

#[test]
fn a_folder_named_like_the_built_in_pack_is_still_read() {
    let root = "format = 1\nextends = 'match'".to_owned();
    let loaded = load_files(&[("bossforge.toml", root), ("match/x.toml", enemy("mine", 5))]);
    let roster = roster(loaded);
    assert!(roster.contains("goblin") && roster.ends_with("mine 5"), "{roster}");
}

#[test]
fn files_of_one_pack_may_agree_on_a_key() {
    let text = format!("{}battle.minions_leave = true", enemy("it", 3));
    assert_eq!(roster(load_files(&[("bossforge.toml", &text), ("a.toml", &text)])), "it 3");
}

#[test]
fn the_errors_of_every_file_are_collected_in_order() {
    let both = |a, b| said(load_files(&[("bossforge.toml", TURN), ("b.toml", b), ("a.toml", a)]));
    assert_eq!(both("x = ", "y = "), "toml-syntax toml-syntax");
    assert_eq!(
        both("enemy.a.attack = 1", "player.hp = 0\nbord = {}"),
        "missing-key out-of-range unknown-key"
    );
}

#[test]
fn a_file_with_only_carriage_returns_reads_as_lines() {
    assert_eq!(roster(load(enemy("rat", 5).replace('\n', "\r"))), "rat 5");
}

#[test]
fn other_tools_files_are_no_part_of_a_folders_pack() {
    let root = enemy("rat", 5);
    let files = [
        ("bossforge.toml", root.as_str()),
        ("Cargo.toml", "[package]"),
        ("target/a.toml", "b = 1"),
    ];
    assert_eq!(roster(load_files(&files)), "rat 5");
}

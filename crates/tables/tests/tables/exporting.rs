//! A pack as tables, and back.

use std::path::Path;

use bossforge_pack::{InMemory, Pack, Tree};
use bossforge_sheets::{Datum, to_csv, to_xlsx};
use bossforge_tables::export;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{read, seeded};

fn load(toml: &str) -> Pack {
    Tree::read(&InMemory::from_iter([("a.toml", toml)]), Path::new("a.toml"))
        .unwrap()
        .compile()
        .unwrap()
}

/// A sheet has one kind of number, so `3.0` comes back as `3`.
fn alike(json: Value) -> Value {
    match json {
        Value::Number(number) => json!(number.as_f64()),
        Value::Array(items) => items.into_iter().map(alike).collect(),
        Value::Object(keys) => keys.into_iter().map(|(key, it)| (key, alike(it))).collect(),
        other => other,
    }
}

/// Each format, imported and then loaded from the text that `import` writes, gives the whole pack
/// but for what is listed as left out.
#[track_caller]
fn assert_comes_back(pack: &Pack) {
    let exported = export(pack).unwrap();
    let mut wanted = alike(pack.tree.to_json());
    exported
        .left_out
        .iter()
        .for_each(|(key, _)| drop(wanted.as_object_mut().unwrap().remove(*key)));
    let order = |json: &Value| {
        let moves = |it: &Value| {
            Vec::from_iter(it["move"].as_object().into_iter().flat_map(|it| it.keys().cloned()))
        };
        Vec::from_iter(
            json["enemy"].as_object().unwrap().iter().map(|(id, it)| (id.clone(), moves(it))),
        )
    };
    let pages = Vec::from_iter(exported.tables.into_iter().map(|(_, page)| page));
    for bytes in [to_xlsx(&pages), to_csv(&pages, b','), to_csv(&pages, b'\t')] {
        let back = alike(load(&read(bytes.unwrap(), "").unwrap().toml).tree.to_json());
        for (key, value) in back.as_object().unwrap() {
            assert_eq!(value, &wanted[key], "{key}");
        }
        assert_eq!(
            (order(&back), back.as_object().unwrap().len()),
            (order(&wanted), wanted.as_object().unwrap().len())
        );
    }
}

#[test]
fn both_built_in_packs_come_back() {
    for name in ["match", "souls"] {
        assert_comes_back(&Tree::built_in(name).unwrap().unwrap().compile().unwrap());
    }
}

#[test]
fn what_a_pack_changes_or_adds_to_the_basics_comes_back() {
    assert_comes_back(&load(
        "format = 1\nrules = 'action'\nextends = 'souls'\nplayer.hp = 777\ncombat.flinch = 20\nweapon.dagger.attack = 70\n\
         status.curse = { duration = '2s', on_tick = [{ lose_hp = 3 }] }\n\
         weapon.rod = { attack = 9, light = ['tap'], move.tap.strikes = [{ circle = { radius = 1 }, do = [{ attack = 1 }, { debuff = 'curse' }] }] }",
    ));
}

#[test]
fn a_pack_that_extends_nothing_comes_back_with_nothing_added() {
    assert_comes_back(&load(include_str!("../../../pack/tests/loading/frozen/format-1.toml")));
    assert_comes_back(&load(include_str!(
        "../../../pack/tests/loading/frozen/format-1-action.toml"
    )));
    assert_comes_back(&load(
        "format = 1\nrules = 'boss'\nenemy.a = { hp = 9, move.b.timeout = 30 }",
    ));
}

#[test]
fn ranges_come_back_and_are_written_as_a_designer_would() {
    for rules in ["turn", "action"] {
        let pack = load(&format!(
            "format = 1\nrules = '{rules}'\nenemy.a = {{ hp = [40, 44], attack = [3, 7] }}"
        ));
        assert_comes_back(&pack);
        let row = &export(&pack).unwrap().tables[0].1.rows[1];
        assert_eq!(Vec::from_iter(row.iter().map(Datum::shown)), ["a", "40~44", "3~7"]);
    }
}

#[test]
fn what_no_table_holds_is_listed() {
    let pack = load(
        "format = 1\nrules = 'turn'\nenemy.a = { hp = 9, attack = 1 }\nencounter.b.enemies = ['a']",
    );
    assert_eq!(export(&pack).unwrap().left_out, [("encounter", 1)]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_id_and_name_come_back(
        ids in prop::collection::btree_set("[a-cA가@+/;|\\[-]{1,3}|none|x|total|player|5|int|name|hp", 2..4),
        text in "[=+@#'\"{\\[ a가,\n-]{0,5}|None|Player|Total|#REF!|\"a\"|1,200|=\"a\"|=SUM\\(A1\\)",
        amount in prop::sample::select(vec!["0", "7", "'9-6'", "[6, 9]", "'12.5%'", "'70 %'", "'3 + hp'"]),
    ) {
        let text = json!(text);
        let enemy = |id: &String| {
            format!("[enemy.'{id}']\nname = {text}\ncue = {text}\nhp = 5\nattack = 1\ncycle = ['{id}']\nmove.'{id}' = {{ name.ko = {text}, do = [{{ attack = {amount} }}] }}\n")
        };
        assert_comes_back(&load(&format!("format = 1\nrules = 'turn'\n{}", String::from_iter(ids.iter().map(enemy)))));
    }
}

#[test]
fn decks_come_back_and_cards_give_a_board_no_deck() {
    assert_comes_back(&load("format = 1\nrules = 'turn'\nextends = 'deck'"));
    assert_comes_back(&load(include_str!("../../../../bench/people.toml")));
    assert_comes_back(&load("format = 1\nrules = 'turn'\nextends = 'match'\ncard.mud.copies = 0"));
}

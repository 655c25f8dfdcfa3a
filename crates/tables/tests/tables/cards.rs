//! Tables of cards.

use bossforge_tables::{ImportOptions, import};
use serde_json::json;

use crate::{at, read, said, workbook};

const RAT: (&str, &str) = ("Enemies", "Name,HP,Attack\nRat,30,5");

#[test]
fn a_table_of_cards_is_the_whole_deck() {
    let cards = "Card Name,Type,Energy,Count,Damage,Block,Draw,Target,Exhaust
        Jab,Attack,1,4,6,,,Enemy,\nWhirl,Attack,X,1,5,,,All Enemies,\nDuck,Skill,0,2,,5,1,Self,O\nDoubt,Curse,-,1,,,,,";
    let made = read(workbook(&[RAT, ("Cards", &cards.replace("        ", ""))]), "");
    assert_eq!(said(&made), "");
    assert_eq!(at(&made, "card/whirl/do"), json!([{ "attack": 5, "target": "all_foes" }]));
    assert_eq!(at(&made, "card/duck/do"), json!([{ "defend": 5 }, { "draw": 1 }]));
    let keys = ["whirl/cost", "duck/cost", "duck/exhaust", "doubt/unplayable", "doubt/kind"];
    assert_eq!(
        json!(keys.map(|key| at(&made, &format!("card/{key}")))),
        json!(["all", 0, true, true, "junk"])
    );
    assert_eq!(made.unwrap().pack.turn().unwrap().deck.start.len(), 8);
}

#[test]
fn korean_headings_give_the_same_and_no_copies_means_one_of_each() {
    let made = read(
        "id,카드 이름,비용,피해,방어도,종류,대상\njab,찌르기,1,6,,공격,전체\nduck,숨기,2,,9,스킬,자신",
        "",
    );
    assert_eq!(at(&made, "card/jab/do"), json!([{ "attack": 6, "target": "all_foes" }]));
    assert_eq!(
        (at(&made, "card/duck/do"), at(&made, "card/duck/cost")),
        (json!([{ "defend": 9 }]), json!(2))
    );
    assert_eq!(made.unwrap().pack.turn().unwrap().deck.start.len(), 2);
}

#[test]
fn what_would_be_misread_is_said() {
    let said = |row: &str| said(&read(format!("Card,Cost,Damage,Debuff,Amount,Type\n{row}"), ""));
    assert_eq!(said("Jab,-,6,,,"), "B2 card-no-cost");
    assert_eq!(said("Pray,1,,,,Skill"), "A2 card-idle");
    assert_eq!(said("Jab,1,6,Vulnerable,2,"), "D2 card-small-percentage");
    assert_eq!(said("Jab,1,6,,,Rare"), "F2 card-word-unknown");
}

#[test]
fn enemies_alone_get_the_built_in_deck_only_when_it_is_asked_for() {
    let has_deck = |has_deck| {
        let made = import(
            &[("a.csv", RAT.1.as_bytes())],
            &ImportOptions { has_deck, ..Default::default() },
        );
        made.unwrap().pack.has_deck()
    };
    assert_eq!([false, true].map(has_deck), [false, true]);
}

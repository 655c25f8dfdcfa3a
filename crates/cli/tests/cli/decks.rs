//! The commands on a pack whose player has cards.

use crate::Sandbox;

#[test]
fn a_trace_tells_of_the_cards() {
    insta::assert_snapshot!(Sandbox::new().out("trace tollkeeper --pack deck"));
}

#[test]
fn the_report_ranks_the_cards_in_both_languages() {
    let sandbox = Sandbox::new();
    let cards = sandbox.json("list --pack deck")["cards"].clone();
    assert!(cards.as_array().is_some_and(|cards| cards.len() > 10));
    for lang in ["en", "ko"] {
        sandbox.out(&format!("sim mire --pack deck --runs 20 --report {lang}.html --lang {lang}"));
        let name = &sandbox.json(&format!("list --pack deck --lang {lang}"))["cards"][0]["name"];
        assert!(sandbox.read(&format!("{lang}.html")).contains(name.as_str().unwrap()));
    }
}

#[test]
fn a_recording_verifies() {
    let sandbox = Sandbox::new();
    sandbox.out("trace drowned_king --pack deck --bot random --record king.replay");
    sandbox.out("replay king.replay --verify");
}

#[test]
fn every_card_can_be_shown() {
    let sandbox = Sandbox::new();
    let list = sandbox.json("list --pack deck");
    let shown = list["cards"]
        .as_array()
        .unwrap()
        .iter()
        .map(|card| sandbox.out(&format!("show {} --pack deck", card["id"].as_str().unwrap())));
    insta::assert_snapshot!(shown.collect::<String>());
}

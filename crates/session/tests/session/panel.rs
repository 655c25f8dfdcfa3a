use serde_json::{Value, json};

use crate::{Page, SWORDS, each, find};

const OGRE: &str = "status.hide.armor = 'amount'
    [enemy.ogre]
    hp = 100
    attack = 1
    reaction = [{ on = 'spawn', do = [{ buff = 'hide', amount = 2 }] }]
    move.poke = { weight = 3, do = [{ attack = 1 }] }
    move.kick = { weight = 1, do = [{ attack = 2 }] }
    move.roar = { from_phase = 'mad', do = [{ attack = 9 }] }
    phase = [{ id = 'calm' }, { id = 'mad', at_hp = '60%', duration = 1, enrage_after = 2 }]\n";

#[test]
fn each_move_has_its_odds_or_what_ruled_it_out() {
    let why = Page::playing(SWORDS, OGRE, "ogre").panel()["focus"]["why"].clone();
    assert_eq!(each(&why["odds"], "text"), json!(["75%", "25%", "not before the phase mad"]));
    assert_eq!(each(&why["odds"], "is_ruled_out"), json!([false, false, true]));
}

#[test]
fn each_hit_has_its_working() {
    let mut page = Page::playing(SWORDS, OGRE, "ogre");
    page.strike(3);
    assert_eq!(
        find(&page.panel()["log"], "text", "ogre takes 13 from Player → 87 HP")["working"],
        "(15 base + 0 bonus) × 100% dealt × 100% taken − 2 armor"
    );
}

#[test]
fn a_forced_move_is_shown_and_then_carried_out() {
    let mut page = Page::playing(SWORDS, OGRE, "ogre");
    page.ask(json!({ "type": "force", "actor": "ogre#1", "id": "roar" }));
    assert_eq!(page.frame()["enemies"][0]["intent"]["damage"], "9");
    assert_eq!(page.panel()["focus"]["why"]["reason"], "you forced it");
    page.battle(json!({ "do": "pass" }));
    assert_eq!(page.frame()["player"]["vitals"]["hp"], 91);
    assert_eq!(page.panel()["focus"]["why"]["reason"], "drawn by weight");
}

#[test]
fn the_timeline_has_the_threshold_the_transition_the_clock_and_the_enrage() {
    let mut page = Page::playing(SWORDS, OGRE, "ogre");
    page.strike(6);
    let clocks = [(); 4].map(|()| {
        let clocks = page.panel()["focus"]["clocks"].clone();
        page.battle(json!({ "do": "pass" }));
        clocks
    });
    let wanted = json!([
        ["Changing to mad"],
        ["mad for 0 turns", "Enrages in 2 turns"],
        ["mad for 1 turn", "Enrages in 1 turn"],
        ["mad for 2 turns", "Enraged"]
    ]);
    assert_eq!(json!(clocks), wanted);

    let marks = page.panel()["focus"]["timeline"]["marks"].clone();
    let titles = each(&marks, "title");
    let titles = titles.as_array().unwrap().iter().filter_map(Value::as_str);
    assert_eq!(
        Vec::from_iter(titles),
        ["Transition · 1 turn", "Enraged · 1 turn", "calm · 1 turn", "mad · 4 turns"]
    );
    let levels = marks.as_array().unwrap().iter().filter(|mark| mark["role"] == "level");
    assert_eq!(Vec::from_iter(levels.map(|mark| &mark["text"])), ["0", "100", "60"]);
}

#[test]
fn rewinding_shows_each_earlier_step_as_it_was_until_another_is_played() {
    let mut page = Page::playing(SWORDS, OGRE, "ogre");
    let mut past = vec![(page.still(), page.panel()["log"].clone())];
    for length in [3, 6, 4] {
        page.strike(length);
        past.push((page.still(), page.panel()["log"].clone()));
    }
    for step in [1, 0, 3, 2] {
        page.ask(json!({ "type": "seek", "step": step }));
        assert_eq!((page.still(), page.panel()["log"].clone()), past[step]);
    }
    page.ask(json!({ "type": "shift", "steps": -9 }));
    page.battle(json!({ "do": "pass" }));
    let panel = page.panel();
    assert_eq!(json!([panel["step"], panel["steps"]]), json!([1, 1]));
}

#[test]
fn a_fallen_enemy_keeps_its_timeline_and_can_be_forced_to_nothing() {
    let mut page = Page::playing(SWORDS, "enemy.rat = { hp = 10, attack = 1 }", "rat");
    page.strike(3);
    let focus = page.panel()["focus"].clone();
    assert_eq!(focus["timeline"]["summary"], "The HP of rat over time, now 0 of 10");
    assert_eq!(focus["moves"], json!([]));
}

use serde_json::{Value, json};

use crate::{Page, SOULS, each, find, pad};

/// It stands still and never attacks of its own accord.
const POST: &str = "[enemy.post]
    hp = 5000
    attack = 100
    move.slam = { weight = 0, windup = 10, recovery = 20, strikes = [
        { active = 2, circle = { radius = 20 }, blockable = false, do = [{ attack = '100%' }] },
        { after = 6, active = 2, circle = { radius = 20 }, do = [{ attack = '100%' }] },
    ] }\n";

fn change(page: &mut Page, change: &Value) -> Value {
    page.arena(json!({ "do": "gear", "change": change }));
    page.has["gear"]["sheet"].clone()
}

#[test]
fn a_press_counts_on_the_first_of_several_ticks_alone() {
    let mut page = Page::playing(SOULS, POST, "post");
    page.ticks(60, &["roll"]);
    assert_eq!(each(&page.frame()["beats"], "beat"), json!(["roll"]));
    assert_eq!(page.frame()["tick"], 60);
}

#[test]
fn the_same_ticks_give_the_same_fight_however_they_are_sent() {
    let play = |size: u8| {
        let mut page = Page::playing(SOULS, "", "warden");
        page.ask(json!({ "type": "bot", "name": "expert" }));
        (0..600 / u32::from(size)).for_each(|_| page.ticks(size, &[]));
        page.still()
    };
    assert_eq!(play(1), play(60));
}

#[test]
fn a_forced_move_shows_each_stage_of_each_strike() {
    let mut page = Page::playing(SOULS, POST, "post");
    page.ask(json!({ "type": "force", "actor": "post#1", "id": "slam" }));
    let mut stages: Vec<_> = (0..40)
        .map(|_| {
            page.ticks(1, &[]);
            let act = &page.frame()["fighters"][1]["act"];
            json!([act["stage"], act["progress"][1], act["strike"]["is_blockable"]])
        })
        .collect();
    stages.dedup();
    let wanted = json!([
        ["windup", 10, false],
        ["active", 2, false],
        ["windup", 6, true],
        ["active", 2, true],
        ["recovery", 20, true]
    ]);
    assert_eq!(json!(stages), wanted);
    assert_eq!(page.panel()["focus"]["why"]["reason"], "you forced it");
}

#[test]
fn a_boss_has_a_mark_at_each_threshold() {
    let mut page = Page::on(SOULS, "");
    page.start("warden", json!({ "phase": "hunt" }));
    let boss = &page.frame()["fighters"][1];
    assert_eq!(boss["hp"], json!([4480, 6400]));
    assert_eq!(each(&boss["marks"], "hp"), json!([4480, 2240]));
    assert_eq!(each(&boss["marks"], "is_passed"), json!([true, false]));
}

#[test]
fn gear_changes_the_rating_and_the_load_once_it_is_owned() {
    let mut page = Page::playing(
        SOULS,
        "weapon.stick = { category = 'dagger', attack = 50, weight = 40 }",
        "soldier",
    );
    let wear = json!({ "change": "wear", "id": "stick" });
    let request = json!({ "type": "arena", "input": { "do": "gear", "change": wear } });
    assert_eq!(page.try_text(&request.to_string()).unwrap(), "You have not found that yet");

    change(&mut page, &json!({ "change": "lend" }));
    let sheet = change(&mut page, &wear);
    // 40 + 4.5 for the shield + 15 for the mail, of the 50 that 20 endurance carries.
    assert_eq!(json!([sheet["attack"], sheet["load"]]), json!([50, 119]));
    let sheet = change(&mut page, &json!({ "change": "stat", "stat": 1, "value": 40 }));
    assert_eq!(sheet["load_text"], "59.5 / 70 · Heavy roll");
}

#[test]
fn rewinding_undoes_a_change_of_gear() {
    let mut page = Page::playing(SOULS, POST, "post");
    page.ticks(5, &[]);
    let before = page.still();
    change(&mut page, &json!({ "change": "grip", "is_two_handed": true }));
    assert_eq!(page.frame()["player"]["shield"], Value::Null);
    page.ask(json!({ "type": "seek", "step": 5 }));
    assert_eq!(page.still(), before);
}

#[test]
fn a_mistimed_roll_is_told_to_the_player() {
    let mut page = Page::playing(SOULS, POST, "post");
    page.ask(json!({ "type": "force", "actor": "post#1", "id": "slam" }));
    page.ticks(9, &[]);
    page.ticks(5, &["roll"]);
    let advice = find(&page.frame()["beats"], "beat", "advice")["text"].as_str().unwrap();
    assert!(advice.contains("2 ticks") && advice.contains("late"), "{advice}");
}

#[test]
fn one_message_plays_at_most_a_second() {
    let mut page = Page::playing(SOULS, POST, "post");
    let request =
        json!({ "type": "arena", "input": { "do": "ticks", "count": 61, "controls": pad(&[]) } });
    assert!(page.try_text(&request.to_string()).unwrap().contains("at most 60 ticks"));
}

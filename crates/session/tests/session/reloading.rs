use serde_json::{Value, json};

use crate::{Page, SOULS, SWORDS};

fn rat(hp: u32) -> String {
    format!("enemy.rat = {{ hp = {hp}, attack = 4 }}\n")
}

fn hp(page: &Page) -> &Value {
    &page.frame()["enemies"][0]["vitals"]["hp"]
}

#[test]
fn a_battle_is_played_again_under_the_new_rules() {
    let mut page = Page::playing(SWORDS, &rat(100), "rat");
    page.strike(3);
    page.reload(SWORDS, &rat(200));
    assert_eq!(hp(&page), 185);
    assert_eq!(page.frame()["player"]["vitals"]["hp"], 96);
}

#[test]
fn turns_that_a_slip_cuts_off_come_back_when_it_is_put_right() {
    let mut page = Page::playing(SWORDS, &rat(100), "rat");
    (0..3).for_each(|_| page.strike(3));
    page.reload(SWORDS, &rat(10));
    assert!(page.has["reloaded"]["text"].as_str().unwrap().contains("1 of your 3"));
    let step = json!({ "type": "shift", "steps": 1 });
    assert!(page.try_text(&step.to_string()).unwrap().contains("under the new rules"));
    page.reload(SWORDS, &rat(100));
    assert_eq!(hp(&page), 55);
}

#[test]
fn a_broken_pack_shows_its_error_while_the_last_good_one_goes_on() {
    let mut page = Page::playing(SWORDS, &rat(100), "rat");
    page.reload(SWORDS, "enemy.rat = { hpp = 5, attack = 1 }");
    let report = page.has["problems"]["reports"][0].as_str().unwrap();
    assert!(report.contains("pack.toml:4") && report.contains("`hp`"), "{report}");
    page.strike(3);
    assert_eq!(hp(&page), 85);

    page.ask(json!({ "type": "hello" }));
    assert_eq!(page.has["problems"]["is_broken"], true);
    page.reload(SWORDS, &rat(100));
    assert_eq!(
        page.has["problems"],
        json!({ "type": "problems", "is_broken": false, "reports": [] })
    );
}

#[test]
fn a_pack_that_cannot_be_played_counts_as_broken() {
    let mut page = Page::playing(SWORDS, &rat(100), "rat");
    page.reload("format = 1\nrules = 'turn'\n", "enemy.rat = { hp = 5, attack = 1 }\n");
    assert_eq!(page.has["problems"]["is_broken"], true);
}

#[test]
fn a_fight_that_the_pack_no_longer_has_goes_on() {
    let mut page = Page::playing(SWORDS, &rat(100), "rat");
    page.reload(SWORDS, &rat(100).replace("rat", "mouse"));
    assert!(page.has["reloaded"]["text"].as_str().unwrap().contains("no longer has `rat`"));
    page.strike(3);
    assert_eq!(hp(&page), 85);
}

#[test]
fn a_phase_that_the_pack_no_longer_has_leaves_the_other_options_alone() {
    let pack = "difficulty.hard.hp = '+100%'
        enemy.rat = { hp = 100, attack = 1, phase = [{ id = 'a' }, { id = 'b', at_hp = '50%' }] }";
    let mut page = Page::on(SWORDS, pack);
    page.start("rat", json!({ "difficulty": "hard", "phase": "b" }));
    page.reload(SWORDS, &pack.replace("'b'", "'c'"));
    assert_eq!(hp(&page), 200);
}

#[test]
fn a_run_keeps_its_stage_its_upgrades_and_its_wounds() {
    let run = "upgrade.heart = { cost = 0, max_hp = 15 }
        run.trip = { always = ['heart'], stage = [{ encounters = ['rat'] }, { encounters = ['rat'] }] }\n";
    let mut page = Page::playing(SWORDS, &(rat(20) + run), "trip");
    (0..2).for_each(|_| page.strike(3));
    page.pick(0);
    page.reload(
        SWORDS,
        &format!("upgrade.boots.cost = 1\n{}{}", rat(500), run.replace("15", "50")),
    );
    let (frame, player) = (page.frame(), &page.frame()["player"]["vitals"]);
    assert_eq!(
        json!([frame["journey"]["stage"], hp(&page), player["hp"], player["max_hp"]]),
        json!([1, 500, 146, 150])
    );
}

#[test]
fn real_time_starts_again_unless_only_a_comment_has_changed() {
    let mut page = Page::playing(SOULS, "", "soldier");
    page.ticks(30, &[]);
    page.reload(SOULS, "# a note");
    assert!(!page.has.contains_key("reloaded"));
    page.reload(SOULS, "enemy.soldier.hp = 77");
    assert_eq!(
        json!([page.frame()["tick"], page.frame()["fighters"][1]["hp"]]),
        json!([0, [77, 77]])
    );
}

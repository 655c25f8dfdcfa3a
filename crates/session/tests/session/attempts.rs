use bossforge_record::Playtest;
use bossforge_session::Slot;

use super::*;

const RAT: &str = "enemy.rat = { hp = 30, attack = 1 }";

fn tester(header: &str, toml: &str, id: &str) -> Page {
    let mut page = Page::on(header, toml);
    page.session.keep_attempts();
    page.start(id, json!({}));
    page
}

fn win(page: &mut Page) {
    (0..2).for_each(|_| page.strike(3));
    page.ask(json!({ "type": "again", "new_dice": true }));
}

fn kept(page: &mut Page) -> Playtest {
    page.ask(json!({ "type": "playtest" }));
    let playtest =
        Playtest::open("file", page.has["recording"]["text"].as_str().unwrap().as_bytes()).unwrap();
    assert_eq!(page.has["attempts"]["count"], playtest.attempts.len());
    playtest
}

#[test]
fn every_attempt_is_kept_but_one_with_a_bot_or_a_step_back() {
    let mut page = tester(SWORDS, RAT, "rat");
    (0..2).for_each(|_| win(&mut page));
    page.strike(3);
    page.ask(json!({ "type": "shift", "steps": -1 }));
    win(&mut page);
    page.ask(json!({ "type": "bot", "name": "skill:70" }));
    page.battle(json!({ "do": "bot_turn" }));
    assert_eq!(Vec::from_iter(kept(&mut page).attempts.iter().map(|it| it.start.seed)), [7, 8]);
}

#[test]
fn a_fight_that_is_given_up_is_an_attempt_unless_it_was_only_looked_at() {
    let mut page = tester(SOULS, "player.hp = 100000", "soldier");
    for seconds in [1, 10] {
        (0..6 * seconds).for_each(|_| page.ticks(10, &[]));
        page.ask(json!({ "type": "again", "new_dice": true }));
    }
    let playtest = kept(&mut page);
    let [attempt] = &playtest.attempts[..] else { panic!("{playtest:?}") };
    assert_eq!((attempt.start.seed, attempt.script().steps.len()), (8, 600));
}

#[test]
fn attempts_that_were_saved_come_before_those_of_this_visit() {
    let mut earlier = tester(SWORDS, RAT, "rat");
    win(&mut earlier);
    let mut page = tester(SWORDS, "enemy.rat = { hp = 29, attack = 1 }", "rat");
    win(&mut page);
    for _ in 0..2 {
        page.session
            .restore(Slot::Attempts, "file", &earlier.session.save(Slot::Attempts).unwrap())
            .unwrap();
    }
    assert_eq!(Vec::from_iter(kept(&mut page).attempts.iter().map(|it| it.pack)), [0, 1]);
}

#[test]
fn the_studio_keeps_none() {
    let mut page = Page::playing(SWORDS, RAT, "rat");
    win(&mut page);
    assert!(page.try_text(r#"{ "type": "playtest" }"#).unwrap().contains("no attempt"));
}

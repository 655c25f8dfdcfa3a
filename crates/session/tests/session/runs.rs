//! A run with a map.

use bossforge_session::Slot;
use serde_json::{Value, json};

use crate::{Page, SOULS, SWORDS};

const TRIP: &str = "
    event.well.choice.wish = { price = 1, outcome = { yes = { weight = 3, do = [{ gain = 'bomb' }] }, no = {} } }
    [run.trip.act.one]\nfloors = 3\nwidth = 1
    node.fight = { floors = [1], encounters = ['rat'], do = [{ offer = 'gem' }, { gain = 'bomb' }, { coins = 5 }] }
    node.event = { floors = [2], events = ['well'] }\nnode.boss.encounters = ['rat']";
const ON_BOARD: &str =
    "enemy.rat = { hp = 15, attack = 1 }\nrelic.gem.armor = 2\nitem.bomb.do = [{ attack = 9 }]";
const IN_ARENA: &str = "enemy.rat = { hp = 15, attack = 1 }\nrelic.gem.dealt_percent = 9\nitem.bomb.do = [{ heal = 9 }]";

fn frame(page: &Page) -> &Value {
    &page.has.get("battle").or(page.has.get("arena")).unwrap()["frame"]
}

/// The bot plays until there is something to pick, or nothing.
fn fight(page: &mut Page) {
    page.ask(json!({ "type": "bot", "name": "average" }));
    while frame(page)["interlude"].is_null() && frame(page)["verdict"].is_null() {
        match page.has.contains_key("battle") {
            true => page.battle(json!({ "do": "bot_turn" })),
            false => page.ticks(60, &[]),
        }
    }
}

#[test]
fn every_choice_is_saved_and_a_new_session_goes_on_from_it() {
    for (header, things) in [(SWORDS, ON_BOARD), (SOULS, IN_ARENA)] {
        let (toml, mut prompts) = (format!("{things}{TRIP}"), Vec::new());
        let mut page = Page::playing(header, &toml, "trip");
        fight(&mut page);
        while !frame(&page)["interlude"].is_null() {
            let mut later = Page::on(header, &toml);
            later
                .session
                .restore(Slot::Run, "run", &page.session.save(Slot::Run).unwrap())
                .unwrap();
            later.ask(json!({ "type": "hello" }));
            assert_eq!(frame(&later)["interlude"], frame(&page)["interlude"]);
            prompts.push(frame(&page)["interlude"]["prompt"].clone());
            page = later;
            page.pick(0);
        }
        assert_eq!(json!(prompts), json!(["reward", "route", "event", "route"]));
        assert_eq!(frame(&page)["journey"]["text"], "Floor 3: rat");
        fight(&mut page);
        assert_eq!(
            (&frame(&page)["verdict"]["outcome"], page.session.save(Slot::Run)),
            (&json!("win"), None)
        );
    }
}

#[test]
fn options_say_what_they_do_and_an_item_is_used_from_its_button() {
    let mut page = Page::playing(SWORDS, &format!("{ON_BOARD}{TRIP}"), "trip");
    let lines = |page: &Page| frame(page)["interlude"]["options"][0]["lines"].clone();
    fight(&mut page);
    assert_eq!(lines(&page), json!(["armor +2"]));
    (0..2).for_each(|_| page.pick(0));
    assert_eq!(lines(&page), json!(["75%: gain bomb", "25%: nothing"]));
    (0..2).for_each(|_| page.pick(0));
    let player = &frame(&page)["player"];
    assert_eq!(
        json!([player["upgrades"][0]["text"], player["vitals"]["statuses"]]),
        json!(["gem: armor +2", []])
    );
    page.battle(json!({ "do": "item", "item": 0 }));
    assert_eq!(frame(&page)["enemies"][0]["vitals"]["hp"], 6);
}

#[test]
fn a_changed_pack_keeps_the_map_and_what_the_player_has() {
    let mut page = Page::playing(SWORDS, &format!("{ON_BOARD}{TRIP}"), "trip");
    fight(&mut page);
    (0..4).for_each(|_| page.pick(0));
    page.reload(
        SWORDS,
        &format!("{}{TRIP}", ON_BOARD.replace("15", "40").replace("armor = 2", "armor = 3")),
    );
    let (frame, wanted) = (frame(&page), json!(["Floor 3: rat", 40, "gem: armor +3"]));
    let shown = [
        &frame["journey"]["text"],
        &frame["enemies"][0]["vitals"]["hp"],
        &frame["player"]["upgrades"][0]["text"],
    ];
    assert_eq!(json!(shown), wanted);
}

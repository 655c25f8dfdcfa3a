use serde_json::{Value, json};

use crate::{MATCH, Page, SWORDS, each, find};

const TWO: &str = "enemy.rat = { hp = 20, attack = 4 }
    enemy.crab = { hp = 60, attack = 15, defense = 10 }
    encounter.pair.enemies = ['rat', 'crab']\n";

fn join(page: &mut Page, cell: [u8; 2], may_restart: bool) -> Value {
    page.battle(json!({ "do": "join", "cell": cell, "may_restart": may_restart }));
    page.has["trail"]["trail"]["cells"].clone()
}

#[test]
fn a_path_shows_its_value_as_it_grows() {
    let mut page = Page::playing(SWORDS, TWO, "crab");
    let values = [0, 1, 2, 3, 4, 5].map(|x| {
        join(&mut page, [x, 0], false);
        page.has["trail"]["trail"]["value"].clone()
    });
    assert_eq!(values, [5, 10, 15, 22, 31, 45]);
}

#[test]
fn a_path_steps_back_and_takes_only_what_can_join() {
    let mut page = Page::playing(SWORDS, TWO, "crab");
    page.trace(3);
    assert_eq!(page.has["trail"]["trail"]["next"], json!([[2, 1], [3, 0]]));
    for stray in [[5, 5], [0, 0], [3, 1], [200, 0]] {
        assert_eq!(join(&mut page, stray, false), json!([[0, 0], [1, 0], [2, 0]]));
    }
    assert_eq!(join(&mut page, [1, 0], false), json!([[0, 0], [1, 0]]));
    assert_eq!(join(&mut page, [5, 5], true), json!([[5, 5]]));
}

#[test]
fn each_target_shows_the_damage_that_it_then_takes() {
    let mut page = Page::playing(SWORDS, TWO, "pair");
    page.trace(4);
    let aims = page.has["trail"]["trail"]["aims"].clone();
    assert_eq!(each(&aims, "target"), json!([0, 1]));
    assert_eq!(aims[0]["blows"][0], json!({ "damage": "22", "hp": 0, "note": "Finishes it" }));
    assert_eq!(aims[1]["blows"][1], json!({ "damage": "22", "hp": 48, "note": null }));
    assert_eq!(
        each(&aims, "text"),
        json!(["You end the round on 85 HP", "You end the round on 81 HP"])
    );

    let no_target = json!({ "type": "battle", "input": { "do": "play" } });
    assert_eq!(page.try_text(&no_target.to_string()).unwrap(), "Choose a target");
    page.battle(json!({ "do": "play", "target": 1 }));
    assert_eq!(page.frame()["enemies"][1]["vitals"]["hp"], 48);
    assert_eq!(page.frame()["player"]["vitals"]["hp"], 81);
}

#[test]
fn an_intent_of_fifteen_is_heavy() {
    let page = Page::playing(SWORDS, TWO, "pair");
    let intents = each(&page.frame()["enemies"], "intent");
    assert_eq!(each(&intents, "damage"), json!(["4", "15"]));
    assert_eq!(each(&intents, "is_heavy"), json!([false, true]));
    assert_eq!(intents[1]["kinds"][0]["aura"], "red");
}

#[test]
fn a_phase_is_staged_as_the_pack_names_it_and_strengthens_later_attacks() {
    let mut page = Page::playing(
        SWORDS,
        "[enemy.ogre]
        hp = 40
        attack = 1
        motion = 'shoot'
        phase = [{ id = 'calm' }, { id = 'mad', at_hp = '70%', aura = 'teal', pose = 'crouch', \
            motion = 'spin', shake = true, warning = { en = 'Run!', ko = '도망쳐!' } }]",
        "ogre",
    );
    page.ask(json!({ "type": "hello", "lang": "ko" }));
    page.strike(3);
    let beats = &page.frame()["beats"];
    let surge = &find(beats, "beat", "surge")["surge"];
    assert_eq!(
        json!([surge["look"]["aura"], surge["pose"], surge["shakes"], surge["warning"]]),
        json!(["teal", "crouch", true, "도망쳐!"])
    );
    assert_eq!(find(beats, "beat", "move")["motion"], "shoot");

    page.battle(json!({ "do": "pass" }));
    let attack = find(&page.frame()["beats"], "beat", "move");
    assert_eq!(json!([attack["motion"], attack["boost"]["aura"]]), json!(["spin", "teal"]));
}

const RUN: &str = "enemy.rat = { hp = 10, attack = 4, reward = 30 }
    upgrade.heart = { cost = 25, max_hp = 15 }
    upgrade.crown = { cost = 500, max_hp = 99 }
    difficulty.climb = { levels = true, hp = '+10%' }
    run.trip = { always = ['heart', 'crown'], stage = [{ encounters = ['rat'] }, { encounters = ['rat'] }] }\n";

#[test]
fn a_run_sells_an_upgrade_between_fights_and_its_win_unlocks_the_next_level() {
    let mut page = Page::playing(SWORDS, RUN, "trip");
    let levels = |page: &Page| {
        let list = &page.has["gallery"]["shelves"][0]["difficulties"];
        json!([each(list, "id"), each(list, "is_locked")])
    };
    assert_eq!(levels(&page), json!([["normal", "climb:1"], [false, true]]));

    page.strike(3);
    assert_eq!(each(&page.frame()["interlude"]["options"], "is_open"), json!([true, false, true]));
    assert_eq!(page.frame()["verdict"], Value::Null);
    assert_eq!(page.frame()["interlude"]["options"][0]["lines"], json!(["max HP +15"]));
    let crown = json!({ "type": "pick", "option": 1 });
    assert_eq!(page.try_text(&crown.to_string()).unwrap(), "There are too few coins for that");
    page.pick(0);
    let player = &page.frame()["player"];
    assert_eq!(json!([player["coins"], player["vitals"]["max_hp"]]), json!([5, 115]));

    page.strike(3);
    assert_eq!(page.frame()["verdict"]["unlocks"]["id"], "climb:1");
    assert_eq!(levels(&page), json!([["normal", "climb:1", "climb:2"], [false, false, true]]));
    page.reload(SWORDS, &RUN.replace("attack = 4", "attack = 5"));
    assert_eq!(levels(&page)[1], json!([false, false, true]));
}

#[test]
fn a_bot_can_play_a_whole_run() {
    let mut page = Page::playing(MATCH, "player.hp = 5000", "journey");
    while page.frame()["verdict"].is_null() {
        page.battle(json!({ "do": "bot_turn" }));
    }
    assert_eq!(page.frame()["verdict"]["outcome"], "win");
    assert_eq!(page.frame()["journey"]["stage"], 6);
}

#[test]
fn the_gallery_tells_the_users_own_fights_from_those_that_it_builds_on() {
    let page =
        Page::on(MATCH, "enemy.rat = { hp = 20, attack = 4 }\nenemy.orc.move.chop.weight = 1");
    let cards = page.has["gallery"]["shelves"][0]["cards"].as_array().unwrap();
    let own = cards.iter().filter(|card| card["is_own"] == true).map(|card| &card["look"]["id"]);
    assert_eq!(Vec::from_iter(own), ["orc", "rat"]);
}

use crate::*;

const DECK: &str = "card.cut = { copies = 2, upgrades_to = 'chop', do = [{ attack = 1 }] }
    card.chop.do = [{ attack = 5 }]\ncard.duck = { copies = 1, do = [{ defend = 1 }] }";
const BOARD: &str = "board.lot = 5
    block.sword = { colour = 'red', weight = 5, upgrades_to = 'axe', do = [{ attack = 1 }] }
    block.axe = { colour = 'red', weight = 0, do = [{ attack = 9 }] }";

/// One that plays its own fights, which a relic wins for it, and has come to the node.
fn played(node: &str, toml: &str) -> Trip {
    let wins = "relic.bane.on_turn_end = [{ lose_hp = 10, target = 'all_foes' }]\nrun.trip.loadout = ['bane']";
    let pack = pack(&format!("{toml}\n{wins}\n{}", trip(node)));
    let mut trip = Trip(AnyGame::start(&pack, "trip", &Options::new(), |_| {}).unwrap());
    trip.step(&json!({ "do": "pass" }));
    trip.pick("event");
    trip
}

#[test]
fn cards_are_added_removed_and_upgraded_for_the_fights_to_come() {
    let mut trip =
        played("do = [{ gain = 'chop' }, { upgrade = 'any' }, { remove = 'any' }]", DECK);
    assert_eq!(trip.options(), ["cut"]);
    trip.pick("cut");
    assert_eq!(trip.options(), ["cut", "chop", "duck"]);
    ["duck", "boss"].into_iter().for_each(|id| trip.pick(id));
    let hand = trip.fight()["deck"]["hand"].as_array().unwrap().clone();
    let mut hand = Vec::from_iter(hand.iter().map(|it| it["card"].as_str().unwrap()));
    hand.sort_unstable();
    assert_eq!(hand, ["chop", "chop", "cut"]);
}

#[test]
fn an_upgraded_block_is_dealt_in_the_place_of_the_old_and_the_last_kind_stays() {
    let mut trip = played("do = [{ upgrade = 'sword', random = true }, { remove = 'any' }]", BOARD);
    assert_eq!([trip.copies("sword"), trip.copies("axe")], [0, 5]);
    trip.pick("boss");
    let board = trip.fight()["board"].to_string();
    assert_eq!([board.matches("axe").count(), board.matches("sword").count()], [64, 0]);
}

#[test]
fn an_offer_has_no_thing_twice_and_none_that_there_is_no_room_for() {
    let things = "relic = { a = {}, b = {}, c = {} }\npool.all = ['a', 'b', 'c']";
    for seed in 0..20 {
        let mut options =
            Trip::at("do = [{ gain = 'b' }, { offer = 'all' }]", things, seed).options();
        options.sort();
        assert_eq!(options, ["-", "a", "c"]);
    }
}

#[test]
fn an_item_is_used_up_for_good_and_takes_no_turn() {
    let item = "item.bomb.do = [{ attack = 20 }]";
    let mut trip = Trip::at("do = [{ gain = 'bomb', count = 2 }]", item, 0);
    trip.pick("boss");
    trip.step(&json!({ "do": "item", "item": 0 }));
    let fight = trip.fight();
    assert_eq!(
        json!([fight["enemies"][0]["hp"], fight["round"], fight["items"][0]["count"]]),
        json!([30, 1, 1])
    );
    assert!(trip.0.step(r#"{"do": "item", "item": 1}"#, |_| {}).is_err());
    trip.win();
    assert_eq!(trip.copies("bomb"), 1);
}

#[test]
fn in_real_time_gear_is_worn_and_wounds_and_flasks_carry_over() {
    let toml = format!(
        "format = 1\nrules = 'action'\nextends = 'souls-basics'
        enemy = {{ rat = {{ hp = 1, attack = 1 }}, ogre = {{ hp = 500, attack = 1 }} }}
        relic.bane = {{ every = 10, on_tick = [{{ lose_hp = 1, target = 'all_foes' }}] }}
        run.trip.loadout = ['bane']\n{}",
        trip(
            "do = [{ gain = 'spear' }, { remove = 'spear' }, { gain = 'flask' }, { lose_hp = 100 }]"
        )
    );
    let pack = Pack::from_toml(&toml).unwrap_or_else(|error| panic!("{error}"));
    let mut trip = Trip(AnyGame::start(&pack, "trip", &Options::new(), |_| {}).unwrap());
    while trip.run().step == RunStep::Fight {
        trip.step(&json!({ "do": "tick" }));
    }
    ["event", "boss"].into_iter().for_each(|id| trip.pick(id));
    let fight = trip.fight();
    let has = |id: &str| {
        fight["inventory"].as_array().unwrap().iter().find(|it| it["label"] == id).unwrap()
    };
    assert_eq!(
        json!([has("spear")["is_worn"], has("straight_sword")["is_worn"]]),
        json!([true, false])
    );
    assert_eq!(json!([has("flask")["count"], fight["actors"][0]["hp"]["now"]]), json!([4, 600]));
}

#[test]
fn a_curse_that_is_lifted_gives_back_only_what_it_took() {
    let trip = Trip::at(
        "do = [{ gain = 'curse' }, { remove = 'curse', random = true }]",
        "relic.curse.max_hp = -500",
        0,
    );
    assert_eq!(trip.run().max_hp, 100);
}

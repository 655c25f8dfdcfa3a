use crate::*;

/// Before the ogre, with this relic.
fn with(keys: &str) -> Trip {
    let mut trip = Trip::at("do = [{ gain = 'it' }]", &format!("[relic.it]\n{keys}"), 0);
    trip.pick("boss");
    trip
}

fn hp(trip: &Trip) -> Value {
    let fight = trip.fight();
    json!([fight["player"]["hp"], fight["enemies"][0]["hp"]])
}

fn strike_and_pass(trip: &mut Trip) {
    trip.step(&json!({ "do": "effect", "effect": { "attack": 10 } }));
    trip.step(&json!({ "do": "pass" }));
}

#[test]
fn a_relic_has_all_the_parts_of_a_status() {
    for (keys, wanted) in [
        ("", [80, 40]),
        ("hit_bonus = 3\narmor = 5", [85, 37]),
        ("max_hp = 7\non_start = [{ defend = 9 }]", [96, 40]),
        ("on_turn_end = [{ lose_hp = '10%', target = 'all_foes' }]", [80, 35]),
        ("reaction = [{ on = 'hit', do = [{ attack = 'damage / 2' }] }]", [80, 30]),
        ("reaction = [{ on = 'strike_lands', do = [{ defend = 'damage' }] }]", [90, 40]),
    ] {
        let mut trip = with(keys);
        strike_and_pass(&mut trip);
        assert_eq!(hp(&trip), json!(wanted), "{keys}");
    }
}

#[test]
fn a_second_life_is_had_as_often_as_it_says() {
    let mut trip = with("reaction = [{ on = 'would_die', max_uses = 1, do = [{ heal = 15 }] }]");
    (0..5).for_each(|_| trip.step(&json!({ "do": "pass" })));
    assert_eq!(hp(&trip), json!([15, 50]));
    trip.step(&json!({ "do": "pass" }));
    assert_eq!(json!(trip.0.outcome()), "loss");
}

#[test]
fn no_cleanse_takes_a_relic_away() {
    let mut trip = with("hit_bonus = 3\non_turn = [{ cleanse = 'all' }]");
    (0..2).for_each(|_| strike_and_pass(&mut trip));
    assert_eq!(hp(&trip), json!([60, 24]));
}

#[test]
fn a_relic_pays_after_each_win() {
    let toml = format!(
        "relic.it.on_win = [{{ coins = 5 }}]\nrun.trip.loadout = ['it']\n{}",
        trip("do = [{ heal = 1 }]")
    );
    let mut trip = Trip::start(&pack(&toml), 0);
    trip.win();
    assert_eq!(trip.run().coins, 15);
}

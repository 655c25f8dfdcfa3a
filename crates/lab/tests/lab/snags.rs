//! Things in a pack that must not trip the bots of real-time combat up.

use crate::extending;
use crate::people::{count, events};
use serde_json::json;

/// It does no harm but to take two thirds of the player's HP as it arrives.
const WOUNDER: &str = "enemy.it = { hp = 300, attack = 1, speed = 0, build = 'own', reaction = [{ on = 'spawn', do = [{ lose_hp = 'player.hp * 2 / 3', target = 'foe' }] }] }\n";
const ARMED: &str =
    "build.own.weapon = 'straight_sword'\nbuild.own.stats = { str = 20, dex = 20 }\n";

/// How many events like this there are in twenty fights.
fn tally(text: &str, id: &str, bot: &str, like: &serde_json::Value) -> usize {
    count(&events(&extending("action", "souls", text), id, bot), like)
}

fn wins(text: &str, id: &str, bot: &str) -> usize {
    tally(text, id, bot, &json!({ "outcome": "win" }))
}

#[test]
fn loot_out_of_reach_and_a_route_through_a_hazard_are_given_up() {
    let walls = "walls = [{ from = [-14, 0.5], to = [-11, 0.5] }, { from = [-14, -0.5], to = [-11, -0.5] }]";
    for (arena, encounter) in [
        (walls, "loot = [{ gear = 'dagger', at = [-12.5, 0] }]"),
        ("hazards = [{ id = 'h', at = [-5, 0], radius = 3 }]", "route = [[-5, 0]]"),
    ] {
        let text = format!(
            "hazard.h.damage = 1\nenemy.it = {{ hp = 100, attack = 1, speed = 0 }}\n\
             arena.b = {{ size = [60, 40], {arena} }}\n\
             encounter.e = {{ arena = 'b', alert = false, start.at = [-17, 0], {encounter}, enemies = [{{ id = 'it', at = [25, 0] }}] }}"
        );
        assert_eq!(wins(&text, "e", "average"), 20, "{encounter}");
    }
}

#[test]
fn a_flask_that_would_kill_is_left_alone() {
    let pact =
        "build.own.items.pact = 1\nitem.pact = { hp_cost = '50%', do = [{ heal = '100%' }] }";
    assert_eq!(wins(&[WOUNDER, ARMED, pact].concat(), "it", "average"), 20);
}

#[test]
fn any_of_many_flasks_is_drunk() {
    let items =
        ["a", "b", "c", "d", "z"].map(|id| format!("item.{id}.do = [{{ heal = '100%' }}]\n"));
    let text = [WOUNDER, ARMED, "build.own.items.z = 3\n", &items.concat()].concat();
    assert!(tally(&text, "it", "average", &json!({ "event": "heal" })) >= 20);
}

#[test]
fn a_shot_in_flight_does_not_hide_its_owners_swings() {
    let hits = |range: &str| {
        let text = format!(
            "[enemy.it]\nhp = 3000\nrank = 'boss'\nopener = ['orb']\n\
             move.orb = {{ weight = 0, range = [0, 30], windup = 1, strikes = [{{ projectile = {{ speed = 0.1, range = {range} }}, do = [{{ attack = 1 }}] }}] }}\n\
             move.cut = {{ windup = 50, recovery = 60, strikes = [{{ arc = {{ reach = 2.5, angle = 150 }}, do = [{{ attack = 40 }}] }}] }}"
        );
        tally(&text, "it", "expert:roll", &json!({ "event": "damage", "move": "cut" }))
    };
    let [without, with] = ["0.01", "30"].map(hits);
    assert!(with <= without + 6, "{with} against {without}");
}

#[test]
fn skill_pays_in_every_style() {
    for style in ["roll", "block", "parry"] {
        let [novice, expert] =
            ["novice", "expert"].map(|bot| wins("", "soldier", &format!("{bot}:{style}")));
        assert!(expert >= novice.max(18), "{style}: {novice} and {expert}");
    }
}

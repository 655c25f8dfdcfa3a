//! `trace --json`, whose keys scripts rely on.

use serde_json::{Value, json};

use crate::Sandbox;

fn named<'a>(events: &'a [Value], name: &'a str) -> impl Iterator<Item = &'a Value> {
    events.iter().filter(move |event| event["event"] == name)
}

#[test]
fn each_documented_event_has_its_keys() {
    let sandbox = Sandbox::with_pack(
        r#"[enemy.king]
        hp = 100
        opener = ["call"]
        move.call = { weight = 0, do = [{ summon = "rat" }, { debuff = "poison", amount = 1 }] }
        move.jab = { do = [{ attack = 4, hits = 2 }] }
        phase = [{ id = "one" }, { id = "two", at_hp = "50%", enrage_after = 1 }]
        [enemy.rat]
        hp = 1
        move.sit = {}"#,
    );
    let events = sandbox.events("king --bot dummy:50,0,50");
    let wanted = [
        json!({ "t": 1, "event": "intent", "actor": "king#1", "move": "call", "damage": 0 }),
        json!({ "t": 1, "event": "damage", "actor": "king#1", "source": "player", "amount": 50, "hp": 50 }),
        json!({ "t": 1, "event": "move", "actor": "king#1", "move": "call" }),
        json!({ "t": 1, "event": "summon", "actor": "rat#1" }),
        json!({ "t": 1, "event": "transition", "actor": "king#1", "phase": "two" }),
        json!({ "t": 1, "event": "phase", "actor": "king#1", "phase": "two" }),
        json!({ "t": 2, "event": "damage", "actor": "player", "source": "poison", "amount": 1, "hp": 99 }),
        json!({ "t": 2, "event": "intent", "actor": "king#1", "move": "jab", "damage": 8 }),
        json!({ "t": 2, "event": "enrage", "actor": "king#1" }),
        json!({ "t": 3, "event": "death", "actor": "king#1" }),
        json!({ "t": 3, "event": "end", "actor": "player", "outcome": "win" }),
    ];
    let mut rest = events.iter();
    for want in wanted {
        let fits = |event: &Value| {
            want.as_object().unwrap().iter().all(|(key, value)| event[key] == *value)
        };
        assert!(rest.any(fits), "{want} is missing or out of order in {events:#?}");
    }
}

#[test]
fn fight_n_is_fight_n_of_the_simulation() {
    let sandbox = Sandbox::new();
    let sim = sandbox.json("sim orc --runs 12 --seed 5");
    let fights: Vec<_> =
        (0..12).map(|number| sandbox.events(&format!("orc --seed 5 --fight {number}"))).collect();
    let ends = fights.iter().map(|events| events.last().unwrap());
    assert_eq!(ends.clone().filter(|end| end["outcome"] == "win").count(), sim["wins"]);
    assert_eq!(
        ends.map(|end| end["t"].as_f64().unwrap()).sum::<f64>() / 12.0,
        sim["turns"]["mean"]
    );
    for (id, uses) in sim["moves"]["orc"].as_object().unwrap() {
        assert_eq!(
            fights
                .iter()
                .flat_map(|events| named(events, "move"))
                .filter(|event| event["move"] == **id)
                .count(),
            *uses
        );
    }
}

#[test]
fn explaining_changes_nothing() {
    let sandbox = Sandbox::new();
    let mut explained = sandbox.events("journey --why");
    assert!(named(&explained, "choice").any(|choice| choice["odds"][0]["chance"].is_number()));
    explained.retain(|event| event["event"] != "choice");
    assert_eq!(explained, sandbox.events("journey"));
}

#[test]
fn a_fight_can_start_in_a_later_phase() {
    let events = Sandbox::new().events("orc --phase rage --bot dummy:1");
    assert_eq!(named(&events, "intent").next().unwrap()["move"], "fury");
    assert_eq!(named(&events, "damage").next().unwrap()["hp"], 74);
}

#[test]
fn a_users_text_cannot_command_the_terminal() {
    let sandbox = Sandbox::with_pack(
        r#"enemy.imp = { name = "a\u001b[2J\u009b31m\nb", flavour = "\u0007", hp = 5, attack = 1 }"#,
    );
    for command in [
        "list",
        "list --json",
        "show imp",
        "show imp --json",
        "trace imp",
        "sim imp --runs 1",
        "show \u{1b}[2J",
    ] {
        let ran = sandbox.run(command);
        assert!(!(ran.out + &ran.err).contains(|c: char| c.is_control() && c != '\n'), "{command}");
    }
}

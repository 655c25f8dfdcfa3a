//! The commands on a run.

use serde_json::json;

use crate::Sandbox;

const TRIP: &str = "format = 1\nrules = 'turn'\nextends = 'match-basics'
enemy.wolf = { hp = 60, move.bite.do = [{ attack = 12 }] }
enemy.bear = { hp = 120, move.maul.do = [{ attack = 16 }] }

[run.trip]
node.fight.encounters = ['wolf']
node.boss = { encounters = ['bear'], do = [{ heal = '100%' }] }
act.one.floors = 3
act.two.floors = 3

[run.line]
stage = [{ encounters = ['wolf'] }, { encounters = ['bear'] }]
";

fn trip() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("bossforge.toml", TRIP);
    sandbox
}

fn tuned(sandbox: &Sandbox, flags: &str) -> Vec<String> {
    let tuning = sandbox.json(&format!("tune {flags} --runs 1500 --write"));
    assert_eq!(tuning["met"], true);
    tuning["changes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["key"].as_str().unwrap().into())
        .collect()
}

#[test]
fn tuning_a_run_scales_its_flat_damage_too_and_leaves_its_enemies_alone() {
    let sandbox = trip();
    assert_eq!(tuned(&sandbox, "trip --win-rate 20%..26%"), ["run.trip.hp", "run.trip.attack"]);
    let rate = sandbox.json("sim trip")["win_rate"]["mean"].as_f64().unwrap();
    assert!((0.19..0.27).contains(&rate), "{rate}");
    assert!(TRIP.lines().all(|line| sandbox.read("bossforge.toml").contains(line)));
}

#[test]
fn tuning_aims_at_one_floor_or_at_the_curve() {
    for (id, flags, floor, table) in [
        ("trip", "--floor 3 --survival 57%..63%", 2, "run.trip.act.one."),
        ("line", "--floor 2 --win-rate 57%..63%", 1, "run.line.stage.1."),
    ] {
        let sandbox = trip();
        let keys = tuned(&sandbox, &format!("{id} {flags}"));
        assert!(!keys.is_empty() && keys.iter().all(|key| key.starts_with(table)), "{keys:?}");
        let survival =
            sandbox.json(&format!("sim {id}"))["floors"][floor]["survival"].as_f64().unwrap();
        assert!((0.55..0.65).contains(&survival), "{survival}");
    }
}

#[test]
fn a_target_holds_a_floor() {
    let sandbox = trip();
    let target = |keys| format!("[[target]]\nencounter = 'trip'\nfloor = 1\n{keys}\n");
    sandbox.write(
        "t.toml",
        &(target("survival = ['99%', '100%']") + &target("win_rate = ['0%', '50%']")),
    );
    let found: serde_json::Value = sandbox.run("test --json").out.parse().unwrap();
    let each = found["targets"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| json!([it["check"], it["floor"], it["passed"]]));
    assert_eq!(json!(Vec::from_iter(each)), json!([["survival", 1, true], ["win_rate", 1, false]]));
}

#[test]
fn runs_events_and_relics_are_shown_in_words() {
    let sandbox = Sandbox::new();
    let list = sandbox.json("list");
    for lang in ["en", "ko"] {
        let all =
            ["runs", "events", "relics"].iter().flat_map(|kind| list[kind].as_array().unwrap());
        let shown = all.filter(|it| it["id"] != "journey").map(|it| {
            sandbox.out(&format!(
                "show {} --pack {} --lang {lang}",
                it["id"].as_str().unwrap(),
                it["pack"].as_str().unwrap()
            )) + "\n"
        });
        insta::assert_snapshot!(format!("shown.{lang}"), shown.collect::<String>());
    }
}

#[test]
fn a_recording_of_each_kind_of_run_verifies_and_feeds_a_playtest() {
    let sandbox = Sandbox::new();
    for id in ["expedition", "descent", "pilgrimage"] {
        sandbox.out(&format!("trace {id} --bot random --record {id}/it.replay --lang ko"));
        sandbox.out(&format!("replay {id}/it.replay --verify"));
        assert!(sandbox.out(&format!("replay {id}/it.replay")).contains("Floor 1: "));
    }
    assert!(sandbox.out("playtests pilgrimage").contains("of failed runs end at"));
}

#[test]
fn worth_is_measured_where_there_is_any() {
    let sandbox = Sandbox::new();
    let worth = &sandbox.json("sim journey --worth --runs 300")["worth"]["things"];
    assert_eq!((worth.as_array().unwrap().len(), &worth[0]["kind"]), (7, &json!("upgrade")));
    assert!(sandbox.run("sim orc --worth").err.contains("needs a run"));
}

#[test]
fn a_floor_that_cannot_be_tuned_is_refused_at_once() {
    for (floor, wanted) in [(5, "no fight to tune"), (99, "has floors 1 to 30")] {
        let refusal =
            Sandbox::new().run(&format!("tune expedition --floor {floor} --win-rate 50%")).err;
        assert!(refusal.contains(wanted) && !refusal.contains("--set"), "{refusal}");
    }
}

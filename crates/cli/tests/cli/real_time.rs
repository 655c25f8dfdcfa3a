//! The commands, on real-time packs.

use serde_json::{Value, json};

use crate::Sandbox;

const CURVE: &str = r#"
format = 1
rules = "action"
extends = "souls"
curve.line = { from = "requirement", points = [[0, 0], [100, 1]] }
weapon.rod = { category = "spear", attack = 200, requires = { str = 10, dex = 10 }, scaling = { str = 0.5, dex = 0.25 }, curve = "line" }
"#;

#[test]
fn ar_prints_the_rating_rounded_down_with_its_breakdown() {
    let sandbox = Sandbox::new();
    sandbox.write("bossforge.toml", CURVE);
    for (flags, ar) in [
        ("--str 10 --dex 10", 200),
        ("--str 31 --dex 21", 226),
        ("--str 31 --dex 21 --two-handed", 241),
        ("--str 9 --dex 50", 120),
        ("--str 7 --dex 10 --two-handed", 200),
        ("--str 10 --dex 10 --part cursed_heart", 240),
    ] {
        assert_eq!(sandbox.json(&format!("ar rod {flags}"))["ar"], ar, "{flags}");
    }
    let json = sandbox.json("ar rod --str 31 --dex 21");
    assert_eq!(
        [&json["exact"], &json["str"]["bonus"], &json["dex"]["delta"]],
        [&json!(226.5), &json!(21.0), &json!(11)]
    );
    insta::assert_snapshot!(
        [
            sandbox.out("ar rod --str 31 --dex 21 --two-handed"),
            sandbox.out("ar rod --str 9 --lang ko")
        ]
        .join("\n")
    );
}

#[test]
fn show_gives_frame_data_for_a_weapon_and_for_a_monster() {
    let sandbox = Sandbox::new();
    let slash = sandbox.json("show straight_sword")["frames"][0].clone();
    // 14/4/22: the attacker is free 26 ticks after its first active one, and a flinch is 22.
    let figures = ["windup", "active", "recovery", "on_hit"].map(|key| slash[key].clone());
    assert_eq!(figures, [14, 4, 22, -3]);
    assert_eq!(
        slash["cancel"],
        json!({ "combo": 6, "roll": 11, "guard": 13, "item": 17, "move": 19 })
    );

    let frames = sandbox.json("show warden")["frames"].clone();
    let explosion = frames.as_array().unwrap().iter().find(|it| it["move"] == "explosion").unwrap();
    assert_eq!(
        (&explosion["on_block"], &explosion["strikes"][0]["blockable"]),
        (&Value::Null, &json!(false))
    );

    for id in ["duellist", "hammer", "kite_shield", "heavy", "ruins"] {
        insta::assert_snapshot!(format!("show_{id}"), sandbox.out(&format!("show {id}")));
    }
}

#[test]
fn everything_that_is_listed_can_be_shown_in_both_languages() {
    let sandbox = Sandbox::new();
    let list = sandbox.json("list --pack souls");
    for id in list.as_object().unwrap().values().flat_map(|things| things.as_array().unwrap()) {
        let id = id["id"].as_str().unwrap();
        assert!(sandbox.out(&format!("show {id} --pack souls --lang ko")).contains(id));
    }
}

#[test]
fn sim_counts_seconds_and_does_not_depend_on_the_threads() {
    let sandbox = Sandbox::new();
    let [one, two] = [1, 2]
        .map(|threads| sandbox.out(&format!("sim warden --runs 40 --threads {threads} --json")));
    assert_eq!(one, two);
    let json: Value = serde_json::from_str(&one).unwrap();
    assert!(json["seconds"]["mean"].as_f64().unwrap() > 20.0 && json.get("turns").is_none());
    assert!(json["moves"]["warden"]["charge"].as_u64().unwrap() > 0);

    let limited = sandbox.json("sim warden --runs 5 --max-seconds 2.5");
    assert_eq!((&limited["timeouts"], &limited["seconds"]["mean"]), (&json!(5), &json!(2.5)));
}

#[test]
fn trace_tells_the_fight_that_sim_counted() {
    let sandbox = Sandbox::new();
    let (mut wins, mut sweeps) = (0, 0);
    for number in 0..6 {
        let events = sandbox.events(&format!("warden --fight {number}"));
        wins += usize::from(events.last().unwrap()["outcome"] == "win");
        sweeps += events.iter().filter(|it| it["event"] == "move" && it["move"] == "sweep").count();
    }
    let json = sandbox.json("sim warden --runs 6");
    assert_eq!((&json["wins"], &json["moves"]["warden"]["sweep"]), (&json!(wins), &json!(sweeps)));
}

#[test]
fn the_dummy_walks_the_warden_through_its_phases_to_the_tick() {
    let events = Sandbox::new().events(
        "warden --bot dummy:300,50,0 --set enemy.warden.hp=1000 --set player.hp=1000000 \
         --set enemy.warden.timing=interrupt --max-seconds 40",
    );
    let told = events.iter().filter(|it| {
        ["transition", "phase", "enrage", "immune", "end"].contains(&it["event"].as_str().unwrap())
    });
    let told: Vec<_> = told.map(|it| json!([it["t"], it["event"]])).collect();
    assert_eq!(
        json!(told),
        json!([
            [60, "transition"],
            [120, "immune"],
            [150, "phase"],
            [1950, "enrage"],
            [2400, "end"]
        ])
    );
}

#[test]
fn trace_says_how_far_a_roll_or_a_parry_missed() {
    let (sandbox, mut told) = (Sandbox::new(), Vec::new());
    for (bot, number) in (0..8).flat_map(|number| {
        [("average:parry", number), ("novice:roll", number), ("average:roll", number)]
    }) {
        let fight = format!("warden --bot {bot} --fight {number}");
        let story = sandbox.out(&format!("trace {fight}"));
        for miss in sandbox.events(&fight).iter().filter(|it| it["event"] == "mistimed") {
            let [kind, way] = ["kind", "miss"].map(|key| miss[key].as_str().unwrap().to_owned());
            let unit = if miss["ticks"] == 1 { "tick" } else { "ticks" };
            assert!(story.contains(&format!("Player's {kind} was {} {unit} {way}", miss["ticks"])));
            told.push(format!("{kind} {way}"));
        }
    }
    for miss in ["parry late", "roll late", "roll early"] {
        assert!(told.iter().any(|it| it == miss), "{told:?}");
    }
}

#[test]
fn with_no_pack_named_a_command_finds_the_built_in_one_that_it_needs() {
    let sandbox = Sandbox::new();
    let enemies = sandbox.json("list")["enemies"].clone();
    let pack_of = |id: &str| {
        enemies.as_array().unwrap().iter().find(|it| it["id"] == id).unwrap()["pack"].clone()
    };
    assert_eq!([pack_of("orc"), pack_of("warden")], ["match", "souls"]);
    assert_eq!(sandbox.json("show warden --set enemy.warden.hp=77")["hp"], 77);
    assert_eq!(sandbox.json("list --set enemy.warden.hp=77")["enemies"][0]["hp"], 77);
    assert!(sandbox.run("sim wardn").err.contains("did you mean `warden`?"));
    assert!(
        sandbox.run("sim warden --set enemy.wardn.hp=1").err.contains("did you mean `warden`?")
    );
}

#[test]
fn a_flag_of_the_other_rule_set_is_refused_by_name() {
    let sandbox = Sandbox::new();
    sandbox.write("bare.toml", "format = 1\nrules = 'action'\nenemy.rat = { hp = 5, attack = 1 }");
    for (line, said) in [
        ("sim warden --max-turns 5", "did you mean `--max-seconds`?"),
        ("sim warden --elite big", "`--elite` means nothing"),
        ("sim warden --order soldier", "`--order` means nothing"),
        ("sweep patrol --orders", "`--orders` means nothing"),
        ("sim orc --weapon dagger", "`--weapon` means nothing"),
        ("sim warden --max-seconds 0", "time limit"),
        ("sim warden --bot average:pary", "did you mean `parry`?"),
        ("sim warden --build hevy", "did you mean `heavy`?"),
        ("ar dagger --pack match", "needs a pack with `action` rules"),
        ("sim rat --pack bare.toml", "the player has none"),
    ] {
        let ran = sandbox.run(line);
        assert!(ran.code == 2 && ran.err.contains(said), "{line}: {}", ran.err);
    }
    assert_eq!(sandbox.json("sim rat --pack bare.toml --bot dummy:5 --runs 3")["wins"], 3);
}

#[test]
fn the_starter_pack_is_sound_and_meets_its_target_in_both_languages() {
    for lang in ["en", "ko"] {
        let sandbox = Sandbox::new();
        sandbox.out(&format!("new . --rules action --lang {lang}"));
        assert_eq!(sandbox.json("check")["warnings"], json!([]));
        assert_eq!(sandbox.json("test")["failed"], 0);
    }
}

//! `fair`: its exit codes, its JSON and its traces.

use serde_json::{Value, json};

use crate::Sandbox;

fn with_unblockable() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(
        "bossforge.toml",
        "format = 1\nrules = 'action'\nextends = 'souls'
         [enemy.soldier.move.snap]\nwindup = 5\nrecovery = 30
         strikes = [{ active = 4, arc = { reach = 2, angle = 90 }, blockable = false, do = [{ attack = 50 }] }]",
    );
    sandbox
}

#[test]
fn a_fair_enemy_exits_0_with_answers_to_each_attack() {
    for id in ["soldier", "goblin_pair"] {
        let report = Sandbox::new().json(&format!("fair {id}"));
        let attacks = report["attacks"].as_array().unwrap();
        assert!(report["fair"] == true && attacks.len() > 1);
        assert!(attacks.iter().all(|it| it["move"].is_string() && it["answers"][0].is_string()));
    }
}

#[test]
fn an_attack_with_no_answer_exits_1_and_has_an_empty_list() {
    let ran = with_unblockable().run("fair soldier --build light --json");
    let report: Value = serde_json::from_str(&ran.out).unwrap();
    let unfair =
        report["attacks"].as_array().unwrap().iter().filter(|it| it["answers"] == json!([]));
    assert_eq!(unfair.map(|it| &it["move"]).collect::<Vec<_>>(), ["snap"]);
    assert_eq!(ran.code, 1);
}

#[test]
fn an_attack_with_no_answer_is_traced_in_either_language() {
    let sandbox = with_unblockable();
    let say = |lang| sandbox.run(&format!("fair soldier --build light --lang {lang}")).out;
    insta::assert_snapshot!(["en", "ko"].map(say).join("\n"));
}

#[test]
fn a_round_that_nobody_survives_exits_1_and_is_told_in_either_language() {
    let say = |lang| {
        let line =
            format!("fair goblin_pair --max-turns 3 --set enemy.goblin.attack=50 --lang {lang}");
        let ran = Sandbox::new().run(&line);
        assert_eq!(ran.code, 1);
        ran.out
    };
    insta::assert_snapshot!(["en", "ko"].map(say).join("\n"));
}

#[test]
fn fair_prints_the_same_bytes_on_any_number_of_threads() {
    for what in ["soldier --build heavy --cases", "goblin_pack --max-turns 5"] {
        let on = |threads| Sandbox::new().out(&format!("fair {what} --json --threads {threads}"));
        assert_eq!(on(1), on(5));
    }
}

#[test]
fn fair_exits_2_for_what_it_cannot_search() {
    let lines = [
        "nobody",
        "journey",
        "orc --reaction 10",
        "orc --build light",
        "warden --max-turns 5",
        "warden --build paper",
        "warden --reaction 0",
        "warden --all",
    ];
    for line in lines {
        let ran = Sandbox::new().run(&format!("fair {line}"));
        assert_eq!((ran.code, ran.out.as_str()), (2, ""), "{line}");
    }
}

fn with_target(keys: &str) -> Sandbox {
    let sandbox = with_unblockable();
    let target = format!("\n[[target]]\nencounter = 'soldier'\nbuild = 'light'\n{keys}");
    sandbox.write("bossforge.toml", &(sandbox.read("bossforge.toml") + &target));
    sandbox
}

#[test]
fn test_holds_a_target_of_fairness_and_names_the_attack_in_either_language() {
    let sandbox = with_target("fair = { answer = 'roll', window = 4 }");
    let [en, ko] = ["en", "ko"].map(|lang| sandbox.run(&format!("test --lang {lang}")));
    assert_eq!([en.code, ko.code], [1, 1]);
    insta::assert_snapshot!(en.out + &ko.out);
    let found: Value = serde_json::from_str(&sandbox.run("test --json").out).unwrap();
    let found = &found["targets"][0];
    assert_eq!(json!([found["check"], found["wanted"]["window"]]), json!(["fair", 4]));
    assert_eq!(found["flaws"][0]["moves"], json!(["snap"]));
}

#[test]
fn a_range_from_a_flag_leaves_the_packs_target_of_fairness_in_force() {
    let sandbox = with_target("fair.window = 4");
    sandbox.out("tune soldier --win-rate 0%..100% --runs 20 --vary enemy.soldier.move.snap.windup=5..60 --write");
    sandbox.out("test");
}

#[test]
fn a_key_of_fairness_that_cannot_apply_is_refused() {
    let of_turns = |id, fair| {
        Sandbox::with_pack(&format!("target = [{{ encounter = '{id}', fair = {fair} }}]"))
    };
    for (sandbox, reason) in [
        (of_turns("orc", "{ window = 3 }"), "`window` means nothing"),
        (of_turns("orc", "{ answer = 'roll' }"), "`roll` means nothing"),
        (of_turns("journey", "true"), "this is a run"),
        (with_target("fair.rounds = 3"), "`rounds` means nothing"),
    ] {
        let ran = sandbox.run("check");
        assert!(ran.code != 0 && (ran.out + &ran.err).contains(reason), "{reason}");
    }
}

#[test]
fn a_rolled_attack_is_searched_at_its_highest() {
    let sandbox = Sandbox::with_pack("enemy.ogre = { hp = 20, attack = [1, 100000] }");
    let report: Value =
        serde_json::from_str(&sandbox.run("fair ogre --max-turns 1 --json").out).unwrap();
    assert_eq!(report["rounds"][0]["damage"], 100_000);
}

//! `sim`, `sweep` and `test`.

use serde_json::json;

use crate::Sandbox;

#[test]
fn one_thread_and_two_print_the_same_bytes() {
    let sandbox = Sandbox::new();
    for id in ["orc", "journey"] {
        let on = |threads| sandbox.out(&format!("sim {id} --runs 3001 --json --threads {threads}"));
        assert_eq!(on(1), on(2));
    }
}

#[test]
fn sim_prints_the_documented_keys() {
    let sim = Sandbox::with_pack("enemy.post = { hp = 30, attack = 7 }")
        .json("sim post --bot dummy:10 --runs 50 --seed 18446744073709551615");
    assert_eq!([&sim["runs"], &sim["wins"], &sim["losses"], &sim["timeouts"]], [50, 50, 0, 0]);
    assert_eq!(
        [
            &sim["win_rate"]["mean"],
            &sim["win_rate"]["high"],
            &sim["turns"]["mean"],
            &sim["turns"]["mean_won"]
        ],
        [1.0, 1.0, 3.0, 3.0]
    );
    assert_eq!(sim["moves"], json!({ "post": { "attack": 100 } }));
    assert_eq!(sim["seed"], "18446744073709551615");
}

#[test]
fn flags_change_the_fight() {
    let sandbox = Sandbox::with_pack("enemy.post = { hp = 100, attack = 0 }");
    let turns = |flags| {
        sandbox.json(&format!("sim post --bot dummy:10 --runs 1 {flags}"))["turns"]["max"].clone()
    };
    assert_eq!(turns("--set enemy.post.hp=40"), 4);
    assert_eq!(turns("--difficulty hard"), 13);
    assert_eq!(turns("--difficulty ascension:20"), 30);
    assert_eq!(turns("--elite giant --set elite.giant.hp=170% --set elite.giant.on_spawn=[]"), 17);
    assert_eq!(turns("--environment swamp"), 9);
    assert_eq!(turns("--max-turns 2"), 2);
}

#[test]
fn a_result_says_what_set_its_fights_apart() {
    let command =
        "sim warband --runs 1 --elite giant --environment swamp --phase alone --order goblin";
    let sim = Sandbox::new().json(command);
    assert_eq!(
        json!([sim["elite"], sim["environment"], sim["phase"], sim["order"]]),
        json!(["giant", "swamp", "alone", ["goblin"]])
    );
    assert_eq!(sim["loadout"][0], "whetstone");
    let text = Sandbox::new().out(command);
    assert!(
        ["Giant", "Swamp", "Alone", "Whetstone", "Kill order: Goblin"]
            .iter()
            .all(|word| text.contains(word)),
        "{text}"
    );
}

#[test]
fn reports_read_as_recorded() {
    let sandbox = Sandbox::new();
    let commands = [
        "sim warband",
        "sim journey",
        "sim --all",
        "sweep warband --orders",
        "sweep orc --vary enemy.orc.hp=100..200:50 --vary player.hp=80,100",
    ];
    for lang in ["en", "ko"] {
        let reports =
            commands.map(|command| sandbox.out(&format!("{command} --runs 200 --lang {lang}")));
        insta::assert_snapshot!(format!("reports.{lang}"), reports.join("\n\n"));
    }
}

#[test]
fn a_point_of_a_sweep_is_the_simulation_with_that_figure_set() {
    let sandbox = Sandbox::new();
    let mut sweep = sandbox.json("sweep orc --vary enemy.orc.hp=120,180 --runs 300");
    let point = sweep["points"][1].as_object_mut().unwrap();
    assert_eq!(point.remove("set").unwrap(), json!({ "enemy.orc.hp": 180 }));
    assert_eq!(json!(point), sandbox.json("sim orc --set enemy.orc.hp=180 --runs 300"));
}

#[test]
fn all_24_kill_orders_are_ranked() {
    let sweep = Sandbox::new().json("sweep war_party --orders --runs 100");
    let wins: Vec<_> = sweep["points"]
        .as_array()
        .unwrap()
        .iter()
        .map(|point| point["wins"].as_u64().unwrap())
        .collect();
    assert_eq!(wins.len(), 24);
    assert!(wins.iter().rev().is_sorted());
}

#[test]
fn a_missed_target_exits_1_and_says_where_it_is() {
    let sandbox = Sandbox::with_pack(
        "[[target]]\nencounter = \"slime\"\nwin_rate = [\"90%\", \"100%\"]\nturns = [1, 3]\nharder_than = { encounter = \"slime\", bot = \"dummy:0\" }",
    );
    for (lang, closing) in [("en", "2 passed, 1 failed"), ("ko", "통과 2, 실패 1")] {
        let ran = sandbox.run(&format!("test --lang {lang}"));
        assert_eq!(ran.code, 1);
        assert!(ran.out.contains("bossforge.toml:4") && ran.out.contains(closing), "{}", ran.out);
    }
    let json: serde_json::Value = serde_json::from_str(&sandbox.run("test --json").out).unwrap();
    assert_eq!([&json["passed"], &json["failed"]], [2, 1]);
}

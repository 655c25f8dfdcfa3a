//! `attempts`, `exploit` and `playtests`.

use serde_json::json;

use crate::Sandbox;

const BLUFFER: &str = "enemy.bluffer = { hp = 170, attack = 1, move.cut.do = [{ attack = 18, ignore_defense = true }] }";

#[test]
fn attempts_do_not_depend_on_the_threads() {
    let run =
        |threads| Sandbox::new().json(&format!("attempts duellist --runs 40 --threads {threads}"));
    let one = run(1);
    assert_eq!(one, run(2));
    let [median, p90] = ["median", "p90"].map(|key| one["attempts"][key].as_u64().unwrap());
    assert!(1 < median && median < p90 && one["stopped_by"]["killer"] == "duellist", "{one}");
    insta::assert_snapshot!(Sandbox::new().out("attempts orc --runs 200 --lang ko"));
}

#[test]
fn tune_meets_a_range_of_attempts() {
    let sandbox = Sandbox::with_pack("");
    sandbox.out("tune orc --attempts 3..4 --vary enemy.orc.hp=100..400:5 --write");
    assert!([json!(3), json!(4)].contains(&sandbox.json("attempts orc")["attempts"]["median"]));
}

#[test]
fn an_exploit_exits_1_and_leaves_files_that_work_and_replace_nothing() {
    let sandbox = Sandbox::with_pack(BLUFFER);
    let ran = sandbox.run("exploit bluffer");
    assert_eq!(ran.code, 1);
    insta::assert_snapshot!(ran.out.replace('\\', "/"));
    sandbox.out("replay exploits/bluffer-one_colour.replay --verify");
    sandbox.write("found.toml", &sandbox.read("exploits/bluffer-one_colour.bot.txt"));
    assert!(sandbox.json("sim bluffer --bot one_colour")["win_rate"]["mean"].as_f64() > Some(0.6));

    let again: serde_json::Value =
        serde_json::from_str(&sandbox.run("exploit bluffer --json").out).unwrap();
    let best = &again["exploits"][0];
    assert!(best["replay"].as_str().unwrap().ends_with("one_colour-2.replay"), "{again}");
    assert!(best["win_rate"]["low"].as_f64() > again["win_rate"]["high"].as_f64());
}

#[test]
fn with_no_exploit_nothing_is_written() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.json("exploit dragon")["exploits"], json!([]));
    assert_eq!(sandbox.files(), [""; 0]);
}

#[test]
fn playtests_read_what_opens_warn_of_the_rest_and_write_bots_that_a_pack_takes() {
    let sandbox = Sandbox::with_pack("");
    for number in 0..6 {
        sandbox.out(&format!(
            "trace orc --bot novice --fight {number} --record inbox/김/try{number}.REPLAY"
        ));
    }
    sandbox.out("trace goblin --record inbox/other.dat");
    sandbox.write("inbox/notes.txt", "It was fun.");
    sandbox.write("inbox/cut.replay", &sandbox.read("inbox/other.dat")[..100]);
    let ran = sandbox.run("playtests inbox --fit --out people.toml --report people.html --json");
    assert!(
        ran.code == 0 && ran.err.contains("cut.replay") && !ran.err.contains("notes"),
        "{}",
        ran.err
    );
    let all: serde_json::Value = serde_json::from_str(&ran.out).unwrap();
    let results = all["results"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| json!([it["id"], it["runs"], it["testers"]]));
    assert_eq!(Vec::from_iter(results), [json!(["goblin", 1, 1]), json!(["orc", 6, 1])]);
    assert!(sandbox.read("people.html").contains("People win"));
    assert_eq!(sandbox.json("sim orc --bot like_김 --runs 10")["runs"], 10);
}

#[test]
fn flags_that_would_be_ignored_or_lose_a_file_are_refused() {
    let sandbox = Sandbox::new();
    for number in 0..5 {
        sandbox.out(&format!("trace orc --fight {number} --record both/turns/{number}.replay"));
        sandbox.out(&format!("trace soldier --fight {number} --record both/ticks/{number}.replay"));
    }
    for (line, cause) in [
        ("playtests both --set enemy.orc.hp=1", "takes no --pack or --set"),
        ("playtests both --fit --out a.x --report ./a.x --force", "the same file"),
        ("playtests both --fit --out a.x", "both for turns and for real time"),
        ("playtests both/turns/0.replay --fit --out a.x", "`a.x` was not written"),
        ("exploit orc --out both/turns/0.replay", "not a folder"),
        ("tune orc --attempts 200..300", "from 1 to 100"),
    ] {
        let ran = sandbox.run(line);
        assert!(ran.code == 2 && ran.err.contains(cause), "{line}: {}", ran.err);
    }
    assert!(!sandbox.files().iter().any(|name| name == "a.x"));
}

#[test]
fn a_critical_that_kills_has_its_row_and_like_fights_are_told_apart() {
    let sandbox = Sandbox::new();
    for number in 0..4 {
        sandbox.out(&format!(
            "trace duellist --bot novice --fight {number} --record in/{number}.replay"
        ));
    }
    sandbox.out("trace duellist --set enemy.duellist.hp=1 --record in/weak.replay");
    let out = sandbox.out("playtests in");
    assert!(out.lines().any(|line| line.starts_with("Riposte  ")), "{out}");
    assert!(out.contains("weak.replay`") && out.contains("0.replay`"), "{out}");
}

#[test]
fn a_folder_with_no_fight_is_an_error() {
    let ran = Sandbox::new().run("playtests .");
    assert!(
        ran.code == 2 && ran.err.contains("no fight that was played to its end"),
        "{}",
        ran.err
    );
}

#[test]
fn a_playtest_of_format_1_opens_and_gives_its_replays() {
    let sandbox = Sandbox::new();
    sandbox.write("old.playtest", include_str!("frozen/format-1.playtest"));
    let all = sandbox.json("playtests old.playtest --replays watch");
    assert_eq!(
        (&all["left_out"], &all["results"][0]["runs"], &all["results"][0]["given_up"]),
        (&json!(0), &json!(1), &json!(1))
    );
    sandbox.out("replay watch/old-2.replay --verify");
}

use serde_json::json;

use crate::{HEADER, Sandbox};

const TWICE: &str = "[enemy.orc]\nhp = 300 # doubled\nattack = 30\n\n\
    [[target]]\nencounter = 'orc'\nwin_rate = ['60%', '100%']\nturns = [6, 12]\n";

#[test]
fn tune_brings_a_doubled_orc_back_and_writes_only_when_asked() {
    let sandbox = Sandbox::with_pack(TWICE);
    assert_eq!(sandbox.run("test").code, 1);
    let tune = "tune orc --runs 2000 --vary enemy.orc.hp=100..300 --vary enemy.orc.attack=10..30";
    assert!(sandbox.out(tune).contains("-hp = 300 # doubled"));
    assert_eq!(sandbox.read("bossforge.toml"), format!("{HEADER}{TWICE}"));

    let changes = &sandbox.json(&format!("{tune} --write"))["changes"];
    let [hp, attack] = [0, 1].map(|at| changes[at]["to"].as_f64().unwrap());
    let tuned =
        TWICE.replace("300", &hp.to_string()).replace("attack = 30", &format!("attack = {attack}"));
    assert_eq!(sandbox.read("bossforge.toml"), format!("{HEADER}{tuned}"));
    sandbox.out("test --seed 99");
}

#[test]
fn tune_prints_the_target_that_guards_a_range_from_a_flag() {
    let sandbox = Sandbox::with_pack("enemy.x = { hp = 300, attack = 30 }\n");
    let told = sandbox.out("tune x --win-rate 50%..70% --runs 1000 --write");
    let target = &told[told.find("[[target]]").unwrap()..];
    sandbox.write("bossforge.toml", &(sandbox.read("bossforge.toml") + target));
    assert!(sandbox.out("test").contains("wins 50% to 70%"));
}

#[test]
fn a_name_in_place_of_an_id_is_answered_with_the_id() {
    let ran = Sandbox::with_pack("enemy.x = { name = '대장', hp = 9, attack = 1 }").run("sim 대장");
    assert!(ran.code == 2 && ran.err.contains("its id is `x`"), "{}", ran.err);
}

#[test]
fn tune_exits_1_and_writes_nothing_when_the_targets_cannot_be_met() {
    let sandbox = Sandbox::with_pack(TWICE);
    let ran = sandbox.run("tune --runs 300 --vary enemy.orc.hp=290..300 --write");
    assert!(ran.code == 1 && ran.out.contains("cannot be met"), "{}{}", ran.out, ran.err);
    assert_eq!(sandbox.read("bossforge.toml"), format!("{HEADER}{TWICE}"));
}

#[test]
fn tune_asks_for_no_wider_bounds_when_fairness_holds_it_back() {
    let ran = Sandbox::new().run(
        "tune soldier --runs 30 --win-rate 30% --vary enemy.soldier.move.slash.windup=5..30:5",
    );
    assert!(ran.out.contains("cannot be met fairly") && !ran.out.contains("Widen"), "{}", ran.out);
}

#[test]
fn tune_says_so_when_no_change_is_nearer_than_the_pack() {
    let sandbox = Sandbox::with_pack(
        "enemy.x = { hp = 9, attack = 900 }\ntarget = [{ encounter = 'x', fair = true }]",
    );
    let told = sandbox.run("tune x --runs 20 --vary enemy.x.hp=8..10").out;
    assert!(told.contains("no change came nearer") && told.contains("Widen"), "{told}");
    assert!(!told.contains("too few"), "{told}");
}

#[test]
fn tune_leaves_a_read_only_file_alone() {
    let sandbox = Sandbox::with_pack(TWICE);
    let path = sandbox.dir.join("bossforge.toml");
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(path, permissions).unwrap();
    let ran = sandbox.run("tune orc --write");
    assert!(ran.code == 2 && ran.err.contains("read-only"), "{}", ran.err);
}

#[test]
fn tune_heeds_a_comparison_whose_other_side_it_changes() {
    let sandbox = Sandbox::with_pack(
        "enemy.x = { hp = 900, attack = 50 }
        target = [{ encounter = 'orc', harder_than.encounter = 'x' }, { encounter = 'x', win_rate = ['0%', '100%'] }]",
    );
    assert_eq!(sandbox.run("test").code, 1);
    sandbox.out("tune --vary enemy.x.hp=1..900 --runs 100 --write");
    sandbox.out("test --seed 7");
}

#[test]
fn tune_writes_into_the_pack_that_was_opened_and_not_the_one_that_it_extends() {
    let sandbox = Sandbox::new();
    sandbox.write("base.toml", &format!("{HEADER}{TWICE}"));
    sandbox.write("mine.toml", "format = 1\nextends = 'base.toml'\n");
    sandbox.out("tune orc --pack mine.toml --runs 500 --write");
    assert_eq!(sandbox.read("base.toml"), format!("{HEADER}{TWICE}"));
    assert_eq!(
        ["base", "mine"].map(|it| sandbox.run(&format!("test --pack {it}.toml")).code),
        [1, 0]
    );
}

#[test]
fn what_cannot_be_measured_or_written_is_refused_before_the_work() {
    let (bare, own) = (Sandbox::new(), Sandbox::with_pack(""));
    own.write("taken", "mine");
    for (sandbox, line, reason) in [
        (&bare, "tune orc --write", "no files"),
        (&bare, "tune orc --win-rate 0.6", "60%"),
        (&bare, "tune orc --vary enemy.orc.hpp", "`hp`"),
        (&bare, "tune orc --vary enemy.orc.hp --vary enemy.orc.hp", "twice"),
        (&bare, "tune orc --seconds 1..2", "turns"),
        (&own, "tune orc", "no target"),
        (&own, "tune orc --win-rate 50% --write --set player.hp=5", "does not save"),
        (&bare, "tune orc --vary enemy.orc.hp=151..159:10", "whole number of steps"),
        (&bare, "sweep orc --vary enemy.orc.hp=1,2 --vary enemy.orc.hp=3,4", "twice"),
        (&bare, "diff orc", "two versions"),
        (&bare, "diff match souls", "different rules"),
        (&bare, "diff gone.toml match", "gone.toml"),
        (&bare, "sim orc --precision 0.5", "0.5%"),
        (&own, "sim orc --report taken", "already there"),
        (&own, "sim orc --csv taken", "already there"),
        (&own, "sim orc --csv a --report ./a", "same file"),
        (&own, "sweep orc --report taken", "already there"),
    ] {
        let ran = sandbox.run(line);
        assert!(
            ran.code == 2 && ran.out.is_empty() && ran.err.contains(reason),
            "{line}: {}",
            ran.err
        );
    }
    assert_eq!(own.read("taken"), "mine");
}

#[test]
fn diff_finds_nothing_between_a_pack_and_itself_and_only_what_a_change_reaches() {
    let sandbox = Sandbox::with_pack("enemy.rat = { hp = 5, attack = 1 }");
    assert!(sandbox.out("diff . . --runs 100").contains("No difference"));
    let diff = sandbox.json("diff match . --runs 300 --set enemy.orc.hp=250");
    let results = diff["results"].as_array().unwrap();
    let changed = results.iter().filter(|it| it["verdict"] != "same").map(|it| &it["id"]);
    assert_eq!(Vec::from_iter(changed), ["orc", "journey", "expedition"]);
    assert_eq!(diff["added"], json!(["rat"]));
    let warden = sandbox.json("diff warden --pack souls --runs 40 --set enemy.warden.hp=300");
    assert_eq!(warden["results"][0]["win_rate"]["verdict"], "real");
}

#[test]
fn a_row_and_an_outliers_command_are_of_the_fight_that_trace_tells() {
    let sandbox = Sandbox::with_pack("");
    let sim = "sim orc --runs 300 --seed 5 --bot novice --difficulty hard --set enemy.orc.hp=90";
    assert_eq!(
        sandbox.out(&format!("{sim} --csv a.csv --report a.html --json")),
        sandbox.out(&format!("{sim} --json"))
    );
    let (csv, page) = (sandbox.read("a.csv"), sandbox.read("a.html"));
    let rows: Vec<Vec<_>> = csv.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!((rows.len(), &rows[0][..4]), (301, &["id", "fight", "outcome", "turns"][..]));

    let commands: Vec<_> =
        page.split("bossforge trace ").skip(1).filter_map(|it| it.split('<').next()).collect();
    assert_eq!(commands.len(), 4);
    for command in commands {
        let end = sandbox.events(&command.replace('\'', "")).pop().unwrap();
        let row = &rows[1 + command.rsplit(' ').next().unwrap().parse::<usize>().unwrap()];
        assert_eq!([end["outcome"].as_str().unwrap(), &end["t"].to_string()], row[2..4]);
    }
}

#[test]
fn an_id_stays_text_in_a_spreadsheet() {
    let sandbox = Sandbox::with_pack("enemy.'-쥐' = { hp = 5, attack = 1 }");
    sandbox.out("sim --runs 1 --csv a.csv -- -쥐");
    let csv = sandbox.read("a.csv");
    assert!(csv.starts_with("\u{feff}id,") && csv.contains("\n'-쥐,0,win,1,"), "{csv}");
}

#[test]
fn sim_all_says_whether_each_target_is_met_and_reports_on_every_fight() {
    let sandbox =
        Sandbox::with_pack(&format!("{TWICE}[[target]]\nencounter = 'slime'\nturns = [1, 3]"));
    let results = sandbox.json("sim --all --runs 20 --report all.html")["results"].clone();
    let met =
        |id| &results.as_array().unwrap().iter().find(|it| it["id"] == id).unwrap()["target_met"];
    assert_eq!(json!([met("slime"), met("orc"), met("goblin")]), json!([true, false, null]));
    assert_eq!(sandbox.read("all.html").matches("<h2").count(), results.as_array().unwrap().len());
}

#[test]
fn precision_plays_until_the_interval_is_that_tight() {
    let rate = &Sandbox::new().json("sim orc --precision 2%")["win_rate"];
    let width = rate["high"].as_f64().unwrap() - rate["low"].as_f64().unwrap();
    assert!((0.036..=0.04).contains(&width), "{rate}");
}

#[test]
fn a_sweep_draws_a_curve_a_heat_map_or_a_ranking() {
    let sandbox = Sandbox::new();
    let hp = "sweep orc --runs 200 --vary enemy.orc.hp=100..200:25";
    insta::assert_snapshot!(sandbox.out(&format!("{hp} --report curve.html")));
    insta::assert_snapshot!(
        sandbox.out(&format!("{hp} --vary enemy.orc.attack=10,15,20 --report heat.html"))
    );
    assert_eq!(sandbox.read("curve.html").matches("<circle").count(), 5);
    assert_eq!(sandbox.read("heat.html").matches("style=\"--heat").count(), 15);
    assert_eq!(
        sandbox.json("sweep orc --runs 300 --report rank.html")["figures"][0]["key"],
        "enemy.orc.hp"
    );
    assert!(sandbox.read("rank.html").contains("120 → 180"));
}

#[test]
fn an_enemy_whose_hp_and_attack_are_rolled_keeps_its_ranges_in_every_tool() {
    let rat = |hp, attack| format!("[enemy.rat]\nhp = {hp} # rolled\nattack = {attack}\n");
    let sandbox = Sandbox::with_pack(&rat("[40, 44]", "[3, 7]"));
    let swept = sandbox
        .json("sweep rat --runs 50 --bot dummy:1 --set player.hp=9999 --vary enemy.rat.hp=21,84");
    let turns = |at: usize| ["min", "max"].map(|end| swept["points"][at]["turns"][end].clone());
    assert_eq!([turns(0), turns(1)], [[20, 22], [80, 88]]);
    let ranked = sandbox.json("sweep rat --runs 50 --bot dummy:5");
    assert!(ranked.to_string().contains(r#"["[32, 36]","[48, 52]"]"#), "{ranked}");

    sandbox.out("tune rat --bot dummy:10 --turns 9..9 --vary enemy.rat.hp --runs 200 --write");
    assert_eq!(sandbox.read("bossforge.toml"), HEADER.to_owned() + &rat("[81, 89]", "[3, 7]"));
    let shown = sandbox.out("show soldier --pack souls --set enemy.soldier.attack=[100,200]");
    assert!(shown.contains("damage 100–200"), "{shown}");
}

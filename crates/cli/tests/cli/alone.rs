//! The commands on a pack that has only a boss.

use serde_json::json;

use crate::Sandbox;

/// It holds nothing for the lab's sake, apart from what `cut` deals.
pub const PACK: &str = r#"
format = 1
rules = "boss"

[enemy.knight]
hp = 1000
fallback = "walk"
move.cut = { range = [0, 3], damage = 30 }
move.walk = { weight = 0, timeout = "2s" }
move.bolt = { range = [40, 50] }
phase = [
  { id = "whole" },
  { id = "cracked", at_hp = "60%", timeout = "2s" },
  { id = "broken", at_hp = "55%", timeout = "2s", enrage_after = "10s" },
]
"#;

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("bossforge.toml", PACK);
    sandbox
}

#[test]
fn sim_names_its_defaults_and_answers_for_each_phase() {
    insta::assert_snapshot!(sandbox().out("sim knight --runs 200"));
    let json = sandbox().json("sim knight --runs 200 --set player.dps=80");
    assert!(json["defaults"]["player.dps"].is_null());
    assert_eq!(json["defaults"]["player.uptime"], "80%");
    assert!(json["phases"][1]["skipped"].as_f64() > Some(0.0));
    assert!(json["phases"][2]["dps_to_beat_enrage"].as_f64() > Some(0.0));
}

#[test]
fn the_report_and_the_rows_have_the_phases() {
    let sandbox = sandbox();
    for lang in ["en", "ko"] {
        sandbox.out(&format!("sim knight --runs 20 --report {lang}.html --lang {lang}"));
        assert!(sandbox.read(&format!("{lang}.html")).contains("uptime"));
    }
    sandbox.out("sim knight --runs 2 --csv rows.csv");
    let headings = sandbox.read("rows.csv").lines().next().unwrap().to_owned();
    assert!(headings.ends_with("knight.broken.length,knight.broken.enraged"), "{headings}");
}

#[test]
fn a_tuned_boss_passes_its_target() {
    let sandbox = sandbox();
    sandbox.write("targets.toml", "[[target]]\nencounter = 'knight'\nseconds = [38, 42]");
    assert_eq!(sandbox.run("test").code, 1);
    sandbox.out("tune knight --write");
    assert_eq!(sandbox.json("test")["failed"], 0);
}

#[test]
fn a_sweep_can_vary_the_player() {
    let swept = sandbox().out("sweep knight --vary player.dps=30..90:30 --runs 100");
    insta::assert_snapshot!(swept);
}

#[test]
fn recordings_verify_and_give_a_profile_that_the_pack_takes() {
    let sandbox = sandbox();
    for number in 0..6 {
        sandbox.out(&format!("trace knight --fight {number} --record inbox/kim/{number}.replay"));
    }
    sandbox.out("replay inbox/kim/0.replay --verify");
    let said = sandbox.out("playtests inbox --fit");
    let entry =
        said.lines().skip_while(|it| !it.contains("[bot.")).take_while(|it| it.starts_with("  "));
    sandbox.write("kim.toml", &Vec::from_iter(entry).join("\n"));
    assert_eq!(sandbox.json("sim knight --bot like_kim --runs 10")["runs"], json!(10));
}

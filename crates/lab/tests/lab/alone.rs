//! A boss alone, against a profile.

use bossforge_lab::{Fit, Playtests, ScenarioRun};
use bossforge_pack::Pack;
use bossforge_record::{Playtest, Replay, Step};
use serde_json::json;

use crate::{load, plan, summary};

const STEADY: &str = "uptime = '100%', spread = '0%', burst = 0";

fn boss(keys: &str, rest: &str) -> Pack {
    load(&format!("format = 1\nrules = 'boss'\n{rest}\n[enemy.foe]\n{keys}"))
}

fn seconds(pack: &Pack, bot: &str, runs: u64) -> f64 {
    summary(&plan(pack, "foe", bot), runs).length.spread().mean
}

#[test]
fn a_steady_player_takes_hp_over_dps_and_waits_out_each_transition() {
    let phases = "phase = [{ id = 'a' }, { id = 'b', at_hp = '50%', duration = '3s' }]";
    let pack =
        boss(&format!("hp = 1000\n{phases}"), &format!("player = {{ dps = 12.5, {STEADY} }}"));
    assert_eq!([seconds(&pack, "average", 2), seconds(&pack, "dummy:100", 2)], [83.0, 12.0]);
}

#[test]
fn by_default_a_player_deals_its_dps_on_average_and_the_presets_follow_it() {
    let pack = boss("hp = 100000", "player = { dps = 1000, spread = '0%' }");
    let times = ["novice", "average", "expert"].map(|bot| seconds(&pack, bot, 200));
    for (time, wanted) in times.into_iter().zip([100.0 / 0.7, 100.0, 100.0 / 1.3]) {
        assert!((time / wanted - 1.0).abs() < 0.02, "{times:?}");
    }
}

#[test]
fn a_move_lands_half_way_through_and_can_kill() {
    let pack = boss("hp = 1000\nmove.hit = { duration = '4s', damage = '25%' }", "player.hp = 200");
    let summary = summary(&plan(&pack, "foe", "dummy:0"), 1);
    assert_eq!(
        (summary.losses, summary.length.spread().max, summary.hp_lost.mean),
        (1, 14.0, 200.0)
    );
}

#[test]
fn only_the_moves_in_reach_of_the_players_distances_are_seen() {
    let moves = "move.near.range = [0, 3]\nmove.far.range = [8, 20]\nmove.back.angle = [100, 180]";
    let seen = |player: &str| {
        let pack = boss(&format!("hp = 3000\n{moves}"), player);
        let summary = summary(&plan(&pack, "foe", "average"), 20);
        ["near", "far", "back"].map(|id| summary.moves["foe"][id] > 0)
    };
    assert_eq!(seen(""), [true; 3]);
    assert_eq!(seen("player = { distances = [1, 5], flank = '0%' }"), [true, false, false]);
}

#[test]
fn the_enrage_is_beaten_at_the_phases_hp_over_its_timer() {
    let dps = |more: &str| {
        let keys = format!(
            "hp = 2000\nphase = [{{ id = 'a' }}, {{ id = 'b', at_hp = '60%', enrage_after = '30s'{more} }},
              {{ id = 'c', at_hp = '0%', gate = true, on_enter = [{{ heal = 9 }}] }}]"
        );
        let pack = boss(&keys, "");
        summary(&plan(&pack, "foe", "average"), 1).phases[1].dps_to_beat_enrage
    };
    assert!((39.9..=40.2).contains(&dps("").unwrap()), "{:?}", dps(""));
    assert_eq!(dps(", min_stay = '31s'"), None);
}

#[test]
fn each_default_that_matters_is_named_and_none_that_is_given() {
    let pack = boss(
        "hp = 9\nmove.a.duration = 9\nmove.b.timeout = '1s'",
        "player = { dps = 10, stay = 9 }",
    );
    let defaults = json!(summary(&plan(&pack, "foe", "average"), 1))["defaults"].clone();
    assert_eq!(
        (&defaults["player.burst"], &defaults["move.b.duration"]),
        (&json!(40), &json!("1s"))
    );
    for key in ["player.dps", "player.stay", "player.dodge", "move.a.duration"] {
        assert!(defaults.get(key).is_none(), "{key}");
    }
}

const KNIGHT: &str = "hp = 6000\nmove.cut = { duration = '1.5s', damage = 20, range = [0, 4] }
    move.bolt = { duration = '2s', damage = 15 }
    phase = [{ id = 'a' }, { id = 'b', at_hp = '50%', timeout = '2s', enrage_after = '20s' }]";

#[test]
fn every_fight_is_a_replay_that_verifies() {
    let pack = boss(KNIGHT, "");
    for (number, bot) in (0..).zip(["random", "novice", "skill:80", "dummy:0,900,0,200"]) {
        let replay = Replay::make(&pack, plan(&pack, "foe", bot).script(number), "").unwrap();
        assert!(replay.verify(&pack).is_ok(), "{bot}");
    }
}

fn fitted(pack: &Pack, playtest: Playtest) -> Fit {
    let mut all = Playtests::default();
    all.add("tester", "file", playtest).unwrap();
    let watched = all.watch(&());
    assert_eq!(
        (watched.left_out.warnings(), watched.groups()[0].pack.enemies()),
        (0, pack.enemies())
    );
    Fit::of(&watched.testers()[0], 0, &()).unwrap().unwrap()
}

const HIDDEN: &str = "dps = 120, interval = '0.8s', uptime = '60%', spread = '20%', burst = 700, burst_every = '12s', \
        distances = [1, 1, 1, 7, 7], flank = '40%', hp = 150, dodge = '50%', heals = 2";

#[test]
fn a_profile_is_read_back_from_its_replays() {
    let pack = boss(KNIGHT, &format!("bot.hidden = {{ {HIDDEN} }}"));
    let (hidden, mut playtest) = (plan(&pack, "foe", "hidden"), Playtest::default());
    (0..60).for_each(|number| playtest.record(&pack, hidden.script(number)).unwrap());
    let keys = fitted(&pack, playtest).keys.join("\n");
    assert!(keys.contains("interval = \"0.8s\"") && keys.contains("hp = 150\n"), "{keys}");

    let both = boss(KNIGHT, &format!("bot.hidden = {{ {HIDDEN} }}\n[bot.fitted]\n{keys}"));
    let [own, theirs] = ["fitted", "hidden"].map(|bot| summary(&plan(&both, "foe", bot), 1000));
    assert!((own.length.spread().mean / theirs.length.spread().mean - 1.0).abs() < 0.07, "{keys}");
    assert!((own.win_rate.mean - theirs.win_rate.mean).abs() < 0.1, "{keys}");
    assert!(
        (own.phases[1].enraged.unwrap() - theirs.phases[1].enraged.unwrap()).abs() < 0.1,
        "{keys}"
    );
}

#[test]
fn a_game_that_sets_hp_and_restarts_gives_an_attempt_for_each_try() {
    let pack = boss("hp = 100", "");
    let (mut script, mut playtest) =
        (plan(&pack, "foe", "dummy:100").script(0), Playtest::default());
    let seconds = |count: i32| {
        (1..=count).flat_map(|at| {
            [json!({ "do": "advance", "time": 60 }), json!({ "do": "set_hp", "hp": 100 - 10 * at })]
        })
    };
    let lost = (0..5).flat_map(|_| seconds(4).chain([json!({ "do": "restart" })]));
    script.steps = lost.chain(seconds(10)).map(|call| Step::of(&call)).collect();
    playtest.record(&pack, script).unwrap();
    let fit = fitted(&pack, playtest);
    assert_eq!(
        (fit.fitted, &fit.keys[..3]),
        (6, &["dps = 10", "interval = \"1s\"", "uptime = \"100%\""].map(String::from)[..])
    );
}

#[test]
fn a_scenario_deals_moves_and_notifies_and_fails_where_it_is_wrong() {
    let keys = format!("{KNIGHT}\nreaction = [{{ on = 'player_heals', move = 'cut' }}]");
    let fault = |tick: u32| {
        let scenario = format!(
            "[scenario.it]\nencounter = 'foe'\nstep = [
              {{ distance = 9, wait = '4s', never = [{{ event = 'move', move = 'cut' }}] }},
              {{ notify = 'player_heals', until = {{ event = 'damage', actor = 'player', move = 'cut', amount = 20 }} }},
              {{ deal = 3000, until = {{ event = 'phase', timed_out = true, t = {tick} }} }}]"
        );
        let pack = boss(&keys, &scenario);
        ScenarioRun::new(&pack, &pack.scenarios[0]).unwrap().play(0).is_some()
    };
    assert_eq!([450, 451].map(fault), [false, true]);
}

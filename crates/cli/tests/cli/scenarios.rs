//! `test` plays a designer's scenarios.

use serde_json::{Value, json};

use crate::Sandbox;

/// A rat that bites for 7, and is angry at half of its 40 HP.
const RAT: &str = "[enemy.rat]\nhp = 40\nattack = 7\n\
    move.bite = { do = [{ attack = 7 }] }\n\
    phase = [{ id = 'calm' }, { id = 'angry', at_hp = '50%' }]\n\
    [encounter.rats]\nenemies = ['rat', 'rat']\n";

/// The scenario's own `lines` begin on line 3 of `scenarios.toml`.
fn sandbox(encounter: &str, lines: &str) -> Sandbox {
    let sandbox = Sandbox::with_pack(RAT);
    if !encounter.starts_with("rat") {
        sandbox.write("bossforge.toml", "format = 1\nrules = 'action'\nextends = 'souls'\n");
    }
    sandbox.write("scenarios.toml", &format!("[scenario.s]\nencounter = '{encounter}'\n{lines}"));
    sandbox
}

/// Null if the scenario passes.
#[track_caller]
fn failure(encounter: &str, lines: &str) -> Value {
    let ran = sandbox(encounter, lines).run("test --json");
    let json: Value = serde_json::from_str(&ran.out).expect(&ran.err);
    let failure = &json["scenarios"][0]["failure"];
    let failed = i32::from(!failure.is_null());
    assert_eq!(
        json!([ran.code, json["failed"], json["passed"]]),
        json!([failed, failed, 1 - failed])
    );
    assert_eq!(ran.err, "");
    failure.clone()
}

#[track_caller]
fn assert_passes(encounter: &str, lines: &str) {
    assert_eq!(failure(encounter, lines), Value::Null);
}

#[track_caller]
fn assert_fails(encounter: &str, lines: &str, words: &str) {
    let failure = failure(encounter, lines);
    let said = format!("{} {}", failure["message"], failure["nearest"]);
    assert!(said.contains(words), "{said}");
}

#[test]
fn events_must_come_in_order_with_any_others_between() {
    let expecting =
        |events| format!("step = [{{ deal = 20 }}, {{ deal = 20 }}]\nexpect = {events}");
    assert_passes("rat", &expecting("['phase', 'death', { event = 'end', outcome = 'win' }]"));
    assert_fails("rat", &expecting("['death', 'phase']"), "only before");
    assert_fails("rat", &expecting("['death', 'death']"), "only before");
    assert_fails("rat", &expecting("['flee']"), "no `flee` event");
}

#[test]
fn a_range_includes_both_of_its_ends() {
    for (range, fits) in [("[7, 9]", true), ("[5, 7]", true), ("[8, 9]", false), ("6", false)] {
        let lines =
            format!("step = [{{ pass = 1 }}]\nexpect = [{{ event = 'damage', amount = {range} }}]");
        assert_eq!(failure("rat", &lines).is_null(), fits, "{range}");
    }
}

#[test]
fn an_id_stands_for_any_of_its_kind_and_a_number_for_one() {
    let killing = |lines| format!("step = [{{ deal = 40, target = 'rat#2' }}]\n{lines}");
    assert_passes("rats", &killing("expect = [{ event = 'death', actor = 'rat' }]"));
    assert_passes("rats", &killing("never = [{ event = 'death', actor = 'rat#1' }]"));
    assert_fails("rats", &killing("never = [{ event = 'death', actor = 'rat#2' }]"), "one came");
}

#[test]
fn a_steps_expectations_see_only_its_own_events() {
    assert_passes(
        "rat",
        "step = [{ deal = 19, never = ['phase'] }, { deal = 1, expect = ['phase'] }]",
    );
    assert_fails("rat", "step = [{ deal = 20 }, { pass = 2, expect = ['phase'] }]", "only before");
}

#[test]
fn steps_can_share_a_turn() {
    assert_passes(
        "rat",
        "step = [{ defend = 5, end_turn = false }, { debuff = 'poison', amount = 3 }]\n\
         expect = [{ event = 'status', t = 1, actor = 'rat', total = 3 }, \
         { event = 'damage', t = 1, actor = 'player', blocked = 5 }]",
    );
}

#[test]
fn a_change_holds_for_the_scenario_that_makes_it() {
    assert_passes("rat", "set = ['player.hp=14']\nstep = [{ pass = 2, expect = ['end'] }]");
}

#[test]
fn a_step_that_cannot_be_taken_fails_and_says_why() {
    for (encounter, steps, words) in [
        ("rat", "{ deal = 40 }, { pass = 1 }", "over before this step"),
        ("rat", "{ pass = 500 }", "ended before this step did"),
        ("rat", "{ pass = 2, until = 'phase' }", "did not come"),
        ("rat", "{ path = [[0, 0]] }", "A path needs at least"),
        ("rat", "{ deal = 1, target = 'rat#2' }", "is not in the fight"),
        ("rat", "{ force = 'fury' }", "cannot be forced"),
        ("rats", "{ deal = 1 }", "needs a `target`, one of: rat#1, rat#2"),
        ("patrol", "{ deal = 1 }", "needs a `target`"),
        ("soldier", "{ deal = 900, until = 'end' }, { wait = 1 }", "over before this step"),
        ("soldier", "{ item = 'blood_root', wait = 30 }", "A button did nothing"),
    ] {
        assert_fails(encounter, &format!("step = [{steps}]\nnever = ['split']"), words);
    }
}

#[test]
fn a_refusal_that_is_expected_is_no_failure() {
    assert_passes(
        "soldier",
        "step = [{ item = 'blood_root', until = { event = 'refused', why = 'no_item' } }]",
    );
}

#[test]
fn a_held_guard_blocks_and_a_press_is_made_once() {
    assert_passes(
        "soldier",
        "step = [{ press = 'lock_on' }, { hold = ['block'], force = 'slash', move = 'toward', \
         wait = '10s', until = { event = 'block', actor = 'player' } }]",
    );
    let twice = "step = [{ press = 'roll', move = 'away', wait = 120 }]\nexpect = [\
        { event = 'action', kind = 'roll', t = 1 }, { event = 'action', kind = 'roll' }]";
    assert_fails("soldier", twice, "only before");
}

#[test]
fn a_failure_tells_where_what_was_nearest_and_what_happened() {
    let sandbox = sandbox(
        "rat",
        "step = [{ deal = 20 }]\nexpect = [\n{ event = 'damage', actor = 'rat', hp = 21 },\n]",
    );
    let told = ["en", "ko"].map(|lang| sandbox.run(&format!("test --lang {lang}")).out);
    insta::assert_snapshot!(told.join("\n"));
}

#[test]
fn check_finds_what_only_playing_would() {
    for (lines, words) in [
        ("step = [{ bot = 'exprt' }]", "did you mean `expert`?"),
        (
            "step = [{ deal = 1 }, { bot = 'average' }]",
            "both with the board or deck and without it",
        ),
        ("set = ['player.hpp=1']\nstep = [{ pass = 1 }]", "did you mean `hp`?"),
    ] {
        for command in ["check", "test"] {
            let ran = sandbox("rat", &format!("{lines}\nnever = ['flee']")).run(command);
            assert_eq!(ran.code, 2);
            assert!(ran.err.contains(words) && ran.err.contains("scenarios.toml:3"), "{}", ran.err);
        }
    }
}

#[test]
fn a_path_from_a_trace_can_be_played_with_its_seed() {
    let events = Sandbox::with_pack(RAT).events("rat --seed 3");
    let played = events.iter().find(|event| event["event"] == "path").unwrap();
    let (path, value) = (&played["path"], &played["value"]);
    assert_passes(
        "rat",
        &format!(
            "seed = 3\nstep = [{{ path = {path} }}]\nexpect = [{{ event = 'path', value = {value} }}]"
        ),
    );
}

#[test]
fn the_built_in_scenarios_pass_whatever_the_dice() {
    for seed in 0..10 {
        let json = Sandbox::new().json(&format!("test --set target=[] --seed {seed}"));
        assert_ne!(json["scenarios"], json!([]));
    }
}

#[test]
fn a_built_in_packs_scenarios_are_not_inherited() {
    let ran = Sandbox::with_pack("").run("test --json");
    assert!(ran.out.contains(r#""scenarios":[]"#) && ran.err.contains("no targets or scenarios"));
}

/// This holds the loader's list of events and keys to what the rules really report.
#[test]
fn all_that_trace_prints_can_be_expected() {
    const NOT_COMPARED: [&str; 8] =
        ["hash", "odds", "path", "damage_range", "working", "at", "from", "to"];
    let written = |event: &Value| {
        let keys = event.as_object().unwrap().iter().filter_map(|(key, value)| {
            let value = value.as_array().map_or(Some(value), |items| items.first())?;
            (!value.is_null() && !NOT_COMPARED.contains(&key.as_str()))
                .then(|| format!("{key} = {value}"))
        });
        format!("{{ {} }},\n", keys.collect::<Vec<_>>().join(", "))
    };
    let built_in = [("turn", "match"), ("turn", "deck"), ("action", "souls")]
        .map(|(rules, pack)| format!("format = 1\nrules = '{rules}'\nextends = '{pack}'"));
    for pack in built_in.iter().map(String::as_str).chain([crate::alone::PACK]) {
        let sandbox = Sandbox::new();
        sandbox.write("bossforge.toml", pack);
        let ids = sandbox.ids(&["enemies", "encounters"]);
        let scenario = |id: &String| {
            let events: String =
                sandbox.events(&format!("{id} --why")).iter().map(written).collect();
            format!(
                "[scenario.{id}]\nencounter = '{id}'\nstep = [{{ bot = 'average' }}]\n\
                 expect = [\n{events}]\n"
            )
        };
        sandbox.write("scenarios.toml", &ids.iter().map(scenario).collect::<String>());
        assert_eq!(sandbox.json("test")["passed"], ids.len());
    }
}

#[test]
fn a_scenario_does_not_stop_an_experiment_that_removes_what_it_names() {
    let sandbox =
        sandbox("rat", "step = [{ deal = 20 }]\nexpect = [{ event = 'phase', phase = 'angry' }]");
    let code = |command: &str| sandbox.run(&format!("{command} --set enemy.rat.phase=[]")).code;
    assert_eq!(["sim rat --runs 10", "trace rat", "check", "test"].map(code), [0, 0, 2, 2]);
}

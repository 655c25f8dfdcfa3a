//! Games that are played in JSON, as the bindings play them.

use bossforge::{AnyGame, AnyRefusal, Replay, action, turn};
use serde_json::json;

use super::*;

fn pinned(name: &str) -> Vec<u8> {
    kept(&format!("../../replays/{name}"), || unreachable!("another test writes it"))
}

fn hosted(id: &str) -> AnyGame {
    let pack = Pack::built_in("match").unwrap();
    AnyGame::Turn(turn::Fight::start(&pack, id, &Options::new().hosted(), |_| {}).unwrap())
}

fn duel() -> AnyGame {
    let pack = Pack::built_in("souls").unwrap();
    AnyGame::Action(action::Fight::start(&pack, "soldier", &Options::new(), |_| {}).unwrap())
}

fn refusal(mut game: AnyGame, input: &str) -> AnyRefusal {
    let hash = game.hash();
    let refusal = game.step(input, |_| panic!("a refused input has no events")).unwrap_err();
    assert_eq!(game.hash(), hash);
    refusal
}

#[test]
fn each_pinned_input_gives_its_hash_through_a_save_half_way() {
    for line in String::from_utf8(pinned("hashes.txt")).unwrap().lines() {
        let bytes = pinned(line.split(' ').next().unwrap());
        let (replay, file) = (Replay::from_bytes(&bytes).unwrap(), json(&bytes));
        let mut game = replay.start().unwrap();
        for index in 0..replay.steps() {
            game.step(replay.input(index).unwrap(), |_| {}).unwrap();
            assert_eq!(game.hash().to_string(), file["steps"][index + 1]["hash"], "{line}");
            if index == replay.steps() / 2 {
                game = AnyGame::load(&game.save()).unwrap();
            }
        }
        assert!(line.ends_with(&game.hash().to_string()));
        assert_eq!(replay.input(replay.steps()), None);
    }
}

#[test]
fn an_input_that_cannot_be_read_is_refused_with_the_cause() {
    for (game, input, cause) in [
        (hosted("goblin"), "pass", "expected value at line 1"),
        (hosted("goblin"), r#"{"do": "tick"}"#, "unknown variant `tick`"),
        (hosted("goblin"), r#"{"do": "effect"}"#, "missing field `effect`"),
        (duel(), r#"{"do": "tick", "headin": 0}"#, "a tick has no `headin`"),
        (duel(), r#"{"do": "tick", "gait": "fly"}"#, "`gait` cannot have that value"),
        (duel(), r#"{"do": "lend"}"#, "only the studio"),
    ] {
        let message = refusal(game, input).to_string();
        assert!(message.contains(cause), "{input}: {message}");
    }
}

#[test]
fn a_key_that_an_input_does_not_have_is_refused_at_any_depth() {
    let boss = || AnyGame::Boss(lone_boss::start(&Options::new()));
    let mut loadout = json(&duel().save())["state"]["fight"]["hero"]["loadout"].clone();
    let equip = |loadout: &Value| json!({ "do": "equip", "loadout": loadout });
    duel().step(&equip(&loadout).to_string(), |_| {}).unwrap();
    loadout["typo"] = json!("spear");
    let tick = |report| json!({ "do": "tick", "reports": [report] });
    let (buff, at) = (
        json!({ "status": "strength", "amount": 1, "turns": 1, "typo": 1 }),
        json!({ "x": 0, "y": 0, "height": 0, "typo": 1 }),
    );
    for (game, input) in [
        (hosted("goblin"), json!({ "do": "pass", "typo": 1 })),
        (hosted("goblin"), json!({ "do": "buy", "typo": "rest" })),
        (hosted("goblin"), json!({ "do": "effect", "effect": { "attack": 1 }, "typo": 0 })),
        (hosted("goblin"), json!({ "do": "effect", "effect": { "buff": buff } })),
        (duel(), equip(&loadout)),
        (duel(), tick(json!({ "report": "shot", "shot": 0, "typo": 1 }))),
        (duel(), tick(json!({ "report": "place", "actor": 0, "at": at, "facing": 0 }))),
        (boss(), json!({ "do": "damage", "amount": 1, "typo": 1 })),
        (boss(), json!({ "do": "next_move", "typo": 1 })),
        (boss(), json!({ "do": "restart", "typo": 1 })),
    ] {
        let message = refusal(game, &input.to_string()).to_string();
        assert!(message.contains("`typo`"), "{input}: {message}");
    }
    assert!(hosted("goblin").preview(r#"{"do": "pass", "typo": 1}"#).is_err());
}

#[test]
fn a_fraction_or_a_number_out_of_range_is_refused_with_its_key() {
    let boss = || AnyGame::Boss(lone_boss::start(&Options::new()));
    for number in ["0.5", "1e30", "99999999999"] {
        for (game, key, input) in [
            (hosted("goblin"), "`attack`", r#"{"do": "effect", "effect": {"attack": N}}"#),
            (hosted("goblin"), "`target`", r#"{"do": "path", "path": [], "target": N}"#),
            (hosted("goblin"), "`path`", r#"{"do": "path", "path": [[0, N]]}"#),
            (duel(), "`heading`", r#"{"do": "tick", "heading": N}"#),
            (boss(), "`time`", r#"{"do": "advance", "time": N}"#),
        ] {
            let message = refusal(game, &input.replace('N', number)).to_string();
            assert!(message.contains(key), "{input} with {number}: {message}");
        }
    }
}

#[test]
fn a_whole_number_may_have_a_point() {
    let after = |amount: &str| {
        let (mut game, input) = (hosted("goblin"), r#"{"do": "effect", "effect": {"attack": N}}"#);
        game.step(&input.replace('N', amount), |_| {}).unwrap();
        game.hash()
    };
    assert_eq!(after("20.0"), after("20"));
}

#[test]
fn an_illegal_input_is_refused_as_the_game_itself_refuses_it() {
    let attack = r#"{"do": "effect", "effect": {"attack": 1}}"#;
    let needs_target = AnyRefusal::Turn(turn::Refusal::NeedsTarget);
    assert_eq!(refusal(hosted("goblin_pair"), attack), needs_target);
    let no_run = AnyRefusal::Run(turn::RunRefusal::WrongStep);
    assert_eq!(refusal(hosted("goblin"), r#"{"do": "buy"}"#), no_run);
    let contact =
        r#"{"do": "tick", "reports": [{"report": "contact", "attacker": 0, "target": 1}]}"#;
    assert_eq!(refusal(duel(), contact), AnyRefusal::Action(action::Refusal::NotHosted));
}

#[test]
fn a_bosss_view_has_the_ticket_that_its_signals_quote() {
    let mut game = AnyGame::Boss(lone_boss::start(&Options::new()));
    let current = |game: &AnyGame| json(game.view().as_bytes())["current_move"].clone();
    game.step(r#"{"do": "next_move"}"#, |_| {}).unwrap();
    let finish = json!({ "do": "finish_move", "ticket": current(&game)["ticket"] });
    game.step(&finish.to_string(), |_| {}).unwrap();
    assert_eq!(current(&game), Value::Null);
}

#[test]
fn one_fight_plays_a_whole_run_as_a_run_does() {
    let options = Options::new().recorded();
    let mut fight = turn::Fight::start_run(&runs::pack(), "trip", &options, |_| {}).unwrap();
    loop {
        match fight.run().unwrap().step() {
            turn::RunStep::Fight => runs::take_turn(&mut fight),
            turn::RunStep::Choice => fight.buy(Some("heart"), |_| {}).unwrap(),
            _ => break,
        }
    }
    assert_eq!(fight.run().unwrap().hash(), runs::played(&options, false).hash());
    assert_eq!(json(AnyGame::Turn(fight).view().as_bytes())["run"]["outcome"], "win");
}

#[test]
fn any_id_starts_its_own_kind_of_game_with_options_in_json() {
    use bossforge::{AnyGame, Options, Pack, action, turn};

    let (matches, souls) = (Pack::built_in("match").unwrap(), Pack::built_in("souls").unwrap());
    let start =
        |pack, id, json| AnyGame::start(pack, id, &Options::from_json(json).unwrap(), |_| {});
    let options = Options::new().seed(u64::MAX).number(3).difficulty("hard");
    let json = r#"{"seed": "18446744073709551615", "number": 3, "difficulty": "hard"}"#;
    let run = turn::Fight::start_run(&matches, "journey", &options, |_| {}).unwrap();
    assert_eq!(start(&matches, "journey", json).unwrap().hash(), run.hash());

    let options = Options::new().host_timed().max_seconds(2).two_handed();
    let json = r#"{"host_timed": true, "max_seconds": 2.0, "two_handed": true}"#;
    let duel = action::Fight::start(&souls, "warden", &options, |_| {}).unwrap();
    assert_eq!(start(&souls, "warden", json).unwrap().hash(), duel.hash());

    for (json, cause) in
        [(r#"{"sead": 1}"#, "`sead`"), (r#"{"seed": -1}"#, "`seed`"), ("7", "object")]
    {
        let error = Options::from_json(json).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

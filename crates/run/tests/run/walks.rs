//! What holds at every step of the built-in runs, whatever is picked.

use bossforge::Replay;

use crate::*;

const RUNS: [(&str, &str); 3] =
    [("match", "expedition"), ("deck", "descent"), ("souls", "pilgrimage")];

/// A relic wins each fight at once, so that whole runs take little time.
fn quick(name: &str, run: &str) -> Pack {
    let (rules, bane) = match name {
        "souls" => ("action", "every = 1, on_tick = [{ lose_hp = '50%', target = 'all_foes' }]"),
        _ => (
            "turn",
            "on_turn_end = [{ lose_hp = '100%', target = 'all_foes' }], taken_percent = -99",
        ),
    };
    let toml = format!(
        "format = 1\nrules = '{rules}'\nextends = '{name}'\nrelic.bane = {{ {bane} }}\nrun.{run}.loadout = ['bane']"
    );
    Pack::from_toml(&toml).unwrap_or_else(|error| panic!("{error}"))
}

/// Plays one to its end, and shows `watch` each choice before it is made.
fn walk(game: &mut AnyGame, seed: u64, mut watch: impl FnMut(&AnyGame, usize)) {
    let idle =
        if matches!(game, AnyGame::Turn(_)) { r#"{"do": "pass"}"# } else { r#"{"do": "tick"}"# };
    let mut dice = seed;
    while game.outcome().is_none() {
        let run = game.run().unwrap();
        assert!((1..=run.max_hp).contains(&run.hp) && run.coins >= 0 && run.stage < run.stages);
        let open = Vec::from_iter((0..run.options.len()).filter(|at| run.options[*at].is_open));
        assert_eq!(open.is_empty(), run.step == RunStep::Fight);
        if open.is_empty() {
            game.step(idle, |_| {}).unwrap();
            continue;
        }
        dice = dice.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let option = open[(dice >> 33) as usize % open.len()];
        watch(game, option);
        game.pick(option, |_| {}).unwrap();
    }
}

#[test]
fn any_picks_lead_to_an_end_and_every_kind_of_choice_is_met() {
    for (name, run) in RUNS {
        let (pack, mut prompts) = (quick(name, run), std::collections::BTreeSet::new());
        for seed in 0..60 {
            let mut game = AnyGame::start(&pack, run, &Options::new().seed(seed), |_| {}).unwrap();
            walk(&mut game, seed, |game, _| {
                _ = prompts.insert(json!(game.run().unwrap().prompt).to_string())
            });
        }
        assert_eq!(prompts.len(), if name == "souls" { 5 } else { 6 }, "{run}: {prompts:?}");
    }
}

#[test]
fn a_save_at_any_choice_has_the_same_future_and_the_whole_is_a_replay() {
    for (name, run) in RUNS {
        let options = Options::new().seed(5).recorded();
        let mut game = AnyGame::start(&quick(name, run), run, &options, |_| {}).unwrap();
        walk(&mut game, 5, |game, option| {
            let mut pair = [game.clone(), AnyGame::load(&game.save()).unwrap()];
            assert_eq!(pair[0].view(), pair[1].view());
            pair.iter_mut().for_each(|it| it.pick(option, |_| {}).unwrap());
            assert_eq!((pair[0].hash(), pair[0].view()), (pair[1].hash(), pair[1].view()));
        });
        assert_eq!(AnyGame::load(&game.save()).unwrap().outcome(), game.outcome());
        let replay = Replay::from_bytes(&game.replay().unwrap().to_bytes()).unwrap();
        assert!(replay.verify().unwrap().is_none(), "{run}");
    }
}

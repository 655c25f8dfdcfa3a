//! What holds for every pack that loads. `PROPTEST_CASES` sets how many are tried.

use std::path::Path;

use bossforge::turn::{Input, Likelihood, Outcome, Span};
use bossforge::{MAX_FIGURE, Options, Pack};
use bossforge_core::DiceKey;
use bossforge_pack::{InMemory, Tree};
use bossforge_turn::{Observation, Quiet, Setup};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::Value;

use crate::game::Game;
use crate::generate::Choices;
use crate::ledger;

const STEPS: usize = 25;

fn runner() -> TestRunner {
    let (rng_seed, failure_persistence) = (RngSeed::Fixed(7), None);
    TestRunner::new(Config { rng_seed, failure_persistence, ..Config::default() })
}

/// The lists of choices are long, so they are not shrunk: a failure prints the pack and the fight's log.
fn choice_lists() -> impl Strategy<Value = Vec<u16>> {
    vec(any::<u16>(), 2000)
}

fn for_each_pack(check: impl Fn(&str, &Pack, &mut Choices)) {
    let mut runner = runner();
    for _ in 0..runner.config().cases {
        let mut choices = Choices::new(choice_lists().new_tree(&mut runner).unwrap().current());
        let text = choices.pack();
        if let Ok(pack) = Pack::from_toml(&text) {
            let _evidence = Evidence(&text);
            check(&text, &pack, &mut choices);
        }
    }
}

/// Prints something if the test fails while it is held.
struct Evidence<'a>(&'a dyn std::fmt::Display);

impl Drop for Evidence<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.0);
        }
    }
}

/// Shows `check` each state of many fights, on a board and hosted, with the input that comes next.
fn for_each_step(check: impl Fn(&Game, &Input)) {
    for_each_pack(|_, pack, choices| {
        let options = choices.options();
        for options in [options.clone(), options.hosted()] {
            let mut game = Game::start(pack, "row", &options);
            for _ in 0..STEPS {
                let input = choices.input(game.fight.hint());
                check_with_evidence(&game, &options, &input, &check);
                if game.fight.outcome().is_some() {
                    break;
                }
                if let Err(reason) = game.clone().try_step(&input) {
                    game.refuses(&input, reason);
                } else {
                    game.step(&input);
                }
            }
        }
    });
}

fn check_with_evidence(
    game: &Game,
    options: &Options,
    input: &Input,
    check: impl Fn(&Game, &Input),
) {
    let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| check(game, input)));
    if let Err(panic) = outcome {
        game.log.iter().for_each(|event| eprintln!("{event}"));
        eprintln!("{options:?}\nnext: {input:?}");
        std::panic::resume_unwind(panic);
    }
}

/// The fight after an input, with only that input's events in its log.
fn after(game: &Game, input: &Input) -> Option<Game> {
    let mut next = Game { fight: game.fight.clone(), log: Vec::new() };
    next.try_step(input).ok().map(|()| next)
}

/// The total of the damage in one round that one actor dealt, or anything did, to another.
fn damage(log: &[Value], round: u32, source: Option<&str>, victim: &str) -> i32 {
    let is_it = |event: &&Value| {
        (event["event"] == "damage" && event["t"] == round && event["actor"] == victim)
            && source.is_none_or(|source| event["source"] == source)
    };
    let total: i64 = log.iter().filter(is_it).map(|event| event["amount"].as_i64().unwrap()).sum();
    total.min(MAX_FIGURE.into()) as i32
}

#[track_caller]
fn assert_within(span: Span, figure: i32) {
    assert!((span.low..=span.high).contains(&figure), "{figure} is outside {span:?}");
}

#[track_caller]
fn assert_foreseen(likelihood: Likelihood, happened: bool) {
    assert_ne!(likelihood, if happened { Likelihood::No } else { Likelihood::Yes });
}

#[test]
fn most_generated_packs_load() {
    let mut runner = runner();
    let mut load = |_| {
        Pack::from_toml(
            &Choices::new(choice_lists().new_tree(&mut runner).unwrap().current()).pack(),
        )
    };
    let errors: Vec<_> = (0..100).filter_map(|case| load(case).err()).collect();
    assert!(errors.len() <= 10, "{} were refused, one with: {}", errors.len(), errors[0]);
}

#[test]
fn shown_damage_is_dealt_damage() {
    for_each_step(|game, _| {
        let Some(next) = after(game, &Input::Pass) else { return };
        let (view, preview) = (game.fight.view(), game.fight.preview(&Input::Pass).unwrap());
        for enemy in view.enemies.iter().filter(|_| preview.is_complete) {
            let dealt = damage(&next.log, view.round, Some(&enemy.actor.to_string()), "player");
            if next.fight.outcome() == Some(Outcome::Loss) {
                assert!(dealt <= enemy.intent.damage.high, "a lethal round is shown in full");
            } else {
                assert_within(enemy.intent.damage, dealt);
            }
        }
    });
}

#[test]
fn a_preview_holds_when_it_is_played() {
    for_each_step(|game, input| {
        let Some(mut next) = after(game, input) else { return };
        let (round, preview) = (game.fight.round(), game.fight.preview(input).unwrap());
        if !preview.is_complete {
            return;
        }
        let is_hosted = matches!(input, Input::Effect { .. });
        if is_hosted {
            let view = next.fight.view();
            assert_within(preview.hp, view.player.hp);
            assert_within(preview.defense, view.player.defense);
            for enemy in &preview.enemies {
                let name = enemy.actor.to_string();
                let left = view.enemies.iter().find(|other| other.actor == enemy.actor);
                assert_within(enemy.damage, damage(&next.log, round, None, &name));
                assert_within(enemy.hp, left.map_or(0, |enemy| enemy.hp));
                assert_foreseen(enemy.dies, left.is_none());
                let changed = next.values("transition", "actor").contains(&name.into());
                assert_foreseen(enemy.changes_phase, changed);
            }
            next.log.clear();
            let _over = next.try_step(&Input::Pass);
        }
        let died = next.fight.outcome() == Some(Outcome::Loss) && next.fight.round() == round;
        assert_foreseen(preview.dies, died);
        let in_round = || next.log.iter().filter(|event| event["t"] == round);
        let hps = in_round().filter(|event| event["actor"] == "player");
        if let Some(hp) = hps.filter_map(|event| event["hp"].as_i64()).next_back() {
            assert_within(preview.hp_after_round, hp as i32);
        }
        for enemy in preview.enemies.iter().filter(|_| !died) {
            let name = enemy.actor.to_string();
            let used = in_round().find(|event| event["event"] == "move" && event["actor"] == name);
            if let Some(foreseen) = enemy.used {
                assert_eq!(used.map(|event| &event["move"]), Some(&foreseen.id.as_str().into()));
            }
            if is_hosted {
                assert_within(enemy.intent_damage, damage(&next.log, round, Some(&name), "player"));
            }
        }
    });
}

/// Only the rule crate can swap a fight's dice and leave the rest as it is.
#[test]
fn views_and_previews_do_not_depend_on_hidden_dice() {
    for_each_pack(|text, _, choices| {
        let files = InMemory::from_iter([("pack.toml", text)]);
        let pack = Tree::read(&files, Path::new("pack.toml")).and_then(Tree::compile).unwrap();
        let rules = pack.turn().unwrap();
        for is_hosted in [false, true] {
            let setup =
                Setup { is_hosted, ..Setup::new(rules, rules.encounters.find("row").unwrap()) };
            let mut fight =
                bossforge_turn::Fight::start(rules, &setup, DiceKey::new(1, 0), &mut Quiet);
            for _ in 0..STEPS / 2 {
                let hint = Observation::new(rules, &fight)
                    .board()
                    .and_then(|board| board.any_path(&rules.board));
                let (input, other) =
                    (choices.input(hint), fight.reseeded(rules, DiceKey::new(2, 0)));
                assert_eq!(fight.view(rules), other.view(rules));
                assert_eq!(fight.preview(rules, &input), other.preview(rules, &input));
                let _refused = fight.step(rules, &input, &mut Quiet);
            }
        }
    });
}

#[test]
fn gauges_stay_in_range_and_an_unfinished_fight_can_go_on() {
    for_each_step(|game, _| {
        let view = game.fight.view();
        let player = &view.player;
        assert!((0..=player.max_hp).contains(&player.hp) && player.max_hp <= MAX_FIGURE);
        assert!((0..=player.max_defense).contains(&player.defense));
        assert!((0..=MAX_FIGURE).contains(&player.coins));
        assert_eq!(player.hp == 0, view.outcome == Some(Outcome::Loss));
        assert!(view.enemies.len() <= 4);
        for enemy in &view.enemies {
            assert!((0..=enemy.max_hp).contains(&enemy.hp) && enemy.max_hp <= MAX_FIGURE);
            assert!((0..=MAX_FIGURE).contains(&enemy.defense));
        }
        assert_eq!(game.count("end"), usize::from(view.outcome.is_some()));
        if view.outcome.is_none() {
            assert!(!view.enemies.is_empty());
            let next = after(game, &Input::Pass).unwrap().fight;
            assert!(next.outcome().is_some() || next.round() == view.round + 1);
        }
        if view.outcome.is_none() && view.board.is_some() && !player.is_stunned {
            let target = view.enemies.iter().position(|enemy| enemy.is_targetable);
            let path = game.fight.hint().expect("a board has a legal path");
            assert!(
                after(game, &Input::Path { path, target: target.map(|place| place as u8) })
                    .is_some()
            );
        }
    });
}

#[test]
fn hp_lost_healed_and_left_add_up_and_nobody_wins_against_a_living_enemy() {
    let health = |game: &Game| {
        let player = (game.hp() > 0).then(|| ("player".to_owned(), game.hp()));
        let all = game.names().into_iter().zip(game.row()).chain(player);
        all.map(|(name, hp)| (name, hp.into())).collect()
    };
    for_each_step(|game, input| {
        if let Some(next) = after(game, input) {
            let left = ledger::follow(health(game), &next.log);
            assert_eq!(left, health(&next));
            assert!(next.fight.outcome() != Some(Outcome::Win) || left.keys().eq(["player"]));
        }
    });
}

#[test]
fn the_dead_do_nothing_and_phases_never_go_back() {
    for_each_step(|game, _| {
        let (mut gone, mut phases) = (Vec::new(), Vec::new());
        for event in &game.log {
            let (actor, what) = (&event["actor"], event["event"].as_str().unwrap());
            // An enemy's last effects may still change the board.
            let is_allowed =
                matches!(what, "scatter" | "end" | "reshuffle") || !gone.contains(&actor);
            assert!(is_allowed, "{event} comes after it has gone");
            match what {
                "death" | "flee" | "split" => gone.push(actor),
                "transition" | "skip" => {
                    let phase = event["phase"].as_str().unwrap();
                    assert!(phases.iter().all(|(who, earlier)| *who != actor || *earlier < phase));
                    phases.push((actor, phase));
                }
                _ => {}
            }
        }
    });
}

#[test]
fn a_clone_has_the_same_future_and_a_step_allocates_nothing() {
    for_each_step(|game, input| {
        let (mut watched, mut unwatched) = (game.fight.clone(), game.fight.clone());
        let _looked = (watched.view(), watched.preview(input));
        assert_eq!(watched.hash(), unwatched.hash());
        let mut result = Ok(());
        let allocations = allocation_counter::measure(|| result = unwatched.step(input, |_| {}));
        assert_eq!(allocations.count_total, 0);
        assert_eq!(watched.step(input, |_| {}), result);
        assert_eq!(watched.hash(), unwatched.hash());
    });
}

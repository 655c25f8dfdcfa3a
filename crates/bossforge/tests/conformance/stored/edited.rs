//! Anyone can change a save and work its checksum out again. Such a save is refused, or else it
//! plays on without a panic.

use std::panic::{AssertUnwindSafe, catch_unwind};

use bossforge::Boss;
use bossforge::turn::{Run, RunStep};
use serde_json::json;

use super::*;
use crate::dice::Dice;
use crate::{ActionFight, TurnFight};

fn pointers(json: &Value, at: &str, found: &mut Vec<String>) {
    found.push(at.to_owned());
    for (key, value) in json.as_object().into_iter().flatten() {
        pointers(value, &format!("{at}/{key}"), found);
    }
    for (index, value) in json.as_array().into_iter().flatten().enumerate().take(3) {
        pointers(value, &format!("{at}/{index}"), found);
    }
}

fn edits(value: &Value) -> Vec<Value> {
    match value {
        Value::Number(_) => [0, 3, 255, -1_000_000_000, 1_000_000_000, u32::MAX.into(), i64::MAX]
            .map(Value::from)
            .into(),
        Value::Bool(is_so) => vec![json!(!is_so)],
        Value::Array(items) => vec![json!([]), items.iter().cycle().take(70).cloned().collect()],
        Value::Null => vec![json!(1), json!(u32::MAX), json!("win")],
        Value::String(_) => vec![json!("rat"), json!("dead"), json!("choice"), Value::Null],
        Value::Object(_) => vec![json!({}), json!("free"), Value::Null],
    }
}

/// Tries each edit of each value of the state.
fn assert_no_edit_panics(bytes: &[u8], play_on: impl Fn(&[u8])) {
    let (file, mut all, mut broken) = (json(bytes), Vec::new(), Vec::new());
    pointers(&file["state"], "/state", &mut all);
    for pointer in &all {
        for edit in edits(file.pointer(pointer).unwrap()) {
            let mut file = file.clone();
            *file.pointer_mut(pointer).unwrap() = edit.clone();
            if catch_unwind(AssertUnwindSafe(|| play_on(&sealed(file)))).is_err() {
                broken.push(format!("{pointer} = {edit:.40}"));
            }
        }
    }
    assert!(broken.is_empty(), "{}", broken.join("\n"));
}

fn fight_on<F: Subject>(case: &Case, mut fight: F, steps: usize) {
    let mut player = F::player(case, Dice(2));
    for _ in 0..steps {
        fight.gauges();
        fight.play(&player(&fight), None);
    }
    F::from_save(&fight.to_save()).ok();
}

fn assert_fights_on<F: Subject>(case: &Case, after: &str, steps: usize) {
    assert_no_edit_panics(&just_after::<F>(case, after).to_save(), |bytes| {
        F::from_save(bytes).into_iter().for_each(|fight| fight_on(case, fight, steps));
    });
}

#[test]
fn of_a_battle() {
    assert_fights_on::<TurnFight>(&small_battle(Hosting::Whole, 1), "status", 20);
}

#[test]
fn of_a_duel_with_a_projectile_in_flight() {
    assert_fights_on::<ActionFight>(&small_duel(Hosting::Whole, 1), "shot", 150);
}

#[test]
fn of_a_host_timed_duel_in_mid_swing() {
    assert_fights_on::<ActionFight>(&small_duel(Hosting::HostTimed, 1), "damage", 150);
}

#[test]
fn of_a_run() {
    let run = Run::start(&runs::pack(), "trip", &Options::new()).unwrap();
    assert_no_edit_panics(&run.save(), |bytes| {
        let Ok((mut run, mut resumed)) = Run::load(bytes) else { return };
        for _ in 0..4 {
            if run.step() == RunStep::Fight {
                let mut fight = resumed.take().unwrap_or_else(|| run.start_fight(|_| {}).unwrap());
                for path in (0..5).map_while(|_| fight.hint()).collect::<Vec<_>>() {
                    fight.step(&bossforge::turn::Input::Path { path, target: None }, |_| {}).ok();
                }
                run.finish_fight(&fight).ok();
            }
            run.buy(Some("heart")).or_else(|_| run.buy(None)).ok();
        }
    });
}

#[test]
fn of_a_boss() {
    assert_no_edit_panics(&lone_boss::poked(&Options::new(), 60).save(), |bytes| {
        let (Ok(mut boss), mut dice) = (Boss::load(bytes), Dice(2)) else { return };
        (0..100).for_each(|_| drop((lone_boss::poke(&mut boss, &mut dice), boss.odds())));
        boss.restart();
        boss.damage(1);
    });
}

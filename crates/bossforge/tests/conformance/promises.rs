//! What both rule sets promise.

use bossforge::{MAX_FIGURE, Snapshot};
use serde_json::Value;

use crate::dice::Dice;
use crate::ledger;
use crate::walk::{Case, Subject, walk};

pub fn gauges_stay_in_range<F: Subject>(case: &Case) {
    walk::<F>(case, |step| {
        for (name, now, max) in step.after.gauges() {
            assert!((0..=max).contains(&now) && max <= MAX_FIGURE, "{name} is {now} of {max}");
        }
    });
}

/// A step with no events is left out: a change of gear has none, and may lower max HP.
pub fn hp_lost_healed_and_left_add_up<F: Subject>(case: &Case) {
    walk::<F>(case, |step| {
        if !step.events.is_empty() || step.before.now() != step.after.now() {
            assert_eq!(ledger::follow(step.before.health(), step.events), step.after.health());
        }
    });
}

pub fn the_dead_do_nothing<F: Subject>(case: &Case) {
    let mut gone = Vec::new();
    for event in &walk::<F>(case, |_| {}) {
        let (actor, what) = (&event["actor"], event["event"].as_str().unwrap());
        let is_allowed = F::LAST_WORDS.contains(&what) || !gone.contains(&actor);
        assert!(is_allowed, "against {}, {event} comes after it has gone", case.id);
        gone.extend(matches!(what, "death" | "flee" | "split").then_some(actor));
    }
}

pub fn an_unfinished_fight_can_go_on<F: Subject>(case: &Case) {
    walk::<F>(case, |step| {
        let (mut next, now) = (step.after.clone(), step.after.now());
        assert!(now <= case.limit);
        assert_eq!(next.play(&F::wait(), None), step.after.result().is_none());
        assert!(next.result().is_some() || next.now() == now + 1);
    });
}

pub fn the_end_comes_once_and_last<F: Subject>(case: &Case) {
    let log = walk::<F>(case, |step| {
        let has_ended = step.before.result().is_none() && step.after.result().is_some();
        assert_eq!(step.events.iter().any(|event| event["event"] == "end"), has_ended);
        assert!(step.before.result().is_none() || !step.was_taken);
    });
    assert_eq!(log.iter().position(|event| event["event"] == "end"), Some(log.len() - 1));
}

pub fn a_refused_input_changes_nothing<F: Subject>(case: &Case) {
    walk::<F>(case, |step| {
        if !step.was_taken {
            assert_eq!(step.before.fingerprint(), step.after.fingerprint(), "{:?}", step.input);
            assert!(step.events.is_empty(), "{:?}", step.input);
        }
    });
}

/// Whether or not anyone listens to it.
pub fn the_same_seed_and_inputs_give_the_same_fight<F: Subject>(case: &Case) {
    let mut unheard = F::start(case, &mut Vec::new());
    let log = walk::<F>(case, |step| {
        assert_eq!(unheard.play(step.input, None), step.was_taken);
        assert_eq!(unheard.fingerprint(), step.after.fingerprint());
    });
    assert!(log == walk::<F>(case, |_| {}), "against {}", case.id);
}

/// This copy is replaced by its own clone before every step.
pub fn a_clone_has_the_same_future<F: Subject>(case: &Case) {
    let mut copy = F::start(case, &mut Vec::new());
    walk::<F>(case, |step| {
        let mut events = Vec::new();
        copy = copy.clone();
        assert_eq!(copy.play(step.input, Some(&mut events)), step.was_taken);
        assert_eq!(events, step.events);
        assert_eq!(copy.fingerprint(), step.after.fingerprint());
    });
}

/// Each load compiles the pack, so only a few steps are tried here, and all of them in `stored`.
pub fn a_save_has_the_same_future<F: Subject>(case: &Case) {
    carries_on_from_saves::<F>(case, case.limit as usize / 4 + 1);
}

/// This copy is replaced by its own save before one step in every so many.
pub fn carries_on_from_saves<F: Subject>(case: &Case, every: usize) {
    let (mut copy, mut count) = (F::start(case, &mut Vec::new()), case.seed as usize);
    walk::<F>(case, |step| {
        count += 1;
        if count % every == 0 {
            copy = F::from_save(&copy.to_save()).unwrap_or_else(|error| panic!("{error}"));
            assert_eq!(copy.fingerprint(), step.before.fingerprint());
        }
        let mut events = Vec::new();
        assert_eq!(copy.play(step.input, Some(&mut events)), step.was_taken);
        assert_eq!(events, step.events);
        assert_eq!(copy.fingerprint(), step.after.fingerprint());
    });
}

pub fn a_replay_has_the_events_and_the_hashes_of_its_fight<F: Subject>(case: &Case) {
    let (content, id) = (case.content.clone(), case.id.clone());
    let case = Case { options: case.options.clone().recorded(), content, id, ..*case };
    let (mut hashes, mut last) = (Vec::new(), None);
    let log = walk::<F>(&case, |step| {
        hashes.extend(step.was_taken.then(|| step.after.fingerprint().to_string()));
        last = Some(step.after.clone());
    });
    let bytes = last.unwrap().to_replay().unwrap().to_bytes();
    let file: Value = serde_json::from_slice(&bytes).unwrap();
    let steps = file["steps"].as_array().unwrap();
    assert!(steps[1..].iter().map(|step| &step["hash"]).eq(&hashes));
    let mut events =
        Vec::from_iter(steps.iter().flat_map(|it| it["events"].as_array()).flatten().cloned());
    events.retain_mut(|event| {
        event.as_object_mut().unwrap().remove("text");
        event["event"] != "intent"
    });
    assert!(events == log, "against {}", case.id);
}

/// This copy strays before every step, and is put back.
pub fn a_snapshot_brings_the_fight_back_and_allocates_nothing<F: Subject>(case: &Case) {
    let mut copy = F::start(case, &mut Vec::new());
    let (mut snapshot, wait) = (Snapshot::of(&copy), F::wait());
    walk::<F>(case, |step| {
        let allocations = allocation_counter::measure(|| {
            snapshot.retake(&copy);
            copy.play(&wait, None);
            snapshot.restore(&mut copy);
            copy.play(step.input, None);
        });
        assert_eq!((allocations.count_total, copy.fingerprint()), (0, step.after.fingerprint()));
    });
}

/// In a fight or in its clone.
pub fn a_step_allocates_nothing<F: Subject>(case: &Case) {
    let mut fight = F::start(case, &mut Vec::new());
    let mut player = F::player(case, Dice(case.seed));
    while fight.result().is_none() && fight.now() <= case.limit {
        let (mut clone, input) = (fight.clone(), player(&fight));
        let allocations = allocation_counter::measure(|| {
            fight.play(&input, None);
            clone.play(&input, None);
        });
        assert_eq!(allocations.count_total, 0, "against {}, on {input:?}", case.id);
    }
}

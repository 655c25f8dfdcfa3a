//! Targets, on a fight whose win chance is known to be 30%.

use bossforge_lab::{Examiner, Verdict};

use crate::pack;
use crate::simulation::COIN;

const PASS: Verdict = Verdict { passed: true, is_sure: true };
const FAIL: Verdict = Verdict { passed: false, is_sure: true };

/// The verdict on one target, and the runs that it took.
fn examine(keys: &str) -> (Verdict, u64) {
    let pack =
        pack(&format!("{COIN}\n[[target]]\nencounter = \"coin\"\nbot = \"dummy:1\"\n{keys}"));
    let findings =
        Examiner::new(&pack, 0, Default::default(), 500).examine(&pack.targets[0], &()).unwrap();
    (findings[0].verdict, findings[0].runs)
}

#[test]
fn a_clear_answer_takes_no_more_runs() {
    assert_eq!(examine(r#"win_rate = ["10%", "50%"]"#), (PASS, 500));
    assert_eq!(examine(r#"win_rate = ["60%", "80%"]"#), (FAIL, 500));
}

#[test]
fn runs_are_added_until_a_near_thing_is_clear() {
    for (range, verdict) in [(r#"["29%", "31%"]"#, PASS), (r#"["31%", "40%"]"#, FAIL)] {
        let (found, runs) = examine(&format!("win_rate = {range}"));
        assert_eq!(found, verdict);
        assert!(runs > 10_000, "{runs}");
    }
}

#[test]
fn a_rate_on_the_very_edge_is_said_to_be_unsure() {
    let (verdict, runs) = examine(r#"win_rate = ["30%", "40%"]"#);
    assert_eq!((verdict.is_sure, runs), (false, 256_000));
}

#[test]
fn turns_are_those_of_the_fights_that_were_won() {
    // A lost fight lasts one round, and a won one two.
    assert_eq!(examine("turns = [2, 2]").0, PASS);
    assert_eq!(examine("turns = [1, 1.5]").0, FAIL);
}

#[test]
fn a_comparison_fails_when_the_order_is_wrong() {
    // Two damage wins at once, and none never does.
    assert_eq!(examine(r#"harder_than = { bot = "dummy:2" }"#).0, PASS);
    assert_eq!(examine(r#"harder_than = { bot = "dummy:0" }"#).0, FAIL);
    assert_eq!(examine(r#"no_easier_than = { bot = "dummy:0" }"#).0, FAIL);
}

#[test]
fn a_trial_is_no_easier_than_itself_and_no_harder_either() {
    assert!(examine("no_easier_than = {}").0.passed);
    assert!(!examine("harder_than = {}").0.passed);
}

//! A golden playthrough of everything built in, so that a change of rules shows up as a diff. Each
//! ends with the fight's hash. After a change that is meant, `INSTA_UPDATE=always cargo test`
//! writes them again.

use crate::Sandbox;

fn golden(name: &str, text: &str) {
    insta::with_settings!({ snapshot_path => "../playthroughs", prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, text);
    });
}

#[test]
fn every_enemy_encounter_and_run_plays_as_recorded() {
    let sandbox = Sandbox::new();
    for id in sandbox.ids(&["enemies", "encounters", "runs"]) {
        golden(&id, &sandbox.out(&format!("trace {id}")));
    }
}

#[test]
fn a_fight_is_explained_in_both_languages() {
    for lang in ["en", "ko"] {
        golden(
            &format!("warband.why.{lang}"),
            &Sandbox::new().out(&format!("trace warband --why --lang {lang}")),
        );
    }
}

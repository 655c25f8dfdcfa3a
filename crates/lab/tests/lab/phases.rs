//! Phase lengths, skips and enrages, which every rule set counts alike.

use bossforge_lab::{Amount, Study, Summary};
use bossforge_pack::Pack;

use crate::{load, plan, summary};

/// A boss of 1,000 HP whose phases come at 70% and 40%, and enrage after 3 turns or seconds.
fn packs(crossing: &str) -> [Pack; 3] {
    [("turn", "3", "attack = 0"), ("action", "'3s'", "attack = 0"), ("boss", "'3s'", "")].map(
        |(rules, time, more)| {
            load(&format!(
                "format = 1\nrules = '{rules}'\n[enemy.foe]\nhp = 1000\n{more}\ncrossing = '{crossing}'
                phase = [{{ id = 'a' }},
                  {{ id = 'b', at_hp = '70%', timing = 'interrupt', enrage_after = {time} }},
                  {{ id = 'c', at_hp = '40%', timing = 'interrupt', enrage_after = {time} }}]"
            ))
        },
    )
}

fn shares(summary: &Summary) -> Vec<(f64, f64, Option<f64>)> {
    summary.phases.iter().map(|it| (it.played, it.skipped, it.enraged)).collect()
}

#[test]
fn a_phase_that_outlasts_its_timer_enrages_and_a_quicker_one_does_not() {
    for pack in packs("sequential") {
        let summary = summary(&plan(&pack, "foe", "dummy:150,150,50,50,50,50,50,50,400"), 3);
        let rules = pack.content.rule_set();
        assert_eq!(
            shares(&summary),
            [(1.0, 0.0, None), (1.0, 0.0, Some(1.0)), (1.0, 0.0, Some(0.0))][..],
            "{rules:?}"
        );
        let length = summary.phases[1].length.unwrap().median;
        assert!((5.0..=6.0).contains(&length), "{rules:?}: {length}");
    }
}

#[test]
fn a_burst_skips_a_phase_whether_or_not_its_transition_plays() {
    for pack in packs("skip").into_iter().chain(packs("sequential")) {
        let summary = summary(&plan(&pack, "foe", "dummy:100,100,500,50"), 3);
        assert_eq!(shares(&summary)[1], (0.0, 1.0, Some(0.0)), "{:?}", pack.content.rule_set());
        assert_eq!(summary.phases[1].length, None);
    }
}

#[test]
fn a_phase_that_the_fight_ends_in_is_played_and_has_no_length() {
    for pack in packs("skip") {
        let summary = summary(&plan(&pack, "foe", "dummy:100,250,0"), 1);
        assert_eq!(shares(&summary)[1..], [(1.0, 0.0, Some(1.0)), (0.0, 0.0, Some(0.0))]);
        assert_eq!((summary.timeouts, summary.phases[1].length), (1, None));
    }
}

#[test]
fn a_study_counts_the_phases_that_a_tally_does() {
    let all = [(crate::pack(""), "dragon"), (crate::extending("action", "souls", ""), "warden")];
    for (pack, id) in &all {
        let plan = plan(pack, id, "average");
        let study = Study::of(
            &plan,
            Amount::Runs(20),
            &(),
            Some(&mut |row| assert!(!row.stays.is_empty())),
        );
        assert_eq!(Summary::new(&plan, &study.tally).phases, summary(&plan, 20).phases);
    }
}

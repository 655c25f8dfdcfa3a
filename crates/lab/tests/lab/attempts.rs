//! Players who try again, and learn.

use bossforge_lab::{Attempts, Examiner, FirstWins, Population};
use bossforge_pack::Pack;

use crate::{extending, pack, request};

fn attempts<'p>(pack: &'p Pack, id: &str, bot: &str, spread: u8, players: u64) -> Attempts<'p> {
    Population::new(pack, request(id, bot), spread, 30).unwrap().play(0..players, &())
}

#[test]
fn a_first_attempt_goes_worse_than_the_bots_usual_fight_and_later_ones_go_better() {
    let pack = extending("action", "souls", "");
    let wins = attempts(&pack, "warden", "average", 0, 200).first_wins;
    let chance_at = |attempt| 1.0 - wins.not_won_after(attempt) / wins.not_won_after(attempt - 1);
    assert!(chance_at(1) < 0.05 && chance_at(7) > 0.15, "{} and {}", chance_at(1), chance_at(7));
}

#[test]
fn a_slow_learner_and_a_harder_fight_each_take_more_attempts() {
    let median = |toml| {
        let pack = extending("action", "souls", toml);
        attempts(&pack, "duellist", "average", 0, 60).first_wins.percentiles().median.unwrap()
    };
    let usual = median("");
    assert!(
        median("bot.average.learning = 30") > usual
            && median("enemy.duellist.attack = 400") > usual
    );
}

#[test]
fn better_players_win_sooner_under_either_rule_set() {
    for (pack, id) in
        [(extending("action", "souls", ""), "duellist"), (pack("enemy.orc.hp = 200"), "orc")]
    {
        let all = attempts(&pack, id, "average", 30, 200);
        let [worst, .., best] = &all.by_skill;
        assert!(worst.not_won_after(2) > best.not_won_after(2) + 0.2, "{id}");
        assert_eq!(all.by_skill.iter().map(FirstWins::players).sum::<u64>(), 200);
    }
}

#[test]
fn a_fight_that_nobody_wins_has_no_median_and_names_what_stops_them() {
    let pack = pack("enemy.wall = { hp = 100000, attack = 1, move.crush.do = [{ attack = 500 }] }");
    let all = attempts(&pack, "wall", "expert", 15, 10);
    assert_eq!(
        (all.first_wins.percentiles().median, all.first_wins.not_won_after(30)),
        (None, 1.0)
    );
    let [(killer, 300)] = all.study.killers()[..] else { panic!("{:?}", all.study.killers()) };
    assert_eq!(killer.ids(), [Some("wall"), Some("crush")]);
}

#[test]
fn a_target_holds_the_median() {
    let pack = pack(
        "target = [{ encounter = 'slime', attempts = [1, 1] }, { encounter = 'slime', attempts = [2, 5] }]",
    );
    let mut examiner = Examiner::new(&pack, 0, Default::default(), 400);
    let findings = pack.targets.iter().flat_map(|target| examiner.examine(target, &()).unwrap());
    assert_eq!(
        Vec::from_iter(findings.map(|it| (it.measured, it.verdict.passed))),
        [(Some(1.0), true), (Some(1.0), false)]
    );
}

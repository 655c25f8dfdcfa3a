use std::sync::atomic::{AtomicU64, Ordering};

use bossforge_core::Percent;
use bossforge_lab::{
    Examiner, Monitor, Plan, Request, Significance, Tally, compare, figures_in, rank, simulate,
};

use crate::{pack, plan};

/// Its first move kills or does nothing, and the dummy's second hit kills it.
fn coin(first: &str, second: &str) -> String {
    format!("[enemy.coin]\nhp = 2\nattack = 1\nmove.{first}\nmove.{second}\n")
}

const KILL: &str = "kill = { weight = 70, do = [{ attack = 100 }] }";
const REST: &str = "rest = { weight = 30, do = [{ defend = 0 }] }";

#[test]
fn a_pack_against_itself_differs_in_nothing() {
    let pack = pack("");
    for id in ["orc", "journey"] {
        let plan = plan(&pack, id, "average");
        assert_eq!(compare(&plan, &plan, 300, &()).contrast(1).verdict, Significance::Same);
    }
}

#[test]
fn a_change_that_is_known_is_real_and_is_inside_its_interval() {
    let (old, new) = (pack(&coin(KILL, REST)), pack(&coin(&KILL.replace("70", "45"), REST)));
    let shift = compare(&plan(&old, "coin", "dummy:1"), &plan(&new, "coin", "dummy:1"), 4000, &())
        .contrast(1)
        .win_rate;
    // From 30 in 100 to 30 in 75.
    assert_eq!(shift.verdict, Significance::Real);
    assert!((shift.change.low..shift.change.high).contains(&0.1), "{shift:?}");
}

#[test]
fn other_luck_at_the_same_odds_is_called_real_less_than_one_time_in_twenty() {
    let (old, new) = (pack(&coin(KILL, REST)), pack(&coin(REST, KILL)));
    let verdicts = (0..400).map(|seed| {
        let request = Request {
            id: "coin",
            bot: "dummy:1",
            conditions: &Default::default(),
            order: &[],
            seed,
        };
        let [old, new] = [&old, &new].map(|pack| Plan::new(pack, request).unwrap());
        compare(&old, &new, 200, &()).contrast(1).verdict
    });
    let verdicts: Vec<_> = verdicts.collect();
    assert!(!verdicts.contains(&Significance::Same));
    assert!(verdicts.iter().filter(|it| **it == Significance::Real).count() <= 20);
}

#[test]
fn the_figures_that_decide_a_fight_rank_first_and_those_that_cannot_rank_last() {
    let pack = pack(&coin(KILL, REST).replace("attack = 100", "attack = 500"));
    let request = Request {
        id: "coin",
        bot: "dummy:1",
        conditions: &Default::default(),
        order: &[],
        seed: 0,
    };
    let figures = figures_in(&pack, &Plan::new(&pack, request).unwrap());
    let ranked = rank(&pack, request, &figures, 3000, &()).unwrap();
    let keys = ranked
        .iter()
        .map(|it| (it.figure.key.strip_prefix("enemy.coin.").unwrap(), it.contrast.verdict));
    let mut keys: Vec<_> = keys.collect();
    keys[1..4].sort();
    let (real, same) = (Significance::Real, Significance::Same);
    assert_eq!(
        keys,
        [
            ("hp", real),
            ("move.kill.weight", real),
            ("move.rest.do.0.defend", real),
            ("move.rest.weight", real),
            ("attack", same),
            ("move.kill.do.0.attack", same)
        ]
    );
}

#[test]
fn runs_are_added_until_the_interval_is_as_tight_as_was_asked_and_hardly_more() {
    let pack = pack(&coin(KILL, REST));
    let (plan, mut tally) = (plan(&pack, "coin", "dummy:1"), Tally::default());
    while let more = (tally.runs()..tally.runs_for(Percent::new(1)))
        && !more.is_empty()
    {
        tally = tally.merged(simulate(&plan, more, &()));
    }
    // 1.96² × 0.3 × 0.7 / 0.01² is 8,067.
    assert!((7800..8500).contains(&tally.runs()), "{}", tally.runs());
}

struct StopsAfter(u64, AtomicU64);

impl Monitor for StopsAfter {
    fn advance(&self, done: u64) {
        self.1.fetch_add(done, Ordering::Relaxed);
    }

    fn is_stopped(&self) -> bool {
        self.1.load(Ordering::Relaxed) >= self.0
    }
}

#[test]
fn a_target_that_was_never_played_has_no_verdict() {
    let pack = pack(
        "target = [{ encounter = 'orc', win_rate = ['0%', '100%'], no_easier_than.bot = 'expert' }]",
    );
    let mut examiner = Examiner::new(&pack, 0, Default::default(), 100);
    assert!(
        examiner.examine(&pack.targets[0], &StopsAfter(0, AtomicU64::new(0))).unwrap().is_empty()
    );
}

#[test]
fn a_handful_of_fights_shows_nothing_real() {
    let (old, new) = (pack(""), pack("enemy.orc.hp = 900"));
    let contrast =
        compare(&plan(&old, "orc", "average"), &plan(&new, "orc", "average"), 2, &()).contrast(1);
    assert_eq!(contrast.verdict, Significance::Noise);
}

#[test]
fn work_that_is_stopped_equals_a_shorter_run() {
    let pack = pack("");
    let plan = plan(&pack, "goblin", "average");
    let stopped = simulate(&plan, 0..1_000_000_000, &StopsAfter(1000, AtomicU64::new(0)));
    assert!(stopped.runs() >= 1000);
    assert_eq!(stopped, simulate(&plan, 0..stopped.runs(), &()));
}

#[test]
fn a_ranking_has_figures_that_are_0_and_those_of_summons_and_names_what_it_cannot_move() {
    let pack = pack(
        "enemy.imp = { hp = 9, attack = 4 }
        [enemy.witch]
        hp = 5
        defense = 0
        move.call = { cue = 'Call 2', when = 'turn < 3', do = [{ summon = 'imp' }] }",
    );
    let request = Request {
        id: "witch",
        bot: "dummy:1",
        conditions: &Default::default(),
        order: &[],
        seed: 0,
    };
    let plan = Plan::new(&pack, request).unwrap();
    let ranked = rank(&pack, request, &figures_in(&pack, &plan), 40, &()).unwrap();
    let verdict = |key| ranked.iter().find(|it| it.figure.key == key).map(|it| it.contrast.verdict);
    assert_eq!(
        ["enemy.witch.defense", "enemy.imp.attack"].map(verdict),
        [Some(Significance::Real); 2]
    );
    assert_eq!(bossforge_lab::unranked(&pack, &plan, &ranked), ["enemy.witch.move.call.when"]);
}

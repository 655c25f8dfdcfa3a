//! Simulating.

use bossforge_core::DiceKey;
use bossforge_lab::{Summary, kill_orders, simulate};
use bossforge_turn::{Fight, HostEffect, Input, Outcome, Quiet, Setup};

use crate::{extending, in_turns, pack, plan, summary};

/// The player survives the coin's one move, and so wins, exactly 30 times in 100.
pub const COIN: &str = "
    [enemy.coin]
    hp = 2
    move.miss = { weight = 30 }
    move.kill = { weight = 70, do = [{ attack = 1000 }] }";

#[test]
fn ranges_of_fights_add_up_to_the_whole() {
    let pack = pack("");
    for id in ["warband", "journey"] {
        let plan = plan(&pack, id, "average");
        let tally = |numbers| simulate(&plan, numbers, &());
        assert_eq!(tally(600..1000).merged(tally(0..600)), tally(0..1000));
    }
}

#[test]
fn a_fight_played_alone_is_the_one_in_the_simulation() {
    let pack = pack("");
    let plan = plan(&pack, "orc", "average");
    let alone = in_turns(&pack, "orc", "average", &[]);
    let wins = (0..500).filter(|number| alone.play(*number, &mut Quiet) == Outcome::Win).count();
    assert_eq!(summary(&plan, 500).wins, wins as u64);
}

#[test]
fn the_interval_covers_a_known_win_chance_about_95_times_in_100() {
    let pack = pack(COIN);
    let plan = plan(&pack, "coin", "dummy:1");
    let covers = |batch: &u64| {
        let rate =
            Summary::new(&plan, &simulate(&plan, batch * 200..(batch + 1) * 200, &())).win_rate;
        (rate.low..=rate.high).contains(&0.3)
    };
    assert!((925..=975).contains(&(0..1000).filter(covers).count()));
}

#[test]
fn a_summary_counts_turns_hp_and_moves() {
    // Three hits of 10 kill it in round 3, after it has struck twice for 7.
    let pack = pack("enemy.post = { hp = 30, attack = 7 }");
    let summary = summary(&plan(&pack, "post", "dummy:10"), 4);
    assert_eq!((summary.wins, summary.losses, summary.timeouts), (4, 0, 0));
    let turns = summary.length.spread();
    assert_eq!((turns.mean, turns.min, turns.max), (3.0, 3.0, 3.0));
    assert_eq!(summary.hp_lost.mean, 14.0);
    assert_eq!(summary.moves["post"]["attack"], 8);
}

#[test]
fn every_run_that_is_not_won_ends_at_one_stage() {
    let pack = pack("");
    let summary = summary(&plan(&pack, "journey", "novice"), 500);
    assert_eq!(summary.stages.iter().map(|stage| stage.ended).sum::<u64>(), 500 - summary.wins);
    assert_eq!(
        summary
            .stages
            .iter()
            .filter(|stage| stage.stage == 1)
            .map(|stage| stage.fought)
            .sum::<u64>(),
        500
    );
}

#[test]
fn four_kinds_of_enemy_have_24_kill_orders_and_twins_count_once() {
    let pack = pack("");
    let count = |id| {
        let orders = kill_orders(&pack, id).unwrap().into_iter();
        let ids = orders.map(|order| Vec::from_iter(order.iter().map(|it| it.id.clone())));
        ids.collect::<std::collections::BTreeSet<_>>().len()
    };
    assert_eq!([count("war_party"), count("warband")], [24, 2]);
    assert_eq!(kill_orders(&pack, "goblin_pair").unwrap_err().message.key(), "orders-need-group");
}

/// Plain blocks are summed at load, and a draw that nothing can change is a table. A condition that
/// always holds sends both the long way round.
#[test]
fn the_short_cuts_give_the_same_fights_as_the_long_way() {
    let with = |when: &str| {
        pack(&format!(
            "[block]
             sword.do = [{{ attack = 5 {when} }}, {{ coins = 1 {when} }}]
             area.do = [{{ attack = 3, target = 'all_foes' {when} }}]
             pierce.do = [{{ attack = 4, pierce = 1 {when} }}]
             lance.do = [{{ attack = 4, pierce = 2 {when} }}, {{ heal = 1 {when} }}]
             shield.do = [{{ defend = 5 {when} }}]
             [enemy.goblin.move]
             slash = {{ weight = 60 {when} }}"
        ))
    };
    let (short, long) = (with(""), with(", when = 'turn > 0'"));
    for id in ["warband", "war_party", "journey"] {
        let tally = |pack| simulate(&plan(pack, id, "random"), 0..500, &());
        assert_eq!(tally(&short), tally(&long), "{id}");
    }
}

#[test]
fn a_tally_comes_out_of_its_parcel_whole_but_not_from_another_release() {
    use bossforge_lab::{Tally, simulate};

    let (turn, action) = (crate::pack(""), crate::extending("action", "souls", ""));
    for (pack, id) in [(&turn, "journey"), (&action, "soldier")] {
        let tally = simulate(&crate::plan(pack, id, "novice"), 0..20, &());
        let parcel = tally.clone().into_parcel();
        assert_eq!(Tally::from_parcel(&parcel).unwrap(), tally);
        assert!(Tally::from_parcel(&parcel.replacen('+', "+9", 1)).is_err());
    }
}

#[test]
fn a_fight_started_in_anothers_place_keeps_nothing_of_it() {
    let pack = pack("");
    let rules = pack.turn().unwrap();
    let ids = ["warband", "slime", "ooze", "lich", "goblin_pack", "thief", "dragon", "goblin"];
    let mut reused = Fight::default();
    for (number, id) in (0..200).zip(ids.iter().cycle()) {
        let mut setup = Setup::new(rules, rules.encounters.find(id).unwrap());
        setup.is_hosted = number % 3 != 0;
        let key = DiceKey::new(1, number);
        reused.restart(rules, &setup, key, &mut Quiet);
        assert_eq!(reused, Fight::start(rules, &setup, key, &mut Quiet), "fight {number}");
        let blow = Input::Effect { effect: HostEffect::AttackAll(17), target: None };
        let inputs = if setup.is_hosted { [blow, Input::Pass] } else { [Input::Pass; 2] };
        for input in inputs.iter().cycle().take(number as usize % 23) {
            if reused.outcome().is_none() {
                reused.step(rules, input, &mut Quiet).unwrap();
            }
        }
    }
}

#[test]
fn hp_lost_counts_what_a_loss_of_max_hp_took() {
    let wither = "player.hp = 100\n[enemy.witherer]\nhp = 1000
        move.wither.do = [{ max_hp = -10, target = 'foe' }]";
    for pack in [pack(wither), extending("action", "souls", wither)] {
        assert_eq!(summary(&plan(&pack, "witherer", "dummy:0"), 3).hp_lost.mean, 99.0);
    }
}

//! The built-in groups do what the enemy design says of them.

use bossforge_core::DiceKey;
use bossforge_lab::{Summary, kill_orders, rank_orders};
use bossforge_pack::Pack;
use bossforge_turn::{Fight, HostEffect, Input, Observation, Quiet, Setup};

use crate::{pack, plan, request, summary};

/// Each kill order's summary, the best first.
fn ranked<'p>(pack: &'p Pack, id: &str, runs: u64) -> Vec<Summary<'p>> {
    rank_orders(pack, request(id, "average"), &kill_orders(pack, id).unwrap(), runs, &()).unwrap()
}

fn order<'p>(summary: &Summary<'p>) -> Vec<&'p str> {
    summary.circumstances.order.iter().map(|it| it.id.as_str()).collect()
}

#[test]
fn the_war_partys_best_order_is_healer_dealer_berserker_tank() {
    let pack = pack("");
    let all = ranked(&pack, "war_party", 4000);
    assert_eq!(order(&all[0]), ["healer", "dealer", "berserker", "tank"]);
    assert!(all[0].win_rate.low > all[1].win_rate.high);
}

#[test]
fn the_warbands_minions_first_is_safer_and_its_chief_first_is_quicker() {
    let pack = pack("");
    let [safer, riskier] = &ranked(&pack, "warband", 4000)[..] else { panic!() };
    assert_eq!(order(safer), ["goblin", "orc_chief"]);
    assert!(safer.win_rate.low > riskier.win_rate.high);
    assert!(riskier.length.spread().mean + 3.0 < safer.length.spread().mean);
}

#[test]
fn more_goblins_have_less_hp_each_and_more_in_all_and_cost_and_pay_more() {
    let pack = pack("");
    let rules = pack.turn().unwrap();
    let rows = ["goblin", "goblin_pair", "goblin_trio", "goblin_mob"].map(|id| {
        let setup =
            Setup { is_hosted: true, ..Setup::new(rules, rules.encounters.find(id).unwrap()) };
        let mut fight = Fight::start(rules, &setup, DiceKey::new(0, 0), &mut Quiet);
        let hp = Vec::from_iter(Observation::new(rules, &fight).enemies().map(|it| it.hp));
        let blow = Input::Effect { effect: HostEffect::AttackAll(999), target: None };
        fight.step(rules, &blow, &mut Quiet).unwrap();
        let lost = summary(&plan(&pack, id, "average"), 500).hp_lost.mean as i32;
        [hp.len() as i32, -hp[0], hp.iter().sum(), lost, fight.view(rules).player.coins]
    });
    for column in 0..5 {
        assert!(rows.is_sorted_by(|a, b| a[column] < b[column]), "{rows:?}");
    }
}

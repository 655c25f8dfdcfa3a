use bossforge::run::RunRefusal;

use crate::*;

fn event(keys: &str, seed: u64) -> Trip {
    let things = "relic.key.price = 6\nrelic.gem.price = 6\npool.all = ['key', 'gem']";
    Trip::at("events = ['it']", &format!("{things}\n[event.it]\n{keys}"), seed)
}

#[test]
fn a_choice_is_closed_without_its_price_or_what_it_needs() {
    let mut trip = event(
        "choice = { a.price = 10, b.price = 11, c.needs = 'key', d.do = [{ remove = 'gem' }] }",
        0,
    );
    assert_eq!(trip.options(), ["a", "b!", "c!", "d!"]);
    let hash = trip.0.hash();
    let refusals = [1, 2, 4].map(|option| trip.0.pick(option, |_| {}).unwrap_err());
    assert_eq!(refusals, [RunRefusal::TooDear, RunRefusal::Closed, RunRefusal::NotOnOffer]);
    assert_eq!(trip.0.hash(), hash);
    trip.pick("a");
    assert_eq!((trip.run().coins, trip.options()), (0, vec!["boss".to_owned()]));
}

#[test]
fn an_event_with_nothing_open_can_be_left() {
    assert_eq!(event("choice.a.price = 99", 0).options(), ["a!", "-"]);
}

#[test]
fn outcomes_come_by_their_weights() {
    let keys = "choice.bet.outcome = { won = { weight = 3, do = [{ coins = '100%' }] }, lost.do = [{ coins = '-100%' }] }";
    let pack = pack(&format!("event.it.{keys}\n{}", trip("events = ['it']")));
    let coins = (0..400).map(|seed| {
        let mut trip = Trip::start(&pack, seed);
        trip.win();
        ["event", "bet"].into_iter().for_each(|id| trip.pick(id));
        trip.run().coins
    });
    let coins = Vec::from_iter(coins);
    assert!(coins.iter().all(|it| [0, 20].contains(it)));
    assert!((270..330).contains(&coins.iter().filter(|it| **it == 20).count()));
}

#[test]
fn a_cost_in_hp_can_end_the_run() {
    let mut trip = event("choice.jump.do = [{ lose_hp = '100%' }, { gain = 'gem' }]", 0);
    trip.pick("jump");
    assert_eq!((json!(trip.0.outcome()), trip.copies("gem")), (json!("loss"), 0));
}

#[test]
fn what_follows_a_fight_waits_until_it_is_won() {
    let mut trip = event(
        "choice.a = { do = [{ fight = 'ogre' }, { gain = 'gem' }], then = 'next' }\n[event.next.choice.b]",
        0,
    );
    trip.pick("a");
    assert_eq!((trip.fight()["enemies"][0]["hp"].clone(), trip.copies("gem")), (json!(50), 0));
    trip.win();
    assert_eq!((trip.options(), trip.copies("gem")), (vec!["b".to_owned()], 1));
}

#[test]
fn events_that_lead_to_each_other_still_end() {
    let mut trip = event("choice.again.then = 'it'", 0);
    (0..100).for_each(|_| trip.pick("again"));
    assert_eq!(trip.options(), ["boss"]);
}

#[test]
fn a_shop_sells_until_the_player_leaves_and_each_service_once() {
    let mut trip =
        event("stock = ['key', 'gem']\nchoice.tip = { price = 1, do = [{ max_hp = 5 }] }", 0);
    ["gem", "tip"].into_iter().for_each(|id| trip.pick(id));
    assert_eq!(trip.options(), ["key!", "tip!", "-"]);
    assert_eq!((trip.run().coins, trip.run().max_hp, trip.run().hp), (3, 105, 105));
}

#[test]
fn a_choice_that_could_give_nothing_is_closed() {
    let choices = "choice.buy = { price = 1, do = [{ lose_hp = 1 }, { gain = 'gem' }] }
        choice.rest.do = [{ heal = 1 }, { gain = 'gem' }]\n[run.trip]\nloadout = ['gem']";
    assert_eq!(event(choices, 0).options(), ["buy!", "rest"]);
}

//! Bots with a deck, and what the lab makes of cards.

use bossforge_lab::{Exploits, Worth, Worths};
use bossforge_pack::Pack;

use crate::{extending, load, plan, request, summary, win_rate};

fn people() -> Pack {
    load(include_str!("../../../../bench/people.toml"))
}

fn hp_lost(pack: &Pack, id: &str, bot: &str, runs: u64) -> f64 {
    summary(&plan(pack, id, bot), runs).hp_lost.mean
}

/// A deck of these cards alone, against one enemy.
fn with(cards: &str, foe: &str) -> Pack {
    load(&format!(
        "format = 1\nrules = 'turn'\nplayer = {{ hp = 60, max_defense = 999 }}
        battle.defense_expires = true\nenemy.foe = {{ {foe} }}\n[card]\n{cards}"
    ))
}

/// The figures are those of another simulator of the same game, over 300,000 fights of each.
#[test]
fn random_play_loses_the_hp_that_it_does_in_the_peer() {
    let pack = people();
    for (id, theirs) in [("burrower", 26.77), ("zealot", 21.59), ("mites", 13.01), ("blobs", 21.33)]
    {
        let ours = hp_lost(&pack, id, "random", 20_000);
        assert!((ours - theirs).abs() < 0.25, "{id}: {ours}");
    }
}

#[test]
fn each_bot_loses_less_hp_than_the_one_below_it() {
    let pack = people();
    for id in ["burrower", "zealot", "mites", "blobs"] {
        let lost =
            ["random", "novice", "average", "expert"].map(|bot| hp_lost(&pack, id, bot, 150));
        assert!(lost.is_sorted_by(|a, b| a > b), "{id}: {lost:?}");
    }
}

#[test]
fn skill_tells_in_the_built_in_bosss_fight() {
    let pack = extending("turn", "deck", "");
    let rates = [("novice", 400), ("average", 400), ("expert", 30)]
        .map(|(bot, runs)| win_rate(&pack, "drowned_king", bot, runs));
    assert!(rates.is_sorted_by(|a, b| a + 0.1 < *b), "{rates:?}");
}

#[test]
fn bots_find_a_kill_that_needs_a_free_card_a_draw_and_a_discard() {
    let cards = "surge = { copies = 1, cost = 0, do = [{ energy = 1 }] }
        sift = { copies = 1, cost = 0, do = [{ draw = 1 }, { discard = 1 }] }
        knife = { copies = 1, unplayable = true, on_discard = [{ attack = 6 }] }
        maul = { copies = 1, cost = 4, do = [{ attack = 20 }] }";
    let pack = with(cards, "hp = 26, attack = 100");
    assert_eq!(["average", "expert"].map(|bot| win_rate(&pack, "foe", bot, 20)), [1.0; 2]);
}

#[test]
fn bots_end_their_turn_with_a_deck_that_draws_for_ever() {
    let pack = with("loop = { copies = 2, cost = 0, do = [{ draw = 1 }] }", "hp = 9, attack = 30");
    for bot in ["random", "novice", "average", "expert"] {
        assert_eq!(summary(&plan(&pack, "foe", bot), 2).losses, 2, "{bot}");
    }
}

#[test]
fn cards_are_ranked_by_what_one_more_adds_to_the_win_rate() {
    let cards = "junk.unplayable = true\ncut = { copies = 5, do = [{ attack = 6 }] }
        duck = { copies = 5, do = [{ defend = 4 }] }\nmaul.do = [{ attack = 25 }]";
    let pack = with(cards, "hp = [70, 110], attack = 13");
    let worths = Worths::measure(&plan(&pack, "foe", "average"), 400, &()).things;
    let gain = |it: &Worth| it.contrast.win_rate.real().unwrap();
    assert_eq!((&*worths[0].thing.id, gain(&worths[0]) > 0.1), ("maul", true));
    assert!(gain(worths.iter().find(|it| it.thing.id == "junk").unwrap()) < 0.0);
}

#[test]
fn exploit_finds_stalling_to_stack_a_buff() {
    let cards = "cut = { copies = 1, cost = 3, do = [{ attack = 6 }] }
        brood = { copies = 1, cost = 3, do = [{ buff = 'might', amount = 2 }] }";
    let foe = "hp = 60, attack = 0, reaction = [{ on = 'hurt', do = [{ lose_hp = 60, target = 'foe' }] }]";
    let pack = with(&format!("{cards}\n[status.might]\nhit_bonus = 'amount'"), foe);
    let found = Exploits::find(&pack, request("foe", "novice"), &()).unwrap();
    assert_eq!(found.exploits().next().map(|it| it.kind), Some("stalling"));
}

//! The bots use the whole game.

use bossforge_pack::Pack;
use serde_json::json;

use crate::people::{count, events, yard};
use crate::{extending, pack, plan, summary, win_rate};

fn souls(toml: &str) -> Pack {
    extending("action", "souls", toml)
}

fn hp_lost(pack: &Pack, id: &str, bot: &str, runs: u64) -> f64 {
    summary(&plan(pack, id, bot), runs).hp_lost.mean
}

#[test]
fn a_later_release_of_a_held_swing_never_makes_it_easier() {
    for (bot, delay) in [
        ("average", "[8, 40]"),
        ("average:roll", "[10, 22]"),
        ("expert", "[8, 40]"),
        ("novice", "[8, 40]"),
    ] {
        let lost = [4, 16, 22, 24, 26, 28, 32, 44].map(|hold_at| {
            let toml =
                format!("hold_at = {hold_at}\ndelay = {delay}\n[build.medium]\nweapon = 'spear'");
            hp_lost(&yard(46, &toml), "post", bot, 150)
        });
        for (at, earlier) in lost.iter().enumerate() {
            assert!(
                lost[at..].iter().all(|later| *later > earlier * 0.93 - 10.0),
                "{bot} {delay}: {lost:?}"
            );
        }
    }
}

#[test]
fn it_runs_across_the_line_of_a_far_shot_and_catches_a_runner() {
    let pack = souls(
        "[enemy.runner]\nhp = 700\nattack = 150\nspeed = 4\nspacing = [9, 12]
         move.shot = { range = [0, 40], windup = 36, recovery = 20, strikes = [{ projectile = { speed = 18, radius = 0.2 }, do = [{ attack = '100%' }] }] }",
    );
    let summary = summary(&plan(&pack, "runner", "average"), 100);
    assert!(
        summary.wins == 100 && summary.hp_lost.mean < 50.0 && summary.length.spread().mean < 14.0,
        "{summary:?}"
    );
}

#[test]
fn it_trades_blows_with_a_shooter_that_never_pauses() {
    let pack = souls(
        "[enemy.turret]\nhp = 400\nattack = 60\nspeed = 0\npause = [0, 0]\npoise = 500\nflinch_at = 100
         move.shot = { range = [0, 40], windup = 30, recovery = 15, strikes = [{ projectile = { speed = 18, radius = 0.2 }, do = [{ attack = '100%' }] }] }",
    );
    assert!(win_rate(&pack, "turret", "average", 100) > 0.95);
}

#[test]
fn it_holds_its_own_against_two_soldiers() {
    let pack = souls("encounter.pair.enemies = ['soldier', 'soldier']");
    assert!(win_rate(&pack, "pair", "average", 400) > 0.5);
}

#[test]
fn with_a_bow_it_keeps_out_of_a_swords_reach() {
    let pack = souls(
        "build.medium.weapon = 'short_bow'\nbuild.no_flask.weapon = 'short_bow'\nbot.near.range = 2",
    );
    let [far, near] = ["average", "near"].map(|bot| hp_lost(&pack, "soldier", bot, 200));
    assert!(far < near * 0.7, "{far} and {near}");
}

#[test]
fn it_uses_a_skill_that_hits_harder_and_a_cure_and_keeps_a_buff_for_a_boss() {
    let pack = souls(
        "[category.straight_sword]
         skill = 'burst'
         move.burst = { windup = 12, recovery = 20, stamina = 10, strikes = [{ active = 3, circle.radius = 3, do = [{ attack = '300%' }] }] }
         [item]
         resin = { windup = 20, recovery = 10, do = [{ buff = 'blood_oath', amount = 20 }] }
         moss = { windup = 20, recovery = 10, do = [{ remove = 'poison' }] }
         [build]
         medium.items = { resin = 1 }
         no_flask.items = { resin = 1, moss = 1 }
         [enemy.archer]
         hp = 1500
         move.knife.strikes = [{ active = 5, circle.radius = 3, do = [{ attack = 1 }, { debuff = 'poison', amount = 60 }] }]",
    );
    let [boss, archer] = ["warden", "archer"].map(|id| events(&pack, id, "average"));
    let uses = |events, item| count(events, &json!({ "event": "action", "action": item }));
    assert!(count(&boss, &json!({ "event": "move", "move": "burst" })) > 200);
    assert_eq!((uses(&boss, "resin"), uses(&archer, "resin")), (20, 0));
    assert!(uses(&archer, "moss") > 5);
}

#[test]
fn in_turns_one_who_knows_a_reaction_does_not_walk_into_it() {
    let pack = pack("bot.naive.knowledge = '0%'");
    let [wary, naive] = ["average", "naive"].map(|bot| hp_lost(&pack, "porcupine", bot, 500));
    assert!(wary < naive / 2.0, "{wary} and {naive}");
}

#[test]
fn in_a_run_it_buys_by_worth_and_not_by_price() {
    let pack = pack(
        "bot.average.shopping = '100%'
         upgrade.bauble = { cost = 20, max_copies = 9, on_start = [{ coins = 1 }] }
         upgrade.whetstone = { cost = 5, max_copies = 9 }
         run.journey = { upgrades = ['bauble', 'whetstone'], offers = 2 }",
    );
    let upgrades = summary(&plan(&pack, "journey", "average"), 200).upgrades;
    assert!(upgrades["whetstone"] > 800 && !upgrades.contains_key("bauble"), "{upgrades:?}");
}

//! A sample of each stored format, which every release must open whole. Never edit or delete one.

use bossforge::turn::{Run, Unlocks};
use bossforge::{AnyGame, Boss, Lang, PhaseController, Replay};

use super::*;
use crate::{ActionFight, TurnFight};

fn frozen(name: &str, make: impl FnOnce() -> Vec<u8>) -> Vec<u8> {
    kept(&format!("tests/conformance/stored/frozen/format-1-{name}"), make)
}

/// Saving it again gives all that the file has.
#[track_caller]
fn assert_whole(file: &[u8], again: &[u8]) {
    assert_eq!(json(again)["state"], json(file)["state"]);
}

#[test]
fn a_battle_opens() {
    let make =
        || just_after::<TurnFight>(&recorded(small_battle(Hosting::Whole, 1)), "status").save();
    let file = frozen("turn.save", make);
    assert_whole(&file, &TurnFight::load(&file).unwrap().save());
}

#[test]
fn a_duel_opens() {
    let make = || just_after::<ActionFight>(&small_duel(Hosting::Whole, 1), "shot").save();
    let file = frozen("action.save", make);
    assert_whole(&file, &ActionFight::load(&file).unwrap().save());
}

#[test]
fn a_run_and_its_unlocks_open() {
    let won = || runs::played(&Options::new().difficulty("ascension:2"), false);
    let file = frozen("run.save", || won().save());
    let (run, _) = Run::load(&file).unwrap();
    assert_whole(&file, &run.save());
    assert_eq!((run.stage(), run.unlocks().as_deref()), (2, Some("ascension:3")));

    let file = frozen("unlocks.save", || {
        let mut unlocks = Unlocks::new();
        unlocks.credit(&run);
        unlocks.save(run.pack())
    });
    let unlocks = Unlocks::load(&file).unwrap();
    assert_eq!((unlocks.has_won("trip"), unlocks.level("ascension")), (true, 3));
}

#[test]
fn a_run_opens_in_a_shop_on_its_map() {
    let file = frozen("map.save", || {
        let toml = "format = 1\nrules = 'turn'\nenemy.rat = { hp = 5, attack = 1, reward = 9 }
            relic.gem = { price = 4, armor = 1 }\nitem.bomb = { price = 3, do = [{ attack = 9 }] }
            event.stall = { stock = ['gem', 'bomb'], choice.tip.price = 1 }
            [run.trip.act.one]\nfloors = 4\nnode.shop = { floors = [2], events = ['stall'] }
            node.fight.encounters = ['rat']\nnode.boss.encounters = ['rat']";
        let (pack, options) = (Pack::from_toml(toml).unwrap(), Options::new().hosted());
        let mut game = AnyGame::start(&pack, "trip", &options, |_| {}).unwrap();
        game.step(r#"{"do": "effect", "effect": {"attack": 5}}"#, |_| {}).unwrap();
        [0, 0, 1].into_iter().for_each(|option| game.pick(option, |_| {}).unwrap());
        game.save()
    });
    let game = AnyGame::load(&file).unwrap();
    assert_whole(&file, &game.save());
    let run = game.run().unwrap();
    let open = Vec::from_iter(run.options.iter().map(|option| option.is_open));
    assert_eq!((run.coins, &*run.owned[0].thing.id, open), (4, "gem", vec![true, false, true]));
}

#[test]
fn a_boss_and_a_phase_controller_open() {
    let file = frozen("boss.save", || lone_boss::poked(&Options::new(), 60).save());
    assert_whole(&file, &Boss::load(&file).unwrap().save());

    let file = frozen("phases.save", || lone_boss::in_mid_transition().save());
    let controller = PhaseController::load(&file, &lone_boss::phases()).unwrap();
    assert_whole(&file, &controller.save());
    assert_eq!((controller.hp(), controller.in_transition()), (700, true));
}

#[test]
fn a_replay_is_printed() {
    let make = || runs::played(&Options::new().recorded(), false).replay().unwrap().to_bytes();
    let replay = Replay::from_bytes(&frozen("run.replay", make)).unwrap();
    assert_eq!(replay.tell(Lang::En).next().unwrap(), "Stage 1: rat");
    assert!(replay.verify().is_ok(), "its pack loads, whether or not the rules have changed");
}

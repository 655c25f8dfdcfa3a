use bossforge::action::{Controls, Stage};
use bossforge::{Boss, Options, Pack, Snapshot};

use super::*;
use crate::cases::LEVELS;
use crate::promises::carries_on_from_saves;
use crate::{ActionFight, TurnFight};

#[test]
fn saving_and_loading_at_every_step_of_a_battle_changes_nothing() {
    for (hosting, seed) in [Hosting::Whole, Hosting::Hosted].into_iter().zip(1..) {
        let case = small_battle(hosting, seed);
        carries_on_from_saves::<TurnFight>(&case, 1);
        let shows_transition = |(fight, _): &(TurnFight, _)| {
            fight
                .view()
                .enemies
                .iter()
                .any(|it| format!("{:?}", it.intent.what).contains("Transition"))
        };
        assert!(moments(&case).iter().any(shows_transition), "none was in mid-transition");
    }
}

#[test]
fn saving_and_loading_at_every_tick_changes_nothing() {
    for case in LEVELS.map(|hosting| small_duel(hosting, 1)) {
        carries_on_from_saves::<ActionFight>(&case, 1);
        let saves = moments::<ActionFight>(&case);
        let is_mid_swing = |fight: &ActionFight| {
            let mut actions = fight.view().actors().filter_map(|actor| actor.action);
            actions.any(|action| action.stage == Stage::Active)
        };
        assert!(saves.iter().any(|(fight, _)| is_mid_swing(fight)));
        let changing = json(&just_after::<ActionFight>(&case, "transition").save());
        assert_eq!(changing["state"]["fight"]["actors"][1]["fighter"]["doing"]["is"], "changing");
    }
}

#[test]
fn a_save_names_things_by_id_so_their_order_in_the_pack_does_not_matter() {
    fn check<F: Subject>(fight: &F, tables: &[&str]) {
        let mut file = json(&fight.to_save());
        for table in tables {
            let rows = file["pack"].pointer_mut(table).unwrap();
            *rows = rows.as_object().unwrap().clone().into_iter().rev().collect();
        }
        let loaded = F::from_save(&sealed(file.clone())).unwrap();
        assert_ne!(loaded.fingerprint(), fight.fingerprint(), "the tables have not moved");
        assert_eq!(json(&loaded.to_save())["state"], file["state"]);
    }
    let battle: TurnFight = just_after(&small_battle(Hosting::Whole, 1), "status");
    check(&battle, &["/enemy/warden/move", "/enemy"]);
    let duel: ActionFight = just_after(&small_duel(Hosting::Whole, 1), "open");
    check(&duel, &["/enemy/keeper/move", "/enemy", "/category/blade/move"]);
}

#[test]
fn a_save_of_one_kind_is_not_taken_for_another() {
    let (pack, options) = (&SMALL[0].pack, Options::new().recorded());
    let fight = TurnFight::start(pack, "rat", &options, |_| {}).unwrap();
    let said = |error: bossforge::Error| error.to_string();
    assert!(said(Boss::load(&fight.save()).unwrap_err()).contains("holds a fight, not a boss"));
    assert!(said(ActionFight::load(&fight.save()).unwrap_err()).contains("turn"));
    let replay = fight.replay().unwrap().to_bytes();
    assert!(said(TurnFight::load(&replay).unwrap_err()).contains("is a replay, not a save"));
    assert!(
        said(TurnFight::load(&pack.to_bundle()).unwrap_err()).contains("is a bundle, not a save")
    );
    assert!(
        said(Pack::from_bundle(&fight.save()).unwrap_err()).contains("is a save, not a bundle")
    );
}

#[test]
fn a_save_opens_though_todays_rules_would_not_lead_its_steps_to_it() {
    let fight: TurnFight = just_after(&recorded(small_battle(Hosting::Whole, 1)), "status");
    let mut file = json(&fight.save());
    file["past"]["steps"].as_array_mut().unwrap().remove(0);
    let mut loaded = TurnFight::load(&sealed(file)).unwrap();
    assert_eq!(loaded.hash(), fight.hash());

    loaded.step(&TurnFight::wait(), |_| {}).unwrap();
    let replay = loaded.replay().unwrap();
    assert_eq!((replay.steps(), replay.verify().unwrap()), (1, None), "it begins at the save");
}

#[test]
fn a_snapshot_can_be_restored_over_a_fight_of_another_encounter() {
    let pack = Pack::built_in("souls").unwrap();
    let start = |id| ActionFight::start(&pack, id, &Options::new(), |_| {}).unwrap();
    let (mut crowd, mut other) = (start("ruins"), start("soldier"));
    Snapshot::of(&crowd).restore(&mut other);
    for fight in [&mut crowd, &mut other] {
        (0..300).for_each(|_| fight.step(&Controls::new(), &[], |_| {}).unwrap());
    }
    assert_eq!(other.hash(), crowd.hash());
}

#[test]
fn a_failed_write_leaves_the_earlier_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saves/슬롯 1.save");
    bossforge::write(&path, b"first").unwrap();
    bossforge::write(&path, b"second").unwrap();
    assert!(bossforge::write(path.join("below"), b"third").is_err());
    assert_eq!(kept(path.to_str().unwrap(), Vec::new), b"second");
}

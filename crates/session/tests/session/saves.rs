use bossforge_session::Slot;

use super::*;

const TRIP: &str = "enemy.rat = { hp = 30, attack = 1 }\nenemy.ogre = { hp = 90, attack = 2 }
    run.trip.stage = [{ encounters = ['rat'] }, { encounters = ['ogre'] }]\n";

/// One turn into the second stage.
fn mid_run() -> Page {
    let mut page = Page::playing(SWORDS, TRIP, "trip");
    (0..2).for_each(|_| page.strike(3));
    page.pick(0);
    page.strike(3);
    page
}

fn resumed(toml: &str, save: &[u8]) -> Page {
    let mut page = Page::on(SWORDS, toml);
    page.session.restore(Slot::Run, "run.save", save).unwrap();
    page.ask(json!({ "type": "hello" }));
    page
}

fn ogre_hp(page: &Page) -> &Value {
    &page.frame()["enemies"][0]["vitals"]["hp"]
}

#[test]
fn a_resumed_run_can_still_be_rewound_to_its_beginning() {
    let save = mid_run().session.save(Slot::Run).unwrap();
    let mut page = resumed(TRIP, &save);
    assert_eq!((page.still(), page.has.get("notice")), (mid_run().still(), None));
    page.ask(json!({ "type": "seek", "step": 0 }));
    assert_eq!(page.still(), Page::playing(SWORDS, TRIP, "trip").still());
}

#[test]
fn a_run_is_resumed_under_a_changed_pack_if_it_fits_and_else_under_its_own() {
    let save = mid_run().session.save(Slot::Run).unwrap();
    let heavier = TRIP.replace("hp = 90", "hp = 200");
    let mut page = resumed(&heavier, &save);
    assert_eq!(ogre_hp(&page), 185);
    page.strike(3);
    let page = resumed(&heavier, &page.session.save(Slot::Run).unwrap());
    assert_eq!((ogre_hp(&page), page.has.get("notice")), (&json!(170), None));

    for misfit in [format!("{TRIP}board.min_path = 4"), TRIP.replace("run.trip", "run.other")] {
        let mut page = resumed(&misfit, &save);
        assert!(page.has["notice"]["text"].as_str().unwrap().contains("that it was saved with"));
        page.strike(3);
        assert_eq!(ogre_hp(&page), 60);
    }
}

#[test]
fn a_run_waits_while_other_things_are_played_until_another_run_gets_under_way() {
    let mut page = mid_run();
    let stamp = page.session.stamp(Slot::Run);
    page.start("rat", json!({}));
    page.strike(3);
    page.start("trip", json!({}));
    assert_eq!(page.session.stamp(Slot::Run), stamp);
    assert_eq!(page.has["kept"]["run"], json!({ "text": "trip, stage 2", "is_aside": true }));

    page.strike(3);
    assert_eq!(page.has["kept"]["run"], json!({ "text": "trip, stage 1", "is_aside": false }));
    page.ask(json!({ "type": "resume" }));
    assert_eq!(page.frame()["journey"]["stage"], 0);
}

#[test]
fn neither_looking_back_nor_a_slip_in_the_pack_changes_the_save() {
    let mut page = mid_run();
    let save = page.session.save(Slot::Run);
    for slip in [
        TRIP.replace("attack = 2", "attack = 2000"),
        TRIP.replace(", { encounters = ['ogre'] }", ""),
        format!("{TRIP}board.min_path = 4"),
    ] {
        page.reload(SWORDS, &slip);
        page.panel();
        assert!(page.session.save(Slot::Run) == save, "{slip}");
        page.reload(SWORDS, TRIP);
        assert_eq!(page.still(), mid_run().still(), "{slip}");
    }
    page.ask(json!({ "type": "seek", "step": 0 }));
    assert!(page.session.save(Slot::Run) == save);
}

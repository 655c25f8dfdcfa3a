use std::io::ErrorKind;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::{PACK, Served};

const RAT_HP: &str = "/battle/frame/enemies/0/vitals/hp";

#[test]
fn a_save_reloads_whether_it_writes_the_file_or_replaces_it() {
    let served = Served::with(&[("bossforge.toml", PACK)]);
    let mut tab = served.tab();
    served.write("bossforge.toml", &PACK.replace("20", "21"));
    tab.wait_until(RAT_HP, 21);
    for hp in [22, 23] {
        served.write("draft.tmp", &PACK.replace("20", &hp.to_string()));
        std::fs::rename(served.path("draft.tmp"), served.path("bossforge.toml")).unwrap();
        tab.wait_until(RAT_HP, hp);
    }
}

#[test]
fn a_file_in_a_new_folder_and_a_pack_that_is_extended_are_watched() {
    let root = "format = 1\nrules = 'turn'\nextends = '../base/base.toml'";
    let served = Served::with(&[("bossforge.toml", root), ("../base/base.toml", PACK)]);
    let mut tab = served.tab();
    served.write("../base/base.toml", &PACK.replace("20", "30"));
    tab.wait_until(RAT_HP, 30);
    for hp in [40, 50] {
        served.write("v1.2/rats/rat.toml", &format!("enemy.rat.hp = {hp}"));
        tab.wait_until(RAT_HP, hp);
    }
    std::fs::rename(served.path("v1.2"), served.path("../away")).unwrap();
    tab.wait_until(RAT_HP, 30);
}

#[test]
fn a_missing_pack_is_an_error_until_it_is_back() {
    let served = Served::with(&[("bossforge.toml", PACK)]);
    let mut tab = served.tab();
    std::fs::remove_dir_all(served.path("")).unwrap();
    tab.wait_until("/problems/is_broken", true);
    tab.pass();
    assert_eq!(tab.player_hp(), 96);
    served.write("bossforge.toml", &PACK.replace("20", "21"));
    tab.wait_until(RAT_HP, 21);
}

#[test]
fn a_missing_image_is_a_warning_until_it_is_saved() {
    let pack = format!("{PACK}enemy.orc.image = 'art/orc.png'\nenemy.slime.image = 'dragn'");
    let served = Served::with(&[("bossforge.toml", &pack)]);
    let mut tab = served.tab();
    let reports = tab.has["problems"]["reports"].to_string();
    assert!(
        reports.contains("no image `art/orc.png`") && reports.contains("`dragon`"),
        "{reports}"
    );
    served.write("art/orc.png", "");
    tab.wait_until("/gallery/edition", 1);
    assert_eq!(tab.has["problems"]["reports"].as_array().unwrap().len(), 1);
}

/// A studio whose next loads, as many as the number says, find the pack locked as Excel locks it.
fn lockable() -> (Served, Arc<AtomicU32>) {
    let locks = Arc::new(AtomicU32::new(0));
    let left = locks.clone();
    let guard = move || match left.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1)) {
        Ok(_) => Err(ErrorKind::ResourceBusy.into()),
        Err(_) => Ok(()),
    };
    (Served::guarded(&[("bossforge.toml", PACK)], guard), locks)
}

#[test]
fn a_file_that_is_locked_while_it_is_saved_is_read_again_with_no_error_shown() {
    let (served, locks) = lockable();
    let mut tab = served.tab();
    locks.store(3, Relaxed);
    served.write("draft.tmp", &PACK.replace("20", "21"));
    std::fs::rename(served.path("draft.tmp"), served.path("bossforge.toml")).unwrap();
    while tab.has.pointer(RAT_HP) != Some(&21.into()) {
        tab.listen();
        assert_eq!(tab.has["problems"]["is_broken"], false);
    }
}

#[test]
fn a_file_that_stays_locked_is_an_error_until_it_is_let_go() {
    let (served, locks) = lockable();
    let mut tab = served.tab();
    locks.store(u32::MAX, Relaxed);
    served.write("bossforge.toml", &PACK.replace("20", "21"));
    tab.wait_until("/problems/is_broken", true);
    locks.store(0, Relaxed);
    tab.wait_until(RAT_HP, 21);
}

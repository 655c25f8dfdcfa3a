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

//! `extends` and `--set`.

use bossforge_core::Percent;

use crate::support::*;

#[test]
fn tables_merge_and_lists_replace_over_a_file_a_folder_or_a_bundle() {
    let bundle = load(SAMPLE).unwrap().tree.to_bundle();
    let bases = [
        ("base.toml", "base.toml", SAMPLE.as_bytes()),
        ("base", "base/bossforge.toml", SAMPLE.as_bytes()),
        ("b.bundle", "b.bundle", &bundle),
    ];
    for (name, path, bytes) in bases {
        let over = format!(
            "format = 1\nextends = '../{name}'\nenemy.warden = {{ hp = 9, phase = [{{ id = 'x' }}], move.kick = {{}} }}"
        );
        let pack = load_files(&[("mod/a.toml", over.as_bytes()), (path, bytes)]).unwrap();
        let warden = pack.boss("warden").unwrap();
        assert_eq!(
            (warden.hp, warden.mind.selector.moves.len(), warden.mind.phases.list.len()),
            (9, 4, 1)
        );
    }
}

#[test]
fn set_changes_adds_and_reaches_into_lists() {
    let mut tree = load(SAMPLE).unwrap().tree;
    for change in [
        "enemy.rat.hp = 30 ",
        "enemy.rat.cue=Squeak",
        "enemy.warden.phase.grim.at_hp=20%",
        "enemy.warden.phase.1.min_stay=3",
    ] {
        tree.set(change).unwrap();
    }
    let pack = tree.compile().unwrap();
    let (rat, warden) = (pack.boss("rat").unwrap(), pack.boss("warden").unwrap());
    let grim = &warden.mind.phases.list.rows()[1];
    assert_eq!((rat.hp, rat.label.cue.as_deref()), (30, Some("Squeak")));
    assert_eq!((grim.at_hp, grim.min_stay), (Some(Percent::new(20)), 3));
}

#[test]
fn a_built_in_packs_targets_are_not_inherited() {
    assert!(load(format!("{TURN}extends = 'match'")).unwrap().targets.is_empty());
}

#[test]
fn the_targets_of_a_folders_files_add_up() {
    let target = "[[target]]\nencounter = 'rat'\nturns = [1, 2]";
    let root = enemy("rat", 5) + target;
    let files = [("bossforge.toml", root.as_str()), ("a.toml", target), ("b.toml", target)];
    assert_eq!(load_files(&files).unwrap().targets.len(), 3);
}

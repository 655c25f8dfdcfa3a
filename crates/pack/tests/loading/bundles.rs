//! Bundles, and the files that every release must open.

use bossforge_pack::Tree;

use crate::support::*;

const FROZEN: &[u8] = include_bytes!("frozen/format-1.bundle");
const FROZEN_ACTION: &[u8] = include_bytes!("frozen/format-1-action.bundle");

#[test]
fn the_frozen_pack_and_bundle_open() {
    assert_eq!(roster(load(SAMPLE)), "rat 12, warden 160");
    assert_eq!(roster(Tree::from_bundle("b", FROZEN).unwrap().compile()), "rat 12, warden 160");
}

#[test]
fn the_frozen_action_pack_and_bundle_open() {
    assert_eq!(roster(load(ACTION_SAMPLE)), "rat 40, keeper 900");
    let bundle = Tree::from_bundle("b", FROZEN_ACTION).unwrap();
    assert_eq!(roster(bundle.compile()), "rat 40, keeper 900");
}

#[test]
fn a_bundle_gives_back_the_same_tables_and_bytes() {
    let built_in = |name| Tree::built_in(name).unwrap().unwrap().compile();
    let packs = [load(SAMPLE), load(ACTION_SAMPLE), built_in("match"), built_in("souls")];
    for pack in packs.map(Result::unwrap) {
        let bytes = pack.tree.to_bundle();
        let again = load(&bytes).unwrap();
        assert_eq!(format!("{:?}", again.content), format!("{:?}", pack.content));
        assert_eq!(again.tree.to_bundle(), bytes);
    }
}

#[test]
fn a_bundle_cut_short_anywhere_is_damaged() {
    assert_eq!(Tree::from_bundle("b", b"").unwrap_err().message.key(), "stored-damaged");
    for length in 1..FROZEN.len() {
        assert_eq!(said(load(&FROZEN[..length])), "stored-damaged", "at {length}");
    }
}

#[test]
fn a_bundle_with_any_bit_flipped_is_damaged() {
    for bit in 0..FROZEN.len() * 8 {
        let mut bytes = FROZEN.to_vec();
        bytes[bit / 8] ^= 1 << (bit % 8);
        assert_eq!(said(load(bytes)), "stored-damaged", "at {bit}");
    }
}

/// Found by fuzzing: with no difficulty to play at, its first fight panicked.
#[test]
fn a_bundle_that_lacks_the_defaults_is_given_them() {
    for (rules, header) in [("turn", TURN), ("action", ACTION)] {
        let bundle = crate::messages::sealed(
            1,
            &format!(r#"{{"format":1,"rules":"{rules}","difficulty":{{}}}}"#),
        );
        let pack = Tree::from_bundle("b", bundle.as_bytes()).unwrap().compile().unwrap();
        assert_eq!(pack.tree.to_bundle(), load(header).unwrap().tree.to_bundle());
    }
}

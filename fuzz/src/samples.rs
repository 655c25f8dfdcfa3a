//! The project's own packs, in pieces that are small enough to load hundreds of times a second.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::LazyLock;

use bossforge_pack::{BUILT_IN, InMemory, Problems, Tree};
use serde_json::{Map, Value, json};

use crate::corpus::words;

/// Whole packs, as people have written them.
pub const WRITTEN: [&str; 5] = [
    include_str!("../../crates/pack/tests/loading/frozen/format-1.toml"),
    include_str!("../../crates/pack/tests/loading/frozen/format-1-action.toml"),
    include_str!("../../crates/cli/starters/turn.ko.toml"),
    include_str!("../../crates/cli/starters/action.ko.toml"),
    include_str!("../../crates/cli/starters/boss.ko.toml"),
];

/// The tables of which a piece keeps only what it names.
const THINNED: &str = "enemy encounter run scenario status elite environment upgrade weapon \
    category shield armor part item build loot hazard arena difficulty event pool relic";

/// For everything in a built-in pack, its kind and id, and a pack of that with all that it needs.
pub static PIECES: LazyLock<Vec<(String, Value)>> = LazyLock::new(|| {
    let mut pieces = Vec::new();
    for (name, _) in BUILT_IN {
        let mut pack = Tree::built_in(name).unwrap().unwrap().to_json();
        strip_flavour(&mut pack);
        let foe = ids(&pack, "enemy").next().unwrap();
        for kind in THINNED.split(' ') {
            for id in ids(&pack, kind) {
                let is_fought = ["enemy", "encounter", "run", "scenario"].contains(&kind);
                let wanted = [id].into_iter().chain((!is_fought).then_some(foe));
                pieces.push((format!("{name} {kind} {id}"), piece(&pack, wanted.collect())));
            }
        }
    }
    pieces
});

pub fn read(toml: &str) -> Result<Tree, Problems> {
    Tree::read(&InMemory::from_iter([("pack.toml", toml)]), Path::new("pack.toml"))
}

/// A pack as a bundle with no checksum.
pub fn as_bundle(pack: &Value) -> String {
    json!({ "bossforge": "bundle", "format": 1, "pack": pack }).to_string()
}

/// Those of [`PIECES`] that are something to fight: the name, its id, and the pack.
pub fn fought() -> impl Iterator<Item = (&'static str, &'static str, &'static Value)> {
    PIECES.iter().filter_map(|(name, pack)| {
        let kinds = [" enemy ", " encounter ", " run "];
        Some((name.as_str(), kinds.iter().find_map(|kind| name.split_once(kind))?.1, pack))
    })
}

/// The bundle of one of [`PIECES`].
pub fn bundle(name: &str) -> Option<Vec<u8>> {
    let (_, pack) = PIECES.iter().find(|(own, _)| own == name)?;
    Some(crate::envelope::sealed(as_bundle(pack).as_bytes()))
}

pub fn ids<'p>(pack: &'p Value, kind: &str) -> impl Iterator<Item = &'p str> + use<'p> {
    pack[kind].as_object().into_iter().flat_map(Map::keys).map(String::as_str)
}

/// Keeps what is `wanted`, then whatever that mentions, until nothing more is mentioned.
fn piece(pack: &Value, wanted: BTreeSet<&str>) -> Value {
    let mut piece = pack.clone();
    for kind in THINNED.split(' ') {
        if let Some(things) = piece.get_mut(kind).and_then(Value::as_object_mut) {
            things.retain(|id, _| wanted.contains(id.as_str()) || id == "normal");
        }
    }
    piece["target"] = json!([]);
    let text = piece.to_string();
    let mentioned = BTreeSet::from_iter(words(&text));
    let all = THINNED.split(' ').flat_map(|kind| ids(pack, kind));
    let more = BTreeSet::from_iter(all.filter(|id| mentioned.contains(id) || wanted.contains(id)));
    if more != wanted {
        return self::piece(pack, more);
    }
    let targets = pack["target"].as_array().into_iter().flatten();
    let is_own = |target: &&Value| target["encounter"].as_str().is_some_and(|id| more.contains(id));
    let mut with_target = piece.clone();
    with_target["target"] = targets.filter(is_own).take(1).cloned().collect();
    let bundle = crate::envelope::sealed(as_bundle(&with_target).as_bytes());
    if bossforge::Pack::from_bundle(&bundle).is_ok() { with_target } else { piece }
}

/// Prose is most of a pack's bytes, and none of its rules.
fn strip_flavour(value: &mut Value) {
    if let Value::Object(table) = value {
        table.retain(|key, _| !["name", "flavour", "warning"].contains(&key.as_str()));
        table.values_mut().for_each(strip_flavour);
    }
}

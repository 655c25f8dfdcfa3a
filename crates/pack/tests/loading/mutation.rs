//! No pack, however wrong, makes the loader panic.

use bossforge_core::Lang;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::Value;

use crate::messages::sealed;
use crate::support::*;

/// `null` removes the key.
const VALUES: &str = r#"[null, null, null, 0, -1, 1, 255, 65536, 1000000000, 9223372036854775807,
    -9223372036854775808, 0.5, 1e300, true, "", "0%", "-5%", "1000000%", "2s", "hp /", "boss", "rat",
    "club", "한", [], [[]], [1, 0], [{}], ["rat"], {}, {"a": {}}, {"a": 1}, false, 10, 500, -500, 216000, "100%",
    [0, 0], [500, -500], [1000, 1000], "cut", "axe"]"#;

fn any_value() -> impl Strategy<Value = Value> {
    select(serde_json::from_str::<Vec<Value>>(VALUES).unwrap())
}

const BOSSES: &str = "[enemy.it]
    hp = 50
    counters.n = 0
    cycle = ['club']
    move.club = { range = [0, 3], angle = [0, 90], timeout = '2s', cooldown = 9, do = [{ heal = '5%' }] }
    reaction = [{ on = 'hit', move = 'club', do = [{ counter = 'n', add = 'damage' }, { cycle_step = 1 }] }]
    phase = [{ id = 'a' }, { id = 'b', at_hp = '0%', gate = true, timeout = 9, on_enter = [{ set_hp = 9 }] }]";

/// A sound pack of each rule set, as a bundle holds it.
fn sound_packs() -> Vec<Value> {
    let bundle = |text| load(text).unwrap().tree.to_bundle();
    let pack = |text| serde_json::from_slice::<Value>(&bundle(text)).unwrap()["pack"].take();
    vec![pack(SAMPLE.to_owned()), pack(format!("{BOSS}{BOSSES}")), pack(ACTION_SAMPLE.to_owned())]
}

/// The path of everything below `value`.
fn paths(value: &Value, path: &str) -> Vec<String> {
    let below = |key: String, child| {
        let path = format!("{path}/{key}");
        [paths(child, &path), vec![path]].concat()
    };
    match value {
        Value::Object(table) => {
            table.iter().flat_map(|(key, child)| below(key.clone(), child)).collect()
        }
        Value::Array(list) => {
            list.iter().enumerate().flat_map(|(n, child)| below(n.to_string(), child)).collect()
        }
        _ => Vec::new(),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 7500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn a_mutated_pack_loads_or_says_why_not(
        mut pack in select(sound_packs()),
        changes in vec((any::<Index>(), any_value()), 1..4),
    ) {
        for (index, value) in changes {
            let path = index.get(&paths(&pack, "")).clone();
            let (parent, key) = path.rsplit_once('/').unwrap();
            match pack.pointer_mut(parent).unwrap() {
                Value::Object(table) if value.is_null() => _ = table.shift_remove(key),
                Value::Array(list) if value.is_null() => _ = list.remove(key.parse().unwrap()),
                _ => *pack.pointer_mut(&path).unwrap() = value,
            }
        }
        match load(sealed(1, &pack.to_string())) {
            Ok(pack) => prop_assert!(pack.enemies().iter().all(|label| pack.boss(&label.id).is_ok())),
            Err(problems) => {
                prop_assert!(problems.errors() > 0);
                prop_assert!(problems.iter().all(|problem| !problem.draw(Lang::Ko, false).is_empty()));
            }
        }
    }
}

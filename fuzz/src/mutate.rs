//! Changes to an input's values rather than its bytes. Few changes of bytes leave a file that
//! parses, and only one that parses reaches the rules.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{LazyLock, OnceLock};

use libfuzzer_sys::fuzzer_mutate;
use serde_json::{Map, Value, json};

use crate::dice::Dice;

static NUMBERS: LazyLock<Value> = LazyLock::new(|| {
    json!([
        0,
        0,
        1,
        1,
        -1,
        2,
        3,
        4,
        8,
        16,
        24,
        31,
        32,
        64,
        100,
        127,
        250,
        255,
        256,
        360,
        500,
        -500,
        999,
        1000,
        32_767,
        -32_768,
        65_535,
        216_000,
        999_999_999,
        1_000_000_000,
        -1_000_000_000,
        i32::MAX,
        i32::MIN,
        u32::MAX,
        i64::MAX,
        i64::MIN,
        u64::MAX,
        0.000_001,
        0.05,
        0.5,
        1e300
    ])
});

static OTHERS: LazyLock<Value> = LazyLock::new(|| {
    json!([
        true,
        false,
        null,
        "",
        "0%",
        "0.0001%",
        "100%",
        "-100%",
        "1000000%",
        "0s",
        "3600s",
        "한",
        "max_hp * max_hp",
        "0 - hp * hp",
        "hp / 0",
        [],
        {},
        [0, 0],
        [0, 1_000_000_000]
    ])
});

/// The tables in the seeds, under each key that they have.
static DONORS: OnceLock<BTreeMap<String, Vec<Map<String, Value>>>> = OnceLock::new();

/// Gives the values that [`by_value`] grafts into an input.
pub fn learn(seeds: impl IntoIterator<Item = Value>) {
    let (mut donors, mut seen) = (BTreeMap::<_, Vec<_>>::new(), BTreeSet::new());
    for seed in seeds {
        for table in all_in(&seed).into_iter().filter_map(Value::as_object) {
            // A large table is a catalogue, whose parts are donors themselves.
            let text = serde_json::to_string(table).unwrap();
            if text.len() < 2000 && seen.insert(text) {
                table
                    .keys()
                    .for_each(|key| donors.entry(key.clone()).or_default().push(table.clone()));
            }
        }
    }
    DONORS.set(donors).unwrap();
}

/// How an input is read as a value, and written again.
pub struct Notation(fn(&str) -> Option<Value>, fn(&Value) -> Option<String>);

pub const TOML: Notation = Notation(|it| toml::from_str(it).ok(), |it| toml::to_string(it).ok());

pub const JSON: Notation = Notation(|it| serde_json::from_str(it).ok(), |it| Some(it.to_string()));

/// A list, with an item on each line.
pub const JSON_LINES: Notation = Notation(
    |text| text.lines().map(JSON.0).collect(),
    |list| Some(list.as_array()?.iter().map(|item| format!("{item}\n")).collect()),
);

/// A libFuzzer mutator. One change in three is still libFuzzer's own.
pub fn by_value(
    notation: &Notation,
    data: &mut [u8],
    size: usize,
    most: usize,
    seed: u32,
) -> usize {
    let mut dice = Dice(seed.into());
    let text = str::from_utf8(&data[..size]).ok().filter(|_| !dice.one_in(3));
    let changed = text.and_then(notation.0).and_then(|mut value| {
        change(&mut value, &mut dice);
        notation.1(&value)
    });
    match changed.filter(|text| (1..=most).contains(&text.len())) {
        Some(text) => {
            data[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        None => fuzzer_mutate(data, size, most),
    }
}

fn change(root: &mut Value, dice: &mut Dice) {
    // A save's state is a small part of it, and so are a pack's enemies. Each part has equal odds.
    let parts = root.as_object().into_iter().flatten();
    let parts = Vec::from_iter(
        parts.filter(|(_, it)| it.is_object() || it.is_array()).map(|(key, _)| key.clone()),
    );
    let root = if parts.is_empty() || dice.one_in(3) {
        root
    } else {
        &mut root[&parts[dice.below(parts.len())]]
    };
    let all = all_in(root);
    let mut place = dice.below(all.len());
    let other = all[dice.below(all.len())].clone();
    let texts = Vec::from_iter(all.iter().filter(|value| value.is_string()));
    let text = texts.get(dice.below(texts.len().max(1))).map(|text| (**text).clone());
    let value = nth(root, &mut place).unwrap();
    match (&mut *value, dice.below(10)) {
        (_, 0) => *value = any_of(&OTHERS, dice),
        (Value::Object(table), 1) if !table.is_empty() => {
            let key = table.keys().nth(dice.below(table.len())).unwrap().clone();
            table.shift_remove(&key);
        }
        (Value::Object(table), 2..) => _ = graft(table, dice),
        (Value::Array(list), 1..3) if !list.is_empty() => _ = list.remove(dice.below(list.len())),
        (Value::Array(list), 3..) if !list.is_empty() => {
            let copy = list[dice.below(list.len())].clone();
            list.insert(dice.below(list.len() + 1), copy);
        }
        (Value::Number(number), 1..3) => {
            *value = json!(number.as_i64().unwrap_or(0).wrapping_add(dice.between(-3, 3).into()));
        }
        (Value::Number(_), _) => *value = any_of(&NUMBERS, dice),
        (Value::Bool(flag), _) => *flag = !*flag,
        (Value::String(own), 1..8) if own.ends_with('%') => {
            *own = format!("{}%", dice.pick(&[-100, 0, 1, 50, 99, 100, 1000, 1_000_000]));
        }
        (Value::String(_), 1..8) => *value = text.unwrap_or_default(),
        _ => *value = other,
    }
}

/// Gives a table one entry of a table like it.
fn graft(table: &mut Map<String, Value>, dice: &mut Dice) -> Option<()> {
    let donors = DONORS.get()?.get(table.keys().nth(dice.below(table.len().max(1)))?)?;
    let donor = &donors[dice.below(donors.len())];
    let (key, value) = donor.iter().nth(dice.below(donor.len()))?;
    table.insert(key.clone(), value.clone());
    Some(())
}

fn any_of(list: &Value, dice: &mut Dice) -> Value {
    list[dice.below(list.as_array().unwrap().len())].clone()
}

/// The value, and then everything inside it, depth first.
pub fn all_in(value: &Value) -> Vec<&Value> {
    let (mut all, mut waiting) = (Vec::new(), vec![value]);
    while let Some(value) = waiting.pop() {
        all.push(value);
        waiting.extend(value.as_array().into_iter().flatten().rev());
        waiting.extend(value.as_object().into_iter().flat_map(Map::values).rev());
    }
    all
}

/// The value at a place in the order of [`all_in`].
fn nth<'v>(value: &'v mut Value, place: &mut usize) -> Option<&'v mut Value> {
    let Some(below) = place.checked_sub(1) else { return Some(value) };
    *place = below;
    match value {
        Value::Array(list) => list.iter_mut().find_map(|item| nth(item, place)),
        Value::Object(table) => table.values_mut().find_map(|item| nth(item, place)),
        _ => None,
    }
}

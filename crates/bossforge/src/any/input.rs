//! Reading an input in JSON, with nothing in it passed over.

use std::fmt;

use bossforge_core::saved::Json;
use serde::{Deserialize, Serialize};

use super::AnyRefusal;

/// Every number of an input is whole. Some languages write those as `20.0`.
pub(super) fn parse(text: &str) -> Result<Json, AnyRefusal> {
    let mut input = serde_json::from_str(text).map_err(unreadable)?;
    make_whole(&mut input, "")?;
    Ok(input)
}

fn make_whole(json: &mut Json, key: &str) -> Result<(), AnyRefusal> {
    match json {
        Json::Object(map) => map.iter_mut().try_for_each(|(key, it)| make_whole(it, key)),
        Json::Array(items) => items.iter_mut().try_for_each(|it| make_whole(it, key)),
        Json::Number(number) if number.is_f64() => {
            let whole = number.to_string().strip_suffix(".0").and_then(|it| it.parse::<i64>().ok());
            let fault = || format!("`{key}` takes a whole number in its range, and not {number}");
            *json = whole.ok_or_else(fault).map_err(unreadable)?.into();
            Ok(())
        }
        _ => Ok(()),
    }
}

/// The value that `json` stands for, if that has a place for each of its keys.
pub(super) fn read<'j, T: Deserialize<'j> + Serialize>(json: &'j Json) -> Result<T, AnyRefusal> {
    let value = read_loosely(json)?;
    check_keys(json, &serde_json::json!(value))?;
    Ok(value)
}

pub(super) fn read_loosely<'j, T: Deserialize<'j>>(json: &'j Json) -> Result<T, AnyRefusal> {
    T::deserialize(json).map_err(|error| {
        // Serde quotes a number that is out of range, but does not say where it is.
        let reason = error.to_string();
        let mut keys = keys_of_numbers(json, "", &|it| reason.contains(&format!("`{it}`")));
        keys.dedup();
        match keys.is_empty() {
            true => unreadable(reason),
            false => unreadable(format_args!("`{}`: {reason}", keys.join("` or `"))),
        }
    })
}

fn keys_of_numbers<'j>(
    json: &'j Json,
    key: &'j str,
    is_wanted: &dyn Fn(&Json) -> bool,
) -> Vec<&'j str> {
    match json {
        Json::Object(map) => {
            map.iter().flat_map(|(key, it)| keys_of_numbers(it, key, is_wanted)).collect()
        }
        Json::Array(items) => {
            items.iter().flat_map(|it| keys_of_numbers(it, key, is_wanted)).collect()
        }
        Json::Number(_) if is_wanted(json) => vec![key],
        _ => Vec::new(),
    }
}

/// The error for a key that was `given`, at any depth, and is not in what was `understood`.
pub(super) fn check_keys(given: &Json, understood: &Json) -> Result<(), AnyRefusal> {
    match (given, understood) {
        (Json::Object(given), Json::Object(known)) => given.iter().try_for_each(|(key, value)| {
            let unknown = || {
                let known = Vec::from_iter(known.keys().map(String::as_str)).join("`, `");
                unreadable(format_args!("`{key}` is not among the keys `{known}`"))
            };
            check_keys(value, known.get(key).ok_or_else(unknown)?)
        }),
        (Json::Array(given), Json::Array(known)) => {
            given.iter().zip(known).try_for_each(|(given, known)| check_keys(given, known))
        }
        _ => Ok(()),
    }
}

pub(super) fn unreadable(reason: impl fmt::Display) -> AnyRefusal {
    AnyRefusal::Unreadable(reason.to_string())
}

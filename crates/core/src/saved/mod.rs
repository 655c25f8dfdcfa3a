//! A state as JSON that names things by their ids, so that it outlives the order of any table.
//!
//! [`saved!`](crate::saved!) lists a type's fields once, for its hash and for its saved form. Their
//! names are the stored format. Loading believes nothing: an id must be in its table, and a figure
//! in its range.

mod codecs;
mod macros;
mod names;

use std::fmt;

pub use codecs::{ById, Figure, Loose, Plain, SetOf, Within};
pub use names::Names;
use serde_json::json;
pub use serde_json::{Map, Value as Json};
use smallvec::{Array, SmallVec};

use crate::{MAX_FIGURE, Number, Percent};

/// A part of a state.
pub trait Saved: Sized {
    fn save(&self, names: &Names) -> Json;

    fn load(json: &Json, names: &Names) -> Result<Self, InvalidSave>;
}

/// A saved value that no fight of its pack could have had. It prints as the path to that value.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct InvalidSave(Vec<String>);

impl InvalidSave {
    /// The same, seen from the value that has it under `key`.
    #[must_use]
    pub fn under(mut self, key: impl fmt::Display) -> Self {
        self.0.insert(0, key.to_string());
        self
    }

    /// The error for the first of these keys whose value is not as it must be.
    pub fn check<const N: usize>(checks: [(&str, bool); N]) -> Result<(), Self> {
        checks.iter().find(|(_, fits)| !fits).map_or(Ok(()), |it| Err(Self::default().under(it.0)))
    }
}

impl fmt::Display for InvalidSave {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join("."))
    }
}

/// Loads what an object has under `key`.
pub fn field<T: Saved>(json: &Json, key: &str, names: &Names) -> Result<T, InvalidSave> {
    T::load(&json[key], names).map_err(|invalid| invalid.under(key))
}

/// Whether a field that was `added` is left out of a save and of a hash.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Loads a field that came after its format was released. An older save has its default.
pub fn added<T: Saved + Default>(json: &Json, key: &str, names: &Names) -> Result<T, InvalidSave> {
    json.get(key).map_or_else(|| Ok(T::default()), |_| field(json, key, names))
}

/// Saves such a field in an object, unless it has its default.
pub fn add<T: Saved + Default + PartialEq>(json: &mut Json, key: &str, value: &T, names: &Names) {
    if !is_default(value) {
        json[key] = value.save(names);
    }
}

/// Loads each item of the list that an object has under `key`, with its index.
pub fn each<T>(
    json: &Json,
    key: &str,
    mut load: impl FnMut(usize, &Json) -> Result<T, InvalidSave>,
) -> Result<Vec<T>, InvalidSave> {
    let items = json[key].as_array().ok_or(InvalidSave::default().under(key))?.iter().enumerate();
    items.map(|(at, item)| load(at, item).map_err(|invalid| invalid.under(at).under(key))).collect()
}

/// The word that JSON has for a variant: `pick_up` for `PickUp`.
pub fn word(variant: &str) -> String {
    let letters = variant.chars().enumerate().flat_map(|(index, letter)| {
        (index > 0 && letter.is_uppercase()).then_some('_').into_iter().chain(letter.to_lowercase())
    });
    letters.collect()
}

macro_rules! numbers {
    ($($type:ty: $low:expr, $high:expr;)+) => {$(
        impl Saved for $type {
            fn save(&self, _: &Names) -> Json {
                json!(self)
            }

            fn load(json: &Json, names: &Names) -> Result<Self, InvalidSave> {
                Within::<{ $low as i64 }, { $high as i64 }>::load(json, names)
            }
        }
    )+};
}

numbers! {
    u8: 0, u8::MAX;
    u16: 0, u16::MAX;
    u32: 0, u32::MAX;
    i32: -MAX_FIGURE, MAX_FIGURE;
    i64: i64::MIN, i64::MAX;
}

/// Dice and their keys. JSON's readers lose the low bits of a number this large.
impl Saved for u64 {
    fn save(&self, _: &Names) -> Json {
        json!(format!("{self:016x}"))
    }

    fn load(json: &Json, _: &Names) -> Result<Self, InvalidSave> {
        json.as_str()
            .and_then(|text| Self::from_str_radix(text, 16).ok())
            .ok_or_else(InvalidSave::default)
    }
}

impl Saved for bool {
    fn save(&self, _: &Names) -> Json {
        json!(self)
    }

    fn load(json: &Json, _: &Names) -> Result<Self, InvalidSave> {
        json.as_bool().ok_or_else(InvalidSave::default)
    }
}

macro_rules! in_millionths {
    ($($type:ty),+) => {$(
        impl Saved for $type {
            fn save(&self, _: &Names) -> Json {
                json!(self.millionths())
            }

            fn load(json: &Json, names: &Names) -> Result<Self, InvalidSave> {
                let millionths = i64::load(json, names)?;
                Some(Self::from_millionths(millionths))
                    .filter(|it| it.millionths() == millionths)
                    .ok_or_else(InvalidSave::default)
            }
        }
    )+};
}

in_millionths!(Number, Percent);

impl<T: Saved> Saved for Option<T> {
    fn save(&self, names: &Names) -> Json {
        self.as_ref().map_or(Json::Null, |value| value.save(names))
    }

    fn load(json: &Json, names: &Names) -> Result<Self, InvalidSave> {
        (!json.is_null()).then(|| T::load(json, names)).transpose()
    }
}

impl<T: Saved> Saved for Vec<T> {
    fn save(&self, names: &Names) -> Json {
        self.iter().map(|item| item.save(names)).collect()
    }

    fn load(json: &Json, names: &Names) -> Result<Self, InvalidSave> {
        let items = json.as_array().ok_or_else(InvalidSave::default)?.iter().enumerate();
        items.map(|(at, item)| T::load(item, names).map_err(|invalid| invalid.under(at))).collect()
    }
}

impl<A: Array<Item: Saved>> Saved for SmallVec<A> {
    fn save(&self, names: &Names) -> Json {
        self.iter().map(|item| item.save(names)).collect()
    }

    fn load(json: &Json, names: &Names) -> Result<Self, InvalidSave> {
        Vec::load(json, names).map(Self::from_iter)
    }
}

impl<T: Saved, const N: usize> Saved for [T; N] {
    fn save(&self, names: &Names) -> Json {
        self.iter().map(|item| item.save(names)).collect()
    }

    fn load(json: &Json, names: &Names) -> Result<Self, InvalidSave> {
        Vec::load(json, names)?.try_into().ok().ok_or_else(InvalidSave::default)
    }
}

impl<A: Saved, B: Saved> Saved for (A, B) {
    fn save(&self, names: &Names) -> Json {
        json!([self.0.save(names), self.1.save(names)])
    }

    fn load(json: &Json, names: &Names) -> Result<Self, InvalidSave> {
        Ok((
            A::load(&json[0], names).map_err(|invalid| invalid.under(0))?,
            B::load(&json[1], names).map_err(|invalid| invalid.under(1))?,
        ))
    }
}

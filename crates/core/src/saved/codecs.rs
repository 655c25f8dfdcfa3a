//! Ways to save a field whose type does not say all that there is to know of it.

use std::marker::PhantomData;

use serde_json::json;

use super::{InvalidSave, Json, Names, Saved};
use crate::{Id, MAX_FIGURE};

/// As its type has it.
#[derive(Debug)]
pub struct Plain;

impl Plain {
    pub fn save<T: Saved>(value: &T, names: &Names) -> Json {
        value.save(names)
    }

    pub fn load<T: Saved>(json: &Json, names: &Names) -> Result<T, InvalidSave> {
        T::load(json, names)
    }
}

/// A whole number from `LOW` to `HIGH`.
#[derive(Debug)]
pub struct Within<const LOW: i64, const HIGH: i64>;

/// An amount, a count or a length of time.
pub type Figure = Within<0, { MAX_FIGURE as i64 }>;

impl<const LOW: i64, const HIGH: i64> Within<LOW, HIGH> {
    pub fn save<T: Copy + Into<i64>>(value: &T, _: &Names) -> Json {
        json!((*value).into())
    }

    pub fn load<T: TryFrom<i64>>(json: &Json, _: &Names) -> Result<T, InvalidSave> {
        let number = json.as_i64().filter(|number| (LOW..=HIGH).contains(number));
        number.and_then(|number| number.try_into().ok()).ok_or_else(InvalidSave::default)
    }
}

/// A list with a place for each `I`, as an object by name. What is at its default is left out.
#[derive(Debug)]
pub struct ById<I>(PhantomData<I>);

impl<I: Id> ById<I> {
    pub fn save<T: Saved + Default + PartialEq>(list: &[T], names: &Names) -> Json {
        let rows = names.rows::<I>().iter().filter(|(index, _)| list[*index] != T::default());
        rows.map(|(index, name)| (name.clone(), list[*index].save(names))).collect()
    }

    pub fn load<T: Saved + Default, L: Places<T>>(
        json: &Json,
        names: &Names,
    ) -> Result<L, InvalidSave> {
        let mut list = L::with_places(names.rows::<I>().len());
        for (name, value) in json.as_object().ok_or_else(InvalidSave::default)? {
            let under = |invalid: InvalidSave| invalid.under(name);
            let id: I = names.find(Some(name)).map_err(under)?;
            list.as_mut()[id.index()] = T::load(value, names).map_err(under)?;
        }
        Ok(list)
    }
}

/// What [`ById`] loads into.
pub trait Places<T>: AsMut<[T]> {
    fn with_places(count: usize) -> Self;
}

/// The loader has made sure that every id has a place.
impl<T: Default, const N: usize> Places<T> for [T; N] {
    fn with_places(_: usize) -> Self {
        std::array::from_fn(|_| T::default())
    }
}

impl<T: Default> Places<T> for Box<[T]> {
    fn with_places(count: usize) -> Self {
        (0..count).map(|_| T::default()).collect()
    }
}

/// A bit for each `I`, as the names of those that are set.
#[derive(Debug)]
pub struct SetOf<I>(PhantomData<I>);

impl<I: Id + Saved> SetOf<I> {
    pub fn save(bits: &u64, names: &Names) -> Json {
        let rows = names.rows::<I>().iter().filter(|(index, _)| bits >> index & 1 == 1);
        rows.map(|(_, name)| name.as_str()).collect()
    }

    pub fn load(json: &Json, names: &Names) -> Result<u64, InvalidSave> {
        Ok(Vec::<I>::load(json, names)?.iter().fold(0, |bits, id| bits | 1 << id.index()))
    }
}

/// A position that a host gave, and that may be past the end of `I`'s table. Then it stays a number.
#[derive(Debug)]
pub struct Loose<I>(PhantomData<I>);

impl<I: Id + Saved> Loose<I> {
    pub fn save(index: &u16, names: &Names) -> Json {
        Some(names.name(I::from_index((*index).into())))
            .filter(Json::is_string)
            .unwrap_or(json!(index))
    }

    pub fn load(json: &Json, names: &Names) -> Result<u16, InvalidSave> {
        I::load(json, names).map(|id| id.index() as u16).or_else(|_| u16::load(json, names))
    }
}

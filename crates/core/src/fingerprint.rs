//! The hash of a state: XXH3-64 over its fields, in order, each little-endian at a fixed width.

use std::fmt;

use serde::{Serialize, Serializer};
use smallvec::{Array, SmallVec};
use xxhash_rust::xxh3::Xxh3Default;

use crate::saved::is_default;

/// A hash that is equal on every platform for equal states. It prints as 16 hexadecimal digits, and
/// is a string in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StateHash(u64);

impl From<StateHash> for u64 {
    fn from(hash: StateHash) -> Self {
        hash.0
    }
}

impl fmt::Display for StateHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl Serialize for StateHash {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Takes in the fields of a state.
pub struct Hasher(Xxh3Default);

impl fmt::Debug for Hasher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Hasher")
    }
}

/// A part of a state. Unlike [`std::hash::Hash`], the bytes that it gives are a fixed contract.
pub trait Fingerprint {
    fn feed(&self, hasher: &mut Hasher);

    fn state_hash(&self) -> StateHash {
        let mut hasher = Hasher(Xxh3Default::new());
        self.feed(&mut hasher);
        StateHash(hasher.0.digest())
    }
}

impl Hasher {
    /// Takes in a field that came after its format was released. At its default it changes nothing.
    pub fn added<T: Fingerprint + Default + PartialEq>(&mut self, name: &str, value: &T) {
        if !is_default(value) {
            name.as_bytes().feed(self);
            value.feed(self);
        }
    }
}

/// Implements [`Fingerprint`] over the listed fields. Leaving a field out does not compile,
/// unless it is listed as [`added`](Hasher::added), or as `derived` from the others.
#[macro_export]
macro_rules! fingerprint {
    (
        $type:ident { $($field:ident),+ $(,)? }
        $(added { $($added:ident),+ })?
        $(derived { $($derived:ident),+ })?
    ) => {
        impl $crate::Fingerprint for $type {
            fn feed(&self, hasher: &mut $crate::Hasher) {
                let Self { $($field,)+ $($($added,)+)? $($($derived: _),+)? } = self;
                $($crate::Fingerprint::feed($field, hasher);)+
                $($(hasher.added(stringify!($added), $added);)+)?
            }
        }
    };
    ($type:ident ( $($field:ident),+ )) => {
        impl $crate::Fingerprint for $type {
            fn feed(&self, hasher: &mut $crate::Hasher) {
                let Self($($field),+) = self;
                $($crate::Fingerprint::feed($field, hasher);)+
            }
        }
    };
}

macro_rules! integers {
    ($($type:ty),+) => {$(
        impl Fingerprint for $type {
            fn feed(&self, hasher: &mut Hasher) {
                hasher.0.update(&self.to_le_bytes());
            }
        }
    )+};
}

integers!(u8, u16, u32, u64, u128, i32, i64);

impl Fingerprint for bool {
    fn feed(&self, hasher: &mut Hasher) {
        u8::from(*self).feed(hasher);
    }
}

impl Fingerprint for crate::Number {
    fn feed(&self, hasher: &mut Hasher) {
        self.millionths().feed(hasher);
    }
}

impl Fingerprint for crate::Percent {
    fn feed(&self, hasher: &mut Hasher) {
        self.millionths().feed(hasher);
    }
}

impl<T: Fingerprint + ?Sized> Fingerprint for Box<T> {
    fn feed(&self, hasher: &mut Hasher) {
        T::feed(self, hasher);
    }
}

impl<T: Fingerprint> Fingerprint for Option<T> {
    fn feed(&self, hasher: &mut Hasher) {
        self.is_some().feed(hasher);
        if let Some(value) = self {
            value.feed(hasher);
        }
    }
}

impl<T: Fingerprint> Fingerprint for [T] {
    fn feed(&self, hasher: &mut Hasher) {
        (self.len() as u32).feed(hasher);
        self.iter().for_each(|item| item.feed(hasher));
    }
}

impl<T: Fingerprint, const N: usize> Fingerprint for [T; N] {
    fn feed(&self, hasher: &mut Hasher) {
        self.iter().for_each(|item| item.feed(hasher));
    }
}

impl<A: Array<Item: Fingerprint>> Fingerprint for SmallVec<A> {
    fn feed(&self, hasher: &mut Hasher) {
        self.as_slice().feed(hasher);
    }
}

impl<A: Fingerprint, B: Fingerprint> Fingerprint for (A, B) {
    fn feed(&self, hasher: &mut Hasher) {
        self.0.feed(hasher);
        self.1.feed(hasher);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hash_is_xxh3_over_little_endian_fields() {
        let state = (0x0102u16, (Some(true), -1i32));
        let bytes = [2, 1, 1, 1, 255, 255, 255, 255];
        assert_eq!(u64::from(state.state_hash()), xxhash_rust::xxh3::xxh3_64(&bytes));
    }
}

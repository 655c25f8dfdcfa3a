//! The fixed words of a pack, and the values that they stand for.

/// A type whose values a pack names with fixed words.
pub(crate) trait Keywords: Copy + 'static {
    const ALL: &'static [(&'static str, Self)];
}

/// The word that a pack uses for a trigger, a target or the like.
#[expect(private_bounds, reason = "which types have words is the schema's own business")]
pub fn word_for<T: Keywords + PartialEq>(value: T) -> Option<&'static str> {
    T::ALL.iter().find(|(_, other)| *other == value).map(|(word, _)| *word)
}

/// Every word that a pack has for a type, with its value.
#[expect(private_bounds, reason = "which types have words is the schema's own business")]
pub fn words_for<T: Keywords>() -> &'static [(&'static str, T)] {
    T::ALL
}

/// Implements [`Keywords`].
macro_rules! keywords {
    ($($type:ty { $($word:literal => $variant:ident),+ $(,)? })+) => {$(
        impl $crate::spelling::Keywords for $type {
            const ALL: &'static [(&'static str, Self)] = &[$(($word, Self::$variant)),+];
        }
    )+};
}

pub(crate) use keywords;

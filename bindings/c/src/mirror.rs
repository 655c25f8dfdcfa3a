//! Going between C's types and the library's.

/// Makes a C enum from the library's one with the same variants, or from an option of it.
macro_rules! mirror {
    ($own:ident: $theirs:ty { $($variant:ident),+ $(,)? }) => {
        impl From<$theirs> for $own {
            fn from(theirs: $theirs) -> Self {
                type Theirs = $theirs;
                #[allow(unreachable_patterns, reason = "most of the library's enums may grow")]
                match theirs {
                    $(Theirs::$variant => Self::$variant,)+
                    _ => Self::None,
                }
            }
        }

        impl From<Option<$theirs>> for $own {
            fn from(theirs: Option<$theirs>) -> Self {
                theirs.map_or(Self::None, Self::from)
            }
        }
    };
}

/// Makes a flat struct from an enum that has fields. `what` names the variant, each arm says which
/// fields it sets, and the rest are those of `$blank`.
macro_rules! flatten {
    ($value:expr, $theirs:ty => $own:ident, $blank:ident, {
        $($variant:ident $pattern:tt => { $($field:ident $(: $with:expr)?),* $(,)? }),+ $(,)?
    }) => {{
        type Theirs<'p> = $theirs;
        match $value {
            $(Theirs::$variant $pattern => Self {
                what: $own::$variant,
                $($field: flatten!(@field $field $($with)?),)*
                ..$blank
            },)+
            _ => $blank,
        }
    }};
    (@field $field:ident) => { $field.into() };
    (@field $field:ident $with:expr) => { $with.into() };
}

/// Makes a struct from the library's one: the fields that have the same names, and any others.
macro_rules! copy {
    ($theirs:ident => { $($field:ident),+ $(,)? } $(and { $($others:tt)+ })?) => {
        Self { $($field: $theirs.$field.into(),)+ $($($others)+)? }
    };
}

/// Matches on an [`Unchecked`](crate::pointer::Unchecked) enum. Any other number returns an error.
macro_rules! checked {
    ($raw:expr, $own:ident { $($variant:ident => $value:expr),+ $(,)? }) => {
        match $crate::pointer::Unchecked::<$own>::number($raw) {
            $(number if number == $own::$variant as i32 => $value,)+
            number => {
                let message = format!("{number} is not a valid {}", stringify!($own));
                return Err($crate::error::Failure::bad_argument(message));
            }
        }
    };
}

/// A count or a time as the one kind of integer that C is given.
pub(crate) fn whole(number: impl TryInto<i32>) -> i32 {
    number.try_into().unwrap_or(i32::MAX)
}

//! The one list of a type's fields.

/// Implements [`Fingerprint`](crate::Fingerprint) and [`Saved`](crate::saved::Saved) over the listed
/// fields or variants. Leaving one out does not compile.
///
/// A field may name a codec after a colon. One that is `derived` is neither hashed nor saved: it
/// loads as its default, and its owner works it out again.
#[macro_export]
macro_rules! saved {
    ($type:ident { $($field:ident $(: $codec:ty)?),+ $(,)? } $(derived { $($derived:ident),+ })?) => {
        $crate::fingerprint!($type { $($field),+ } $(derived { $($derived),+ })?);

        impl $crate::saved::Saved for $type {
            fn save(&self, names: &$crate::saved::Names) -> $crate::saved::Json {
                $crate::saved::Json::from_iter([$((
                    stringify!($field),
                    <$crate::saved!(@codec $($codec)?)>::save(&self.$field, names),
                )),+])
            }

            fn load(
                json: &$crate::saved::Json,
                names: &$crate::saved::Names,
            ) -> Result<Self, $crate::saved::Misfit> {
                Ok(Self {
                    $($field: $crate::saved!(@load json, names, $field $($codec)?),)+
                    $($($derived: Default::default(),)+)?
                })
            }
        }
    };

    ($type:ident ( $field:ident )) => {
        $crate::fingerprint!($type($field));

        impl $crate::saved::Saved for $type {
            fn save(&self, names: &$crate::saved::Names) -> $crate::saved::Json {
                self.0.save(names)
            }

            fn load(
                json: &$crate::saved::Json,
                names: &$crate::saved::Names,
            ) -> Result<Self, $crate::saved::Misfit> {
                $crate::saved::Saved::load(json, names).map(Self)
            }
        }
    };

    // A variant is hashed as its position, and saved as its word, under `is` if it has fields.
    (enum $type:ident {
        $($variant:ident $(($inner:ident))? $({ $($field:ident $(: $codec:ty)?),+ })?),+ $(,)?
    }) => {
        impl $crate::Fingerprint for $type {
            fn feed(&self, hasher: &mut $crate::Hasher) {
                enum Position { $($variant),+ }
                match self {$(
                    Self::$variant $(($inner))? $({ $($field),+ })? => {
                        (Position::$variant as u8).feed(hasher);
                        $($inner.feed(hasher);)?
                        $($($field.feed(hasher);)+)?
                    }
                )+}
            }
        }

        #[allow(unused_variables, reason = "a variant with no fields needs no names")]
        impl $crate::saved::Saved for $type {
            fn save(&self, names: &$crate::saved::Names) -> $crate::saved::Json {
                let fields: Vec<(&str, $crate::saved::Json)> = match self {$(
                    Self::$variant $(($inner))? $({ $($field),+ })? => vec![
                        ("is", $crate::saved::word(stringify!($variant)).into()),
                        $((stringify!($inner), $inner.save(names)),)?
                        $($((
                            stringify!($field),
                            <$crate::saved!(@codec $($codec)?)>::save($field, names),
                        ),)+)?
                    ],
                )+};
                if fields.len() == 1 { fields[0].1.clone() } else { fields.into_iter().collect() }
            }

            fn load(
                json: &$crate::saved::Json,
                names: &$crate::saved::Names,
            ) -> Result<Self, $crate::saved::Misfit> {
                let word = json.get("is").unwrap_or(json);
                $(if *word == $crate::saved::word(stringify!($variant)) {
                    return Ok(Self::$variant
                        $(($crate::saved!(@load json, names, $inner)))?
                        $({ $($field: $crate::saved!(@load json, names, $field $($codec)?)),+ })?);
                })+
                Err($crate::saved::Misfit::default())
            }
        }
    };

    (@load $json:ident, $names:ident, $field:ident $($codec:ty)?) => {
        <$crate::saved!(@codec $($codec)?)>::load(&$json[stringify!($field)], $names)
            .map_err(|misfit| misfit.under(stringify!($field)))?
    };
    (@codec) => { $crate::saved::Plain };
    (@codec $codec:ty) => { $codec };
}

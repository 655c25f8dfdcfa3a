//! The one list of a type's fields.

/// Implements [`Fingerprint`](crate::Fingerprint) and [`Saved`](crate::saved::Saved) over the listed
/// fields or variants. Leaving one out does not compile.
///
/// A field may name a codec after a colon. One that is `derived` is neither hashed nor saved: it
/// loads as its default, and its owner works it out again.
///
/// A field that came after its format was released is `added`. While it has its default it is
/// neither hashed nor saved, so older saves open, and older replays keep their hashes.
#[macro_export]
macro_rules! saved {
    (
        $type:ident { $($field:ident $(: $codec:ty)?),+ $(,)? }
        $(added { $($added:ident $(: $added_codec:ty)?),+ })?
        $(derived { $($derived:ident),+ })?
    ) => {
        $crate::fingerprint!(
            $type { $($field),+ } $(added { $($added),+ })? $(derived { $($derived),+ })?
        );

        impl $crate::saved::Saved for $type {
            fn save(&self, names: &$crate::saved::Names) -> $crate::saved::Json {
                let fields = [
                    $(Some((
                        stringify!($field),
                        <$crate::saved!(@codec $($codec)?)>::save(&self.$field, names),
                    )),)+
                    $($((!$crate::saved::is_default(&self.$added)).then(|| (
                        stringify!($added),
                        <$crate::saved!(@codec $($added_codec)?)>::save(&self.$added, names),
                    )),)+)?
                ];
                fields.into_iter().flatten().collect()
            }

            fn load(
                json: &$crate::saved::Json,
                names: &$crate::saved::Names,
            ) -> Result<Self, $crate::saved::InvalidSave> {
                Ok(Self {
                    $($field: $crate::saved!(@load json, names, $field $($codec)?),)+
                    $($($added: match json.get(stringify!($added)) {
                        Some(_) => $crate::saved!(@load json, names, $added $($added_codec)?),
                        None => Default::default(),
                    },)+)?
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
            ) -> Result<Self, $crate::saved::InvalidSave> {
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
            ) -> Result<Self, $crate::saved::InvalidSave> {
                let word = json.get("is").unwrap_or(json);
                $(if *word == $crate::saved::word(stringify!($variant)) {
                    return Ok(Self::$variant
                        $(($crate::saved!(@load json, names, $inner)))?
                        $({ $($field: $crate::saved!(@load json, names, $field $($codec)?)),+ })?);
                })+
                Err($crate::saved::InvalidSave::default())
            }
        }
    };

    (@load $json:ident, $names:ident, $field:ident $($codec:ty)?) => {
        <$crate::saved!(@codec $($codec)?)>::load(&$json[stringify!($field)], $names)
            .map_err(|invalid| invalid.under(stringify!($field)))?
    };
    (@codec) => { $crate::saved::Plain };
    (@codec $codec:ty) => { $codec };
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use crate::Fingerprint;
    use crate::saved::{Names, Saved};

    struct Released {
        hp: i32,
    }

    #[derive(Debug, PartialEq)]
    struct Grown {
        hp: i32,
        shield: i32,
        rage: i32,
    }

    saved!(Released { hp });
    saved!(Grown { hp } added { shield, rage });

    #[test]
    fn an_added_field_reads_as_its_default_and_then_changes_neither_hash_nor_save() {
        let (old, names) = (Released { hp: 7 }, &Names::default());
        let grown = Grown::load(&old.save(names), names).unwrap();
        assert_eq!(grown, Grown { hp: 7, shield: 0, rage: 0 });
        assert_eq!((grown.state_hash(), grown.save(names)), (old.state_hash(), old.save(names)));
    }

    #[test]
    fn an_added_field_with_a_value_is_saved_and_hashed_under_its_own_name() {
        let (shielded, names) = (Grown { hp: 7, shield: 2, rage: 0 }, &Names::default());
        assert_eq!(shielded.save(names), json!({ "hp": 7, "shield": 2 }));
        assert_eq!(Grown::load(&shielded.save(names), names).unwrap(), shielded);
        assert_ne!(shielded.state_hash(), Grown { hp: 7, shield: 0, rage: 2 }.state_hash());
    }
}

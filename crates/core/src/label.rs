//! How a pack names and presents a thing. No rule reads a label.

use serde::{Serialize, Serializer};

/// A language that Bossforge speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Korean.
    Ko,
}

/// A piece of a pack's text, in each language that its author wrote.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    en: Option<Box<str>>,
    ko: Option<Box<str>>,
}

impl Text {
    /// Text in English, Korean, both or neither.
    #[doc(hidden)]
    pub fn new(en: Option<&str>, ko: Option<&str>) -> Self {
        Self { en: en.map(Into::into), ko: ko.map(Into::into) }
    }

    /// The text in `lang`, or else in the other language.
    pub fn get(&self, lang: Lang) -> Option<&str> {
        let (wanted, other) = match lang {
            Lang::En => (&self.en, &self.ko),
            Lang::Ko => (&self.ko, &self.en),
        };
        wanted.as_deref().or(other.as_deref())
    }
}

/// The id, name and presentation of an enemy, move, phase, status or any other thing in a pack.
/// It serializes as its id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Label {
    /// The key that the pack gives it.
    pub id: String,
    /// What a player calls it.
    pub name: Text,
    /// A line of description.
    pub flavour: Text,
    /// What to announce when it starts or arrives.
    pub warning: Text,
    /// A word for the host, such as the name of an animation.
    pub cue: Option<String>,
    /// A character or emoji to show for it.
    pub icon: Option<String>,
    /// The colour of its aura.
    pub aura: Option<String>,
    /// The path of its image from the pack's folder, or the name of one of the studio's drawings.
    pub image: Option<String>,
    /// The pose that its owner strikes when it starts or arrives: `roar`, `swell`, `crouch` or
    /// `rise`.
    pub pose: Option<&'static str>,
    /// How its owner moves in an attack: `lunge`, `smash`, `leap`, `spin` or `shoot`.
    pub motion: Option<&'static str>,
    /// Whether the screen shakes when it starts or arrives.
    pub shakes: bool,
    /// For a status: whether its amount is a percentage.
    pub is_percentage: bool,
}

impl Label {
    /// A label with an id and nothing else.
    #[doc(hidden)]
    pub fn new(id: impl Into<String>) -> Self {
        Self { id: id.into(), ..Self::default() }
    }

    /// The name in `lang`, or the id if it has no name.
    pub fn name_in(&self, lang: Lang) -> &str {
        self.name.get(lang).unwrap_or(&self.id)
    }
}

impl Serialize for Label {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.id)
    }
}

/// A row of a table that has a label.
pub trait Labelled {
    fn label(&self) -> &Label;
}

/// Implements [`Labelled`] for types with a `label` field.
#[macro_export]
macro_rules! labelled {
    ($($type:ty),+) => {$(
        impl $crate::Labelled for $type {
            fn label(&self) -> &$crate::Label {
                &self.label
            }
        }
    )+};
}

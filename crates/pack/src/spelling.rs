//! How a pack spells things, for tools that show them back to its author.

use crate::schema::Keywords;

/// The word that a pack uses for a trigger, a target or the like.
#[expect(private_bounds, reason = "which types have words is the schema's own business")]
pub fn word_for<T: Keywords + PartialEq>(value: T) -> Option<&'static str> {
    T::ALL.iter().find(|(_, other)| *other == value).map(|(word, _)| *word)
}

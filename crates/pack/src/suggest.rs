//! "Did you mean".

use bossforge_words::{Arg, Message, msg};
use indexmap::IndexSet;
use unicode_normalization::UnicodeNormalization;

/// The most choices that are listed in full.
const MAX_LISTED: usize = 40;

/// How many known words are compared, so that thousands of errors in a huge pack stay quick.
const MAX_COMPARED: usize = 2000;

/// The known word that `word` is most likely a slip for.
pub(crate) fn closest<'a>(word: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    // Hangul is compared letter by letter, not syllable by syllable.
    let letters = |word: &str| word.to_lowercase().nfd().take(64).collect::<String>();
    let word = letters(word);
    let allowed = (word.chars().count() / 3).max(1);
    let scored =
        known.take(MAX_COMPARED).map(|other| (strsim::osa_distance(&word, &letters(other)), other));
    scored
        .filter(|(distance, _)| *distance <= allowed)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, other)| other)
}

/// Help for a word that is not among the `known`: the closest one, or else all of them.
pub fn suggestion<'a>(word: &str, known: impl Iterator<Item = &'a str> + Clone) -> Option<Message> {
    if let Some(other) = closest(word, known.clone()) {
        return Some(msg!("did-you-mean", word = other));
    }
    let listed: IndexSet<_> = known.take(MAX_LISTED + 1).collect();
    (1..=MAX_LISTED).contains(&listed.len()).then(|| msg!("choose-from", words = Arg::list(listed)))
}

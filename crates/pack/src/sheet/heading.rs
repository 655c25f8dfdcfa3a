//! What a column's heading, or a table's name, says that it holds.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use super::Holds;
use super::settings::Unit;
use super::vocabulary::{GOODS, PREFIXES, QUALIFIERS, SUBJECTS, TERMS, Term, has, subject};

/// A longer text is a description.
const MAX_LENGTH: usize = 60;

/// Each known word, with its terms and whether it is sure for them.
static WORDS: LazyLock<BTreeMap<&str, Vec<(&Term, bool)>>> = LazyLock::new(|| {
    let mut words: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for term in TERMS {
        for (list, is_sure) in [(term.sure, true), (term.loose, false)] {
            list.split_whitespace()
                .for_each(|it| words.entry(it).or_default().push((term, is_sure)));
        }
    }
    words
});

/// How well a heading fits a field, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// `--map` says so.
    Told,
    Sure,
    Loose,
    /// A known word after an unknown one.
    Prefixed,
}

#[derive(Debug)]
pub(super) struct Heading {
    /// Its first line, up to any bracket.
    pub(super) stem: String,
    words: Vec<String>,
    /// What its brackets or its last word give: `Cooldown (s)`, `CooldownSec`, `확률%`.
    pub(super) unit: Option<Unit>,
}

impl Heading {
    pub(super) fn new(text: &str) -> Self {
        let text: String = text.chars().take(MAX_LENGTH).nfkc().collect();
        let (stem, aside) = text.split_once(['(', '[', ':', '\n']).unwrap_or((&text, ""));
        let mut words = words(stem);
        let last = words.last().filter(|word| words.len() > 1 && word.len() > 1);
        let last = last.and_then(|word| Unit::of_time(word));
        if last.is_some() {
            words.pop();
        }
        let aside = aside.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
        let unit = text.contains('%').then_some(Unit::Hundred).or(Unit::named(&aside)).or(last);
        Self { stem: stem.trim().to_owned(), words, unit }
    }

    fn first_word(&self) -> &str {
        self.words.first().map_or("", String::as_str)
    }

    /// Each field of such a table that it may mean. `shared` is its row's [`shared_word`].
    pub(super) fn fields(&self, holds: Holds, shared: &str) -> Vec<(&'static str, Fit)> {
        let lookup = |word: &str, [sure, loose]: [Fit; 2]| {
            let terms = WORDS.get(word).into_iter().flatten();
            let terms = terms.filter(|(term, _)| term.tables.contains(&holds));
            Vec::from_iter(
                terms.map(|(term, is_sure)| (term.field, if *is_sure { sure } else { loose })),
            )
        };
        let is_prefix =
            |word: &str| word == shared || has(PREFIXES, word) || has(subject(holds), word);
        let mut starts = vec![self.words.concat()];
        for (index, word) in self.words.iter().enumerate() {
            if !is_prefix(word) || index + 1 == self.words.len() {
                break;
            }
            starts.push(self.words[index + 1..].concat());
        }
        let known = starts.iter().flat_map(|word| unprefixed(word, holds));
        let mut found = known.map(|word| lookup(word, [Fit::Sure, Fit::Loose]));
        found.find(|fields| !fields.is_empty()).unwrap_or_else(|| match &self.words[..] {
            [before @ .., last] if !before.iter().any(|word| has(QUALIFIERS, word)) => {
                let mut fields = lookup(last, [Fit::Prefixed, Fit::Loose]);
                fields.retain(|(field, fit)| {
                    *fit == Fit::Prefixed && ["hp", "attack"].contains(field)
                });
                fields
            }
            _ => Vec::new(),
        })
    }

    /// Whether any kind of table has a use for it.
    pub(super) fn is_known(&self, shared: &str) -> bool {
        Holds::ALL.iter().any(|holds| !self.fields(*holds, shared).is_empty())
    }
}

/// The word that most of a row's headings start with, such as `foe` in `Foe_Id` and `Foe_Name`. It is
/// empty if there is none.
pub(super) fn shared_word(headings: &[Heading]) -> &str {
    let firsts = || headings.iter().map(Heading::first_word);
    let is_usual =
        |word: &&str| firsts().filter(|it| it == word).count() * 2 > headings.len().max(2);
    firsts().take(3).find(is_usual).unwrap_or_default()
}

/// The word, and what is left as each prefix comes off: `몬스터의최대체력` and `maxhp` have no gaps.
fn unprefixed(word: &str, holds: Holds) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(word), move |word| {
        let prefixes = PREFIXES.split(' ').chain(subject(holds).split(' '));
        let rests = prefixes.filter(|it| it.len() > 1).filter_map(|it| word.strip_prefix(it));
        rests.min_by_key(|rest| rest.len())
    })
}

/// `Monster_MaxHP` is `monster`, `max` and `hp`.
fn words(text: &str) -> Vec<String> {
    let (chars, mut spaced) = (Vec::from_iter(text.chars()), String::new());
    for (index, c) in chars.iter().enumerate() {
        let before = index.checked_sub(1).map(|it| chars[it]).unwrap_or(' ');
        let opens_word =
            before.is_uppercase() && chars.get(index + 1).is_some_and(|it| it.is_lowercase());
        if c.is_uppercase() && (before.is_lowercase() || opens_word) {
            spaced.push(' ');
        }
        spaced.push(if c.is_alphanumeric() { *c } else { ' ' });
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

/// Whether a tab's or a file's name has one of these words. Korean runs its words together.
fn mentions(title: &str, known: &str) -> bool {
    let own = words(title);
    known.split(' ').any(|known| {
        let is_inside =
            |word: &String| known.chars().count() > 1 && !known.is_ascii() && word.contains(known);
        own.iter()
            .any(|word| word == known || word.strip_suffix('s') == Some(known) || is_inside(word))
    })
}

/// What a table's name says that it holds.
pub(super) fn suggested(title: &str) -> Option<Holds> {
    SUBJECTS.iter().find(|(_, words)| mentions(title, words)).map(|(holds, _)| *holds)
}

pub(super) fn suggests_goods(title: &str) -> bool {
    mentions(title, GOODS)
}

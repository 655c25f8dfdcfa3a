//! What a column's heading, or a table's name, says that it holds. No word of a heading is passed
//! over: each is a field's name or a known modifier, or else is handed on to be answered for.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use super::phrase::{End, Modifier, Phrase, words};
use super::vocabulary::{CARDS, GOODS, SUBJECTS, TERMS, TYPES, Term, has};
use crate::field::TableKind;

/// A longer text is a description.
const MAX_LENGTH: usize = 60;

/// What programmers put before a name, for a member or a type: `m_iMaxHp`.
const LETTERS: &str = "m n i f s";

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
pub(crate) enum Fit {
    /// `--map` says so.
    Mapped,
    Sure,
    Loose,
}

/// One thing that a heading may mean.
#[derive(Clone, Debug)]
pub(crate) struct Meaning {
    pub(crate) field: &'static str,
    pub(crate) fit: Fit,
    pub(crate) end: Option<End>,
    /// What else the heading says, which only the field can make sense of: a unit, or an aside.
    pub(crate) rest: String,
}

#[derive(Debug)]
pub(crate) struct Heading {
    /// Its first line, up to any bracket.
    pub(crate) stem: String,
    /// What follows that, in lower case. The name of a type says nothing, and is left out.
    pub(crate) aside: String,
    whole: Phrase,
    /// The stem alone, where the aside is set apart by more than a line break.
    short: Option<Phrase>,
}

impl Heading {
    pub(crate) fn new(text: &str) -> Self {
        Self::row([text].into_iter()).remove(0)
    }

    /// Headings are read together, since they may share a prefix of their own.
    pub(crate) fn row<'t>(texts: impl Iterator<Item = &'t str>) -> Vec<Self> {
        let texts: Vec<String> =
            texts.map(|text| text.chars().take(MAX_LENGTH).nfkc().collect()).collect();
        let parts: Vec<_> = texts.iter().map(|text| parted(text)).collect();
        let stems: Vec<_> = parts.iter().map(|(stem, _)| words(stem)).collect();
        let (own, letters) = (own_word(&stems), own_letters(&stems));
        let heading = |((stem, aside), mut head): ((&str, &str), Vec<String>)| {
            let is_small = stem.starts_with(char::is_lowercase);
            let is_letter = |it: &String| letters.contains(it) || (is_small && has("n i f", it));
            let count = head.iter().take_while(|it| is_letter(it)).count();
            head.drain(..count.min(head.len().saturating_sub(1)));
            let mut all = [head.clone(), words(aside)].concat();
            all.sort_by_key(|word| word == "%");
            // `Attack` above `Speed`, in one cell, is two words of one name.
            let is_set_apart = aside.contains(['(', '[', ':']);
            Self {
                stem: stem.trim().to_owned(),
                aside: aside.trim_matches(|c| "()[]: \n".contains(c)).to_lowercase(),
                whole: Phrase::new(&all, &own),
                short: is_set_apart.then(|| Phrase::new(&head, &own)),
            }
        };
        parts.iter().copied().zip(stems).map(heading).collect()
    }

    /// Each field of such a table that it may mean.
    pub(crate) fn meanings(&self, holds: TableKind) -> Vec<Meaning> {
        let mut found = meanings(&self.whole, holds);
        if let Some(short) = self.short.as_ref().filter(|_| found.is_empty()) {
            found = meanings(short, holds);
            for meaning in &mut found {
                meaning.rest = format!("{} {}", meaning.rest, self.aside).trim().to_owned();
            }
        }
        found
    }

    /// The fields that any kind of table may take it for.
    pub(crate) fn fields(&self) -> Vec<&'static str> {
        TableKind::ALL.iter().flat_map(|holds| self.meanings(*holds)).map(|it| it.field).collect()
    }

    /// The unit that it ends in, whatever it names.
    pub(crate) fn unit(&self) -> Option<&'static str> {
        self.whole.trailing().find_map(unit)
    }

    /// Whether it says only what could end another heading, as `Min` and `(sec)` do.
    pub(crate) fn is_modifier(&self) -> bool {
        self.whole.is_all_trailing()
    }

    /// Whether it is `Min` or `Max`, of nothing.
    pub(crate) fn is_end(&self) -> bool {
        self.is_modifier() && self.whole.trailing().any(|it| matches!(it, Modifier::End(_)))
    }
}

fn parted(text: &str) -> (&str, &str) {
    let (stem, aside) = text.split_at(text.find(['(', '[', ':', '\n']).unwrap_or(text.len()));
    (stem, if has(TYPES, &words(aside).concat()) { "" } else { aside })
}

fn unit(modifier: Modifier) -> Option<&'static str> {
    if let Modifier::Unit(word) = modifier { Some(word) } else { None }
}

/// Those of the first reading that has any.
fn meanings(phrase: &Phrase, holds: TableKind) -> Vec<Meaning> {
    let terms = |word: &str| {
        WORDS.get(word).into_iter().flatten().filter(move |(term, _)| term.tables.contains(&holds))
    };
    let read = |([first, second], modifiers): ([&str; 2], Vec<Modifier>)| {
        // A heading may name its field twice, as `체력(HP)` does.
        let meaning = |(term, is_sure): &(&Term, bool)| {
            let (_, is_also) = terms(second).find(|(other, _)| other.field == term.field)?;
            let fit = if *is_sure || *is_also { Fit::Sure } else { Fit::Loose };
            let meaning = Meaning { field: term.field, fit, end: None, rest: String::new() };
            modifiers.iter().try_fold(meaning, |meaning, it| modified(meaning, *it, holds))
        };
        Vec::from_iter(terms(first).filter_map(meaning))
    };
    phrase.readings().map(read).find(|found| !found.is_empty()).unwrap_or_default()
}

fn modified(meaning: Meaning, modifier: Modifier, holds: TableKind) -> Option<Meaning> {
    match modifier {
        Modifier::Plain => Some(meaning),
        Modifier::Subject(kind) => (kind == holds).then_some(meaning),
        Modifier::Physical => has("attack defense power", meaning.field).then_some(meaning),
        // A plain `Attack` beside it comes first. A move's damage per turn may be that of a poison.
        Modifier::PerTurn(words) => {
            (meaning.field == "attack" && holds != TableKind::Moves && meaning.rest.is_empty())
                .then(|| Meaning { fit: Fit::Loose, rest: words.into(), ..meaning })
        }
        Modifier::End(end) => {
            meaning.end.is_none().then_some(Meaning { end: Some(end), ..meaning })
        }
        Modifier::Unit(word) => {
            meaning.rest.is_empty().then(|| Meaning { rest: word.into(), ..meaning })
        }
    }
}

/// The word that most of a row's headings start with, its id's or its name's among them: `foe` in
/// `Foe_Id` and `Foe_Hp`. It is empty if there is none.
fn own_word(stems: &[Vec<String>]) -> String {
    let is_label = |stem: &&Vec<String>| stem.len() == 2 && has("id name 이름", &stem[1]);
    let is_usual = |word: &&String| {
        stems.iter().filter(|it| it.first() == Some(word)).count() * 2 > stems.len().max(2)
    };
    let mut words = stems.iter().filter(is_label).take(3).map(|it| &it[0]);
    words.find(is_usual).cloned().unwrap_or_default()
}

/// The `m` of `m_Atk` is a programmer's beside `m_Hp`, which has no magic kind.
fn own_letters(stems: &[Vec<String>]) -> Vec<String> {
    let plain = stems.iter().filter(|it| it.last().is_some_and(|it| has("id name hp health", it)));
    let mut letters = Vec::from_iter(
        plain.flat_map(|stem| stem.iter().take_while(|it| has(LETTERS, it))).cloned(),
    );
    letters.sort();
    letters.dedup();
    letters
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
pub(crate) fn suggested(title: &str) -> Option<TableKind> {
    SUBJECTS.iter().find(|(_, words)| mentions(title, words)).map(|(holds, _)| *holds)
}

pub(crate) fn suggests_cards(title: &str) -> bool {
    mentions(title, CARDS)
}

pub(crate) fn suggests_goods(title: &str) -> bool {
    mentions(title, GOODS)
}

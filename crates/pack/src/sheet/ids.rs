//! An id for each row. No two rows get the same, so none is lost or merged.

use std::collections::{BTreeMap, BTreeSet};

use bossforge_words::msg;
use unicode_normalization::UnicodeNormalization;

use super::account::Account;
use super::records::{Record, quoted};
use crate::problem::Problems;
use crate::schema::check_id;

/// Room is left for a variant and a number.
const MAX_SLUG: usize = 40;

/// `Goblin Chief (2)` is `goblin_chief_2`.
fn slug(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    Vec::from_iter(words).join("_").to_lowercase().chars().take(MAX_SLUG).collect()
}

/// `101.0` is how a script writes the id `101`.
pub(super) fn plain_id(text: &str) -> &str {
    let whole = text.trim_end_matches('0').strip_suffix('.');
    whole.filter(|whole| whole.parse::<u64>().is_ok()).unwrap_or(text)
}

/// An id or a name as it is compared: in lower case, with full-width letters as plain ones.
pub(super) fn folded(text: &str) -> String {
    plain_id(text).nfkc().flat_map(char::to_lowercase).collect()
}

pub(super) fn given(record: &Record) -> Option<&str> {
    record.get("id")?.text()
}

/// The id that a row asks for, and whether it gives that very id.
fn wish(record: &Record, kind: &str) -> (String, bool) {
    let is_sound = |id: &&str| {
        let mut problems = Problems::default();
        check_id(id, &record.origin, &mut problems);
        problems.errors() == 0
    };
    if let Some(id) = given(record).filter(is_sound) {
        return (id.to_owned(), true);
    }
    let mut slugs = given(record).into_iter().chain(record.names()).map(slug);
    (slugs.find(|slug| !slug.is_empty()).unwrap_or_else(|| kind.to_owned()), false)
}

/// Rows that would share an id are told apart by their difficulty or level, or else by a number.
/// An id that is made from a name also keeps clear of those that `is_built_in` knows.
pub(super) fn assign(
    records: &[Record],
    kind: &str,
    is_built_in: impl Fn(&str) -> bool,
    account: &mut Account,
) -> Vec<String> {
    let wishes: Vec<_> = records.iter().map(|record| wish(record, kind)).collect();
    let mut demand: BTreeMap<&str, usize> = BTreeMap::new();
    wishes.iter().for_each(|(id, _)| *demand.entry(id).or_default() += 1);
    let (mut taken, mut numbers) = (BTreeSet::new(), BTreeMap::new());

    let one = |(record, (wish, is_given)): (&Record, &(String, bool))| {
        let variant =
            record.get("variant").and_then(|it| it.text()).filter(|_| demand[&**wish] > 1);
        let short = || String::from_iter(wish.chars().take(MAX_SLUG));
        let stem = variant.map_or(wish.clone(), |variant| format!("{}_{}", short(), slug(variant)));
        let is_free = |id: &str| {
            !taken.contains(id)
                && if id == wish {
                    *is_given || !is_built_in(id)
                } else {
                    !demand.contains_key(id) && !is_built_in(id)
                }
        };
        let mut id = stem.clone();
        while !is_free(&id) {
            let number = numbers.entry(stem.clone()).or_insert(1);
            *number += 1;
            id = format!("{}_{number}", if variant.is_some() { stem.clone() } else { short() });
        }
        let used = &mut account.tables[record.table];
        match given(record) {
            _ if id != stem => used.warn(&record.origin, msg!("id-taken", wish = &stem, id = &id)),
            _ if id != *wish => {
                used.note(&record.origin, msg!("id-variant", wish = wish, id = &id))
            }
            Some(text) if !is_given => {
                used.warn(&record.origin, msg!("id-respelled", text = quoted(text), id = &id))
            }
            _ => {}
        }
        taken.insert(id.clone());
        id
    };
    records.iter().zip(&wishes).map(one).collect()
}

/// The rows that a cell can mean by an id or a name, in any case.
#[derive(Debug, Default)]
pub(super) struct Directory {
    by_id: BTreeMap<String, Vec<usize>>,
    by_name: BTreeMap<String, Vec<usize>>,
}

impl Directory {
    pub(super) fn new(records: &[Record], ids: &[String]) -> Self {
        let mut directory = Self::default();
        for (at, (record, id)) in records.iter().zip(ids).enumerate() {
            let own = given(record);
            own.into_iter().for_each(|it| directory.by_id.entry(it.into()).or_default().push(at));
            let names: BTreeSet<_> =
                record.names().chain(own).chain([id.as_str()]).map(folded).collect();
            names.into_iter().for_each(|name| directory.by_name.entry(name).or_default().push(at));
        }
        directory
    }

    /// An id that a row gives comes first, since it may be the name of another.
    pub(super) fn find(&self, word: &str) -> &[usize] {
        self.by_id.get(word).or_else(|| self.by_name.get(&folded(word))).map_or(&[], Vec::as_slice)
    }
}

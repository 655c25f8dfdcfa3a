//! Records as enemies and weapons.

use bossforge_words::msg;

use super::ids::{self, Directory};
use super::missing::missing;
use super::reader::Reader;
use super::records::{Bound, Record, quoted};
use super::vocabulary::{rank, squashed};
use super::{Holds, entries, nested, put, same, table, text};
use crate::RuleSet;
use crate::merge::join;
use crate::problem::{Problem, Problems};
use crate::read::take;
use crate::tree::{Node, Value};

/// All the rows of one kind, from whichever tables.
#[derive(Debug)]
pub(super) struct Roster {
    /// The key that declares them.
    pub(super) kind: &'static str,
    pub(super) records: Vec<Record>,
    pub(super) ids: Vec<String>,
    pub(super) directory: Directory,
}

impl Reader<'_> {
    pub(super) fn add_things(&mut self, bound: &[Bound]) {
        let enemies = self.roster(bound, Holds::Enemies, "enemy");
        let weapons = self.roster(bound, Holds::Weapons, "weapon");
        let mut moves = self.moves(bound, [&enemies, &weapons]);
        for roster in [enemies, weapons] {
            for (mut record, id) in roster.records.into_iter().zip(&roster.ids) {
                let own = moves.shift_remove(&(roster.kind, id.clone()));
                record.fields.extend(own.map(|node| ("move".to_owned(), node)));
                match roster.kind {
                    "enemy" => self.complete_enemy(&mut record, id, bound),
                    _ => self.complete_weapon(&mut record, id),
                }
                self.add_thing(roster.kind, id, record);
            }
        }
        // What is left is for those that the rest of the pack declares.
        for ((kind, id), node) in moves {
            join(&mut self.tree, nested([kind, &id, "move"].into_iter(), node), &mut self.problems);
        }
    }

    fn roster(&mut self, bound: &[Bound], holds: Holds, kind: &'static str) -> Roster {
        let tables = bound.iter().filter(|it| it.holds == holds);
        let mut records: Vec<_> = tables.flat_map(|it| self.records(it)).collect();
        records.retain(|record| holds != Holds::Enemies || !self.takes_as_player(record));
        for record in records.iter().filter(|it| ids::given(it).or(it.names().next()).is_none()) {
            let origin = record.blank("name").or(record.blank("id")).unwrap_or(&record.origin);
            self.problems
                .push(Problem::at(origin, msg!("row-no-name")).help(msg!("row-skip-help")));
        }
        let mut account = std::mem::take(&mut self.account);
        let is_built_in = |id: &str| self.known(&[kind, id]).any(|it| it.origin.is_built_in());
        let ids = ids::assign(&records, kind, is_built_in, &mut account);
        self.account = account;
        Roster { kind, directory: Directory::new(&records, &ids), records, ids }
    }

    fn add_thing(&mut self, kind: &str, id: &str, record: Record) {
        let (number, origin) = (record.table, record.origin.clone());
        let node = assembled(record, &mut self.problems);
        if self.known(&[kind, id]).any(|it| it.origin.is_built_in() && !same(it, &node)) {
            self.account.tables[number].note(&origin, msg!("id-built-in", id = id));
        }
        join(&mut self.tree, nested([kind, id].into_iter(), node), &mut self.problems);
    }

    fn complete_enemy(&mut self, record: &mut Record, id: &str, bound: &[Bound]) {
        let written =
            record.get("rank").and_then(|it| Some((it.text()?.to_owned(), it.origin.clone())));
        if let Some((word, origin)) = written.filter(|(word, _)| rank(word).is_none()) {
            self.used(record).warn(&origin, msg!("rank-unknown", text = quoted(&word)));
            record.take("rank");
        }
        if let Some(flag) = record.take("boss").filter(|it| matches!(it.value, Value::Bool(true))) {
            record.take("rank");
            record.fields.push(("rank".to_owned(), text(&flag.origin, "boss")));
        }
        let has =
            |key| record.get(key).is_some() || self.known(&["enemy", id, key]).next().is_some();
        let (has_hp, has_attack, has_moves) = (has("hp"), has("attack"), has("move"));
        if let Some(origin) = record.blank("hp").filter(|_| !has_hp) {
            self.problems.push(
                Problem::at(origin, msg!("cell-empty", field = "hp")).help(msg!("row-skip-help")),
            );
        }
        let needs_attack = !has_attack && record.get("move").is_some_and(attacks_by_share);
        if !needs_attack && (has_attack || has_moves || self.settings.rules == RuleSet::Boss) {
            return;
        }
        match record.blank("attack").cloned() {
            Some(origin) if needs_attack => self.problems.push(
                Problem::at(&origin, msg!("cell-empty", field = "attack"))
                    .help(msg!("row-skip-help")),
            ),
            Some(origin) => {
                self.used(record).warn(&origin, msg!("attack-none"));
                record
                    .fields
                    .push(("attack".to_owned(), Node { value: Value::Integer(0), origin }));
            }
            None => (bound.iter().filter(|it| it.number == record.table))
                .for_each(|it| self.problems.push(missing(&it.table, "attack", self.settings))),
        }
    }

    /// A weapon needs a category for its moves. A game's own word for one is matched by id or name.
    fn complete_weapon(&mut self, record: &mut Record, id: &str) {
        let written = record.take("category");
        let found = written.as_ref().and_then(|node| self.id_called("category", node.text()?));
        let has_moves = ["light", "heavy", "category"].into_iter().any(|key| {
            record.get(key).is_some() || self.known(&["weapon", id, key]).next().is_some()
        });
        let origin = written.as_ref().map_or(&record.origin, |node| &node.origin).clone();
        let category = match (found, self.usual_category()) {
            (Some(found), _) => found,
            (None, Some(usual)) if written.is_some() || !has_moves => {
                let word = written.as_ref().and_then(|node| node.text());
                let message = word.map_or(msg!("category-none", category = &usual), |word| {
                    msg!("category-unknown", text = quoted(word), category = &usual)
                });
                self.used(record).warn(&origin, message);
                usual
            }
            (None, _) => {
                return record.fields.extend(written.map(|node| ("category".to_owned(), node)));
            }
        };
        record.fields.push(("category".to_owned(), text(&origin, category)));
    }

    /// The id of the thing of this kind that has `word` as its id or as one of its names.
    pub(super) fn id_called(&self, kind: &str, word: &str) -> Option<String> {
        let path = [kind];
        let all = || self.known(&path).flat_map(entries);
        let is_called = |(id, node): &(&str, &Node)| {
            let name = node.get("name").into_iter();
            let names = name.flat_map(|it| entries(it).map(|(_, it)| it).chain([it]));
            names
                .filter_map(|it| it.text())
                .chain([*id])
                .any(|name| squashed(name) == squashed(word))
        };
        all()
            .find(|(id, _)| *id == word)
            .or_else(|| all().find(is_called))
            .map(|(id, _)| id.to_owned())
    }

    /// That of the weapon in the player's usual build.
    pub(super) fn usual_category(&self) -> Option<String> {
        let text = |path: &[&str]| self.known(path).find_map(|it| it.text().map(str::to_owned));
        let weapon = text(&["build", &text(&["player", "build"])?, "weapon"])?;
        text(&["weapon", &weapon, "category"])
    }
}

fn attacks_by_share(node: &Node) -> bool {
    let is_share = |it: &Node| it.text().is_some_and(|text| text.ends_with('%'));
    node.children().any(|(key, it)| (key == "attack" && is_share(it)) || attacks_by_share(it))
}

/// A record's fields as a table of the pack, without those that only sheets have.
pub(super) fn assembled(mut record: Record, problems: &mut Problems) -> Node {
    ["id", "variant", "moves", "enemy", "weapon"].into_iter().for_each(|it| drop(record.take(it)));
    // Beside a name in one language, a plain name is the other's.
    let [en, ko] = ["name.en", "name.ko"].map(|field| record.get(field).is_some());
    if let Some(name) = (en || ko).then(|| record.take("name")).flatten().filter(|_| en != ko) {
        record.fields.insert(0, (if en { "name.ko" } else { "name.en" }.to_owned(), name));
    }
    let mut node = table(&record.origin, []);
    record.fields.into_iter().for_each(|(field, value)| put(&mut node, &field, value, problems));
    // Moves are the bulk of a thing, so they read best at its end.
    if let Some(moves) = take(&mut node, "move") {
        put(&mut node, "move", moves, problems);
    }
    node
}

//! Records as enemies and weapons.

use bossforge_pack::RuleSetKind;
use bossforge_pack::importer::{Node, Value, join};
use bossforge_words::msg;

use super::ids::{Roster, RowIndex};
use super::{Assembler, ids};
use crate::columns::missing::missing;
use crate::field::TableKind;
use crate::language::vocabulary::{rank, squashed};
use crate::nodes::{entries, nested, same, text};
use crate::records::mapped::MappedTable;
use crate::records::{Record, assembled};
use crate::table::row::quoted;

impl Assembler<'_> {
    pub(crate) fn add_things(&mut self, mapped: &[MappedTable]) {
        let enemies = self.roster(mapped, TableKind::Enemies, "enemy");
        let weapons = self.roster(mapped, TableKind::Weapons, "weapon");
        let mut moves = self.moves(mapped, [&enemies, &weapons]);
        for roster in [enemies, weapons] {
            for (mut record, id) in roster.records.into_iter().zip(&roster.ids) {
                let own = moves.shift_remove(&(roster.kind, id.clone()));
                record.fields.extend(own.map(|node| ("move".to_owned(), node)));
                match roster.kind {
                    "enemy" => self.complete_enemy(&mut record, id, mapped),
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

    pub(super) fn roster(
        &mut self,
        mapped: &[MappedTable],
        holds: TableKind,
        kind: &'static str,
    ) -> Roster {
        let tables = mapped.iter().filter(|it| it.holds == holds);
        let mut records: Vec<_> = tables.flat_map(|it| self.records(it)).collect();
        records.retain(|record| holds != TableKind::Enemies || !self.takes_as_player(record));
        for record in records.iter().filter(|it| ids::given(it).or(it.names().next()).is_none()) {
            let origin = record.blank("name").or(record.blank("id")).unwrap_or(&record.origin);
            self.problems.error_with(origin, msg!("row-no-name"), msg!("row-skip-help"));
        }
        let mut report = std::mem::take(&mut self.report);
        let is_built_in = |id: &str| self.known(&[kind, id]).any(|it| it.origin.is_built_in());
        let ids = ids::assign(&records, kind, is_built_in, &mut report);
        self.report = report;
        Roster { kind, index: RowIndex::new(&records, &ids), records, ids }
    }

    pub(super) fn add_thing(&mut self, kind: &str, id: &str, record: Record) {
        let (number, origin) = (record.table, record.origin.clone());
        let node = assembled(record, &mut self.problems);
        if self.known(&[kind, id]).any(|it| it.origin.is_built_in() && !same(it, &node)) {
            self.report.tables[number].note(&origin, msg!("id-built-in", id));
        }
        join(&mut self.tree, nested([kind, id].into_iter(), node), &mut self.problems);
    }

    fn complete_enemy(&mut self, record: &mut Record, id: &str, mapped: &[MappedTable]) {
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
            let message = msg!("cell-empty", field = "hp");
            self.problems.error_with(origin, message, msg!("row-skip-help"));
        }
        let needs_attack = !has_attack && record.get("move").is_some_and(attacks_by_share);
        if !needs_attack && (has_attack || has_moves || self.settings.rules == RuleSetKind::Boss) {
            return;
        }
        match record.blank("attack").cloned() {
            Some(origin) if needs_attack => self.problems.error_with(
                &origin,
                msg!("cell-empty", field = "attack"),
                msg!("row-skip-help"),
            ),
            Some(origin) => {
                self.used(record).warn(&origin, msg!("attack-none"));
                record
                    .fields
                    .push(("attack".to_owned(), Node { value: Value::Integer(0), origin }));
            }
            None => (mapped.iter().filter(|it| it.number == record.table))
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
    pub(crate) fn id_called(&self, kind: &str, word: &str) -> Option<String> {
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
    pub(crate) fn usual_category(&self) -> Option<String> {
        let text = |path: &[&str]| self.known(path).find_map(|it| it.text().map(str::to_owned));
        let weapon = text(&["build", &text(&["player", "build"])?, "weapon"])?;
        text(&["weapon", &weapon, "category"])
    }
}

fn attacks_by_share(node: &Node) -> bool {
    let is_share = |it: &Node| it.text().is_some_and(|text| text.ends_with('%'));
    node.children().any(|(key, it)| (key == "attack" && is_share(it)) || attacks_by_share(it))
}

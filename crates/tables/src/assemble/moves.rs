//! Records as moves, and whose they are.

use std::collections::BTreeSet;

use bossforge_pack::importer::{Node, Value};
use bossforge_pack::{Problem, RuleSetKind};
use bossforge_sheets::{Limit, Row};
use bossforge_words::msg;
use indexmap::IndexMap;

use super::effects::fold;
use super::ids::{Roster, RowIndex, folded};
use super::{Assembler, ids};
use crate::field::TableKind;
use crate::nodes::{is_zero, table};
use crate::records::mapped::MappedTable;
use crate::records::{Record, assembled};
use crate::table::row::quoted;

/// An enemy or a weapon, by the key that declares it and its id.
type Owner = (&'static str, String);

impl Assembler<'_> {
    /// Each owner's `move` table. A move names its owners, or an enemy lists its moves.
    pub(crate) fn moves(
        &mut self,
        mapped: &[MappedTable],
        rosters: [&Roster; 2],
    ) -> IndexMap<Owner, Node> {
        let listed: BTreeSet<_> = (rosters[0].records.iter().flat_map(|it| items(it, "moves")))
            .map(|(word, _)| folded(word))
            .collect();
        let mut all = Vec::new();
        for mapped in mapped.iter().filter(|it| it.holds == TableKind::Moves) {
            let (entry, has_owners) =
                (&mut self.report.tables[mapped.number], mapped.columns.has(&["enemy", "weapon"]));
            // The player's skills are often kept beside the enemies', and must not stop the import.
            let labels = mapped.columns.0.iter().filter(|it| it.is_label());
            let is_wanted = |row: &Row| {
                has_owners
                    || labels
                        .clone()
                        .filter_map(|it| row.get(it.index))
                        .any(|it| listed.contains(&folded(&it.text)))
            };
            if mapped.table.rows.iter().any(is_wanted) {
                all.extend(mapped.records(is_wanted, entry, &mut self.problems));
            } else {
                (entry.holds, entry.columns, entry.notes) =
                    (Err(msg!("table-no-owners")), Vec::new(), Vec::new());
            }
        }

        let Some(owned) = self.owners(&all, rosters) else {
            self.problems.push(Problem::new(msg!("too-many-moves", most = Limit::Cells.most())));
            return IndexMap::new();
        };
        all.iter_mut().for_each(|record| self.complete_move(record));
        let assemble = |(owner, rows): (Owner, Vec<usize>)| {
            let records: Vec<_> = rows.into_iter().map(|at| all[at].clone()).collect();
            let ids = ids::assign(&records, "move", |_| false, &mut self.report);
            let origin = records[0].origin.clone();
            let nodes = records.into_iter().map(|record| assembled(record, &mut self.problems));
            (owner, table(&origin, ids.iter().map(String::as_str).zip(nodes)))
        };
        owned.into_iter().map(assemble).collect()
    }

    /// Makes effects of a record's plain columns. A sheet may call a status by its name.
    pub(super) fn complete_effects(&mut self, record: &mut Record) {
        let statuses = record.fields.iter_mut().filter(|(it, _)| it == "buff" || it == "debuff");
        for (_, node) in statuses {
            if let Some(id) = node.text().and_then(|word| self.id_called("status", word)) {
                node.value = Value::Text(id);
            }
        }
        let has_figure = |field| record.get(field).is_some_and(|it| !is_zero(it));
        if let Some(hits) = record.get("hits").filter(|it| is_zero(it) && has_figure("attack")) {
            self.used(record).warn(&hits.origin, msg!("hits-none"));
        }
        fold(record, self.settings.rules);
    }

    fn complete_move(&mut self, record: &mut Record) {
        self.complete_effects(record);
        let is_idle = record.get("do").or(record.get("strikes")).is_none();
        let note = match self.settings.rules {
            RuleSetKind::Turn if is_idle => msg!("move-idle"),
            RuleSetKind::Action if is_idle => msg!("move-harmless"),
            _ => return,
        };
        self.used(record).note(&record.origin, note);
    }

    /// Each owner's rows of `all`, unless copying them would take more cells than a file may have.
    fn owners(
        &mut self,
        all: &[Record],
        rosters: [&Roster; 2],
    ) -> Option<IndexMap<Owner, Vec<usize>>> {
        let (mut owned, mut room) = (IndexMap::<Owner, Vec<usize>>::new(), Limit::Cells.most());
        let sizes: Vec<usize> =
            all.iter().map(|it| it.fields.iter().map(|(_, node)| size(node)).sum()).collect();
        let mut give = |owner: Owner, at: usize| {
            room = room.checked_sub(sizes[at].max(1))?;
            owned.entry(owner).or_default().push(at);
            Some(())
        };
        let unnamed = vec![String::new(); all.len()];
        let (library, mut claimed) = (RowIndex::new(all, &unnamed), BTreeSet::new());
        for (record, id) in rosters[0].records.iter().zip(&rosters[0].ids) {
            for (word, node) in items(record, "moves") {
                let rows = library.find(word);
                if rows.is_empty() {
                    self.used(record).warn(&node.origin, msg!("move-unknown", text = quoted(word)));
                }
                // A row that names its owners goes to them alone, so two enemies can each have a `bite`.
                for at in rows.iter().filter(|at| all[**at].get("enemy").is_none()).take(1) {
                    claimed.insert(*at);
                    give(("enemy", id.clone()), *at)?;
                }
            }
        }
        for (at, record) in all.iter().enumerate() {
            for roster in rosters {
                for (word, node) in items(record, roster.kind) {
                    let mut ids =
                        Vec::from_iter(roster.index.find(word).iter().map(|it| &*roster.ids[*it]));
                    if ids.is_empty() && self.known(&[roster.kind, word]).next().is_some() {
                        ids.push(word);
                    } else if ids.is_empty() {
                        self.used(record)
                            .warn(&node.origin, msg!("owner-unknown", text = quoted(word)));
                    }
                    claimed.insert(at);
                    ids.into_iter().try_for_each(|id| give((roster.kind, id.to_owned()), at))?;
                }
            }
            if let Some(origin) = record.blank("weight") {
                self.used(record).note(origin, msg!("weight-none"));
            }
            if !claimed.contains(&at) {
                self.used(record).warn(&record.origin, msg!("owner-none"));
            }
        }
        Some(owned)
    }
}

fn items<'r>(record: &'r Record, field: &str) -> Vec<(&'r str, &'r Node)> {
    let items = match record.get(field) {
        Some(Node { value: Value::List(items), .. }) => &items[..],
        Some(one) => std::slice::from_ref(one),
        None => &[],
    };
    items.iter().filter_map(|item| Some((item.text()?, item))).collect()
}

/// About how many cells' worth of memory a value takes.
fn size(node: &Node) -> usize {
    1 + node.text().map_or(0, |it| it.len() / 100)
        + node.children().map(|(_, it)| size(it)).sum::<usize>()
}

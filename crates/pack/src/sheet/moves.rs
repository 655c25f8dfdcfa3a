//! Records as moves: whose they are, and how a few plain columns become effects and strikes.

use std::collections::BTreeSet;

use bossforge_sheets::{Limit, Row};
use bossforge_words::msg;
use indexmap::IndexMap;

use super::ids::{self, Directory};
use super::reader::Reader;
use super::records::{Bound, Record, quoted};
use super::things::{Roster, assembled};
use super::{Holds, table};
use crate::RuleSet;
use crate::problem::Problem;
use crate::tree::{Node, Value};

/// The strike of a move that gives no shape: that of a monster with no moves.
const USUAL_STRIKE: [(&str, i64); 3] = [("active", 4), ("reach", 2), ("arc", 100)];

/// An enemy or a weapon, by the key that declares it and its id.
type Owner = (&'static str, String);

impl Reader<'_> {
    /// Each owner's `move` table. A move names its owners, or an enemy lists its moves.
    pub(super) fn moves(
        &mut self,
        bound: &[Bound],
        rosters: [&Roster; 2],
    ) -> IndexMap<Owner, Node> {
        let listed: BTreeSet<_> = (rosters[0].records.iter().flat_map(|it| items(it, "moves")))
            .map(|(word, _)| word.to_lowercase())
            .collect();
        let mut all = Vec::new();
        for bound in bound.iter().filter(|it| it.holds == Holds::Moves) {
            let (used, has_owners) =
                (&mut self.account.tables[bound.number], bound.columns.has(&["enemy", "weapon"]));
            // The player's skills are often kept beside the enemies', and must not stop the import.
            let labels = bound
                .columns
                .0
                .iter()
                .filter(|it| it.field == "id" || it.field.starts_with("name"));
            let is_wanted = |row: &Row| {
                has_owners
                    || labels
                        .clone()
                        .filter_map(|it| row.get(it.index))
                        .any(|it| listed.contains(&it.text.to_lowercase()))
            };
            if bound.table.rows.iter().any(is_wanted) {
                all.extend(bound.records(is_wanted, used, &mut self.problems));
            } else {
                (used.holds, used.columns, used.notes) =
                    (Err(msg!("table-no-owners")), Vec::new(), Vec::new());
            }
        }

        let Some(owned) = self.owners(&all, rosters) else {
            self.problems.push(Problem::new(msg!("too-many-moves", most = Limit::Cells.most())));
            return IndexMap::new();
        };
        let assemble = |(owner, rows): (Owner, Vec<usize>)| {
            let records: Vec<_> = rows.into_iter().map(|at| all[at].clone()).collect();
            let ids = ids::assign(&records, "move", |_| false, &mut self.account);
            let origin = records[0].origin.clone();
            let nodes = records.into_iter().map(|mut record| {
                fold(&mut record, self.settings.rules);
                assembled(record, &mut self.problems)
            });
            (owner, table(&origin, ids.iter().map(String::as_str).zip(nodes)))
        };
        owned.into_iter().map(assemble).collect()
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
        let (library, mut claimed) = (Directory::new(all, &unnamed), BTreeSet::new());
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
                    let mut ids = Vec::from_iter(
                        roster.directory.find(word).iter().map(|it| &*roster.ids[*it]),
                    );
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

/// Turns a record's plain columns into the `do` and `strikes` of a pack. What it has there already
/// comes after them.
pub(super) fn fold(record: &mut Record, rules: RuleSet) {
    // A multiplier stands in for an attack of 0, which is how a sheet leaves a figure out.
    if let Some(power) = record.take("power").filter(|it| it.text() != Some("0%")) {
        let flat = record.take("attack").filter(|it| !is_zero(it));
        let sum =
            flat.and_then(|it| it.digits().or(it.text().map(str::to_owned))).zip(power.text());
        let sum = sum
            .map(|(flat, share)| super::text(&power.origin, format!("{flat} + attack * {share}")));
        record.fields.push(("attack".to_owned(), sum.unwrap_or(power)));
    }
    let mut effect = |action: &'static str, options: &[&'static str]| {
        let first = record.take(action).filter(|it| !is_zero(it))?;
        let rest = options
            .iter()
            .filter_map(|key| Some((*key, record.take(key).filter(|it| !is_zero(it))?)));
        Some(table(&first.origin.clone(), [(action, first)].into_iter().chain(rest)))
    };
    let (blow, effects) = match rules {
        RuleSet::Turn => {
            let status = ["amount", "turns"];
            let attack = effect("attack", &["hits"]);
            (
                None,
                vec![
                    attack,
                    effect("defend", &[]),
                    effect("heal", &[]),
                    effect("debuff", &status),
                    effect("buff", &status),
                ],
            )
        }
        _ => (effect("attack", &["poise"]), vec![effect("heal", &[])]),
    };
    prepend(record, "do", effects.into_iter().flatten().collect());
    if let Some(blow) = blow {
        let origin = blow.origin.clone();
        let far = record.get("range").and_then(|it| Some(it.children().last()?.1.clone()));
        let [active, reach, angle] = USUAL_STRIKE.map(|(field, usual)| {
            let given = record.take(field).or_else(|| far.clone().filter(|_| field == "reach"));
            given.unwrap_or(Node { value: Value::Integer(usual), origin: origin.clone() })
        });
        let arc = table(&origin, [("reach", reach), ("angle", angle)]);
        let effects = Node { value: Value::List(vec![blow]), origin: origin.clone() };
        prepend(
            record,
            "strikes",
            vec![table(&origin, [("active", active), ("arc", arc), ("do", effects)])],
        );
    }
    // A sheet fills these for every row, even for a move that has no use for them.
    ["hits", "amount", "turns", "poise", "reach", "arc"]
        .into_iter()
        .for_each(|it| drop(record.take(it)));
}

/// The opposite of [`fold`], for a move whose first effect or only strike is a plain attack. It may
/// lose keys, so the caller must check that folding gives the move back.
pub(super) fn unfold(record: &mut Record, rules: RuleSet) -> Option<()> {
    let key = if rules == RuleSet::Turn { "do" } else { "strikes" };
    let Node { value: Value::List(mut items), origin } = record.take(key)? else { return None };
    let first = (!items.is_empty()).then(|| items.remove(0))?;
    let blow = if rules == RuleSet::Turn { &first } else { first.get("do")?.children().next()?.1 };
    let arc = |key| first.get("arc")?.get(key);
    let plain = [
        ("attack", Some(blow.get("attack")?)),
        ("hits", blow.get("hits")),
        ("poise", blow.get("poise")),
        ("active", first.get("active")),
        ("reach", arc("reach")),
        ("arc", arc("angle")),
    ];
    record.fields.extend(
        plain.into_iter().filter_map(|(field, node)| Some((field.to_owned(), node?.clone()))),
    );
    if !items.is_empty() {
        record.fields.push((key.to_owned(), Node { value: Value::List(items), origin }));
    }
    Some(())
}

fn is_zero(node: &Node) -> bool {
    matches!(node.value, Value::Integer(0))
}

fn prepend(record: &mut Record, key: &str, mut items: Vec<Node>) {
    let Some(origin) = items.first().map(|first| first.origin.clone()) else { return };
    match record.take(key) {
        Some(Node { value: Value::List(more), .. }) => items.extend(more),
        other => items.extend(other),
    }
    record.fields.push((key.to_owned(), Node { value: Value::List(items), origin }));
}

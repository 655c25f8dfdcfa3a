//! A table's rows as records: what their cells say.

use std::collections::BTreeSet;

use bossforge_sheets::{Cell, Kind, Row};
use bossforge_words::msg;

use super::Holds;
use super::account::TableUse;
use super::column::Column;
use super::columns::Columns;
use super::effects::is_zero;
use super::phrase::End;
use super::rows::{Skip, first};
use super::settings::Settings;
use super::table::{Table, is_broken, opens_comment};
use super::unit::Unit;
use super::value::{Doubt, Reading};
use crate::problem::{Problem, Problems};
use crate::tree::{Node, Origin, Value};

/// How much of a cell a message quotes, in characters.
const MAX_QUOTED: usize = 40;

/// The fields whose empty cells may have to be pointed at.
const MISSED: [&str; 5] = ["id", "name", "hp", "attack", "weight"];

/// The fields that may be a range to roll from.
const ROLLED: [&str; 2] = ["hp", "attack"];

/// One row's fields, from the left.
#[derive(Clone, Debug)]
pub(super) struct Record {
    /// Its table's place in the account.
    pub(super) table: usize,
    /// Its id's cell, or its name's.
    pub(super) origin: Origin,
    pub(super) fields: Vec<(String, Node)>,
    /// The fields whose cells say "none", or are empty and may be missed.
    pub(super) blanks: Vec<(String, Origin)>,
}

impl Record {
    pub(super) fn get(&self, field: &str) -> Option<&Node> {
        self.fields.iter().find(|(own, _)| own == field).map(|(_, node)| node)
    }

    pub(super) fn take(&mut self, field: &str) -> Option<Node> {
        let at = self.fields.iter().position(|(own, _)| own == field)?;
        Some(self.fields.remove(at).1)
    }

    pub(super) fn blank(&self, field: &str) -> Option<&Origin> {
        self.blanks.iter().find(|(own, _)| own == field).map(|(_, origin)| origin)
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        ["name", "name.en", "name.ko"].into_iter().filter_map(|field| self.get(field)?.text())
    }
}

/// A table whose columns are settled.
#[derive(Debug)]
pub(super) struct Bound<'s> {
    pub(super) table: Table<'s>,
    pub(super) holds: Holds,
    pub(super) columns: Columns,
    /// Its place in the account.
    pub(super) number: usize,
    pub(super) settings: &'s Settings,
}

impl Bound<'_> {
    /// A record for each row of data that is `wanted`.
    pub(super) fn records(
        &self,
        wanted: impl Fn(&Row) -> bool,
        used: &mut TableUse,
        problems: &mut Problems,
    ) -> Vec<Record> {
        let (mut records, mut doubted) = (Vec::new(), BTreeSet::new());
        for (row, skip) in self.sorted_rows() {
            let unused = || Skip::Note(msg!("row-unused", text = first(row)));
            match skip.or_else(|| (!wanted(row)).then(unused)) {
                Some(Skip::Warning(reason)) => used.warn(&self.table.start_of(row), reason),
                Some(Skip::Note(reason)) => used.note(&self.table.start_of(row), reason),
                None => records.extend(self.record(row, &mut doubted, used, problems)),
            }
        }
        used.rows = records.len();
        records
    }

    /// One setting settles a whole column, so only the first doubt about each is reported.
    fn record(
        &self,
        row: &Row,
        doubted: &mut BTreeSet<u32>,
        used: &mut TableUse,
        problems: &mut Problems,
    ) -> Option<Record> {
        // An unquoted `1,200` is two cells, and moves every figure after it to the wrong column.
        let width = self.table.keys.map_or(0, |keys| keys.width);
        let extra = row.cells.iter().find(|cell| width > 0 && cell.column >= width);
        if let Some(extra) = extra.filter(|cell| !opens_comment(&cell.text)) {
            let origin = self.table.origin(row, extra.column);
            problems
                .push(Problem::at(&origin, msg!("row-too-long")).help(msg!("row-too-long-help")));
            return None;
        }

        let is_wanted = |it: &&Column| row.get(it.index).is_some() || MISSED.contains(&&*it.field);
        let columns: Vec<_> = self.columns.0.iter().filter(is_wanted).collect();
        let origins = self.table.origins(row, columns.iter().map(|it| it.index));
        let (mut fields, mut blanks, mut is_sound) = (Vec::new(), Vec::new(), true);
        for (column, origin) in columns.into_iter().zip(&origins) {
            match row.get(column.index).map_or(Ok(None), |it| self.cell(column, it, origin, used)) {
                Ok(Some(node)) => add(&mut fields, column, node),
                Ok(None) => blanks.push((column.field.clone(), origin.clone())),
                Err(problem) => {
                    is_sound = false;
                    if problem.message.key() != "cell-ambiguous" || doubted.insert(column.index) {
                        problems.push(problem);
                    }
                }
            }
        }
        for (_, node) in
            fields.iter().filter(|(it, node)| ROLLED.contains(&&**it) && is_reversed(node))
        {
            is_sound = false;
            problems.push(Problem::at(&node.origin, msg!("cell-range-order")));
        }
        let mut record =
            Record { table: self.number, origin: origins.first()?.clone(), fields, blanks };
        weigh_magic(&mut record, used);
        if let Some(label) = record.get("id").or(record.get("name")) {
            record.origin = label.origin.clone();
        }
        is_sound.then_some(record)
    }

    pub(super) fn cell(
        &self,
        column: &Column,
        cell: &Cell,
        origin: &Origin,
        used: &mut TableUse,
    ) -> Result<Option<Node>, Problem> {
        let text = || quoted(&cell.text);
        let fault = |message| Problem::at(origin, message);
        match cell.kind {
            _ if is_broken(cell) => return Err(fault(msg!("cell-broken", text = text()))),
            Kind::Unsolved => {
                return Err(fault(msg!("cell-unsolved")).help(msg!("cell-unsolved-help")));
            }
            Kind::Date => {
                return Err(fault(msg!("cell-date", text = text())).help(msg!("cell-date-help")));
            }
            _ => {}
        }
        let mut reading =
            Reading { rules: self.settings.rules, column, kind: cell.kind, origin, rounded: None };
        let read = reading.read(&cell.text);
        if let Some(to) = reading.rounded {
            used.warn(origin, msg!("cell-rounded", text = text(), to = to.to_string()));
        }
        let (field, how) =
            (&column.field, self.settings.spell("--map", &format!("{}=", column.field)));
        let is_needed = self.holds == Holds::Values || ["hp", "attack"].contains(&&**field);
        let misfit =
            |message| fault(message).help((!is_needed).then(|| msg!("leave-out-help", how = how)));
        read.map_err(|doubt| match doubt {
            Doubt::NotANumber if is_needed => {
                fault(msg!("cell-not-a-number", text = text(), field = field))
                    .help(msg!("cell-digits-help"))
            }
            Doubt::NotANumber => misfit(msg!("cell-not-a-number", text = text(), field = field)),
            Doubt::NotABool => misfit(msg!("cell-not-a-bool", text = text(), field = field)),
            Doubt::HalfUnit => fault(msg!("cell-half-unit", text = text())),
            Doubt::NotARange => misfit(msg!("cell-not-a-range", text = text(), field = field)),
            Doubt::NotToml => misfit(msg!("cell-not-toml", text = text(), field = field)),
            Doubt::Between(one, other) => {
                let [first, second] = [one, other].map(Unit::word);
                let message = msg!("cell-ambiguous", text = text(), first = first, second = second);
                let [one, other] =
                    [one, other].map(|it| column.advice(&self.table, self.settings, Some(it)));
                let help = match self.holds {
                    Holds::Values => msg!("cell-unit-help"),
                    _ => msg!("sheet-either-help", one = one, other = other),
                };
                fault(message).help(help)
            }
            Doubt::Other(problem) => *problem,
        })
    }
}

/// Magic stands in for a physical attack of 0. A caster with a token one is pointed out.
fn weigh_magic(record: &mut Record, used: &mut TableUse) {
    let Some(magic) = record.take("magic").filter(|it| !is_zero(it)) else { return };
    let Some(attack) = record.get("attack").filter(|it| !is_zero(it)) else {
        used.warn(&magic.origin, msg!("attack-magic"));
        record.take("attack");
        record.fields.push(("attack".to_owned(), magic));
        return;
    };
    if is_above(&magic, attack) {
        used.warn(&magic.origin, msg!("attack-magic-higher"));
    }
}

fn is_reversed(node: &Node) -> bool {
    matches!(&node.value, Value::List(ends) if ends.len() == 2 && is_above(&ends[0], &ends[1]))
}

fn is_above(one: &Node, other: &Node) -> bool {
    matches!((&one.value, &other.value), (Value::Integer(a), Value::Integer(b)) if a > b)
}

/// The second end of a range joins the first. Where they are the same, they are one figure.
fn add(fields: &mut Vec<(String, Node)>, column: &Column, node: Node) {
    let other = fields.iter_mut().find(|(field, _)| column.end.is_some() && *field == column.field);
    match other {
        None => fields.push((column.field.clone(), node)),
        Some((_, first)) if super::same(first, &node) => {}
        Some((_, first)) => {
            let mut ends = vec![first.clone(), node];
            ends.rotate_left(usize::from(column.end == Some(End::Low)));
            first.value = Value::List(ends);
        }
    }
}

/// The start of a text, on one line.
pub(super) fn quoted(text: &str) -> String {
    let start: String = text.lines().next().unwrap_or_default().chars().take(MAX_QUOTED).collect();
    if start.len() < text.len() { start + "…" } else { start }
}

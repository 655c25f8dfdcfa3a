//! A table with a key in each row, and its value beside it.

use bossforge_sheets::{Cell, Row};
use bossforge_words::msg;

use super::column::Column;
use super::field::Form;
use super::heading::{Fit, Heading, suggested};
use super::phrase::End;
use super::reader::Reader;
use super::records::{Bound, quoted};
use super::sheet_file::SheetFile;
use super::table::is_comment;
use super::unit::Unit;
use super::value::is_nothing;
use super::{Holds, put};
use crate::RuleSet;
use crate::problem::Problem;
use crate::schema::Keywords;

/// The keys that say what kind of pack it is, which must be known before any table is read.
const HEADER: [&str; 5] = ["format", "rules", "extends", "ignore", "sheet"];

/// What an exported file says of the pack that it came from.
#[derive(Clone, Copy, Debug)]
pub(super) struct Declared {
    pub(super) rules: Option<RuleSet>,
    /// Whether it has all that it needs, and is to be laid over no built-in pack.
    pub(super) stands_alone: bool,
}

impl Declared {
    pub(super) fn of(sheet_files: &[SheetFile]) -> Self {
        let rows = || {
            sheet_files
                .iter()
                .flat_map(|sheet_file| &sheet_file.sheets)
                .flat_map(|sheet| &sheet.rows)
        };
        let value = |key: &'static str| {
            rows().filter_map(move |row| match &row.cells[..] {
                [first, second] if *first.text == *key => Some(&*second.text),
                _ => None,
            })
        };
        let rules = value("rules").find_map(|word| RuleSet::ALL.iter().find(|(it, _)| *it == word));
        Self {
            rules: rules.map(|(_, rules)| *rules),
            stands_alone: value("extends").any(is_nothing),
        }
    }
}

impl Reader<'_> {
    /// A key is a path as `--set` takes it, or a word for the player's HP or attack.
    pub(super) fn add_values(&mut self, bound: &Bound) {
        let table = &bound.table;
        let index = |field| bound.columns.0.iter().find(|it| it.field == field).map(|it| it.index);
        let indices = index("key").zip(index("value"));
        // With no headings, the key row is one more of its rows.
        let unheaded = table.above.iter().chain(table.keys).filter(|_| indices.is_none());
        if indices.is_none() {
            let used = &mut self.account.tables[bound.number];
            (used.key_row, used.columns, used.notes) = (None, Vec::new(), Vec::new());
        }
        let mut doubts = Vec::new();
        for row in unheaded.chain(table.rows).filter(|row| !is_comment(row)) {
            let pair = match indices {
                Some((key, value)) => row.get(key).zip(row.get(value)),
                None => row.cells.first().zip(row.cells.get(1)),
            };
            match pair {
                Some((key, _)) if HEADER.contains(&&*key.text) => {
                    self.account.tables[bound.number].rows += 1
                }
                Some((key, value)) => {
                    self.add_value(bound, row, key, value);
                    let column = self.player_column(bound, key);
                    doubts.extend(column.and_then(|it| Some((it.field, it.unread?, row, key))));
                }
                None => {}
            }
        }
        // Skipping `HP (Lv1)` would leave the built-in player in its place.
        for (field, word, row, key) in doubts {
            let given = if field == "hp" { &self.player.hp } else { &self.player.attack };
            if given.is_none() {
                let message =
                    msg!("column-doubt", heading = quoted(&key.text), field = field, word = word);
                let problem = Problem::at(&table.origin(row, key.column), message);
                self.problems.push(problem.help(msg!("value-doubt-help")));
            }
        }
    }

    /// How to read the value of a key that names the player's HP or attack.
    fn player_column(&self, bound: &Bound, key: &Cell) -> Option<Column> {
        let of_player =
            [bound.table.title(), &key.text].map(suggested).contains(&Some(Holds::Player));
        let sense = Heading::new(&key.text).senses(Holds::Player).pop().filter(|_| of_player)?;
        let rest = match sense.end {
            Some(End::Low) => "min",
            Some(End::High) if sense.field != "hp" => "max",
            _ => &sense.rest,
        };
        let column = Column::new(1, sense.field, Form::Whole, sense.fit, None);
        Some(column.with_rest(rest, self.settings.rules))
    }

    fn add_value(&mut self, bound: &Bound, row: &Row, key: &Cell, cell: &Cell) {
        let is_path = key.text.contains('.')
            && !HEADER.iter().any(|it| key.text.starts_with(&format!("{it}.")));
        let form = Form::at(self.settings.rules, &key.text).filter(|_| is_path);
        let figure =
            self.player_column(bound, key).filter(|it| form.is_none() && !it.is_in_doubt());
        let origin = bound.table.origin(row, cell.column);
        let used = &mut self.account.tables[bound.number];
        let Some(column) = form.map(|it| Self::value_column(&key.text, it)).or(figure.clone())
        else {
            return used.note(&origin, msg!("value-unknown", text = quoted(&key.text)));
        };
        let Some(node) = self.problems.keep(bound.cell(&column, cell, &origin, used)).flatten()
        else {
            return;
        };
        used.rows += 1;
        match figure {
            Some(it) => self.set_player_figure(&it.field, node),
            None => put(&mut self.tree, &key.text, node, &mut self.problems),
        }
    }

    /// A path is in the pack's own notation, in which a bare time is ticks.
    pub(super) fn value_column(key: &str, form: Form) -> Column {
        Column::new(1, key, form, Fit::RecordedEvent, Some(Unit::Ticks))
    }
}

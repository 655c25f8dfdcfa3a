//! What stands around a column and casts doubt on it: a note that gives a unit, a status beside a
//! chance, or a skipped column that seems to be the damage.

use bossforge_pack::{Problem, Problems, RuleSetKind};
use bossforge_sheets::{Cell, Mark, Numeral, Row};
use bossforge_words::msg;

use super::Columns;
use crate::field::TableKind;
use crate::language::heading::{Fit, Heading};
use crate::language::phrase::words;
use crate::language::unit::Unit;
use crate::language::vocabulary::{HARM, SCALE_NOTES, has, is_nothing, squashed};
use crate::settings::Settings;
use crate::table::Table;
use crate::table::row::{has_number, opens_comment, quoted};

/// The fields that a note of a unit may be about.
const SCALED: &str = "hp attack defense reward";

impl Columns {
    /// Refuses the settled columns of a table if something else in it says that they are misread.
    pub(crate) fn check_context(
        &self,
        (table, holds): (&Table, TableKind),
        settings: &Settings,
        problems: &mut Problems,
    ) {
        let of_moves = (matches!(holds, TableKind::Moves | TableKind::Cards)
            && settings.rules != RuleSetKind::Boss)
            .then(|| [self.status_chance(table, settings), self.unread_damage(table, settings)]);
        let of_moves = of_moves.into_iter().flatten().flatten();
        self.noted_scale(table, settings)
            .into_iter()
            .chain(of_moves)
            .for_each(|it| problems.push(it));
    }

    /// A title or a note such as `단위: 천` may be about any of the figures.
    fn noted_scale(&self, table: &Table, settings: &Settings) -> Vec<Problem> {
        let is_subheading =
            |cell: &&Cell| self.0.iter().any(|it| it.index == cell.column && it.unit.is_some());
        let rows = table.above.iter().chain(table.rows.iter().filter(|row| !has_number(row)));
        // A row with more cells is one of headings, where `K` or `M` may be anything.
        let notes = rows.filter(|row| row.cells.len() <= 2).flat_map(|row| &row.cells);
        let mut notes = notes.filter(|cell| !is_subheading(cell));
        let Some((note, unit)) = notes.find_map(|cell| Some((&cell.text, scale(&cell.text)?)))
        else {
            return Vec::new();
        };
        let named = words(note).into_iter().flat_map(|word| Heading::new(&word).fields());
        let named = Vec::from_iter(named.filter(|field| has(SCALED, field)));
        let fields = if named.is_empty() { vec!["hp", "attack"] } else { named };
        let problem = |field: &str| {
            let ends = Vec::from_iter(self.0.iter().filter(|it| it.field == field));
            let first = ends.first().filter(|it| it.fit != Fit::Mapped && it.unit.is_none())?;
            let mut ends = Vec::from_iter(ends.iter().map(|it| (it.end, it.label(table))));
            ends.sort();
            let label = Vec::from_iter(ends.into_iter().map(|(_, label)| label)).join("~");
            let [one, other] = [format!(":{}", unit.word()), String::new()]
                .map(|unit| settings.spell("--map", &format!("{field}={label}{unit}")));
            let message = msg!("column-scale", text = quoted(note), heading = &label);
            let help = msg!("column-scale-help", one, other);
            Some(Problem::at(&table.origin(table.keys?, first.index), message).help(help))
        };
        SCALED.split(' ').filter(|field| fields.contains(field)).filter_map(problem).collect()
    }

    /// A `Chance` that follows `Status`, and has no figure without one, may be the status's.
    fn status_chance(&self, table: &Table, settings: &Settings) -> Option<Problem> {
        let chance = self.0.iter().find(|it| it.field == "weight" && it.fit == Fit::Loose)?;
        let status = table.keys?.get(chance.index.checked_sub(1)?)?;
        let is_status = Heading::new(&status.text).fields().iter().any(|it| has("buff debuff", it));
        let has_status = |row: &Row| row.get(status.column).is_some_and(|it| !is_nothing(&it.text));
        let mut with_chance =
            table.rows.iter().filter(|row| has_amount(row, chance.index)).peekable();
        (is_status && with_chance.peek().is_some() && with_chance.all(has_status)).then_some(())?;
        let message =
            msg!("column-chance", heading = chance.label(table), status = quoted(&status.text));
        let (same, how) =
            (chance.advice(table, settings, None), settings.spell("--map", "weight="));
        let help = msg!("column-chance-help", same, how);
        Some(Problem::at(&table.origin(table.keys?, chance.index), message).help(help))
    }

    /// With its damage skipped, each move would hurt no one.
    fn unread_damage(&self, table: &Table, settings: &Settings) -> Option<Problem> {
        let is_harm = |field: &str| has("attack power magic do strikes", field);
        let is_mapped = settings.map.iter().any(|it| it.column.is_empty() && it.field == "attack");
        let keys =
            table.keys.filter(|_| !is_mapped && !self.0.iter().any(|it| is_harm(&it.field)))?;
        let is_near = |cell: &&Cell| {
            let heading = squashed(&cell.text);
            !opens_comment(&cell.text)
                && self.0.iter().all(|it| it.index != cell.column)
                && HARM.split(' ').any(|word| heading.contains(word))
                && table.rows.iter().any(|row| has_amount(row, cell.column))
        };
        let near = keys.cells.iter().find(is_near)?;
        let [amount, share, none] =
            ["attack=COLUMN", "power=COLUMN", "attack="].map(|it| settings.spell("--map", it));
        let message = msg!("column-harm", heading = quoted(&near.text));
        let help = msg!("column-harm-help", amount, share, none);
        Some(Problem::at(&table.origin(keys, near.column), message).help(help))
    }
}

/// The multiplier that a text gives, alone or in a sentence.
fn scale(text: &str) -> Option<Unit> {
    let (heading, text) = (Heading::new(text), squashed(text));
    let alone = heading.unit().filter(|_| heading.is_modifier() && text.len() > 1);
    let is_said = |phrases: &str| phrases.split(' ').any(|phrase| text.contains(phrase));
    let said = || SCALE_NOTES.iter().find(|(_, phrases)| is_said(phrases)).map(|(word, _)| *word);
    alone.or_else(said).and_then(Unit::named).filter(|it| matches!(it, Unit::Scale(1..)))
}

/// Whether a cell has a figure other than 0.
fn has_amount(row: &Row, column: u32) -> bool {
    let numeral = row.get(column).and_then(|cell| Numeral::read(&cell.text));
    numeral.is_some_and(|it| it.value(Mark::Point) != Some(0.0))
}

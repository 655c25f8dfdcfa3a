//! One cell's text as a value of a pack.

mod figure;

use bossforge_pack::importer::{Node, Value, parse_value};
use bossforge_pack::{Origin, Problem, RuleSetKind};
use bossforge_sheets::{Kind, Numeral};

use crate::columns::column::Column;
use crate::field::Form;
use crate::language::range::{BETWEEN, ends};
use crate::language::unit::Unit;
use crate::language::vocabulary::{NO, YES, has, is_nothing, plain_id, rank};
use crate::nodes;

/// Why a cell cannot be read.
#[derive(Debug)]
pub(crate) enum CellError {
    NotANumber,
    NotABool,
    NotARange,
    /// A range has a multiplier after its high end only.
    HalfUnit,
    NotToml,
    /// It can be read in either of these units.
    Between(Unit, Unit),
    Other(Box<Problem>),
}

/// The reading of one cell.
#[derive(Debug)]
pub(crate) struct CellReader<'c> {
    pub(crate) rules: RuleSetKind,
    pub(crate) column: &'c Column,
    pub(crate) kind: Kind,
    pub(crate) origin: &'c Origin,
    /// What a figure in it has been rounded to.
    pub(crate) rounded: Option<f64>,
}

impl CellReader<'_> {
    /// Gives nothing for a cell that says "none".
    pub(crate) fn read(&mut self, text: &str) -> Result<Option<Node>, CellError> {
        let Column { form, field, .. } = self.column;
        let is_label = ["id", "name", "name.en", "name.ko"].contains(&field.as_str());
        if field == "cost" && text.eq_ignore_ascii_case("x") {
            return Ok(Some(nodes::text(self.origin, "all")));
        }
        if is_nothing(text) && !is_label {
            return Ok(None);
        }
        match self.toml(text) {
            Some(node) => node.map(Some),
            None if field == "rank" => {
                Ok(Some(nodes::text(self.origin, rank(text).unwrap_or(text))))
            }
            None => self.node(form, text).map(Some),
        }
    }

    /// A cell in quotes, braces or brackets is TOML, which can say whatever a pack can.
    fn toml(&self, text: &str) -> Option<Result<Node, CellError>> {
        let opens = match self.column.form {
            Form::Text => text.starts_with(['"', '{']),
            // `[1, 2]` is as likely a list of names as of numbers.
            Form::List(ref item) if **item == Form::Text => {
                text.contains(['"', '{']) || text == "[]"
            }
            _ => text.starts_with(['"', '{', '[']),
        };
        let mut node = match parse_value(&Origin::new("", opens.then_some(text)?, false), 0)? {
            Ok(node) => node,
            Err(problem) => return Some(Err(CellError::Other(problem.placed(self.origin).into()))),
        };
        move_into(&mut node, self.origin);
        Some(Ok(node))
    }

    fn node(&mut self, form: &Form, text: &str) -> Result<Node, CellError> {
        Ok(Node { value: self.value(form, text)?, origin: self.origin.clone() })
    }

    fn value(&mut self, form: &Form, text: &str) -> Result<Value, CellError> {
        match form {
            Form::Text if ["id", "enemy", "weapon", "moves"].contains(&&*self.column.field) => {
                Ok(Value::Text(plain_id(text).to_owned()))
            }
            Form::Text => Ok(Value::Text(text.to_owned())),
            Form::Keyword(_) => Ok(Value::Text(text.to_lowercase())),
            Form::Bool if has(YES, &text.to_lowercase()) => Ok(Value::Bool(true)),
            Form::Bool if has(NO, &text.to_lowercase()) => Ok(Value::Bool(false)),
            Form::Bool => Err(CellError::NotABool),
            Form::Toml => Err(CellError::NotToml),
            Form::List(item) if **item == Form::Toml => Err(CellError::NotToml),
            Form::List(item) => {
                let items = unbracketed(text).split([',', ';', '|', '/', '\n']).map(str::trim);
                let items = items.filter(|it| !it.is_empty() && !is_nothing(it));
                items.map(|it| self.node(item, it)).collect::<Result<_, _>>().map(Value::List)
            }
            Form::Pair(end) => self.pair(end, text),
            _ => self.measure(form, text),
        }
    }

    /// A figure, a range of them, or an expression.
    fn measure(&mut self, form: &Form, text: &str) -> Result<Value, CellError> {
        if let Some((numeral, own)) = self.numeral(form, text) {
            return self.figure(form, &numeral, own.or(self.column.unit));
        }
        let is_written = matches!(form, Form::Amount | Form::Expression | Form::Weight);
        // `100% - 5` is a sum. But as one, `6-9` would be -3.
        let is_sum = |[low, high]: &[&str; 2]| low.ends_with('%') && !high.ends_with('%');
        match ends(text).filter(|it| !is_sum(it)) {
            Some(ends) if matches!(form, Form::Roll | Form::Amount) => self.roll(form, ends),
            None if is_written => Ok(Value::Text(text.to_owned())),
            _ => Err(CellError::NotANumber),
        }
    }

    /// The number that `text` is, and the unit after it, if the field can have that unit.
    fn numeral(&self, form: &Form, text: &str) -> Option<(Numeral, Option<Unit>)> {
        let numeral = Numeral::read(text)?;
        let unit = Unit::of(&numeral.unit, &self.column.field, form, self.rules).ok()?;
        Some((numeral, unit))
    }

    /// Only whole numbers are rolled.
    fn roll(&mut self, form: &Form, ends: [&str; 2]) -> Result<Value, CellError> {
        let unit =
            |text| self.numeral(form, text).map(|(_, unit)| unit).ok_or(CellError::NotANumber);
        let [low, high] = [unit(ends[0])?, unit(ends[1])?];
        let is_share = [low, high, self.column.unit].into_iter().flatten().any(Unit::is_share);
        if is_share && *form == Form::Amount {
            return Err(CellError::NotANumber);
        } else if low.is_none() && high.is_some() {
            // `1~2k` may start at 1 or at 1,000.
            return Err(CellError::HalfUnit);
        }
        self.both(&Form::Whole, ends)
    }

    /// `2~5`, `2-5`, `2..5` or `2, 5`. One figure is both ends, or the far end of a move's range.
    fn pair(&mut self, end: &Form, text: &str) -> Result<Value, CellError> {
        let text = unbracketed(text);
        let is_near = ["range", "angle"].contains(&self.column.field.as_str());
        let split = |mark| text.split_once(mark).filter(|(low, _)| !low.is_empty());
        let parts = || BETWEEN.into_iter().chain([";", "|", ","]).filter(|it| *it != "-");
        let (low, high) = (ends(text).map(<(_, _)>::from))
            .or_else(|| parts().chain(["-"]).find_map(split))
            .unwrap_or((if is_near { "0" } else { text }, text));
        self.both(end, [low.trim(), high.trim()]).map_err(|doubt| match doubt {
            CellError::NotANumber => CellError::NotARange,
            other => other,
        })
    }

    /// Each end is placed at its own digits, so that `tune` can say which to change.
    fn both(&mut self, form: &Form, [low, high]: [&str; 2]) -> Result<Value, CellError> {
        let (cell, span) = (self.origin, self.origin.span());
        let text = &cell.source_text()[span.clone()];
        let mut end = |own: &str, at: Option<usize>| {
            let at = at.map(|at| span.start + at..span.start + at + own.len());
            Ok(Node { value: self.value(form, own)?, origin: cell.at(at.unwrap_or(span.clone())) })
        };
        Ok(Value::List(vec![end(low, text.find(low))?, end(high, text.rfind(high))?]))
    }
}

fn unbracketed(text: &str) -> &str {
    text.strip_prefix('[').and_then(|it| it.strip_suffix(']')).unwrap_or(text)
}

/// Moves the origins of a value that was parsed by itself into its cell.
fn move_into(node: &mut Node, cell: &Origin) {
    let moved = |origin: &Origin| {
        let (start, span) = (cell.span().start, origin.span());
        cell.at(start + span.start..start + span.end)
    };
    node.origin = moved(&node.origin);
    match &mut node.value {
        Value::List(items) => items.iter_mut().for_each(|item| move_into(item, cell)),
        Value::Table(entries) => entries.values_mut().for_each(|entry| {
            entry.key = moved(&entry.key);
            move_into(&mut entry.node, cell);
        }),
        _ => {}
    }
}

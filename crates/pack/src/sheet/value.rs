//! One cell's text as a value of a pack.

use bossforge_sheets::{Kind, Mark, Numeral};

use super::column::Column;
use super::field::Form;
use super::ids::plain_id;
use super::settings::Unit;
use super::vocabulary::{NO, NOTHING, YES, has, rank};
use crate::RuleSet;
use crate::problem::Problem;
use crate::read::toml::parse_value;
use crate::tree::{Node, Origin, Value};

/// What may follow a figure and change nothing.
const LABELS: &str = "hp m turn turns 턴 회 타 골드";

/// Below this, an amount with a fraction may as well be a multiplier.
const LIKELY_FACTOR: f64 = 10.0;

/// Why a cell cannot be read.
#[derive(Debug)]
pub(super) enum Doubt {
    NotANumber,
    NotABool,
    NotARange,
    NotToml,
    /// It can be read in either of these units.
    Between(Unit, Unit),
    Other(Box<Problem>),
}

pub(super) fn is_nothing(text: &str) -> bool {
    text.len() <= 12 && has(NOTHING, &text.to_lowercase())
}

/// The reading of one cell.
#[derive(Debug)]
pub(super) struct Reading<'c> {
    pub(super) rules: RuleSet,
    pub(super) column: &'c Column,
    pub(super) kind: Kind,
    pub(super) origin: &'c Origin,
    /// What a figure in it has been rounded to.
    pub(super) rounded: Option<f64>,
}

impl Reading<'_> {
    /// Gives nothing for a cell that says "none".
    pub(super) fn read(&mut self, text: &str) -> Result<Option<Node>, Doubt> {
        let Column { form, field, .. } = self.column;
        let is_label = ["id", "name", "name.en", "name.ko"].contains(&field.as_str());
        if is_nothing(text) && !is_label {
            return Ok(None);
        }
        match self.toml(text) {
            Some(node) => node.map(Some),
            None if field == "rank" => {
                Ok(Some(super::text(self.origin, rank(text).unwrap_or(text))))
            }
            None => self.node(form, text).map(Some),
        }
    }

    /// A cell in quotes, braces or brackets is TOML, which can say whatever a pack can.
    fn toml(&self, text: &str) -> Option<Result<Node, Doubt>> {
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
            Err(problem) => return Some(Err(Doubt::Other(problem.placed(self.origin).into()))),
        };
        rehome(&mut node, self.origin);
        Some(Ok(node))
    }

    fn node(&mut self, form: &Form, text: &str) -> Result<Node, Doubt> {
        Ok(Node { value: self.value(form, text)?, origin: self.origin.clone() })
    }

    fn value(&mut self, form: &Form, text: &str) -> Result<Value, Doubt> {
        let numeral =
            if matches!(form, Form::Text | Form::Keyword(_)) { None } else { Numeral::read(text) };
        let unit = numeral.as_ref().map_or("", |it| it.unit.as_str());
        let is_bare = unit.is_empty() || has(LABELS, unit);
        let is_share = matches!(self.column.unit, Some(Unit::Fraction | Unit::Hundred));
        match (form, &numeral) {
            (Form::Text, _)
                if ["id", "enemy", "weapon", "moves"].contains(&&*self.column.field) =>
            {
                Ok(Value::Text(plain_id(text).to_owned()))
            }
            (Form::Text, _) => Ok(Value::Text(text.to_owned())),
            (Form::Keyword(_), _) => Ok(Value::Text(text.to_lowercase())),
            (Form::Bool, _) if has(YES, &text.to_lowercase()) => Ok(Value::Bool(true)),
            (Form::Bool, _) if has(NO, &text.to_lowercase()) => Ok(Value::Bool(false)),
            (Form::Bool, _) => Err(Doubt::NotABool),
            (Form::Toml, _) => Err(Doubt::NotToml),
            (Form::List(item), _) if **item == Form::Toml => Err(Doubt::NotToml),
            (Form::List(item), _) => {
                let items = unbracketed(text).split([',', ';', '|', '/', '\n']).map(str::trim);
                let items = items.filter(|it| !it.is_empty() && !is_nothing(it));
                items.map(|it| self.node(item, it)).collect::<Result<_, _>>().map(Value::List)
            }
            (Form::Pair(end), _) => self.pair(end, text),
            (Form::Percent, Some(it)) if is_bare || unit == "%" => self.share(it),
            (Form::Time, Some(it)) => self.time(it),
            (Form::Whole, Some(it)) if is_bare => self.figure(it, 0),
            (Form::Number, Some(it)) if is_bare => self.figure(it, 6),
            (Form::Weight, Some(it)) if is_bare || unit == "%" => self.weight(it),
            (Form::Amount | Form::Expression, Some(it)) if unit == "%" || is_bare && is_share => {
                self.share(it)
            }
            (Form::Expression, Some(it)) if is_bare => self.figure(it, 6),
            (Form::Amount, Some(it)) if is_bare => {
                let number = self.number(it, true)?;
                if number.fract() != 0.0
                    && number < LIKELY_FACTOR
                    && self.column.unit != Some(Unit::Amount)
                {
                    return Err(Doubt::Between(Unit::Fraction, Unit::Amount));
                }
                self.figure(it, 0)
            }
            // As an expression, `6-9` would be -3.
            (Form::Amount, Some(_)) if is_roll(text) => self.pair(&Form::Whole, text),
            (Form::Amount | Form::Expression | Form::Weight, _) => Ok(Value::Text(text.to_owned())),
            (Form::Whole | Form::Number | Form::Percent | Form::Time, _) => Err(Doubt::NotANumber),
        }
    }

    /// `2~5`, `2-5`, `2..5` or `2, 5`. One figure is both ends, or the far end of a move's range.
    fn pair(&mut self, end: &Form, text: &str) -> Result<Value, Doubt> {
        let text = unbracketed(text);
        let is_near = ["range", "angle"].contains(&self.column.field.as_str());
        let split = |mark| text.split_once(mark).filter(|(low, _)| !low.is_empty());
        let ends = ["~", "..", "–", ";", "|", ",", "-"].into_iter().find_map(split);
        let (low, high) = ends.unwrap_or((if is_near { "0" } else { text }, text));
        let ends = [low, high].into_iter().map(|it| self.node(end, it.trim()));
        ends.collect::<Result<_, _>>().map(Value::List).map_err(|doubt| match doubt {
            Doubt::NotANumber => Doubt::NotARange,
            other => other,
        })
    }

    fn share(&mut self, numeral: &Numeral) -> Result<Value, Doubt> {
        let number = self.number(numeral, false)?;
        let percent = match self.column.unit {
            _ if numeral.unit == "%" || number == 0.0 => number,
            Some(Unit::Hundred) => number,
            Some(Unit::Fraction) => shifted(number, 2),
            _ => return Err(Doubt::Between(Unit::Fraction, Unit::Hundred)),
        };
        let sign = if numeral.sign == Some('+') { "+" } else { "" };
        Ok(Value::Text(format!("{sign}{}%", self.round(percent, 4))))
    }

    /// Weights need no unit, except that `0.3` beside `70%` may well be 30%.
    fn weight(&mut self, numeral: &Numeral) -> Result<Value, Doubt> {
        let number = self.number(numeral, false)?;
        let may_be_fraction =
            self.column.has_percent_weights && numeral.unit != "%" && number > 0.0 && number <= 1.0;
        match self.column.unit {
            _ if !may_be_fraction => self.figure(numeral, 6),
            Some(Unit::Hundred) => self.figure(numeral, 6),
            Some(Unit::Fraction) => Ok(self.plain(shifted(number, 2), 6)),
            _ => Err(Doubt::Between(Unit::Fraction, Unit::Hundred)),
        }
    }

    fn time(&mut self, numeral: &Numeral) -> Result<Value, Doubt> {
        let own = Unit::of_time(&numeral.unit);
        if own.is_none() && !numeral.unit.is_empty() && !has(LABELS, &numeral.unit) {
            return Err(Doubt::NotANumber);
        }
        let shift = match own.or(self.column.unit) {
            Some(Unit::Seconds) => 0,
            Some(Unit::Milliseconds) => -3,
            Some(Unit::Ticks) => return self.figure(numeral, 0),
            _ if self.rules == RuleSet::Turn || self.number(numeral, true)? == 0.0 => {
                return self.figure(numeral, 0);
            }
            _ => return Err(Doubt::Between(Unit::Seconds, Unit::Ticks)),
        };
        let seconds = shifted(self.number(numeral, shift < 0)?, shift);
        Ok(Value::Text(format!("{}s", self.round(seconds, 6))))
    }

    fn figure(&mut self, numeral: &Numeral, places: i32) -> Result<Value, Doubt> {
        let number = self.number(numeral, places == 0)?;
        Ok(self.plain(number, places))
    }

    fn plain(&mut self, number: f64, places: i32) -> Value {
        let number = self.round(number, places);
        let is_whole = number.fract() == 0.0 && number.abs() < 1e15;
        if is_whole { Value::Integer(number as i64) } else { Value::Decimal(number) }
    }

    /// `1,200` where a whole number belongs has a thousands mark. Otherwise the table's other figures
    /// must show which mark it has, though a point is a decimal point wherever a fraction may stand.
    fn number(&self, numeral: &Numeral, is_whole: bool) -> Result<f64, Doubt> {
        let mark = match self.column.unit {
            _ if self.kind == Kind::Number => Mark::Point,
            _ if !numeral.is_ambiguous() => numeral.mark().unwrap_or(Mark::Point),
            Some(Unit::Point) => Mark::Point,
            Some(Unit::Comma) => Mark::Comma,
            _ if is_whole && numeral.has_comma() => Mark::Point,
            _ => (self.column.mark)
                .or((!is_whole && !numeral.has_comma()).then_some(Mark::Point))
                .ok_or(Doubt::Between(Unit::Point, Unit::Comma))?,
        };
        numeral.value(mark).filter(|it| it.is_finite()).ok_or(Doubt::NotANumber)
    }

    /// Halves go away from 0, as in a spreadsheet. Noise past 15 digits is no rounding to report.
    fn round(&mut self, number: f64, places: i32) -> f64 {
        let number = format!("{number:.14e}").parse().unwrap_or(number);
        let rounded = if number.abs() < 1e15 {
            shifted(shifted(number, places).round(), -places)
        } else {
            number
        };
        if rounded != number {
            self.rounded = Some(rounded);
        }
        rounded
    }
}

/// Moves the decimal point in the digits, where multiplying would add noise.
fn shifted(number: f64, places: i32) -> f64 {
    format!("{number}e{places}").parse().unwrap_or(number)
}

fn is_roll(text: &str) -> bool {
    let is_whole = |end: &str| end.trim().parse::<u32>().is_ok();
    text.split_once(['~', '-', '–']).is_some_and(|(low, high)| is_whole(low) && is_whole(high))
}

fn unbracketed(text: &str) -> &str {
    text.strip_prefix('[').and_then(|it| it.strip_suffix(']')).unwrap_or(text)
}

/// Moves the origins of a value that was parsed by itself into its cell.
fn rehome(node: &mut Node, cell: &Origin) {
    let moved = |origin: &Origin| {
        let (start, span) = (cell.span().start, origin.span());
        cell.at(start + span.start..start + span.end)
    };
    node.origin = moved(&node.origin);
    match &mut node.value {
        Value::List(items) => items.iter_mut().for_each(|item| rehome(item, cell)),
        Value::Table(entries) => entries.values_mut().for_each(|entry| {
            entry.key = moved(&entry.key);
            rehome(&mut entry.node, cell);
        }),
        _ => {}
    }
}

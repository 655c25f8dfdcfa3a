//! TOML text into a tree.

use std::ops::Range;

use bossforge_words::{Message, msg};
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use unicode_normalization::UnicodeNormalization;

use crate::problem::Problem;
use crate::tree::{Entries, Entry, Node, Origin, Value};

/// A file's bytes as the text to parse.
pub(super) fn decode(name: &str, bytes: &[u8]) -> Result<String, Problem> {
    let text = decode_as_is(name, bytes)?;
    let text = if text.contains('\n') { text } else { text.replace('\r', "\n") };
    // macOS often stores Hangul as separate letters, which look the same as the syllables.
    Ok(text.trim_start_matches('\u{feff}').nfc().collect())
}

/// UTF-8, or UTF-16 with a byte order mark. The mark stays in the text.
pub(crate) fn decode_as_is(name: &str, bytes: &[u8]) -> Result<String, Problem> {
    let wide = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = rest.as_chunks();
        String::from_utf16(&pairs.iter().copied().map(unit).collect::<Vec<_>>())
            .ok()
            .filter(|_| odd.is_empty())
    };
    let text = match bytes {
        [0xff, 0xfe, ..] => wide(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] => wide(bytes, u16::from_be_bytes),
        _ => str::from_utf8(bytes).ok().map(str::to_owned),
    };
    text.ok_or_else(|| Problem::new(msg!("not-utf8", path = name)).help(msg!("not-utf8-help")))
}

/// Reads the whole source that `start` is in.
pub(super) fn parse(start: &Origin) -> Result<Node, Problem> {
    let text = start.source_text();
    let table = DeTable::parse(text).map_err(|error| {
        let span = error.span().unwrap_or(0..0);
        let help = advice(text, &span);
        Problem::at(&start.at(span), msg!("toml-syntax", detail = error.message())).help(help)
    })?;
    Ok(Node { value: Value::Table(entries(table.into_inner(), start, 0)?), origin: start.clone() })
}

/// Reads the part of a source from `offset` on as one value, if it is valid TOML.
pub(crate) fn parse_value(start: &Origin, offset: usize) -> Option<Result<Node, Problem>> {
    DeValue::parse(&start.source_text()[offset..]).ok().map(|value| node(value, start, offset))
}

/// The right spelling for the slips that designers make most.
fn advice(text: &str, span: &Range<usize>) -> Option<Message> {
    let line_start = text.get(..span.start)?.rfind('\n').map_or(0, |at| at + 1);
    let line = text[line_start..].lines().next()?;
    let (before, after) = line.split_at_checked(span.start - line_start)?;
    if line.contains(['“', '”', '‘', '’']) {
        return Some(msg!("curly-quotes-help"));
    }
    if let Some(space) = line.chars().find(|c| c.is_whitespace() && !c.is_ascii()) {
        return Some(msg!("odd-space-help", code = format!("{:04X}", space as u32)));
    }
    let is_edge = |c: char| "=,[]{}#\"".contains(c);
    let word = format!("{}{}", before.rsplit(is_edge).next()?, after.split(is_edge).next()?);
    let (word, is_value) = (word.trim(), before.contains('='));
    if !is_value {
        let key = word.split('.').find(|key| !key.is_ascii())?;
        return Some(msg!("quote-key-help", word = key.trim()));
    }
    let is_quoted = before.matches('"').count() % 2 == 1;
    (!is_quoted && word.contains(|c: char| c == '%' || c.is_alphabetic()))
        .then(|| msg!("quote-value-help", word = word))
}

fn entries(table: DeTable, start: &Origin, offset: usize) -> Result<Entries, Problem> {
    let mut pairs: Vec<_> = table.into_iter().collect();
    pairs.sort_by_key(|(key, _)| key.span().start);
    let entry = |(key, value): (Spanned<std::borrow::Cow<str>>, Spanned<DeValue>)| {
        let key_origin = origin(start, offset, key.span());
        let mut node = node(value, start, offset)?;
        if matches!(node.value, Value::Table(_)) {
            node.origin = key_origin.clone();
        }
        Ok((key.into_inner().into_owned(), Entry { key: key_origin, node }))
    };
    pairs.into_iter().map(entry).collect()
}

fn node(value: Spanned<DeValue>, start: &Origin, offset: usize) -> Result<Node, Problem> {
    let origin = origin(start, offset, value.span());
    let too_large = || Problem::at(&origin, msg!("number-unreadable"));
    let value = match value.into_inner() {
        DeValue::Boolean(value) => Value::Bool(value),
        DeValue::Integer(number) => Value::Integer(
            i64::from_str_radix(number.as_str(), number.radix()).map_err(|_| too_large())?,
        ),
        DeValue::Float(number) => Value::Decimal(
            number
                .as_str()
                .parse()
                .ok()
                .filter(|value: &f64| value.is_finite())
                .ok_or_else(too_large)?,
        ),
        DeValue::String(text) => Value::Text(text.into_owned()),
        DeValue::Datetime(date) => Value::Text(date.to_string()),
        DeValue::Array(items) => Value::List(
            items.into_iter().map(|item| node(item, start, offset)).collect::<Result<_, _>>()?,
        ),
        DeValue::Table(table) => Value::Table(entries(table, start, offset)?),
    };
    Ok(Node { value, origin })
}

fn origin(start: &Origin, offset: usize, span: Range<usize>) -> Origin {
    start.at(span.start + offset..span.end + offset)
}

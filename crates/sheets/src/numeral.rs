//! Numbers as sheets show them: `1,200`, `10,5`, `25%`, `1.2E+03`, `1.5 s`.

use unicode_normalization::UnicodeNormalization;

/// What stands before the decimal places. The other of the two then marks thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Point,
    Comma,
}

/// A number that is written, but whose [`Mark`] may not be known yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numeral {
    pub sign: Option<char>,
    digits: String,
    exponent: i16,
    /// What follows it, in lower case: `%`, `s`, or anything else.
    pub unit: String,
}

impl Numeral {
    /// Reads text that starts with a number. Full-width digits count.
    pub fn read(text: &str) -> Option<Self> {
        let text: String = text.nfkc().map(|c| if c == '−' { '-' } else { c }).collect();
        let sign = text.chars().next().filter(|c| "+-".contains(*c));
        let text = &text[usize::from(sign.is_some())..];
        let length = text.len() - text.trim_start_matches(is_in_number).len();
        let (digits, rest) = text.split_at(text[..length].trim_end().len());
        let (exponent, unit) = exponent(rest).unwrap_or((0, rest));
        let (digits, unit) = (digits.to_owned(), unit.trim().to_lowercase());
        Some(Self { sign, digits, exponent, unit })
            .filter(|it| it.value(Mark::Point).or(it.value(Mark::Comma)).is_some())
    }

    /// Its value, if it is well formed with this mark.
    pub fn value(&self, mark: Mark) -> Option<f64> {
        let mark = if mark == Mark::Point { '.' } else { ',' };
        let (whole, places) = self.digits.split_once(mark).unwrap_or((&self.digits, ""));
        let groups: Vec<_> = whole.split(|c: char| !c.is_ascii_digit()).collect();
        let is_grouped = (1..=3).contains(&groups[0].len())
            && !groups[0].starts_with('0')
            && groups[1..].iter().all(|group| group.len() == 3);
        let (sign, exponent) = (self.sign.unwrap_or('+'), self.exponent);
        let plain = format!("{sign}{}.{places}e{exponent}", groups.concat());
        plain.parse().ok().filter(|_| groups.len() == 1 || is_grouped)
    }

    /// The mark that it must have been written with. `12` fits both, and so does `1,200`.
    pub fn mark(&self) -> Option<Mark> {
        match (self.value(Mark::Point), self.value(Mark::Comma)) {
            (Some(_), None) => Some(Mark::Point),
            (None, Some(_)) => Some(Mark::Comma),
            _ => None,
        }
    }

    /// Whether the mark changes its value, as it does that of `1,200` and `1.200`.
    pub fn is_ambiguous(&self) -> bool {
        self.mark().is_none() && self.digits.contains(['.', ','])
    }

    pub fn has_comma(&self) -> bool {
        self.digits.contains(',')
    }
}

fn is_in_number(c: char) -> bool {
    c.is_ascii_digit() || ".,'’ ".contains(c)
}

/// The power of ten at the start of `E+03 m`, and what follows it.
fn exponent(text: &str) -> Option<(i16, &str)> {
    let text = text.strip_prefix(['e', 'E'])?;
    let unit = text.trim_start_matches(['+', '-']).trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - unit.len()].parse().ok()?, unit))
}

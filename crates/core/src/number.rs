//! Whole figures, and the fixed-point number that expressions work in.

use std::fmt;
use std::ops::{Add, Mul, Neg, Sub};

/// The largest figure in the engine. Whatever would pass it stops at it, and two of them can be
/// added in an `i32`.
pub const MAX_FIGURE: i32 = 1_000_000_000;

/// An amount of HP, damage or defense, within `0..=MAX_FIGURE`.
pub type Hp = i32;

/// A moment or a duration, in the rule set's own unit: turns or ticks.
pub type Time = u32;

/// Stops a value at plus or minus [`MAX_FIGURE`].
#[inline]
pub fn figure(value: i64) -> i32 {
    value.clamp(-i64::from(MAX_FIGURE), i64::from(MAX_FIGURE)) as i32
}

pub(crate) const MILLION: i64 = 1_000_000;
const LIMIT: i64 = MAX_FIGURE as i64 * MILLION;

/// A decimal with six exact places, which stops at plus or minus [`MAX_FIGURE`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Number(i64);

impl Number {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(MILLION);
    pub const MAX: Self = Self(LIMIT);

    #[inline]
    pub fn whole(value: impl Into<i64>) -> Self {
        Self(i64::from(figure(value.into())) * MILLION)
    }

    #[inline]
    pub fn from_millionths(millionths: i64) -> Self {
        Self(millionths.clamp(-LIMIT, LIMIT))
    }

    /// Reads `12`, `-0.5` or `+2.25`. Gives nothing for any other spelling, for more than six
    /// places, or past the largest figure.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
        let (whole, places) = digits.split_once('.').unwrap_or((digits, "0"));
        let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
        let significant = places.trim_end_matches('0');
        if !is_digits(whole) || !is_digits(places) || significant.len() > 6 {
            return None;
        }
        let size: i64 = format!("{whole}{significant:0<6}").parse().ok()?;
        (size <= LIMIT).then_some(Self(if text.starts_with('-') { -size } else { size }))
    }

    #[inline]
    pub fn millionths(self) -> i64 {
        self.0
    }

    #[inline]
    pub fn floor(self) -> i32 {
        self.0.div_euclid(MILLION) as i32
    }

    pub fn is_whole(self) -> bool {
        self.0 % MILLION == 0
    }

    /// How many whole times `divisor` fits, rounded down. Dividing by 0 gives 0.
    pub fn quotient(self, divisor: Self) -> Self {
        match divisor.0.signum() {
            0 => Self::ZERO,
            sign => Self::whole((self.0 * sign).div_euclid(divisor.0 * sign)),
        }
    }

    /// What is left over after dividing, never below 0. Dividing by 0 gives 0.
    pub fn remainder(self, divisor: Self) -> Self {
        Self(self.0.checked_rem_euclid(divisor.0).unwrap_or(0))
    }
}

impl From<bool> for Number {
    #[inline]
    fn from(holds: bool) -> Self {
        if holds { Self::ONE } else { Self::ZERO }
    }
}

impl Add for Number {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::from_millionths(self.0 + other.0)
    }
}

impl Sub for Number {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::from_millionths(self.0 - other.0)
    }
}

impl Neg for Number {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul for Number {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        let product = (i128::from(self.0) * i128::from(other.0)).div_euclid(MILLION.into());
        Self(product.clamp((-LIMIT).into(), LIMIT.into()) as i64)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_decimal(f, self.0, 6)
    }
}

/// Writes `value / 10^places` with no trailing zeros.
pub(crate) fn write_decimal(f: &mut fmt::Formatter<'_>, value: i64, places: usize) -> fmt::Result {
    let digits = format!("{:0width$}", value.unsigned_abs(), width = places + 1);
    let (whole, fraction) = digits.split_at(digits.len() - places);
    let sign = if value < 0 { "-" } else { "" };
    match fraction.trim_end_matches('0') {
        "" => write!(f, "{sign}{whole}"),
        fraction => write!(f, "{sign}{whole}.{fraction}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn number(text: &str) -> Number {
        Number::parse(text).unwrap()
    }

    #[test]
    fn a_decimal_prints_as_it_was_written() {
        for text in ["0", "7", "-0.5", "2.25", "0.000001", "1000000000"] {
            assert_eq!(number(text).to_string(), text);
        }
    }

    #[test]
    fn what_cannot_be_held_exactly_is_not_read() {
        for text in ["", "-", ".5", "1.", "1,5", "1e3", "0.0000001", "1000000001", "--1", " 1"] {
            assert_eq!(Number::parse(text), None, "{text}");
        }
    }

    #[test]
    fn division_rounds_down_and_by_zero_gives_zero() {
        assert_eq!(number("7").quotient(number("2")), number("3"));
        assert_eq!(number("-7").quotient(number("2")), number("-4"));
        assert_eq!(number("7").quotient(number("-2")), number("-4"));
        assert_eq!(number("7").quotient(Number::ZERO), Number::ZERO);
        assert_eq!(number("7").remainder(Number::ZERO), Number::ZERO);
    }

    #[test]
    fn arithmetic_stops_at_the_largest_figure() {
        assert_eq!(Number::MAX + Number::MAX, Number::MAX);
        assert_eq!(Number::MAX * -Number::MAX, -Number::MAX);
        assert_eq!(Number::MAX.quotient(number("0.000001")), Number::MAX);
    }
}

//! Measured figures as text.

#![allow(clippy::float_arithmetic, reason = "these only write finished measurements out")]

use bossforge_core::Number;

use crate::attempts::FirstWins;
use crate::stats::Estimate;

pub fn float(number: Number) -> f64 {
    number.millionths() as f64 / 1e6
}

/// `12,345`.
pub fn count(count: u64) -> String {
    let digits = count.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// `83.1%`. A share that is not quite nothing or everything is never rounded to look so.
pub fn percent(share: f64) -> String {
    percent_to(1, share)
}

fn percent_to(places: usize, share: f64) -> String {
    let text = |percent: f64| format!("{percent:.places$}%");
    let least = 0.1f64.powi(places as i32);
    match text(share * 100.0) {
        shown if shown == text(0.0) && share > 0.0 => format!("<{}", text(least)),
        shown if shown == text(100.0) && share < 1.0 => format!(">{}", text(100.0 - least)),
        shown => shown,
    }
}

pub fn share(part: u64, whole: u64) -> String {
    percent(part as f64 / whole.max(1) as f64)
}

/// `83%`, for a sentence.
pub fn whole_percent(share: f64) -> String {
    percent_to(0, share)
}

pub fn whole_share(part: u64, whole: u64) -> String {
    whole_percent(part as f64 / whole.max(1) as f64)
}

/// A change of a share, in percentage points: `+2.5`.
pub fn points(change: f64) -> String {
    format!("{:+.1}", change * 100.0)
}

/// A change of a mean: `-0.25`.
pub fn change(change: f64) -> String {
    format!("{change:+.2}")
}

pub fn interval(estimate: Estimate) -> String {
    format!("{:.1}–{:.1}%", estimate.low * 100.0, estimate.high * 100.0)
}

/// One decimal place, or a dash for a mean of nothing.
pub fn mean(mean: impl Into<Option<f64>>) -> String {
    mean.into().map_or("–".to_owned(), |mean| format!("{mean:.1}"))
}

/// A share as a bar of up to twenty cells.
pub fn bar(share: f64) -> String {
    "█".repeat((share * 20.0).round() as usize)
}

/// A number of attempts, or that it is more than anyone made.
pub fn attempts(count: Option<u64>, wins: &FirstWins) -> String {
    count.map_or(format!(">{}", wins.longest()), |count| count.to_string())
}

pub fn median_attempts(wins: &FirstWins) -> String {
    attempts(wins.percentiles().median, wins)
}

/// Turns or seconds, to a tenth if they are not whole.
pub fn length(length: f64) -> String {
    mean(length).trim_end_matches(".0").to_owned()
}

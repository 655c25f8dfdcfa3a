//! The charts, as HTML and SVG. Each gives its figures as text too, or has a pattern for each colour.

use maud::{Markup, html};

use crate::figures;
use crate::stats::Estimate;

/// The plot's edges, in a picture of 520 by 230.
const LEFT: f64 = 44.0;
const RIGHT: f64 = 506.0;
const TOP: f64 = 10.0;
const BOTTOM: f64 = 190.0;
/// The style of each series, in order.
const STYLES: [&str; 3] = ["a", "b", "c"];

fn stretch(from: f64, to: f64) -> String {
    let [from, to] = [from, to].map(|share| share.clamp(0.0, 1.0) * 100.0);
    format!("left:{from:.1}%;width:{:.1}%", to - from)
}

/// A share.
pub(super) fn bar(style: &str, share: f64) -> Markup {
    html! { div.bar {
        span.track { i class=(style) style=(stretch(0.0, share)) {} }
        span.figure { (figures::percent(share)) }
    } }
}

/// A share with its interval.
pub(super) fn rate(rate: Estimate) -> Markup {
    html! { div.bar title=(figures::interval(rate)) {
        span.track { i.a style=(stretch(0.0, rate.mean)) {} i.interval style=(stretch(rate.low, rate.high)) {} }
        span.figure { (figures::percent(rate.mean)) }
        span.figure.range.dim { (figures::interval(rate)) }
    } }
}

/// A band from the first share to the last, with a mark at the middle one.
pub(super) fn span([low, middle, high]: [f64; 3]) -> Markup {
    html! { div.bar { span.track { i.a style=(stretch(low, high)) {} i.mark style=(stretch(middle, middle)) {} } } }
}

/// A change from -1 to 1, to the left of the middle or to its right.
pub(super) fn swing(change: f64) -> Markup {
    let end = 0.5 + change / 2.0;
    html! { div.bar { span.track {
        i class=(if change < 0.0 { "b" } else { "a" }) style=(stretch(end.min(0.5), end.max(0.5))) {}
        i.mark style=(stretch(0.5, 0.5)) {}
    } } }
}

pub(super) struct Series {
    pub(super) name: String,
    /// Each is a place along the axis, and a value.
    pub(super) points: Vec<[f64; 2]>,
}

/// What a plot's points are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Axis {
    Shares,
    Figures,
}

impl Axis {
    fn tick(self, value: f64) -> String {
        if self == Self::Shares { figures::whole_percent(value) } else { value.to_string() }
    }

    fn point(self, value: f64) -> String {
        if self == Self::Shares { figures::percent(value) } else { figures::mean(value) }
    }
}

pub(super) struct Plot {
    pub(super) axis: Axis,
    pub(super) title: String,
    /// What the axis counts.
    pub(super) across: String,
    /// One that is missing keeps its style from the others.
    pub(super) series: Vec<Option<Series>>,
}

struct Scale {
    across: [f64; 2],
    top: f64,
}

impl Scale {
    fn x(&self, at: f64) -> f64 {
        tenth(
            LEFT + (RIGHT - LEFT) * (at - self.across[0])
                / (self.across[1] - self.across[0]).max(1e-9),
        )
    }

    fn y(&self, share: f64) -> f64 {
        tenth(BOTTOM - (BOTTOM - TOP) * share / self.top)
    }

    fn points(&self, points: impl Iterator<Item = [f64; 2]>) -> String {
        points.map(|[at, share]| format!("{},{} ", self.x(at), self.y(share))).collect()
    }
}

fn tenth(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}

/// Round values from `low` to `high`, of which there are at most about seven.
fn ticks(low: f64, high: f64, least_step: f64) -> Vec<f64> {
    let steps = (-6..12)
        .flat_map(|power| [1.0, 2.0, 5.0].map(|times| times * libm::pow(10.0, power.into())));
    let step = steps
        .into_iter()
        .find(|step| *step >= least_step && (high - low) / step <= 7.0)
        .unwrap_or(1.0);
    let counts = (low / step - 1e-9).ceil() as i64..=(high / step + 1e-9).floor() as i64;
    counts.map(|count| (count as f64 * step * 1e6).round() / 1e6).collect()
}

impl Plot {
    fn styled(&self) -> impl Iterator<Item = (&str, &Series)> + Clone {
        STYLES
            .into_iter()
            .zip(&self.series)
            .filter_map(|(style, series)| Some((style, series.as_ref()?)))
    }

    fn ends(&self) -> [f64; 2] {
        let places = self.styled().flat_map(|(_, series)| &series.points).map(|[at, _]| *at);
        [places.clone().reduce(f64::min), places.reduce(f64::max)].map(Option::unwrap_or_default)
    }

    /// `band` is an interval round the first series, as a place and two shares.
    pub(super) fn lines(&self, band: &[[f64; 3]]) -> Markup {
        let shares = self.styled().flat_map(|(_, series)| &series.points).map(|[_, share]| *share);
        let scale = Scale { across: self.ends(), top: shares.fold(1.0, f64::max) };
        let (lows, highs) =
            (band.iter().map(|it| [it[0], it[1]]), band.iter().rev().map(|it| [it[0], it[2]]));
        self.framed(
            &scale,
            "lines",
            &html! {
            polygon.band points=(scale.points(lows.chain(highs))) {}
                @for (style, series) in self.styled() {
                    polyline class=(style) points=(scale.points(series.points.iter().copied())) {}
                    @for [at, share] in series.points.iter().filter(|_| series.points.len() <= 40) {
                        circle class=(style) cx=(scale.x(*at)) cy=(scale.y(*share)) r="2.5" {
                            title { (at) ": " (self.axis.point(*share)) }
                        }
                    }
                }
            },
        )
    }

    /// The series, which have the same places, stacked. Each column stands for `width` of the axis.
    pub(super) fn columns(&self, width: f64) -> Markup {
        let below = |layers: usize, column: usize| -> f64 {
            self.styled().take(layers).map(|(_, series)| series.points[column][1]).sum()
        };
        let count = self.styled().next().map_or(0, |(_, series)| series.points.len());
        let tallest = (0..count).map(|column| below(STYLES.len(), column)).fold(0.01, f64::max);
        // A column of single values stands over its value, and one of a range begins at it.
        let (lead, [first, last]) = (if width > 1.0 { 0.0 } else { 0.5 }, self.ends());
        let scale = Scale { across: [first - lead, last + width - lead], top: tallest * 1.05 };
        self.framed(&scale, "columns", &html! { @for (layer, (style, series)) in self.styled().enumerate() {
            @for (column, [at, share]) in series.points.iter().enumerate().filter(|(_, it)| it[1] > 0.0) {
                @let (x, y) = (scale.x(at - lead), scale.y(below(layer + 1, column)));
                rect class=(style) x=(x) y=(y) width=(tenth(scale.x(at - lead + width) - x - 1.0))
                    height=(tenth(scale.y(below(layer, column)) - y)) {
                    title { (series.name) " " (at) ": " (figures::percent(*share)) }
                }
            }
        } })
    }

    fn framed(&self, scale: &Scale, kind: &str, marks: &Markup) -> Markup {
        let is_whole =
            self.styled().flat_map(|(_, it)| &it.points).all(|[at, _]| at.fract() == 0.0);
        html! {
            svg viewBox="0 0 520 230" role="img" aria-label=(self.title) {
                @for share in ticks(0.0, scale.top, 0.01) {
                    line x1=(LEFT) x2=(RIGHT) y1=(scale.y(share)) y2=(scale.y(share)) {}
                    text x=(LEFT - 6.0) y=(scale.y(share) + 4.0) text-anchor="end" { (self.axis.tick(share)) }
                }
                @for at in ticks(scale.across[0], scale.across[1], if is_whole { 1.0 } else { 0.0 }) {
                    text x=(scale.x(at)) y=(BOTTOM + 16.0) text-anchor="middle" { (at) }
                }
                text x=((LEFT + RIGHT) / 2.0) y="225" text-anchor="middle" { (self.across) }
                (marks)
            }
            p class={ "legend " (kind) } { @for (style, series) in self.styled() { span { i class=(style) {} (series.name) } } }
        }
    }
}

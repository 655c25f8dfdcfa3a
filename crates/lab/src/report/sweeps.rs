//! The pages of a sweep: a curve, a heat map, or the figures that matter most.

use bossforge_core::Lang;
use bossforge_pack::Notation;
use bossforge_words::{Arg, msg};
use maud::{Markup, html};

use super::Page;
use super::charts::{self, Plot, Series};
use crate::figures;
use crate::plan::Plan;
use crate::stats::Estimate;
use crate::sweep::Axis;
use crate::sweep::{Influence, NUDGE};

/// `rates` are those of the axes' grid, or of as much of it as was played.
pub fn sweep_page(plan: &Plan, runs: u64, axes: &[Axis], rates: &[Estimate], lang: Lang) -> String {
    let page = Page(lang);
    let chart = match axes {
        [only] => curve(only, rates, page),
        [down, across] => Some(heat_map(down, across, rates)),
        _ => None,
    };
    let points = Axis::grid(axes).unwrap_or_default();
    let table = html! { table {
        tr { @for axis in axes { th { code { (axis.key) } } } th { (page.say(msg!("head-win-rate"))) } }
        @for (values, rate) in points.iter().zip(rates) { tr {
            @for value in values { td.name { (value) } }
            td.grow { (charts::rate(*rate)) }
        } }
    } };
    let body = html! {
        p.dim { (page.say(plan.title(Some(runs)))) }
        div.sections {
            @if let Some(chart) = chart { (page.section(msg!("head-win-rate"), None, &chart)) }
            section { (table) }
        }
    };
    page.whole(plan.label(), &body)
}

/// Values that are not numbers make no curve.
fn curve(axis: &Axis, rates: &[Estimate], page: Page) -> Option<Markup> {
    let place = |value: &String| Notation::read(value).map(|(number, _)| figures::float(number));
    let points = axis.values.iter().zip(rates).map(|(value, rate)| Some((place(value)?, *rate)));
    let mut points: Vec<_> = points.collect::<Option<_>>()?;
    points.sort_by(|a, b| a.0.total_cmp(&b.0));
    let name = page.say(msg!("head-win-rate"));
    let series = Series {
        name: name.clone(),
        points: points.iter().map(|(at, rate)| [*at, rate.mean]).collect(),
    };
    let band: Vec<_> = points.iter().map(|(at, rate)| [*at, rate.low, rate.high]).collect();
    Some(
        Plot {
            axis: charts::Axis::Shares,
            title: name,
            across: axis.key.clone(),
            series: vec![Some(series)],
        }
        .lines(&band),
    )
}

fn heat_map(down: &Axis, across: &Axis, rates: &[Estimate]) -> Markup {
    html! { table.heat {
        tr { th {} th colspan=(across.values.len()) { code { (across.key) } } }
        tr { th { code { (down.key) } } @for value in &across.values { th { (value) } } }
        @for (value, row) in down.values.iter().zip(rates.chunks(across.values.len())) { tr {
            th { (value) }
            @for rate in row {
                td style={ "--heat:" (format!("{:.0}%", rate.mean * 70.0)) } title=(figures::interval(*rate)) {
                    (figures::whole_percent(rate.mean))
                }
            }
        } }
    } }
}

pub fn rank_page(
    plan: &Plan,
    runs: u64,
    ranked: &[Influence],
    unranked: &[String],
    lang: Lang,
) -> String {
    let (page, real) = (Page(lang), Influence::real(ranked));
    let body = html! {
        p.dim { (page.say(plan.title(Some(runs)))) }
        section.wide {
            p.dim { (page.say(msg!("rank-method", nudge = NUDGE))) }
            table {
                tr { @for heading in Influence::headings() { th { (page.say(heading)) } } }
                @for (influence, swing) in &real { tr {
                    @let [key, others @ ..] = influence.cells();
                    th { code { (key) } }
                    @for cell in others { td { (cell) } }
                    td.grow { (charts::swing(*swing)) }
                } }
            }
            p.dim { (page.say(msg!("rank-rest", count = ranked.len() - real.len()))) }
            @if !unranked.is_empty() { p { (page.say(msg!("rank-unranked", keys = Arg::list(unranked)))) } }
        }
    };
    page.whole(plan.label(), &body)
}

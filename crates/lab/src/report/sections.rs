//! A chapter's charts and tables.

use bossforge_core::Label;
use bossforge_record::Enemy;
use bossforge_words::{Arg, msg, narrate};
use maud::{Markup, html};

use super::charts::{self, Plot, Series};
use super::{Chapter, Page, Source};
use crate::stats::Lengths;
use crate::study::{Extreme, Named, Row};

/// The most columns of the chart of lengths, and the most rows of the table of harm.
const COLUMNS: u64 = 30;
const HARM_ROWS: usize = 16;

impl Chapter<'_> {
    pub(super) fn sections(&self, page: Page) -> impl Iterator<Item = Markup> {
        let all = [
            self.by_build(page),
            Some(self.win_rates(page)),
            self.by_skill(page),
            self.survival(page),
            self.enders(page),
            self.health(page),
            self.purse(page),
            self.by_thing(page),
            self.attempts(page),
            self.harm(page),
            self.meetings(page),
            self.presses(page),
            Some(self.lengths(page)),
            (!self.plan.is_run()).then(|| self.course(page)),
            self.timeline(page),
            self.phase_lengths(page),
            self.enrages(page),
            Some(self.weights(page)),
            Some(self.never_seen(page)),
            Some(self.outliers(page)),
        ];
        all.into_iter().flatten()
    }

    pub(super) fn uses(&self, enemy: &Label, used: &Label) -> u64 {
        let of_enemy = self.summary.moves.get(enemy.id.as_str());
        of_enemy.and_then(|uses| uses.get(used.id.as_str())).copied().unwrap_or(0)
    }

    pub(super) fn met(&self) -> impl Iterator<Item = (Enemy<'_>, u64)> {
        let enemies = self.plan.catalog.enemies().into_iter();
        enemies.filter_map(|enemy| Some((enemy, *self.study.met.get(&Named(enemy.label))?)))
    }

    fn win_rates(&self, page: Page) -> Markup {
        let first = match self.source {
            Source::Bot(_) => None,
            Source::People(_) => Some(msg!("report-people")),
            Source::OwnPlayer => Some(msg!("report-own-player")),
        };
        let table = html! { table { @if let Some(name) = first {
            tr { th { (page.say(name)) } td {} td.grow { (charts::rate(self.summary.win_rate)) } }
        } @for (level, rates) in &self.rates {
            @for (index, (bot, rate)) in rates.iter().enumerate() { tr.first[index == 0] {
                th { @if index == 0 { (page.say(level.clone())) } }
                td.name { (page.say(narrate::bot(bot))) }
                td.grow { (charts::rate(*rate)) }
            } }
        } } };
        page.section(msg!("report-win-rates"), Some(msg!("report-win-rates-note")), &table)
    }

    fn by_skill(&self, page: Page) -> Option<Markup> {
        let (all, name) = (&self.skill.points, page.say(msg!("head-win-rate")));
        let points = all.iter().map(|it| [it.skill.into(), it.win_rate.mean]).collect();
        let band: Vec<_> =
            all.iter().map(|it| [it.skill.into(), it.win_rate.low, it.win_rate.high]).collect();
        let (title, across) = (msg!("report-skill"), page.say(msg!("head-skill")));
        let plot = Plot {
            axis: charts::Axis::Shares,
            title: page.say(title.clone()),
            across,
            series: vec![Some(Series { name, points })],
        };
        (all.len() > 1)
            .then(|| page.section(title, Some(msg!("report-skill-note")), &plot.lines(&band)))
    }

    fn harm(&self, page: Page) -> Option<Markup> {
        let (harm, total) = (self.study.harm(), self.study.tally.hp_lost);
        let table = html! { table {
            tr { th {} th { (page.say(msg!("head-hp-lost"))) } th { (page.say(msg!("head-deaths"))) } }
            @for (blame, hp, kills) in harm.iter().take(HARM_ROWS) { tr {
                th { (page.say(self.name(*blame))) }
                td.half { (charts::bar("a", *hp as f64 / total as f64)) }
                td.half { (charts::bar("b", *kills as f64 / self.summary.losses.max(1) as f64)) }
            } }
        } };
        let note = (harm.len() > HARM_ROWS)
            .then(|| msg!("report-top", count = HARM_ROWS, all = harm.len()));
        (total > 0).then(|| page.section(msg!("report-harm"), note, &table))
    }

    fn lengths(&self, page: Page) -> Markup {
        let (tally, unit) = (&self.study.tally, u64::from(self.plan.unit().per_length()));
        let width = (self.summary.length.spread().max as u64 + 1).div_ceil(COLUMNS);
        let columns = self.summary.length.spread().max as u64 / width + 1;
        let series = |name, lengths: &Lengths| {
            let count = |column| {
                let steps = column * width * unit..(column + 1) * width * unit;
                lengths.range(steps).map(|it| it.1).sum::<u64>()
            };
            let points = (0..columns)
                .map(|at| [(at * width) as f64, count(at) as f64 / self.summary.runs as f64]);
            (!lengths.is_empty()).then(|| Series { name: page.say(name), points: points.collect() })
        };
        let all = [
            series(msg!("report-won"), &tally.won),
            series(msg!("report-lost"), &tally.lost),
            series(msg!("report-timed-out"), &tally.timed_out),
        ];
        let plot = Plot {
            axis: charts::Axis::Shares,
            title: page.say(msg!("report-lengths")),
            across: page.say(self.plan.unit().length_heading()),
            series: all.into(),
        };
        page.section(msg!("report-lengths"), None, &plot.columns(width as f64))
    }

    fn course(&self, page: Page) -> Markup {
        // The last few fights alone would make a ragged tail.
        let course =
            self.study.course.iter().take_while(|[going, ..]| going * 100 >= self.summary.runs);
        let series = |name, value: &dyn Fn(&[u64; 3]) -> f64| {
            let points = (0..).zip(course.clone()).map(|(at, sums)| [f64::from(at), value(sums)]);
            Series { name: page.say(name), points: points.collect() }
        };
        let mean = |side: usize| move |sums: &[u64; 3]| sums[side] as f64 / 1000.0 / sums[0] as f64;
        let all = vec![
            Some(series(msg!("report-player-hp"), &mean(1))),
            Some(series(msg!("report-enemy-hp"), &mean(2))),
            Some(series(msg!("report-going-on"), &|sums| {
                sums[0] as f64 / self.summary.runs as f64
            })),
        ];
        let across = page.say(self.plan.unit().length_heading());
        let plot = Plot {
            axis: charts::Axis::Shares,
            title: page.say(msg!("report-course")),
            across,
            series: all,
        };
        page.section(msg!("report-course"), Some(msg!("report-course-note")), &plot.lines(&[]))
    }

    fn never_seen(&self, page: Page) -> Markup {
        let [moves, phases] = self.unseen().map(|names| match names.is_empty() {
            true => msg!("report-none").into(),
            false => Arg::list(names),
        });
        let helpless = self.study.extremes().map(|(_, row)| row.helpless).max().unwrap_or(0);
        let mut rows = vec![(msg!("report-unused"), moves), (msg!("report-unreached"), phases)];
        if !self.plan.is_alone() {
            rows.push((msg!("report-helpless"), self.time(helpless as f64).into()));
        }
        let table = html! { table { @for (name, value) in rows {
            tr { th { (page.say(name)) } td.name.grow { (page.say(value)) } }
        } } };
        page.section(msg!("report-gaps"), None, &table)
    }

    fn outliers(&self, page: Page) -> Markup {
        let what = |extreme, row: &Row| {
            let time = self.time(row.steps as f64);
            match extreme {
                Extreme::QuickestLoss => msg!("outlier-quickest-loss", time),
                Extreme::QuickestWin => msg!("outlier-quickest-win", time),
                Extreme::ClosestWin => msg!("outlier-closest-win", hp = row.hp_left),
                Extreme::Longest => msg!("outlier-longest", time),
                Extreme::MostHelpless => {
                    msg!("outlier-helpless", time = self.time(row.helpless as f64))
                }
                Extreme::Timeout => msg!("outlier-timeout"),
            }
        };
        let list = html! { dl { @for (extreme, row) in self.study.extremes() {
            dt { (page.say(what(extreme, row))) }
            dd { code.command { @match &self.source {
                Source::Bot(trace) => (trace.clone().option("--fight", [row.number])),
                Source::People(people) => (people.names[row.number as usize]),
                Source::OwnPlayer => (page.say(msg!("report-fight-number", number = row.number))),
            } } }
        } } };
        page.section(msg!("report-outliers"), None, &list)
    }
}

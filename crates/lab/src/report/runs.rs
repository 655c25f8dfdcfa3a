//! How far runs get, and what ends them.

use bossforge_words::{Message, msg, run};
use maud::{Markup, html};

use super::charts::{self, Axis, Plot, Series};
use super::{Chapter, Page};
use crate::figures;
use crate::floors::FloorSummary;

/// The most rows of the table of what ends runs.
const ENDERS: usize = 14;

/// A name, and a figure of each floor.
type Line = (Message, fn(&FloorSummary) -> f64);

impl Chapter<'_> {
    fn by_floor(
        &self,
        page: Page,
        (title, note): (Message, Message),
        axis: Axis,
        lines: &[Line],
    ) -> Option<Markup> {
        let floors = Some(&self.summary.floors).filter(|floors| !floors.is_empty())?;
        // The last few runs alone would make a ragged tail.
        let shown =
            |it: &&FloorSummary| axis == Axis::Shares || it.reached * 100 >= self.summary.runs;
        let series = lines.iter().map(|(name, value)| {
            let points = floors.iter().filter(shown).map(|it| [it.floor as f64, value(it)]);
            Some(Series { name: page.say(name.clone()), points: points.collect() })
        });
        let across = page.say(self.summary.floor_heading());
        let plot = Plot { title: page.say(title.clone()), across, axis, series: series.collect() };
        Some(page.section(title, Some(note), &plot.lines(&[])))
    }

    pub(super) fn survival(&self, page: Page) -> Option<Markup> {
        let words = (msg!("report-survival"), msg!("report-survival-note"));
        self.by_floor(page, words, Axis::Shares, &[(msg!("head-survival"), |it| it.survival)])
    }

    pub(super) fn purse(&self, page: Page) -> Option<Markup> {
        let words = (msg!("report-coins"), msg!("report-on-arrival"));
        self.by_floor(page, words, Axis::Figures, &[(msg!("head-coins"), |it| it.coins)])
    }

    pub(super) fn health(&self, page: Page) -> Option<Markup> {
        let lines: [Line; 2] =
            [(msg!("report-player-hp"), |it| it.hp), (msg!("head-max-hp"), |it| it.max_hp)];
        self.by_floor(page, (msg!("report-hp"), msg!("report-on-arrival")), Axis::Figures, &lines)
    }

    pub(super) fn enders(&self, page: Page) -> Option<Markup> {
        let (all, ended) = (&self.summary.enders, (self.summary.runs - self.summary.wins).max(1));
        let table = html! { table { @for ender in all.iter().take(ENDERS) { tr {
            th { (page.say(ender.by)) }
            td.name.dim { (page.say(ender.floors())) }
            td.grow { (charts::bar("b", ender.ended as f64 / ended as f64)) }
        } } } };
        let note =
            (all.len() > ENDERS).then(|| msg!("report-top", count = ENDERS, all = all.len()));
        (!all.is_empty()).then(|| page.section(msg!("report-stages"), note, &table))
    }

    pub(super) fn deadliest(&self) -> impl Iterator<Item = Message> {
        let (summary, ended) = (&self.summary, self.summary.runs - self.summary.wins);
        let ender = summary.enders.first().map(|worst| {
            msg!("found-ender", share = figures::whole_share(worst.ended, ended), name = worst.by)
        });
        let floor = summary.floors.iter().max_by_key(|it| it.ended).filter(|it| it.ended > 0);
        let floor = floor.map(|worst| {
            let floor = run::floor(worst.act.is_some(), worst.floor - 1);
            msg!("found-floor", floor, share = figures::whole_share(worst.ended, worst.reached))
        });
        ender.into_iter().chain(floor)
    }
}

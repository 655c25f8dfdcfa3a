//! When each phase comes, how long it lasts, and who sees its enrage.

use bossforge_words::{Arg, Message, msg, narrate};
use maud::{Markup, html};

use super::{Chapter, Page, charts};
use crate::figures;
use crate::phases::PhaseSummary;
use crate::stats::percentile;
use crate::study::{Blame, Named};

impl Chapter<'_> {
    fn phase_name(&self, it: &PhaseSummary) -> Arg {
        self.name(Blame::Move(Named(it.enemy), Named(it.phase)))
    }

    pub(super) fn phase_findings(&self) -> Vec<Message> {
        let mut all = Vec::new();
        for it in self.summary.phases.iter().filter(|_| !self.plan.is_run()) {
            let phase = || self.phase_name(it);
            if it.skipped > 0.0 {
                let share = figures::whole_percent(it.skipped);
                all.push(msg!("found-skipped", phase = phase(), share));
            }
            let enraged = it.enraged.map(figures::whole_percent);
            all.extend(enraged.map(|share| msg!("found-enraged", phase = phase(), share)));
            all.extend(it.enraged.filter(|_| self.plan.is_alone()).map(|_| {
                match it.dps_to_beat_enrage {
                    Some(dps) => {
                        msg!("found-enrage-dps", phase = phase(), dps = figures::mean(dps))
                    }
                    None => msg!("found-enrage-sure", phase = phase()),
                }
            }));
        }
        all
    }

    pub(super) fn timeline(&self, page: Page) -> Option<Markup> {
        let entries = &self.study.entries;
        let latest = entries.values().map(|times| percentile(times, 90)).max()?.max(1) as f64;
        let table = html! { table {
            tr { th {} th { (page.say(msg!("head-reached"))) } th { (page.say(msg!("head-begins"))) } th {} }
            @for (enemy, fights) in self.met() {
                @let name = |label| page.say(self.name(Blame::Move(Named(enemy.label), Named(label))));
                @for phase in enemy.phases.list.rows() {
                    @if let Some(times) = entries.get(&(Named(enemy.label), Named(&phase.label))) { tr {
                        @let marks = [10, 50, 90].map(|percent| percentile(times, percent));
                        th { (name(&phase.label)) }
                        td { (figures::share(times.values().sum(), fights)) }
                        td.grow { (charts::span(marks.map(|time| time as f64 / latest))) }
                        td {
                            (page.say(self.plan.unit().length(marks[1].to_string())))
                            @if marks[0] < marks[2] { span.dim { " (" (marks[0]) "–" (marks[2]) ")" } }
                        }
                    } }
                }
            }
        } };
        Some(page.section(msg!("report-phases"), Some(msg!("report-phases-note")), &table))
    }

    pub(super) fn phase_lengths(&self, page: Page) -> Option<Markup> {
        let phases = &self.summary.phases;
        let longest = phases.iter().filter_map(|it| it.length).map(|it| it.p90).fold(1.0, f64::max);
        let headings =
            [msg!("head-played"), msg!("head-skipped"), self.plan.unit().length_heading()];
        let table = html! { table {
            tr { th {} @for heading in headings { th { (page.say(heading)) } } th {} }
            @for it in phases { tr {
                th { (page.say(self.phase_name(it))) }
                td { (figures::percent(it.played)) }
                td { (figures::percent(it.skipped)) }
                @if let Some(length) = it.length {
                    @let marks = [length.p10, length.median, length.p90];
                    td.grow { (charts::span(marks.map(|time| time / longest))) }
                    @let [low, median, high] = marks.map(figures::length);
                    td { (median) @if low != high { span.dim { " (" (low) "–" (high) ")" } } }
                }
            } }
        } };
        let (title, note) = (msg!("report-phase-lengths"), msg!("report-phase-lengths-note"));
        (!phases.is_empty()).then(|| page.section(title, Some(note), &table))
    }

    pub(super) fn enrages(&self, page: Page) -> Option<Markup> {
        let timed = Vec::from_iter(self.summary.phases.iter().filter(|it| it.enraged.is_some()));
        let others = || self.enrages.iter().filter(|(bot, _)| *bot != self.summary.bot);
        let row = |name: Arg, bot: &str, share: Option<f64>| {
            html! { tr.first[bot == self.summary.bot] {
                th { (page.say(name)) }
                td.name { (page.say(self.player_name(bot))) }
                td.grow { (charts::bar("b", share.unwrap_or(0.0))) }
            } }
        };
        let table = html! { table { @for it in &timed {
            (row(self.phase_name(it), &self.summary.bot, it.enraged))
            @for (bot, theirs) in others() {
                @let same = theirs.iter().find(|other| (other.enemy, other.phase) == (it.enemy, it.phase));
                (row("".into(), bot, same.and_then(|it| it.enraged)))
            }
        } } };
        (!timed.is_empty()).then(|| page.section(msg!("report-enrages"), None, &table))
    }

    fn player_name(&self, bot: &str) -> Message {
        match self.people().filter(|_| bot == self.summary.bot) {
            Some(_) => msg!("report-people"),
            None => narrate::bot(bot),
        }
    }
}

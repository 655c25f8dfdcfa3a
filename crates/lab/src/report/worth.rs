//! What each thing does to a fight or a run.

use bossforge_words::{Arg, Message, msg, run};
use maud::{Markup, html};

use super::{Chapter, Page, charts};
use crate::compare::Shift;
use crate::figures;
use crate::worth::{Flag, Worths};

impl Worths<'_> {
    /// What stands out, in sentences.
    pub fn findings(&self) -> Vec<Message> {
        let dominant = self.flagged(Flag::Dominant).map(|worth| {
            let Shift { before, after, .. } = worth.contrast.win_rate;
            let [before, after] = [before, after].map(figures::percent);
            msg!("found-dominant", name = worth.thing, before, after)
        });
        let pairs = self.broken_pairs.iter().map(|pair| {
            let ([first, second], [one, other]) =
                (pair.things, pair.win_rates.map(figures::percent));
            msg!(
                "found-broken-pair",
                first,
                second,
                both = figures::percent(pair.win_rate),
                one,
                other
            )
        });
        let useless = Vec::from_iter(self.flagged(Flag::Useless).map(|worth| worth.thing));
        let useless =
            (!useless.is_empty()).then(|| msg!("found-useless", names = Arg::list(useless)));
        let best = self.things.first().filter(|best| best.flag.is_none()).and_then(|best| {
            let gain = best.contrast.win_rate.real().filter(|gain| *gain > 0.0)?;
            Some(msg!("found-best-thing", name = best.thing, points = figures::points(gain)))
        });
        dominant.chain(pairs).chain(useless).chain(best).collect()
    }

    /// How it was measured.
    pub fn note(&self) -> Option<Message> {
        let runs = self.things.iter().map(|worth| worth.contrast.runs).min()?;
        Some(msg!("report-worth-note", runs = figures::count(runs)))
    }
}

impl Flag {
    pub fn word(flag: Option<Self>) -> Arg {
        Arg::list(flag.map(|flag| match flag {
            Self::Dominant => msg!("flag-dominant"),
            Self::Useless => msg!("flag-useless"),
        }))
    }
}

impl Chapter<'_> {
    pub(super) fn by_thing(&self, page: Page) -> Option<Markup> {
        let (note, things) = (self.worths.note()?, &self.worths.things);
        let changes = things.iter().map(|it| it.contrast.win_rate.change.mean.abs());
        let widest = changes.fold(0.1, f64::max);
        let cell = |shift: Shift, text: fn(f64) -> String| {
            html! { td.dim[shift.real().is_none()] { (text(shift.change.mean)) } }
        };
        let table = html! { table {
            tr {
                th colspan="2" {}
                th colspan="2" { (page.say(msg!("report-worth-wins"))) }
                th { (page.say(msg!("head-hp-lost"))) }
            }
            @for worth in things { tr {
                th { (page.say(worth.thing)) }
                @if worth.flag.is_some() {
                    td.name.warning { (page.say(Flag::word(worth.flag))) }
                } @else {
                    td.name.dim { (page.say(run::kind(worth.kind))) }
                }
                td.half { (charts::swing(worth.contrast.win_rate.change.mean / widest)) }
                (cell(worth.contrast.win_rate, figures::points))
                (cell(worth.contrast.hp_lost, figures::change))
            } }
        } };
        Some(page.section(msg!("report-worth"), Some(note), &table))
    }
}

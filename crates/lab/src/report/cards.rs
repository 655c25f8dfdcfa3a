//! What one more of each card does to a fight.

use bossforge_words::{Message, msg};
use maud::{Markup, html};

use super::{Chapter, Page, charts};
use crate::compare::Shift;
use crate::figures;

impl Chapter<'_> {
    pub(super) fn best_card(&self) -> Option<Message> {
        let best = self.cards.first()?;
        let gain = best.contrast.win_rate.real().filter(|gain| *gain > 0.0)?;
        Some(msg!("found-best-card", card = best.card, points = figures::points(gain)))
    }

    pub(super) fn by_card(&self, page: Page) -> Option<Markup> {
        let runs = figures::count(self.cards.first()?.contrast.runs);
        let changes = self.cards.iter().map(|it| it.contrast.win_rate.change.mean.abs());
        let widest = changes.fold(0.1, f64::max);
        let cell = |shift: Shift, text: fn(f64) -> String| {
            html! { td.dim[shift.real().is_none()] { (text(shift.change.mean)) } }
        };
        let table = html! { table {
            tr {
                th { (page.say(msg!("head-card"))) }
                th colspan="2" { (page.say(msg!("report-cards-wins"))) }
                th { (page.say(msg!("head-hp-lost"))) }
            }
            @for worth in &self.cards { tr {
                th { (page.say(worth.card)) }
                td.half { (charts::swing(worth.contrast.win_rate.change.mean / widest)) }
                (cell(worth.contrast.win_rate, figures::points))
                (cell(worth.contrast.hp_lost, figures::change))
            } }
        } };
        Some(page.section(msg!("report-cards"), Some(msg!("report-cards-note", runs)), &table))
    }
}

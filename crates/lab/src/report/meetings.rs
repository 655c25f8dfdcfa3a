//! Why the player dies: what came of each move, how its presses were timed, flasks and staggers.

use bossforge_words::{Arg, Message, msg};
use maud::{Markup, html};
use serde_json::{Value as Json, json};

use super::{Chapter, Page, charts};
use crate::figures;
use crate::stats::ratio;
use crate::study::{Blame, Meetings, Named, Study};

/// A move is hardly ever met if it comes in fewer than one fight in this many.
const SELDOM: u64 = 10;
/// With fewer uses than this, a share says little.
const FEWEST_ATTACKS: u64 = 20;
/// How many ticks the chart of presses reaches to each side.
const PRESS_SCALE: f64 = 30.0;

type Key<'p> = (Named<'p>, Named<'p>);

impl<'p> Chapter<'p> {
    /// In the pack's order, and then the criticals.
    fn moves_met(&self) -> Vec<(Key<'_>, &Meetings)> {
        let moves = self.met().flat_map(|(enemy, _)| {
            enemy.selector.moves.rows().iter().map(move |it| (Named(enemy.label), Named(&it.label)))
        });
        let listed: Vec<_> = moves.collect();
        let others = self.study.meetings.keys().filter(|key| !listed.contains(key));
        let keys = listed.iter().chain(others);
        keys.filter_map(|key| Some((*key, self.study.meetings.get(key)?))).collect()
    }

    fn move_name(&self, (enemy, used): Key) -> Arg {
        self.name(Blame::Move(enemy, used))
    }

    /// In a run, that goes by the fights that have its owner.
    pub(super) fn seldom_met(&self) -> Option<Vec<Arg>> {
        let fights =
            |enemy| self.study.met.get(&enemy).copied().unwrap_or(0).min(self.summary.runs);
        let seldom =
            self.moves_met().into_iter().filter(|(key, it)| it.fights * SELDOM < fights(key.0));
        let names = seldom.map(|(key, it)| {
            let share = figures::share(it.fights, fights(key.0));
            msg!("found-seldom-move", name = self.move_name(key), share).into()
        });
        Some(names.collect::<Vec<_>>()).filter(|names| !names.is_empty())
    }

    pub(super) fn least_dodged(&self) -> Option<Message> {
        let attacks = self.moves_met().into_iter().filter(|(_, it)| it.attacks() >= FEWEST_ATTACKS);
        let hits: Vec<_> = attacks.filter_map(|(key, it)| Some((key, it.shares()?[2]))).collect();
        let (key, share) =
            hits.iter().max_by(|a, b| a.1.total_cmp(&b.1)).filter(|it| it.1 > 0.0)?;
        let (name, share) = (self.move_name(*key), figures::whole_percent(*share));
        (hits.len() > 1 && self.summary.harm.is_some())
            .then(|| msg!("found-least-dodged", name, share))
    }

    pub(super) fn strain(&self) -> Vec<Message> {
        let (strain, summary) = (self.study.strain, &self.summary);
        let [flasks, staggers, dealt] = [strain.flasks, strain.staggers, strain.staggers_dealt]
            .map(|count| figures::mean(ratio(count.into(), summary.runs)));
        let unused = (strain.flasks_unused > 0).then(|| {
            msg!(
                "found-flask-left",
                share = figures::whole_share(strain.flasks_unused, summary.losses)
            )
        });
        let sentences = [msg!("found-strain", flasks, staggers, dealt)].into_iter().chain(unused);
        sentences.filter(|_| self.summary.harm.is_some()).collect()
    }

    pub(super) fn meetings(&self, page: Page) -> Option<Markup> {
        let (moves, bot) = (self.moves_met(), self.people().map(|people| &people.bot));
        let headings = [
            msg!("head-met-in"),
            msg!("head-each-fight"),
            msg!("head-dodged"),
            msg!("head-blocked"),
            msg!("head-hit"),
        ];
        let table = html! { table {
            tr { th {} @for heading in headings { th { (page.say(heading)) } }
                @if bot.is_some() { th { (page.say(msg!("head-hit-bot"))) } } }
            @for (key, met) in &moves { tr {
                th { (page.say(self.move_name(*key))) }
                td { (figures::whole_share(met.fights, self.summary.runs)) }
                td { (figures::mean(ratio(met.uses.into(), self.summary.runs))) }
                @if let Some([dodged, blocked, hit]) = met.shares() {
                    td { (figures::whole_percent(dodged)) }
                    td { (figures::whole_percent(blocked)) }
                    td.half { (charts::bar("b", hit)) }
                    @if let Some([.., hit]) = bot.and_then(|bot| bot.meetings.get(key)?.shares()) {
                        td.dim { (figures::whole_percent(hit)) }
                    }
                }
            } }
        } };
        let note =
            self.plan.unit().pick(msg!("report-meetings-turns"), msg!("report-meetings-ticks"));
        (!moves.is_empty()).then(|| page.section(msg!("report-meetings"), Some(note), &table))
    }

    pub(super) fn presses(&self, page: Page) -> Option<Markup> {
        let bot = self.people().map(|people| &people.bot);
        let rows: Vec<_> = self
            .moves_met()
            .into_iter()
            .filter_map(|(key, it)| Some((key, it.timing()?)))
            .collect();
        let band = |timing: [i64; 3]| {
            charts::span(timing.map(|ticks| 0.5 + ticks as f64 / PRESS_SCALE / 2.0))
        };
        let figure = |[early, middle, late]: [i64; 3]| {
            html! { (format!("{middle:+}")) span.dim { (format!(" ({early:+} … {late:+})")) } }
        };
        let table = html! { table.presses {
            tr { th {} th.ends { span { (page.say(msg!("head-early"))) } span { (page.say(msg!("head-late"))) } } th {} }
            @for (key, timing) in &rows {
                tr { th { (page.say(self.move_name(*key))) } td.grow { (band(*timing)) } td { (figure(*timing)) } }
                @if let Some(timing) = bot.and_then(|bot| bot.meetings.get(key)?.timing()) { tr.beside {
                    td { (page.say(msg!("report-the-bot"))) } td.grow { (band(timing)) } td { (figure(timing)) }
                } }
            }
        } };
        (!rows.is_empty()).then(|| {
            page.section(msg!("report-presses"), Some(msg!("report-presses-note")), &table)
        })
    }
}

impl Study<'_> {
    /// Why the player dies, as JSON has it.
    pub fn reasons(&self) -> Json {
        let (runs, strain) = (self.tally.runs(), self.strain);
        let meetings = self.meetings.iter().map(|((enemy, used), met)| {
            let [dodged, blocked, hit] = met.shares().map_or([None; 3], |shares| shares.map(Some));
            let presses = met.timing().map(|[p10, median, p90]| {
                json!({ "count": met.presses.values().sum::<u64>(), "p10": p10, "median": median, "p90": p90 })
            });
            json!({
                "enemy": enemy.0.id, "move": used.0.id, "fights": met.fights, "uses": met.uses,
                "dodged": dodged, "blocked": blocked, "hit": hit, "presses": presses,
            })
        });
        let deaths = self.killers().into_iter().map(|(blame, count)| {
            json!({ "killer": blame.ids()[0], "move": blame.ids()[1], "count": count })
        });
        json!({
            "meetings": Vec::from_iter(meetings),
            "deaths": Vec::from_iter(deaths),
            "flasks": ratio(strain.flasks.into(), runs),
            "staggers": ratio(strain.staggers.into(), runs),
        })
    }
}

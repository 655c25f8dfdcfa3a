//! Reports: self-contained HTML pages, with no scripts and nothing to fetch.
//!
//! A [`Chapter`] is what has been measured of one fight. `findings` puts it in words, and `sections`
//! in charts.

#![allow(clippy::float_arithmetic, reason = "reports only read finished tallies out")]

mod builds;
mod charts;
mod findings;
mod meetings;
mod people;
mod phases;
mod runs;
mod sections;
mod sweeps;
mod weights;
mod worth;

use std::collections::BTreeMap;

use bossforge_core::{Lang, PRESETS};
use bossforge_pack::{Conditions, Pack, Problem};
use bossforge_words::{Arg, CommandLine, Message, msg, narrate};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::figures;
use crate::monitor::Monitor;
use crate::phases::PhaseSummary;
use crate::plan::Plan;
use crate::request::Request;
use crate::simulate::simulate;
use crate::skill::SkillCurve;
use crate::standing::{Standing, standing};
use crate::stats::Estimate;
use crate::study::{Blame, Study};
use crate::summary::Summary;
use crate::tally::Tally;
use crate::worth::Worths;
use builds::Build;
use people::People;
pub use sweeps::{rank_page, sweep_page};

/// How many of a pack's difficulties the win rates are shown at.
const DIFFICULTIES: usize = 4;

#[derive(Debug)]
pub struct Chapter<'p> {
    pub plan: Plan<'p>,
    pub summary: Summary<'p>,
    pub study: Study<'p>,
    targets: Vec<Standing<'p>>,
    /// By difficulty, and then by bot.
    rates: Vec<(Arg, Vec<(String, Estimate)>)>,
    /// By bot, at its own difficulty.
    enrages: Vec<(String, Vec<PhaseSummary<'p>>)>,
    builds: Vec<Build<'p>>,
    pub worths: Worths<'p>,
    pub skill: SkillCurve,
    source: Source<'p>,
}

/// Whose fights a chapter is about.
#[derive(Debug)]
enum Source<'p> {
    /// With the command that prints one, once `--fight` and its number are added.
    Bot(CommandLine),
    People(Box<People<'p>>),
    /// A program of the user's own.
    OwnPlayer,
}

impl<'p> Chapter<'p> {
    /// `study` is of the request's fights. The other bots, difficulties and builds are measured
    /// here, on fewer.
    pub fn new(
        pack: &'p Pack,
        request: Request,
        study: Study<'p>,
        trace: CommandLine,
        monitor: &dyn Monitor,
    ) -> Result<Self, Problem> {
        let plan = Plan::new(pack, request)?;
        let mut chapter = Self::alone(pack, plan, study, Source::Bot(trace));
        chapter.set_beside_bots(pack, request, monitor);
        chapter.builds = Build::all(pack, request, |other: &Plan| chapter.tally_of(other, monitor));
        let runs = chapter.plan.runs_beside(chapter.summary.runs);
        chapter.worths = Worths::measure(&chapter.plan, runs, monitor);
        Ok(chapter)
    }

    /// The bots are measured if there is a request for them.
    pub(crate) fn of_own_player(
        pack: &'p Pack,
        plan: Plan<'p>,
        bots: Option<Request>,
        study: Study<'p>,
        monitor: &dyn Monitor,
    ) -> Self {
        let mut chapter = Self::alone(pack, plan, study, Source::OwnPlayer);
        bots.into_iter().for_each(|request| chapter.set_beside_bots(pack, request, monitor));
        chapter
    }

    fn alone(pack: &'p Pack, plan: Plan<'p>, study: Study<'p>, source: Source<'p>) -> Self {
        let (summary, targets) =
            (Summary::new(&plan, &study.tally), standing(pack, &plan, &study.tally));
        let (rates, enrages, builds, worths, skill) = Default::default();
        Self { plan, summary, study, targets, rates, enrages, builds, worths, skill, source }
    }

    fn tally_of(&self, other: &Plan, monitor: &dyn Monitor) -> Tally {
        match other.is_like(&self.plan) {
            true => self.study.tally.clone(),
            false => simulate(other, 0..other.runs_beside(self.summary.runs), monitor),
        }
    }

    fn set_beside_bots(&mut self, pack: &'p Pack, request: Request, monitor: &dyn Monitor) {
        let mut bots = PRESETS.map(str::to_owned).to_vec();
        let is_bot = matches!(self.source, Source::Bot(_));
        bots.extend(Some(self.plan.bot_name()).filter(|own| is_bot && !bots.contains(own)));
        let (mut levels, own) = (self.plan.catalog.difficulties(), self.plan.difficulty_name());
        levels.truncate(DIFFICULTIES);
        levels.extend(Some(own.clone()).filter(|own| !levels.contains(own)));
        for level in levels {
            let conditions = Conditions { difficulty: Some(level), ..request.conditions.clone() };
            let plan =
                |bot| Plan::new(pack, Request { bot, conditions: &conditions, ..request }).ok();
            let (mut rates, mut name) = (Vec::new(), None);
            for other in bots.iter().filter_map(|bot| plan(bot)) {
                let tally = self.tally_of(&other, monitor);
                name = Some(narrate::difficulty(other.difficulty()));
                rates.extend((tally.runs() > 0).then(|| (other.bot_name(), tally.win_rate())));
                if other.difficulty_name() == own {
                    self.enrages.push((other.bot_name(), PhaseSummary::all(&other, &tally)));
                }
            }
            self.rates.extend(name.map(|name| (name, rates)));
        }
        self.skill = SkillCurve::measure(pack, request, self.summary.runs, monitor);
    }

    fn time(&self, steps: f64) -> Message {
        let amount = steps / f64::from(self.plan.unit().per_length());
        self.plan.unit().length(if amount.fract() == 0.0 {
            amount.to_string()
        } else {
            figures::mean(amount)
        })
    }

    fn name(&self, blame: Blame) -> Arg {
        self.plan.name_of(blame)
    }

    fn body(&self, page: Page) -> Markup {
        html! {
            p.dim { (page.say(self.title())) }
            @for note in self.plan.circumstances().notes() { p.dim { (page.say(note)) } }
            ul.findings { @for finding in self.findings() { li { (page.say(finding)) } } }
            div.sections { @for section in self.sections(page) { (section) } }
        }
    }
}

/// The report on one fight, or on several with a table of them first.
pub fn report(chapters: &[Chapter], lang: Lang) -> String {
    let page = Page(lang);
    if let [only] = chapters {
        return page.signed(only.plan.label(), &only.body(page), only.footer());
    }
    let has_builds = chapters.iter().any(|chapter| !chapter.builds.is_empty());
    let headings = [
        Some(msg!("head-name")),
        Some(msg!("head-win-rate")),
        has_builds.then(|| msg!("head-by-build")),
        Some(msg!("head-length")),
        Some(msg!("head-hp-lost")),
        Some(msg!("head-target")),
    ];
    // A sheet often has a row for each difficulty, all under one name.
    let mut bearers = BTreeMap::<_, usize>::new();
    chapters.iter().for_each(|it| *bearers.entry(it.plan.label().name_in(lang)).or_default() += 1);
    let title = |chapter: &Chapter| match chapter.plan.label() {
        label if bearers[label.name_in(lang)] == 1 => Arg::from(label),
        label => Arg::joined(" · ", [Arg::from(label), Arg::from(&label.id)]),
    };
    let body = html! {
        section.wide { table {
            tr { @for heading in headings.into_iter().flatten() { th { (page.say(heading)) } } }
            @for (index, chapter) in chapters.iter().enumerate() { tr {
                th { a href={ "#fight-" (index) } { (page.say(title(chapter))) } }
                td.grow { (charts::rate(chapter.summary.win_rate)) }
                @if has_builds {
                    @let (span, is_large) = chapter.span_of_builds().unwrap_or_default();
                    td.warning[is_large] { (span) }
                }
                td { (page.say(chapter.plan.unit().length(figures::mean(chapter.summary.length.spread().mean)))) }
                td { (figures::mean(chapter.summary.hp_lost.mean)) }
                td { (page.say(chapter.target_in_a_word())) }
            } }
        } }
        @for (index, chapter) in chapters.iter().enumerate() {
            h2 id={ "fight-" (index) } { (page.say(title(chapter))) }
            (chapter.body(page))
        }
    };
    page.signed(
        msg!("report-all"),
        &body,
        chapters.first().map_or(msg!("report-footer"), Chapter::footer),
    )
}

/// A page in one language. All text reaches it through maud, which escapes it.
#[derive(Clone, Copy)]
struct Page(Lang);

impl Page {
    fn say(self, text: impl Into<Arg>) -> String {
        text.into().say(self.0)
    }

    fn section(self, title: Message, note: Option<Message>, body: &Markup) -> Markup {
        html! { section {
            h3 { (self.say(title)) }
            @if let Some(note) = note { p.dim { (self.say(note)) } }
            (body)
        } }
    }

    fn whole(self, title: impl Into<Arg>, body: &Markup) -> String {
        self.signed(title, body, msg!("report-footer"))
    }

    fn signed(self, title: impl Into<Arg>, body: &Markup, footer: Message) -> String {
        let title = self.say(title);
        let page = html! {
            (DOCTYPE)
            html lang=(if self.0 == Lang::Ko { "ko" } else { "en" }) {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) " · Bossforge" }
                style { (PreEscaped(include_str!("report.css"))) }
                body { h1 { (title) } (body) footer.dim { (self.say(footer)) } }
            }
        };
        page.into_string()
    }
}

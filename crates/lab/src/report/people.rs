//! A chapter on people's fights, with the bots beside them.

use bossforge_bots::USUAL_BOT;
use bossforge_pack::Problem;
use bossforge_words::{CommandLine, Message, msg, narrate};
use maud::Markup;

use super::charts::{Axis, Plot, Series};
use super::{Chapter, Page, Source};
use crate::attempts::{FirstWins, Population};
use crate::figures;
use crate::monitor::Monitor;
use crate::plan::Plan;
use crate::playtests::Group;
use crate::request::Request;
use crate::standing::standing;
use crate::study::Study;
use crate::summary::Summary;

/// The fewest attempts that the bots are given, and that the chart shows.
const ATTEMPTS: u64 = 20;

#[derive(Debug)]
pub struct People<'p> {
    pub first_wins: FirstWins,
    pub given_up: u64,
    /// The usual bot's fights, and the attempts of the usual population.
    pub bot: Study<'p>,
    pub bots_first_wins: FirstWins,
    pub(super) names: Vec<&'p str>,
    first: Option<&'p str>,
}

impl<'p> Chapter<'p> {
    pub fn of_people(group: Group<'p>, seed: u64, monitor: &dyn Monitor) -> Result<Self, Problem> {
        let Group { pack, start, study, given_up, first_wins, names, first } = group;
        let request = Request {
            id: &start.id,
            bot: USUAL_BOT,
            conditions: &start.conditions,
            order: &[],
            seed,
        };
        let (plan, mut bot) = (Plan::new(pack, request)?, Study::default());
        bot.extend(&plan, 0..plan.usual_runs() / 2, monitor, &mut |_| {});
        let most = first_wins.longest().clamp(ATTEMPTS, 5 * ATTEMPTS) as u32;
        let population = Population::new(pack, request, Population::USUAL_SPREAD, most)?;
        let bots_first_wins = population.play(0..plan.usual_runs() / 5, monitor).first_wins;

        let source = Source::Bot(CommandLine::default());
        let mut chapter = Self::alone(pack, plan.clone(), bot.clone(), source);
        chapter.set_beside_bots(pack, request, monitor);
        let people = People { first_wins, given_up, bot, bots_first_wins, names, first };
        Ok(Self {
            summary: Summary { bot: "people".to_owned(), ..Summary::new(&plan, &study.tally) },
            targets: standing(pack, &plan, &study.tally),
            study,
            source: Source::People(people.into()),
            ..chapter
        })
    }

    pub fn people(&self) -> Option<&People<'p>> {
        if let Source::People(people) = &self.source { Some(people) } else { None }
    }

    pub fn title(&self) -> Message {
        let (name, difficulty) = (self.plan.label(), narrate::difficulty(self.plan.difficulty()));
        let people = match &self.source {
            Source::Bot(_) => return self.plan.title(Some(self.summary.runs)),
            Source::OwnPlayer => {
                let title = msg!("title-own-player", name, difficulty, seed = self.plan.seed());
                return msg!("title-fights", title, count = figures::count(self.summary.runs));
            }
            Source::People(people) => people,
        };
        let attempts = (self.summary.runs + people.given_up) as usize;
        msg!(
            "title-people",
            name,
            difficulty,
            testers = people.first_wins.players() as usize,
            attempts
        )
    }

    pub(super) fn footer(&self) -> Message {
        match self.source {
            Source::Bot(_) => msg!("report-footer"),
            Source::People(_) => msg!("report-footer-people"),
            Source::OwnPlayer => msg!("report-footer-own-player"),
        }
    }

    pub(super) fn twin(&self) -> Option<Message> {
        Some(msg!("found-twin", name = self.people()?.first?))
    }

    pub(super) fn first_wins(&self) -> Option<Message> {
        let people = self.people()?;
        let [own, bots] =
            [&people.first_wins, &people.bots_first_wins].map(figures::median_attempts);
        Some(msg!("found-attempts", own, bots, given_up = people.given_up as usize))
    }

    pub(super) fn attempts(&self, page: Page) -> Option<Markup> {
        let people = self.people()?;
        let series = |name, wins: &FirstWins, last: u64| {
            let points = (0..=last).map(|after| [after as f64, wins.not_won_after(after)]);
            Some(Series { name: page.say(name), points: points.collect() })
        };
        let last = people.first_wins.longest();
        let plot = Plot {
            axis: Axis::Shares,
            title: page.say(msg!("report-attempts")),
            across: page.say(msg!("head-attempts")),
            series: vec![
                series(msg!("report-people"), &people.first_wins, last),
                series(
                    msg!("report-bots"),
                    &people.bots_first_wins,
                    last.clamp(ATTEMPTS, 5 * ATTEMPTS),
                ),
            ],
        };
        Some(page.section(msg!("report-attempts"), None, &plot.lines(&[])))
    }
}

//! Fights that are kept one by one, so that any two sets of them can be compared. A bot has played
//! them, or a program of the user's own.

use bossforge_core::{Lang, Outcome};
use bossforge_pack::{Pack, Problem};
use bossforge_record::{Attempt, Hosting, Start};
use bossforge_words::{CommandLine, msg};

use crate::compare::{Contrast, Pairs};
use crate::monitor::Monitor;
use crate::plan::Plan;
use crate::playtests::watch;
use crate::report::{Chapter, report};
use crate::request::Request;
use crate::study::{Notes, Row, Study};
use crate::summary::Summary;
use crate::tally::Tally;

/// It can be set up in any pack, and stands in a plan for a player that the lab does not have.
const STAND_IN: &str = "dummy:0";

#[derive(Debug)]
pub struct Results<'p> {
    pack: &'p Pack,
    plan: Plan<'p>,
    /// How its fight 0 begins.
    start: Start,
    is_by_bot: bool,
    study: Study<'p>,
    /// By fight: whether it was won, its length, and the HP lost.
    measures: Vec<[u128; 3]>,
}

fn request<'a>(start: &'a Start, bot: &'a str) -> Request<'a> {
    Request { id: &start.id, bot, conditions: &start.conditions, order: &[], seed: start.seed }
}

fn measures(row: &Row) -> [u128; 3] {
    [(row.outcome == Outcome::Win).into(), row.steps.into(), row.hp_lost]
}

impl<'p> Results<'p> {
    pub fn of_bot(
        pack: &'p Pack,
        start: Start,
        bot: &str,
        runs: u64,
        monitor: &dyn Monitor,
    ) -> Result<Self, Problem> {
        let (plan, mut study, mut all) =
            (Plan::new(pack, request(&start, bot))?, Study::default(), Vec::new());
        if start.hosting != Hosting::Whole && plan.about.hosting != start.hosting {
            return Err(Problem::new(msg!("bot-not-hosted", bot)));
        }
        study.extend(&plan, 0..runs, monitor, &mut |row| all.push(measures(row)));
        Ok(Self { pack, plan, start, is_by_bot: true, study, measures: all })
    }

    /// It has no fights yet.
    pub fn of_own_player(pack: &'p Pack, start: Start) -> Result<Self, Problem> {
        let mut plan = Plan::new(pack, request(&start, STAND_IN))?;
        plan.about.bot = "own".to_owned();
        plan.about.circumstances.defaults.clear();
        Ok(Self {
            pack,
            plan,
            start,
            is_by_bot: false,
            study: Study::default(),
            measures: Vec::new(),
        })
    }

    pub fn tally(&self) -> &Tally {
        &self.study.tally
    }

    /// Adds the next fight, which has been played to its end.
    pub fn add(&mut self, attempt: &Attempt) -> Result<(), Problem> {
        let number = self.measures.len() as u64;
        let strayed = || Problem::new(msg!("player-strayed", number));
        if attempt.start != (Start { number, ..self.start.clone() }) {
            return Err(strayed());
        }
        let mut notes = Notes::new(&mut self.study, number);
        let outcome = watch(self.pack, attempt, &mut notes)?.filter(|_| notes.earlier.is_empty());
        self.measures.push(measures(&notes.close(outcome.ok_or_else(strayed)?)));
        self.study.conduct.clear();
        Ok(())
    }

    pub fn summary(&self) -> Summary<'p> {
        Summary::new(&self.plan, &self.study.tally)
    }

    pub fn report(&self, lang: Lang, monitor: &dyn Monitor) -> Result<String, Problem> {
        let (bot, study) = (self.plan.bot_name(), self.study.clone());
        let chapter = if self.is_by_bot {
            let request = request(&self.start, &bot);
            Chapter::new(
                self.pack,
                request,
                study,
                request.trace(&CommandLine::default()),
                monitor,
            )?
        } else {
            // A hosted player is another kind than the bots, so they are not set beside it.
            let beside = Some(request(&self.start, STAND_IN))
                .filter(|_| self.start.hosting == Hosting::Whole);
            Chapter::of_own_player(self.pack, self.plan.clone(), beside, study, monitor)
        };
        Ok(report(&[chapter], lang))
    }

    /// Sets each fight against its twin among some later ones.
    pub fn compare(&self, after: &Results) -> Result<Contrast, Problem> {
        let shape = |it: &Results| (it.start.seed, it.measures.len(), it.plan.unit());
        if shape(self) != shape(after) {
            return Err(Problem::new(msg!("results-unlike")));
        }
        let pairs =
            self.measures.iter().zip(&after.measures).map(|(old, new)| Pairs::of(*old, *new));
        Ok(pairs.fold(Pairs::in_unit(self.plan.unit()), Pairs::merged).contrast(1))
    }
}

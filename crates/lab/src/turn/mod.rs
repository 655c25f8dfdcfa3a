//! The match battle in the lab.

mod habits;
mod plan;
mod scenario;
mod study;
mod watchers;

use std::ops::Range;
use std::sync::Arc;

use bossforge_bots::Practice;
use bossforge_core::{Dial, Outcome, Profile};
use bossforge_pack::scenario::Scenario;
use bossforge_pack::{Problem, words_for};
use bossforge_record::battle::Battle;
use bossforge_record::{Attempt, Hosting, Step};
use bossforge_run::rules::{ThingId, ThingKind};
use bossforge_turn::Fight;
use bossforge_turn::rules::{Rules, Style};

use crate::exploit::Habits;
use crate::fair::{self, Question, Report, Survey};
use crate::request::Request;
use crate::rule_set::{Description, Measured, Simulator};
use crate::run::Steps;
use crate::scenario::Script;
use crate::study::Notes;
use crate::tally::Tally;
use plan::Task;
pub use plan::{TurnPlan, Watcher};

impl Measured for Rules {
    fn takes_order(&self) -> bool {
        true
    }

    fn searches_attacks(&self) -> bool {
        false
    }

    fn simulator<'p>(&'p self, request: Request) -> Result<Arc<dyn Simulator<'p> + 'p>, Problem> {
        Ok(Arc::new(TurnPlan::new(self, request)?))
    }

    fn survey(&self, question: Question) -> Result<Survey<'_>, Problem> {
        let survey = fair::turn::Survey::new(self, question)?;
        Ok(Survey::of(move |monitor| Report::Rounds(survey.search(monitor))))
    }

    fn watch<'p>(
        &'p self,
        attempt: &Attempt,
        notes: &mut Notes<'_, 'p>,
    ) -> Result<Battle, Problem> {
        study::watch(self, attempt, notes)
    }

    fn styles(&self) -> Vec<&'static str> {
        words_for::<Style>().iter().map(|(word, _)| *word).collect()
    }

    fn script(self: Arc<Self>, scenario: &Scenario) -> Result<Box<dyn Script + '_>, Problem> {
        Ok(Box::new(scenario::TurnScript::new(self, scenario)?))
    }
}

impl<'p> Simulator<'p> for TurnPlan<'p> {
    fn describe(&self) -> Description<'p> {
        let bot = self.bot.kind();
        Description {
            label: self.label(),
            bot: self.bot.name.clone(),
            difficulty: self.level().shown(self.rules),
            circumstances: self.circumstances(),
            hosting: if bot.is_dummy() { Hosting::EngineTimed } else { Hosting::Whole },
            causes: Vec::new(),
        }
    }

    fn tally(&self, numbers: Range<u64>, tally: &mut Tally) {
        let mut fight = Fight::default();
        for number in numbers {
            let outcome = self.play_in(&mut fight, number, tally);
            tally.close(outcome);
        }
    }

    fn study(
        &self,
        number: u64,
        practice: Option<&mut Practice>,
        notes: &mut Notes<'_, 'p>,
    ) -> Outcome {
        study::play(self, number, practice, notes)
    }

    fn steps(&self, number: u64, take: &mut dyn FnMut(Step)) {
        self.play(number, &mut Steps(take));
    }

    fn habits(&self) -> Result<Box<dyn Habits<'p> + '_>, Problem> {
        Ok(Box::new(habits::Space::new(self)))
    }

    fn is_slow(&self) -> bool {
        self.rules.has_deck() && self.bot.plans()
    }

    fn gifts(&self) -> Vec<ThingId> {
        let (tables, is_used) = (&self.rules.run, |kind| match kind {
            ThingKind::Card => self.rules.has_deck(),
            ThingKind::Block => !self.rules.has_deck(),
            _ => matches!(self.task, Task::Run(_)),
        });
        let mut all = match &self.task {
            _ if self.bot.kind().is_dummy() => Vec::new(),
            Task::Run(trip) => crate::run::gifts(tables, &trip.course.outset),
            Task::Fight(_) if self.rules.has_deck() => {
                tables.things.iter().map(|it| it.0).collect()
            }
            Task::Fight(_) => Vec::new(),
        };
        all.retain(|id| is_used(tables.things[*id].kind));
        all
    }

    fn with_gifts(&self, gifts: &[ThingId]) -> Arc<dyn Simulator<'p> + 'p> {
        Arc::new(self.gifted(gifts))
    }

    fn adjusted(&self, adjust: &mut dyn FnMut(&'static str, Dial)) -> Arc<dyn Simulator<'p> + 'p> {
        let mut plan = self.clone();
        if let Some(mut profile) = self.bot.kind().profile().cloned() {
            profile.dials().into_iter().for_each(|(key, dial)| adjust(key, dial));
            plan.bot = plan.bot.with(self.bot.name.clone(), profile);
        }
        Arc::new(plan)
    }
}

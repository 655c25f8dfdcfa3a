//! Real-time combat in the lab.

mod exchanges;
mod habit_words;
mod habits;
mod marks;
mod plan;
mod scenario;
mod study;

use std::ops::Range;
use std::sync::Arc;

use bossforge_action::rules::{EnemyId, Rules, Style};
use bossforge_action::{Cause, Controls, Fight, Sink, Source};
use bossforge_boss::Stay;
use bossforge_bots::{BotKind, Practice};
use bossforge_core::{Dial, Hp, Id, Label, MoveId, Outcome, Profile, Time};
use bossforge_pack::scenario::Scenario;
use bossforge_pack::{Problem, words_for};
use bossforge_record::arena::{Arena, Call};
use bossforge_record::{Attempt, Hosting, Step};
use bossforge_run::rules::ThingId;
use bossforge_run::{Run, RunHost};
use bossforge_words::msg;
use serde_json::json;

use crate::exploit::Habits;
use crate::fair::{self, Question, Report, Survey};
use crate::request::Request;
use crate::rule_set::{Description, Measured, Simulator};
use crate::run::{RunWatcher, Steps};
use crate::scenario::Script;
use crate::study::Notes;
use crate::tally::Tally;
pub use plan::{ActionPlan, ActionWatcher};

impl Measured for Rules {
    fn takes_order(&self) -> bool {
        false
    }

    fn searches_attacks(&self) -> bool {
        true
    }

    fn simulator<'p>(&'p self, request: Request) -> Result<Arc<dyn Simulator<'p> + 'p>, Problem> {
        Ok(Arc::new(ActionPlan::new(self, request)?))
    }

    fn survey(&self, question: Question) -> Result<Survey<'_>, Problem> {
        let survey = fair::action::Survey::new(self, question)?;
        Ok(Survey::of(move |monitor| Report::Attacks(survey.search(monitor))))
    }

    fn watch<'p>(&'p self, attempt: &Attempt, notes: &mut Notes<'_, 'p>) -> Result<Arena, Problem> {
        study::watch(self, attempt, notes)
    }

    fn styles(&self) -> Vec<&'static str> {
        let fighting = words_for().iter().filter(|(_, style)| !matches!(style, Style::Sneak));
        fighting.map(|(word, _)| *word).collect()
    }

    fn script(self: Arc<Self>, scenario: &Scenario) -> Result<Box<dyn Script + '_>, Problem> {
        Ok(Box::new(scenario::ActionScript::new(self, scenario)?))
    }
}

impl<'p> Simulator<'p> for ActionPlan<'p> {
    fn describe(&self) -> Description<'p> {
        let word = |cause| json!(cause).as_str().map(str::to_owned);
        Description {
            label: self.label(),
            bot: self.bot_names(),
            difficulty: (&self.rules.difficulties[self.setup.difficulty].label, None),
            circumstances: self.circumstances(),
            hosting: Hosting::Whole,
            causes: Cause::ALL.iter().filter_map(word).collect(),
        }
    }

    fn tally(&self, numbers: Range<u64>, tally: &mut Tally) {
        for number in numbers {
            let outcome = self.play(number, tally);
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
        self.play(number, &mut Ticks(self.rules, Steps(take)));
    }

    fn habits(&self) -> Result<Box<dyn Habits<'p> + '_>, Problem> {
        if self.trip.is_some() {
            return Err(Problem::new(msg!("exploit-no-runs")).help(msg!("exploit-no-runs-help")));
        }
        Ok(Box::new(habits::Space::new(self)))
    }

    fn gifts(&self) -> Vec<ThingId> {
        let trip = self.trip.iter().filter(|_| !self.bots[0].kind.is_dummy());
        trip.flat_map(|trip| crate::run::gifts(&self.rules.run, &trip.course.outset)).collect()
    }

    fn with_gifts(&self, gifts: &[ThingId]) -> Arc<dyn Simulator<'p> + 'p> {
        Arc::new(Self { trip: self.trip.as_ref().map(|it| it.with_gifts(gifts)), ..self.clone() })
    }

    fn adjusted(&self, adjust: &mut dyn FnMut(&'static str, Dial)) -> Arc<dyn Simulator<'p> + 'p> {
        let mut plan = self.clone();
        plan.bots.truncate(1);
        if let BotKind::Person(profile) = &mut plan.bots[0].kind {
            profile.dials().into_iter().for_each(|(key, dial)| adjust(key, dial));
        }
        Arc::new(plan)
    }
}

impl Sink<'_> for Tally {
    const WANTS_EVENTS: bool = false;

    fn move_used(&mut self, enemy: EnemyId, id: MoveId) {
        self.count_use(enemy.index(), id);
    }

    fn phase_ended(&mut self, enemy: EnemyId, stay: Stay) {
        self.count_stay(enemy.index(), stay);
    }

    fn player_lost(&mut self, hp: Hp, cause: Cause, _: Source, _: Option<&Label>) {
        self.hp_lost += hp as u128;
        *self.hp_lost_by.entry(cause as usize).or_default() += hp as u128;
    }

    fn player_held(&mut self, ticks: Time) {
        self.longest_helpless = self.longest_helpless.max(ticks);
    }
}

impl ActionWatcher<'_> for Tally {
    fn fight_ends(&mut self, fight: &Fight) {
        self.add_length(fight.now());
    }
}

/// Takes each tick's inputs down, and each pick.
struct Ticks<'a>(&'a Rules, Steps<'a>);

impl Sink<'_> for Ticks<'_> {
    const WANTS_EVENTS: bool = false;
}

impl<'p> RunWatcher<'p> for Ticks<'_> {
    fn picks(&mut self, host: &'p dyn RunHost, run: &Run, option: usize) {
        self.1.picks(host, run, option);
    }
}

impl ActionWatcher<'_> for Ticks<'_> {
    fn tick_starts(
        &mut self,
        _: &Fight,
        controls: &[Controls],
        reports: &[bossforge_action::Report],
    ) {
        self.1.0(Step::of(&Call::tick(self.0, controls, reports)));
    }
}

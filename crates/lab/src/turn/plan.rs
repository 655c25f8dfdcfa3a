//! A plan for the match battle, and the one loop that plays it for `sim` and `trace` alike.

use bossforge_bots::Practice;
use bossforge_bots::turn::Bot;
use bossforge_core::{DiceKey, Label};
use bossforge_pack::{Problem, Subject};
use bossforge_run::rules::ThingId;
use bossforge_turn::rules::{Level, Rules};
use bossforge_turn::{Course, Fight, Input, Observation, Outcome, Setup, Sink};
use bossforge_words::msg;

use crate::request::{Circumstances, Request};
use crate::run::{RunWatcher, Trip};

/// A sink that also follows the bot through its fights.
pub trait Watcher<'p>: Sink<'p> + RunWatcher<'p> {
    fn fight_starts(&mut self, _setup: &Setup) {}

    /// The bot is about to make the first decision of a turn.
    fn turn_starts(&mut self, _fight: &Fight) {}

    /// What the bot has learned, if it is one who is still learning.
    fn practice(&mut self) -> Option<&mut Practice> {
        None
    }

    /// The bot has decided.
    fn plays(&mut self, _input: &Input) {}

    fn fight_ends(&mut self, _fight: &Fight) {}
}

impl RunWatcher<'_> for bossforge_turn::Quiet {}
impl Watcher<'_> for bossforge_turn::Quiet {}

#[derive(Clone, Debug)]
pub struct TurnPlan<'p> {
    pub rules: &'p Rules,
    pub bot: Bot,
    pub seed: u64,
    pub(super) task: Task,
}

#[derive(Clone, Debug)]
pub(super) enum Task {
    Fight(Setup),
    Run(Trip<Course>),
}

impl<'p> TurnPlan<'p> {
    pub fn new(rules: &'p Rules, request: Request) -> Result<Self, Problem> {
        let Request { id, conditions, seed, .. } = request;
        let (subject, bot) =
            (Subject::named(&rules.encounters, &rules.run, id)?, Bot::named(rules, request.bot)?);
        let order = request.order.iter().map(|id| Problem::find("enemy", &rules.enemies, id));
        let order = order.collect::<Result<_, _>>()?;
        if !bot.kind().is_dummy() && !rules.has_player() {
            return Err(Problem::new(msg!("no-board", bot = &bot.name)).help(msg!("no-board-help")));
        }
        let is_hosted = bot.kind().is_dummy();
        let (task, bot) = match subject {
            Subject::Encounter(id) => {
                (Task::Fight(Setup { is_hosted, ..conditions.for_fight(rules, id)? }), bot)
            }
            Subject::Run(id) => {
                let course = Course { is_hosted, ..conditions.for_run(rules, id)? };
                (Task::Run(Trip::new(course)), bot.in_run(rules, id))
            }
        };
        Ok(Self { rules, bot: bot.ordered(order), seed, task })
    }

    /// The same, for a player who has one more lot of each of these things.
    pub(super) fn gifted(&self, gifts: &[ThingId]) -> Self {
        let mut plan = self.clone();
        match &mut plan.task {
            Task::Fight(setup) => {
                gifts.iter().for_each(|id| setup.hero.gain(&self.rules.run.things, *id))
            }
            Task::Run(trip) => *trip = trip.with_gifts(gifts),
        }
        plan
    }

    pub(super) fn label(&self) -> &'p Label {
        match &self.task {
            Task::Fight(setup) => &self.rules.encounters[setup.encounter].label,
            Task::Run(trip) => &self.rules.run.runs[trip.course.outset.id].label,
        }
    }

    pub fn level(&self) -> Level {
        match &self.task {
            Task::Fight(setup) => setup.level,
            Task::Run(trip) => trip.course.outset.level.into(),
        }
    }

    pub(crate) fn circumstances(&self) -> Circumstances<'p> {
        let rules = self.rules;
        let order = self.bot.order().iter().map(|id| &rules.enemies[*id].label).collect();
        let Task::Fight(setup) = &self.task else {
            return Circumstances { order, ..Circumstances::default() };
        };
        let encounter = &rules.encounters[setup.encounter];
        let phases = |place: u8| {
            &rules.enemies[encounter.members[usize::from(place)].enemy].mind.phases.list
        };
        Circumstances {
            elite: setup.elite.map(|id| &rules.elites[id].label),
            environment: setup.environment.map(|id| &rules.environments[id].label),
            phase: setup.phase.map(|(place, id)| &phases(place)[id].label),
            loadout: encounter.loadout.iter().map(|id| &rules.run.things[*id].label).collect(),
            order,
            ..Circumstances::default()
        }
    }

    /// Plays fight or run `number` to its end.
    pub fn play(&self, number: u64, watcher: &mut impl Watcher<'p>) -> Outcome {
        self.play_in(&mut Fight::default(), number, watcher)
    }

    /// The same in the memory of another fight, which saves clearing all of it each time.
    #[inline]
    pub(crate) fn play_in(
        &self,
        fight: &mut Fight,
        number: u64,
        watcher: &mut impl Watcher<'p>,
    ) -> Outcome {
        let (rules, key) = (self.rules, DiceKey::new(self.seed, number));
        match &self.task {
            Task::Fight(setup) => self.fight(fight, setup, key, watcher),
            Task::Run(trip) => {
                trip.play(rules, (&self.bot.taste(), key), watcher, |bout, run, watcher| {
                    self.fight(
                        fight,
                        &trip.course.setup(rules, bout, run.hero()),
                        bout.key,
                        watcher,
                    );
                    fight
                        .report_to(rules, run)
                        .expect("this is the run's own fight, and it is over");
                })
            }
        }
    }

    fn fight(
        &self,
        fight: &mut Fight,
        setup: &Setup,
        key: DiceKey,
        watcher: &mut impl Watcher<'p>,
    ) -> Outcome {
        const LEGAL: &str = "a bot gives only legal inputs";
        let (rules, mut dice) = (self.rules, bossforge_bots::dice(key));
        watcher.fight_starts(setup);
        fight.restart(rules, setup, key, watcher);
        let mut round = 0;
        loop {
            if let Some(outcome) = fight.outcome() {
                watcher.fight_ends(fight);
                return outcome;
            }
            if std::mem::replace(&mut round, fight.round()) != round {
                watcher.turn_starts(fight);
            }
            let observed = Observation::new(rules, fight);
            let mut input = match watcher.practice() {
                Some(practice) => self.bot.turn_with(practice, observed, &mut dice),
                None => self.bot.turn(observed, &mut dice),
            };
            if let Input::Effect { effect, target } = input {
                watcher.plays(&input);
                fight.step(rules, &Input::Effect { effect, target }, watcher).expect(LEGAL);
                if fight.outcome().is_some() {
                    continue;
                }
                input = Input::Pass;
            }
            watcher.plays(&input);
            fight.step(rules, &input, watcher).expect(LEGAL);
        }
    }
}

//! A plan for the match battle, and the one loop that plays it for `sim` and `trace` alike.

use bossforge_bots::Practice;
use bossforge_bots::turn::Bot;
use bossforge_core::{DiceKey, Time};
use bossforge_pack::{Problem, Subject};
use bossforge_turn::rules::{CardId, Level, Rules, RunId, UpgradeId};
use bossforge_turn::{Fight, Input, Observation, Outcome, Run, RunStep, Setup, Sink};
use bossforge_words::msg;

use crate::request::{Circumstances, Request};

/// A sink that also follows the bot through its fights.
pub trait Watcher<'p>: Sink<'p> {
    /// `stage` counts from 0, and is absent outside a run.
    fn fight_starts(&mut self, _setup: &Setup, _stage: Option<usize>) {}

    /// The bot is about to make the first decision of a turn.
    fn turn_starts(&mut self, _fight: &Fight) {}

    /// What the bot has learned, if it is one who is still learning.
    fn practice(&mut self) -> Option<&mut Practice> {
        None
    }

    /// The bot has decided.
    fn plays(&mut self, _input: &Input) {}

    fn fight_ends(&mut self, _fight: &Fight) {}

    /// The bot has picked from the run's offers, and is about to pay.
    fn buys(&mut self, _run: &Run, _upgrade: Option<UpgradeId>) {}
}

impl Watcher<'_> for bossforge_turn::Quiet {}

#[derive(Clone, Debug)]
pub struct TurnPlan<'p> {
    pub rules: &'p Rules,
    pub subject: Subject,
    pub bot: Bot,
    pub seed: u64,
    course: Course,
}

#[derive(Clone, Copy, Debug)]
enum Course {
    Fight(Setup),
    Run { id: RunId, level: Level, max_turns: Time, extra_card: Option<CardId> },
}

impl<'p> TurnPlan<'p> {
    pub fn new(rules: &'p Rules, request: Request) -> Result<Self, Problem> {
        let Request { id, conditions, seed, .. } = request;
        let (subject, bot) = (Subject::named(rules, id)?, Bot::named(rules, request.bot)?);
        let order = request.order.iter().map(|id| Problem::find("enemy", &rules.enemies, id));
        let order = order.collect::<Result<_, _>>()?;
        if !bot.kind().is_dummy() && !rules.has_player() {
            return Err(Problem::new(msg!("no-board", bot = &bot.name)).help(msg!("no-board-help")));
        }
        let course = match subject {
            Subject::Encounter(id) => Course::Fight(Setup {
                is_hosted: bot.kind().is_dummy(),
                ..conditions.for_fight(rules, id)?
            }),
            Subject::Run(id) => conditions
                .for_run(rules)
                .map(|(level, max_turns)| Course::Run { id, level, max_turns, extra_card: None })?,
        };
        let bot =
            if matches!(subject, Subject::Run(_)) { bot.in_run(rules) } else { bot }.ordered(order);
        Ok(Self { rules, subject, bot, seed, course })
    }

    /// The same, with one more card in the deck.
    pub(super) fn with_card(&self, card: CardId) -> Self {
        let mut plan = self.clone();
        let (Course::Fight(Setup { extra_card, .. }) | Course::Run { extra_card, .. }) =
            &mut plan.course;
        *extra_card = Some(card);
        plan
    }

    pub fn level(&self) -> Level {
        match self.course {
            Course::Fight(Setup { level, .. }) | Course::Run { level, .. } => level,
        }
    }

    pub(crate) fn circumstances(&self) -> Circumstances<'p> {
        let rules = self.rules;
        let order = self.bot.order().iter().map(|id| &rules.enemies[*id].label).collect();
        let Course::Fight(setup) = self.course else {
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
            loadout: encounter.loadout.iter().map(|id| &rules.upgrades[*id].label).collect(),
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
        let (id, level, max_turns, extra_card) = match self.course {
            Course::Fight(ref setup) => return self.fight(fight, setup, key, None, watcher),
            Course::Run { id, level, max_turns, extra_card } => (id, level, max_turns, extra_card),
        };
        let (mut run, mut dice) = (Run::new(rules, id, level, key), bossforge_bots::dice(key));
        loop {
            match run.step() {
                RunStep::Over(outcome) => return outcome,
                RunStep::Choice => {
                    let upgrade = self.bot.buy(rules, &run, &mut dice);
                    watcher.buys(&run, upgrade);
                    run.choose(rules, upgrade)
                        .expect("a bot buys only what it is offered and can pay for");
                }
                _ => {
                    let (setup, key) = run.fight(rules, max_turns);
                    let setup =
                        Setup { is_hosted: self.bot.kind().is_dummy(), extra_card, ..setup };
                    self.fight(fight, &setup, key, Some(run.stage()), watcher);
                    run.finish(rules, fight)
                        .expect("this is the stage's own fight, and it is over");
                }
            }
        }
    }

    fn fight(
        &self,
        fight: &mut Fight,
        setup: &Setup,
        key: DiceKey,
        stage: Option<usize>,
        watcher: &mut impl Watcher<'p>,
    ) -> Outcome {
        const LEGAL: &str = "a bot gives only legal inputs";
        let (rules, mut dice) = (self.rules, bossforge_bots::dice(key));
        watcher.fight_starts(setup, stage);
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

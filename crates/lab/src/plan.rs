//! Who plays what, and the one loop that plays it for `sim` and `trace` alike.

use bossforge_bots::{Bot, BotKind, UnknownBot};
use bossforge_core::{DiceKey, Label, MAX_FIGURE, Time};
use bossforge_pack::{Conditions, Problem, Subject};
use bossforge_turn::rules::{EnemyId, Level, Rules, RunId, UpgradeId};
use bossforge_turn::{Fight, Input, Outcome, Run, RunStep, Seen, Setup, Sink};
use bossforge_words::msg;
use serde::Serialize;

/// A sink that also follows the bot through its fights.
pub trait Watcher<'p>: Sink<'p> {
    /// `stage` counts from 0, and is absent outside a run.
    fn fight_starts(&mut self, _setup: &Setup, _stage: Option<usize>) {}

    /// The bot is about to decide.
    fn turn_starts(&mut self, _fight: &Fight) {}

    fn fight_ends(&mut self, _fight: &Fight) {}

    /// The bot has picked from the run's offers, and is about to pay.
    fn buys(&mut self, _run: &Run, _upgrade: Option<UpgradeId>) {}
}

impl Watcher<'_> for bossforge_turn::Quiet {}

#[derive(Clone, Debug)]
pub struct Plan<'p> {
    pub rules: &'p Rules,
    pub subject: Subject,
    pub bot: Bot,
    pub seed: u64,
    course: Course,
}

#[derive(Clone, Copy, Debug)]
enum Course {
    Fight(Setup),
    Run { id: RunId, level: Level, max_turns: Time },
}

/// What sets a plan's fights apart, besides the bot and the difficulty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Circumstances<'p> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub elite: Option<&'p Label>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub environment: Option<&'p Label>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub phase: Option<&'p Label>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub loadout: Vec<&'p Label>,
    /// The enemies that the bot attacks first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub order: Vec<&'p Label>,
}

pub fn bot_named(name: &str) -> Result<BotKind, Problem> {
    name.parse().map_err(|fault| match fault {
        UnknownBot::Name => Problem::unknown("bot", name, BotKind::NAMES.into_iter()),
        UnknownBot::Amounts => Problem::new(msg!("dummy-amounts", name = name, most = MAX_FIGURE))
            .help(msg!("dummy-amounts-help")),
    })
}

impl<'p> Plan<'p> {
    /// `order` lists the kinds of enemy that the bot attacks first.
    pub fn new(
        rules: &'p Rules,
        subject: Subject,
        conditions: &Conditions,
        bot: BotKind,
        order: Vec<EnemyId>,
        seed: u64,
    ) -> Result<Self, Problem> {
        if bot.uses_board() && rules.board.blocks.is_empty() {
            return Err(
                Problem::new(msg!("no-board", bot = bot.to_string())).help(msg!("no-board-help"))
            );
        }
        let course = match subject {
            Subject::Encounter(id) => Course::Fight(Setup {
                has_board: bot.uses_board(),
                ..conditions.for_fight(rules, id)?
            }),
            Subject::Run(id) => conditions
                .for_run(rules)
                .map(|(level, max_turns)| Course::Run { id, level, max_turns })?,
        };
        let bot = Bot::new(bot, rules, order, matches!(subject, Subject::Run(_)));
        Ok(Self { rules, subject, bot, seed, course })
    }

    pub fn level(&self) -> Level {
        match self.course {
            Course::Fight(Setup { level, .. }) | Course::Run { level, .. } => level,
        }
    }

    pub fn circumstances(&self) -> Circumstances<'p> {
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
        }
    }

    /// Plays fight or run `number` to its end.
    #[inline]
    pub fn play(&self, number: u64, watcher: &mut impl Watcher<'p>) -> Outcome {
        let (rules, key) = (self.rules, DiceKey::new(self.seed, number));
        let (id, level, max_turns) = match &self.course {
            Course::Fight(setup) => return self.fight(setup, key, None, watcher, |_| {}),
            Course::Run { id, level, max_turns } => (*id, *level, *max_turns),
        };
        let (mut run, mut dice) = (Run::new(rules, id, level, key), Bot::dice(key));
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
                    let setup = Setup { has_board: self.bot.kind().uses_board(), ..setup };
                    self.fight(&setup, key, Some(run.stage()), watcher, |fight| {
                        run.finish(rules, fight)
                            .expect("this is the stage's own fight, and it is over");
                    });
                }
            }
        }
    }

    #[inline]
    fn fight(
        &self,
        setup: &Setup,
        key: DiceKey,
        stage: Option<usize>,
        watcher: &mut impl Watcher<'p>,
        at_end: impl FnOnce(&Fight),
    ) -> Outcome {
        let rules = self.rules;
        watcher.fight_starts(setup, stage);
        let (mut fight, mut dice) = (Fight::start(rules, setup, key, watcher), Bot::dice(key));
        let mut has_acted = false;
        loop {
            if let Some(outcome) = fight.outcome() {
                watcher.fight_ends(&fight);
                at_end(&fight);
                return outcome;
            }
            let input = if has_acted {
                Input::Pass
            } else {
                watcher.turn_starts(&fight);
                self.bot.turn(Seen::new(rules, &fight), &mut dice)
            };
            has_acted = matches!(input, Input::Effect { .. });
            fight.step(rules, &input, watcher).expect("a bot gives only legal inputs");
        }
    }
}

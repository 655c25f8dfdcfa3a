//! A scenario of the match battle.

use std::collections::BTreeMap;
use std::sync::Arc;

use bossforge_boss::Insight;
use bossforge_bots::turn::Bot;
use bossforge_core::{Dice, DiceKey, MoveId, Time};
use bossforge_pack::Problem;
use bossforge_pack::scenario::{Player, Scenario, Step, Steps, TurnInput};
use bossforge_record::Relay;
use bossforge_record::battle::{intent_json, refusal_in_words};
use bossforge_turn::board::Cell;
use bossforge_turn::rules::Rules;
use bossforge_turn::{EnemyView, Fight, Input, Observation, Refusal, Setup};
use bossforge_words::{Message, Unit, msg, narrate};

use super::plan::TurnPlan;
use crate::scenario::{Checked, Log, Record, Script, ScriptedFight, fight};

#[derive(Debug)]
pub(super) struct TurnScript<'s> {
    scenario: &'s Scenario,
    rules: Arc<Rules>,
    setup: Setup,
    steps: &'s [Step<TurnInput>],
    bots: BTreeMap<&'s str, Bot>,
}

impl<'s> TurnScript<'s> {
    pub(super) fn new(shared: Arc<Rules>, scenario: &'s Scenario) -> Result<Self, Problem> {
        let (rules, Steps::Turn(steps)) = (&*shared, &scenario.steps) else {
            unreachable!("a scenario's steps are of its pack's rule set")
        };
        let bots = fight::bots(scenario, steps, |request| Ok(TurnPlan::new(rules, request)?.bot))?;
        let is_hosted = |step: &Step<TurnInput>| match &step.player {
            Player::Script(TurnInput::Pass) => None,
            Player::Script(TurnInput::Path(_) | TurnInput::Card { .. }) => Some(false),
            Player::Script(TurnInput::Effect { .. }) => Some(true),
            Player::Bot(name) => Some(bots[name.as_str()].kind().is_dummy()),
        };
        // Steps that only pass still see what a deck's cards do unplayed.
        let first = steps.iter().find_map(is_hosted).unwrap_or(!rules.has_deck());
        if let Some(step) = steps.iter().find(|step| is_hosted(step) == Some(!first)) {
            return Err(Problem::at(&step.origin, msg!("board-and-effects"))
                .help(msg!("board-and-effects-help")));
        }
        let encounter = Problem::find("encounter", &rules.encounters, &scenario.encounter)?;
        let setup = Setup { is_hosted: first, ..scenario.conditions.for_fight(rules, encounter)? };
        Ok(Self { scenario, rules: shared, setup, steps, bots })
    }
}

impl Script for TurnScript<'_> {
    fn play(&self, seed: u64) -> Checked {
        let key = DiceKey::new(seed, 0);
        let (scenario, mut log) = (self.scenario, Log::new(Unit::Turns));
        let fight = Fight::start(&self.rules, &self.setup, key, &mut Relay(&mut log));
        let mut battle = Battle { script: self, fight, dice: bossforge_bots::dice(key), log };
        battle.show_intents();
        fight::perform(battle, scenario, self.steps)
    }
}

struct Battle<'a> {
    script: &'a TurnScript<'a>,
    fight: Fight,
    /// The bots' own.
    dice: Dice,
    log: Log,
}

fn note_intent(log: &mut Log, round: Time, enemy: &EnemyView) {
    let (actor, intent) = (narrate::actor(enemy.actor), narrate::intent_text(&enemy.intent));
    let sentence = msg!("scenario-intent", actor, intent);
    log.push(round, intent_json(round, enemy), Some(sentence));
}

impl Battle<'_> {
    fn show_intents(&mut self) {
        if !self.is_over() {
            let view = self.fight.view(&self.script.rules);
            view.enemies.iter().for_each(|enemy| note_intent(&mut self.log, view.round, enemy));
        }
    }

    fn input(&mut self, input: &Input) -> Result<(), Message> {
        let stepped = self.fight.step(&self.script.rules, input, &mut Relay(&mut self.log));
        let written = |cell: Cell| format!("[{}, {}]", cell.column(), cell.row());
        stepped.map_err(|refusal| match refusal {
            Refusal::NeedsTarget => fight::needs_target(&self.enemies()),
            Refusal::Untargetable(_) => msg!("scenario-untargetable"),
            Refusal::Stunned => msg!("scenario-stunned"),
            Refusal::PathTooShort { min, .. } => msg!("scenario-path-short", min),
            Refusal::OffBoard => msg!("scenario-path-off-board"),
            Refusal::NotNeighbours(cell) => msg!("scenario-path-gap", cell = written(cell)),
            Refusal::CellUsedTwice(cell) => msg!("scenario-path-twice", cell = written(cell)),
            Refusal::WrongColour(cell) => msg!("scenario-path-colour", cell = written(cell)),
            Refusal::NoRoomForStatus => msg!("scenario-no-room"),
            other => msg!("scenario-refused", why = refusal_in_words(other)),
        })
    }

    /// The place of the first enemy that a step's target stands for.
    fn place(&self, step: &Step<TurnInput>) -> Result<Option<u8>, Message> {
        let place = |name| Ok(fight::named(&self.enemies(), Some(name))?[0].index as u8);
        step.target.as_deref().map(place).transpose()
    }
}

impl ScriptedFight for Battle<'_> {
    type Input = TurnInput;

    fn log(&self) -> &[Record] {
        &self.log.records
    }

    fn is_over(&self) -> bool {
        self.fight.outcome().is_some()
    }

    fn enemies(&self) -> Vec<Insight<'_>> {
        self.fight.insights(&self.script.rules).collect()
    }

    fn force(&mut self, place: usize, id: MoveId) {
        let rules = &self.script.rules;
        let Some(enemy) = self.fight.insights(rules).find(|it| it.index == place) else { return };
        self.fight.force_move(rules, &enemy, id, &mut Relay(&mut self.log));
        let view = self.fight.view(rules);
        note_intent(&mut self.log, view.round, &view.enemies[place]);
    }

    fn advance(&mut self, step: &Step<TurnInput>, _: Time) -> Result<(), Message> {
        let TurnScript { rules, bots, .. } = self.script;
        let (input, ends_turn) = match &step.player {
            Player::Bot(name) => loop {
                let seen = Observation::new(rules, &self.fight);
                match bots[name.as_str()].turn(seen, &mut self.dice) {
                    input @ (Input::Card { .. } | Input::Choose { .. }) => self.input(&input)?,
                    input => break (input, true),
                }
                if self.is_over() {
                    return Ok(());
                }
            },
            Player::Script(TurnInput::Pass) => (Input::Pass, true),
            Player::Script(TurnInput::Path(path)) => {
                (Input::Path { path: *path, target: self.place(step)? }, true)
            }
            Player::Script(TurnInput::Effect { effect, ends_turn }) => {
                (Input::Effect { effect: effect.hosted(), target: self.place(step)? }, *ends_turn)
            }
            Player::Script(TurnInput::Card { id, is_chosen, ends_turn }) => {
                let held = rules.deck.cards.find(id).and_then(|id| self.fight.hold(rules, id));
                let (card, target) = (held.unwrap_or_default(), self.place(step)?);
                let input =
                    if *is_chosen { Input::Choose { card } } else { Input::Card { card, target } };
                (input, *ends_turn)
            }
        };
        self.input(&input)?;
        if ends_turn {
            if !input.ends_turn() && !self.is_over() {
                self.input(&Input::Pass)?;
            }
            self.show_intents();
        }
        Ok(())
    }
}

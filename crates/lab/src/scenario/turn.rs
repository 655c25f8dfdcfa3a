//! A scenario of the match battle.

use std::collections::BTreeMap;
use std::sync::Arc;

use bossforge_boss::Insight;
use bossforge_bots::turn::Bot;
use bossforge_core::{Dice, DiceKey, MoveId, Time};
use bossforge_pack::Problem;
use bossforge_pack::scenario::{Player, Scenario, Step, TurnInput};
use bossforge_turn::board::Cell;
use bossforge_turn::rules::Rules;
use bossforge_turn::{Fight, Input, Observation, Refusal, Setup};
use bossforge_words::{Message, msg};

use super::fight::{self, ScriptedFight};
use super::judge::Checked;
use super::record::{Log, Record};
use crate::turn::TurnPlan;

#[derive(Debug)]
pub(super) struct Script<'s> {
    rules: Arc<Rules>,
    setup: Setup,
    steps: &'s [Step<TurnInput>],
    bots: BTreeMap<&'s str, Bot>,
}

impl<'s> Script<'s> {
    pub(super) fn new(
        rules: &Arc<Rules>,
        scenario: &Scenario,
        steps: &'s [Step<TurnInput>],
    ) -> Result<Self, Problem> {
        let bots = fight::bots(scenario, steps, |request| Ok(TurnPlan::new(rules, request)?.bot))?;
        let uses_board = |step: &Step<TurnInput>| match &step.player {
            Player::Script(TurnInput::Pass) => None,
            Player::Script(TurnInput::Path(_)) => Some(true),
            Player::Script(TurnInput::Effect { .. }) => Some(false),
            Player::Bot(name) => Some(bots[name.as_str()].kind().uses_board()),
        };
        let has_board = steps.iter().find_map(uses_board).unwrap_or(false);
        if let Some(step) = steps.iter().find(|step| uses_board(step) == Some(!has_board)) {
            return Err(Problem::at(&step.origin, msg!("board-and-effects"))
                .help(msg!("board-and-effects-help")));
        }
        let encounter = Problem::find("encounter", &rules.encounters, &scenario.encounter)?;
        let setup = Setup { has_board, ..scenario.conditions.for_fight(rules, encounter)? };
        Ok(Self { rules: Arc::clone(rules), setup, steps, bots })
    }

    pub(super) fn play(&self, scenario: &Scenario, key: DiceKey) -> Checked {
        let mut log = Log::default();
        let fight = Fight::start(&self.rules, &self.setup, key, &mut log);
        let mut battle = Battle { script: self, fight, dice: bossforge_bots::dice(key), log };
        battle.show_intents();
        fight::perform(battle, scenario, self.steps)
    }
}

struct Battle<'a> {
    script: &'a Script<'a>,
    fight: Fight,
    /// The bots' own.
    dice: Dice,
    log: Log,
}

impl Battle<'_> {
    fn show_intents(&mut self) {
        if !self.is_over() {
            let view = self.fight.view(&self.script.rules);
            view.enemies.iter().for_each(|enemy| self.log.intent(view.round, enemy));
        }
    }

    fn input(&mut self, input: &Input) -> Result<(), Message> {
        let stepped = self.fight.step(&self.script.rules, input, &mut self.log);
        let written = |cell: Cell| format!("[{}, {}]", cell.column(), cell.row());
        stepped.map_err(|refusal| match refusal {
            Refusal::NeedsTarget => fight::needs_target(&self.enemies()),
            Refusal::Untargetable(_) => msg!("scenario-untargetable"),
            Refusal::Stunned => msg!("scenario-stunned"),
            Refusal::PathTooShort { min } => msg!("scenario-path-short", min = min),
            Refusal::OffBoard => msg!("scenario-path-off-board"),
            Refusal::NotNeighbours(cell) => msg!("scenario-path-gap", cell = written(cell)),
            Refusal::CellUsedTwice(cell) => msg!("scenario-path-twice", cell = written(cell)),
            Refusal::WrongColour(cell) => msg!("scenario-path-colour", cell = written(cell)),
            Refusal::NoRoomForStatus => msg!("scenario-no-room"),
            other => msg!("scenario-refused", why = other.to_string()),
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
        &self.log.0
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
        self.fight.force_move(rules, &enemy, id, &mut self.log);
        let view = self.fight.view(rules);
        self.log.intent(view.round, &view.enemies[place]);
    }

    fn advance(&mut self, step: &Step<TurnInput>, _: Time) -> Result<(), Message> {
        let Script { rules, bots, .. } = self.script;
        let (input, ends_turn) = match &step.player {
            Player::Bot(name) => (
                bots[name.as_str()].turn(Observation::new(rules, &self.fight), &mut self.dice),
                true,
            ),
            Player::Script(TurnInput::Pass) => (Input::Pass, true),
            Player::Script(TurnInput::Path(path)) => {
                (Input::Path { path: *path, target: self.place(step)? }, true)
            }
            Player::Script(TurnInput::Effect { effect, ends_turn }) => {
                (Input::Effect { effect: effect.hosted(), target: self.place(step)? }, *ends_turn)
            }
        };
        self.input(&input)?;
        if ends_turn {
            if matches!(input, Input::Effect { .. }) && !self.is_over() {
                self.input(&Input::Pass)?;
            }
            self.show_intents();
        }
        Ok(())
    }
}

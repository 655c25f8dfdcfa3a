//! A match battle, by itself or as the latest fight of a run.

use bossforge_action::Hosting;
use bossforge_core::saved::InvalidSave;
use bossforge_core::{Fingerprint, StateHash};
use bossforge_pack::Problem;
use bossforge_turn::rules::{Rules, UpgradeId};
use bossforge_turn::{Fight, Input, Refusal, Run, RunRefusal, RunStep, Setup, Sink};
use bossforge_words::{msg, narrate};
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::{Game, find_move, unfit};
use crate::event::EventRecorder;
use crate::script::{Kind, Start, Step, call};
use crate::sights::{buy_json, intent_json, stage_json};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Call<'a> {
    /// Ends the choice after a fight, and begins the next.
    Buy { upgrade: Option<&'a str> },
    Force {
        actor: &'a str,
        #[serde(rename = "move")]
        id: &'a str,
    },
    #[serde(untagged)]
    Input(Input<'a>),
}

impl<'a> Call<'a> {
    pub fn read(json: &'a Json) -> Result<Self, Problem> {
        call(json)
    }
}

#[derive(Clone, Debug)]
pub struct Battle {
    /// That of the latest fight.
    pub setup: Setup,
    pub fight: Fight,
    /// It has the fight's result as soon as there is one.
    pub run: Option<Run>,
}

impl Battle {
    /// `from` is a saved state. That of a run may have no fight, and then its stage begins.
    pub fn begin<'p>(
        rules: &'p Rules,
        start: &Start,
        from: Option<&Json>,
        sink: &mut impl Sink<'p>,
    ) -> Result<Self, Problem> {
        let saved = |key| from.map(|state| &state[key]).filter(|json| !json.is_null());
        let (setup, key, run) = if start.kind == Kind::Run {
            let id = Problem::find("run", &rules.runs, &start.id)?;
            let (level, max_turns) = start.conditions.for_run(rules)?;
            let run = match saved("run") {
                Some(json) => Run::load(rules, json).map_err(|it| unfit(&it.under("run")))?,
                None => Run::new(rules, id, level, start.key()),
            };
            let (setup, key) = run.fight(rules, max_turns);
            (setup, key, Some(run))
        } else {
            let id = Problem::find("encounter", &rules.encounters, &start.id)?;
            (start.conditions.for_fight(rules, id)?, start.key(), None)
        };
        let setup =
            Setup { has_board: setup.has_board && start.hosting == Hosting::Whole, ..setup };
        let fight = match saved("fight") {
            Some(json) => Fight::load(rules, json).map_err(|it| unfit(&it.under("fight")))?,
            None => Fight::start(rules, &setup, key, sink),
        };
        let battle = Self { setup, fight, run }.settled(rules);
        let fight = &battle.fight;
        let is_astray = battle.run.is_some_and(|mut run| match run.finish(rules, fight) {
            Err(RunRefusal::WrongStep) => fight.outcome().is_none(),
            result => result != Err(RunRefusal::FightGoesOn),
        });
        InvalidSave::check([("run", !is_astray)]).map_err(|invalid| unfit(&invalid))?;
        Ok(battle)
    }

    /// The beginning of the stage that `run` is waiting to fight, under the same conditions.
    pub fn stage_of<'p>(&self, rules: &'p Rules, run: Run, sink: &mut impl Sink<'p>) -> Self {
        let (setup, key) = run.fight(rules, self.setup.max_turns);
        let setup = Setup { has_board: self.setup.has_board, ..setup };
        Self { setup, fight: Fight::start(rules, &setup, key, sink), run: Some(run) }
    }

    #[inline]
    pub fn step<'p>(
        &mut self,
        rules: &'p Rules,
        input: &Input,
        sink: &mut impl Sink<'p>,
    ) -> Result<(), Refusal> {
        self.fight.step(rules, input, sink)?;
        self.settle(rules);
        Ok(())
    }

    pub fn buy<'p>(
        &mut self,
        rules: &'p Rules,
        upgrade: Option<&str>,
        sink: &mut impl Sink<'p>,
    ) -> Result<(), RunRefusal> {
        let run = self.run.filter(|run| run.step() == RunStep::Choice);
        let mut run = run.ok_or(RunRefusal::WrongStep)?;
        run.choose(rules, find_upgrade(rules, upgrade)?)?;
        *self = self.stage_of(rules, run, sink).settled(rules);
        Ok(())
    }

    pub fn take<'p>(
        &mut self,
        rules: &'p Rules,
        call: Call,
        sink: &mut impl Sink<'p>,
    ) -> Result<(), Problem> {
        match call {
            Call::Input(input) => self.step(rules, &input, sink).map_err(refused),
            Call::Buy { upgrade } => {
                self.buy(rules, upgrade, sink).map_err(|_| Problem::new(msg!("not-on-sale")))
            }
            Call::Force { .. } if self.fight.outcome().is_some() => Err(refused(Refusal::Over)),
            Call::Force { actor, id } => {
                let (enemy, id) = find_move(self.fight.insights(rules), actor, id)?;
                self.fight.force_move(rules, &enemy, id, sink);
                Ok(())
            }
        }
    }

    pub fn state(&self, rules: &Rules) -> Json {
        json!({ "run": self.run.map(|run| run.save(rules)), "fight": self.fight.save(rules) })
    }

    /// Gives the run the fight's result, if there is one that it has not had.
    #[inline]
    fn settle(&mut self, rules: &Rules) {
        if let Some(run) = &mut self.run {
            run.finish(rules, &self.fight).ok();
        }
    }

    fn settled(mut self, rules: &Rules) -> Self {
        self.settle(rules);
        self
    }
}

/// The state of a run that is about to fight its stage.
pub fn before_stage(rules: &Rules, run: &Run) -> Json {
    json!({ "run": run.save(rules) })
}

fn find_upgrade(rules: &Rules, id: Option<&str>) -> Result<Option<UpgradeId>, RunRefusal> {
    id.map(|id| rules.upgrades.find(id).ok_or(RunRefusal::NotOnOffer)).transpose()
}

fn refused(refusal: Refusal) -> Problem {
    Problem::new(match refusal {
        Refusal::Over => msg!("refused-over"),
        Refusal::Stunned => msg!("refused-stunned"),
        Refusal::PathTooShort { min } => msg!("refused-short", min = min),
        Refusal::NeedsTarget => msg!("refused-needs-target"),
        Refusal::NoSuchTarget(_) | Refusal::Untargetable(_) => msg!("refused-target"),
        Refusal::NoBoard => msg!("refused-no-board"),
        _ => msg!("refused-path"),
    })
}

/// A battle that also tells what the player sees between its events: stages, intents and purchases.
pub(super) struct Played<'p>(&'p Rules, Battle);

impl<'p> Played<'p> {
    pub(super) fn begin(
        rules: &'p Rules,
        start: &Start,
        from: Option<&Json>,
        recorder: &mut EventRecorder,
    ) -> Result<Self, Problem> {
        let played = Self(rules, Battle::begin(rules, start, from, recorder)?);
        played.tell_stage(recorder);
        played.tell_intents(recorder);
        Ok(played)
    }

    /// It goes before the events that began the stage.
    fn tell_stage(&self, recorder: &mut EventRecorder) {
        let Self(rules, Battle { setup, run: Some(run), .. }) = self else { return };
        let (stage, name) = (run.stage(), &rules.encounters[setup.encounter].label);
        let text = msg!("trace-stage", stage = stage + 1, name = name);
        recorder.tell_first(stage_json(rules, setup, stage), text);
    }

    fn tell_intents(&self, recorder: &mut EventRecorder) {
        let view = self.1.fight.view(self.0);
        for enemy in view.enemies.iter().filter(|_| view.outcome.is_none()) {
            let text = msg!(
                "told-intent",
                actor = narrate::actor(enemy.actor),
                hp = enemy.hp,
                max = enemy.max_hp,
                intent = narrate::intent(&enemy.intent)
            );
            recorder.tell(intent_json(view.round, enemy), text);
        }
    }
}

impl Game for Played<'_> {
    fn take(&mut self, step: &Step, recorder: &mut EventRecorder) -> Result<(), Problem> {
        let (json, rules, round) = (step.to_json(), self.0, self.1.fight.round());
        let (call, before) = (Call::read(&json)?, self.1.run);
        self.1.take(rules, call, recorder)?;
        if let (Call::Buy { upgrade }, Some(run)) = (call, before) {
            self.tell_stage(recorder);
            let bought = find_upgrade(rules, upgrade).unwrap_or_default();
            let text = bought.map_or(msg!("trace-buys-nothing"), |id| {
                msg!("trace-buys", name = &rules.upgrades[id].label)
            });
            recorder.tell_first(buy_json(rules, &run, bought, round), text);
        }
        if !matches!(call, Call::Input(Input::Effect { .. })) {
            self.tell_intents(recorder);
        }
        Ok(())
    }

    fn hash(&self) -> StateHash {
        self.1.fight.state_hash()
    }

    fn state(&self) -> Json {
        self.1.state(self.0)
    }
}

//! A match battle, by itself or as the latest fight of a run.

use bossforge_action::Hosting;
use bossforge_core::DiceKey;
use bossforge_core::saved::InvalidSave;
use bossforge_pack::Problem;
use bossforge_turn::rules::{Rules, UpgradeId};
use bossforge_turn::{Fight, Input, Refusal, Run, RunRefusal, RunStep, Setup, Sink};
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use crate::input::{self, Unreadable};
use crate::rule_set::invalid_state;
use crate::script::{Kind, Start};

/// An input of a match battle. A `target` can be left out where there is no choice.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Call<'a> {
    /// After a won stage of a run: buys an offer or nothing, and begins the next stage.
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
    pub fn read(json: &'a Json) -> Result<Self, Unreadable> {
        // Serde gives no reason for refusing an untagged variant.
        match json["do"].as_str() {
            Some("buy" | "force") => input::read(json),
            _ => input::read(json).map(Self::Input),
        }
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
        let (setup, key, run) = prepare(rules, start, from)?;
        let fight = match saved(from, "fight") {
            Some(json) => {
                Fight::load(rules, json).map_err(|it| invalid_state(&it.under("fight")))?
            }
            None => Fight::start(rules, &setup, key, sink),
        };
        let battle = Self { setup, fight, run }.settled(rules);
        let fight = &battle.fight;
        let is_astray = battle.run.is_some_and(|mut run| match run.finish(rules, fight) {
            Err(RunRefusal::WrongStep) => fight.outcome().is_none(),
            result => result != Err(RunRefusal::FightGoesOn),
        });
        InvalidSave::check([("run", !is_astray)]).map_err(|invalid| invalid_state(&invalid))?;
        Ok(battle)
    }

    /// The beginning of the stage that `run` is waiting to fight, under the same conditions.
    pub fn stage_of<'p>(&self, rules: &'p Rules, run: Run, sink: &mut impl Sink<'p>) -> Self {
        let (setup, key) = self.setup_of(rules, &run);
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
        let (_, run) = self.after_buying(rules, upgrade)?;
        *self = self.stage_of(rules, run, sink).settled(rules);
        Ok(())
    }

    /// What is bought, and the run once it has paid.
    pub(super) fn after_buying(
        &self,
        rules: &Rules,
        upgrade: Option<&str>,
    ) -> Result<(Option<UpgradeId>, Run), RunRefusal> {
        let run = self.run.filter(|run| run.step() == RunStep::Choice);
        let mut run = run.ok_or(RunRefusal::WrongStep)?;
        let find = |id| rules.upgrades.find(id).ok_or(RunRefusal::NotOnOffer);
        let upgrade = upgrade.map(find).transpose()?;
        run.choose(rules, upgrade)?;
        Ok((upgrade, run))
    }

    pub(super) fn setup_of(&self, rules: &Rules, run: &Run) -> (Setup, DiceKey) {
        let (setup, key) = run.fight(rules, self.setup.max_turns);
        (Setup { is_hosted: self.setup.is_hosted, ..setup }, key)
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

    pub(super) fn settled(mut self, rules: &Rules) -> Self {
        self.settle(rules);
        self
    }
}

/// The state of a run that is about to fight its stage.
pub fn before_stage(rules: &Rules, run: &Run) -> Json {
    json!({ "run": run.save(rules) })
}

fn saved<'j>(state: Option<&'j Json>, key: &str) -> Option<&'j Json> {
    state.map(|state| &state[key]).filter(|json| !json.is_null())
}

/// How a game's first fight is set up, its dice, and its run if it has one.
pub(super) fn prepare(
    rules: &Rules,
    start: &Start,
    from: Option<&Json>,
) -> Result<(Setup, DiceKey, Option<Run>), Problem> {
    let (setup, key, run) = if start.kind == Kind::Run {
        let id = Problem::find("run", &rules.runs, &start.id)?;
        let (level, max_turns) = start.conditions.for_run(rules)?;
        let run = match saved(from, "run") {
            Some(json) => Run::load(rules, json).map_err(|it| invalid_state(&it.under("run")))?,
            None => Run::new(rules, id, level, start.key()),
        };
        let (setup, key) = run.fight(rules, max_turns);
        (setup, key, Some(run))
    } else {
        let id = Problem::find("encounter", &rules.encounters, &start.id)?;
        (start.conditions.for_fight(rules, id)?, start.key(), None)
    };
    let is_hosted = setup.is_hosted || start.hosting != Hosting::Whole;
    Ok((Setup { is_hosted, ..setup }, key, run))
}

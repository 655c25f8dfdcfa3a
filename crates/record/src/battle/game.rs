//! A match battle, by itself or as the latest fight of a run.

use std::sync::Arc;

use bossforge_action::Hosting;
use bossforge_core::DiceKey;
use bossforge_pack::Problem;
use bossforge_run::{Run, RunRefusal, RunStep};
use bossforge_turn::rules::Rules;
use bossforge_turn::{Course, Fight, Input, Refusal, Setup, Sink};
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use crate::input::{self, Unreadable};
use crate::rule_set::invalid_state;
use crate::run::{self, RunCall, saved};
use crate::script::{Kind, Start};

/// An input of a match battle. A `target` can be left out where there is no choice.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Call<'a> {
    Force {
        actor: &'a str,
        #[serde(rename = "move")]
        id: &'a str,
    },
    #[serde(untagged)]
    Run(#[serde(borrow)] RunCall<'a>),
    #[serde(untagged)]
    Input(Input<'a>),
}

impl<'a> Call<'a> {
    pub fn read(json: &'a Json) -> Result<Self, Unreadable> {
        // Serde gives no reason for refusing an untagged variant.
        match json["do"].as_str() {
            Some("force") => input::read(json),
            _ if RunCall::is_in(json) => input::read(json).map(Self::Run),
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
    pub course: Option<Arc<Course>>,
}

/// How a game's latest fight is set up, its dice, and the run that it is in.
pub(super) struct Opening {
    pub(super) setup: Setup,
    key: DiceKey,
    pub(super) run: Option<Run>,
    course: Option<Arc<Course>>,
}

impl Opening {
    pub(super) fn new(rules: &Rules, start: &Start, from: Option<&Json>) -> Result<Self, Problem> {
        let is_hosted = !rules.has_player() || start.hosting != Hosting::Whole;
        if start.kind != Kind::Run {
            let id = Problem::find("encounter", &rules.encounters, &start.id)?;
            let setup = Setup { is_hosted, ..start.conditions.for_fight(rules, id)? };
            return Ok(Self { setup, key: start.key(), run: None, course: None });
        }
        let id = Problem::find("run", &rules.run.runs, &start.id)?;
        let course = Course { is_hosted, ..start.conditions.for_run(rules, id)? };
        let run = run::open(rules, &course.outset, start, from)?;
        Ok(Self::of_run(rules, course.into(), run))
    }

    pub(super) fn of_run(rules: &Rules, course: Arc<Course>, run: Run) -> Self {
        let bout = run.bout(rules);
        let setup = Setup { level: run.level().into(), ..course.setup(rules, &bout, run.hero()) };
        Self { setup, key: bout.key, run: Some(run), course: Some(course) }
    }

    pub(super) fn start<'p>(self, rules: &'p Rules, sink: &mut impl Sink<'p>) -> Battle {
        let Self { setup, key, run, course } = self;
        Battle { fight: Fight::start(rules, &setup, key, sink), setup, run, course }
    }
}

impl Battle {
    /// `from` is a saved state. That of a run may have no fight, and then its fight begins.
    pub fn begin<'p>(
        rules: &'p Rules,
        start: &Start,
        from: Option<&Json>,
        sink: &mut impl Sink<'p>,
    ) -> Result<Self, Problem> {
        let opening = Opening::new(rules, start, from)?;
        let mut battle = match saved(from, "fight").map(|json| Fight::load(rules, json)) {
            Some(loaded) => {
                let fight = loaded.map_err(|it| invalid_state(&it.under("fight")))?;
                Self { setup: opening.setup, fight, run: opening.run, course: opening.course }
            }
            None => opening.start(rules, sink),
        };
        if let Self { fight, run: Some(run), .. } = &mut battle {
            run::check_pair(fight.report_to(rules, run), fight.outcome())?;
        }
        Ok(battle)
    }

    /// The beginning of the fight that `run` is waiting for, under the same conditions.
    pub fn fight_of<'p>(&self, rules: &'p Rules, run: Run, sink: &mut impl Sink<'p>) -> Self {
        self.opening_of(rules, run).start(rules, sink)
    }

    pub(super) fn opening_of(&self, rules: &Rules, run: Run) -> Opening {
        Opening::of_run(rules, self.course.clone().expect("a game with a run has a course"), run)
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

    pub fn pick<'p>(
        &mut self,
        rules: &'p Rules,
        call: RunCall,
        sink: &mut impl Sink<'p>,
    ) -> Result<(), RunRefusal> {
        call.answer(rules, self.run.as_ref()).map(|(_, run)| self.go_on(rules, run, sink))
    }

    /// Takes its run as a pick has left it, and begins the fight that that may wait for.
    pub(super) fn go_on<'p>(&mut self, rules: &'p Rules, run: Run, sink: &mut impl Sink<'p>) {
        if run.step() == RunStep::Fight {
            *self = self.fight_of(rules, run, sink);
            self.settle(rules);
        } else {
            self.run = Some(run);
        }
    }

    pub fn state(&self, rules: &Rules) -> Json {
        let run = self.run.as_ref().map(|run| run.save(rules));
        json!({ "run": run, "fight": self.fight.save(rules) })
    }

    /// Gives the run the fight's result, if there is one that it has not had.
    #[inline]
    fn settle(&mut self, rules: &Rules) {
        if let Some(run) = &mut self.run {
            self.fight.report_to(rules, run).ok();
        }
    }
}

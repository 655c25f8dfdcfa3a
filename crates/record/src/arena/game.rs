//! A fight in real time, by itself or as the latest fight of a run.

use std::sync::Arc;

use bossforge_action::rules::Rules;
use bossforge_action::{Controls, Course, Fight, Refusal, Report, Setup, Sink};
use bossforge_pack::Problem;
use bossforge_run::{Run, RunRefusal, RunStep};
use serde_json::{Value as Json, json};

use crate::rule_set::invalid_state;
use crate::run::{self, RunCall, saved};
use crate::script::{Kind, Start};

#[derive(Clone, Debug)]
pub struct Arena {
    pub fight: Fight,
    /// It has the fight's result as soon as there is one.
    pub run: Option<Run>,
    pub course: Option<Arc<Course>>,
}

/// How a fight by itself begins.
pub fn setup(rules: &Rules, start: &Start) -> Result<Setup, Problem> {
    Ok(Setup { hosting: start.hosting, ..start.conditions.for_action(rules, &start.id)? })
}

/// The run of a game that is one, as it begins or as it stands in the saved state `from`.
pub(super) fn open_run(
    rules: &Rules,
    start: &Start,
    from: Option<&Json>,
) -> Result<Option<(Arc<Course>, Run)>, Problem> {
    if start.kind != Kind::Run {
        return Ok(None);
    }
    let id = Problem::find("run", &rules.run.runs, &start.id)?;
    let mut course = start.conditions.for_action_run(rules, id)?;
    course.usual.hosting = start.hosting;
    let run = run::open(rules, &course.outset, start, from)?;
    Ok(Some((course.into(), run)))
}

fn fight_of<'p>(rules: &'p Rules, course: &Course, run: &Run, sink: &mut impl Sink<'p>) -> Fight {
    let bout = run.bout(rules);
    Fight::start(rules, &course.setup(rules, &bout, run.hero()), bout.key, sink)
}

impl Arena {
    /// `from` is a saved state. That of a run may have no fight, and then its fight begins.
    pub fn begin<'p>(
        rules: &'p Rules,
        start: &Start,
        from: Option<&Json>,
        sink: &mut impl Sink<'p>,
    ) -> Result<Self, Problem> {
        let load = |json| Fight::load(rules, json).map_err(|it| invalid_state(&it.under("fight")));
        let Some((course, mut run)) = open_run(rules, start, from)? else {
            let setup = setup(rules, start)?;
            let fight = match from {
                Some(json) => load(&json["fight"])?,
                None => Fight::start(rules, &setup, start.key(), sink),
            };
            return Ok(Self { fight, run: None, course: None });
        };
        let fight = match saved(from, "fight") {
            Some(json) => load(json)?,
            None => fight_of(rules, &course, &run, sink),
        };
        run::check_pair(fight.report_to(rules, &mut run), fight.outcome())?;
        Ok(Self { fight, run: Some(run), course: Some(course) })
    }

    /// Becomes a copy of `other`. It allocates nothing if both are of one fight.
    pub fn copy_from(&mut self, other: &Self) {
        self.fight.copy_from(&other.fight);
        self.run.clone_from(&other.run);
        self.course.clone_from(&other.course);
    }

    #[inline]
    pub fn step<'p>(
        &mut self,
        rules: &'p Rules,
        controls: &[Controls],
        reports: &[Report],
        sink: &mut impl Sink<'p>,
    ) -> Result<(), Refusal> {
        self.fight.step_all(rules, controls, reports, sink)?;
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
        if let (RunStep::Fight, Some(course)) = (run.step(), &self.course) {
            self.fight = fight_of(rules, course, &run, sink);
        }
        self.run = Some(run);
        self.settle(rules);
    }

    pub fn state(&self, rules: &Rules) -> Json {
        let mut state = json!({ "fight": self.fight.save(rules) });
        self.run.iter().for_each(|run| state["run"] = run.save(rules));
        state
    }

    /// Gives the run the fight's result, if there is one that it has not had.
    #[inline]
    fn settle(&mut self, rules: &Rules) {
        if let (Some(_), Some(run)) = (self.fight.outcome(), &mut self.run) {
            self.fight.report_to(rules, run).ok();
        }
    }
}

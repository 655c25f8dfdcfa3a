//! A scenario that is ready to play.

use bossforge_pack::scenario::Scenario;
use bossforge_pack::{Pack, Problem};
use bossforge_record::with_rules;

use super::fight::Script;
use super::judge::Fault;
use crate::rule_set::Measured;

#[derive(Debug)]
pub struct ScenarioRun<'s> {
    seed: Option<u64>,
    script: Box<dyn Script + 's>,
}

impl<'s> ScenarioRun<'s> {
    /// The error is one that loading cannot find: in a bot, or in what the scenario changes.
    pub fn new(pack: &Pack, scenario: &'s Scenario) -> Result<Self, Problem> {
        let changed = scenario.changed(pack)?;
        let pack = changed.as_ref().unwrap_or(pack);
        let script = with_rules!(pack, |rules| rules.clone().script(scenario));
        let script = script.map_err(|problem| match problem.origin {
            Some(_) => problem,
            None => problem.placed(&scenario.origin),
        })?;
        Ok(Self { seed: scenario.seed, script })
    }

    /// Plays it up to its first fault, if it has one. `seed` serves unless it names its own, and the
    /// dice are those of fight 0, which `trace` prints.
    pub fn play(&self, seed: u64) -> Option<Fault> {
        self.script.play(self.seed.unwrap_or(seed)).err().map(|fault| *fault)
    }
}

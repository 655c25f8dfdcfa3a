//! Playing a designer's scenario, and saying where it goes wrong.
//!
//! Each rule set is a stage that takes steps and keeps a log of events as `trace --json` prints
//! them. The expectations are held against that log, the same way for both.

mod action;
mod fight;
mod judge;
mod record;
mod turn;

use bossforge_core::DiceKey;
use bossforge_pack::scenario::{Scenario, Steps};
use bossforge_pack::{Content, Pack, Problem};

pub use judge::Fault;
pub use record::Record;

/// A scenario that is ready to play.
#[derive(Debug)]
pub struct Rehearsal<'s> {
    scenario: &'s Scenario,
    script: Script<'s>,
}

#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "there is one for each scenario")]
enum Script<'s> {
    Turn(turn::Script<'s>),
    Action(action::Script<'s>),
}

impl<'s> Rehearsal<'s> {
    /// The error is one that loading cannot find: in a bot, or in what the scenario changes.
    pub fn new(pack: &Pack, scenario: &'s Scenario) -> Result<Self, Problem> {
        let changed = scenario.changed(pack)?;
        let script = match (&changed.as_ref().unwrap_or(pack).content, &scenario.steps) {
            (Content::Turn(rules), Steps::Turn(steps)) => {
                turn::Script::new(rules, scenario, steps).map(Script::Turn)
            }
            (Content::Action(rules), Steps::Action(steps)) => {
                action::Script::new(rules, scenario, steps).map(Script::Action)
            }
            (other, _) => Err(other.rule_set().lacks("scenario")),
        };
        let script = script.map_err(|problem| match problem.origin {
            Some(_) => problem,
            None => problem.placed(&scenario.origin),
        })?;
        Ok(Self { scenario, script })
    }

    /// Plays it up to its first fault, if it has one. `seed` serves unless it names its own, and the
    /// dice are those of fight 0, which `trace` tells.
    pub fn play(&self, seed: u64) -> Option<Fault> {
        let key = DiceKey::new(self.scenario.seed.unwrap_or(seed), 0);
        let played = match &self.script {
            Script::Turn(script) => script.play(self.scenario, key),
            Script::Action(script) => script.play(self.scenario, key),
        };
        played.err().map(|fault| *fault)
    }
}

//! The conditions of a fight or run, as a caller names them.

use bossforge_core::{MAX_FIGURE, Time};
use bossforge_turn::Setup;
use bossforge_turn::rules::{EncounterId, Level, Rules};
use bossforge_words::msg;

use crate::problem::Problem;
use crate::target::level_named;

/// What is not given stays as the pack has it.
#[derive(Clone, Debug, Default)]
pub struct Conditions {
    pub difficulty: Option<String>,
    pub max_turns: Option<Time>,
    pub elite: Option<String>,
    pub environment: Option<String>,
    pub phase: Option<String>,
}

impl Conditions {
    pub fn for_fight(&self, rules: &Rules, encounter: EncounterId) -> Result<Setup, Problem> {
        let (level, max_turns) = self.shared(rules)?;
        let written = Setup::new(rules, encounter);
        let phase = |id: &str| {
            written.find_phase(rules, id).ok_or_else(|| {
                let members = rules.encounters[encounter].members.iter();
                Problem::unknown(
                    "phase",
                    id,
                    members.flat_map(|member| rules.enemies[member.enemy].mind.phases.list.ids()),
                )
            })
        };
        let elite = |id| Problem::find("elite", &rules.elites, id);
        let environment = |id| Problem::find("environment", &rules.environments, id);
        Ok(Setup {
            level,
            max_turns,
            elite: self.elite.as_deref().map(elite).transpose()?,
            environment: self
                .environment
                .as_deref()
                .map(environment)
                .transpose()?
                .or(written.environment),
            phase: self.phase.as_deref().map(phase).transpose()?,
            ..written
        })
    }

    /// The level of a run, and the turn limit of each of its fights.
    pub fn for_run(&self, rules: &Rules) -> Result<(Level, Time), Problem> {
        if self.elite.is_some() || self.environment.is_some() || self.phase.is_some() {
            return Err(Problem::new(msg!("not-for-runs")).help(msg!("not-for-runs-help")));
        }
        self.shared(rules)
    }

    fn shared(&self, rules: &Rules) -> Result<(Level, Time), Problem> {
        let max_turns = self.max_turns.unwrap_or(rules.battle.max_turns);
        if !(1..=MAX_FIGURE as Time).contains(&max_turns) {
            return Err(Problem::new(msg!("max-turns-range", most = MAX_FIGURE)));
        }
        let level = self.difficulty.as_deref().map(|name| level_named(rules, name)).transpose()?;
        Ok((level.unwrap_or_default(), max_turns))
    }
}

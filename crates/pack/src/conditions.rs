//! The conditions of a fight or run, as a caller names them.

use bossforge_action::{self as action, TICKS_PER_SECOND};
use bossforge_core::{MAX_FIGURE, Number, Time};
use bossforge_turn::Setup;
use bossforge_turn::rules::{EncounterId, Level, Rules};
use bossforge_words::msg;
use serde::{Deserialize, Deserializer, de};

use crate::RuleSet;
use crate::problem::Problem;
use crate::target::level_named;

/// What is not given stays as the pack has it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Conditions {
    pub difficulty: Option<String>,
    pub max_turns: Option<Time>,
    pub elite: Option<String>,
    pub environment: Option<String>,
    pub phase: Option<String>,
    #[serde(deserialize_with = "decimal")]
    pub max_seconds: Option<Number>,
    pub build: Option<String>,
    pub weapon: Option<String>,
    pub two_handed: bool,
}

fn decimal<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Number>, D::Error> {
    let parse = |number: serde_json::Number| {
        Number::parse(&number.to_string()).ok_or(de::Error::custom("a number is out of range"))
    };
    Option::deserialize(from)?.map(parse).transpose()
}

/// The error for the first condition that is given, of those that a rule set does not have.
fn refuse<const N: usize>(rules: RuleSet, given: [(&str, bool); N]) -> Result<(), Problem> {
    given.iter().find(|(_, is_given)| *is_given).map_or(Ok(()), |(flag, _)| Err(rules.lacks(flag)))
}

impl Conditions {
    pub fn for_action(
        &self,
        rules: &action::rules::Rules,
        id: &str,
    ) -> Result<action::Setup, Problem> {
        let of_turns = [
            ("--max-turns", self.max_turns.is_some()),
            ("--elite", self.elite.is_some()),
            ("--environment", self.environment.is_some()),
        ];
        refuse(RuleSet::Action, of_turns)?;
        let mut setup =
            action::Setup::new(rules, Problem::find("encounter", &rules.encounters, id)?);
        if let Some(id) = &self.build {
            setup = setup.with_build(rules, Problem::find("build", &rules.builds, id)?);
        }
        if let Some(id) = &self.weapon {
            setup.loadout.weapon = Some(Problem::find("weapon", &rules.weapons, id)?);
        }
        setup.loadout.is_two_handed |= self.two_handed;
        if let Some(id) = &self.difficulty {
            setup.difficulty = Problem::find("difficulty", &rules.difficulties, id)?;
        }
        if let Some(id) = &self.phase {
            let members = rules.encounters[setup.encounter].members.iter();
            let known =
                members.flat_map(|member| rules.enemies[member.enemy].mind.phases.list.ids());
            setup.phase = Some(
                setup.find_phase(rules, id).ok_or_else(|| Problem::unknown("phase", id, known))?,
            );
        }
        if let Some(seconds) = self.max_seconds {
            let (ticks, most) =
                ((seconds * Number::whole(TICKS_PER_SECOND)).floor(), MAX_FIGURE / 100);
            if ticks < 1 || seconds > Number::whole(most) {
                return Err(Problem::new(msg!("max-seconds-range", most = most)));
            }
            setup.max_ticks = ticks as Time;
        }
        Ok(setup)
    }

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
        let of_real_time = [
            ("--max-seconds", self.max_seconds.is_some()),
            ("--build", self.build.is_some()),
            ("--weapon", self.weapon.is_some()),
            ("--two-handed", self.two_handed),
        ];
        refuse(RuleSet::Turn, of_real_time)?;
        let max_turns = self.max_turns.unwrap_or(rules.battle.max_turns);
        if !(1..=MAX_FIGURE as Time).contains(&max_turns) {
            return Err(Problem::new(msg!("max-turns-range", most = MAX_FIGURE)));
        }
        let level = self.difficulty.as_deref().map(|name| level_named(rules, name)).transpose()?;
        Ok((level.unwrap_or_default(), max_turns))
    }
}

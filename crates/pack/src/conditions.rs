//! The conditions of a fight or run, as a caller names them.

use bossforge_action::rules::MAX_PLAYERS;
use bossforge_action::{self as action, TICKS_PER_SECOND};
use bossforge_boss::Bosses;
use bossforge_core::{MAX_FIGURE, Number, PhaseId, Time};
use bossforge_run::rules::RunId;
use bossforge_turn::rules::{EncounterId, Level, Rules};
use bossforge_turn::{Course, Setup};
use bossforge_words::msg;
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use crate::RuleSetKind;
use crate::problem::Problem;
use crate::subject::level_named;

/// The conditions of a fight. What is not given stays as the pack has it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Conditions {
    /// A difficulty of the pack, such as `hard` or `ascension:5`. The default is `normal`.
    pub difficulty: Option<String>,
    /// In a match battle: the round after which the fight is a timeout.
    pub max_turns: Option<Time>,
    /// In a match battle: an elite modifier for the leader, or else for the enemy with the most HP.
    pub elite: Option<String>,
    /// In a match battle: where the fight takes place.
    pub environment: Option<String>,
    /// The phase that the boss starts in.
    pub phase: Option<String>,
    /// In real time: the time after which the fight is a timeout.
    #[serde(with = "decimal")]
    pub max_seconds: Option<Number>,
    /// In real time: the player's build.
    pub build: Option<String>,
    /// In real time: a weapon in place of the build's own.
    pub weapon: Option<String>,
    /// In real time: the player holds its weapon in both hands.
    pub two_handed: bool,
    /// In real time: how many players there are. Those that the encounter does not list are like
    /// the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub players: Option<u32>,
}

/// Saves and replays hold it as text, which is exact. A caller gives a number.
mod decimal {
    use bossforge_core::Number;
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
    use serde_json::Value as Json;

    pub(super) fn serialize<S: Serializer>(it: &Option<Number>, to: S) -> Result<S::Ok, S::Error> {
        it.map(|number| number.to_string()).serialize(to)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Option<Number>, D::Error> {
        let parse = |json: Json| {
            let number = Number::parse(json.to_string().trim_matches('"'));
            number.ok_or_else(|| de::Error::custom(format_args!("{json} is not a number in range")))
        };
        Option::deserialize(from)?.map(parse).transpose()
    }
}

impl Conditions {
    /// The key and the value of each that is given.
    pub fn given(&self) -> Vec<(String, Json)> {
        let (all, unset) = (json!(self), json!(Self::default()));
        let all = all.as_object().into_iter().flatten();
        all.filter(|(key, it)| unset[*key] != **it)
            .map(|(key, it)| (key.clone(), it.clone()))
            .collect()
    }

    /// The same with one more, unless there is no such key or it cannot have that value.
    pub fn with(&self, key: &str, value: &Json) -> Option<Self> {
        let mut all = json!(self);
        all[key] = value.clone();
        serde_json::from_value(all).ok()
    }

    /// Whether a rule set has the condition with this key.
    pub(crate) fn belongs(key: &str, rules: RuleSetKind) -> bool {
        match key {
            "max_turns" | "elite" | "environment" => rules == RuleSetKind::Turn,
            "max_seconds" => rules != RuleSetKind::Turn,
            "build" | "weapon" | "two_handed" | "players" => rules == RuleSetKind::Action,
            _ => true,
        }
    }

    /// The error for the first that is given, of those that a rule set does not have.
    fn check_for(&self, rules: RuleSetKind) -> Result<(), Problem> {
        let all = [
            ("max_turns", self.max_turns.is_some()),
            ("elite", self.elite.is_some()),
            ("environment", self.environment.is_some()),
            ("max_seconds", self.max_seconds.is_some()),
            ("build", self.build.is_some()),
            ("weapon", self.weapon.is_some()),
            ("two_handed", self.two_handed),
            ("players", self.players.is_some()),
        ];
        match all.into_iter().find(|(key, is_given)| *is_given && !Self::belongs(key, rules)) {
            Some((key, _)) => Err(rules.lacks(&format!("--{}", key.replace('_', "-")))),
            None => Ok(()),
        }
    }

    /// What `max_seconds` comes to.
    pub fn max_ticks(&self) -> Result<Option<Time>, Problem> {
        let Some(seconds) = self.max_seconds else { return Ok(None) };
        let (ticks, most) = ((seconds * Number::whole(TICKS_PER_SECOND)).floor(), MAX_FIGURE / 100);
        if ticks < 1 || seconds > Number::whole(most) {
            return Err(Problem::new(msg!("max-seconds-range", most)));
        }
        Ok(Some(ticks as Time))
    }

    /// The position of a boss alone, and the phase that it starts in.
    pub fn for_boss(&self, bosses: &Bosses, id: &str) -> Result<(usize, PhaseId), Problem> {
        self.check_for(RuleSetKind::Boss)?;
        self.max_ticks()?;
        if self.difficulty.as_ref().is_some_and(|id| *id != bosses.normal.id) {
            return Err(RuleSetKind::Boss.lacks("--difficulty"));
        }
        let ids = || bosses.list.iter().map(|boss| boss.label.id.as_str());
        let index =
            ids().position(|it| it == id).ok_or_else(|| Problem::unknown("enemy", id, ids()))?;
        let find = |id| Problem::find("phase", &bosses.list[index].mind.phases.list, id);
        Ok((index, self.phase.as_deref().map(find).transpose()?.unwrap_or_default()))
    }

    pub fn for_action(
        &self,
        rules: &action::rules::Rules,
        id: &str,
    ) -> Result<action::Setup, Problem> {
        self.check_for(RuleSetKind::Action)?;
        let mut setup =
            action::Setup::new(rules, Problem::find("encounter", &rules.encounters, id)?);
        if let Some(id) = &self.build {
            setup = setup.with_build(rules, Problem::find("build", &rules.builds, id)?);
        }
        if let Some(id) = &self.weapon {
            setup.loadout.weapon = Some(Problem::find("weapon", &rules.weapons, id)?);
        }
        setup.loadout.is_two_handed |= self.two_handed;
        if let Some(players) = self.players {
            if !(1..=MAX_PLAYERS as u32).contains(&players) {
                return Err(Problem::new(msg!("players-range", most = MAX_PLAYERS)));
            }
            setup.players = players as u8;
        }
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
        setup.max_ticks = self.max_ticks()?.unwrap_or(setup.max_ticks);
        Ok(setup)
    }

    pub fn for_fight(&self, rules: &Rules, encounter: EncounterId) -> Result<Setup, Problem> {
        let (level, max_turns) = self.shared(rules)?;
        let written = Setup::new(rules, encounter);
        let members = rules.encounters[encounter].members.iter();
        let known = members.flat_map(|member| rules.enemies[member.enemy].mind.phases.list.ids());
        let phase = |id: &str| {
            written.find_phase(rules, id).ok_or_else(|| Problem::unknown("phase", id, known))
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

    pub fn for_run(&self, rules: &Rules, id: RunId) -> Result<Course, Problem> {
        self.check_for_run()?;
        self.shared(rules).map(|(level, max_turns)| Course::new(rules, id, level, max_turns))
    }

    pub fn for_action_run(
        &self,
        rules: &action::rules::Rules,
        id: RunId,
    ) -> Result<action::Course, Problem> {
        self.check_for_run()?;
        let first = rules.run.encounters_by_floor(id)[0][0];
        // The run's player is the pack's own, whatever build an encounter has for itself.
        let own = || rules.player.build.map(|id| rules.builds[id].label.id.clone());
        let build = self.build.clone().or_else(own);
        let usual =
            Self { build, ..self.clone() }.for_action(rules, &rules.encounters[first].label.id)?;
        Ok(action::Course {
            players: self.players.map(|_| usual.players),
            max_ticks: self.max_ticks()?,
            ..action::Course::new(rules, id, usual)
        })
    }

    fn check_for_run(&self) -> Result<(), Problem> {
        if self.elite.is_some() || self.environment.is_some() || self.phase.is_some() {
            return Err(Problem::new(msg!("not-for-runs")).help(msg!("not-for-runs-help")));
        }
        Ok(())
    }

    fn shared(&self, rules: &Rules) -> Result<(Level, Time), Problem> {
        self.check_for(RuleSetKind::Turn)?;
        let max_turns = self.max_turns.unwrap_or(rules.battle.max_turns);
        if !(1..=MAX_FIGURE as Time).contains(&max_turns) {
            return Err(Problem::new(msg!("max-turns-range", most = MAX_FIGURE)));
        }
        let level = self.difficulty.as_deref().map(|name| level_named(rules, name)).transpose()?;
        Ok((level.unwrap_or_default(), max_turns))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_condition_that_an_older_file_lacks_is_not_given() {
        let older = json!({ "difficulty": "hard", "elite": null, "max_seconds": "2.5" });
        let read: Conditions = serde_json::from_value(older).unwrap();
        let given = [("difficulty", "hard"), ("max_seconds", "2.5")];
        assert_eq!(read.given(), given.map(|(key, value)| (key.to_owned(), json!(value))));
    }

    #[test]
    fn only_a_condition_can_be_added_and_only_as_its_own_type() {
        let with = |key, value| Conditions::default().with(key, &value);
        assert_eq!(with("max_turns", json!(9)).unwrap().max_turns, Some(9));
        assert_eq!([with("max_turns", json!("many")), with("seed", json!(9))], [None, None]);
    }
}

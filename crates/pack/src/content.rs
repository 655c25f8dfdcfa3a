//! A pack's tables, by its rule set.

use std::sync::Arc;

use bossforge_action::rules as action;
use bossforge_boss::Bosses;
use bossforge_run::rules::Tables;
use bossforge_turn::rules as turn;
use bossforge_words::msg;

use crate::Conditions;
use crate::problem::Problem;
use crate::rule_set::RuleSetKind;
use crate::subject::{Subject, level_named};

#[derive(Debug)]
pub enum Content {
    Turn(Arc<turn::Rules>),
    Action(Arc<action::Rules>),
    Boss(Arc<Bosses>),
}

impl Content {
    pub fn rule_set(&self) -> RuleSetKind {
        match self {
            Self::Turn(_) => RuleSetKind::Turn,
            Self::Action(_) => RuleSetKind::Action,
            Self::Boss(_) => RuleSetKind::Boss,
        }
    }

    /// Whether another pack is for the same rules, and has a deck if this one has.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Turn(own), Self::Turn(other)) => own.has_deck() == other.has_deck(),
            _ => self.rule_set() == other.rule_set(),
        }
    }

    /// The tables of its runs, unless its rule set has none.
    pub fn runs(&self) -> Option<&Tables> {
        match self {
            Self::Turn(rules) => Some(&rules.run),
            Self::Action(rules) => Some(&rules.run),
            Self::Boss(_) => None,
        }
    }

    /// The position of a run's floor, from its number.
    pub fn floor_of(&self, run: &str, floor: usize) -> Result<usize, Problem> {
        let floors = self.runs().and_then(|it| Some(it.runs[it.runs.find(run)?].floors()));
        let most = floors.ok_or(Problem::new(msg!("floor-outside-run", id = run)))?;
        let is_there = (1..=most).contains(&floor);
        is_there.then(|| floor - 1).ok_or(Problem::new(msg!("no-such-floor", id = run, most)))
    }

    /// The error for taking this pack for one of another rule set.
    pub fn is_not(&self, wanted: RuleSetKind) -> Problem {
        let [rules, wanted] = [self.rule_set(), wanted].map(RuleSetKind::word);
        match self {
            Self::Boss(_) => Problem::new(msg!("no-fights")).help(msg!("no-fights-help")),
            _ => Problem::new(msg!("wrong-rules", rules, wanted)),
        }
    }

    /// Whether an id is one that a trial's `encounter`, `difficulty`, `build` or `weapon` can take.
    pub(crate) fn check_name(&self, key: &str, id: &str) -> Result<(), Problem> {
        match (self, key) {
            (Self::Turn(rules), "encounter") => {
                Subject::named(&rules.encounters, &rules.run, id).map(drop)
            }
            (Self::Turn(rules), "difficulty") => level_named(rules, id).map(drop),
            (Self::Action(rules), "encounter") => {
                Subject::named(&rules.encounters, &rules.run, id).map(drop)
            }
            (Self::Action(rules), "difficulty") => {
                Problem::find(key, &rules.difficulties, id).map(drop)
            }
            (Self::Action(rules), "build") => Problem::find(key, &rules.builds, id).map(drop),
            (Self::Action(rules), "weapon") => Problem::find(key, &rules.weapons, id).map(drop),
            (Self::Boss(bosses), "encounter") => {
                Conditions::default().for_boss(bosses, id).map(drop)
            }
            _ => Err(self.rule_set().lacks(key)),
        }
    }
}

//! A pack's tables, by its rule set.

use std::sync::Arc;

use bossforge_action::rules as action;
use bossforge_boss::BossRules;
use bossforge_turn::rules as turn;
use bossforge_words::msg;

use crate::problem::Problem;
use crate::target::{Subject, level_named};

/// Which rules a pack is written for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleSet {
    /// The match battle.
    Turn,
    /// Real-time combat.
    Action,
    /// Phases and moves alone, for a game that runs its own fights.
    Boss,
}

#[derive(Debug)]
pub enum Content {
    Turn(Arc<turn::Rules>),
    Action(Arc<action::Rules>),
    Boss(Vec<BossRules>),
}

impl Content {
    pub fn rule_set(&self) -> RuleSet {
        match self {
            Self::Turn(_) => RuleSet::Turn,
            Self::Action(_) => RuleSet::Action,
            Self::Boss(_) => RuleSet::Boss,
        }
    }

    /// The error for taking this pack for one of another rule set.
    pub fn is_not(&self, wanted: RuleSet) -> Problem {
        let [rules, wanted] =
            [self.rule_set(), wanted].map(|it| crate::word_for(it).unwrap_or_default());
        match self {
            Self::Boss(_) => Problem::new(msg!("no-fights")).help(msg!("no-fights-help")),
            _ => Problem::new(msg!("wrong-rules", rules = rules, wanted = wanted)),
        }
    }

    /// Whether an id is one that a trial's `encounter`, `difficulty`, `build` or `weapon` can take.
    pub(crate) fn check_name(&self, key: &str, id: &str) -> Result<(), Problem> {
        match (self, key) {
            (Self::Turn(rules), "encounter") => Subject::named(rules, id).map(drop),
            (Self::Turn(rules), "difficulty") => level_named(rules, id).map(drop),
            (Self::Action(rules), "encounter") => {
                Problem::find(key, &rules.encounters, id).map(drop)
            }
            (Self::Action(rules), "difficulty") => {
                Problem::find(key, &rules.difficulties, id).map(drop)
            }
            (Self::Action(rules), "build") => Problem::find(key, &rules.builds, id).map(drop),
            (Self::Action(rules), "weapon") => Problem::find(key, &rules.weapons, id).map(drop),
            _ => Err(self.rule_set().lacks(key)),
        }
    }
}

impl RuleSet {
    /// The error for a key, flag or call that belongs to another rule set.
    pub fn lacks(self, what: &str) -> Problem {
        let rules = crate::word_for(self).unwrap_or_default();
        let instead = match what {
            "turns" => Some("seconds"),
            "seconds" => Some("turns"),
            "--max-turns" => Some("--max-seconds"),
            "--max-seconds" => Some("--max-turns"),
            _ => None,
        };
        Problem::new(msg!("other-rules", what = what, rules = rules))
            .help(instead.map(|word| msg!("did-you-mean", word = word)))
    }
}

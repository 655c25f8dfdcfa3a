//! What loading gives.

use bossforge_core::Label;

use crate::content::Content;
use crate::problem::{Problem, Problems};
use crate::rule_set::RuleSetKind;
use crate::scenario::Scenario;
use crate::target::Target;
use crate::tree::Tree;

/// A checked and compiled pack.
#[derive(Debug)]
pub struct Pack {
    /// What it was compiled from. To vary a figure, change a copy and compile again.
    pub tree: Tree,
    pub content: Content,
    pub targets: Vec<Target>,
    pub scenarios: Vec<Scenario>,
    pub warnings: Problems,
}

impl Pack {
    /// The match battle's tables, or the error for a pack of another rule set.
    pub fn turn(&self) -> Result<&bossforge_turn::rules::Rules, Problem> {
        match &self.content {
            Content::Turn(rules) => Ok(rules),
            other => Err(other.is_not(RuleSetKind::Turn)),
        }
    }

    /// Whether it is of the turn rules, and its player has cards and no board.
    pub fn has_deck(&self) -> bool {
        matches!(&self.content, Content::Turn(rules) if rules.has_deck())
    }

    /// The tables of real-time combat, or the error for a pack of another rule set.
    pub fn action(&self) -> Result<&bossforge_action::rules::Rules, Problem> {
        match &self.content {
            Content::Action(rules) => Ok(rules),
            other => Err(other.is_not(RuleSetKind::Action)),
        }
    }

    /// The tables of bosses alone, or the error for a pack of another rule set.
    pub fn bosses(&self) -> Result<&bossforge_boss::Bosses, Problem> {
        match &self.content {
            Content::Boss(rules) => Ok(rules),
            other => Err(other.is_not(RuleSetKind::Boss)),
        }
    }

    /// Each enemy's label, in the pack's order.
    pub fn enemies(&self) -> Vec<&Label> {
        match &self.content {
            Content::Turn(rules) => rules.enemies.rows().iter().map(|enemy| &enemy.label).collect(),
            Content::Action(rules) => {
                rules.enemies.rows().iter().map(|enemy| &enemy.label).collect()
            }
            Content::Boss(bosses) => bosses.list.iter().map(|boss| &boss.label).collect(),
        }
    }
}

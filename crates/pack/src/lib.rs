//! From a designer's files to the tables that the rules run on, in four stages.
//!
//! 1. `read/` turns each file, bundle and `--set` into a [`Tree`], in which every value keeps its
//!    origin. `sheet/` does the same for spreadsheets.
//! 2. `merge` lays the trees over one another.
//! 3. `schema/` checks every key and value.
//! 4. `compile/` resolves ids, compiles expressions and builds the tables.
//!
//! The last two go on past an error, so that a designer sees all of them at once. Files come
//! through [`Files`], so loading does no I/O of its own.
//!
//! This crate is internal to Bossforge and may change in any release. Games use `bossforge`.

mod cell;
mod compile;
mod conditions;
mod content;
#[cfg(feature = "drawn-errors")]
mod draw;
#[cfg(feature = "edit")]
mod edit;
mod expr;
mod figure;
mod files;
mod merge;
mod problem;
mod read;
pub mod scenario;
mod schema;
#[cfg(feature = "sheets")]
pub mod sheet;
mod spelling;
mod stored;
mod suggest;
mod target;
mod tree;
#[cfg(feature = "write")]
pub mod write;

use bossforge_boss::BossRules;
use bossforge_core::Label;

pub use cell::Cell;
pub use conditions::Conditions;
pub use content::{Content, RuleSet};
#[cfg(feature = "edit")]
pub use edit::{CellChange, Edit, cell_changes, edits};
pub use figure::{Change, Figure, Notation};
pub use files::{Disk, Files, InMemory, locate};
pub use problem::{Problem, Problems, Severity};
pub use read::{BUILT_IN, FORMAT, ROOT_FILE, defaults};
pub use schema::look::IMAGE_TYPES;
#[cfg(feature = "schema")]
pub use schema::publish::{json_schema, reference};
pub use spelling::word_for;
pub use stored::Stored;
pub use suggest::suggestion;
pub use target::{Answer, Comparison, Fairness, Subject, Target, Trial, level_named};
pub use tree::{At, Origin, Tree};

/// A checked and compiled pack.
#[derive(Debug)]
pub struct Pack {
    /// What it was compiled from. To vary a figure, change a copy and compile again.
    pub tree: Tree,
    pub content: Content,
    pub targets: Vec<Target>,
    pub scenarios: Vec<scenario::Scenario>,
    pub warnings: Problems,
}

impl Pack {
    /// The match battle's tables, or the error for a pack of another rule set.
    pub fn turn(&self) -> Result<&bossforge_turn::rules::Rules, Problem> {
        match &self.content {
            Content::Turn(rules) => Ok(rules),
            other => Err(other.is_not(RuleSet::Turn)),
        }
    }

    /// The tables of real-time combat, or the error for a pack of another rule set.
    pub fn action(&self) -> Result<&bossforge_action::rules::Rules, Problem> {
        match &self.content {
            Content::Action(rules) => Ok(rules),
            other => Err(other.is_not(RuleSet::Action)),
        }
    }

    /// Each enemy's label, in the pack's order.
    pub fn enemies(&self) -> Vec<&Label> {
        match &self.content {
            Content::Turn(rules) => rules.enemies.rows().iter().map(|enemy| &enemy.label).collect(),
            Content::Action(rules) => {
                rules.enemies.rows().iter().map(|enemy| &enemy.label).collect()
            }
            Content::Boss(bosses) => bosses.iter().map(|boss| &boss.label).collect(),
        }
    }

    /// An enemy as a boss with no fight around it.
    pub fn boss(&self, id: &str) -> Result<BossRules, Problem> {
        let found = match &self.content {
            Content::Turn(rules) => {
                rules.enemies.find(id).map(|id| compile::boss_of(&rules.enemies[id]))
            }
            Content::Action(rules) => {
                rules.enemies.find(id).map(|id| compile::boss_of_monster(rules, &rules.enemies[id]))
            }
            Content::Boss(bosses) => bosses.iter().find(|boss| boss.label.id == id).cloned(),
        };
        found.ok_or_else(|| {
            Problem::unknown("enemy", id, self.enemies().iter().map(|label| label.id.as_str()))
        })
    }
}

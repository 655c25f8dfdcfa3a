//! From a merged tree to tables: ids are resolved, expressions compiled, and whatever concerns more
//! than one key is checked.
//!
//! A part that has an error is compiled with a stand-in, so that the rest is still checked. Tables
//! with stand-ins are never used.

mod action;
mod boss;
mod bot;
mod common;
mod interval;
pub(crate) mod like;
mod lint;
mod mind;
mod phases;
mod profile;
mod rule_set;
mod run;
mod scenario;
mod target;
mod turn;

use std::sync::Arc;

use bossforge_boss::{BossRules, Bosses};

use crate::content::Content;
use crate::pack::Pack;
use crate::problem::{Problem, Problems};
use crate::rule_set::RuleSetKind;
use crate::schema::{self, Field, Read};
use crate::tree::Tree;

impl Tree {
    /// Checks and compiles the pack. The error holds every problem that was found.
    pub fn compile(self) -> Result<Pack, Problems> {
        // The rules count on the defaults, which a bundle that was made elsewhere may lack.
        self.with_defaults()?.compile_whole()
    }

    fn compile_whole(self) -> Result<Pack, Problems> {
        let mut problems = Problems::default();
        self.warnings.iter().for_each(|warning| problems.push(warning.clone()));
        let root = &*like::expanded(&self.root, &mut problems);
        let compiled = match RuleSetKind::of(root)? {
            RuleSetKind::Turn => {
                schema::turn::TurnPack::read(root, &mut problems).and_then(|pack| {
                    let (rules, has_all_subjects) = turn::compile(&pack, &mut problems)?;
                    let targets = if has_all_subjects { pack.target } else { Field::Absent };
                    let content = Content::Turn(rules.into());
                    let scenarios = scenario::of_turns(&pack.scenario, &content, &mut problems);
                    Some((content, targets, scenarios))
                })
            }
            RuleSetKind::Action => {
                schema::action::ActionPack::read(root, &mut problems).and_then(|pack| {
                    let rules = action::compile(&pack, root, &mut problems)?;
                    // Targets name things in the compiled tables, which lack whatever could not be read.
                    let targets = if problems.errors() == 0 { pack.target } else { Field::Absent };
                    let content = Content::Action(rules.into());
                    let scenarios = scenario::of_real_time(&pack.scenario, &content, &mut problems);
                    Some((content, targets, scenarios))
                })
            }
            RuleSetKind::Boss => schema::boss::BossPack::read(root, &mut problems).map(|pack| {
                let content = Content::Boss(boss::compile(&pack, &mut problems).into());
                let targets = if problems.errors() == 0 { pack.target } else { Field::Absent };
                let scenarios = scenario::of_bosses(&pack.scenario, &content, &mut problems);
                (content, targets, scenarios)
            }),
        };
        let compiled = compiled.map(|(content, targets, scenarios)| {
            let targets = target::compile_all(targets.items(), &content, &mut problems);
            (content, targets, scenarios)
        });
        match compiled.filter(|_| problems.errors() == 0) {
            Some((content, targets, scenarios)) => {
                Ok(Pack { tree: self, content, targets, scenarios, warnings: problems })
            }
            None => Err(problems),
        }
    }
}

impl Pack {
    /// Tables that have an enemy as a boss alone: the pack's own, or else some that are made for it.
    pub fn alone(&self, id: &str) -> Result<Arc<Bosses>, Problem> {
        if let Content::Boss(bosses) = &self.content {
            return Ok(bosses.clone());
        }
        let bots = profile::compile(&Default::default(), &mut Problems::default());
        Ok(Bosses::new(vec![self.boss(id)?], bots).into())
    }

    /// An enemy as a boss with no fight around it.
    pub fn boss(&self, id: &str) -> Result<BossRules, Problem> {
        let found = match &self.content {
            Content::Turn(rules) => {
                rules.enemies.find(id).map(|id| boss::boss_of(&rules.enemies[id]))
            }
            Content::Action(rules) => {
                rules.enemies.find(id).map(|id| action::boss_of_monster(rules, &rules.enemies[id]))
            }
            Content::Boss(bosses) => {
                bosses.list.iter().find(|boss| boss.label.id == id).map(|it| (**it).clone())
            }
        };
        found.ok_or_else(|| {
            Problem::unknown("enemy", id, self.enemies().iter().map(|label| label.id.as_str()))
        })
    }
}

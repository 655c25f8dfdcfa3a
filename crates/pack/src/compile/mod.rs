//! From a merged tree to tables: ids are resolved, expressions compiled, and whatever concerns more
//! than one key is checked.
//!
//! A part that has an error is compiled with a stand-in, so that the rest is still checked. Tables
//! with stand-ins are never used.

mod action;
mod board;
mod boss;
mod capacity;
mod effect;
mod encounter;
mod enemy;
mod interval;
mod lint;
mod mind;
mod names;
mod phases;
mod rule_set;
mod run;
mod scenario;
mod status;
mod target;
mod turn;

use bossforge_core::{Label, Time};
use bossforge_words::msg;

pub(crate) use action::boss_of_monster;
pub(crate) use boss::boss_of;
pub(crate) use names::Names;

use crate::problem::{Problem, Problems};
use crate::schema::{self, Duration, Field, Read};
use crate::tree::{At, Tree};
use crate::{Content, Pack, RuleSet};

impl Tree {
    /// Checks and compiles the pack. The error holds every problem that was found.
    pub fn compile(self) -> Result<Pack, Problems> {
        // The rules count on the defaults, which a bundle that was made elsewhere may lack.
        self.with_defaults()?.compile_whole()
    }

    fn compile_whole(self) -> Result<Pack, Problems> {
        let mut problems = Problems::default();
        self.0.origin.warnings().iter().for_each(|warning| problems.push(warning.clone()));
        let compiled = match self.rule_set()? {
            RuleSet::Turn => {
                schema::turn::TurnPack::read(&self.0, &mut problems).and_then(|pack| {
                    let (rules, has_all_subjects) = turn::compile(&pack, &mut problems)?;
                    let targets = if has_all_subjects { pack.target } else { Field::Absent };
                    let content = Content::Turn(rules.into());
                    let scenarios = scenario::of_turns(&pack.scenario, &content, &mut problems);
                    Some((content, targets, scenarios))
                })
            }
            RuleSet::Action => {
                schema::action::ActionPack::read(&self.0, &mut problems).and_then(|pack| {
                    let rules = action::compile(&pack, &mut problems)?;
                    // Targets name things in the compiled tables, which lack whatever could not be read.
                    let targets = if problems.errors() == 0 { pack.target } else { Field::Absent };
                    let content = Content::Action(rules.into());
                    let scenarios = scenario::of_real_time(&pack.scenario, &content, &mut problems);
                    Some((content, targets, scenarios))
                })
            }
            RuleSet::Boss => schema::boss::BossPack::read(&self.0, &mut problems).map(|pack| {
                (Content::Boss(boss::compile(&pack, &mut problems)), Field::Absent, Vec::new())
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

/// Enemies, encounters and runs are all played by id, so no two may share one.
fn check_unshared<'a>(
    ids: impl Iterator<Item = At<&'a str>>,
    is_taken: impl Fn(&str) -> bool,
    problems: &mut Problems,
) {
    for id in ids.filter(|id| is_taken(id)) {
        problems.push(
            Problem::at(&id.origin, msg!("id-shared", id = id.value)).help(msg!("rename-help")),
        );
    }
}

fn label(id: &str, keys: &schema::mind::Label) -> Label {
    let word = |field: &Field<String>| field.get().map(|word| word.value.clone());
    let mut label = Label::new(id);
    (label.name, label.flavour, label.warning) =
        (keys.name.text(), keys.flavour.text(), keys.warning.text());
    (label.cue, label.icon, label.aura) = (word(&keys.cue), word(&keys.icon), word(&keys.aura));
    label.image = keys.image.get().map(|image| image.0.clone());
    label.pose = keys.pose.word().and_then(crate::word_for);
    label.motion = keys.motion.word().and_then(crate::word_for);
    label.shakes = keys.shake.is_true();
    label
}

/// A time in the rule set's own unit.
fn time(field: &Field<Duration>, rules: RuleSet, problems: &mut Problems) -> Option<Time> {
    let given = field.get()?;
    match (given.value, rules) {
        (Duration::Seconds(_), RuleSet::Turn) => {
            problems.keep(Err(Problem::at(&given.origin, msg!("seconds-in-turns"))
                .help(msg!("seconds-in-turns-help"))))
        }
        (Duration::Steps(time) | Duration::Seconds(time), _) => Some(time),
    }
}

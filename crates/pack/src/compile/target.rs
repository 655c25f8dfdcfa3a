//! Targets.

use bossforge_turn::rules::{Level, Rules};
use bossforge_words::msg;

use crate::problem::{Problem, Problems};
use crate::schema::{Share, turn};
use crate::target::{Comparison, Subject, Target, Trial, level_named};
use crate::tree::At;

const DEFAULT_BOT: &str = "average";

pub(super) fn compile(
    keys: &At<turn::Target>,
    rules: &Rules,
    problems: &mut Problems,
) -> Option<Target> {
    let subject = subject(
        keys.trial.encounter.required("encounter", &keys.origin, problems)?,
        rules,
        problems,
    )?;
    let plain = Trial { subject, bot: keys.with(DEFAULT_BOT.to_owned()), level: Level::default() };
    let own = trial(&keys.trial, plain, rules, problems);
    let others = [
        (Comparison::HarderThan, &keys.harder_than),
        (Comparison::NoEasierThan, &keys.no_easier_than),
    ];
    if keys.win_rate.is_absent()
        && keys.turns.is_absent()
        && others.iter().all(|(_, other)| other.is_absent())
    {
        problems
            .push(Problem::at(&keys.origin, msg!("idle-target")).help(msg!("idle-target-help")));
    }
    Some(Target {
        origin: keys.origin.clone(),
        win_rate: keys.win_rate.get().map(|range| range.0.map(Share::percent)),
        turns: keys.turns.get().map(|range| range.0),
        comparisons: others
            .into_iter()
            .filter_map(|(how, other)| {
                Some((how, trial(other.get()?, own.clone(), rules, problems)))
            })
            .collect(),
        trial: own,
    })
}

/// `base`, with whatever the keys change.
fn trial(keys: &turn::Trial, base: Trial, rules: &Rules, problems: &mut Problems) -> Trial {
    let level = keys.difficulty.get().and_then(|name| {
        problems.keep(level_named(rules, name).map_err(|problem| problem.placed(&name.origin)))
    });
    Trial {
        subject: keys
            .encounter
            .get()
            .and_then(|id| subject(id, rules, problems))
            .unwrap_or(base.subject),
        bot: keys.bot.get().cloned().unwrap_or(base.bot),
        level: level.unwrap_or(base.level),
    }
}

fn subject(id: &At<String>, rules: &Rules, problems: &mut Problems) -> Option<Subject> {
    problems.keep(Subject::named(rules, id).map_err(|problem| problem.placed(&id.origin)))
}

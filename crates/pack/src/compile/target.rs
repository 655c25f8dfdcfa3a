//! Targets.

use bossforge_words::msg;

use crate::problem::{Problem, Problems};
use crate::schema::{Share, target as keys};
use crate::target::{Comparison, Fairness, Target, Trial};
use crate::tree::At;
use crate::{Conditions, Content, RuleSetKind};

const DEFAULT_BOT: &str = "average";

/// It stops at the last error that can be shown, since each takes a search of the pack to word.
pub(super) fn compile_all(
    all: &[At<keys::Target>],
    content: &Content,
    problems: &mut Problems,
) -> Vec<Target> {
    let targets =
        all.iter().map_while(|it| (!problems.is_full()).then(|| compile(it, content, problems)));
    targets.flatten().collect()
}

fn compile(keys: &At<keys::Target>, content: &Content, problems: &mut Problems) -> Option<Target> {
    let subject = keys.trial.encounter.required("encounter", &keys.origin, problems)?;
    let plain = Trial {
        subject: subject.value.clone(),
        bot: keys.with(DEFAULT_BOT.to_owned()),
        conditions: Conditions::default(),
    };
    let own = trial(&keys.trial, plain, content, problems);
    let (length, (foreign, key)) = match content {
        Content::Turn(_) => (&keys.turns, (&keys.seconds, "seconds")),
        _ => (&keys.seconds, (&keys.turns, "turns")),
    };
    let for_whole_fights = [
        keys.fair.get().map(|it| ("fair", &it.origin)),
        keys.no_exploit.get().map(|it| ("no_exploit", &it.origin)),
        keys.floor.get().map(|it| ("floor", &it.origin)),
        keys.survival.get().map(|it| ("survival", &it.origin)),
    ];
    if content.rule_set() == RuleSetKind::Boss {
        for (key, origin) in for_whole_fights.into_iter().flatten() {
            problems.push(RuleSetKind::Boss.lacks(key).placed(origin));
        }
    }
    let others = [
        (Comparison::HarderThan, &keys.harder_than),
        (Comparison::NoEasierThan, &keys.no_easier_than),
    ];
    if let Some(foreign) = foreign.get() {
        problems.push(content.rule_set().lacks(key).placed(&foreign.origin));
    } else if keys.win_rate.is_absent()
        && keys.survival.is_absent()
        && length.is_absent()
        && keys.attempts.is_absent()
        && !(keys.no_exploit.is_true() || keys.no_exploit.is_bad())
        && keys.fair.is_absent()
        && others.iter().all(|(_, other)| other.is_absent())
    {
        problems
            .push(Problem::at(&keys.origin, msg!("idle-target")).help(msg!("idle-target-help")));
    }
    Some(Target {
        origin: keys.origin.clone(),
        win_rate: keys.win_rate.get().map(|range| range.0.map(Share::percent)),
        floor: floor(keys, &own.subject, content, problems),
        survival: keys.survival.get().map(|range| range.0.map(Share::percent)),
        length: length.get().map(|range| range.0),
        attempts: keys.attempts.get().map(|range| range.0.map(|end| end.0.unsigned_abs())),
        no_exploit: keys.no_exploit.is_true(),
        comparisons: others
            .into_iter()
            .filter_map(|(how, other)| {
                Some((how, trial(other.get()?, own.clone(), content, problems)))
            })
            .collect(),
        fairness: keys.fair.get().and_then(|fair| {
            Some(fairness(&fair.with(fair.0.as_ref()?), &own.subject, content, problems))
        }),
        may_be_unfair: keys.fair.get().is_some_and(|fair| fair.0.is_none()),
        trial: own,
    })
}

fn floor(
    keys: &At<keys::Target>,
    subject: &str,
    content: &Content,
    problems: &mut Problems,
) -> Option<usize> {
    let floor = match keys.survival.get() {
        Some(_) => keys.floor.required("floor", &keys.origin, problems)?,
        None => keys.floor.get()?,
    };
    if keys.survival.is_absent() {
        keys.win_rate.required("win_rate", &floor.origin, problems)?;
    }
    problems
        .keep(content.floor_of(subject, floor.0 as usize).map_err(|it| it.placed(&floor.origin)))
}

fn fairness(
    keys: &At<&keys::Fairness>,
    subject: &str,
    content: &Content,
    problems: &mut Problems,
) -> Fairness {
    let rules = content.rule_set();
    let answer = keys.answer.get().map(|answer| {
        (crate::word_for(answer.0).unwrap_or_default(), &answer.origin, answer.0.rule_set())
    });
    let given = [
        answer,
        keys.window.get().map(|it| ("window", &it.origin, RuleSetKind::Action)),
        keys.reaction.get().map(|it| ("reaction", &it.origin, RuleSetKind::Action)),
        keys.rounds.get().map(|it| ("rounds", &it.origin, RuleSetKind::Turn)),
    ];
    for (word, origin, _) in given.into_iter().flatten().filter(|(.., home)| *home != rules) {
        problems.push(rules.lacks(word).placed(origin));
    }
    if content.runs().is_some_and(|tables| tables.runs.find(subject).is_some()) {
        let problem = Problem::at(&keys.origin, msg!("fair-no-runs"));
        problems.push(problem.help(msg!("fair-target-run-help")));
    }
    Fairness {
        answer: keys.answer.word(),
        window: keys.window.ticks(),
        reaction: keys.reaction.ticks(),
        rounds: keys.rounds.number(),
    }
}

/// `base`, with whatever the keys change.
fn trial(keys: &keys::Trial, base: Trial, content: &Content, problems: &mut Problems) -> Trial {
    let mut is_known = |key: &str, id: &str, origin| {
        problems.keep(content.check_name(key, id).map_err(|it| it.placed(origin))).is_some()
    };
    let subject = keys.encounter.get().filter(|id| is_known("encounter", id, &id.origin));
    let mut conditions = base.conditions;
    for (key, id) in &keys.conditions.given {
        if is_known(key, id.as_str().unwrap_or_default(), &id.origin) {
            conditions = conditions.with(key, id).unwrap_or(conditions);
        }
    }
    Trial {
        subject: subject.map_or(base.subject, |id| id.value.clone()),
        bot: keys.bot.get().cloned().unwrap_or(base.bot),
        conditions,
    }
}

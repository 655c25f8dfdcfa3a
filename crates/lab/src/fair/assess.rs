//! Whether a fight leaves the player what a target asks, under any rule set.

use std::cmp::Reverse;

use bossforge_core::{Hp, Label, Time};
use bossforge_pack::{Answer, Conditions, Fairness, Pack, Problem, word_for};
use bossforge_record::{catalog, with_rules};
use bossforge_words::{Arg, Message, msg};
use serde::Serialize;

use super::action::{self, Way};
use super::question::Question;
use super::survey::{Report, Survey};
use super::turn;
use crate::monitor::Monitor;
use crate::rule_set::Measured;

pub(crate) struct Assessment {
    /// The narrowest window of any attack, or the damage of the worst round.
    pub(crate) figure: Option<f64>,
    pub(crate) flaws: Vec<Flaw>,
}

/// An attack or a round that leaves the player less than is asked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Flaw {
    #[serde(flatten)]
    pub lack: Lack,
    /// The answer that was asked for, if not any.
    pub answer: Option<&'static str>,
    /// Absent for the usual one.
    pub difficulty: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Lack {
    Attack {
        enemy: Label,
        moves: Vec<Label>,
        /// In its hardest case.
        window: Time,
        /// If nothing at all answers it, the ticks from its start to its hit.
        #[serde(skip)]
        notice: Time,
    },
    Round {
        encounter: Label,
        round: Time,
        damage: Hp,
        #[serde(skip)]
        deadly_from: Option<Time>,
    },
}

pub fn survey<'p>(pack: &'p Pack, question: Question) -> Result<Survey<'p>, Problem> {
    with_rules!(pack, |rules| {
        if question.reaction.is_some() && !rules.searches_attacks() {
            return Err(pack.content.rule_set().lacks("--reaction"));
        }
        rules.survey(question)
    })
}

pub(crate) fn searches_attacks(pack: &Pack) -> bool {
    with_rules!(pack, |rules| rules.searches_attacks())
}

/// The pack with each enemy's `attack` at its highest roll, if any is rolled. That is the one to
/// survey, since dice alone seldom come to it.
pub fn at_worst(pack: &Pack) -> Option<Pack> {
    let mut tree = None;
    for enemy in catalog(pack).enemies().into_iter().filter(|it| it.attack.exact().is_none()) {
        let highest = format!("enemy.{}.attack={}", enemy.label.id, enemy.attack.high);
        tree.get_or_insert_with(|| pack.tree.clone()).set(&highest).ok()?;
    }
    tree?.compile().ok()
}

/// Makes the search that `fair` makes unasked, whose seed is 0. If the monitor stops it, some flaws
/// may be missing.
pub(crate) fn assess(
    pack: &Pack,
    id: &str,
    conditions: &Conditions,
    wanted: Fairness,
    monitor: &dyn Monitor,
) -> Result<Assessment, Problem> {
    let conditions = &Conditions { max_turns: wanted.rounds, ..conditions.clone() };
    let question = Question { id: Some(id), conditions, reaction: wanted.reaction, seed: 0 };
    let worst = at_worst(pack);
    let report = survey(worst.as_ref().unwrap_or(pack), question)?.search(monitor);
    let (figure, lacks) = match &report {
        Report::Attacks(report) => of_attacks(report, wanted),
        Report::Rounds(report) => of_rounds(report, wanted),
    };
    let (answer, difficulty) = (wanted.answer.and_then(word_for), &conditions.difficulty);
    let flaws = lacks.into_iter().map(|lack| Flaw { lack, answer, difficulty: difficulty.clone() });
    Ok(Assessment { figure, flaws: flaws.collect() })
}

fn of_attacks(report: &action::Report, wanted: Fairness) -> (Option<f64>, Vec<Lack>) {
    let counts = |way| match wanted.answer {
        Some(Answer::Roll) => way == Way::Roll,
        Some(Answer::Block) => way == Way::Block,
        Some(Answer::Parry) => way == Way::Parry,
        Some(Answer::Step) => way == Way::Step,
        _ => true,
    };
    let widest = |case: &action::Answered| {
        let answers = case.answers.iter().filter(|answer| counts(answer.way));
        answers.map(action::Answer::window).max().unwrap_or(0)
    };
    let window =
        |attack: &action::Attack| attack.cases.iter().map(widest).fold(attack.window, Time::min);
    let narrow = report.attacks.iter().filter(|it| window(it) < wanted.window.unwrap_or(1));
    let lacks = narrow.map(|attack| Lack::Attack {
        enemy: attack.enemy.clone(),
        moves: attack.after.iter().copied().chain([attack.last]).cloned().collect(),
        window: window(attack),
        notice: attack.trace.as_ref().map_or(0, |trace| trace.notice),
    });
    (report.attacks.iter().map(window).min().map(f64::from), lacks.collect())
}

fn of_rounds(report: &turn::Report, wanted: Fairness) -> (Option<f64>, Vec<Lack>) {
    let counts = |answer: &turn::Answer| match wanted.answer {
        Some(Answer::Endure) => *answer == turn::Answer::Endure,
        Some(Answer::Defend) => *answer == turn::Answer::Defend,
        _ => true,
    };
    let lethal = report.rounds.iter().filter(|round| !round.answers.iter().any(counts));
    let lacks = lethal.map(|round| Lack::Round {
        encounter: round.encounter.clone(),
        round: round.round,
        damage: round.damage,
        deadly_from: round.deadly_from,
    });
    (report.rounds.iter().map(|round| round.damage).max().map(f64::from), lacks.collect())
}

impl Flaw {
    /// Whether it has an answer, for too short a time.
    pub(crate) fn is_narrow(&self) -> bool {
        matches!(self.lack, Lack::Attack { window: 1.., .. })
    }

    /// Whether it is the same attack or fight, and leaves the player no less time.
    pub(crate) fn is_no_worse_than(&self, old: &Self) -> bool {
        match (&self.lack, &old.lack) {
            (
                Lack::Attack { enemy, moves, window, notice },
                Lack::Attack { enemy: own, moves: same, window: width, notice: warning },
            ) => (enemy, moves) == (own, same) && (window, notice) >= (width, warning),
            (
                Lack::Round { damage, deadly_from, .. },
                Lack::Round { damage: earlier, deadly_from: began, .. },
            ) => {
                // A round that kills anyway is no worse for more damage.
                let mildness = |from: Option<Time>, damage| {
                    (from.unwrap_or(Time::MAX), Reverse(from.is_none().then_some(damage)))
                };
                mildness(*deadly_from, damage) >= mildness(*began, earlier)
            }
            _ => false,
        }
    }

    pub fn sentence(&self) -> Message {
        let answer = self.answer.unwrap_or("any");
        let flaw = match &self.lack {
            Lack::Attack { enemy, moves, window, .. } => {
                let name = Arg::joined(" → ", moves);
                let answer = msg!("fair-answer", answer);
                msg!("flaw-attack", enemy, name, answer, ticks = *window)
            }
            Lack::Round { encounter, round, damage, .. } => {
                let (round, damage) = (*round, *damage);
                msg!("flaw-round", name = encounter, round, damage, answer)
            }
        };
        match &self.difficulty {
            Some(difficulty) => msg!("flaw-on", flaw, difficulty),
            None => flaw,
        }
    }
}

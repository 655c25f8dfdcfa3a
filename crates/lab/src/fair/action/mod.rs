//! Answers to attacks in real time.
//!
//! 1. `cast` lists the foes in a fight, and `chain` a monster's attacks: each move, and each run of follow-ups.
//! 2. `case` lists the circumstances in which each can come.
//! 3. `take` plays one case, with the presses of `input`.
//! 4. `search` tries every press on every tick of it.
//! 5. `report` sums the cases up.

mod case;
mod cast;
mod chain;
mod condition;
mod input;
mod report;
mod search;
mod take;

use std::collections::BTreeSet;

use bossforge_action::Setup;
use bossforge_action::rules::{EnemyId, Rules};
use bossforge_core::{Id, Label, PhaseId, Time};
use bossforge_pack::{Conditions, Problem};
use bossforge_words::msg;
use rayon::prelude::*;

pub use case::Case;
use cast::Role;
use chain::Chain;
pub use chain::MAX_CHAIN;
pub use input::{Input, Press, Side, Way};
pub use report::{
    Answer, Answered, Attack, BuildAnswers, Report, Skip, Skipped, TIGHT, Trace, Windows,
};
use search::Solved;

use super::question::Question;
use crate::monitor::Monitor;

/// What the `average` bot takes to react to a signal that it expects: 320 ms.
pub const USUAL_REACTION: Time = 19;

#[derive(Debug)]
pub(crate) struct Survey<'p> {
    rules: &'p Rules,
    subjects: Vec<Subject>,
    reaction: Time,
    seed: u64,
}

/// One kind of monster, fought alone.
#[derive(Debug)]
struct Subject {
    enemy: EnemyId,
    /// One for each build.
    setups: Vec<Setup>,
    only_phase: Option<PhaseId>,
}

impl Subject {
    fn new(
        rules: &Rules,
        enemy: EnemyId,
        only_phase: Option<PhaseId>,
        conditions: &Conditions,
    ) -> Result<Self, Problem> {
        let builds = if conditions.build.is_some() || rules.builds.is_empty() {
            vec![conditions.build.clone()]
        } else {
            rules.builds.ids().map(|id| Some(id.to_owned())).collect()
        };
        let alone = &rules.encounters.rows()[enemy.index()].label.id;
        let setup = |build| {
            let conditions = Conditions { build, phase: None, ..conditions.clone() };
            Ok(Setup {
                players: 1,
                max_ticks: take::HORIZON,
                ..conditions.for_action(rules, alone)?
            })
        };
        let setups = builds.into_iter().map(setup).collect::<Result<_, Problem>>()?;
        Ok(Self { enemy, setups, only_phase })
    }
}

impl<'p> Survey<'p> {
    pub(crate) fn new(rules: &'p Rules, question: Question) -> Result<Self, Problem> {
        let Question { id, conditions, reaction, seed } = question;
        if id.is_some_and(|id| rules.run.runs.find(id).is_some()) {
            return Err(Problem::new(msg!("fair-no-runs")).help(msg!("fair-no-runs-help")));
        }
        let setup = id.map(|id| conditions.for_action(rules, id)).transpose()?;
        let encounter = setup.as_ref().map(|setup| &rules.encounters[setup.encounter]);
        let fights = encounter.map_or(rules.listed_encounters(), std::slice::from_ref);
        let sides = BTreeSet::from_iter(fights.iter().flat_map(|it| cast::of(rules, it)));
        let is_in_fight = |enemy: &EnemyId| {
            sides.contains(&(*enemy, Role::Foe))
                || (encounter.is_none() && !sides.contains(&(*enemy, Role::Ally)))
        };
        let only_phase = |enemy| {
            let (member, phase) = setup.as_ref()?.phase?;
            (encounter?.members[member].enemy == enemy).then_some(phase)
        };
        let subjects = (rules.enemies.iter().map(|(enemy, _)| enemy).filter(is_in_fight))
            .map(|enemy| Subject::new(rules, enemy, only_phase(enemy), conditions))
            .collect::<Result<_, _>>()?;
        let reaction = reaction.unwrap_or(USUAL_REACTION);
        Ok(Self { rules, subjects, reaction, seed })
    }

    /// Searches on the current rayon pool. The monitor is told of each case.
    pub(crate) fn search(&self, monitor: &dyn Monitor) -> Report<'p> {
        let mut report = Report {
            reaction: self.reaction,
            difficulty: self.difficulty(),
            attacks: Vec::new(),
            skipped: Vec::new(),
        };
        for subject in &self.subjects {
            let enemy = &self.rules.enemies[subject.enemy];
            let chains = Chain::all(self.rules, enemy, subject.only_phase);
            let solve = |chain| {
                let of_build = |setup| self.solve_cases(chain, setup, monitor);
                subject.setups.par_iter().flat_map_iter(of_build).collect()
            };
            let solved: Vec<_> = chains.searched.par_iter().map(solve).collect();
            chains
                .searched
                .iter()
                .zip(solved)
                .for_each(|(chain, solved)| report.add(chain, solved));
            report.note_gaps(self.rules, enemy, &chains);
        }
        report
    }

    /// One build's cases, up to the first that has no answer: that settles the verdict, and such
    /// cases are by far the slowest, since everything must be tried.
    fn solve_cases(
        &self,
        chain: &Chain<'p>,
        setup: &Setup,
        monitor: &dyn Monitor,
    ) -> Vec<Solved<'p>> {
        let mut solved = Vec::new();
        for case in Case::all(chain, setup, self.seed) {
            if monitor.is_stopped() {
                solved.push(Solved::Stopped);
                break;
            }
            solved.push(search::solve(chain, case, self.seed, self.reaction));
            monitor.advance(1);
            if let Some(Solved::Unanswered(_)) = solved.last() {
                break;
            }
        }
        solved
    }

    fn difficulty(&self) -> &'p Label {
        let id = self.subjects.first().map(|subject| subject.setups[0].difficulty);
        &self.rules.difficulties[id.unwrap_or_default()].label
    }
}

//! The worst round of a match battle.
//!
//! `beam` looks for the most dangerous states that a fight can come to, `play` says what the player
//! does to bring them on, and `report` plays the worst of them once more, to tell it.

mod beam;
mod look;
mod play;
mod report;

use bossforge_core::{DiceKey, Time};
use bossforge_pack::{Problem, Subject};
use bossforge_turn::Setup;
use bossforge_turn::rules::Rules;
use bossforge_words::msg;
use rayon::prelude::*;

pub use report::{Answer, Attack, Report, Round, Unseen};

use super::question::Question;
use crate::monitor::Monitor;

/// How many rounds are searched unasked. Buffs that add up make any fight lethal in the end, so the
/// bound is about the length of a boss fight.
pub const USUAL_ROUNDS: Time = 15;

#[derive(Debug)]
pub(crate) struct Survey<'p> {
    rules: &'p Rules,
    setups: Vec<Setup>,
    rounds: Time,
    key: DiceKey,
}

impl<'p> Survey<'p> {
    pub(crate) fn new(rules: &'p Rules, question: Question) -> Result<Self, Problem> {
        let Question { id, conditions, seed, .. } = question;
        let ids =
            match id.map(|id| Subject::named(&rules.encounters, &rules.run, id)).transpose()? {
                None => rules.encounters.iter().map(|(id, _)| id).collect(),
                Some(Subject::Encounter(id)) => vec![id],
                Some(Subject::Run(_)) => {
                    return Err(Problem::new(msg!("fair-no-runs")).help(msg!("fair-no-runs-help")));
                }
            };
        let rounds = conditions.max_turns.unwrap_or(USUAL_ROUNDS.min(rules.battle.max_turns));
        // The last round runs on to the player's next turn, as every other does.
        let setup = |id| {
            let written = conditions.for_fight(rules, id)?;
            Ok(Setup { is_hosted: true, max_turns: rounds + 1, ..written })
        };
        let setups = ids.into_iter().map(setup).collect::<Result<_, Problem>>()?;
        Ok(Self { rules, setups, rounds, key: DiceKey::new(seed, 0) })
    }

    /// Searches on the current rayon pool. The monitor is told of each state.
    pub(crate) fn search(&self, monitor: &dyn Monitor) -> Report<'p> {
        let worst_round = |setup| {
            let found = beam::search(self.rules, setup, self.rounds, self.key, monitor)?;
            Some(Round::new(self.rules, setup, &found))
        };
        Report::new(self.setups.par_iter().filter_map(worst_round).collect())
    }
}

//! One fight, with the journal that follows it.

use bossforge_core::{Dice, DiceKey};
use bossforge_pack::Problem;
use bossforge_turn::rules::Rules;
use bossforge_turn::{Event, Fight, Input, Refusal, Setup};
use bossforge_words::describe::Unit;
use bossforge_words::msg;

use crate::journal::{Journal, Scribe};

/// What changes a fight. It names things as the pack does, so it holds for a changed pack too.
#[derive(Debug)]
pub(super) enum Step {
    Turn(Input<'static>),
    Force { actor: String, id: String },
}

#[derive(Debug)]
pub(super) struct Stage {
    pub(super) setup: Setup,
    pub(super) fight: Fight,
    pub(super) journal: Journal,
    pub(super) bot_dice: Dice,
}

impl Stage {
    pub(super) fn begin(rules: &Rules, setup: Setup, key: DiceKey) -> Self {
        let mut journal = Journal::new(Unit::Turns);
        let fight = Fight::start(rules, &setup, key, &mut Scribe::new(&mut journal));
        journal.observe(0, fight.insights(rules));
        Self { setup, fight, journal, bot_dice: bossforge_bots::dice(key) }
    }

    pub(super) fn take<'p>(
        &mut self,
        rules: &'p Rules,
        step: &Step,
    ) -> Result<Vec<Event<'p>>, Problem> {
        let round = self.fight.round();
        match step {
            Step::Turn(input) => {
                let mut scribe = Scribe::new(&mut self.journal);
                self.fight.step(rules, input, &mut scribe).map_err(refused)?;
                let events = scribe.events;
                self.journal.observe(round, self.fight.insights(rules));
                Ok(events)
            }
            Step::Force { .. } if self.fight.outcome().is_some() => Err(refused(Refusal::Over)),
            Step::Force { actor, id } => {
                let (enemy, id) =
                    self.journal.order(self.fight.insights(rules), actor, id, round)?;
                self.fight.force_move(rules, &enemy, id, &mut Scribe::new(&mut self.journal));
                Ok(Vec::new())
            }
        }
    }
}

fn refused(refusal: Refusal) -> Problem {
    Problem::new(match refusal {
        Refusal::Over => msg!("refused-over"),
        Refusal::Stunned => msg!("refused-stunned"),
        Refusal::PathTooShort { min } => msg!("refused-short", min = min),
        Refusal::NeedsTarget => msg!("refused-needs-target"),
        Refusal::NoSuchTarget(_) | Refusal::Untargetable(_) => msg!("refused-target"),
        _ => msg!("refused-path"),
    })
}

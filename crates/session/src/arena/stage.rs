//! One fight, with the journal that follows it.

use bossforge_action::rules::{Gear, Loadout, Rules};
use bossforge_action::{Controls, Event, Fight, Refusal, Setup};
use bossforge_core::DiceKey;
use bossforge_pack::Problem;
use bossforge_words::describe::Unit;
use bossforge_words::msg;

use crate::journal::{Journal, Scribe};

/// What changes a fight. An hour has 216,000 ticks, so the rare steps are boxed.
#[derive(Debug)]
pub(super) enum Step {
    Tick(Controls),
    Equip(Box<Loadout>),
    Lend,
    /// An actor, and one of its moves.
    Force(Box<[String; 2]>),
}

#[derive(Debug)]
pub(super) struct Stage {
    pub(super) fight: Fight,
    pub(super) journal: Journal,
}

impl Stage {
    pub(super) fn begin(rules: &Rules, setup: &Setup, key: DiceKey) -> Self {
        let mut journal = Journal::new(Unit::Ticks);
        let fight = Fight::start(rules, setup, key, &mut Scribe::new(&mut journal));
        journal.observe(0, fight.insights(rules));
        Self { fight, journal }
    }

    pub(super) fn take<'p>(
        &mut self,
        rules: &'p Rules,
        step: &Step,
    ) -> Result<Vec<Event<'p>>, Problem> {
        let Self { fight, journal } = self;
        match step {
            _ if fight.outcome().is_some() => return Err(refused(Refusal::Over)),
            Step::Tick(controls) => {
                let mut scribe = Scribe::new(journal);
                fight.step(rules, controls, &[], &mut scribe).map_err(refused)?;
                let events = scribe.events;
                journal.observe(fight.now(), fight.insights(rules));
                return Ok(events);
            }
            Step::Equip(loadout) => fight.equip(rules, **loadout).map_err(refused)?,
            Step::Lend => Gear::all(rules)
                .filter(|gear| !matches!(gear, Gear::Item(_)))
                .for_each(|gear| fight.lend(rules, gear)),
            Step::Force(names) => {
                let [actor, id] = &**names;
                let (monster, id) = journal.order(fight.insights(rules), actor, id, fight.now())?;
                fight.force_move(rules, &monster, id, &mut Scribe::new(journal));
            }
        }
        Ok(Vec::new())
    }
}

fn refused(refusal: Refusal) -> Problem {
    Problem::new(match refusal {
        Refusal::Busy => msg!("refused-busy"),
        Refusal::NotOwned => msg!("refused-not-owned"),
        _ => msg!("refused-over"),
    })
}

//! A battle as it stands, with the journal that follows its latest fight.

use bossforge_core::{Dice, DiceKey};
use bossforge_pack::Problem;
use bossforge_record::battle::{Battle, Call};
use bossforge_record::{Start, Step, find_move};
use bossforge_turn::rules::Rules;
use bossforge_turn::{Event, Run};
use bossforge_words::describe::Unit;
use serde_json::Value as Json;

use crate::journal::{Journal, JournalSink};

#[derive(Debug)]
pub(super) struct LiveFight {
    pub(super) battle: Battle,
    pub(super) journal: Journal,
    pub(super) bot_dice: Dice,
    /// The run as this fight began, and how many steps the fight has had.
    pub(super) opening: Option<Run>,
    pub(super) steps: usize,
}

impl LiveFight {
    pub(super) fn begin(
        rules: &Rules,
        start: &Start,
        from: Option<&Json>,
    ) -> Result<Self, Problem> {
        let mut journal = Journal::new(Unit::Turns);
        let battle = Battle::begin(rules, start, from, &mut JournalSink::new(&mut journal))?;
        Ok(Self::of(rules, &battle, journal, start.key()))
    }

    /// `key` is that of a fight by itself.
    fn of(rules: &Rules, battle: &Battle, mut journal: Journal, key: DiceKey) -> Self {
        journal.observe(battle.fight.round() - 1, battle.fight.insights(rules));
        let key = battle.run.map_or(key, |run| run.fight(rules, battle.setup.max_turns).1);
        let bot_dice = bossforge_bots::dice(key);
        Self { battle: battle.clone(), journal, bot_dice, opening: battle.run, steps: 0 }
    }

    pub(super) fn take<'p>(
        &mut self,
        rules: &'p Rules,
        step: &Step,
    ) -> Result<Vec<Event<'p>>, Problem> {
        let (json, round) = (step.to_json(), self.battle.fight.round());
        let call = Call::read(&json)?;
        match call {
            Call::Buy { .. } => {
                let mut journal = Journal::new(Unit::Turns);
                self.battle.take(rules, call, &mut JournalSink::new(&mut journal))?;
                *self = Self::of(rules, &self.battle, journal, DiceKey::new(0, 0));
                return Ok(Vec::new());
            }
            Call::Force { actor, id } if self.battle.fight.outcome().is_none() => {
                let (enemy, id) = find_move(self.battle.fight.insights(rules), actor, id)?;
                self.journal.order(&enemy, id, round);
            }
            _ => {}
        }
        let mut sink = JournalSink::new(&mut self.journal);
        self.battle.take(rules, call, &mut sink)?;
        self.steps += 1;
        let (Call::Input(_), events) = (call, sink.events) else { return Ok(Vec::new()) };
        self.journal.observe(round, self.battle.fight.insights(rules));
        Ok(events)
    }
}

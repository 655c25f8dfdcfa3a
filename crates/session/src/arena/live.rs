//! One fight, with the journal that follows it.

use bossforge_action::rules::Rules;
use bossforge_action::{Event, Fight};
use bossforge_pack::Problem;
use bossforge_record::arena::{self, Call};
use bossforge_record::{Start, Step, find_move};
use bossforge_words::describe::Unit;
use serde_json::Value as Json;

use crate::journal::{Journal, JournalSink};

#[derive(Debug)]
pub(super) struct LiveFight {
    pub(super) fight: Fight,
    pub(super) journal: Journal,
}

impl LiveFight {
    pub(super) fn begin(
        rules: &Rules,
        start: &Start,
        from: Option<&Json>,
    ) -> Result<Self, Problem> {
        let mut journal = Journal::new(Unit::Ticks);
        let fight = arena::begin(rules, start, from, &mut JournalSink::new(&mut journal))?;
        journal.observe(fight.now(), fight.insights(rules));
        Ok(Self { fight, journal })
    }

    pub(super) fn take<'p>(
        &mut self,
        rules: &'p Rules,
        step: &Step,
    ) -> Result<Vec<Event<'p>>, Problem> {
        let (Self { fight, journal }, json) = (self, step.to_json());
        let call = Call::read(&json)?;
        if let (Call::Force { actor, id }, None) = (&call, fight.outcome()) {
            let (monster, id) = find_move(fight.insights(rules), actor, id)?;
            journal.order(&monster, id, fight.now());
        }
        let mut sink = JournalSink::new(journal);
        arena::take(rules, fight, &call, &mut sink)?;
        let (Call::Tick { .. }, events) = (call, sink.events) else { return Ok(Vec::new()) };
        journal.observe(fight.now(), fight.insights(rules));
        Ok(events)
    }
}

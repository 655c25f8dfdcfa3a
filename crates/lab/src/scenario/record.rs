//! Events as a scenario sees them: in JSON to be compared, and in words to be told.

use bossforge_action as action;
use bossforge_core::Time;
use bossforge_pack::scenario::{Pattern, Wanted};
use bossforge_record::intent_json;
use bossforge_turn::{self as turn, EnemyView};
use bossforge_words::{Arg, Message, msg, narrate, real_time};
use serde_json::{Value, json};

/// One thing that happened.
#[derive(Clone, Debug)]
pub struct Record {
    /// As `trace --json` prints it.
    pub json: Value,
    when: Message,
    /// Absent for what a told fight leaves out.
    sentence: Option<Arg>,
}

/// Whether `name` stands for `actor`, as `orc` and `orc#2` both do for `orc#2`.
pub(super) fn stands_for(name: &str, actor: &str) -> bool {
    name == actor || actor.split_once('#').is_some_and(|(id, _)| id == name)
}

fn holds(wanted: &Wanted, value: &Value) -> bool {
    match (wanted, value) {
        (_, Value::Array(items)) => items.iter().any(|item| holds(wanted, item)),
        (Wanted::Flag(flag), Value::Bool(value)) => flag == value,
        (Wanted::Word(word), Value::String(value)) => stands_for(word, value),
        (Wanted::Between([low, high]), _) => {
            value.as_i64().is_some_and(|n| *low <= n && n <= *high)
        }
        _ => false,
    }
}

impl Record {
    /// When it happened, and what.
    pub fn told(&self) -> Message {
        let what = self.sentence.clone().unwrap_or_else(|| self.json.to_string().into());
        msg!("scenario-event", when = self.when.clone(), what = what)
    }

    pub(super) fn is_told(&self) -> bool {
        self.sentence.is_some()
    }

    pub(super) fn is_a(&self, event: &str) -> bool {
        self.json["event"] == event
    }

    pub(super) fn fits(&self, pattern: &Pattern) -> bool {
        self.is_a(pattern.event) && self.misfits(pattern).next().is_none()
    }

    /// The keys in which it is not as the pattern wants.
    pub(super) fn misfits<'a>(
        &'a self,
        pattern: &'a Pattern,
    ) -> impl Iterator<Item = &'a (&'static str, Wanted)> {
        pattern.keys.iter().filter(|(key, wanted)| !holds(wanted, &self.json[*key]))
    }
}

/// Everything that has happened in a fight.
#[derive(Debug, Default)]
pub(super) struct Log(pub(super) Vec<Record>);

impl Log {
    pub(super) fn intent(&mut self, round: Time, enemy: &EnemyView) {
        let (actor, intent) = (narrate::actor(enemy.actor), narrate::intent_text(&enemy.intent));
        self.0.push(Record {
            json: intent_json(round, enemy),
            when: msg!("scenario-round", round = round),
            sentence: Some(msg!("scenario-intent", actor = actor, intent = intent).into()),
        });
    }
}

impl<'p> turn::Sink<'p> for Log {
    fn event(&mut self, event: turn::Event<'p>) {
        self.0.push(Record {
            json: json!(event),
            when: msg!("scenario-round", round = event.t),
            sentence: narrate::event(&event).map(Arg::from),
        });
    }
}

impl<'p> action::Sink<'p> for Log {
    fn event(&mut self, event: action::Event<'p>) {
        self.0.push(Record {
            json: json!(event),
            when: msg!("scenario-tick", tick = event.t),
            sentence: real_time::event(&event).map(Arg::from),
        });
    }
}

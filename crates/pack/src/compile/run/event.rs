//! Events, shops and rests.

use bossforge_run::rules::{Change, Choice, Draw, Effect, Event, EventOutcome};
use bossforge_words::msg;

use super::Compiler;
use super::effect::Home;
use crate::compile::common::label;
use crate::schema::run as keys;
use crate::tree::At;

impl Compiler<'_> {
    pub(super) fn event(&mut self, id: &At<&str>, keys: &keys::RunEvent) -> Event {
        if keys.stock.is_absent() && keys.choice.is_absent() {
            self.problems.error_with(&id.origin, msg!("idle-event"), msg!("idle-event-help"));
        }
        let stock = keys.stock.items().iter().filter_map(|stock| {
            let name = stock.0.id.required("id", &stock.origin, self.problems)?;
            Some(Draw { pool: self.pool(name)?, count: stock.0.count.number().unwrap_or(1) })
        });
        Event {
            label: label(id, &keys.label),
            stock: stock.collect(),
            choices: keys.choice.each().map(|(id, keys)| self.choice(&id, keys)).collect(),
        }
    }

    fn choice(&mut self, id: &At<&str>, keys: &keys::EventChoice) -> Choice {
        let shared = self.effects(&keys.r#do, Home::Event);
        let then = self.events.field(&keys.then, self.problems);
        let mut outcomes = Vec::from_iter(keys.outcome.each().map(|(id, keys)| EventOutcome {
            label: Some(label(&id, &keys.label)),
            weight: keys.weight.number().unwrap_or(1),
            effects: [shared.clone(), self.effects(&keys.r#do, Home::Event)].concat(),
            then: self.events.field(&keys.then, self.problems).or(then),
        }));
        if outcomes.is_empty() {
            outcomes.push(EventOutcome { label: None, weight: 1, effects: shared.clone(), then });
        }
        let is_fight = |effect: &&Effect| matches!(effect.change, Change::Fight(_));
        if outcomes.iter().all(|outcome| outcome.weight == 0) {
            self.problems.error(&id.origin, msg!("no-outcome"));
        } else if outcomes.iter().any(|it| it.effects.iter().filter(is_fight).count() > 1) {
            self.problems.error_with(&id.origin, msg!("two-fights"), msg!("two-fights-help"));
        }
        Choice {
            label: label(id, &keys.label),
            price: keys.price.number().unwrap_or(0),
            needs: keys.needs.get().and_then(|name| self.names.things.resolve(name, self.problems)),
            outcomes,
            shared: shared.len(),
        }
    }
}

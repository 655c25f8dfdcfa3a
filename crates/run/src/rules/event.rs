//! Events. A rest is one with two choices, and a shop is one with stock.

use bossforge_core::{Label, labelled};

use super::{Draw, Effect, EventId, ThingId};

/// How many choices an event may have.
pub const MAX_CHOICES: usize = 8;

#[derive(Debug)]
pub struct Event {
    pub label: Label,
    pub stock: Vec<Draw>,
    pub choices: Vec<Choice>,
}

labelled!(Event);

impl Event {
    /// In a shop the player stays until it leaves. Any other event ends with its first choice.
    pub fn is_shop(&self) -> bool {
        !self.stock.is_empty()
    }

    pub(super) fn outcomes(&self) -> impl Iterator<Item = &EventOutcome> {
        self.choices.iter().flat_map(|choice| &choice.outcomes)
    }
}

#[derive(Debug)]
pub struct Choice {
    pub label: Label,
    pub price: i32,
    /// What the player must own.
    pub needs: Option<ThingId>,
    /// One of them happens. There is at least one, and their weights are not all 0.
    pub outcomes: Vec<EventOutcome>,
    /// How many effects at the start of each outcome are the choice's own.
    pub shared: usize,
}

impl Choice {
    /// What it does whatever its outcome.
    pub fn effects(&self) -> &[Effect] {
        &self.outcomes[0].effects[..self.shared]
    }

    pub fn total_weight(&self) -> u64 {
        self.outcomes.iter().map(|outcome| u64::from(outcome.weight)).sum()
    }
}

#[derive(Debug)]
pub struct EventOutcome {
    /// A choice that lists no outcomes has one with no label.
    pub label: Option<Label>,
    pub weight: u32,
    pub effects: Vec<Effect>,
    /// The event that follows.
    pub then: Option<EventId>,
}

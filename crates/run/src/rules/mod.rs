//! The tables that a pack's runs compile to. The loader has checked every id and figure in them.

mod effect;
mod event;
mod layout;
mod memo;
mod thing;

use bossforge_core::{EncounterId, Table, ids};

pub use effect::{Amount, Change, Draw, Effect, Pool, Selection};
pub use event::{Choice, Event, EventOutcome, MAX_CHOICES};
pub use layout::{Act, Node, NodeKind, RunRules};
pub use memo::Memo;
pub use thing::{Thing, ThingKind};

ids! {
    RunId(u16);
    EventId(u16);
    /// Anything that a player can own.
    ThingId(u32);
}

pub type Things = Table<ThingId, Thing>;

#[derive(Debug, Default)]
pub struct Tables {
    pub runs: Table<RunId, RunRules>,
    pub events: Table<EventId, Event>,
    /// In the order of [`ThingKind`], and then of the pack.
    pub things: Things,
    pub memo: Memo,
}

impl Tables {
    /// The events that a node can show, and those that they can lead to.
    pub fn events_of(&self, node: &Node) -> Vec<&Event> {
        let (mut ids, mut done) = (node.events.clone(), 0);
        while let Some(&id) = ids.get(done) {
            for next in self.events[id].outcomes().filter_map(|outcome| outcome.then) {
                ids.extend(Some(next).filter(|next| !ids.contains(next)));
            }
            done += 1;
        }
        ids.into_iter().map(|id| &self.events[id]).collect()
    }

    /// Every effect that a visit to a node can run.
    fn effects_of<'t>(&'t self, node: &'t Node) -> impl Iterator<Item = &'t Effect> {
        let outcomes = self.events_of(node).into_iter().flat_map(Event::outcomes);
        outcomes.flat_map(|outcome| &outcome.effects).chain(&node.effects)
    }

    /// For each floor of a run, the encounters that can be fought there.
    pub fn encounters_by_floor(&self, id: RunId) -> Vec<Vec<EncounterId>> {
        let of_node = |node: &Node| {
            let of_events = self.effects_of(node).filter_map(|effect| match effect.change {
                Change::Fight(encounter) => Some(encounter),
                _ => None,
            });
            of_events.chain(node.encounters.iter().copied()).collect::<Vec<_>>()
        };
        let floors = self.runs[id].acts.iter().flat_map(|act| {
            (0..act.floors).map(|floor| act.nodes_on(floor).flat_map(|it| of_node(it.1)).collect())
        });
        floors.collect()
    }

    /// What a run can put before the player to take or to buy, in order.
    pub fn offered(&self, id: RunId) -> Vec<ThingId> {
        self.drawn(id, |change| matches!(change, Change::Offer { .. }))
    }

    /// That, with all else that it can give, and all that those can be upgraded to.
    pub fn obtainable(&self, id: RunId, start: impl Iterator<Item = ThingId>) -> Vec<ThingId> {
        let nodes = self.runs[id].acts.iter().flat_map(|act| &act.nodes);
        let mut effects = nodes.flat_map(|node| self.effects_of(node));
        let can_upgrade = effects.any(|effect| matches!(effect.change, Change::Upgrade(_)));
        let better = |id: &ThingId| self.things[*id].upgrades_to.filter(|_| can_upgrade);
        let mut all = self.drawn(id, |_| true);
        let mut newest: Vec<_> = all.iter().copied().chain(start).collect();
        while !newest.is_empty() {
            newest = newest.iter().filter_map(better).filter(|id| !all.contains(id)).collect();
            all.extend(&newest);
        }
        sorted(all)
    }

    fn drawn(&self, id: RunId, counts: impl Fn(&Change) -> bool) -> Vec<ThingId> {
        let nodes = || self.runs[id].acts.iter().flat_map(|act| &act.nodes);
        let changes = nodes().flat_map(|node| self.effects_of(node)).map(|effect| &effect.change);
        let stocks = nodes().flat_map(|node| self.events_of(node)).flat_map(|event| &event.stock);
        let draws = changes.filter(|change| counts(change)).flat_map(Change::draws).chain(stocks);
        sorted(draws.flat_map(|draw| draw.pool.iter().map(|(id, _)| *id)).collect())
    }
}

fn sorted(mut ids: Vec<ThingId>) -> Vec<ThingId> {
    ids.sort_unstable();
    ids.dedup();
    ids
}

//! What the player can pick from. Every kind of choice is one list.

use bossforge_core::Percent;
use serde::Serialize;
use smallvec::SmallVec;

use crate::rules::{Change, Choice, Effect, EventId, EventOutcome, Node, Tables, ThingId};
use crate::run::{Run, RunRefusal, RunStep};
use crate::visit::Place;

/// What a run asks the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Prompt {
    /// Which node of the map to go to.
    Route,
    /// Which one of some things to take, or to buy.
    Reward,
    /// What to buy, until it leaves.
    Shop,
    /// What to do in an event, such as a rest.
    Event,
    /// Which of its things to give up.
    Remove,
    /// Which of its things to upgrade.
    Upgrade,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// To a column of the next floor.
    Go(u8),
    Take(ThingId),
    Remove(ThingId),
    Upgrade(ThingId),
    /// One of the choices of the event that is shown.
    Choose(u8),
    Leave,
}

/// One option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub pick: Pick,
    pub price: i32,
    /// Why it cannot be picked.
    pub obstacle: Option<RunRefusal>,
}

type Entries = SmallVec<[Entry; 24]>;

impl Run {
    pub fn prompt(&self, tables: &Tables) -> Option<Prompt> {
        Some(match (self.place, self.effect(tables).map(|effect| &effect.change)) {
            _ if self.step != RunStep::Choice => return None,
            (Place::Route, _) => Prompt::Route,
            (Place::Event { event }, _) if tables.events[event].is_shop() => Prompt::Shop,
            (Place::Event { .. }, _) => Prompt::Event,
            (_, Some(Change::Offer { .. })) => Prompt::Reward,
            (_, Some(Change::Remove(_))) => Prompt::Remove,
            (_, Some(Change::Upgrade(_))) => Prompt::Upgrade,
            _ => return None,
        })
    }

    /// While it waits for a choice, at least one of them is open.
    pub fn options(&self, tables: &Tables) -> Entries {
        let free = |pick| Entry { pick, price: 0, obstacle: None };
        let owned = |change| self.hero.candidates(&tables.things, change).into_iter();
        match (self.place, self.effect(tables).map(|effect| &effect.change)) {
            _ if self.step != RunStep::Choice => Entries::new(),
            (Place::Route, _) => self.map.ways_on().map(Pick::Go).map(free).collect(),
            (Place::Event { event }, _) => {
                let mut entries = self.of_event(tables, event);
                let is_stuck = entries.iter().all(|entry| entry.obstacle.is_some());
                let may_leave = is_stuck || tables.events[event].is_shop();
                entries.extend(may_leave.then_some(free(Pick::Leave)));
                entries
            }
            (_, Some(Change::Offer { is_priced, .. })) => {
                let wares = self.offers.iter().map(|id| self.ware(tables, *id, *is_priced));
                wares.chain([free(Pick::Leave)]).collect()
            }
            (_, Some(it @ Change::Remove(_))) => owned(it).map(Pick::Remove).map(free).collect(),
            (_, Some(it @ Change::Upgrade(_))) => owned(it).map(Pick::Upgrade).map(free).collect(),
            _ => Entries::new(),
        }
    }

    /// The node that going to a column leads to.
    pub fn node_ahead<'t>(&self, tables: &'t Tables, column: u8) -> Option<&'t Node> {
        let index = self.map.node(self.map.trail().len(), column)?;
        tables.runs[self.id].acts[self.map.act()].nodes.get(usize::from(index))
    }

    /// One of the choices of the event that is shown.
    pub fn choice<'t>(&self, tables: &'t Tables, index: u8) -> Option<&'t Choice> {
        tables.events[self.event()?].choices.get(usize::from(index))
    }

    fn of_event(&self, tables: &Tables, event: EventId) -> Entries {
        let choices = (0..).zip(&tables.events[event].choices).map(|(index, choice)| {
            let is_open = self.chosen >> index & 1 == 0 && self.can_choose(tables, choice);
            self.entry(Pick::Choose(index), choice.price, is_open)
        });
        self.stock.iter().map(|id| self.ware(tables, *id, true)).chain(choices).collect()
    }

    /// Whether the player has what a choice needs, all that it is sure to remove or upgrade, and room
    /// for what it gives.
    pub fn can_choose(&self, tables: &Tables, choice: &Choice) -> bool {
        let is_futile = |Effect { change, chance }: &Effect| {
            matches!(change, Change::Remove(_) | Change::Upgrade(_))
                && *chance == Percent::FULL
                && self.hero.candidates(&tables.things, change).is_empty()
        };
        choice.needs.is_none_or(|id| self.hero.copies(&tables.things, id) > 0)
            && !choice.effects().iter().any(is_futile)
            && !self.gives_nothing(tables, choice)
    }

    /// Whether all that a choice gives is things, for none of which there is room.
    fn gives_nothing(&self, tables: &Tables, choice: &Choice) -> bool {
        let [EventOutcome { effects, then: None, .. }] = &choice.outcomes[..] else { return false };
        let is_cost = |effect: &&Effect| match effect.change {
            Change::MaxHp(amount) | Change::Coins(amount) => amount.most(1000) < 0,
            _ => matches!(effect.change, Change::LoseHp(_) | Change::Remove(_)),
        };
        let has_no_room = |effect: &Effect| {
            let draws = effect.change.draws();
            let mut things = draws.iter().flat_map(|draw| draw.pool.iter());
            !draws.is_empty() && !things.any(|(id, _)| self.has_room_for(&tables.things, *id))
        };
        let mut gains = effects.iter().filter(|effect| !is_cost(effect)).peekable();
        gains.peek().is_some() && gains.all(has_no_room)
    }

    fn ware(&self, tables: &Tables, id: ThingId, is_priced: bool) -> Entry {
        let price = if is_priced { tables.things[id].price } else { 0 };
        self.entry(Pick::Take(id), price, self.has_room_for(&tables.things, id))
    }

    fn entry(&self, pick: Pick, price: i32, is_open: bool) -> Entry {
        let obstacle = match is_open {
            true => (price > self.hero.coins).then_some(RunRefusal::TooDear),
            false => Some(RunRefusal::Closed),
        };
        Entry { pick, price, obstacle }
    }
}

//! The order of a visit to a node: its fight, its event, its effects, and then the way on.

use bossforge_core::{Dice, EncounterId, Outcome, StreamName, saved};
use smallvec::SmallVec;

use crate::bout::{Site, pick};
use crate::hero::Hero;
use crate::map::Map;
use crate::news::News;
use crate::options::Pick;
use crate::rules::{Change, Effect, EventId, Tables};
use crate::run::{Run, RunStep};

/// How many choices one visit can have, so that events which lead to each other still end.
const MAX_PICKS: u8 = 100;

const ACT: StreamName = StreamName::new("act");
const EVENT: StreamName = StreamName::new("event");
const LOOT: StreamName = StreamName::new("loot");
const ODDS: StreamName = StreamName::new("odds");

/// How far a visit has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Place {
    /// At the node's own fight. So is a run that is over, unless the player died of an effect.
    #[default]
    Door,
    Event {
        event: EventId,
    },
    /// At one of the effects of an event's outcome, or of the node.
    Outcome {
        event: EventId,
        choice: u8,
        outcome: u8,
        at: u8,
    },
    Reward {
        at: u8,
    },
    Route,
}

impl Run {
    pub(crate) fn draw_map(&mut self, tables: &Tables, act: u8) {
        let rules = &tables.runs[self.id].acts[usize::from(act)];
        self.map = Map::draw(act, rules, &mut self.key.stream(ACT, act.into()));
    }

    /// Begins the visit to the node that it is at.
    pub(crate) fn enter(&mut self, tables: &Tables) {
        (self.place, self.picks) = (Place::Door, 0);
        let Hero { hp, max_hp, coins, .. } = self.hero;
        self.news.push(News::Enter { hp, max_hp, coins });
        if self.node(tables).is_some_and(|node| !node.encounters.is_empty()) {
            self.wait_for_fight(None);
        } else {
            self.go_on(tables);
        }
    }

    pub(crate) fn wait_for_fight(&mut self, encounter: Option<EncounterId>) {
        let (act, stage, picks) = (self.map.act() as u8, self.stage, self.picks);
        self.fought = self.map.current().map(|node| Site { act, node, stage, picks, encounter });
        self.step = RunStep::Fight;
    }

    /// Goes past where it is, and on until it must wait.
    pub(crate) fn go_on(&mut self, tables: &Tables) {
        self.step = RunStep::Choice;
        self.offers.clear();
        match &mut self.place {
            Place::Door => match self.draw_event(tables) {
                Some(event) => return self.show(tables, event),
                None => self.place = Place::Reward { at: 0 },
            },
            Place::Event { .. } => self.place = Place::Reward { at: 0 },
            Place::Outcome { at, .. } | Place::Reward { at } => *at += 1,
            Place::Route => {}
        }
        self.run_effects(tables);
    }

    /// Does what the player has picked, and paid for.
    pub(crate) fn answer(&mut self, tables: &Tables, option: usize, pick: Pick) {
        match (pick, self.place) {
            (Pick::Go(column), _) => {
                self.map.go(column);
                self.stage += 1;
                return self.enter(tables);
            }
            (Pick::Choose(choice), Place::Event { event }) => {
                return self.choose(tables, event, choice);
            }
            (Pick::Take(thing), Place::Event { .. }) => {
                self.stock.remove(option);
                return self.gain(tables, thing);
            }
            (Pick::Take(thing), _) => self.gain(tables, thing),
            (Pick::Remove(thing), _) => _ = self.lose(tables, thing),
            (Pick::Upgrade(thing), _) => self.upgrade(tables, thing),
            (Pick::Choose(_) | Pick::Leave, _) => {}
        }
        self.go_on(tables);
    }

    /// One that the run has not had, while the node has any such.
    fn draw_event(&mut self, tables: &Tables) -> Option<EventId> {
        let all = &self.node(tables)?.events;
        let fresh: SmallVec<[_; 32]> =
            all.iter().copied().filter(|event| !self.seen.contains(event)).collect();
        let dice = &mut self.key.stream(EVENT, self.stage.into());
        let event = pick(if fresh.is_empty() { all } else { &fresh }, dice)?;
        self.seen.extend((!fresh.is_empty()).then_some(event));
        Some(event)
    }

    fn show(&mut self, tables: &Tables, event: EventId) {
        (self.place, self.chosen) = (Place::Event { event }, 0);
        self.stock = self.draw(tables, &tables.events[event].stock, &mut self.dice(EVENT, 1));
        self.news.push(News::Event { event });
    }

    fn choose(&mut self, tables: &Tables, event: EventId, choice: u8) {
        let outcomes = &tables.events[event].choices[usize::from(choice)].outcomes;
        self.chosen |= 1 << choice;
        self.picks = self.picks.saturating_add(1);
        let weights = (0..).zip(outcomes).map(|(index, it)| (index, it.weight.into()));
        let outcome = self.dice(ODDS, 0).weighted(weights).unwrap_or(0);
        if outcomes[usize::from(outcome)].label.is_some() {
            self.news.push(News::Outcome { event, choice, outcome });
        }
        self.place = Place::Outcome { event, choice, outcome, at: 0 };
        self.run_effects(tables);
    }

    /// The effect that it is at, if its list has not ended.
    pub(crate) fn effect<'t>(&self, tables: &'t Tables) -> Option<&'t Effect> {
        match self.place {
            Place::Outcome { event, choice, outcome, at } => {
                let choice = tables.events[event].choices.get(usize::from(choice))?;
                choice.outcomes.get(usize::from(outcome))?.effects.get(usize::from(at))
            }
            Place::Reward { at } => self.node(tables)?.effects.get(usize::from(at)),
            _ => None,
        }
    }

    /// Runs effects from the one that it is at, until one makes it wait.
    fn run_effects(&mut self, tables: &Tables) {
        while let Some(effect) = self.effect(tables) {
            let number = match self.place {
                Place::Outcome { at, .. } => u16::from(at) | 1 << 8,
                Place::Reward { at } => at.into(),
                _ => 0,
            };
            let must_wait = self.apply(tables, effect, &mut self.dice(LOOT, number));
            if self.hero.hp == 0 {
                return self.end(Outcome::Loss);
            } else if must_wait {
                return;
            } else if let Place::Outcome { at, .. } | Place::Reward { at } = &mut self.place {
                *at += 1;
            }
        }
        match self.place {
            Place::Outcome { event, choice, outcome, .. } => {
                let choice = &tables.events[event].choices[usize::from(choice)];
                self.close_outcome(tables, event, choice.outcomes[usize::from(outcome)].then);
            }
            _ => self.leave_node(tables),
        }
    }

    fn close_outcome(&mut self, tables: &Tables, event: EventId, then: Option<EventId>) {
        self.place = Place::Event { event };
        match then {
            _ if self.picks >= MAX_PICKS => self.go_on(tables),
            Some(next) => self.show(tables, next),
            None if tables.events[event].is_shop() => {}
            None => self.go_on(tables),
        }
    }

    fn leave_node(&mut self, tables: &Tables) {
        let run = &tables.runs[self.id];
        self.stock.clear();
        (self.place, self.chosen) = (Place::Route, 0);
        if self.stage() + 1 == run.floors() {
            self.end(Outcome::Win);
        } else if !run.has_map {
            self.stage += 1;
            self.enter(tables);
        } else if self.map.trail().len() == self.map.floors() {
            self.draw_map(tables, self.map.act() as u8 + 1);
        }
    }

    pub(crate) fn end(&mut self, outcome: Outcome) {
        self.step = RunStep::Over(outcome);
        if self.hero.hp > 0 || !matches!(self.place, Place::Outcome { .. } | Place::Reward { .. }) {
            self.place = Place::Door;
        }
    }

    /// The event that is under way, or in which the player died.
    pub fn event(&self) -> Option<EventId> {
        match self.place {
            Place::Event { event } | Place::Outcome { event, .. } => Some(event),
            _ => None,
        }
    }

    /// Whether it is at a fight, or ended in one.
    pub fn is_at_fight(&self, tables: &Tables) -> bool {
        let is_fight = |effect: &Effect| matches!(effect.change, Change::Fight(_));
        self.place == Place::Door || self.effect(tables).is_some_and(is_fight)
    }

    /// Those of one roll of this visit.
    pub(crate) fn dice(&self, name: StreamName, number: u16) -> Dice {
        let roll = u64::from(number) << 16 | u64::from(self.picks) << 32;
        self.key.stream(name, u64::from(self.stage) | roll)
    }
}

saved! {
    enum Place {
        Door,
        Event { event },
        Outcome { event, choice, outcome, at },
        Reward { at },
        Route,
    }
}

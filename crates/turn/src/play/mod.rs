//! The rules in motion. [`Play`] borrows a fight for one step, and each file beside this one gives
//! it one rule. `round.rs` says in what order they happen.
//!
//! The inlining attributes are for the goals in `bench/instructions`. Measure any change to one.

mod card;
mod cause;
mod chance;
mod death;
mod effect;
mod health;
mod hit;
mod hosted;
mod intent;
mod item;
mod opening;
mod path;
mod phase;
mod piles;
mod reaction;
mod round;
mod status;
mod summon;

use bossforge_boss::Chain;
use bossforge_core::Outcome;

pub(crate) use chance::{Script, roll_made};
pub(crate) use path::path_value;

use crate::event::{Event, Happening};
use crate::rarely::rarely;
use crate::rules::{EnemyRules, Rules};
use crate::scene::Scene;
use crate::sink::Sink;
use crate::state::{Fight, Seat, Seats};

pub(crate) struct Play<'a, 'p, S> {
    rules: &'p Rules,
    pub(crate) fight: &'a mut Fight,
    pub(crate) sink: &'a mut S,
    /// In a forecast, this stands in for the dice, and the player outlasts the enemies' turns.
    pub(crate) script: Option<&'a mut Script>,
    turn: Turn,
    /// The reactions of this step.
    chain: Chain,
    /// A bit for each place whose phases must wait, because effects that will change its HP are
    /// half-way through.
    unsettled: u8,
    /// Whether anyone has gone, is about to, or has had a move cut, in this step. Until then everyone can go on.
    is_interrupted: bool,
    /// Whether anyone in the row is gone.
    has_gaps: bool,
    /// Those who have begun to split, and will be gone when the effects that they are running end.
    splitting: Seats,
}

/// Whose turn it is, as statuses count turns.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Turn {
    /// The fight is being set up, or the player's statuses are ticking.
    Nobody,
    Player,
    /// The player has passed, and what the end of its turn sets off is running.
    PlayerEnds,
    /// The enemies' half of the round, with the one who is past its ticks and acting.
    Enemies(Option<u8>),
}

impl<'a, 'p, S: Sink<'p>> Play<'a, 'p, S> {
    pub(crate) fn new(rules: &'p Rules, fight: &'a mut Fight, sink: &'a mut S) -> Self {
        Self {
            rules,
            fight,
            sink,
            script: None,
            turn: Turn::Nobody,
            chain: Chain::default(),
            unsettled: 0,
            is_interrupted: false,
            has_gaps: false,
            splitting: Seats::default(),
        }
    }

    fn emit(&mut self, seat: Seat, what: impl FnOnce(&Fight) -> Happening<'p>) {
        if S::WANTS_EVENTS {
            let (t, actor) = (self.fight.round(), self.fight.actor(self.rules, seat));
            self.sink.event(Event { t, what: what(self.fight), actor });
        }
    }

    fn scene(&self, seat: Seat) -> Scene<'_> {
        Scene::new(self.rules, self.fight, seat)
    }

    fn kind(&self, place: u8) -> &'p EnemyRules {
        &self.rules.enemies[self.fight.enemy(place).tag.kind]
    }

    fn is_gone(&self, seat: Seat) -> bool {
        self.fight.body(seat).is_gone
    }

    /// The outcome, as soon as a side is gone. If both are, the player has lost.
    fn decided(&self) -> Option<Outcome> {
        self.if_interrupted(Self::find_outcome)
    }

    fn find_outcome(&self) -> Option<Outcome> {
        if self.fight.player.is_gone {
            return Some(Outcome::Loss);
        }
        let is_row_empty = if self.has_gaps {
            self.fight.standing().next().is_none()
        } else {
            self.fight.row_len == 0
        };
        (is_row_empty && self.fight.waiting.is_empty()).then_some(Outcome::Win)
    }

    /// Whether an actor can go on with what it is doing.
    fn can_go_on(&self, seat: Seat) -> bool {
        !self.if_interrupted(move |play| play.is_out(seat))
    }

    fn is_out(&self, seat: Seat) -> bool {
        match seat {
            Seat::Player => self.find_outcome().is_some(),
            Seat::Enemy(_) => self.is_gone(seat) || self.fight.player.is_gone,
        }
    }

    /// Asks a question whose answer is "no" or "none" until the step is interrupted.
    fn if_interrupted<T: Default + PartialEq>(&self, ask: impl Fn(&Self) -> T) -> T {
        if self.is_interrupted {
            return rarely(move || ask(self));
        }
        debug_assert!(ask(self) == T::default());
        T::default()
    }
}

//! Any rule set's events, and whoever listens to them.

use bossforge_boss::{Insight, MoveOdds, Reason};
use bossforge_core::{Actor, Label, MoveId, Time};
use bossforge_words::Message;
use serde::Serialize;
use serde_json::Value as Json;

/// It serializes as `trace --json` prints it.
pub trait Event<'p>: Serialize {
    /// Its round or tick.
    fn t(&self) -> Time;

    fn actor(&self) -> Actor<'p>;

    fn gist(&self) -> Gist<'p>;

    /// What only a host needs to know has none.
    fn sentence(&self) -> Option<Message>;

    /// The sentence for a reader who sees the fight drawn.
    fn caption(&self) -> Option<Message> {
        self.sentence()
    }

    /// How a hit's damage was worked out.
    fn working(&self) -> Option<Message> {
        None
    }
}

/// What an event means to a tool that does not know its rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gist<'p> {
    /// With no move, the enemy will wait.
    Choice(Option<&'p Label>, Reason),
    Windup,
    Move(&'p Label),
    Damage,
    Transition(&'p Label),
    Enrage,
    Summon,
    Death,
    /// Anything else that changes the course of a fight.
    Notable,
    Other,
}

/// What the player sees between events, such as an intent. A replay keeps it as an event.
#[derive(Clone, Debug)]
pub struct Sight {
    pub json: Json,
    pub sentence: Message,
}

/// Whoever follows a game whose events are `E`.
pub trait Listener<'p, E> {
    fn event(&mut self, event: E);

    fn wants_odds(&self) -> bool {
        false
    }

    /// Those behind the [`Gist::Choice`] that comes next.
    fn odds(&mut self, _odds: Vec<MoveOdds<'p>>) {}

    /// They are made only for a listener who asks.
    fn sights(&mut self, _make: &dyn Fn() -> Vec<Sight>) {}

    /// The next fight of a run is about to begin.
    fn next_fight(&mut self) {}

    /// A designer is choosing an enemy's next move.
    fn forced(&mut self, _enemy: &Insight, _id: MoveId, _t: Time) {}

    /// The enemies as they stand once `now` rounds or ticks have been played.
    fn enemies(&mut self, _now: Time, _enemies: &mut dyn Iterator<Item = Insight<'p>>) {}
}

/// Nobody.
impl<E> Listener<'_, E> for () {
    fn event(&mut self, _: E) {}
}

/// A listener as an engine's own sink. All listeners share this one type, so the engine is compiled
/// once for them.
#[expect(missing_debug_implementations, reason = "a listener need not be printable")]
pub struct Relay<'l, 'p, E>(pub &'l mut dyn Listener<'p, E>);

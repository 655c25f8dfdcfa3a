//! Where a fight reports to.

use bossforge_boss::{MoveOdds, Stay};
use bossforge_core::{Hp, Label, MoveId, Time};

use crate::event::{Cause, Event, Source};
use crate::rules::EnemyId;

/// Whoever is listening to a fight. What a sink does not ask for is never worked out.
pub trait Sink<'p> {
    const WANTS_EVENTS: bool = true;

    fn event(&mut self, _event: Event<'p>) {}

    fn wants_odds(&self) -> bool {
        false
    }

    /// The odds behind the [`Choice`](crate::Happening::Choice) that comes next.
    fn odds(&mut self, _odds: Vec<MoveOdds<'p>>) {}

    /// For statistics, which need no events.
    fn move_used(&mut self, _enemy: EnemyId, _id: MoveId) {}

    fn phase_ended(&mut self, _enemy: EnemyId, _stay: Stay) {}

    /// `by` is the action that did it, if one did.
    fn player_lost(&mut self, _hp: Hp, _cause: Cause, _source: Source<'p>, _by: Option<&'p Label>) {
    }

    /// The chain of stuns that holds the player has grown to this length.
    fn player_held(&mut self, _ticks: Time) {}
}

impl<'p, F: FnMut(Event<'p>)> Sink<'p> for F {
    fn event(&mut self, event: Event<'p>) {
        self(event);
    }
}

/// A sink that wants nothing.
#[derive(Clone, Copy, Debug)]
pub struct Quiet;

impl Sink<'_> for Quiet {
    const WANTS_EVENTS: bool = false;
}

bossforge_boss::any_sink! {
    'p;
    fn event(event: Event<'p>);
    fn odds(odds: Vec<MoveOdds<'p>>);
    fn move_used(enemy: EnemyId, id: MoveId);
    fn phase_ended(enemy: EnemyId, stay: Stay);
    fn player_lost(hp: Hp, cause: Cause, source: Source<'p>, by: Option<&'p Label>);
    fn player_held(ticks: Time);
}

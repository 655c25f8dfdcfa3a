//! Statuses in play: giving them, ticking them and counting their turns.

use bossforge_core::StatusId;

use super::cause::{Cause, Origin};
use super::{Play, Turn};
use crate::event::Happening;
use crate::rules::{Cleanse, Countdown, Stacking, Status, Traits};
use crate::sink::Sink;
use crate::state::{Cursor, Held, Seat};

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    pub(super) fn give_status(&mut self, seat: Seat, id: StatusId, amount: i32, turns: u16) {
        if amount == 0 {
            return;
        }
        let (statuses, status) = (&self.rules.statuses, &self.rules.statuses[id]);
        // N turns are N whole turns, so one that is already under way does not count.
        let is_fresh = turns > 0
            && match (status.countdown, seat) {
                (Countdown::Owner, Seat::Player) | (Countdown::OtherSide, Seat::Enemy(_)) => {
                    matches!(self.turn, Turn::Player | Turn::PlayerEnds)
                }
                (Countdown::Owner, Seat::Enemy(place)) => self.turn == Turn::Enemies(Some(place)),
                (Countdown::OtherSide, Seat::Player) => matches!(self.turn, Turn::Enemies(_)),
            };
        self.fight.body_mut(seat).statuses.add(statuses, Held { id, amount, turns, is_fresh });
        self.emit(seat, |fight| {
            let total = fight.body(seat).statuses.total(statuses, id);
            Happening::Status { status: &status.label, amount, turns, total }
        });
    }

    pub(super) fn remove_status(&mut self, seat: Seat, id: StatusId) {
        self.wear(seat, (id, &self.rules.statuses[id]), |held| held.amount = 0);
    }

    pub(super) fn cleanse(&mut self, seat: Seat, which: Cleanse) {
        let (statuses, cursor) = (&self.rules.statuses, &mut Cursor::default());
        while let Some((id, status, _)) =
            self.fight.body(seat).statuses.next(cursor, statuses, |_, status| !status.is_relic)
        {
            self.wear(seat, (id, status), |held| {
                let is_debuff = status.is_harmful != (held.amount < 0);
                if which == Cleanse::All || is_debuff == (which == Cleanse::Debuffs) {
                    held.amount = 0;
                }
            });
        }
    }

    /// The end of an actor's turn: each status runs the effects that it has for that.
    pub(super) fn end_turn_of(&mut self, seat: Seat) {
        if self.fight.body(seat).has(Traits::ENDS_TURN) {
            self.end_turn_for_each(seat);
        }
    }

    #[inline(never)]
    fn end_turn_for_each(&mut self, seat: Seat) {
        let (statuses, cursor) = (&self.rules.statuses, &mut Cursor::default());
        let acts = |_: &Held, status: &Status| status.traits.has(Traits::ENDS_TURN);
        while self.can_go_on(seat)
            && let Some((id, status, amount)) =
                self.fight.body(seat).statuses.next(cursor, statuses, acts)
        {
            self.run(&status.on_turn_end, &Cause { amount, ..Cause::new(seat, Origin::Tick(id)) });
        }
    }

    /// The start of an actor's turn: each status runs its effects, and then decays.
    pub(super) fn tick_statuses(&mut self, seat: Seat) {
        if self.fight.body(seat).has(Traits::TICKS) {
            self.tick_each(seat);
        }
    }

    #[inline(never)]
    fn tick_each(&mut self, seat: Seat) {
        let (statuses, cursor) = (&self.rules.statuses, &mut Cursor::default());
        let ticks = |_: &Held, status: &Status| status.traits.has(Traits::TICKS);
        while let Some((id, status, amount)) =
            self.fight.body(seat).statuses.next(cursor, statuses, ticks)
        {
            self.run(&status.on_turn, &Cause { amount, ..Cause::new(seat, Origin::Tick(id)) });
            if !self.can_go_on(seat) {
                return;
            }
            // Amounts that add up share the decay, so that either way the total drops by it.
            let mut shared = status.decay;
            self.wear(seat, (id, status), |held| match status.stacking {
                Stacking::Add => held.decay(&mut shared),
                Stacking::Max => held.decay(&mut { status.decay }),
            });
        }
    }

    /// The end of a turn, for those of an actor's statuses that count turns of this kind.
    pub(super) fn count_down(&mut self, seat: Seat, kind: Countdown) {
        if self.fight.body(seat).has(Traits::TIMED) {
            self.count_each_down(seat, kind);
        }
    }

    #[inline(never)]
    fn count_each_down(&mut self, seat: Seat, kind: Countdown) {
        let (statuses, cursor) = (&self.rules.statuses, &mut Cursor::default());
        let is_counted = |held: &Held, status: &Status| held.turns > 0 && status.countdown == kind;
        while let Some((id, status, _)) =
            self.fight.body(seat).statuses.next(cursor, statuses, is_counted)
        {
            self.wear(seat, (id, status), Held::count_down);
        }
    }

    /// Wears a status down, and reports it if that was the last of it.
    fn wear(
        &mut self,
        seat: Seat,
        (id, status): (StatusId, &'p Status),
        how: impl FnMut(&mut Held),
    ) {
        let statuses = &self.rules.statuses;
        if self.fight.body_mut(seat).statuses.wear(statuses, (id, status), how) {
            self.emit(seat, |_| Happening::StatusEnd { status: &status.label });
        }
    }
}

//! Statuses in play: giving them, ticking them and counting their turns.

use bossforge_core::StatusId;

use super::effect::{Cause, Origin};
use super::{Play, Turn};
use crate::event::{Happening, Sink};
use crate::rules::{Countdown, Traits};
use crate::state::{Held, Seat, Statuses};

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    /// Gives a status, and says whether there was room for it.
    pub(super) fn give_status(
        &mut self,
        seat: Seat,
        id: StatusId,
        amount: i32,
        turns: u16,
    ) -> bool {
        if amount == 0 {
            return true;
        }
        let status = &self.rules.statuses[id];
        // N turns are N whole turns, so one that is already under way does not count.
        let is_fresh = turns > 0
            && match (status.countdown, seat) {
                (Countdown::Owner, Seat::Player) | (Countdown::OtherSide, Seat::Enemy(_)) => {
                    self.turn == Turn::Player
                }
                (Countdown::Owner, Seat::Enemy(place)) => self.turn == Turn::Enemies(Some(place)),
                (Countdown::OtherSide, Seat::Player) => matches!(self.turn, Turn::Enemies(_)),
            };
        let fits = self.fight.body_mut(seat).statuses.change(&self.rules.statuses, |statuses| {
            statuses.add(status, Held { id, amount, turns, is_fresh })
        });
        if fits {
            self.emit(seat, |fight| {
                let total = fight.body(seat).statuses.total(id);
                Happening::Status { status: &status.label, amount, turns, total }
            });
        }
        fits
    }

    pub(super) fn remove_status(&mut self, seat: Seat, id: StatusId) {
        if self.fight.body(seat).statuses.has(id) {
            self.wear(seat, id, |statuses| statuses.remove(id));
        }
    }

    /// The start of an actor's turn: each status runs its effects, and then decays.
    #[inline(always)]
    pub(super) fn tick_statuses(&mut self, seat: Seat) {
        if self.fight.body(seat).has(Traits::TICKS) {
            self.tick_each(seat);
        }
    }

    fn tick_each(&mut self, seat: Seat) {
        let (statuses, mut cursor) = (&self.rules.statuses, None);
        let ticks = |held: &Held| statuses[held.id].traits.has(Traits::TICKS);
        while let Some(id) = self.fight.body(seat).statuses.next_after(cursor, ticks) {
            self.tick(seat, id);
            cursor = Some(id);
        }
    }

    fn tick(&mut self, seat: Seat, id: StatusId) {
        let status = &self.rules.statuses[id];
        let amount = self.fight.body(seat).statuses.total(id);
        self.run(
            &status.on_turn,
            Cause { amount, ..Cause::new(seat, Origin::Tick(&status.label)) },
        );
        if self.can_go_on(seat) && self.fight.body(seat).statuses.has(id) {
            self.wear(seat, id, |statuses| statuses.decay(id, status.decay));
        }
    }

    /// The end of a turn, for those of an actor's statuses that count turns of this kind.
    #[inline(always)]
    pub(super) fn count_down(&mut self, seat: Seat, kind: Countdown) {
        if self.fight.body(seat).has(Traits::TIMED) {
            self.count_each_down(seat, kind);
        }
    }

    fn count_each_down(&mut self, seat: Seat, kind: Countdown) {
        let (statuses, mut cursor) = (&self.rules.statuses, None);
        let is_counted = |held: &Held| held.turns > 0 && statuses[held.id].countdown == kind;
        while let Some(id) = self.fight.body(seat).statuses.next_after(cursor, is_counted) {
            self.wear(seat, id, |statuses| statuses.count_down(id));
            cursor = Some(id);
        }
    }

    /// Wears a status down, and reports it if that was the last of it.
    fn wear(&mut self, seat: Seat, id: StatusId, how: impl FnOnce(&mut Statuses)) {
        let (rules, statuses) = (self.rules, &mut self.fight.body_mut(seat).statuses);
        statuses.change(&rules.statuses, how);
        if S::WANTS_EVENTS && !statuses.has(id) {
            self.emit(seat, |_| Happening::StatusEnd { status: &rules.statuses[id].label });
        }
    }
}

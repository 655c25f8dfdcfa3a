//! Statuses: building up, taking hold, ticking and ending.

use bossforge_core::expr::Formula;
use bossforge_core::{Id, Percent, StatusId, Time, figure};

use super::Play;
use super::effect::Origin;
use crate::event::Happening;
use crate::rules::Status;
use crate::scene::Scene;
use crate::sink::Sink;
use crate::state::{Held, Reserve};

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    fn held_mut(&mut self, slot: usize, id: StatusId) -> &mut Held {
        &mut self.fight.held[slot * self.rules.statuses.len() + id.index()]
    }

    /// Amounts add up until they reach the threshold. After that the largest counts, and each ends
    /// on its own time.
    pub(super) fn give_status(&mut self, slot: usize, id: StatusId, amount: i32, ticks: Time) {
        if amount <= 0 {
            return;
        }
        let (status, now) = (&self.rules.statuses[id], self.fight.now);
        self.fight.fighters[slot].statuses |= 1 << id.index();
        let held = self.held_mut(slot, id);
        let had_hold = held.has_taken_hold;
        if had_hold {
            // However little it is, it renews as much as it takes to hold.
            self.renew(slot, id, amount.max(status.threshold), now + ticks);
        } else {
            let is_enough_alone = amount >= status.threshold;
            held.ends_at =
                if is_enough_alone { now + ticks } else { held.ends_at.max(now + ticks) };
            held.amount = figure(i64::from(held.amount) + i64::from(amount));
            (held.has_taken_hold, held.ticks_at) =
                (held.amount >= status.threshold, now + status.every);
        }
        self.announce(slot, id);
        if let Held { has_taken_hold: true, amount, .. } = *self.held_mut(slot, id) {
            self.note_change_of(slot, status);
            if !had_hold {
                self.run_chained(&status.on_start, Origin::of_status(slot, status, amount));
            }
        }
    }

    /// After a status has taken hold, changed its amount or ended.
    fn note_change_of(&mut self, slot: usize, status: &Status) {
        if status.needs_upkeep() {
            self.fight.needs_upkeep = true;
            self.apply_statuses(slot);
        }
    }

    /// Holds the larger of two amounts, and keeps the other in reserve if it lasts longer.
    fn renew(&mut self, slot: usize, status: StatusId, amount: i32, ends_at: Time) {
        let held = self.held_mut(slot, status);
        let (old, new) = ((held.amount, held.ends_at), (amount, ends_at));
        (held.amount, held.ends_at) = old.max(new);
        let ((amount, ends_at), until) = (old.min(new), held.ends_at);
        let (lesser, reserves) =
            (Reserve { slot: slot as u16, status, amount, ends_at }, &mut self.fight.reserves);
        if ends_at > until && !reserves.iter().any(|other| other.outdoes(lesser)) {
            reserves.retain(|other| !lesser.outdoes(*other));
            reserves.push(lesser);
        }
    }

    /// The time of the amount that is held has run out. The largest in reserve takes over.
    fn run_out(&mut self, slot: usize, id: StatusId) {
        let now = self.fight.now;
        let left = self.fight.reserves.iter().filter(|it| it.is_of(slot, id) && it.ends_at > now);
        let Some(&next) = left.max_by_key(|it| it.amount) else {
            let (status, held) = (&self.rules.statuses[id], *self.held_mut(slot, id));
            self.end_status(slot, id);
            if held.has_taken_hold {
                self.run_chained(&status.on_end, Origin::of_status(slot, status, held.amount));
            }
            return;
        };
        self.fight.reserves.retain(|other| !next.outdoes(*other));
        let held = self.held_mut(slot, id);
        (held.amount, held.ends_at) = (next.amount, next.ends_at);
        self.announce(slot, id);
    }

    fn announce(&mut self, slot: usize, id: StatusId) {
        if let Held { has_taken_hold: true, amount, ends_at, .. } = *self.held_mut(slot, id)
            && !self.rules.is_relic(id)
        {
            self.emit(slot, |play| Happening::Status {
                status: &play.rules.statuses[id].label,
                amount,
                ticks: ends_at - play.fight.now,
            });
        }
    }

    /// A status ticks on its last tick too, so 5 seconds at one a second is five times.
    #[inline]
    pub(super) fn tick_statuses(&mut self, slot: usize) {
        let now = self.fight.now;
        for id in self.fight.statuses_of(slot) {
            let (status, held) = (&self.rules.statuses[id], self.held_mut(slot, id));
            if held.has_taken_hold && now >= held.ticks_at {
                held.ticks_at = now + status.every;
                let origin = Origin::of_status(slot, status, held.amount);
                self.run(&status.on_tick, origin);
            }
            if now >= self.held_mut(slot, id).ends_at {
                self.run_out(slot, id);
            }
        }
    }

    pub(super) fn end_status(&mut self, slot: usize, id: StatusId) {
        self.fight.fighters[slot].statuses &= !(1 << id.index());
        self.fight.reserves.retain(|reserve| !reserve.is_of(slot, id));
        if std::mem::take(self.held_mut(slot, id)).has_taken_hold {
            self.emit(slot, |play| Happening::StatusEnd { status: &play.rules.statuses[id].label });
            self.note_change_of(slot, &self.rules.statuses[id]);
        }
    }

    /// Forgets them all, with no events.
    pub(super) fn clear_statuses(&mut self, slot: usize) {
        self.fight.statuses_of(slot).for_each(|id| *self.held_mut(slot, id) = Held::default());
        self.fight.fighters[slot].statuses = 0;
        self.fight.reserves.retain(|reserve| usize::from(reserve.slot) != slot);
    }

    /// An actor's statuses that have taken hold, with their amounts.
    #[inline]
    pub(super) fn statuses_in_force(&self, slot: usize) -> impl Iterator<Item = (&'p Status, i32)> {
        let held =
            self.fight.statuses_of(slot).map(move |id| (id, self.fight.held(self.rules, slot, id)));
        held.filter(|(_, it)| it.has_taken_hold)
            .map(|(id, it)| (&self.rules.statuses[id], it.amount))
    }

    /// 100%, plus the percentages that an actor's statuses give. It is never below 0.
    pub(super) fn status_scale(
        &self,
        slot: usize,
        of: impl Fn(&Status) -> Option<&Formula>,
    ) -> Percent {
        let added = self.statuses_in_force(slot).filter_map(|(status, amount)| {
            Some(of(status)?.expr.value(&Scene { amount, ..self.scene(slot) }).millionths() / 100)
        });
        Percent::from_millionths(Percent::FULL.millionths() + added.sum::<i64>())
    }
}

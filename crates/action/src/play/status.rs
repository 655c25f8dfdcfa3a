//! Statuses: building up, taking hold, ticking and ending.

use bossforge_core::expr::Formula;
use bossforge_core::{Id, Percent, StatusId, Time, figure};

use super::Play;
use super::effect::Origin;
use crate::event::{Happening, Sink};
use crate::rules::Status;
use crate::scene::Scene;
use crate::state::Held;

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    fn held_mut(&mut self, slot: usize, id: StatusId) -> &mut Held {
        &mut self.fight.held[slot * self.rules.statuses.len() + id.index()]
    }

    /// Amounts add up until they reach the threshold. After that more of it keeps the larger
    /// amount, and starts the time again.
    pub(super) fn give_status(&mut self, slot: usize, id: StatusId, amount: i32, ticks: Time) {
        if amount <= 0 {
            return;
        }
        let (status, now) = (&self.rules.statuses[id], self.fight.now);
        self.fight.fighters[slot].statuses |= 1 << id.index();
        let held = self.held_mut(slot, id);
        held.ends_at = held.ends_at.max(now + ticks);
        if held.has_taken_hold {
            held.amount = held.amount.max(amount);
        } else {
            held.amount = figure(i64::from(held.amount) + i64::from(amount));
            (held.has_taken_hold, held.ticks_at) =
                (held.amount >= status.threshold, now + status.every);
        }
        if let Held { has_taken_hold: true, amount, ends_at, .. } = *held {
            self.emit(slot, |_| Happening::Status {
                status: &status.label,
                amount,
                ticks: ends_at - now,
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
                let origin =
                    Origin { status: Some(&status.label), amount: held.amount, ..Origin::of(slot) };
                self.run(&status.on_tick, origin);
            }
            if now >= self.held_mut(slot, id).ends_at {
                self.end_status(slot, id);
            }
        }
    }

    pub(super) fn end_status(&mut self, slot: usize, id: StatusId) {
        self.fight.fighters[slot].statuses &= !(1 << id.index());
        if std::mem::take(self.held_mut(slot, id)).has_taken_hold {
            self.emit(slot, |play| Happening::StatusEnd { status: &play.rules.statuses[id].label });
        }
    }

    /// Forgets them all, with no events.
    pub(super) fn clear_statuses(&mut self, slot: usize) {
        self.fight.statuses_of(slot).for_each(|id| *self.held_mut(slot, id) = Held::default());
        self.fight.fighters[slot].statuses = 0;
    }

    /// 100%, plus the percentages that an actor's statuses give. It is never below 0.
    pub(super) fn status_scale(
        &self,
        slot: usize,
        of: impl Fn(&Status) -> Option<&Formula>,
    ) -> Percent {
        let added = self.fight.statuses_of(slot).filter_map(|id| {
            let held =
                Some(self.fight.held(self.rules, slot, id)).filter(|it| it.has_taken_hold)?;
            let scene = Scene { amount: held.amount, ..self.scene(slot) };
            Some(of(&self.rules.statuses[id])?.expr.value(&scene).millionths() / 100)
        });
        Percent::from_millionths(Percent::FULL.millionths() + added.sum::<i64>())
    }
}

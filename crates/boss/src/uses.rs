//! How often a player's relics have reacted. An enemy's [`Memory`](crate::Memory) does this for it.

use bossforge_core::{Time, saved};
use smallvec::SmallVec;

use crate::memory::{Slot, UseLimit};

/// Only those that have fired are listed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Uses(SmallVec<[Use; 8]>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Use {
    slot: Slot,
    count: u16,
    ready_at: Time,
}

impl Uses {
    pub(crate) fn can_use(&self, limit: UseLimit, now: Time) -> bool {
        let (count, ready_at) = self.of(limit.slot);
        now >= ready_at && limit.max_uses.is_none_or(|most| count < most)
    }

    pub(crate) fn spend(&mut self, UseLimit { slot, cooldown, .. }: UseLimit, now: Time) {
        let count = self.of(slot).0.saturating_add(1);
        self.0.retain(|other| other.slot != slot);
        self.0.push(Use { slot, count, ready_at: now.saturating_add(cooldown) });
    }

    fn of(&self, slot: Slot) -> (u16, Time) {
        self.0.iter().find(|it| it.slot == slot).map_or((0, 0), |it| (it.count, it.ready_at))
    }
}

saved!(Uses(list));
saved!(Use { slot, count, ready_at });

//! Those who take a monster's place: the parts of a split, and whatever it summons as it dies. No
//! cap holds them back, and those who find no slot or no ground wait until they do.

use bossforge_core::Hp;

use super::Play;
use crate::event::Sink;
use crate::geometry::Length;
use crate::rules::Summon;
use crate::state::{Group, Monster};

/// They look farther for ground than a minion does.
const RINGS: Length = 16;

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    /// The parts have the HP that the monster had left, unless the effect says otherwise. Those of
    /// one that had none left have their own.
    pub(super) fn split(&mut self, slot: usize, summon: &Summon, hp: Option<Hp>) {
        let left = Some(self.fight.fighters[slot].hp).filter(|left| *left > 0);
        self.is_splitting |= self.queue_successors(slot, summon, hp.or(left));
    }

    /// They serve the monster's leader, and are goals if it was one. Says whether the queue had room,
    /// which only splitting that has no end uses up.
    pub(super) fn queue_successors(
        &mut self,
        slot: usize,
        summon: &Summon,
        hp: Option<Hp>,
    ) -> bool {
        let Monster { leader, is_goal, .. } = *self.fight.monster(slot);
        let group = Group { leader, is_goal, ..self.minions(slot, summon, hp) };
        let has_room = !self.fight.waiting.is_full();
        if has_room {
            self.fight.waiting.push(group);
        }
        has_room
    }

    #[inline]
    pub(super) fn admit_successors(&mut self) {
        while !self.fight.waiting.is_empty() && self.may_chain() && self.admit_successor() {}
    }

    /// Says whether one came. Looking for ground is slow in a crowd, so a group that finds none
    /// goes to the back, and the next tries on the next tick.
    #[cold]
    fn admit_successor(&mut self) -> bool {
        let (Some(slot), group) = (self.free_slot(), self.fight.waiting[0]) else { return false };
        let in_place = || Some(group.around).filter(|spot| self.has_ground(&group, spot.at));
        let Some(post) = self.free_spot(&group, RINGS).or_else(in_place) else {
            self.fight.waiting.rotate_left(1);
            return false;
        };
        self.fight.waiting[0].count -= 1;
        if group.count == 1 {
            self.fight.waiting.remove(0);
        }
        self.arrive(slot, &group, post);
        true
    }
}

//! The player's lock-on.

use super::Play;
use crate::controls::{Button, Controls, Denial};
use crate::event::{Happening, Sink};

use crate::state::PLAYER;

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    pub(super) fn press_lock(&mut self, controls: &Controls) {
        let Some(button) =
            [Button::LockOn, Button::NextTarget].into_iter().find(|it| controls.is_pressed(*it))
        else {
            return;
        };
        let player = &self.fight.fighters[PLAYER];
        let is_in_sight = |slot: &usize| {
            self.can_be_locked(*slot)
                && self.is_unobstructed(player.at, self.fight.fighters[*slot].at)
        };
        let in_sight = self.fight.foes_of(PLAYER).filter(is_in_sight);
        let target = match (button, player.lock.map(usize::from)) {
            (Button::LockOn, Some(_)) => return self.set_lock(None),
            (_, Some(current)) => in_sight.min_by_key(|slot| (*slot <= current, *slot)),
            (_, None) => in_sight.min_by_key(|slot| {
                let offset = self.fight.fighters[*slot].at - player.at;
                (self.fight.squared_distance(*slot, PLAYER), offset)
            }),
        };
        match target {
            Some(_) => self.set_lock(target),
            None => self.deny(button, Denial::NothingThere),
        }
    }

    /// A lock holds behind walls, and is lost to death and to distance.
    #[inline(always)]
    pub(super) fn keep_lock(&mut self) {
        if let Some(slot) = self.fight.fighters[PLAYER].lock
            && !self.can_be_locked(slot.into())
        {
            self.set_lock(None);
        }
    }

    #[inline(always)]
    fn can_be_locked(&self, slot: usize) -> bool {
        self.fight.is_near_player(slot, self.rules.player.lock_range)
            && self.fight.is_targetable(self.rules, slot)
    }

    fn set_lock(&mut self, target: Option<usize>) {
        self.fight.fighters[PLAYER].lock = target.map(|slot| slot as u16);
        self.emit(PLAYER, |play| Happening::Lock { target: target.map(|slot| play.party(slot)) });
    }
}

//! Death, and leaving a fight.

use std::ops::Range;

use bossforge_boss::{Exit, PhaseHost, StayEnd, Trigger};
use bossforge_core::Hp;

use super::Play;
use crate::event::Happening;
use crate::rules::EnemyId;
use crate::sink::Sink;
use crate::state::{Doing, PLAYER};

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    /// Says whether an actor is dead, once a gate and a revival have had their turn.
    pub(super) fn check_for_death(&mut self, slot: usize, damage: Hp) -> bool {
        if self.fight.fighters[slot].is_dead() || !self.has_run_out(slot) {
            return self.fight.fighters[slot].is_dead();
        }
        self.react(slot, Trigger::WouldDie, damage);
        if !self.fight.fighters[slot].is_dead() && self.has_run_out(slot) {
            self.leave(slot, Exit::Death);
            if self.fight.is_monster(slot) {
                self.react(slot, Trigger::Death, damage);
                self.react_to_ally(slot, Trigger::AllyDies);
                if self.fight.is_hostile(slot, PLAYER) && !self.kind(slot).is_prop {
                    self.relics_react(PLAYER, Trigger::FoeDies, damage);
                }
            }
        }
        self.fight.fighters[slot].is_dead()
    }

    /// Takes an actor out of the fight for good. Its projectiles fly on, and its zones stay.
    pub(super) fn leave(&mut self, slot: usize, how: Exit) {
        self.interrupt(slot, Doing::Dead);
        self.clear_statuses(slot);
        let fighter = &mut self.fight.fighters[slot];
        (fighter.hp, fighter.hit_stop, fighter.is_frozen, fighter.lock) = (0, 0, false, None);
        (fighter.stride, fighter.presence, fighter.bonus_hp) = Default::default();
        (fighter.push, fighter.barrier) = Default::default();
        self.emit(slot, |_| match how {
            Exit::Death => Happening::Death,
            Exit::Split => Happening::Split,
            Exit::Flee => Happening::Flee,
        });
        self.stop_pursuits(slot);
        if self.fight.is_monster(slot) {
            self.end_stay(slot, StayEnd::Exit);
            let is_vital = self.fight.member(self.rules, slot).is_some_and(|it| it.is_vital);
            self.fight.has_lost_vital |= is_vital && how == Exit::Death;
            let now = self.fight.now;
            let monster = self.fight.monster_mut(slot);
            (monster.died_at, monster.destination) = (now, None);
            self.fight.goals -= u16::from(self.fight.monster(slot).is_goal);
            self.release_locks(slot);
            self.fight.hazard_timers.retain(|timer| usize::from(timer.slot) != slot);
            if how != Exit::Flee {
                self.drop_loot(slot);
            }
            if self.kind(slot).minions_leave {
                self.dismiss_minions(slot, self.fight.monster_slots());
            }
        } else {
            self.fight.players_left -= 1;
        }
    }

    /// Those of a kind, or of any, that are on their way to serve a leader never come.
    pub(super) fn call_off_minions(&mut self, leader: usize, kind: Option<EnemyId>) {
        let id = Some(self.fight.id_of(leader));
        self.fight
            .waiting
            .retain(|it| it.leader != id || kind.is_some_and(|kind| kind != it.enemy));
    }

    /// Sends away those among some slots that serve a leader, and any that wait to.
    pub(super) fn dismiss_minions(&mut self, leader: usize, among: Range<usize>) {
        self.call_off_minions(leader, None);
        for slot in among {
            if self.fight.serves(slot, leader) && !self.fight.fighters[slot].is_dead() {
                self.leave(slot, Exit::Flee);
            }
        }
    }
}

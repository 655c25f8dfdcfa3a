//! Dying, fleeing, and closing up the row.

use bossforge_boss::{Exit, PhaseHost, StayEnd, Trigger};
use bossforge_core::Hp;

use super::{Play, Turn};
use crate::event::Happening;
use crate::sink::Sink;
use crate::state::{Enemy, Seat};

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    /// Settles what becomes of an actor with no HP, and says whether it is gone. A gate or a
    /// revival comes before death, and so before victory.
    #[cold]
    pub(super) fn check_for_death(&mut self, seat: Seat, killer: Option<Seat>, damage: Hp) -> bool {
        if matches!(seat, Seat::Enemy(place) if self.floor(place).is_some()) {
            return false;
        }
        if self.may_react(seat) {
            self.unsettled_while(seat, |play| play.react(seat, Trigger::WouldDie, killer, damage));
        }
        let body = self.fight.body(seat);
        if body.is_gone || body.hp > 0 {
            return body.is_gone;
        }
        match seat {
            Seat::Player => {
                if let Some(script) = &mut self.script {
                    script.player_fell = true;
                    // The enemies' moves are shown in full, but the player's own stops here.
                    if self.turn != Turn::Player {
                        return false;
                    }
                }
                (self.fight.player.is_gone, self.is_interrupted) = (true, true);
                self.emit(seat, |_| Happening::Death);
            }
            Seat::Enemy(place) => {
                self.leave(place, Exit::Death);
                if self.may_react(seat) {
                    self.react(seat, Trigger::Death, killer, damage);
                }
                self.enemies_react(Trigger::AllyDies, 0);
                if self.may_react(Seat::Player) {
                    self.react(Seat::Player, Trigger::FoeDies, None, damage);
                }
            }
        }
        true
    }

    /// Takes an enemy out of the fight, with its minions if they follow it. It keeps its place
    /// until the row closes up.
    pub(super) fn leave(&mut self, place: u8, how: Exit) {
        self.end_stay(place, StayEnd::Exit);
        let enemy = self.fight.enemy_mut(place);
        (enemy.body.is_gone, enemy.owes_turn) = (true, false);
        let (tag, reward) = (enemy.tag, enemy.reward);
        (self.has_gaps, self.is_interrupted, self.fight.needs_settling) = (true, true, true);
        self.emit(Seat::Enemy(place), |_| match how {
            Exit::Death => Happening::Death,
            Exit::Split => Happening::Split,
            Exit::Flee => Happening::Flee,
        });
        if how != Exit::Flee {
            self.gain_coins(reward);
        }
        if self.kind(place).minions_leave {
            self.fight.waiting.dismiss_minions_of(tag);
            for other in self.fight.places() {
                let minion = self.fight.enemy(other);
                if minion.leader == Some(tag) && !minion.body.is_gone {
                    self.leave(other, Exit::Flee);
                }
            }
        }
    }

    /// Clears away those who are gone.
    pub(super) fn close_up(&mut self) {
        let (len, mut kept) = (usize::from(self.fight.row_len), 0);
        let enemies = &mut self.fight.enemies;
        for at in 0..len {
            if !enemies[at].body.is_gone {
                if kept < at {
                    enemies.swap(kept, at);
                }
                kept += 1;
            }
        }
        enemies[kept..len].iter_mut().for_each(|enemy| *enemy = Enemy::default());
        (self.fight.row_len, self.has_gaps) = (kept as u8, false);
    }
}

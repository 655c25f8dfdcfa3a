//! The player's side of a fight with no board or deck, as the host sends it.

use bossforge_core::MAX_FIGURE;

use super::Play;
use super::cause::Cause;
use super::hit::Manner;
use crate::input::{HostEffect, Refusal};
use crate::sink::Sink;
use crate::state::Seat;

/// A host can give an actor timed statuses until it holds this many separate amounts.
const MAX_TIMERS: usize = 1000;

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    pub(super) fn play_hosted(
        &mut self,
        effect: &HostEffect,
        target: Option<u8>,
    ) -> Result<(), Refusal> {
        use HostEffect::{
            Attack, AttackAll, AttackPastDefense, Buff, Debuff, Defend, Heal, LoseHp,
        };

        if self.fight.board.is_some() || self.fight.deck.is_some() {
            return Err(self.wrong_input());
        }
        let is_in_range = match *effect {
            Buff { amount, .. } | Debuff { amount, .. } => {
                (-MAX_FIGURE..=MAX_FIGURE).contains(&amount)
            }
            Attack(amount)
            | AttackAll(amount)
            | AttackPastDefense(amount)
            | Defend(amount)
            | Heal(amount)
            | LoseHp(amount) => (0..=MAX_FIGURE).contains(&amount),
        };
        if !is_in_range {
            return Err(Refusal::BadAmount);
        }
        let foe = self
            .aim(target, || matches!(effect, Attack(_) | AttackPastDefense(_) | Debuff { .. }))?;
        let cause = &Cause::PLAYER;
        match *effect {
            Attack(base) | AttackPastDefense(base) => {
                let ignore_defense = matches!(effect, AttackPastDefense(_));
                let manner = Manner { ignore_defense, ..Manner::default() };
                if let Some(place) = foe {
                    self.hit(cause, Seat::Enemy(place), base, manner);
                }
            }
            AttackAll(base) => {
                for victim in self.scene(Seat::Player).targetable() {
                    if self.can_go_on(victim) {
                        self.hit(cause, victim, base, Manner::default());
                    }
                }
            }
            Defend(amount) => self.defend(Seat::Player, amount),
            Heal(amount) => self.heal(Seat::Player, amount),
            LoseHp(amount) => self.lose_hp(cause, Seat::Player, amount),
            Buff { status, amount, turns } | Debuff { status, amount, turns } => {
                let id = self.rules.statuses.find(status).ok_or(Refusal::UnknownStatus)?;
                let seat = if matches!(effect, Buff { .. }) {
                    Some(Seat::Player)
                } else {
                    foe.map(Seat::Enemy)
                };
                if let Some(seat) = seat {
                    if turns > 0 && self.fight.body(seat).statuses.all().len() >= MAX_TIMERS {
                        return Err(Refusal::NoRoomForStatus);
                    }
                    self.give_status(seat, id, amount, turns);
                }
            }
        }
        Ok(())
    }
}

//! One hit, whoever deals it: it is evaded or it wounds, and then it drains.

use bossforge_core::{Hp, Percent};

use super::Play;
use super::cause::Cause;
use super::health::Wound;
use crate::event::{Happening, Working};
use crate::rarely::rarely;
use crate::rules::{Amount, Attack, Modifier, Traits};
use crate::sink::Sink;
use crate::state::Seat;

/// What sets a hit apart, besides its amount. The default is an ordinary hit.
#[derive(Clone, Copy, Default)]
pub(super) struct Manner {
    pub(super) ignore_defense: bool,
    pub(super) drain: Percent,
}

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    /// Hits a victim several times. What is left when either of them is gone is lost.
    #[inline(always)]
    pub(super) fn attack(&mut self, cause: &Cause, victim: Seat, attack: &Attack, base: i32) {
        let manner = Manner { ignore_defense: attack.ignore_defense, drain: attack.drain };
        if matches!(attack.hits, Amount::Fixed(1)) {
            return self.hit(cause, victim, base.max(0), manner);
        }
        rarely(move || {
            for _ in 0..self.scene_of(cause, victim).hits(attack) {
                self.hit(cause, victim, base.max(0), manner);
                let is_hidden = cause.actor == Seat::Player
                    && self.fight.body(victim).has(Traits::UNTARGETABLE);
                if self.is_gone(victim) || self.is_stopped(cause) || is_hidden {
                    return;
                }
            }
        });
    }

    #[inline(always)]
    pub(super) fn hit(&mut self, cause: &Cause, victim: Seat, base: Hp, manner: Manner) {
        let (mut working, mut amount) = (Working::unmodified(base), base);
        if self.fight.modifies_hit(cause.actor, victim) {
            let Some(modified) = self.modify(cause, victim, base, manner.ignore_defense) else {
                return;
            };
            (working, amount) = (modified, modified.amount());
        }
        let wound = Wound { amount, past_defense: manner.ignore_defense, working: Some(working) };
        let lost = self.wound(cause, victim, wound);
        if manner.drain > Percent::ZERO && !self.is_gone(cause.actor) {
            self.heal(cause.actor, manner.drain.of(lost));
        }
        if self.may_react(cause.actor) {
            self.react_to_own_hit(cause.actor, victim, lost);
        }
    }

    /// What statuses make of a hit, unless it is evaded.
    fn modify(
        &mut self,
        cause: &Cause,
        victim: Seat,
        base: Hp,
        ignore_defense: bool,
    ) -> Option<Working> {
        let scene = self.scene_of(cause, victim);
        let working = scene.working(base, ignore_defense);
        let evade = scene.modifier(victim, Modifier::EvadePercent);
        // The roll is for landing, so that the luckiest script is the one with the most damage.
        if evade > 0 && !self.chance(victim, Percent::new((100 - evade).max(0) as u32)) {
            let source = self.source(cause, victim);
            self.emit(victim, |_| Happening::Evade { source });
            return None;
        }
        Some(working)
    }
}

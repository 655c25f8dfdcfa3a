//! One hit: (base + bonus) × dealt × taken, rounded down once, less armor, then defense before HP.

use bossforge_core::{Hp, MAX_FIGURE, Percent};

use super::Play;
use super::effect::Cause;
use super::health::Wound;
use crate::event::{Happening, Sink, Working};
use crate::rules::{Attack, Modifier, Traits};
use crate::scene::Scene;
use crate::state::Seat;

/// The most that statuses can multiply a hit by on either side, as a percentage.
const MAX_MULTIPLIER: i32 = 10_000;

/// What sets a hit apart, besides its amount. The default is an ordinary hit.
#[derive(Clone, Copy, Default)]
pub(super) struct Manner {
    pub(super) ignore_defense: bool,
    pub(super) drain: Percent,
}

impl Working {
    /// A hit that nothing changes.
    #[inline]
    fn of(base: Hp) -> Self {
        Self { base, bonus: 0, dealt_percent: 100, taken_percent: 100, armor: 0 }
    }

    /// The damage that this comes to.
    #[inline]
    pub fn amount(self) -> Hp {
        let mut raw = (i64::from(self.base) + i64::from(self.bonus)).max(0);
        if (self.dealt_percent, self.taken_percent) != (100, 100) {
            raw = raw * i64::from(self.dealt_percent) * i64::from(self.taken_percent) / 10_000;
        }
        (raw - i64::from(self.armor)).clamp(0, MAX_FIGURE.into()) as Hp
    }
}

impl Scene<'_> {
    /// How a hit by this scene's actor on its target works out.
    #[inline(always)]
    pub(crate) fn working(&self, base: Hp, ignore_defense: bool) -> Working {
        let multiplier = |term: i32| (100 + term).clamp(0, MAX_MULTIPLIER);
        let mut working = Working::of(base);
        if self.fight.body(self.own).has(Traits::MODIFIES) {
            working.bonus = self.modifier(self.own, Modifier::HitBonus);
            working.dealt_percent = multiplier(self.modifier(self.own, Modifier::DealtPercent));
        }
        if self.fight.body(self.target).has(Traits::MODIFIES) {
            working.taken_percent = multiplier(self.modifier(self.target, Modifier::TakenPercent));
            working.armor =
                if ignore_defense { 0 } else { self.modifier(self.target, Modifier::Armor) };
        }
        working
    }
}

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    /// Hits a victim several times. What is left when either of them is gone is lost.
    #[inline(never)]
    pub(super) fn attack(&mut self, cause: &Cause, victim: Seat, attack: &Attack, base: i32) {
        let manner = Manner { ignore_defense: attack.ignore_defense, drain: attack.drain };
        self.hit(cause, victim, base.max(0), manner);
        for _ in 1..attack.hits {
            let is_out_of_reach =
                cause.actor == Seat::Player && self.fight.body(victim).has(Traits::UNTARGETABLE);
            if self.is_gone(victim) || self.is_stopped(cause) || is_out_of_reach {
                return;
            }
            self.hit(cause, victim, base.max(0), manner);
        }
    }

    /// One hit. With no status to change it, its amount is its base.
    #[inline(always)]
    pub(super) fn hit(&mut self, cause: &Cause, victim: Seat, base: Hp, manner: Manner) {
        let (attacker, body) = (self.fight.body(cause.actor), self.fight.body(victim));
        let is_plain = !attacker.has(Traits::MODIFIES)
            && !body.has(Traits::MODIFIES)
            && manner.drain == Percent::ZERO;
        if is_plain {
            let wound = Wound::of_hit(base, manner.ignore_defense);
            self.wound(cause, victim, wound, S::WANTS_EVENTS.then_some(&Working::of(base)));
        } else {
            self.modified_hit(cause, victim, base, manner);
        }
    }

    #[inline(never)]
    fn modified_hit(&mut self, cause: &Cause, victim: Seat, base: Hp, manner: Manner) {
        let scene = self.scene_of(cause, victim);
        let working = scene.working(base, manner.ignore_defense);
        let evade = scene.modifier(victim, Modifier::EvadePercent);
        // The roll is for landing, so that the luckiest script is the one with the most damage.
        if evade > 0 && !self.chance(victim, Percent::new((100 - evade).max(0) as u32)) {
            let source = self.source(cause, victim);
            return self.emit(victim, |_| Happening::Evade { source });
        }
        let wound = Wound::of_hit(working.amount(), manner.ignore_defense);
        let lost = self.wound(cause, victim, wound, S::WANTS_EVENTS.then_some(&working));
        if manner.drain > Percent::ZERO && self.can_go_on(cause.actor) {
            self.heal(cause.actor, manner.drain.of(lost));
        }
    }
}

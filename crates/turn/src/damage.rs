//! The damage of one hit: (base + bonus) × dealt × taken, rounded down once, less armor. And a gain of
//! defense: (base + bonus) × percentage.

use bossforge_core::{Hp, MAX_FIGURE, figure};

use crate::event::Working;
use crate::rules::{Modifier, Traits};
use crate::scene::Scene;
use crate::state::{Fight, Seat};

/// The most that statuses can multiply a hit by on either side, as a percentage.
const MAX_MULTIPLIER: i32 = 10_000;

impl Scene<'_> {
    /// How a hit by this scene's actor on its target works out.
    #[inline(always)]
    pub(crate) fn working(&self, base: Hp, ignore_defense: bool) -> Working {
        let multiplier = |seat, term| (100 + self.modifier(seat, term)).clamp(0, MAX_MULTIPLIER);
        Working {
            base,
            bonus: self.modifier(self.own, Modifier::HitBonus),
            dealt_percent: multiplier(self.own, Modifier::DealtPercent),
            taken_percent: multiplier(self.target, Modifier::TakenPercent),
            armor: if ignore_defense { 0 } else { self.modifier(self.target, Modifier::Armor) },
        }
    }

    /// What an actor's statuses make of a gain of defense.
    #[inline]
    pub(crate) fn defense_gained(&self, seat: Seat, base: Hp) -> Hp {
        if !self.fight.body(seat).has(Traits::MODIFIES) {
            return base.max(0);
        }
        let percent = (100 + self.modifier(seat, Modifier::DefendPercent)).clamp(0, MAX_MULTIPLIER);
        let raw = i64::from(base) + i64::from(self.modifier(seat, Modifier::DefendBonus));
        figure(raw.max(0) * i64::from(percent) / 100)
    }
}

impl Fight {
    /// Whether any status has a say in a hit between two actors. If none has, it deals its base.
    #[inline]
    pub(crate) fn modifies_hit(&self, attacker: Seat, victim: Seat) -> bool {
        self.body(attacker).has(Traits::MODIFIES) || self.body(victim).has(Traits::MODIFIES)
    }
}

impl Working {
    #[inline]
    pub(crate) fn unmodified(base: Hp) -> Self {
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

//! One hit: (base + bonus) × dealt × taken, rounded down once, less armor, then defense before HP.

use bossforge_core::{Hp, MAX_FIGURE, Percent};

use super::Play;
use super::effect::Cause;
use super::health::Wound;
use crate::event::{Happening, Sink, Working};
use crate::rules::{Attack, Modifier, Traits};
use crate::scene::Scene;
use crate::state::{Body, Seat};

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

    /// A hit between two whose statuses add these terms.
    #[inline(always)]
    fn with(
        base: Hp,
        ignore_defense: bool,
        attacker: impl Fn(Modifier) -> i32,
        victim: impl Fn(Modifier) -> i32,
    ) -> Self {
        let multiplier = |term: i32| (100 + term).clamp(0, MAX_MULTIPLIER);
        Self {
            base,
            bonus: attacker(Modifier::HitBonus),
            dealt_percent: multiplier(attacker(Modifier::DealtPercent)),
            taken_percent: multiplier(victim(Modifier::TakenPercent)),
            armor: if ignore_defense { 0 } else { victim(Modifier::Armor) },
        }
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
    #[inline(never)]
    pub(crate) fn working(&self, base: Hp, ignore_defense: bool) -> Working {
        let of = |seat| move |modifier| self.modifier(seat, modifier);
        Working::with(base, ignore_defense, of(self.own), of(self.target))
    }
}

impl Body {
    /// How its hit on another works out, unless a status of either has to read the fight.
    #[inline(always)]
    pub(crate) fn working(&self, target: &Self, base: Hp, ignore_defense: bool) -> Option<Working> {
        let (own, other) = (|it| self.statuses.term(it), |it| target.statuses.term(it));
        (!self.has(Traits::VARIES) && !target.has(Traits::VARIES))
            .then(|| Working::with(base, ignore_defense, own, other))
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
        self.hit_by(cause.actor, cause, victim, base, manner);
    }

    /// The same, for a caller that has the cause's actor at hand.
    #[inline(always)]
    pub(super) fn hit_by(
        &mut self,
        actor: Seat,
        cause: &Cause,
        victim: Seat,
        base: Hp,
        manner: Manner,
    ) {
        let (attacker, body) = (self.fight.body(actor), self.fight.body(victim));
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

    /// A hit that statuses may change by bare numbers.
    #[inline(never)]
    fn modified_hit(&mut self, cause: &Cause, victim: Seat, base: Hp, manner: Manner) {
        let (attacker, body) = (self.fight.body(cause.actor), self.fight.body(victim));
        let is_sure =
            body.statuses.term(Modifier::EvadePercent) <= 0 && manner.drain == Percent::ZERO;
        let Some(working) = attacker.working(body, base, manner.ignore_defense).filter(|_| is_sure)
        else {
            return self.hit_in_full(cause, victim, base, manner);
        };
        debug_assert_eq!(
            working,
            self.scene_of(cause, victim).working(base, manner.ignore_defense)
        );
        let wound = Wound::of_hit(working.amount(), manner.ignore_defense);
        self.wound(cause, victim, wound, S::WANTS_EVENTS.then_some(&working));
    }

    /// Any hit at all. Its terms may read the fight, and it may be evaded, or drain.
    #[cold]
    #[inline(never)]
    fn hit_in_full(&mut self, cause: &Cause, victim: Seat, base: Hp, manner: Manner) {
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
        if manner.drain > Percent::ZERO && !self.is_gone(cause.actor) {
            self.heal(cause.actor, manner.drain.of(lost));
        }
    }
}

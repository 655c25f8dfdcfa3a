//! Ground that hurts.

use super::Play;
use super::effect::Origin;
use super::health::Loss;
use crate::event::{Cause, Sink, Source};
use crate::rules::HazardId;

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    /// An actor is in a hazard when its centre is.
    #[inline]
    pub(super) fn check_ground(&mut self, slot: usize) {
        let at = self.fight.fighters[slot].at;
        if let Some(patch) = self.arena.patches.iter().find(|it| (it.at - at).is_within(it.radius))
        {
            self.suffer_hazard(slot, patch.hazard);
        }
    }

    /// A hazard hurts at once, and then no sooner than its period, however often it is touched.
    pub(super) fn suffer_hazard(&mut self, slot: usize, id: HazardId) {
        let (hazard, now) = (&self.rules.hazards[id], self.fight.now);
        if now < self.fight.fighters[slot].hazard_ready_at || self.is_invulnerable(slot) {
            return;
        }
        self.fight.fighters[slot].hazard_ready_at = now + hazard.every;
        let amount = hazard.damage.expr.value(&self.scene(slot)).floor();
        self.hurt(slot, amount, Loss::new(Source::Hazard(&hazard.label), Cause::Hazard));
        self.run(&hazard.effects, Origin { hazard: Some(&hazard.label), ..Origin::of(slot) });
    }
}

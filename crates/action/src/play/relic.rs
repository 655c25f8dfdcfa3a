//! Relics: statuses that a run gives its player, and the only way for a player to have reactions.

use bossforge_boss::{ReactionHost, Trigger};
use bossforge_core::Hp;
use bossforge_run::Hero;

use super::Play;
use super::effect::Origin;
use crate::rules::Effect;
use crate::sink::Sink;
use crate::state::PLAYER;

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    /// Each copy is one point of its status.
    pub(super) fn put_relics_on(&mut self, hero: &Hero) {
        for (id, copies) in hero.changes() {
            if let Some(relic) = self.rules.relic_of(id) {
                self.give_status(PLAYER, relic.status, copies, relic.duration);
            }
        }
    }

    /// Has a player's relics react to something that involves nobody else.
    #[inline]
    pub(super) fn relics_react(&mut self, slot: usize, trigger: Trigger, damage: Hp) {
        self.relics_react_with(trigger, Origin { damage, ..Origin::of(slot) }, true);
    }

    /// Unless it `may_strike`, the reactions that hurt a foe are left out.
    #[inline]
    pub(super) fn relics_react_with(&mut self, on: Trigger, origin: Origin<'p>, may_strike: bool) {
        if self.fight.fighters[origin.actor].statuses != 0 {
            self.fire_relics(on, origin, may_strike);
        }
    }

    #[inline(never)]
    fn fire_relics(&mut self, on: Trigger, origin: Origin<'p>, may_strike: bool) {
        let (rules, slot) = (self.rules, origin.actor);
        for id in self.fight.statuses_of(slot) {
            for reaction in rules.statuses[id].reactions.iter().filter(|it| it.on == on) {
                let held = self.fight.held(rules, slot, id);
                let is_allowed = may_strike || !reaction.effects.iter().any(Effect::hurts_foe);
                if held.has_taken_hold && is_allowed {
                    self.fire(reaction, Origin { amount: held.amount, ..origin });
                }
            }
        }
    }
}

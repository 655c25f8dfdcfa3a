//! Monsters' reactions.

use bossforge_boss::{MAX_REACTION_DEPTH, MAX_REACTIONS_PER_STEP, Reaction, Trigger};
use bossforge_core::Hp;

use super::Play;
use super::effect::Origin;
use crate::event::Sink;
use crate::rules::Effect;
use crate::state::{Awareness, PLAYER};

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    /// Only those in combat know what has happened.
    pub(super) fn monsters_react(&mut self, trigger: Trigger, damage: Hp) {
        for slot in self.fight.foes_of(PLAYER) {
            if self.fight.monster(slot).awareness == Awareness::Combat {
                self.react(slot, trigger, damage);
            }
        }
    }

    pub(super) fn react(&mut self, slot: usize, trigger: Trigger, damage: Hp) {
        self.react_to_wound(slot, trigger, damage, true);
    }

    /// Unless it `may_strike`, the reactions that hurt the player are left out.
    pub(super) fn react_to_wound(
        &mut self,
        slot: usize,
        trigger: Trigger,
        damage: Hp,
        may_strike: bool,
    ) {
        let origin = Origin { damage, is_parting: trigger == Trigger::Death, ..Origin::of(slot) };
        for reaction in self.kind(slot).mind.reactions.iter().filter(|it| it.on == trigger) {
            if may_strike || !reaction.effects.iter().any(Effect::hurts_foe) {
                self.fire(reaction, origin);
            }
        }
    }

    fn fire(&mut self, reaction: &'p Reaction<Effect>, origin: Origin<'p>) {
        let (slot, now) = (origin.actor, self.fight.now);
        let (fighter, memory) = (&self.fight.fighters[slot], &self.fight.monster(slot).mind.memory);
        let is_saved = reaction.on == Trigger::WouldDie && fighter.hp > 0;
        let fires = !is_saved
            && (origin.is_parting || !fighter.is_dead())
            && self.may_chain()
            && reaction.is_ready(Some(memory), now, &self.scene_of(origin, slot))
            && self.chance(slot, reaction.chance);
        if !fires {
            return;
        }
        if let Some(use_limit) = reaction.use_limit {
            let pace = self.difficulty().timers;
            self.fight.monster_mut(slot).mind.memory.spend(use_limit, now, pace);
        }
        self.chained(|play| play.run(&reaction.effects, origin));
        let (selector, mind) = (&self.kind(slot).mind.selector, &self.fight.monster(slot).mind);
        if let Some(id) =
            reaction.next_move.filter(|id| selector.permits(*id, mind, &self.scene(slot)))
        {
            self.fight.monster_mut(slot).mind.memory.force(id);
            self.think_now(slot);
        }
    }

    /// Whether the tick has room for one more thing that can set off others.
    pub(super) fn may_chain(&self) -> bool {
        self.depth < MAX_REACTION_DEPTH && self.reactions_run < MAX_REACTIONS_PER_STEP
    }

    pub(super) fn chained(&mut self, action: impl FnOnce(&mut Self)) {
        self.reactions_run += 1;
        self.depth += 1;
        action(self);
        self.depth -= 1;
    }
}

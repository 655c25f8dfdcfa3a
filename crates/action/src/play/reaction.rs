//! Monsters' reactions. A player's are those of its relics.

use bossforge_boss::{ReactionHost, Trigger, Uses};
use bossforge_core::expr::Facts;
use bossforge_core::{Hp, MoveId, Percent, Time};

use super::Play;
use super::effect::Origin;
use crate::rules::{Action, ActionKind, Effect, Opening};
use crate::sink::Sink;
use crate::state::{Awareness, Fight};

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    /// If an actor is a player, its foes react to what it has done.
    pub(super) fn react_to_player(&mut self, actor: usize, trigger: Trigger, damage: Hp) {
        if self.fight.is_player(actor) {
            self.onlookers_react(|fight, slot| fight.is_hostile(slot, actor), trigger, damage);
            self.relics_react(actor, trigger, damage);
        }
    }

    /// Those who are after a player react to the start of its action. A move is called for only if
    /// it can begin at once, so that no answer comes long after its cause.
    pub(super) fn react_to_start(&mut self, player: usize, action: &Action) {
        let on = match action.kind {
            ActionKind::Roll => Trigger::PlayerRolls,
            ActionKind::Move | ActionKind::Item if action.is_ranged() => Trigger::PlayerShoots,
            ActionKind::Move | ActionKind::Item if action.first_attack().is_some() => {
                Trigger::PlayerAttacks
            }
            ActionKind::Item => Trigger::PlayerDrinks,
            _ => return,
        };
        self.relics_react(player, on, 0);
        for slot in self.fight.monster_slots() {
            for reaction in self.kind(slot).mind.reactions.iter().filter(|it| it.on == on) {
                let can_move =
                    || self.check_opening(slot, Opening::Combo).is_ok() && self.may_attack(slot);
                if self.fight.fighters[slot].lock == Some(player as u16)
                    && (reaction.next_move.is_none() || can_move())
                {
                    self.fire(reaction, Origin::of(slot));
                }
            }
        }
    }

    pub(super) fn react_to_ally(&mut self, actor: usize, trigger: Trigger) {
        self.onlookers_react(|fight, slot| !fight.is_hostile(slot, actor), trigger, 0);
    }

    /// Only those in combat know what has happened.
    fn onlookers_react(&mut self, cares: impl Fn(&Fight, usize) -> bool, on: Trigger, damage: Hp) {
        for slot in self.fight.monster_slots() {
            if self.fight.monster(slot).awareness == Awareness::Combat && cares(self.fight, slot) {
                self.react(slot, on, damage);
            }
        }
    }

    pub(super) fn react(&mut self, slot: usize, trigger: Trigger, damage: Hp) {
        self.react_to_wound(slot, trigger, damage, true);
    }

    pub(super) fn react_with(&mut self, trigger: Trigger, origin: Origin<'p>) {
        if self.fight.is_monster(origin.actor) {
            let reactions = self.kind(origin.actor).mind.reactions.iter();
            reactions.filter(|it| it.on == trigger).for_each(|it| self.fire(it, origin));
        } else {
            self.relics_react_with(trigger, origin, true);
        }
    }

    /// Calls for a monster's move by its id, if it has one whose limits allow that.
    pub(super) fn order(&mut self, slot: usize, id: &str) {
        let Some(monster) = self.fight.as_monster(slot) else { return };
        let selector = &self.kind(slot).mind.selector;
        let permitted = |id: &MoveId| selector.permits(*id, &monster.mind, &self.scene(slot));
        if let Some(id) = selector.moves.find(id).filter(permitted) {
            self.force_move(slot, id);
        }
    }

    /// Unless it `may_strike`, the reactions that hurt a foe are left out.
    pub(super) fn react_to_wound(
        &mut self,
        slot: usize,
        trigger: Trigger,
        damage: Hp,
        may_strike: bool,
    ) {
        let origin = Origin { damage, is_parting: trigger == Trigger::Death, ..Origin::of(slot) };
        if self.fight.is_player(slot) {
            return self.relics_react_with(trigger, origin, may_strike);
        }
        for reaction in self.kind(slot).mind.reactions.iter().filter(|it| it.on == trigger) {
            if may_strike || !reaction.effects.iter().any(Effect::hurts_foe) {
                self.fire(reaction, origin);
            }
        }
    }

    /// Does something that can set off others, as one more link of the tick's chain.
    pub(super) fn chained(&mut self, action: impl FnOnce(&mut Self)) {
        self.chain.count += 1;
        self.chain.depth += 1;
        action(self);
        self.chain.depth -= 1;
    }
}

impl<'p, S: Sink<'p>> ReactionHost<'p> for Play<'_, 'p, S> {
    type Cause = Origin<'p>;

    fn now(&self) -> Time {
        self.fight.now
    }

    fn reactor(&self, origin: Origin) -> (Option<usize>, Hp) {
        let slot = origin.actor;
        (self.fight.is_monster(slot).then_some(slot), self.fight.fighters[slot].hp)
    }

    fn player_uses(&mut self, origin: Origin) -> Option<&mut Uses> {
        self.fight.heroes.get_mut(origin.actor).map(|hero| &mut hero.uses)
    }

    fn can_react(&self, origin: Origin) -> bool {
        (origin.is_parting || !self.fight.fighters[origin.actor].is_dead()) && self.chain.can_grow()
    }

    fn facts(&self, origin: Origin<'p>) -> impl Facts {
        self.scene_of(origin, origin.foe.unwrap_or(origin.actor))
    }

    fn roll(&mut self, origin: Origin, chance: Percent) -> bool {
        self.chance(origin.actor, chance)
    }

    fn run_reaction(&mut self, origin: Origin<'p>, effects: &'p [Effect]) {
        self.chained(|play| play.run(effects, origin));
    }

    fn call_for_move(&mut self, slot: usize, id: MoveId) {
        self.fight.monster_mut(slot).mind.memory.force(id);
        self.think_now(slot);
    }
}

//! How much a strike deals: what its owner puts into it, and what its target makes of that.

use bossforge_core::{Hp, Percent};

use super::Play;
use crate::event::Working;
use crate::rules::{Action, ActionKind, DamageTypeId, Guard, LimbId, Side, Split};
use crate::sink::Sink;
use crate::state::{Act, Contact, Force};

/// A share of some damage, which is at least 1 unless either is nothing.
#[inline]
pub(super) fn share_of(share: Percent, damage: Hp) -> Hp {
    share.of(damage).max(damage.min(1) * Hp::from(share > Percent::ZERO))
}

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    pub(super) fn force(&self, slot: usize, act: &Act) -> Force {
        let action = &self.rules.actions[act.id];
        let charged = action.charge.map_or([Percent::FULL; 2], |it| it.after(act.held));
        self.force_of(slot, action, act.strike(), charged)
    }

    /// `charged` multiplies its damage and its poise damage.
    pub(super) fn force_of(
        &self,
        slot: usize,
        action: &Action,
        strike: u8,
        charged: [Percent; 2],
    ) -> Force {
        let Some(blow) = &action.strikes[usize::from(strike)].blow else { return Force::default() };
        let (hero, side) = (self.fight.heroes.get(slot), self.fight.fighters[slot].side);
        let level = self.difficulty().attack.times(self.fight.boost.attack);
        let level = if side == Side::PLAYERS { Percent::FULL } else { level };
        let swinger = hero.filter(|_| action.kind == ActionKind::Move);
        let statuses = self.status_scale(slot, |status| status.dealt_percent.as_ref());
        let usual = || match hero {
            Some(_) if action.kind == ActionKind::Item => Split::default(),
            Some(hero) => hero.loadout.split(self.rules),
            None => self.kind(slot).split,
        };
        Force {
            attack: blow.attack.expr.value(&self.scene(slot)).floor().max(0),
            scale: charged[0].times(level).times(statuses).times(action.power),
            poise: charged[1]
                .times(swinger.map_or(Percent::FULL, |it| it.sheet.poise_dealt))
                .of(blow.poise),
            split: blow.split.unwrap_or_else(usual),
        }
    }

    /// How a contact's damage comes out, if this guard blocks it; and its attack as it arrives.
    pub(super) fn working(&self, contact: &Contact, guard: Option<&Guard>) -> (Working, Hp) {
        let Contact { target, force: Force { attack, scale, poise, split }, .. } = *contact;
        let scale = scale.times(self.status_scale(target, |it| it.taken_percent.as_ref()));
        let (limb, passed) = (self.fight.taken_on(self.rules, target, contact.limb), |id| {
            self.passed(target, contact.limb, id)
        });
        let (scaled, resisted) = (share_of(scale, attack), split.through(passed));
        let defense = self.fight.fighters[target].body.defense;
        let defended = self.rules.combat.against(share_of(limb.times(resisted), scaled), defense);
        let guard = guard.map_or(Percent::FULL, |guard| {
            let usual = guard.absorption.complement();
            if split.is_untyped() || resisted == Percent::ZERO {
                return usual;
            }
            let both = split.through(|id| passed(id).times(guard.by_type.get(id).unwrap_or(usual)));
            Percent::from_millionths(
                both.millionths().saturating_mul(Percent::FULL.millionths())
                    / resisted.millionths(),
            )
        });
        (Working { attack, scale, defense, defended, guard, poise, limb, resisted }, scaled)
    }

    /// The share of one type of damage that gets past all of an actor's resistances.
    pub(super) fn passed(&self, slot: usize, limb: Option<LimbId>, id: DamageTypeId) -> Percent {
        let (rules, fight) = (self.rules, &*self.fight);
        let armor = fight.heroes.get(slot).and_then(|hero| hero.loadout.armor);
        let kind = fight.is_monster(slot).then(|| self.kind(slot));
        let barrier =
            kind.and_then(|it| it.barrier.as_ref()).filter(|_| fight.fighters[slot].barrier.hp > 0);
        let layers = [
            armor.map(|armor| &rules.armors[armor].resist),
            kind.map(|kind| &kind.resist),
            kind.zip(limb).map(|(kind, limb)| &kind.limbs[limb].resist),
            barrier.map(|barrier| &barrier.resist),
        ];
        let statuses = self.statuses_in_force(slot).map(|(status, _)| &status.resist);
        layers
            .into_iter()
            .flatten()
            .chain(statuses)
            .fold(Percent::FULL, |all, it| all.times(it.of(id)))
    }
}

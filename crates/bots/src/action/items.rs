//! Items: flasks, spells, buffs, and what restores a resource.

use bossforge_action::Observation;
use bossforge_action::geometry::Vec2;
use bossforge_action::rules::{Action, Change, Gear, ItemId, Presence, Target};
use bossforge_core::{Percent, Time};

use super::person::Person;

/// The items that it owns and can pay for.
fn usable<'a>(observed: Observation<'a>) -> impl Iterator<Item = (ItemId, &'a Action)> {
    let rules = observed.rules();
    let owned = rules.items.iter().filter(move |(id, _)| observed.owned(Gear::Item(*id)) > 0);
    let actions = owned.map(|(id, action)| (id, &rules.actions[*action]));
    actions.filter(move |(_, action)| observed.can_pay_for(action))
}

/// The flask to drink, if it has less than this share of its HP, and what drinking it takes.
#[inline]
pub fn flask<'a>(observed: Observation<'a>, below: Percent) -> Option<(ItemId, &'a Action)> {
    let (hp, max_hp) = observed.player().hp();
    (hp < below.of(max_hp)).then(|| usable(observed).find(|(_, action)| action.heals()))?
}

/// Whether its weapon or any item can get at a monster in the air.
pub(super) fn can_shoot(observed: Observation) -> bool {
    let rules = observed.rules();
    let moves =
        observed.loadout().weapon.into_iter().flat_map(|id| rules.weapons[id].moveset.moves());
    let mut actions = moves.map(|id| &rules.actions[id]).chain(usable(observed).map(|(_, it)| it));
    actions.any(|action| action.gets_at(Presence::Flying))
}

/// For how long an item strengthens its user, if it does.
pub(super) fn buff_time(action: &Action) -> Option<Time> {
    action.effects.iter().find_map(|effect| match effect.change {
        Change::Status { duration, .. } if effect.target == Target::Own => Some(duration),
        _ => None,
    })
}

impl Person {
    /// What it would use on a target this far off. It throws away what gets used up only at one
    /// that its weapon cannot get at.
    pub(super) fn spell<'a>(
        &self,
        observed: Observation<'a>,
        offset: Vec2,
        is_beyond_weapon: bool,
    ) -> Option<(ItemId, &'a Action)> {
        let range = observed.rules().player.lock_range;
        usable(observed).find(|(_, action)| {
            let restores = action.effects.iter().any(|it| match it.change {
                Change::Resource(id, _) => observed.has_little_of(id),
                _ => false,
            });
            let shoots = action.is_ranged()
                && (action.is_reusable || is_beyond_weapon)
                && offset.is_within(action.reach.unwrap_or(range));
            let buffs =
                action.is_reusable && self.now >= self.buffed_until && buff_time(action).is_some();
            restores || shoots || buffs
        })
    }
}

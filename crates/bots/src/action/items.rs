//! What the bot uses besides its attacks: flasks, cures, buffs, spells and things to throw.

use bossforge_action::Observation;
use bossforge_action::geometry::{Length, METRE};
use bossforge_action::rules::{Action, Change, Effect, Gear, ItemId, Presence, Target};
use bossforge_boss::Rank;
use bossforge_core::Percent;

use super::duel::Duel;

const HEALTHY: Percent = Percent::new(85);
/// How far beyond its weapon's reach a target must be, for it to throw or cast at that.
const AFAR: Length = 2 * METRE;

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

#[derive(Clone, Copy, Debug)]
pub(super) enum Cast {
    Item(ItemId),
    Skill,
}

/// It pays HP for a thing only while it has plenty.
pub(super) fn is_worth_its_price(observed: Observation, action: &Action) -> bool {
    let (hp, max_hp) = observed.player().hp();
    action.hp_cost.is_none() || hp >= HEALTHY.of(max_hp)
}

/// The item or the skill that it has a use for now. What gets used up it keeps for an elite or a boss,
/// or for a target that its weapon cannot get at.
pub(super) fn wanted<'a>(duel: &Duel<'a>) -> Option<(Cast, &'a Action)> {
    let (observed, player) = (duel.observed, duel.observed.player());
    let (hp, max_hp) = player.hp();
    let is_beyond_weapon = duel.target.is_flying
        || duel.first_attack().is_none_or(|it| !duel.offset.is_within(duel.reach(it) + AFAR));
    let is_serious = matches!(duel.kind.rank, Rank::Elite | Rank::Boss);
    let has_use = |(cast, action): &(Cast, &Action)| {
        let is_kept = action.is_reusable || matches!(cast, Cast::Skill);
        let helps = |effect: &Effect| match effect.change {
            _ if effect.target != Target::Own => false,
            Change::Status { id, .. } => {
                !player.has_status(id) && (is_serious || (is_kept && action.hp_cost.is_none()))
            }
            Change::Remove(id) => player.has_status(id),
            Change::Resource(id, _) => observed.has_little_of(id),
            Change::Heal(_) => matches!(cast, Cast::Skill) && hp < HEALTHY.of(max_hp),
            Change::Barrier(_) => player.barrier() == 0 && (is_serious || is_kept),
            _ => false,
        };
        let shoots = matches!(cast, Cast::Item(_))
            && action.is_ranged()
            && is_beyond_weapon
            && !duel.target.is_untouchable
            && duel.offset.is_within(duel.reach(action));
        (shoots || action.effects.iter().any(helps)) && is_worth_its_price(observed, action)
    };
    let skill = duel
        .moveset()
        .and_then(|it| it.skill)
        .map(|id| (Cast::Skill, &observed.rules().actions[id]));
    let mut items =
        usable(observed).filter(|(_, it)| !it.heals()).map(|(id, it)| (Cast::Item(id), it));
    skill.filter(|it| has_use(it) && observed.can_pay_for(it.1)).or_else(|| items.find(has_use))
}

//! Difficulties.

use bossforge_turn::rules::{Difficulty, Tier};

use super::catalogue::Catalogue;
use super::effect::EffectOwner;
use crate::compile::common::label;
use crate::problem::Problems;
use crate::schema::turn;
use crate::tree::At;

pub(super) fn compile(
    id: &At<&str>,
    keys: &turn::Difficulty,
    catalogue: &Catalogue,
    problems: &mut Problems,
) -> Difficulty {
    let tier = |keys: &At<turn::Tier>| Tier {
        from: keys.from.number().unwrap_or(1),
        timers: keys.timers.percent(),
        elites: keys.elites.percent().unwrap_or_default(),
        bosses: catalogue.effects(EffectOwner::Anyone, &keys.bosses, problems),
    };
    let mut tiers: Vec<_> = keys.tier.items().iter().map(tier).collect();
    tiers.sort_by_key(|tier| tier.from);
    let [hp, attack, rewards] = [&keys.hp, &keys.attack, &keys.rewards]
        .map(|change| change.get().map_or(0, |change| change.0));
    Difficulty {
        label: label(id, &keys.label),
        has_levels: keys.levels.is_true(),
        hp,
        attack,
        rewards,
        tiers,
    }
}

//! What a bot buys between fights. It takes an upgrade's price as the measure of its use.

use bossforge_core::{Dice, Percent};
use bossforge_turn::Run;
use bossforge_turn::rules::{Rules, UpgradeId};

use crate::BotKind;

pub(crate) fn choose(
    kind: &BotKind,
    rules: &Rules,
    run: &Run,
    dice: &mut Dice,
) -> Option<UpgradeId> {
    let hero = run.hero();
    let mut affordable = run.offers(rules).filter(|id| rules.upgrades[*id].cost <= hero.coins);
    let rests_below = match kind {
        BotKind::Dummy(_) => return None,
        BotKind::Random => {
            return affordable.nth(dice.below(affordable.clone().count() as u64 + 1) as usize);
        }
        BotKind::Novice => Percent::new(35),
        BotKind::Average => Percent::new(60),
        BotKind::Expert => Percent::new(65),
    };
    let heal = |id: &UpgradeId| rules.upgrades[*id].heal;
    let rest = affordable.clone().filter(|id| heal(id) > Percent::ZERO).max_by_key(heal);
    if rest.is_some() && hero.hp < rests_below.of(hero.max_hp) {
        return rest;
    }
    let mut lasting = affordable.filter(|id| rules.upgrades[*id].is_lasting());
    let upgrade = match kind {
        BotKind::Novice => lasting.nth(dice.below(lasting.clone().count() as u64) as usize),
        _ => lasting.max_by_key(|id| rules.upgrades[*id].cost),
    };
    upgrade.or(rest.filter(|id| hero.max_hp - hero.hp >= heal(id).of(hero.max_hp) / 2))
}

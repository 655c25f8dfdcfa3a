//! When a bot uses an item. It keeps them for a boss or an elite, or for a round that could kill it.

use bossforge_core::{Dice, Hp};
use bossforge_turn::rules::{Action, Amount, Item, Rank};
use bossforge_turn::{Input, Observation};

use super::Bot;
use crate::BotKind;

/// `random` uses an item on one turn in this many.
const WHIM: u64 = 8;

#[inline(never)]
pub(super) fn wanted(bot: &Bot, observed: Observation, dice: &mut Dice) -> Option<Input<'static>> {
    if observed.hand().is_some_and(|hand| hand.choice().is_some()) {
        return None;
    }
    let (rules, (hp, max_hp)) = (observed.rules(), observed.hp());
    let threats = observed.places().map(|place| observed.threat(place)).filter(|it| it.1 == 0);
    let harm = threats.fold(-observed.defense().0, |sum, (damage, _)| sum.saturating_add(damage));
    let is_serious = observed.enemies().any(|enemy| {
        enemy.is_elite || matches!(rules.enemies[enemy.kind].rank, Rank::Elite | Rank::Boss)
    });
    let mut has_use = |item: &Item| match (&bot.kind, item.effects.first().map(|it| &it.action)) {
        (BotKind::Dummy(_), _) => false,
        (BotKind::Random, _) => dice.below(WHIM) == 0,
        (BotKind::Person(profile), Some(Action::Heal(amount))) => {
            let is_low = hp < profile.heal_below.of(max_hp) && max_hp - hp >= size(amount, max_hp);
            (is_low && is_serious) || (harm >= hp && hp < max_hp)
        }
        (_, Some(Action::Defend(amount))) => harm >= hp || (is_serious && harm >= size(amount, 0)),
        _ => harm >= hp || is_serious,
    };
    let foes = observed.enemies().filter(|enemy| enemy.is_targetable && !enemy.is_immune);
    let target = foes.max_by_key(|enemy| enemy.hp).map(|enemy| enemy.place);
    let mut items = (0..).zip(observed.items()).map(|(place, (id, _))| (place, rules.item(*id).1));
    let (item, _) =
        items.find(|(_, item)| (target.is_some() || !item.is_aimed) && has_use(item))?;
    Some(Input::Item { item, target })
}

/// An amount as it is written. An expression is taken to be small.
fn size(amount: &Amount, whole: Hp) -> Hp {
    match amount {
        Amount::Fixed(amount) | Amount::Between(amount, _) => *amount,
        Amount::Share(share, _) => share.of(whole),
        Amount::Formula(_) | Amount::Locked(..) => 1,
    }
}

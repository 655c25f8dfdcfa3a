//! A turn with a deck, one card at a time. Scores are in sixteenths of the player's HP.

mod glance;
mod habit;
mod lore;
mod outlook;
mod plan;

use bossforge_core::Dice;
use bossforge_turn::rules::BotProfile;
use bossforge_turn::{Input, Observation};

use super::Bot;
use crate::happens;
pub(super) use lore::Lore;
use outlook::Outlook;

#[inline(never)]
pub(super) fn turn(
    bot: &Bot,
    profile: &BotProfile,
    observed: Observation,
    dice: &mut Dice,
) -> Input<'static> {
    let Some(hand) = observed.hand() else { return Input::Pass };
    if let Some(habit) = &profile.habit {
        return habit::turn(habit, &Outlook::new(bot, observed, hand, false));
    }
    let is_planning = happens(profile.planning, dice);
    let reads_intents = is_planning || happens(profile.attention, dice);
    let mut outlook = Outlook::new(bot, observed, hand, reads_intents);
    outlook.rate = profile.greed.of_large(outlook.rate).max(1);
    if is_planning {
        return plan::turn(&outlook, dice);
    }
    let is_wary = observed.has_reactions() && happens(profile.knowledge, dice);
    let imagines = is_wary.then(|| dice.word());
    glance::turn(&outlook, imagines, || happens(profile.mistakes, dice))
}

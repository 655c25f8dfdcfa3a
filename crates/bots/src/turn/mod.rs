//! The match battle's bots.

mod bot;
mod candidates;
mod cards;
mod expert;
mod glance;
mod habit;
mod items;
mod judge;
mod random;
mod reactions;
mod trail;
mod trials;
mod worth;

use bossforge_core::{Dice, Id};
use bossforge_turn::rules::BotProfile;
use bossforge_turn::{HostEffect, Input, Observation};

pub use bot::Bot;
pub use candidates::{Candidate, Scout};

use crate::{BotKind, Practice};

impl Bot {
    /// The bot's next input. After an [`Input::Effect`] it has nothing more to do, and passes.
    #[inline(always)]
    pub fn turn(&self, observed: Observation, dice: &mut Dice) -> Input<'static> {
        if observed.is_stunned() {
            return Input::Pass;
        } else if let Some(input) = self.item(observed, dice) {
            return input;
        }
        match &self.kind {
            BotKind::Dummy(amounts) => {
                match amounts.get(observed.round() as usize - 1).or(amounts.last()) {
                    Some(&amount @ 1..) => Input::Effect {
                        effect: HostEffect::Attack(amount),
                        target: self.ordered_target(observed).or_else(|| observed.first_target()),
                    },
                    _ => Input::Pass,
                }
            }
            BotKind::Random => random::turn(self, observed, dice),
            BotKind::Person(profile) => glance::turn(self, profile, observed, dice),
        }
    }

    /// The same, for one who is still learning the fight.
    pub fn turn_with(
        &self,
        practice: &mut Practice,
        observed: Observation,
        dice: &mut Dice,
    ) -> Input<'static> {
        let Some(usual) = self.kind.profile().filter(|_| !observed.is_stunned()) else {
            return self.turn(observed, dice);
        };
        if let Some(input) = self.item(observed, dice) {
            return input;
        }
        let (kind, hand) = (observed.enemy(0).kind.index(), observed.hand());
        let grasp = match hand.is_some_and(|hand| hand.played() > 0) {
            true => practice.grasp(kind, usual.learning),
            false => practice.meet(kind, usual.learning),
        };
        let profile = BotProfile {
            mistakes: grasp.error(usual.mistakes),
            attention: grasp.error(usual.attention.complement()).complement(),
            knowledge: grasp.knowledge(usual.knowledge),
            ..usual.clone()
        };
        glance::turn(self, &profile, observed, dice)
    }

    #[inline(always)]
    fn item(&self, observed: Observation, dice: &mut Dice) -> Option<Input<'static>> {
        if observed.items().is_empty() { None } else { items::wanted(self, observed, dice) }
    }
}

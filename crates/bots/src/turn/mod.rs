//! The match battle's bots.

mod candidates;
mod expert;
mod glance;
mod judge;
mod random;
mod shopping;
mod trail;
mod worth;

use bossforge_core::Dice;
use bossforge_turn::rules::{EnemyId, Rules, UpgradeId};
use bossforge_turn::{HostEffect, Input, Observation, Run};

pub use candidates::{Candidate, Scout};
use worth::Worths;

use crate::BotKind;

/// A bot, ready for one pack. It keeps nothing between turns, so threads can share it.
#[derive(Clone, Debug)]
pub struct Bot {
    kind: BotKind,
    worths: Worths,
    /// The kinds of enemy to attack first, in order.
    order: Vec<EnemyId>,
    /// The coins that buy the dearest upgrade. Outside a run there is nothing to buy.
    coins_wanted: i32,
}

impl Bot {
    pub fn new(kind: BotKind, rules: &Rules, order: Vec<EnemyId>, is_in_run: bool) -> Self {
        let dearest = rules.upgrades.rows().iter().map(|upgrade| upgrade.cost).max();
        Self {
            kind,
            worths: Worths::new(rules),
            order,
            coins_wanted: dearest.filter(|_| is_in_run).unwrap_or(0),
        }
    }

    pub fn kind(&self) -> &BotKind {
        &self.kind
    }

    pub fn order(&self) -> &[EnemyId] {
        &self.order
    }

    /// The bot's turn. After an [`Input::Effect`] it has nothing more to do, and passes.
    #[inline(always)]
    pub fn turn(&self, seen: Observation, dice: &mut Dice) -> Input<'static> {
        if seen.is_stunned() {
            return Input::Pass;
        }
        match &self.kind {
            BotKind::Dummy(amounts) => {
                match amounts.get(seen.round() as usize - 1).or(amounts.last()) {
                    Some(&amount @ 1..) => Input::Effect {
                        effect: HostEffect::Attack(amount),
                        target: self.ordered_target(seen).or_else(|| seen.first_target()),
                    },
                    _ => Input::Pass,
                }
            }
            BotKind::Random => random::turn(self, seen, dice),
            BotKind::Novice => glance::novice(self, seen, dice),
            BotKind::Average => glance::average(self, seen, dice),
            BotKind::Expert => expert::turn(self, seen, dice),
        }
    }

    /// What the bot buys between two fights of a run.
    pub fn buy(&self, rules: &Rules, run: &Run, dice: &mut Dice) -> Option<UpgradeId> {
        shopping::choose(&self.kind, rules, run, dice)
    }

    /// The enemy that the bot has been told to attack, if any of those is there.
    #[inline(always)]
    fn ordered_target(&self, seen: Observation) -> Option<u8> {
        if self.order.is_empty() { None } else { self.find_ordered(seen) }
    }

    #[inline(never)]
    fn find_ordered(&self, seen: Observation) -> Option<u8> {
        let place = |kind: &EnemyId| {
            seen.enemies().find(|enemy| enemy.kind == *kind && enemy.is_targetable)
        };
        self.order.iter().find_map(place).map(|enemy| enemy.place)
    }
}

//! What a bot knows of a pack, and the orders that it has.

use std::sync::{Arc, OnceLock};

use bossforge_core::Percent;
use bossforge_pack::{Problem, words_for};
use bossforge_turn::Observation;
use bossforge_turn::rules::{BotProfile, EnemyId, Rules, Style};

use super::cards::Lore;
use super::worth::Worths;
use crate::{BotKind, name};

/// A bot, ready for one pack. It keeps nothing between turns, so threads can share it.
#[derive(Clone, Debug)]
pub struct Bot {
    pub name: String,
    pub(super) kind: BotKind<BotProfile>,
    pub(super) style: Style,
    pub(super) worths: Worths,
    pub(super) lore: Lore,
    /// The kinds of enemy to attack first, in order.
    order: Vec<EnemyId>,
    /// The coins that buy the dearest upgrade. Outside a run there is nothing to buy.
    pub(super) coins_wanted: i32,
    /// The HP that each upgrade saves at each stage of its run, in hundredths. It is what the usual bot
    /// saves, and is worked out when any copy of this one first goes shopping.
    pub(super) savings: Arc<OnceLock<Vec<Vec<i64>>>>,
}

impl Bot {
    pub fn named(rules: &Rules, name: &str) -> Result<Self, Problem> {
        let (name, kind) = name::read(name, &rules.bots, words_for(), |it, style| {
            std::mem::replace(&mut it.style, style)
        })?;
        Ok(Self {
            name,
            style: kind.profile().map_or(Style::Mixed, |profile| profile.style),
            kind,
            worths: Worths::new(rules),
            lore: Lore::new(rules),
            order: Vec::new(),
            coins_wanted: 0,
            savings: Arc::default(),
        })
    }

    /// The same, for one of the pack's runs.
    #[must_use]
    pub fn in_run(self, rules: &Rules) -> Self {
        let dearest = rules.upgrades.rows().iter().map(|upgrade| upgrade.cost).max();
        Self { coins_wanted: dearest.unwrap_or(0), ..self }
    }

    #[must_use]
    pub fn ordered(self, order: Vec<EnemyId>) -> Self {
        Self { order, ..self }
    }

    /// The same, playing by another profile.
    #[must_use]
    pub fn with(self, name: String, profile: BotProfile) -> Self {
        Self { name, style: profile.style, kind: BotKind::Person(profile.into()), ..self }
    }

    pub fn kind(&self) -> &BotKind<BotProfile> {
        &self.kind
    }

    /// Whether it ever plays on from a turn, to see how that goes.
    pub fn plans(&self) -> bool {
        matches!(&self.kind, BotKind::Person(profile) if profile.planning > Percent::ZERO)
    }

    pub fn order(&self) -> &[EnemyId] {
        &self.order
    }

    /// The enemy that the bot has been told to attack, if any of those is there.
    #[inline(always)]
    pub(super) fn ordered_target(&self, observed: Observation) -> Option<u8> {
        if self.order.is_empty() { None } else { self.find_ordered(observed) }
    }

    #[inline(never)]
    fn find_ordered(&self, observed: Observation) -> Option<u8> {
        let place = |kind: &EnemyId| {
            observed.enemies().find(|enemy| enemy.kind == *kind && enemy.is_targetable)
        };
        self.order.iter().find_map(place).map(|enemy| enemy.place)
    }
}

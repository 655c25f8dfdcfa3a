//! What a bot knows of a pack, and the orders that it has.

use bossforge_core::Percent;
use bossforge_pack::{Problem, words_for};
use bossforge_run::rules::RunId;
use bossforge_turn::Observation;
use bossforge_turn::rules::{BotProfile, EnemyId, Rules, Style};

use super::cards::Lore;
use super::worth::Worths;
use crate::run::Taste;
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
    /// The coins that buy the dearest thing on offer. Outside a run there is nothing to buy.
    pub(super) coins_wanted: i32,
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
        })
    }

    /// The same, for one of the pack's runs.
    #[must_use]
    pub fn in_run(self, rules: &Rules, run: RunId) -> Self {
        let prices = rules.run.offered(run).into_iter().map(|id| rules.run.things[id].price);
        Self { coins_wanted: prices.max().unwrap_or(0), ..self }
    }

    /// How it picks between fights.
    pub fn taste(&self) -> BotKind<Taste> {
        self.kind.map(|it| Taste { care: it.shopping, heal_below: it.heal_below })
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

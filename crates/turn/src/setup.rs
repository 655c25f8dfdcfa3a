//! Everything but the dice that decides how a fight begins.

use bossforge_core::saved::{ById, Figure};
use bossforge_core::{Hp, Id, PhaseId, Time, figure, saved};

use crate::rules::{
    CardId, EliteId, EncounterId, EnvironmentId, Level, MAX_UPGRADES, Rules, Upgrade, UpgradeId,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub encounter: EncounterId,
    pub level: Level,
    /// Goes to the leader, or else to the first of the members with the most HP.
    pub elite: Option<EliteId>,
    pub environment: Option<EnvironmentId>,
    /// A member, and the phase that it starts in.
    pub phase: Option<(u8, PhaseId)>,
    /// Whether the host sends the player's effects, with no board or deck.
    pub is_hosted: bool,
    /// A card that the deck has besides the pack's own.
    pub extra_card: Option<CardId>,
    pub max_turns: Time,
    pub hero: Hero,
}

impl Setup {
    /// An encounter as the pack wrote it.
    pub fn new(rules: &Rules, id: EncounterId) -> Self {
        let encounter = &rules.encounters[id];
        let mut hero = Hero::new(rules);
        encounter.loadout.iter().for_each(|upgrade| hero.gain(rules, *upgrade));
        Self {
            encounter: id,
            level: Level::default(),
            elite: None,
            environment: encounter.environment,
            phase: None,
            is_hosted: !rules.has_player(),
            extra_card: None,
            max_turns: rules.battle.max_turns,
            hero,
        }
    }

    /// The first member that has a phase called `id`, and that phase.
    pub fn find_phase(&self, rules: &Rules, id: &str) -> Option<(u8, PhaseId)> {
        (0..).zip(&rules.encounters[self.encounter].members).find_map(|(place, member)| {
            Some((place, rules.enemies[member.enemy].mind.phases.list.find(id)?))
        })
    }
}

/// What the player carries from fight to fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hero {
    pub hp: Hp,
    pub max_hp: Hp,
    pub max_defense: Hp,
    pub coins: i32,
    copies: [u8; MAX_UPGRADES],
}

impl Hero {
    pub fn new(rules: &Rules) -> Self {
        let player = &rules.player;
        Self {
            hp: player.hp,
            max_hp: player.hp,
            max_defense: player.max_defense,
            coins: 0,
            copies: [0; MAX_UPGRADES],
        }
    }

    pub fn copies(&self, id: UpgradeId) -> u8 {
        self.copies[id.index()]
    }

    /// Each upgrade that the player has, with its number of copies.
    #[inline]
    pub fn upgrades<'p>(&self, rules: &'p Rules) -> impl Iterator<Item = (&'p Upgrade, u8)> {
        let owned = if self.copies == [0; MAX_UPGRADES] { &[] } else { rules.upgrades.rows() };
        owned.iter().zip(self.copies).filter(|(_, copies)| *copies > 0)
    }

    /// The same player under a changed pack: with its coins, its upgrades and its wounds.
    pub(crate) fn under(&self, old: &Rules, new: &Rules) -> Option<Self> {
        let mut hero = Self { coins: self.coins, ..Self::new(new) };
        for (upgrade, copies) in self.upgrades(old) {
            let id = new.upgrades.find(&upgrade.label.id)?;
            (0..copies).for_each(|_| hero.gain(new, id));
        }
        hero.hp = (hero.max_hp - (self.max_hp - self.hp)).max(1);
        Some(hero)
    }

    pub fn gain(&mut self, rules: &Rules, id: UpgradeId) {
        let upgrade = &rules.upgrades[id];
        let sum = |a: Hp, b: Hp| figure(i64::from(a) + i64::from(b));
        self.copies[id.index()] = self.copies(id).saturating_add(1);
        self.max_defense = sum(self.max_defense, upgrade.max_defense);
        self.max_hp = sum(self.max_hp, upgrade.max_hp);
        self.hp = sum(sum(self.hp, upgrade.max_hp), upgrade.heal.of(self.max_hp)).min(self.max_hp);
    }
}

saved!(Hero {
    hp: Figure,
    max_hp: Figure,
    max_defense: Figure,
    coins: Figure,
    copies: ById<UpgradeId>
});

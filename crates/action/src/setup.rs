//! Everything but the dice that decides how a fight begins.

use bossforge_core::{PhaseId, Time};
use bossforge_run::{Boost, Hero};

use crate::report::Hosting;
use crate::rules::{BuildId, DifficultyId, EncounterId, Loadout, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub encounter: EncounterId,
    pub difficulty: DifficultyId,
    pub boost: Boost,
    /// In a run: the HP, the relics and the inventory that the first player brings.
    pub hero: Option<Box<Hero>>,
    /// Whose items the player has.
    pub build: Option<BuildId>,
    pub loadout: Loadout,
    /// How many there are. Those that the encounter does not list are like the first.
    pub players: u8,
    /// A member, and the phase that it starts in.
    pub phase: Option<(usize, PhaseId)>,
    pub hosting: Hosting,
    pub max_ticks: Time,
}

impl Setup {
    /// An encounter as the pack wrote it.
    pub fn new(rules: &Rules, encounter: EncounterId) -> Self {
        let plain = Self {
            encounter,
            difficulty: DifficultyId::default(),
            boost: Boost::default(),
            hero: None,
            build: None,
            loadout: Loadout::default(),
            players: 1 + rules.encounters[encounter].partners.len() as u8,
            phase: None,
            hosting: Hosting::Whole,
            max_ticks: rules.encounters[encounter].max_ticks,
        };
        match rules.encounters[encounter].build.or(rules.player.build) {
            Some(id) => plain.with_build(rules, id),
            None => plain,
        }
    }

    #[must_use]
    pub fn with_build(self, rules: &Rules, id: BuildId) -> Self {
        Self { build: Some(id), loadout: rules.builds[id].loadout, ..self }
    }

    /// The build whose items a player has, and what it wears.
    pub fn gear_of(&self, rules: &Rules, player: usize) -> (Option<BuildId>, Loadout) {
        let partners = &rules.encounters[self.encounter].partners;
        let own = player.checked_sub(1).and_then(|index| partners.get(index)?.build);
        own.map_or((self.build, self.loadout), |id| (Some(id), rules.builds[id].loadout))
    }

    /// The first member that has a phase called `id`, and that phase.
    pub fn find_phase(&self, rules: &Rules, id: &str) -> Option<(usize, PhaseId)> {
        rules.encounters[self.encounter].members.iter().enumerate().find_map(|(index, member)| {
            Some((index, rules.enemies[member.enemy].mind.phases.list.find(id)?))
        })
    }
}

//! Everything but the dice that decides how a fight begins.

use bossforge_core::{PhaseId, Time};
use bossforge_run::{Boost, Hero};

use crate::rules::{EliteId, EncounterId, EnvironmentId, Level, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub encounter: EncounterId,
    pub level: Level,
    pub boost: Boost,
    /// Goes to the leader, or else to the first of the members with the most HP.
    pub elite: Option<EliteId>,
    pub environment: Option<EnvironmentId>,
    /// A member, and the phase that it starts in.
    pub phase: Option<(u8, PhaseId)>,
    /// Whether the host sends the player's effects, with no board or deck.
    pub is_hosted: bool,
    pub max_turns: Time,
    pub hero: Hero,
}

impl Setup {
    /// An encounter as the pack wrote it.
    pub fn new(rules: &Rules, id: EncounterId) -> Self {
        let encounter = &rules.encounters[id];
        let mut hero = rules.player.hero();
        encounter.loadout.iter().for_each(|thing| hero.gain(&rules.run.things, *thing));
        Self {
            encounter: id,
            level: Level::default(),
            boost: Boost::default(),
            elite: None,
            environment: encounter.environment,
            phase: None,
            is_hosted: !rules.has_player(),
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

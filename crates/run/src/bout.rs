//! Which fight a run has come to.

use bossforge_core::{
    Dice, DiceKey, EliteId, EncounterId, EnvironmentId, Percent, StreamName, saved,
};

use crate::run::{Run, RunHost};

const MAP: StreamName = StreamName::new("map");
const STAGE: StreamName = StreamName::new("stage");

/// What a run multiplies its enemies' HP and attacks by, besides the difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Boost {
    pub hp: Percent,
    pub attack: Percent,
}

impl Default for Boost {
    fn default() -> Self {
        Self { hp: Percent::FULL, attack: Percent::FULL }
    }
}

impl Boost {
    #[must_use]
    pub fn times(self, other: Self) -> Self {
        Self { hp: self.hp.times(other.hp), attack: self.attack.times(other.attack) }
    }
}

/// One fight of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bout {
    pub encounter: EncounterId,
    pub elite: Option<EliteId>,
    pub environment: Option<EnvironmentId>,
    pub boost: Boost,
    pub key: DiceKey,
}

/// Where a fight is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Site {
    pub(crate) act: u8,
    pub(crate) node: u8,
    pub(crate) stage: u16,
    /// How many choices of events were made at that node before it.
    pub(crate) picks: u8,
    /// That of an event. With none it is one of the node's own.
    pub(crate) encounter: Option<EncounterId>,
}

impl Run {
    /// The fight that it waits for, or else the latest.
    pub fn bout(&self, host: &dyn RunHost) -> Bout {
        let (run, site) = (&host.tables().runs[self.id], self.site());
        let node = &run.acts[usize::from(site.act)].nodes[usize::from(site.node)];
        // Every roll is always made, so that a harder level meets the same encounters.
        let mut dice = self.key.stream(MAP, site.stage.into());
        let encounter = pick(&node.encounters, &mut dice);
        let more = host.more_elites(self.level).millionths();
        let chance = node.elite.map(|chance| Percent::from_millionths(chance.millionths() + more));
        let has_elite = dice.chance(chance.unwrap_or(Percent::ZERO));
        let elite = pick(&run.elites, &mut dice).filter(|_| has_elite);
        let has_environment = dice.chance(node.environment);
        Bout {
            encounter: site.encounter.or(encounter).unwrap_or_default(),
            elite,
            environment: pick(&run.environments, &mut dice).filter(|_| has_environment),
            boost: node.boost,
            key: self.fight_key(),
        }
    }

    pub(crate) fn fight_key(&self) -> DiceKey {
        let Site { stage, picks, .. } = self.site();
        self.key.child(STAGE, u64::from(stage) | u64::from(picks) << 16)
    }

    /// A list of stages stays at its fight until the next begins, so it need not remember one.
    fn site(&self) -> Site {
        let (stage, node) = (self.stage, self.stage as u8);
        self.fought.unwrap_or(Site { act: 0, node, stage, picks: 0, encounter: None })
    }
}

pub(crate) fn pick<T: Copy>(items: &[T], dice: &mut Dice) -> Option<T> {
    items.get(dice.below(items.len() as u64) as usize).copied()
}

saved!(Boost { hp, attack });
saved!(Site { act, node, stage, picks, encounter });

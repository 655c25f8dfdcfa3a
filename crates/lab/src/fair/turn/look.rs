//! What sets a state apart, so that the search keeps some of every sort.

use bossforge_boss::Insight;
use bossforge_core::{MoveId, PhaseId, StatusId, Time};
use bossforge_turn::rules::{EnemyId, Rules};
use bossforge_turn::{Fight, Observation, ObservedEnemy};

/// Only states that look alike compete. Otherwise a debuff that soon ends would crowd out a buff
/// that lasts, and a timer that is running would count for nothing.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Look {
    enemies: Vec<EnemyLook>,
    player_statuses: Vec<StatusId>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct EnemyLook {
    kind: EnemyId,
    phase: PhaseId,
    is_enraged: bool,
    enrages_in: Option<Time>,
    /// With the turns of its windup.
    intent: Option<(MoveId, u8)>,
}

impl Look {
    pub(super) fn of(rules: &Rules, fight: &Fight) -> Self {
        let look = |(seen, enemy): (ObservedEnemy, Insight)| EnemyLook {
            kind: seen.kind,
            phase: enemy.state.current(),
            is_enraged: enemy.state.is_enraged(),
            enrages_in: enemy.enrages_in(),
            intent: fight.shown_move(&enemy),
        };
        let enemies = Observation::new(rules, fight).enemies().zip(fight.insights(rules));
        Self {
            enemies: enemies.map(look).collect(),
            player_statuses: fight.player_statuses().collect(),
        }
    }

    pub(super) fn kinds(&self) -> impl Iterator<Item = EnemyId> {
        self.enemies.iter().map(|enemy| enemy.kind)
    }

    /// The moves that land in the round ahead.
    pub(super) fn landing(&self) -> impl Iterator<Item = (EnemyId, MoveId)> {
        self.enemies.iter().filter_map(|enemy| match enemy.intent {
            Some((id, 0)) => Some((enemy.kind, id)),
            _ => None,
        })
    }
}

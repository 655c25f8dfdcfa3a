//! What one part of a `turn` pack needs to know of the others.

use bossforge_core::StatusId;
use bossforge_turn::rules::{
    BlockId, CardId, EliteId, EncounterId, EnemyId, EnvironmentId, Stacking,
};

use crate::expr::Scope;
use crate::names::Names;
use crate::rule_set::RuleSetKind;
use crate::schema::{Expression, Field, turn};
use crate::tree::At;

/// The ids of everything that one part of a pack can name in another.
pub(super) struct Catalogue {
    pub(super) statuses: Names<StatusId>,
    /// By status.
    pub(super) measures: Vec<Measure>,
    pub(super) enemies: Names<EnemyId>,
    pub(super) encounters: Names<EncounterId>,
    pub(super) blocks: Names<BlockId>,
    pub(super) cards: Names<CardId>,
    pub(super) elites: Names<EliteId>,
    pub(super) environments: Names<EnvironmentId>,
}

impl Catalogue {
    pub(super) fn scope(&self) -> Scope<'_> {
        Scope::new(RuleSetKind::Turn, &self.statuses)
    }
}

/// What the amount of a status means, which effects that give it are checked against.
#[derive(Clone, Copy, Default)]
pub(super) struct Measure {
    pub(super) is_percentage: bool,
    /// Whether a negative amount does nothing, since the larger of two is kept.
    pub(super) ignores_negatives: bool,
}

impl Measure {
    pub(super) fn of(keys: &turn::Status) -> Self {
        let percentages =
            [&keys.dealt_percent, &keys.taken_percent, &keys.evade_percent, &keys.defend_percent];
        let is_the_amount =
            |text: &At<Expression>| text.0.trim().trim_start_matches('-').trim_start() == "amount";
        Self {
            is_percentage: percentages.into_iter().filter_map(Field::get).any(is_the_amount),
            ignores_negatives: keys.stacking.word() == Some(Stacking::Max)
                && !keys.can_be_negative.is_true(),
        }
    }
}

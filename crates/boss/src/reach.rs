//! Where an enemy would have to stand, to have a move.

use bossforge_core::expr::Var;
use bossforge_core::{MoveId, Number};

use crate::limit::{ForMove, Limit, Situation};
use crate::mind::MindState;
use crate::selector::Selector;

impl Selector {
    /// A move's range, if the target is outside it.
    pub fn range_missed(&self, id: MoveId, situation: &impl Situation) -> Option<[Number; 2]> {
        self.range_of(id)
            .filter(|[low, high]| !(low..=high).contains(&&situation.read(Var::Distance)))
    }

    /// The nearest range among the moves that only the target's place keeps out of the draw.
    pub fn nearest_range(
        &self,
        mind: &MindState,
        situation: &impl Situation,
    ) -> Option<[Number; 2]> {
        let distance = situation.read(Var::Distance);
        let ranges = self.moves.iter().filter_map(|(id, candidate)| {
            let holds = |limit: &Limit| limit.is_about_place() || limit.allows(id, mind, situation);
            let is_ready = candidate.weight.expr.value(&ForMove(situation, id)) > Number::ZERO
                && candidate.limits.iter().all(holds);
            self.range_of(id).filter(|[low, high]| is_ready && !(*low..=*high).contains(&distance))
        });
        ranges.min_by_key(|[low, high]| (*low - distance).max(distance - *high))
    }

    fn range_of(&self, id: MoveId) -> Option<[Number; 2]> {
        self.moves[id].limits.iter().find_map(|limit| match limit {
            Limit::Distance(range) => Some(*range),
            _ => None,
        })
    }
}

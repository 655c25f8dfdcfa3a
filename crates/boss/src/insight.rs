//! A look inside an enemy's mind, the same under every rule set.

use bossforge_core::{Actor, Hp, Label, Percent, PhaseId, Time};

use crate::controller::PhaseState;
use crate::phase::{Health, Phases, paced};
use crate::rank::Rank;
use crate::selector::Selector;

/// What a designer may see of a living enemy, and a player may not.
#[derive(Clone, Copy, Debug)]
pub struct Insight<'p> {
    pub actor: Actor<'p>,
    /// Its place in the row, or its slot.
    pub index: usize,
    pub rank: Rank,
    pub phases: &'p Phases,
    pub selector: &'p Selector,
    pub state: PhaseState,
    pub health: Health,
    /// The share of their length that the difficulty leaves to its timers.
    pub pace: Percent,
}

impl<'p> Insight<'p> {
    /// Each later phase that HP can bring on, with the HP that does.
    pub fn thresholds(self) -> impl Iterator<Item = (PhaseId, &'p Label, Hp)> {
        self.phases.list.iter().skip(1).filter_map(move |(id, phase)| {
            Some((id, &phase.label, self.phases.threshold(phase.at_hp?, self.health)))
        })
    }

    /// How long until it enrages, if that timer is running.
    pub fn enrages_in(&self) -> Option<Time> {
        let after = paced(self.phases.list[self.state.current()].enrage_after, self.pace);
        (after > 0 && !self.state.in_transition() && !self.state.is_enraged())
            .then(|| after.saturating_sub(self.state.clock()))
    }
}

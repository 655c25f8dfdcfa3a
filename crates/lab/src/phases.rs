//! How long each phase lasts, how often it is skipped, and who sees its enrage.

use bossforge_boss::{Stay, StayEnd};
use bossforge_core::{Id, Label};
use serde::{Deserialize, Serialize};

use crate::plan::Plan;
use crate::stats::{Estimate, Lengths, Z_95, percentile, ratio};
use crate::tally::{Tally, add_counts};

/// The stays in one phase.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Stays {
    /// Of those that were played to their end.
    lengths: Lengths,
    unfinished: u64,
    skipped: u64,
    enraged: u64,
    /// Those that were their enemy's last.
    last: u64,
}

impl Stays {
    pub(crate) fn count(&mut self, stay: Stay) {
        match stay.end {
            _ if stay.is_skipped() => self.skipped += 1,
            StayEnd::Unfinished => self.unfinished += 1,
            _ => *self.lengths.entry(stay.length.into()).or_default() += 1,
        }
        self.enraged += u64::from(stay.has_enraged);
        self.last += u64::from(stay.end != StayEnd::Transition);
    }

    pub(crate) fn add(&mut self, other: Self) {
        add_counts(&mut self.lengths, other.lengths);
        self.unfinished += other.unfinished;
        self.skipped += other.skipped;
        self.enraged += other.enraged;
        self.last += other.last;
    }
}

/// One phase of one kind of enemy. Its shares are of the times that such an enemy was fought.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct PhaseSummary<'p> {
    pub enemy: &'p Label,
    pub phase: &'p Label,
    pub played: f64,
    pub skipped: f64,
    /// Absent if every fight that had it ended in it, with the enemy standing.
    pub length: Option<PhaseLength>,
    /// Absent if it has no timer.
    pub enraged: Option<f64>,
    /// For a boss alone: the least steady damage a second with which half of all fights end the phase
    /// before it enrages.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dps_to_beat_enrage: Option<f64>,
}

/// In turns or seconds, without the transition.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct PhaseLength {
    pub mean: f64,
    pub p10: f64,
    pub median: f64,
    pub p90: f64,
}

impl<'p> PhaseSummary<'p> {
    /// Each phase of each enemy that has several, or an enrage timer. It leaves the search for
    /// `dps_to_beat_enrage` out.
    pub(crate) fn all(plan: &Plan<'p>, tally: &Tally) -> Vec<Self> {
        let (unit, none, mut all) = (plan.unit().per_length(), Stays::default(), Vec::new());
        for enemy in plan.catalog.enemies() {
            let own = tally.phases.get(enemy.index).map_or(&[][..], Vec::as_slice);
            let fought: u64 = own.iter().map(|stays| stays.last).sum();
            let share = |count: u64| ratio(count.into(), fought);
            for (id, phase) in enemy.phases.list.iter().filter(|_| fought > 0) {
                let stays = own.get(id.index()).unwrap_or(&none);
                let [p10, median, p90] = [10, 50, 90]
                    .map(|it| ratio(percentile(&stays.lengths, it).into(), unit.into()));
                let mean = Estimate::of_lengths(&stays.lengths, unit, Z_95).map(|it| it.mean);
                all.push(Self {
                    enemy: enemy.label,
                    phase: &phase.label,
                    played: share(stays.lengths.values().sum::<u64>() + stays.unfinished),
                    skipped: share(stays.skipped),
                    length: mean.map(|mean| PhaseLength { mean, p10, median, p90 }),
                    enraged: (phase.enrage_after > 0).then(|| share(stays.enraged)),
                    dps_to_beat_enrage: None,
                });
            }
        }
        all
    }
}

//! What is tuned, and with how many fights.

use bossforge_pack::{Conditions, Pack};
use bossforge_record::catalog;

use super::space::Knob;
use crate::targets::Examiner;

#[derive(Clone, Copy, Debug)]
pub struct Tuner<'a> {
    pub pack: &'a Pack,
    pub knobs: &'a [Knob],
    pub seed: u64,
    /// Only its time limits count.
    pub limits: &'a Conditions,
    /// How many fights judge a version that is near the targets, in the first search.
    pub runs: u64,
}

impl Tuner<'_> {
    /// Whether any of the figures may be part of a fight, going by their keys.
    pub(super) fn touches(self, id: &str) -> bool {
        self.knobs.iter().any(|knob| {
            let mut parts = knob.figure.key.split('.').map(|part| part.trim().trim_matches('"'));
            match (parts.next(), parts.next()) {
                (Some("enemy"), Some(enemy)) => {
                    let kinds = catalog(self.pack).kinds_in(id).into_iter();
                    kinds.flat_map(|it| self.pack.tree.models_of(&it.id)).any(|it| it == enemy)
                }
                (Some("encounter" | "run"), Some(own)) => own == id,
                _ => true,
            }
        })
    }

    /// The search has the seed itself, and each later `round` another.
    pub(super) fn examiner<'p>(self, pack: &'p Pack, round: u64) -> Examiner<'p> {
        Examiner::new(pack, self.seed.wrapping_add(round), self.limits.clone(), self.runs)
            .without_exploits()
    }
}

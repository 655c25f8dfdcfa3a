//! The worth of each card: what one more of it in the deck changes, in paired fights.

use bossforge_core::Label;
use serde::Serialize;

use crate::compare::{Contrast, compare};
use crate::monitor::Monitor;
use crate::plan::Plan;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct CardWorth<'p> {
    pub card: &'p Label,
    #[serde(flatten)]
    pub contrast: Contrast,
}

impl<'p> CardWorth<'p> {
    /// Every card's, with the one first that adds the most wins, and then that saves the most HP.
    pub fn all(plan: &Plan<'p>, runs: u64, monitor: &dyn Monitor) -> Vec<Self> {
        let others = plan.simulator.with_each_card();
        let among = others.len();
        let worths = others.into_iter().filter_map(|(card, other)| {
            let pairs = compare(plan, &plan.by(other), runs, monitor);
            (pairs.runs() > 0).then(|| Self { card, contrast: pairs.contrast(among) })
        });
        let mut worths: Vec<_> = worths.collect();
        worths.sort_by(|Self { contrast: a, .. }, Self { contrast: b, .. }| {
            let wins = b.win_rate.after.total_cmp(&a.win_rate.after);
            wins.then(a.hp_lost.after.total_cmp(&b.hp_lost.after))
        });
        worths
    }
}

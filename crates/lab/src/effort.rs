//! How many fights are played when nobody says. A fight in ticks is thousands of steps, and one in
//! turns is tens, unless its bot plays each turn out many times.

use bossforge_pack::Pack;
use bossforge_record::catalog;

use crate::plan::Plan;

#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub runs: u64,
    /// How many a thread takes at a time.
    pub(crate) batch: u64,
    /// The first that a target is given.
    pub target: u64,
    /// The most that a target is given, unless more are asked for at the start.
    pub(crate) most: u64,
    /// Those that judge a version in tuning. No search gives up on fewer.
    pub tuning: u64,
}

impl Effort {
    const QUICK: Self =
        Self { runs: 10_000, batch: 250, target: 2000, most: 256_000, tuning: 6000 };
    const SLOW: Self = Self { runs: 1000, batch: 5, target: 250, most: 16_000, tuning: 600 };

    pub fn of(pack: &Pack) -> Self {
        catalog(pack).unit().pick(Self::QUICK, Self::SLOW)
    }

    pub(crate) fn of_plan(plan: &Plan) -> Self {
        if plan.simulator.is_slow() {
            Self::SLOW
        } else {
            plan.unit().pick(Self::QUICK, Self::SLOW)
        }
    }
}

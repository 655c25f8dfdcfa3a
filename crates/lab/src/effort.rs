//! How many fights are played when nobody says. A fight in ticks is thousands of steps, and one in
//! turns is tens, unless its bot plays each turn out many times.

use bossforge_pack::{Conditions, Pack, Target};
use bossforge_record::catalog;

use crate::plan::Plan;
use crate::targets::Examiner;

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
    const SLOWEST: Self = Self { runs: 100, batch: 1, target: 50, most: 1600, tuning: 100 };

    pub fn of_plan(plan: &Plan) -> Self {
        match (plan.simulator.is_slow(), plan.is_run()) {
            (true, true) => Self::SLOWEST,
            (true, false) => Self::SLOW,
            (false, true) => {
                plan.unit().pick(Self { batch: 50, ..Self::QUICK }, Self { batch: 1, ..Self::SLOW })
            }
            (false, false) => plan.unit().pick(Self::QUICK, Self::SLOW),
        }
    }

    /// That of the slowest trial of some targets.
    pub fn of_targets<'t>(pack: &Pack, targets: impl IntoIterator<Item = &'t Target>) -> Self {
        let examiner = Examiner::new(pack, 0, Conditions::default(), 1);
        let trials = targets.into_iter().flat_map(|target| examiner.trials(target));
        let efforts = trials.filter_map(|trial| Some(Self::of_plan(&examiner.plan(trial).ok()?)));
        let usual = catalog(pack).unit().pick(Self::QUICK, Self::SLOW);
        efforts.min_by_key(|effort| effort.runs).unwrap_or(usual)
    }
}

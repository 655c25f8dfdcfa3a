//! Learning by meeting a thing again and again.

use std::collections::BTreeMap;

use bossforge_core::Percent;

/// What multiplies a player's errors at the first meeting, and what that falls towards.
const AT_FIRST: i64 = 2_500_000;
const AT_BEST: i64 = 500_000;

/// How often one player has met each move. A bot with none plays as its profile says, which is as
/// one who has met everything three times its `learning`.
#[derive(Clone, Debug, Default)]
pub struct Practice(BTreeMap<usize, u32>);

impl Practice {
    /// Counts a meeting, and gives the player's grasp of the thing as it was before that.
    pub(crate) fn meet(&mut self, thing: usize, learning: i32) -> Grasp {
        let grasp = self.grasp(thing, learning);
        let meetings = self.0.entry(thing).or_default();
        *meetings = meetings.saturating_add(1);
        grasp
    }

    pub(crate) fn grasp(&self, thing: usize, learning: i32) -> Grasp {
        let (half, met) = (i64::from(learning), self.0.get(&thing).map_or(0, |it| i64::from(*it)));
        Grasp(AT_BEST + (AT_FIRST - AT_BEST) * half / (half + met))
    }
}

/// How well a thing is known, as the millionths by which it multiplies errors.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grasp(i64);

impl Grasp {
    pub(crate) fn error(self, usual: Percent) -> Percent {
        usual.times(Percent::from_millionths(self.0))
    }

    /// How much of `most` is left: all of it at first, and none once the player is as its profile.
    pub(crate) fn doubt(self, most: i64) -> i64 {
        let full = Percent::FULL.millionths();
        most * (self.0 - full).max(0) / (AT_FIRST - full)
    }

    /// The chance of knowing a trick. It is 0 at first, and passes the `usual` one with practice.
    pub(crate) fn knowledge(self, usual: Percent) -> Percent {
        let full = Percent::FULL.millionths();
        let gained = usual.complement().of_large((full - self.0).max(0) * full / (full - AT_BEST));
        Percent::from_millionths(usual.millionths() - self.doubt(usual.millionths()) + gained)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn after_three_times_its_learning_a_player_is_as_its_profile() {
        let (mut practice, usual) = (Practice::default(), Percent::new(10));
        let grasps: Vec<_> = (0..=54).map(|_| practice.meet(7, 6)).collect();
        let errors = [0, 6, 18, 54].map(|before| grasps[before].error(usual));
        assert_eq!(errors, [25, 15, 10, 7].map(Percent::new));
        let known = [0, 18, 54].map(|before| grasps[before].knowledge(usual));
        assert_eq!(known, [0, 10, 64].map(Percent::new));
        assert_eq!(practice.meet(8, 6).error(usual), Percent::new(25));
    }
}

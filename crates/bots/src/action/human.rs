//! How quickly and how exactly people act, and how much they dare.

use bossforge_action::TICKS_PER_SECOND;
use bossforge_action::rules::BotProfile;
use bossforge_core::{Dice, Percent, Time};

use crate::practice::Grasp;

pub(super) const THINK_EVERY: Time = 8;

/// What a move that it has never met adds to its choice, in milliseconds, and to its greed.
const PUZZLED: i64 = 120;
const UNWARY: i64 = 20;

/// A profile's figures, as a bot uses them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Human {
    /// A reaction takes a normal time with an exponential tail. All four figures are milliseconds.
    mean: i64,
    spread: i64,
    tail: i64,
    /// Added when it must first tell one move from another.
    choice: i64,
    pub(super) timing_error: Percent,
    pub(super) wrong_answer: Percent,
    pub(super) knowledge: Percent,
    pub(super) reserve: Percent,
    pub(super) greed: i64,
    pub(super) rashness: Percent,
    pub(super) heals_below: Percent,
}

impl Human {
    /// In people, the spread of a reaction and its tail both grow in step with its mean.
    pub(super) fn new(profile: &BotProfile) -> Self {
        let reaction = i64::from(profile.reaction);
        let tail = (reaction - 130).max(0) * 27 / 100;
        Self {
            mean: reaction - tail,
            spread: tail * 2 / 5,
            tail,
            choice: profile.choice.into(),
            timing_error: profile.timing,
            wrong_answer: profile.mistakes,
            knowledge: profile.knowledge,
            reserve: profile.reserve,
            greed: profile.greed.into(),
            rashness: profile.rashness,
            heals_below: profile.heal_below,
        }
    }

    /// The same, against a move that it knows so well.
    pub(super) fn with(self, grasp: Grasp) -> Self {
        Self {
            choice: self.choice + grasp.doubt(PUZZLED),
            timing_error: grasp.error(self.timing_error),
            wrong_answer: grasp.error(self.wrong_answer),
            knowledge: grasp.knowledge(self.knowledge),
            greed: self.greed + grasp.doubt(UNWARY),
            ..self
        }
    }

    /// How far behind its picture of the world is: its usual reaction to one signal.
    pub(super) fn lag(&self) -> Time {
        in_ticks((self.mean + self.tail) * ONE)
    }

    /// A reaction on the slow side, when it must choose.
    pub(super) fn slow_reaction(&self) -> Time {
        in_ticks((self.mean + self.choice + 2 * self.tail) * ONE)
    }

    pub(super) fn reaction(&self, must_choose: bool, dice: &mut Dice) -> Time {
        let steady = self.mean + if must_choose { self.choice } else { 0 };
        in_ticks(steady * ONE + self.spread * normal(dice) + self.tail * exponential(dice))
    }

    /// By how many ticks a press that is timed over a wait is late, or early if below 0.
    pub(super) fn error(&self, wait: Time, dice: &mut Dice) -> i64 {
        (self.timing_error.of_large(i64::from(wait) * normal(dice)) + ONE / 2).div_euclid(ONE)
    }
}

/// What 1 is in the draws below.
const ONE: i64 = 1 << 16;

/// From milliseconds times [`ONE`], to the nearest tick.
fn in_ticks(time: i64) -> Time {
    ((time * i64::from(TICKS_PER_SECOND) + 500 * ONE) / (1000 * ONE)).max(1) as Time
}

/// Nearly normal, with a standard deviation of 1: the sum of four even draws, times √3.
fn normal(dice: &mut Dice) -> i64 {
    let word = dice.word();
    let sum: i64 = (0..4).map(|part| i64::from((word >> (16 * part)) as u16)).sum();
    (sum - 2 * ONE) * 113_512 / ONE
}

/// With a mean of 1: minus the logarithm of an even draw, whose bits come from repeated squaring.
fn exponential(dice: &mut Dice) -> i64 {
    let draw = (dice.word() >> 32) | 1;
    let whole = draw.ilog2();
    let (mut rest, mut log) = (draw << (31 - whole), i64::from(whole) * ONE);
    for bit in (8..16).rev() {
        rest = (rest * rest) >> 31;
        let carries = rest >> 32;
        (rest, log) = (rest >> carries, log | (carries as i64) << bit);
    }
    // ln 2.
    (32 * ONE - log) * 45_426 / ONE
}

#[cfg(test)]
#[expect(clippy::float_arithmetic, reason = "floats are the reference here")]
mod tests {
    use bossforge_core::DiceKey;
    use bossforge_pack::Tree;

    use super::*;

    fn preset(id: &str) -> Human {
        let pack = Tree::built_in("souls").unwrap().unwrap().compile().unwrap();
        let bots = &pack.action().unwrap().bots;
        Human::new(&bots[bots.find(id).unwrap()])
    }

    fn mean_and_deviation(mut draw: impl FnMut(&mut Dice) -> f64) -> (f64, f64) {
        let mut dice = crate::dice(DiceKey::new(1, 0));
        let draws: Vec<_> = (0..100_000).map(|_| draw(&mut dice)).collect();
        let mean = draws.iter().sum::<f64>() / 1e5;
        (mean, (draws.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / 1e5).sqrt())
    }

    #[test]
    fn reactions_have_the_mean_and_spread_of_their_figures() {
        for (human, must_choose, mean, deviation) in [
            (preset("expert"), true, 260.0, 37.7),
            (preset("average"), false, 320.0, 54.8),
            (preset("average"), true, 420.0, 54.8),
            (preset("novice"), true, 500.0, 106.4),
        ] {
            let found =
                mean_and_deviation(|dice| f64::from(human.reaction(must_choose, dice)) / 0.06);
            assert!((found.0 - mean).abs() < 1.5 && (found.1 - deviation).abs() < 1.5, "{found:?}");
        }
    }

    #[test]
    fn the_error_of_a_press_grows_with_the_wait() {
        let average = preset("average");
        for (wait, deviation) in [(50, 5.5), (200, 22.0)] {
            let found = mean_and_deviation(|dice| average.error(wait, dice) as f64);
            assert!(found.0.abs() < 0.2 && (found.1 - deviation).abs() < 0.2, "{found:?}");
        }
    }
}

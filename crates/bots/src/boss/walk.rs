//! A player moving between its distances.

use bossforge_boss::PlayerProfile;
use bossforge_core::{Dice, Time};

#[derive(Clone, Debug)]
pub(super) struct Walk {
    /// In millimetres.
    from: u32,
    to: u32,
    degrees: i32,
    /// When it made its latest pick, and when it makes the next.
    since: Time,
    until: Time,
    dice: Dice,
}

impl Walk {
    pub(super) fn new(profile: &PlayerProfile, now: Time, dice: Dice) -> Self {
        let mut walk = Self { from: 0, to: 0, degrees: 0, since: now, until: now, dice };
        walk.pick(profile);
        Self { from: walk.to, degrees: 0, ..walk }
    }

    /// Its distance and its angle. Time only goes forward.
    pub(super) fn place(&mut self, profile: &PlayerProfile, now: Time) -> (u32, i32) {
        while now >= self.until {
            self.pick(profile);
        }
        (self.distance(profile, now), self.degrees)
    }

    fn pick(&mut self, profile: &PlayerProfile) {
        (self.from, self.since) = (self.distance(profile, self.until), self.until);
        self.until += about(profile.stay, &mut self.dice);
        self.to = profile.distances[self.dice.below(profile.distances.len() as u64) as usize];
        let angle = 60 + self.dice.below(121) as i32;
        self.degrees = if self.dice.chance(profile.flank) { angle } else { 0 };
    }

    fn distance(&self, profile: &PlayerProfile, now: Time) -> u32 {
        let reach = i64::from(now - self.since) * i64::from(profile.speed) * 10 / 60;
        let from = i64::from(self.from);
        i64::from(self.to).clamp(from - reach, from + reach) as u32
    }
}

/// A time from half of a mean to one and a half of it.
pub(super) fn about(mean: i32, dice: &mut Dice) -> Time {
    let mean = mean as Time;
    mean.div_ceil(2) + dice.below(u64::from(mean / 2 * 2) + 1) as Time
}

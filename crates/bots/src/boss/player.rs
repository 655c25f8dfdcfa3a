//! A player by its profile: its hits and bursts, and how it meets the boss's moves.

use bossforge_boss::{BossState, Call, News, PlayerProfile, Situation};
use bossforge_core::{Dice, Hp, Time, figure};

use super::walk::{Walk, about};

/// What a point of damage is cut into: `dps` is in hundredths, a second has 60 ticks, and `form` is
/// in thousandths.
const PARTS: i64 = 100 * 60 * 1000;

#[derive(Clone, Debug)]
pub(super) struct Player {
    profile: PlayerProfile,
    /// What a dummy deals in each second.
    amounts: Vec<Hp>,
    /// What multiplies its damage in this fight, in thousandths.
    form: i64,
    /// The parts of a point that its hits have left over.
    owed: i64,
    /// The time until its next hit and its next burst.
    hit_in: Time,
    burst_in: Time,
    heals: i32,
    /// Whether it has healed, and not yet said so.
    has_healed: bool,
    walk: Walk,
    /// Each has dice of its own, so that a change to one leaves the others' luck alone.
    hits: Dice,
    bursts: Dice,
    dodges: Dice,
}

impl Player {
    pub(super) fn new(
        profile: PlayerProfile,
        amounts: Vec<Hp>,
        state: &BossState,
        mut dice: Dice,
    ) -> Self {
        // The sum of twelve even draws is close to a bell, here with a deviation of 1,000.
        let bell = (0..12).map(|_| dice.below(1001) as i64).sum::<i64>() - 6000;
        let (interval, mut bursts) = (profile.interval as Time, dice.fork());
        Self {
            form: (1000 + profile.spread.of_large(bell)).clamp(100, 1900),
            owed: 0,
            hit_in: interval - state.now() % interval,
            burst_in: 1 + bursts.below(profile.burst_every as u64) as Time,
            heals: profile.heals,
            has_healed: false,
            walk: Walk::new(&profile, state.now(), dice.fork()),
            hits: dice.fork(),
            bursts,
            dodges: dice.fork(),
            amounts,
            profile,
        }
    }

    /// The next thing that it does on this tick.
    pub(super) fn act(&mut self, state: &BossState) -> Option<Call> {
        let Some([hp, max_hp]) = state.player_hp() else {
            return Some(Call::SetPlayerHp { hp: self.profile.hp, max_hp: self.profile.hp });
        };
        let (millimetres, degrees) = self.walk.place(&self.profile, state.now());
        if (millimetres, degrees) != state.target() {
            return Some(Call::SetTarget { millimetres, degrees });
        }
        if std::mem::take(&mut self.has_healed) {
            return Some(Call::Notify { news: News::PlayerHeals });
        }
        if self.hit_in == 0 {
            self.hit_in = self.profile.interval as Time;
            if self.heals > 0 && hp <= max_hp / 2 {
                (self.heals, self.has_healed) = (self.heals - 1, true);
                return Some(Call::SetPlayerHp { hp: hp + max_hp / 2, max_hp });
            }
            if let amount @ 1.. = self.hit(state.now()) {
                return Some(Call::Damage { amount });
            }
        }
        if self.burst_in == 0 && !state.mind.phase.in_transition() {
            self.burst_in = about(self.profile.burst_every, &mut self.bursts);
            let amount = figure(i64::from(self.profile.burst) * self.form / 1000);
            return (amount > 0).then_some(Call::Damage { amount });
        }
        None
    }

    fn hit(&mut self, now: Time) -> Hp {
        let PlayerProfile { dps, interval, uptime, .. } = self.profile;
        if let Some(last) = self.amounts.last() {
            return *self.amounts.get((now / 60).saturating_sub(1) as usize).unwrap_or(last);
        }
        if self.hits.chance(uptime) {
            self.owed += i64::from(dps) * i64::from(interval) * self.form;
        }
        let whole = self.owed / PARTS;
        self.owed %= PARTS;
        figure(whole)
    }

    /// If it avoids a move's damage, whether that is by a guard.
    pub(super) fn avoid(&mut self) -> Option<bool> {
        let [avoids, guards] =
            [self.profile.dodge, self.profile.guard].map(|it| self.dodges.chance(it));
        avoids.then_some(guards)
    }

    /// How long until it does anything.
    pub(super) fn wait(&self, state: &BossState) -> Time {
        match self.amounts[..] {
            _ if !state.mind.phase.in_transition() => self.hit_in.min(self.burst_in),
            [] => Time::MAX,
            _ => self.hit_in,
        }
    }

    /// A person holds its attacks through a transition, and a dummy does not.
    pub(super) fn pass(&mut self, time: Time, state: &BossState) {
        let is_open = !state.mind.phase.in_transition();
        self.hit_in -= if is_open || !self.amounts.is_empty() { time } else { 0 };
        self.burst_in -= if is_open { time } else { 0 };
    }
}

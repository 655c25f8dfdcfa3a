//! What a game's calls show of its player, and the profile that they come to.

#![allow(
    clippy::float_arithmetic,
    reason = "it only reads finished recordings, and gives whole figures"
)]

use std::collections::BTreeMap;

use bossforge_boss::{BossState, Call, News, PlayerProfile};
use bossforge_core::{Hp, Percent, Time};

use crate::stats::{percentile, ratio};
use crate::study::{Meetings, Reply, Study};
use crate::tally::add_counts;

/// A hit that is this many times the median one is a burst.
const BURST: i64 = 3;
/// Distances are told apart by this many millimetres.
const GRAIN: u32 = 500;
/// The player has picked a distance once it has kept to it for this long.
const SETTLED: Time = 30;

/// Of one fight.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Conduct {
    /// The time for which the boss could be hurt.
    open: Time,
    /// The damage dealt on each tick of that.
    hits: BTreeMap<Time, i64>,
    /// The time spent at each distance, and on the boss's flank, once the game has reported any.
    distances: BTreeMap<u32, u64>,
    flanking: u64,
    has_target: bool,
    /// The latest distance, how long it has held, and each at which the player has settled in turn.
    held: (u32, Time),
    stops: Vec<u32>,
    max_hp: Hp,
    heals: i32,
}

impl Conduct {
    /// Takes a call that is about to be made.
    pub(super) fn note(&mut self, call: Call, state: &BossState) {
        let is_open = !state.mind.phase.in_transition();
        let mut deal = |amount: Hp| {
            if is_open && amount > 0 {
                *self.hits.entry(self.open).or_default() += i64::from(amount);
            }
        };
        match call {
            Call::Damage { amount } => deal(amount),
            Call::SetHp { hp } => deal(state.health.hp.saturating_sub(hp)),
            Call::SetTarget { .. } => self.has_target = true,
            Call::SetPlayerHp { max_hp, .. } => self.max_hp = max_hp,
            Call::Notify { news: News::PlayerHeals } => self.heals += 1,
            Call::Advance { time } => {
                self.open = self.open.saturating_add(if is_open { time } else { 0 });
                self.stand(state.target(), if self.has_target { time } else { 0 });
            }
            _ => {}
        }
    }

    fn stand(&mut self, (millimetres, degrees): (u32, i32), time: Time) {
        let distance = millimetres.saturating_add(GRAIN / 2) / GRAIN * GRAIN;
        *self.distances.entry(distance).or_default() += u64::from(time);
        self.flanking += if degrees >= 60 { time.into() } else { 0 };
        let so_far = if self.held.0 == distance { self.held.1 } else { 0 };
        self.held = (distance, so_far.saturating_add(time));
        if self.held.1 > SETTLED && self.stops.last() != Some(&distance) {
            self.stops.push(distance);
        }
    }

    /// The profile that plays most like a study's fights, with the keys that they say anything of.
    /// The rest is as in `usual`.
    pub(crate) fn profile(
        study: &Study,
        usual: PlayerProfile,
    ) -> (PlayerProfile, Vec<&'static str>) {
        let (mut profile, fights) = (usual, &study.conduct[..]);
        let keys = [
            attack(fights, &mut profile),
            movement(fights, &mut profile),
            defense(study, &mut profile),
        ];
        (profile, keys.concat())
    }
}

fn share(part: f64) -> Percent {
    Percent::from_millionths((part.clamp(0.0, 1.0) * 100.0).round() as i64 * 10_000)
}

fn counted<K: Ord>(values: impl Iterator<Item = K>) -> BTreeMap<K, u64> {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_default() += 1);
    counts
}

/// Bursts are told from hits fight by fight, since a fight's form scales both.
fn attack(fights: &[Conduct], profile: &mut PlayerProfile) -> &'static [&'static str] {
    let (mut gaps, mut bursts, mut each) = (Vec::new(), Vec::new(), Vec::new());
    for fight in fights.iter().filter(|it| it.open > 0) {
        let usual = percentile(&counted(fight.hits.values().copied()), 50);
        let (large, hits): (Vec<_>, Vec<_>) =
            fight.hits.iter().partition(|(_, amount)| **amount >= BURST * usual);
        gaps.extend(hits.windows(2).map(|pair| pair[1].0 - pair[0].0));
        bursts.extend(large.iter().map(|(_, amount)| **amount as f64));
        let dealt: i64 = hits.iter().map(|(_, amount)| **amount).sum();
        each.push([hits.len() as f64, dealt as f64, fight.open.into()]);
    }
    let [hits, dealt, time] = [0, 1, 2].map(|at| each.iter().map(|it| it[at]).sum::<f64>());
    if gaps.is_empty() {
        return &[];
    }
    // The short gaps are those in which no hit was left out.
    let interval =
        f64::from(percentile(&counted(gaps.into_iter()), 25)).min(time / hits).max(1.0).round();
    profile.interval = interval as i32;
    profile.uptime = share(hits * interval / time).max(Percent::new(1));
    let uptime = ratio(profile.uptime.millionths() as u128, 1_000_000);
    // The profile draws its form evenly by fight, and a strong player's fights are the shorter.
    let mean = each.iter().map(|it| it[1] / it[2]).sum::<f64>() / each.len() as f64;
    let variance = |[hits, dealt, time]: &[f64; 3]| {
        (dealt / time / mean - 1.0).powi(2) - (1.0 - uptime) / hits.max(1.0)
    };
    let variance = each.iter().map(variance).sum::<f64>() / (each.len() as f64 - 1.0).max(1.0);
    profile.spread = share(variance.max(0.0).sqrt());
    profile.dps = ((mean * 60.0 / uptime * 10.0).round() * 10.0).min(1e9) as i32;
    let burst = bursts.iter().sum::<f64>() / (bursts.len() as f64).max(1.0) * mean * time / dealt;
    profile.burst = burst.round().min(1e9) as Hp;
    if bursts.is_empty() {
        return &["dps", "interval", "uptime", "spread", "burst"];
    }
    profile.burst_every =
        ((time / bursts.len() as f64 / 6.0).round() * 6.0).clamp(6.0, 216e3) as i32;
    &["dps", "interval", "uptime", "spread", "burst", "burst_every"]
}

fn movement(fights: &[Conduct], profile: &mut PlayerProfile) -> &'static [&'static str] {
    let mut all = BTreeMap::new();
    fights.iter().for_each(|fight| add_counts(&mut all, fight.distances.clone()));
    let time: u64 = all.values().sum();
    if time == 0 {
        return &[];
    }
    profile.distances = [10, 30, 50, 70, 90].map(|it| percentile(&all, it).min(500_000)).into();
    profile.flank = share(ratio(fights.iter().map(|it| u128::from(it.flanking)).sum(), time));
    // A pick of the distance that it is at already does not show.
    let same: u64 = counted(profile.distances.iter()).values().map(|count| count * count).sum();
    let moves: usize = fights.iter().map(|it| it.stops.len().saturating_sub(1)).sum();
    if moves == 0 || same == 25 {
        return &["distances", "flank"];
    }
    let stay = ratio(time.into(), moves as u64) * (1.0 - same as f64 / 25.0);
    profile.stay = ((stay / 6.0).round() * 6.0).clamp(6.0, 216e3) as i32;
    &["distances", "stay", "flank"]
}

fn defense(study: &Study, profile: &mut PlayerProfile) -> &'static [&'static str] {
    let fights = study.conduct.iter();
    let Some(hp) = fights.clone().map(|it| it.max_hp).max().filter(|hp| *hp > 0) else {
        return &[];
    };
    (profile.hp, profile.heals) = (hp, fights.map(|it| it.heals).max().unwrap_or(0).min(1000));
    let count =
        |reply| study.meetings.values().filter_map(|it| it.replies.get(&reply)).sum::<u64>();
    let attacks: u64 = study.meetings.values().map(Meetings::attacks).sum();
    let avoided = attacks - count(Reply::Hit);
    if attacks == 0 {
        return &["hp", "heals"];
    }
    profile.dodge = share(ratio(avoided.into(), attacks));
    profile.guard = share(ratio(count(Reply::Blocked).into(), avoided));
    &["hp", "dodge", "guard", "heals"]
}

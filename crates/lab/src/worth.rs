//! The worth of each thing: what having it from the start changes, in paired fights or runs. How often
//! a thing is picked would flatter those that come late, since only winners get that far.

#![allow(clippy::float_arithmetic, reason = "these only read finished tallies out")]

use std::ops::Range;

use bossforge_core::Label;
use bossforge_run::rules::{Tables, ThingId, ThingKind};
use rayon::prelude::*;
use serde::Serialize;

use crate::compare::{Contrast, Pairs, measures};
use crate::monitor::Monitor;
use crate::plan::Plan;
use crate::simulate::gather;
use crate::stats::{Z_95, z_among};
use crate::tally::Tally;

/// A dominant thing multiplies the odds of winning by this, and by so many times what the middle
/// thing does.
const DOMINANT: f64 = 8.0;
const PAST_THE_MIDDLE: f64 = 3.0;
/// A broken pair is dominant, and does this many times what its two things do apart.
const PAST_ITS_PARTS: f64 = 4.0;
/// A useless thing surely adds less than this to the win rate.
const USELESS: f64 = 0.03;
/// One that may be useless is played up to this many times as often.
const CLOSER_LOOK: u64 = 8;
/// Pairs are made of this many things at the most, and played in batches of this many runs.
const PAIRED: usize = 64;
const BATCH: u64 = 16;
/// With fewer runs, nothing is flagged.
const FEWEST_RUNS: u64 = 100;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Worths<'p> {
    /// The one that adds the most wins comes first, and then the one that saves the most HP.
    pub things: Vec<Worth<'p>>,
    pub broken_pairs: Vec<BrokenPair<'p>>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Worth<'p> {
    #[serde(skip)]
    id: ThingId,
    pub thing: &'p Label,
    pub kind: ThingKind,
    pub flag: Option<Flag>,
    #[serde(flatten)]
    pub contrast: Contrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Flag {
    Dominant,
    Useless,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct BrokenPair<'p> {
    pub things: [&'p Label; 2],
    /// With each alone, and with both.
    pub win_rates: [f64; 2],
    pub win_rate: f64,
}

/// The odds of winning. Half a win and half a loss are added, so that they are never 0 or endless.
fn odds(rate: f64, runs: u64) -> f64 {
    let wins = rate * runs as f64;
    (wins + 0.5) / (runs as f64 - wins + 0.5)
}

impl Worth<'_> {
    /// What it multiplies the odds of winning by.
    fn lift(&self) -> f64 {
        let Contrast { win_rate, runs, .. } = self.contrast;
        odds(win_rate.after, runs) / odds(win_rate.before, runs)
    }
}

impl<'p> Worths<'p> {
    /// Those of every card, in a fight with a deck, and in a run of everything that it can give.
    pub fn measure(plan: &Plan<'p>, runs: u64, monitor: &dyn Monitor) -> Self {
        let (gifts, Some(host)) = (plan.simulator.gifts(), plan.catalog.run_host()) else {
            return Self::default();
        };
        let (tables, among) = (host.tables(), gifts.len());
        let offered = tables.runs.find(&plan.label().id).map(|id| tables.offered(id));
        let mut trial = Trial { plan, monitor, usual: Vec::new() };
        let things = gifts.iter().filter_map(|&id| {
            let is_judged = runs >= FEWEST_RUNS
                && tables.things[id].kind != ThingKind::Item
                && offered.as_ref().is_some_and(|all| all.contains(&id));
            let (pairs, is_useless) = trial.judge(id, runs, among, is_judged);
            let (thing, flag) = (&tables.things[id], is_useless.then_some(Flag::Useless));
            let contrast = (pairs.runs() > 0).then(|| pairs.contrast(among))?;
            Some(Worth { id, thing: &thing.label, kind: thing.kind, flag, contrast })
        });
        let mut worths = Self { things: things.collect(), broken_pairs: Vec::new() };
        worths.things.sort_by(|Worth { contrast: a, .. }, Worth { contrast: b, .. }| {
            let wins = b.win_rate.change.mean.total_cmp(&a.win_rate.change.mean);
            wins.then(a.hp_lost.change.mean.total_cmp(&b.hp_lost.change.mean))
        });
        if plan.is_run() && runs >= FEWEST_RUNS && !monitor.is_stopped() {
            worths.flag_dominant();
            worths.find_pairs(plan, tables, runs, monitor);
        }
        worths
    }

    pub fn flagged(&self, flag: Flag) -> impl Iterator<Item = &Worth<'p>> {
        self.things.iter().filter(move |worth| worth.flag == Some(flag))
    }

    fn flag_dominant(&mut self) {
        let middle = self.things.get(self.things.len() / 2).filter(|_| self.things.len() > 2);
        let least = DOMINANT.max(PAST_THE_MIDDLE * middle.map_or(1.0, Worth::lift));
        for worth in &mut self.things {
            if worth.lift() >= least && worth.contrast.win_rate.real().is_some() {
                worth.flag = Some(Flag::Dominant);
            }
        }
    }

    /// Relics are paired first. Most pairs are given up after a batch or two.
    fn find_pairs(&mut self, plan: &Plan<'p>, tables: &Tables, runs: u64, monitor: &dyn Monitor) {
        let is_paired = |it: &&Worth| it.kind != ThingKind::Item && it.flag != Some(Flag::Dominant);
        let mut things = Vec::from_iter(self.things.iter().filter(is_paired));
        things.sort_by_key(|worth| worth.kind != ThingKind::Relic);
        things.truncate(PAIRED);
        let pairs = (0..things.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        let found = Vec::from_iter(pairs).into_par_iter().filter_map(|(a, b)| {
            let [a, b] = [things[a], things[b]];
            let [one, other] = [a, b].map(|worth| tables.things[worth.id].slot);
            let lift = DOMINANT.max(PAST_ITS_PARTS * a.lift().max(1.0) * b.lift().max(1.0));
            let most_lost = 1.0 / (1.0 + lift * odds(a.contrast.win_rate.before, a.contrast.runs));
            let both = plan.by(plan.simulator.with_gifts(&[a.id, b.id]));
            let win_rate = (one.is_none() || one != other)
                .then(|| wins_unless_it_loses(&both, most_lost, runs, monitor))??;
            let win_rates = [a, b].map(|worth| worth.contrast.win_rate.after);
            Some(BrokenPair { things: [a.thing, b.thing], win_rates, win_rate })
        });
        self.broken_pairs = found.collect();
        self.broken_pairs.sort_by(|a, b| b.win_rate.total_cmp(&a.win_rate));
    }
}

/// A plan's win rate, unless it loses more than this share of its runs. So that a pair is never
/// flagged by luck, it must do so over runs enough to expect a few losses.
fn wins_unless_it_loses(plan: &Plan, most: f64, runs: u64, monitor: &dyn Monitor) -> Option<f64> {
    let mut tally = Tally::default();
    loop {
        let played = tally.runs();
        let (lost, allowed) = ((played - tally.wins()) as f64, most * played as f64);
        if lost > allowed + 2.0 * allowed.sqrt() + 1.0
            || monitor.is_stopped()
            || most * (runs as f64) < 1.0
        {
            return None;
        } else if played >= runs {
            return (lost <= allowed).then(|| tally.win_rate().mean);
        }
        plan.simulator.tally(played..runs.min(played + BATCH), &mut tally);
    }
}

/// Plays a plan with a gift beside the plan itself, which it plays only once.
struct Trial<'a, 'p> {
    plan: &'a Plan<'p>,
    monitor: &'a dyn Monitor,
    usual: Vec<(u64, [u128; 3])>,
}

impl Trial<'_, '_> {
    /// The pairs, and whether the thing is useless if it `is_judged`.
    fn judge(&mut self, id: ThingId, runs: u64, among: usize, is_judged: bool) -> (Pairs, bool) {
        let (mut pairs, mut wanted) = (Pairs::in_unit(self.plan.unit()), runs);
        loop {
            pairs = pairs.merged(self.play(id, pairs.runs()..wanted));
            let Contrast { win_rate, hp_lost, .. } = pairs.contrast(among);
            // The contrast's interval holds for all the things at once, and this one for one.
            let doubt = (win_rate.change.high - win_rate.change.mean) * Z_95 / z_among(3 * among);
            let helps = win_rate.real().is_some_and(|it| it > 0.0)
                || hp_lost.real().is_some_and(|it| it < 0.0);
            if !is_judged
                || helps
                || pairs.runs() < wanted
                || win_rate.change.mean > USELESS + doubt
            {
                return (pairs, false);
            } else if win_rate.change.mean + doubt < USELESS || wanted >= runs * CLOSER_LOOK {
                // Where nearly every run is won anyway, nothing could add much.
                return (
                    pairs,
                    win_rate.change.mean + doubt < USELESS.min((1.0 - win_rate.before) / 2.0)
                        || !pairs.differ(),
                );
            }
            wanted *= 2;
        }
    }

    fn play(&mut self, id: ThingId, numbers: Range<u64>) -> Pairs {
        let (plan, known) = (self.plan, self.usual.len() as u64);
        let each = |all: &mut Vec<_>, numbers: Range<u64>| {
            all.extend(numbers.map(|number| (number, measures(plan, number))));
        };
        self.usual
            .extend(gather(plan, known..numbers.end, self.monitor, each, |a, b| [a, b].concat()));
        self.usual.sort_unstable();
        let (gifted, usual) = (plan.by(plan.simulator.with_gifts(&[id])), &self.usual);
        let play = |pairs: &mut Pairs, numbers: Range<u64>| {
            for number in numbers {
                *pairs =
                    pairs.merged(Pairs::of(usual[number as usize].1, measures(&gifted, number)));
            }
        };
        let numbers = numbers.start..numbers.end.min(usual.len() as u64);
        gather(plan, numbers, self.monitor, play, Pairs::merged)
    }
}

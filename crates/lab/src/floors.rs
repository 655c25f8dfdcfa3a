//! How far runs get: counted floor by floor, and read out.

use std::collections::BTreeMap;

use bossforge_core::{Id, Label, Outcome};
use bossforge_run::rules::EventId;
use bossforge_run::{News, Run, RunHost, RunStep};
use bossforge_words::{Arg, run};
use serde::{Deserialize, Serialize};

use crate::plan::Plan;
use crate::run::RunWatcher;
use crate::stats::{Estimate, ratio};
use crate::tally::{Tally, add_counts, grown};

/// What the runs that came to one floor came to. Encounters and events go by their positions.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Floor {
    reached: u64,
    /// The sums of the HP, the max HP and the coins that they came with.
    sums: [u128; 3],
    /// How often each encounter was fought, and how often the run ended in it.
    fought: BTreeMap<usize, u64>,
    lost: BTreeMap<usize, u64>,
    fatal_events: BTreeMap<usize, u64>,
    /// Those that a node's own effects ended.
    fatal_nodes: BTreeMap<usize, u64>,
}

impl Floor {
    pub(crate) fn add(&mut self, other: Self) {
        self.reached += other.reached;
        self.sums.iter_mut().zip(other.sums).for_each(|(ours, theirs)| *ours += theirs);
        add_counts(&mut self.fought, other.fought);
        add_counts(&mut self.lost, other.lost);
        add_counts(&mut self.fatal_events, other.fatal_events);
        add_counts(&mut self.fatal_nodes, other.fatal_nodes);
    }

    fn ended(&self) -> u64 {
        self.lost.values().chain(self.fatal_events.values()).chain(self.fatal_nodes.values()).sum()
    }
}

impl RunWatcher<'_> for Tally {
    fn run_moves(&mut self, host: &dyn RunHost, run: &Run) {
        let floor = grown(&mut self.floors, run.stage());
        for news in run.news() {
            match *news {
                News::Enter { hp, max_hp, coins } => {
                    floor.reached += 1;
                    let figures = [hp, max_hp, coins];
                    floor.sums.iter_mut().zip(figures).for_each(|(sum, it)| *sum += it as u128);
                }
                News::Gain { thing, .. } => *self.gained.entry(thing.index()).or_default() += 1,
                News::Hp { amount: amount @ ..0 } => {
                    self.hp_lost += u128::from(amount.unsigned_abs())
                }
                _ => {}
            }
        }
        let encounter = || run.bout(host).encounter.index();
        let (counts, key) = match (run.step(), run.event()) {
            (RunStep::Fight, _) => (&mut floor.fought, encounter()),
            (RunStep::Over(Outcome::Win) | RunStep::Choice, _) => return,
            _ if run.is_at_fight(host.tables()) => (&mut floor.lost, encounter()),
            (_, Some(event)) => (&mut floor.fatal_events, event.index()),
            _ => (&mut floor.fatal_nodes, run.position().map_or(0, |(_, node)| node)),
        };
        *counts.entry(key).or_default() += 1;
    }
}

impl Tally {
    /// The share that got past a floor: of all runs, and of those that reached it, if any did.
    pub(crate) fn past(&self, floor: usize, z: f64) -> (Estimate, Option<Estimate>) {
        let (reached, ended) = self.floors.get(floor).map_or((0, 0), |it| (it.reached, it.ended()));
        let of = |tries| Estimate::of_share(reached - ended, tries, z);
        (of(self.runs()), (reached > 0).then(|| of(reached)))
    }
}

/// One floor of a run, or one stage.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct FloorSummary<'p> {
    /// From 1.
    pub floor: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub act: Option<&'p Label>,
    pub reached: u64,
    /// How many runs were lost or timed out here.
    pub ended: u64,
    /// The share of all runs that got past it.
    pub survival: f64,
    /// The means of those that reached it, as they did.
    pub hp: f64,
    pub max_hp: f64,
    pub coins: f64,
}

/// One encounter on one floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct StageSummary<'p> {
    /// From 1.
    pub stage: usize,
    pub encounter: &'p Label,
    pub fought: u64,
    /// How many runs were lost or timed out here.
    pub ended: u64,
}

/// An encounter, or else an event or a node, that has ended runs, in one act.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Ender<'p> {
    pub by: &'p Label,
    pub is_event: bool,
    /// The first floor on which it did, and the last, from 1.
    pub floors: [usize; 2],
    pub ended: u64,
    #[serde(skip)]
    has_map: bool,
}

impl<'p> FloorSummary<'p> {
    pub(crate) fn all(plan: &Plan<'p>, tally: &Tally) -> Vec<Self> {
        let Some(run) = plan.run_rules() else { return Vec::new() };
        let floors = run.acts_by_floor().enumerate().map(|(at, act)| {
            let floor = tally.floors.get(at).cloned().unwrap_or_default();
            let (reached, ended) = (floor.reached, floor.ended());
            let [hp, max_hp, coins] = floor.sums.map(|sum| ratio(sum, reached));
            let survival = ratio((reached - ended).into(), tally.runs());
            let act = run.has_map.then_some(&act.label);
            Self { floor: at + 1, act, reached, ended, survival, hp, max_hp, coins }
        });
        floors.collect()
    }
}

impl<'p> StageSummary<'p> {
    pub(crate) fn all(plan: &Plan<'p>, tally: &Tally) -> Vec<Self> {
        let (labels, mut all) = (plan.catalog.encounters(), Vec::new());
        for (stage, floor) in (1..).zip(&tally.floors) {
            all.extend(floor.fought.iter().map(|(at, &fought)| {
                let ended = floor.lost.get(at).copied().unwrap_or(0);
                Self { stage, encounter: labels[*at], fought, ended }
            }));
        }
        all
    }
}

impl<'p> Ender<'p> {
    /// The deadliest first. In a list of stages, each stage counts apart.
    pub(crate) fn all(plan: &Plan<'p>, tally: &Tally) -> Vec<Self> {
        let Some((run, host)) = plan.run_rules().zip(plan.catalog.run_host()) else {
            return Vec::new();
        };
        let mut all = BTreeMap::new();
        for ((number, floor), act) in (1..).zip(&tally.floors).zip(run.acts_by_floor()) {
            let fights =
                floor.lost.iter().map(|(at, n)| (host.encounter(Id::from_index(*at)), false, n));
            let events = floor.fatal_events.iter();
            let events = events
                .map(|(at, n)| (&host.tables().events[EventId::from_index(*at)].label, true, n));
            let nodes = floor.fatal_nodes.iter().map(|(at, n)| (&act.nodes[*at].label, true, n));
            for (by, is_event, ended) in fights.chain(events).chain(nodes) {
                let key = (&act.label.id, (!run.has_map).then_some(number), &by.id, is_event);
                let first =
                    Self { by, is_event, floors: [number; 2], ended: 0, has_map: run.has_map };
                let ender = all.entry(key).or_insert(first);
                (ender.floors[1], ender.ended) = (number, ender.ended + ended);
            }
        }
        let mut all = Vec::from_iter(all.into_values());
        all.sort_by_key(|ender| std::cmp::Reverse(ender.ended));
        all
    }

    /// Where, in words.
    pub fn floors(&self) -> Arg {
        let [first, last] = self.floors;
        let until = (last > first).then(|| Arg::from(last));
        Arg::joined("–", [run::floor(self.has_map, first - 1).into()].into_iter().chain(until))
    }
}

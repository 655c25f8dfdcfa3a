//! A tally read out, with ids in place of positions. Its JSON is what `sim --json` prints.

use std::collections::BTreeMap;

use bossforge_words::{Message, msg};
use serde::{Serialize, Serializer};

use crate::floors::{Ender, FloorSummary, StageSummary};
use crate::phases::PhaseSummary;
use crate::plan::Plan;
use crate::request::Circumstances;
use crate::stats::{Estimate, Lengths, Z_95, percentile, ratio};
use crate::tally::Tally;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary<'p> {
    pub id: &'p str,
    pub bot: String,
    pub difficulty: String,
    /// As text, since JSON's numbers cannot hold every seed.
    pub seed: String,
    #[serde(flatten)]
    pub circumstances: Circumstances<'p>,
    pub runs: u64,
    pub wins: u64,
    pub losses: u64,
    pub timeouts: u64,
    /// With its 95% interval.
    pub win_rate: Estimate,
    #[serde(flatten)]
    pub length: Length,
    pub hp_lost: Mean,
    #[serde(flatten)]
    pub harm: Option<Harm>,
    /// How often each enemy that acted used each of its moves.
    pub moves: BTreeMap<&'p str, BTreeMap<&'p str, u64>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub phases: Vec<PhaseSummary<'p>>,
    /// In runs: how far they get, what ends them, and each encounter of each floor.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub floors: Vec<FloorSummary<'p>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub enders: Vec<Ender<'p>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub stages: Vec<StageSummary<'p>>,
    /// In runs: how often each thing was gained.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub upgrades: BTreeMap<&'p str, u64>,
}

/// How long the fights or runs lasted.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Length {
    Turns(Spread),
    Seconds(Spread),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Spread {
    pub mean: f64,
    /// Absent if no fight was won.
    pub mean_won: Option<f64>,
    #[serde(serialize_with = "whole_if_whole")]
    pub min: f64,
    #[serde(serialize_with = "whole_if_whole")]
    pub median: f64,
    #[serde(serialize_with = "whole_if_whole")]
    pub p90: f64,
    #[serde(serialize_with = "whole_if_whole")]
    pub max: f64,
}

fn whole_if_whole<S: Serializer>(length: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    if length.fract() == 0.0 {
        serializer.serialize_u64(*length as u64)
    } else {
        serializer.serialize_f64(*length)
    }
}

/// What real-time fights did to the player.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Harm {
    /// The mean HP lost in each way.
    #[serde(serialize_with = "as_map")]
    pub hp_lost_by: Vec<(String, f64)>,
    /// The longest chain of stuns in any fight, in seconds.
    pub longest_helpless: f64,
}

fn as_map<S: Serializer>(pairs: &[(String, f64)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().cloned())
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Mean {
    pub mean: f64,
}

impl<'p> Summary<'p> {
    pub fn new(plan: &Plan<'p>, tally: &Tally) -> Self {
        let (runs, spread) = (tally.runs(), Spread::new(tally, plan.unit().per_length()));
        let members = plan.catalog.members(&plan.label().id);
        let moves = plan.catalog.enemies().into_iter().filter_map(|enemy| {
            let counts = tally.moves.get(enemy.index).map_or(&[][..], Vec::as_slice);
            let took_part = !counts.is_empty() || members.iter().any(|it| it.index == enemy.index);
            let counts = counts.iter().copied().chain(std::iter::repeat(0));
            took_part.then(|| {
                (enemy.label.id.as_str(), enemy.selector.moves.ids().zip(counts).collect())
            })
        });
        let mut phases = PhaseSummary::all(plan, tally);
        for it in phases.iter_mut().filter(|it| it.enraged.is_some()) {
            it.dps_to_beat_enrage = plan.simulator.dps_to_beat_enrage(&it.phase.id);
        }
        Self {
            id: &plan.label().id,
            bot: plan.bot_name(),
            difficulty: plan.difficulty_name(),
            seed: plan.seed().to_string(),
            circumstances: plan.circumstances().clone(),
            runs,
            wins: tally.wins(),
            losses: tally.lost.values().sum(),
            timeouts: tally.timed_out.values().sum(),
            win_rate: tally.win_rate(),
            length: plan.unit().pick(Length::Turns(spread), Length::Seconds(spread)),
            hp_lost: Mean { mean: ratio(tally.hp_lost, runs) },
            harm: Harm::new(plan, tally),
            moves: moves.collect(),
            phases,
            stages: StageSummary::all(plan, tally),
            floors: FloorSummary::all(plan, tally),
            enders: Ender::all(plan, tally),
            upgrades: gained(plan, tally),
        }
    }

    pub fn has_map(&self) -> bool {
        self.floors.iter().any(|floor| floor.act.is_some())
    }

    /// What its run calls a floor.
    pub fn floor_heading(&self) -> Message {
        if self.has_map() { msg!("head-floor") } else { msg!("head-stage") }
    }
}

impl Harm {
    fn new(plan: &Plan, tally: &Tally) -> Option<Self> {
        let lost = |at| ratio(tally.hp_lost_by.get(&at).copied().unwrap_or(0), tally.runs());
        (!plan.about.causes.is_empty()).then(|| Self {
            hp_lost_by: plan.about.causes.iter().cloned().zip((0..).map(lost)).collect(),
            longest_helpless: ratio(tally.longest_helpless.into(), plan.unit().per_length().into()),
        })
    }
}

fn gained<'p>(plan: &Plan<'p>, tally: &Tally) -> BTreeMap<&'p str, u64> {
    let things = plan.catalog.run_host().map_or(&[][..], |host| host.tables().things.rows());
    tally.gained.iter().map(|(at, count)| (things[*at].name.as_str(), *count)).collect()
}

impl Length {
    pub fn spread(self) -> Spread {
        let (Self::Turns(spread) | Self::Seconds(spread)) = self;
        spread
    }
}

impl Spread {
    fn new(tally: &Tally, unit: u32) -> Self {
        let mut all = Lengths::new();
        for (steps, count) in [&tally.won, &tally.lost, &tally.timed_out].into_iter().flatten() {
            *all.entry(*steps).or_default() += count;
        }
        let percentile = |percent| ratio(percentile(&all, percent).into(), unit.into());
        let mean =
            |lengths| Estimate::of_lengths(lengths, unit, Z_95).map(|estimate| estimate.mean);
        Self {
            mean: mean(&all).unwrap_or_default(),
            mean_won: mean(&tally.won),
            min: percentile(0),
            median: percentile(50),
            p90: percentile(90),
            max: percentile(100),
        }
    }
}

//! A tally read out, with ids in place of positions. Its JSON is what `sim --json` prints.

use std::collections::BTreeMap;

use bossforge_action::Cause;
use bossforge_turn::rules::Rules;
use serde::{Serialize, Serializer};

use crate::plan::{Circumstances, Plan};
use crate::stats::{Estimate, Z_95, percentile, ratio};
use crate::tally::{Lengths, Tally};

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
    /// In runs: where they end.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub stages: Vec<StageSummary<'p>>,
    /// In runs: how often each upgrade was bought.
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
    /// The mean HP lost in each of the five ways.
    #[serde(serialize_with = "as_map")]
    pub hp_lost_by: Vec<(Cause, f64)>,
    /// The longest chain of stuns in any fight, in seconds.
    pub longest_helpless: f64,
}

fn as_map<S: Serializer>(pairs: &[(Cause, f64)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().copied())
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Mean {
    pub mean: f64,
}

/// One encounter at one stage of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct StageSummary<'p> {
    /// From 1.
    pub stage: usize,
    pub encounter: &'p str,
    pub fought: u64,
    /// How many runs were lost or timed out here.
    pub ended: u64,
}

impl<'p> Summary<'p> {
    pub fn new(plan: &Plan<'p>, tally: &Tally) -> Self {
        let (runs, spread) = (tally.runs(), Spread::new(tally, plan.steps_per_unit()));
        let moves = plan.opponents().into_iter().enumerate().filter_map(|(index, enemy)| {
            let counts = tally.moves.get(index).map_or(&[][..], Vec::as_slice);
            let took_part = !counts.is_empty() || enemy.is_member;
            let counts = counts.iter().copied().chain(std::iter::repeat(0));
            took_part.then(|| {
                (enemy.label.id.as_str(), enemy.selector.moves.ids().zip(counts).collect())
            })
        });
        let summary = Self {
            id: &plan.label().id,
            bot: plan.bot_name(),
            difficulty: plan.difficulty_name(),
            seed: plan.seed().to_string(),
            circumstances: plan.circumstances(),
            runs,
            wins: tally.wins(),
            losses: tally.lost.values().sum(),
            timeouts: tally.timed_out.values().sum(),
            win_rate: tally.win_rate(),
            length: Length::Turns(spread),
            hp_lost: Mean { mean: ratio(tally.hp_lost, runs) },
            harm: None,
            moves: moves.collect(),
            stages: Vec::new(),
            upgrades: BTreeMap::new(),
        };
        match plan {
            Plan::Turn(plan) => summary.with_run(plan.rules, tally),
            Plan::Action(_) => {
                let lost = Cause::ALL
                    .iter()
                    .map(|cause| (*cause, ratio(tally.hp_lost_by[*cause as usize], runs)));
                let longest_helpless =
                    ratio(tally.longest_helpless.into(), plan.steps_per_unit().into());
                let harm = Some(Harm { hp_lost_by: lost.collect(), longest_helpless });
                Self { length: Length::Seconds(spread), harm, ..summary }
            }
        }
    }

    fn with_run(self, rules: &'p Rules, tally: &Tally) -> Self {
        let stages = tally.stages.iter().map(|(&(stage, id), &[fought, ended])| StageSummary {
            stage: stage + 1,
            encounter: &rules.encounters[id].label.id,
            fought,
            ended,
        });
        let bought =
            tally.bought.iter().map(|(id, count)| (rules.upgrades[*id].label.id.as_str(), *count));
        Self { stages: stages.collect(), upgrades: bought.collect(), ..self }
    }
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

//! A tally read out, with ids in place of positions. Its JSON is what `sim --json` prints.

use std::collections::BTreeMap;

use bossforge_core::Id;
use bossforge_pack::Subject;
use serde::Serialize;

use crate::plan::{Circumstances, Plan};
use crate::stats::{Estimate, Z_95, ratio};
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
    pub turns: Turns,
    pub hp_lost: Mean,
    /// How often each enemy that acted used each of its moves.
    pub moves: BTreeMap<&'p str, BTreeMap<&'p str, u64>>,
    /// In runs: where they end.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub stages: Vec<StageSummary<'p>>,
    /// In runs: how often each upgrade was bought.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub upgrades: BTreeMap<&'p str, u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Turns {
    pub mean: f64,
    /// Absent if no fight was won.
    pub mean_won: Option<f64>,
    pub min: u64,
    pub median: u64,
    pub p90: u64,
    pub max: u64,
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
        let (rules, runs) = (plan.rules, tally.runs());
        let members = match plan.subject {
            Subject::Encounter(id) => rules.encounters[id].members.as_slice(),
            Subject::Run(_) => &[],
        };
        let moves = rules.enemies.iter().filter_map(|(id, enemy)| {
            let counts = tally.moves.get(id.index()).map_or(&[][..], Vec::as_slice);
            let took_part = !counts.is_empty() || members.iter().any(|member| member.enemy == id);
            let counts = counts.iter().copied().chain(std::iter::repeat(0));
            took_part.then(|| {
                (enemy.label.id.as_str(), enemy.mind.selector.moves.ids().zip(counts).collect())
            })
        });
        let stage = |(&(stage, id), &[fought, ended]): (&(usize, _), &[u64; 2])| StageSummary {
            stage: stage + 1,
            encounter: &rules.encounters[id].label.id,
            fought,
            ended,
        };
        Self {
            id: &plan.subject.label(rules).id,
            bot: plan.bot.kind().to_string(),
            difficulty: plan.level().name(rules),
            seed: plan.seed.to_string(),
            circumstances: plan.circumstances(),
            runs,
            wins: tally.wins(),
            losses: tally.lost.values().sum(),
            timeouts: tally.timed_out.values().sum(),
            win_rate: Estimate::of_share(tally.wins(), runs, Z_95),
            turns: Turns::new(tally),
            hp_lost: Mean { mean: ratio(tally.hp_lost, runs) },
            moves: moves.collect(),
            stages: tally.stages.iter().map(stage).collect(),
            upgrades: tally
                .bought
                .iter()
                .map(|(id, count)| (rules.upgrades[*id].label.id.as_str(), *count))
                .collect(),
        }
    }
}

impl Turns {
    fn new(tally: &Tally) -> Self {
        let mut all = Lengths::new();
        for (turns, count) in [&tally.won, &tally.lost, &tally.timed_out].into_iter().flatten() {
            *all.entry(*turns).or_default() += count;
        }
        let percentile = |percent: u64| {
            let (rank, mut seen) =
                ((u128::from(tally.runs()) * u128::from(percent)).div_ceil(100), 0);
            let reaches = |(_, count): &(&u64, &u64)| {
                seen += u128::from(**count);
                seen >= rank
            };
            all.iter().find(reaches).map_or(0, |(turns, _)| *turns)
        };
        let mean = |lengths| Estimate::of_lengths(lengths, Z_95).map(|estimate| estimate.mean);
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

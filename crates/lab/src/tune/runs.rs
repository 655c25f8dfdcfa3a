//! The figures that tuning a run moves: the factors of its enemies' HP and attacks. Those scale flat
//! damage too, and move many fights a little where an enemy's own figures would move one a lot.

use bossforge_pack::{Pack, Problem, Target};
use bossforge_run::rules::RunRules;
use bossforge_words::msg;

use super::space::{Knob, MAX_KNOBS};
use crate::plan::Plan;

/// With no target about a floor, the run's own. Otherwise those of the acts, stages or nodes that the
/// targets are about, and the latest of them if there are too many.
pub(super) fn knobs(plan: &Plan, pack: &Pack, run: &RunRules) -> Result<Vec<Knob>, Problem> {
    let id = &run.label.id;
    let targets = Vec::from_iter(pack.targets.iter().filter(|it| it.trial.subject == *id));
    let fights = plan.catalog.stages(id);
    let mut aimed = targets.iter().filter(|it| it.survival.is_none()).filter_map(|it| it.floor);
    if let Some(floor) = aimed.find(|floor| fights[*floor].is_empty()) {
        return Err(
            Problem::new(msg!("tune-no-fight", floor = floor + 1)).help(msg!("tune-no-fight-help"))
        );
    }
    let part = |floor: usize| match run.acts_by_floor().nth(floor).filter(|_| run.has_map) {
        Some(act) => format!("run.{id}.act.{}", act.label.id),
        None => format!("run.{id}.stage.{floor}"),
    };
    let of_target = |target: &&Target| match target.floor {
        Some(floor) if target.survival.is_some() => (0..=floor).map(|at| (at, part(at))).collect(),
        Some(floor) => {
            let is_there = |key: &String| pack.tree.figure_or(&format!("{key}.hp"), "100%").is_ok();
            // A node of the run itself is this floor's alone if there is only one act.
            let owners = [Some(part(floor)), (run.acts.len() == 1).then(|| format!("run.{id}"))];
            let node = only_fight(run, floor);
            let mut nodes =
                owners.into_iter().flatten().filter_map(|it| Some(format!("{it}.node.{}", node?)));
            vec![(floor, nodes.find(is_there).unwrap_or(part(floor)))]
        }
        None => Vec::from_iter(target.win_rate.map(|_| (run.floors(), part(run.floors() - 1)))),
    };
    let mut tables = Vec::from_iter(targets.iter().flat_map(of_target));
    if targets.iter().all(|target| target.floor.is_none()) {
        tables = vec![(0, format!("run.{id}"))];
    }
    tables.sort();
    let mut keys = Vec::new();
    for key in
        tables.iter().flat_map(|(_, table)| ["hp", "attack"].map(|it| format!("{table}.{it}")))
    {
        keys.extend(Some(key).filter(|key| !keys.contains(key)));
    }
    let latest = &keys[keys.len().saturating_sub(MAX_KNOBS)..];
    Ok(latest
        .iter()
        .filter_map(|key| pack.tree.figure_or(key, "100%").ok())
        .map(Knob::about)
        .collect())
}

/// The id of the node that a floor of a map has to itself, such as its boss.
fn only_fight(run: &RunRules, floor: usize) -> Option<&str> {
    let index = (0..run.acts.len()).rfind(|act| run.first_floor(*act) <= floor)?;
    let (act, floor) = (&run.acts[index], (floor - run.first_floor(index)) as u8);
    let mut fights = act.nodes_on(floor).filter(|(_, node)| !node.encounters.is_empty());
    let (_, only) = fights.next().filter(|_| run.has_map && fights.next().is_none())?;
    only.fixed.contains(&floor).then_some(&only.label.id)
}

//! What a player knows of a run from having played it: the HP that each thing saves, and that each
//! node costs.
//!
//! Some runs are played to their end, on dice of their own. Each of their fights is then played again
//! with each thing added. That is done twice: roughly, with random picks, and then with the picks that
//! the first round taught, since a thing's worth depends on what else the player has. All figures are
//! hundredths of HP.

use bossforge_core::{DiceKey, Id, Outcome, Percent};
use bossforge_run::rules::{Tables, ThingId, ThingKind};
use bossforge_run::{Bout, Hero, Outset, Pick, Run, RunStep};

use super::worth::Judge;
use super::{Trial, Trials, any_of};

/// How many runs the second round plays, as far as a rule set's allowance of fights goes.
const RUNS: std::ops::RangeInclusive<usize> = 4..=320;
/// The first round plays one in so many of those. So does a thing that is no block, card or item: it
/// acts in every fight, and leaves the deal as it was.
const FEWER: usize = 4;
/// The chance that the second round goes by what it knows. One who always did would have all that it
/// likes, and learn that more is of no use.
const CARE: Percent = Percent::new(60);
/// How many lots of a block or a card are tried at once, so that they stand out from the luck of the draw.
const LOTS: i64 = 2;

#[derive(Debug)]
pub(super) struct Appraisal {
    /// By thing, and then by floor: what it saves on all the floors after that one. One that was not
    /// tried has none.
    savings: Vec<Vec<i64>>,
    /// By act, and then by node.
    costs: Vec<Vec<i64>>,
    /// By floor.
    coins: Vec<i64>,
}

/// One fight of those runs.
struct Sample {
    stage: usize,
    /// The act and the node, unless it is an event's.
    node: Option<(usize, usize)>,
    bout: Bout,
    hero: Hero,
    loss: i64,
}

/// The HP that a fight cost. One that was not won costs up to two lives more, for the work that was
/// left. A near miss thus costs little more than a narrow win, and luck counts for less.
fn loss(hero: &Hero, trial: &Trial) -> i64 {
    let (left, hp) = match trial.outcome {
        Outcome::Win => (Percent::ZERO, trial.hero.hp),
        _ => (trial.work_left, 0),
    };
    100 * i64::from(hero.hp - hp) + left.of_large(200 * i64::from(hero.max_hp))
}

fn is_dealt(kind: ThingKind) -> bool {
    matches!(kind, ThingKind::Block | ThingKind::Card)
}

impl Appraisal {
    #[cold]
    pub(super) fn new<R: Trials>(rules: &R, course: &R::Course) -> Self {
        let (tables, outset, play) = (rules.tables(), R::outset(course), rules.trials(course));
        let (things, floors) = (&tables.things, tables.runs[outset.id].floors());
        let owned = || outset.hero.owned(things).map(|(id, ..)| id);
        let mut tried = tables.obtainable(outset.id, owned());
        tried.extend(owned().filter(|_| tables.runs[outset.id].has_map));
        tried.sort_unstable();
        tried.dedup();

        let is_faint =
            |id: ThingId| is_dealt(things[id].kind) || things[id].kind == ThingKind::Item;
        let shares = tried.iter().map(|id| if is_faint(*id) { FEWER } else { 1 });
        let fights = floors * (FEWER + shares.sum::<usize>());
        let runs = (R::FIGHTS * FEWER / fights).clamp(*RUNS.start(), *RUNS.end());
        let round = |runs: usize, earlier: Option<&Self>| {
            let walks =
                Vec::from_iter((0..runs).map(|number| walk(rules, outset, number, earlier, &play)));
            let mut savings = vec![Vec::new(); things.len()];
            for &id in &tried {
                let some = if is_faint(id) { runs } else { runs.div_ceil(FEWER) };
                savings[id.index()] = savings_of(tables, id, &walks[..some], floors, &play);
            }
            let mut all = Self { savings, costs: costs(tables, outset, &walks), coins: Vec::new() };
            all.coins = (0..floors).map(|stage| all.rate(tables, outset, stage)).collect();
            all
        };
        round(runs, Some(&round(runs / FEWER, None)))
    }

    /// What a coin buys, among the things on offer that are worth having.
    fn rate(&self, tables: &Tables, outset: &Outset, stage: usize) -> i64 {
        let offered = tables.offered(outset.id).into_iter();
        let wares = offered.map(|id| (self.saving(id, stage), i64::from(tables.things[id].price)));
        let useful = wares.filter(|(saving, price)| *saving > 0 && *price > 0);
        let (saving, price) = useful.fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
        saving / price.max(1)
    }

    /// What one lot of a thing saves after a floor.
    pub(super) fn saving(&self, id: ThingId, stage: usize) -> i64 {
        self.savings[id.index()].get(stage).copied().unwrap_or(0)
    }

    pub(super) fn cost(&self, act: usize, node: usize) -> i64 {
        self.costs[act][node]
    }

    pub(super) fn coin(&self, stage: usize) -> i64 {
        self.coins[stage]
    }
}

/// The fights of one run. Its player begins each with half of its HP or more, and always goes on. It
/// goes by what it `knows`, but for its route, so that every node is met.
fn walk(
    rules: &impl Trials,
    outset: &Outset,
    number: usize,
    knows: Option<&Appraisal>,
    play: &impl Fn(&Bout, &Hero) -> Trial,
) -> Vec<Sample> {
    let (tables, key) = (rules.tables(), DiceKey::new(u64::MAX, number as u64));
    let (mut run, mut dice, mut samples) =
        (Run::new(tables, outset, key), crate::dice(key), Vec::new());
    loop {
        match run.step() {
            RunStep::Fight => {
                let (bout, hero) = (run.bout(rules), run.hero().clone());
                let trial = play(&bout, &hero);
                let node = run.position().filter(|_| run.event().is_none());
                let (stage, loss, mut after) = (run.stage(), loss(&hero, &trial), trial.hero);
                samples.push(Sample { stage, node, bout, hero, loss });
                after.hp = after.hp.max(after.max_hp / 2);
                run.finish(tables, Outcome::Win, after);
            }
            RunStep::Choice => {
                let entries = run.options(tables);
                let open = entries.iter().enumerate().filter(|(_, it)| it.obstacle.is_none());
                let keen = match knows
                    .filter(|_| !matches!(entries[0].pick, Pick::Go(_)) && dice.chance(CARE))
                {
                    Some(known) => {
                        Judge::new(tables, known, &run, Percent::ZERO).best(open.clone())
                    }
                    None => {
                        any_of(open.clone().filter(|(_, it)| it.pick != Pick::Leave), &mut dice)
                    }
                };
                let option = keen.or_else(|| any_of(open, &mut dice)).unwrap_or(0);
                run.pick(tables, option).expect("a run always has an open option");
            }
            _ => return samples,
        }
    }
}

/// A thing that lasts saves something in each fight to come, and an item in the next that it changes.
fn savings_of(
    tables: &Tables,
    id: ThingId,
    walks: &[Vec<Sample>],
    floors: usize,
    play: &impl Fn(&Bout, &Hero) -> Trial,
) -> Vec<i64> {
    let (things, mut sums) = (&tables.things, vec![0; floors]);
    let lots = if is_dealt(things[id].kind) { LOTS } else { 1 };
    for walk in walks.iter().filter(|_| things[id].is_lasting) {
        let mut counted = 0;
        for sample in walk {
            let mut hero = sample.hero.clone();
            let is_added = hero.has_room_for(things, id) || things[id].slot.is_some();
            match is_added {
                true => (0..lots).for_each(|_| hero.gain(things, id)),
                false => _ = hero.lose(things, id),
            }
            let change = sample.loss - loss(&hero, &play(&sample.bout, &hero));
            let saving = if is_added { change / lots } else { -change };
            sums[counted.min(sample.stage)..sample.stage].iter_mut().for_each(|sum| *sum += saving);
            if things[id].kind == ThingKind::Item && saving != 0 {
                counted = sample.stage;
            }
        }
    }
    sums.into_iter().map(|sum| sum / walks.len() as i64).collect()
}

fn costs(tables: &Tables, outset: &Outset, walks: &[Vec<Sample>]) -> Vec<Vec<i64>> {
    let mean = |place| {
        let losses = walks.iter().flatten().filter(|it| it.node == Some(place)).map(|it| it.loss);
        losses.clone().sum::<i64>() / losses.count().max(1) as i64
    };
    let acts = tables.runs[outset.id].acts.iter().enumerate();
    acts.map(|(index, act)| (0..act.nodes.len()).map(|node| mean((index, node))).collect())
        .collect()
}

//! What the engine's speed is measured against.
//!
//! - `yardsticks` times `goblin` against `dummy:5`, in the engine and as a hand-written loop, and
//!   then the copying of a fight.
//! - `yardsticks RUNS` only plays the loop, and prints its rounds, for `bench/instructions`.

use std::hint::black_box;
use std::time::Instant;

use bossforge_core::{DiceKey, StreamName};
use bossforge_lab::{Plan, Request, Summary, simulate};
use bossforge_pack::{Conditions, Pack, Tree};
use bossforge_turn::{Fight, Quiet, Setup};

#[derive(Debug, Default, PartialEq, Eq)]
struct Results {
    wins: u64,
    rounds: u64,
    hp_lost: u64,
    /// Of `slash` and `heavy_slash`.
    uses: [u64; 2],
}

/// The fight with its figures written in, and the engine's own dice. Nothing general can beat it.
fn by_hand(runs: u64) -> Results {
    let (mut results, goblin) = (Results::default(), StreamName::of_enemy("goblin"));
    for number in 0..runs {
        let mut dice = DiceKey::new(0, number).stream(goblin, 1);
        let (mut own_hp, mut goblin_hp) = (100, black_box(50));
        while own_hp > 0 {
            let is_heavy = dice.below(100_000_000) >= 60_000_000;
            results.rounds += 1;
            goblin_hp -= 5;
            if goblin_hp <= 0 {
                results.wins += 1;
                break;
            }
            let lost = own_hp.min(if is_heavy { 12 } else { 8 });
            own_hp -= lost;
            results.hp_lost += lost;
            results.uses[usize::from(is_heavy)] += 1;
        }
    }
    results
}

#[expect(clippy::float_arithmetic, reason = "a summary has means, and these are their totals")]
fn in_the_engine(pack: &Pack, runs: u64) -> Results {
    let conditions = &Conditions::default();
    let request = Request { id: "goblin", bot: "dummy:5", conditions, order: &[], seed: 0 };
    let plan = Plan::new(pack, request).expect("`match` has a goblin");
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().expect("one thread");
    let summary = Summary::new(&plan, &pool.install(|| simulate(&plan, 0..runs, &())));
    let total = |mean: f64| (mean * runs as f64).round() as u64;
    Results {
        wins: summary.wins,
        rounds: total(summary.length.spread().mean),
        hp_lost: total(summary.hp_lost.mean),
        uses: ["slash", "heavy_slash"].map(|id| summary.moves["goblin"][id]),
    }
}

fn built_in() -> Pack {
    Tree::built_in("match").and_then(|tree| tree.and_then(Tree::compile).ok()).expect("it loads")
}

/// The least time of five tries, in nanoseconds for each of `count` things.
#[expect(clippy::float_arithmetic, reason = "the figure is only written out")]
fn nanoseconds<T>(count: u64, mut work: impl FnMut() -> T) -> f64 {
    let tries = (0..5).map(|_| {
        let began = Instant::now();
        black_box(work());
        began.elapsed()
    });
    tries.min().unwrap_or_default().as_nanos() as f64 / count as f64
}

fn main() {
    const RUNS: u64 = 1_000_000;
    if let Some(runs) = std::env::args().nth(1) {
        return println!("{}", black_box(by_hand(runs.parse().expect("a number of runs"))).rounds);
    }
    let (pack, results) = (built_in(), by_hand(RUNS));
    assert_eq!(in_the_engine(&pack, RUNS), results);
    let engine = nanoseconds(results.rounds, || in_the_engine(&pack, RUNS));
    println!("a round of goblin against dummy:5     {engine:5.1} ns");
    println!(
        "the same, written by hand             {:5.1} ns",
        nanoseconds(results.rounds, || by_hand(RUNS))
    );

    let rules = pack.turn().expect("`match` has turn rules");
    let setup = Setup::new(rules, rules.encounters.find("orc").expect("`match` has an orc"));
    let fight = Fight::start(rules, &setup, DiceKey::new(0, 0), &mut Quiet);
    let mut copy = Fight::default();
    let copying = nanoseconds(RUNS, || {
        (0..RUNS).for_each(|_| black_box(&mut copy).copy_from(black_box(&fight)))
    });
    println!("copying a fight with one enemy        {copying:5.1} ns");
    let row = rules.encounters.iter().find(|(_, it)| it.members.len() == 4).map(|(id, _)| id);
    let setup = Setup::new(rules, row.expect("`match` has a full row"));
    let fight = Fight::start(rules, &setup, DiceKey::new(0, 0), &mut Quiet);
    let whole = nanoseconds(RUNS, || {
        (0..RUNS).for_each(|_| black_box(&mut copy).copy_from(black_box(&fight)))
    });
    println!("the same with four                    {whole:5.1} ns");
}

#[test]
fn the_hand_written_loop_has_the_engines_results() {
    assert_eq!(by_hand(2000), in_the_engine(&built_in(), 2000));
}

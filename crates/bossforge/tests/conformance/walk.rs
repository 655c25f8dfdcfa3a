//! What the suite asks of a rule set, and a random walk through one fight.

use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;

use bossforge::action::Outcome;
use bossforge::{Error, Options, Pack, Replay, StateHash};
use serde_json::Value;

use crate::dice::Dice;
use crate::ledger::Ledger;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hosting {
    Whole,
    Hosted,
    HostTimed,
}

/// A pack, with its keys as its bundle has them.
pub struct Content {
    pub pack: Pack,
    pub keys: Value,
}

impl Content {
    pub fn new(pack: Pack) -> Arc<Self> {
        let keys = serde_json::from_slice::<Value>(&pack.to_bundle()).unwrap()["pack"].take();
        Arc::new(Self { pack, keys })
    }

    /// The ids in some of its tables.
    pub fn ids(&self, tables: &[&str]) -> Vec<&str> {
        let tables = tables.iter().filter_map(|table| self.keys[table].as_object());
        tables.flat_map(|table| table.keys().map(String::as_str)).collect()
    }
}

/// One fight, and the seed of its dice and of what is played in it.
pub struct Case {
    pub content: Arc<Content>,
    pub id: String,
    pub options: Options,
    pub hosting: Hosting,
    pub seed: u64,
    /// The time limit that the options set, in rounds or ticks.
    pub limit: u32,
}

impl Case {
    pub fn options(&self) -> Options {
        let options = self.options.clone().seed(self.seed);
        match self.hosting {
            Hosting::Whole => options,
            Hosting::Hosted => options.hosted(),
            Hosting::HostTimed => options.host_timed(),
        }
    }
}

pub trait Subject: bossforge::Game {
    type Input<'c>: Debug;

    /// The events that may still name an actor that has gone.
    const LAST_WORDS: &[&str];

    fn start(case: &Case, log: &mut Vec<Value>) -> Self;

    /// Someone who plays at random, legally or not.
    fn player<'c>(case: &'c Case, dice: Dice) -> impl FnMut(&Self) -> Self::Input<'c>;

    /// The input that lets time pass.
    fn wait() -> Self::Input<'static>;

    /// Says whether the input was taken.
    fn play(&mut self, input: &Self::Input<'_>, log: Option<&mut Vec<Value>>) -> bool;

    /// Each gauge's name, its level and its maximum.
    fn gauges(&self) -> Vec<(&'static str, i32, i32)>;

    /// The HP of each actor that is in the fight.
    fn health(&self) -> Ledger;

    fn now(&self) -> u32;

    fn result(&self) -> Option<Outcome>;

    fn fingerprint(&self) -> StateHash;

    fn to_save(&self) -> Vec<u8>;

    fn from_save(bytes: &[u8]) -> Result<Self, Error>;

    fn to_replay(&self) -> Option<Replay>;
}

pub struct Step<'a, 'c, F: Subject> {
    pub before: &'a F,
    pub input: &'a F::Input<'c>,
    pub was_taken: bool,
    pub events: &'a [Value],
    pub after: &'a F,
}

/// How many inputs are tried on a fight that is over.
const AFTERWARDS: usize = 5;

/// Shows `check` each step of a fight, to its end and a little past it. Gives all the events.
pub fn walk<F: Subject>(case: &Case, mut check: impl FnMut(&Step<F>)) -> Vec<Value> {
    let (mut log, mut player) = (Vec::new(), F::player(case, Dice(case.seed)));
    let outcome = catch_unwind(AssertUnwindSafe(|| {
        let (mut fight, mut afterwards) = (F::start(case, &mut log), 0);
        for _ in 0..100 * case.limit {
            let (before, input, known) = (fight.clone(), player(&fight), log.len());
            let was_taken = fight.play(&input, Some(&mut log));
            let events = &log[known..];
            check(&Step { before: &before, input: &input, was_taken, events, after: &fight });
            afterwards += usize::from(before.result().is_some());
            if afterwards == AFTERWARDS {
                return;
            }
        }
        panic!("the fight does not end");
    }));
    if let Err(panic) = outcome {
        log[log.len().saturating_sub(25)..].iter().for_each(|event| eprintln!("{event}"));
        eprintln!("against {}, {:?}, seed {}", case.id, case.hosting, case.seed);
        resume_unwind(panic);
    }
    log
}

//! Fights as a learning agent has them: a list of numbers to see, a numbered action to take, and a
//! reward.
//!
//! - A [`Gym`] steps many fights at once, and starts another as each ends.
//! - `turn` and `action/` each say what is seen and what can be done under one rule set. Like a
//!   bot, an agent is given only what a player could see.
//!
//! This crate is internal to Bossforge and may change in any release.

#![expect(clippy::float_arithmetic, reason = "floats only leave here, and never reach a rule")]

mod action;
mod batch;
mod course;
mod turn;

use std::fmt::Debug;
use std::sync::Arc;

use bossforge_pack::{Conditions, Content, Pack, Problem};

use batch::Batch;
pub use course::{BOUND, Names};

/// What a [`Gym`] plays, and how.
#[derive(Clone, Debug)]
pub struct Lesson {
    /// An enemy or an encounter.
    pub id: String,
    pub conditions: Conditions,
    pub fights: usize,
    pub threads: usize,
    /// In real time, how many ticks an action is held for.
    pub ticks: u32,
    /// How much of the change in the player's lead is added to each reward.
    pub shaping: f32,
}

/// What a step gives. Each list has a row for each fight.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub observations: Vec<f32>,
    /// 1 for each action that can be taken.
    pub masks: Vec<i8>,
    pub results: Vec<StepResult>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct StepResult {
    pub reward: f32,
    pub outcome: Option<bossforge_core::Outcome>,
}

/// Many fights of one encounter. They are numbered as `sim` numbers them: with *n* at once, the
/// first place plays fights 0, *n*, 2*n* and so on. So nothing depends on the threads.
pub trait Gym: Debug + Send + Sync {
    fn names(&self) -> &Names;

    /// Starts a seed's first fights, or with no seed, the next ones of the last.
    fn reset(&mut self, seed: Option<u64>) -> Frame {
        self.reset_some(seed, &|_| true)
    }

    /// The same, at only some places. The other fights stay as they are.
    fn reset_some(
        &mut self,
        seed: Option<u64>,
        is_wanted: &(dyn Fn(usize) -> bool + Sync),
    ) -> Frame;

    /// Takes an action in each fight. One that is masked does nothing for the player. A fight that
    /// ended on the last step takes none, and gives way to the next.
    fn step(&mut self, actions: &[i64]) -> Result<Frame, Problem>;

    /// The file of the fight at a place, as far as it has got.
    fn replay(&self, place: usize) -> Result<Vec<u8>, Problem>;
}

pub fn open(pack: Arc<Pack>, lesson: Lesson) -> Result<Box<dyn Gym>, Problem> {
    Ok(match &pack.content {
        Content::Action(rules) => {
            Box::new(Batch::new(action::Arena::new(rules.clone(), &lesson)?, pack, lesson)?)
        }
        Content::Turn(rules) => {
            Box::new(Batch::new(turn::Battle::new(rules.clone(), &lesson)?, pack, lesson)?)
        }
        other => return Err(other.is_not(bossforge_pack::RuleSet::Turn)),
    })
}

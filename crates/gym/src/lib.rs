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
mod lesson;
mod turn;

use std::sync::Arc;

use bossforge_pack::{Content, Pack, Problem};
use bossforge_record::no_fights;

use batch::Batch;
pub use batch::Gym;
use course::Taught;
pub use course::{BOUND, Names};
pub use lesson::{Frame, Lesson, StepResult};

pub fn open(pack: Arc<Pack>, lesson: Lesson) -> Result<Box<dyn Gym>, Problem> {
    match &pack.content {
        Content::Turn(rules) => {
            Ok(Box::new(Batch::new(rules.clone().course(&lesson)?, pack, lesson)?))
        }
        Content::Action(rules) => {
            Ok(Box::new(Batch::new(rules.clone().course(&lesson)?, pack, lesson)?))
        }
        Content::Boss(_) => Err(no_fights()),
    }
}

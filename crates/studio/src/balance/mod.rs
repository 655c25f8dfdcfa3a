//! The Balance tab: sliders on the enemies' figures, readings as they move, and saving them.

mod sliders;
mod worker;

use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Weak, mpsc};

use bossforge_core::{MAX_FIGURE, Number};
use bossforge_pack::{Change, Problem, Problems};
use bossforge_session::Subject;
use bossforge_session::protocol::{BalanceInput, Reply};
use bossforge_words::{CommandLine, msg};

use crate::shared::SharedSession;
use worker::Job;

type Save = dyn Fn(&[Change]) -> Result<(), Problems> + Send;

/// What only the program that owns the pack's files knows.
#[derive(Default)]
pub struct Owner {
    /// The flags that give another command the same pack.
    pub flags: CommandLine,
    pub save: Option<Box<Save>>,
}

impl fmt::Debug for Owner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Owner").field("flags", &self.flags).finish_non_exhaustive()
    }
}

#[derive(Debug)]
pub(crate) struct Bench {
    owner: Owner,
    jobs: mpsc::Sender<Job>,
    /// The number of the latest request. A job with an earlier one is no longer wanted.
    latest: Arc<AtomicU64>,
    pub(crate) report: Option<String>,
}

impl Bench {
    pub(crate) fn new(owner: Owner, shared: Weak<SharedSession>) -> Self {
        let (jobs, queue) = mpsc::channel();
        std::thread::spawn(move || worker::run(&queue, &shared));
        Self { owner, jobs, latest: Arc::default(), report: None }
    }

    pub(crate) fn take(
        &mut self,
        subject: Subject,
        input: BalanceInput,
    ) -> Result<Vec<Reply>, Problem> {
        let next = || self.latest.fetch_add(1, Ordering::Relaxed) + 1;
        match input {
            BalanceInput::Open => {
                let groups = sliders::of(&subject)?;
                return Ok(vec![Reply::Sliders { groups, can_save: self.owner.save.is_some() }]);
            }
            BalanceInput::Measure { changes, bot } => {
                let (changes, flags) = (read(&subject, &changes)?, self.owner.flags.clone());
                let (number, latest) = (next(), self.latest.clone());
                self.jobs.send(Job { subject, changes, bot, flags, number, latest }).ok();
            }
            BalanceInput::Close => drop(next()),
            BalanceInput::Save { changes } => {
                let save = self.owner.save.as_ref().ok_or(Problem::new(msg!("no-files")))?;
                save(&read(&subject, &changes)?).map_err(|problems| first(&problems))?;
            }
        }
        Ok(Vec::new())
    }
}

fn read(subject: &Subject, changes: &[(String, i64)]) -> Result<Vec<Change>, Problem> {
    let most = Number::whole(MAX_FIGURE).millionths();
    let read = |(key, value): &(String, i64)| {
        Ok(subject.tree.figure(key)?.at(Number::from_millionths(*value.clamp(&-most, &most))))
    };
    changes.iter().map(read).collect()
}

/// The first error, of which a failure always has one.
fn first(problems: &Problems) -> Problem {
    let error = problems.iter().find(|it| it.severity == bossforge_pack::Severity::Error);
    error.cloned().unwrap_or_else(|| Problem::new(msg!("load-failed", count = problems.errors())))
}

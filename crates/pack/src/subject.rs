//! What is played, and at which level, by their names.

use bossforge_core::{EncounterId, Labelled, MAX_FIGURE, Table};
use bossforge_run::rules::{RunId, Tables};
use bossforge_turn::rules::{Level, Rules};
use bossforge_words::msg;

use crate::problem::Problem;

/// What a bot can be set to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Encounter(EncounterId),
    Run(RunId),
}

impl Subject {
    /// An enemy, an encounter or a run. They share one set of ids.
    pub fn named(
        encounters: &Table<EncounterId, impl Labelled>,
        Tables { runs, .. }: &Tables,
        id: &str,
    ) -> Result<Self, Problem> {
        let found = encounters.find(id).map(Self::Encounter).or(runs.find(id).map(Self::Run));
        found.ok_or_else(|| {
            let labels = encounters.rows().iter().map(Labelled::label);
            Problem::unknown_among(
                "subject",
                id,
                labels.chain(runs.rows().iter().map(|it| &it.label)),
            )
        })
    }
}

/// The difficulty called `hard` or `ascension:5`.
pub fn level_named(rules: &Rules, name: &str) -> Result<Level, Problem> {
    Level::parse(rules, name).ok_or_else(|| {
        let id = name.split(':').next().unwrap_or(name);
        match rules.difficulties.find(id).map(|found| rules.difficulties[found].has_levels) {
            Some(true) => Problem::new(msg!("level-needed", id, most = MAX_FIGURE))
                .help(msg!("level-needed-help", id)),
            Some(false) => Problem::new(msg!("no-levels", id)),
            None => Problem::unknown("difficulty", id, rules.difficulties.ids()),
        }
    })
}

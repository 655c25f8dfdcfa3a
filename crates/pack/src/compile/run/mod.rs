//! A pack's runs, under any rule set that has them.

mod effect;
mod event;
mod layout;
mod things;

use bossforge_core::{EliteId, EncounterId, EnvironmentId};
use bossforge_run::rules::{EventId, Pool, Tables};
use bossforge_words::msg;
use indexmap::IndexMap;

pub(super) use things::{Listed, Stocklist, relic_reactions};

use super::common::check_unshared;
use crate::RuleSetKind;
use crate::names::Names;
use crate::problem::Problems;
use crate::schema::run as keys;

/// The ids of all that a run can name in the rest of its pack.
pub(super) struct Catalogue<'a> {
    pub(super) rules: RuleSetKind,
    pub(super) things: &'a Stocklist<'a>,
    pub(super) encounters: &'a Names<EncounterId>,
    pub(super) elites: &'a Names<EliteId>,
    pub(super) environments: &'a Names<EnvironmentId>,
}

struct Compiler<'a> {
    names: &'a Catalogue<'a>,
    events: Names<EventId>,
    /// One that could not be read is empty.
    pools: IndexMap<&'a str, Pool>,
    problems: &'a mut Problems,
}

pub(super) fn compile(pack: &keys::Runs, names: &Catalogue, problems: &mut Problems) -> Tables {
    check_unshared(&pack.run, names.encounters, problems);
    let pools = pack.pool.ids().map(|id| (id, Pool::default())).collect();
    let mut compiler = Compiler { names, events: Names::of("event", &pack.event), pools, problems };
    for (id, entries) in pack.pool.each() {
        if entries.is_empty() {
            compiler.problems.error(&id.origin, msg!("empty-list"));
        }
        let pool = entries.iter().filter_map(|entry| {
            let id = entry.0.id.required("id", &entry.origin, compiler.problems)?;
            Some((
                names.things.resolve(id, compiler.problems)?,
                entry.0.weight.number().unwrap_or(1),
            ))
        });
        let pool = pool.collect();
        compiler.pools.insert(id.value, pool);
    }
    Tables {
        things: compiler.things(),
        events: pack.event.compile(|id, keys| compiler.event(id, keys)),
        runs: pack.run.compile(|id, keys| compiler.run(id, keys)).indexed(),
        memo: Default::default(),
    }
}

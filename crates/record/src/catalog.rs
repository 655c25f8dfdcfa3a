//! What a pack holds, in the same terms under every rule set.

use std::collections::BTreeSet;
use std::fmt::Debug;

use bossforge_boss::{Phases, Rank, Selector};
use bossforge_core::{Between, Id, Label, Labelled, Table};
use bossforge_run::RunHost;
use bossforge_run::rules::{Tables, ThingKind};
use bossforge_words::Unit;

/// One kind of enemy.
#[derive(Clone, Copy, Debug)]
pub struct Enemy<'p> {
    /// Its position among the pack's enemies.
    pub index: usize,
    pub label: &'p Label,
    pub rank: Rank,
    pub hp: Between,
    pub attack: Between,
    pub selector: &'p Selector,
    pub phases: &'p Phases,
}

/// Every list is in the pack's order. An id that the pack lacks has an empty one.
pub trait Catalog: Debug + Send + Sync {
    fn unit(&self) -> Unit;

    fn enemies(&self) -> Vec<Enemy<'_>>;

    /// Each enemy by itself, and then the encounters that the pack lists.
    fn encounters(&self) -> Vec<&Label> {
        Vec::new()
    }

    /// Those that an encounter begins with, each with the HP that it has there.
    fn members(&self, _encounter: &str) -> Vec<Enemy<'_>> {
        Vec::new()
    }

    /// Those of them that are fought: no allies, and no props that need not be broken.
    fn foes(&self, encounter: &str) -> Vec<Enemy<'_>> {
        self.members(encounter)
    }

    /// What its runs are played by, if its rule set has runs.
    fn run_host(&self) -> Option<&dyn RunHost> {
        None
    }

    /// For each stage or floor of a run, the encounters that it can have.
    fn stages(&self, run: &str) -> Vec<Vec<&Label>> {
        let Some(host) = self.run_host() else { return Vec::new() };
        let floors = host.tables().runs.find(run).map(|id| host.tables().encounters_by_floor(id));
        let labelled = |ids: Vec<_>| ids.into_iter().map(|id| host.encounter(id)).collect();
        floors.into_iter().flatten().map(labelled).collect()
    }

    /// The kinds that can join an encounter or a run, besides its [`cast`](Self::cast).
    fn summoned(&self, _id: &str) -> Vec<&Label> {
        Vec::new()
    }

    /// As `--difficulty` takes them. One that climbs is at its first level.
    fn difficulties(&self) -> Vec<String> {
        self.labels("difficulty").iter().map(|label| label.id.clone()).collect()
    }

    /// The kinds of zone that a fight's enemies make.
    fn zones_in(&self, _id: &str) -> Vec<&Label> {
        Vec::new()
    }

    /// All else that has an id, under the key that declares each kind.
    fn things(&self) -> Vec<(&'static str, Vec<&Label>)> {
        Vec::new()
    }

    /// The [`things`](Self::things) of one kind.
    fn labels(&self, kind: &str) -> Vec<&Label> {
        self.things().into_iter().filter(|it| it.0 == kind).flat_map(|it| it.1).collect()
    }

    fn is_run(&self, id: &str) -> bool {
        self.run_host().is_some_and(|host| host.tables().runs.find(id).is_some())
    }

    /// An encounter's own id, or each of those that a run can have.
    fn fights_in<'a>(&'a self, id: &'a str) -> BTreeSet<&'a str> {
        let of_run = self.stages(id).into_iter().flatten().map(|label| label.id.as_str());
        of_run.chain((!self.is_run(id)).then_some(id)).collect()
    }

    /// The kinds that an encounter, or any stage of a run, can begin with.
    fn cast(&self, id: &str) -> Vec<Enemy<'_>> {
        let mut cast =
            Vec::from_iter(self.fights_in(id).into_iter().flat_map(|it| self.members(it)));
        cast.sort_by_key(|enemy| enemy.index);
        cast.dedup_by_key(|enemy| enemy.index);
        cast
    }

    /// The same without any kind that is there only as an ally or as scenery.
    fn cast_of_foes(&self, id: &str) -> Vec<Enemy<'_>> {
        let foes = Vec::from_iter(self.fights_in(id).into_iter().flat_map(|it| self.foes(it)));
        let mut cast = self.cast(id);
        cast.retain(|kind| foes.iter().any(|foe| foe.index == kind.index));
        cast
    }

    /// The cast, and then those that it brings in.
    fn kinds_in(&self, id: &str) -> Vec<&Label> {
        self.cast(id).iter().map(|enemy| enemy.label).chain(self.summoned(id)).collect()
    }
}

pub(crate) fn labels<I: Id, T: Labelled>(table: &Table<I, T>) -> Vec<&Label> {
    table.rows().iter().map(Labelled::label).collect()
}

pub(crate) fn owned(tables: &Tables, kind: ThingKind) -> Vec<&Label> {
    tables.things.rows().iter().filter(|it| it.kind == kind).map(|it| &it.label).collect()
}

//! The statuses that one actor holds: how they stack, decay and run out.

use bossforge_core::saved::{Json, Misfit, Names, Saved};
use bossforge_core::{Fingerprint, Hasher, StatusId, Table, figure, saved};

use crate::rules::{Modifier, Stacking, Status, Traits};

/// How many statuses an actor can hold. One that is given both with and without turns counts twice.
pub const MAX_STATUSES: usize = 24;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Held {
    pub(crate) id: StatusId,
    pub(crate) amount: i32,
    /// 0 lasts the fight.
    pub(crate) turns: u16,
    /// It came during a turn of the kind that it counts, and that turn is not one of its own.
    pub(crate) is_fresh: bool,
}

/// Sorted by id, which is the order in which statuses tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Statuses {
    held: [Held; MAX_STATUSES],
    len: u8,
    /// Derived from the list, like `terms`, so that the rules need not walk it.
    traits: Traits,
    terms: [i32; 5],
}

impl Statuses {
    #[inline]
    pub(crate) fn traits(&self) -> Traits {
        self.traits
    }

    /// What they add to a modifier, unless one of them [varies](Traits::VARIES).
    #[inline]
    pub(crate) fn term(&self, modifier: Modifier) -> i32 {
        self.terms[modifier as usize]
    }

    /// Changes the list, and brings what is derived from it up to date.
    #[inline]
    pub(crate) fn change<T>(
        &mut self,
        table: &Table<StatusId, Status>,
        how: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let result = how(self);
        self.derive(table);
        result
    }

    fn derive(&mut self, table: &Table<StatusId, Status>) {
        let mut traits = Traits::NONE;
        for held in self.all() {
            traits = traits | table[held.id].traits | Traits::TIMED.only_if(held.turns > 0);
        }
        let mut terms = [0; 5];
        if traits.has(Traits::MODIFIES) {
            for (id, amount) in self.totals() {
                terms
                    .iter_mut()
                    .zip(table[id].per_point)
                    .for_each(|(term, sign)| *term += i64::from(sign) * i64::from(amount));
            }
        }
        (self.traits, self.terms) = (traits, terms.map(figure));
    }

    #[inline]
    pub(crate) fn all(&self) -> &[Held] {
        &self.held[..self.len.into()]
    }

    /// Each status once, with its amounts added up.
    #[inline]
    pub(crate) fn totals(&self) -> impl Iterator<Item = (StatusId, i32)> {
        self.all().chunk_by(|a, b| a.id == b.id).map(|same| (same[0].id, sum(same.iter())))
    }

    pub(crate) fn total(&self, id: StatusId) -> i32 {
        sum(self.all().iter().filter(|held| held.id == id))
    }

    pub(crate) fn has(&self, id: StatusId) -> bool {
        self.all().iter().any(|held| held.id == id)
    }

    /// The first status after `cursor` that is `wanted`. Going by id lets a caller run effects that
    /// change the list as it goes.
    #[inline]
    pub(crate) fn next_after(
        &self,
        cursor: Option<StatusId>,
        wanted: impl Fn(&Held) -> bool,
    ) -> Option<StatusId> {
        self.all().iter().find(|held| Some(held.id) > cursor && wanted(held)).map(|held| held.id)
    }

    /// Adds a status, and says whether there was room for it.
    pub(crate) fn add(&mut self, status: &Status, new: Held) -> bool {
        let joins = |held: &Held| match status.stacking {
            Stacking::Add => {
                (held.id, held.turns, held.is_fresh) == (new.id, new.turns, new.is_fresh)
            }
            Stacking::Max => held.id == new.id,
        };
        match (self.all().iter().position(joins), status.stacking) {
            (Some(at), Stacking::Add) => self.held[at].amount = sum([self.held[at], new].iter()),
            (Some(at), Stacking::Max) => {
                let held = &mut self.held[at];
                held.amount = held.amount.max(new.amount);
                held.turns = if held.turns.min(new.turns) == 0 {
                    0
                } else {
                    held.turns.saturating_add(new.turns)
                };
            }
            (None, _) => {
                if usize::from(self.len) == MAX_STATUSES {
                    return self.add_when_full(status, new);
                }
                let at = self.all().partition_point(|held| held.id <= new.id);
                self.held.copy_within(at..self.len.into(), at + 1);
                self.held[at] = new;
                self.len += 1;
            }
        }
        self.retain(|held| {
            held.amount > 0 || (held.amount < 0 && (held.id != new.id || status.can_be_negative))
        });
        true
    }

    /// Amounts with turns are kept apart, so one status can fill the list. The loader has made sure
    /// that each status fits once, so two such amounts are joined, with the longer time.
    fn add_when_full(&mut self, status: &Status, new: Held) -> bool {
        let are_timed_twins = |a: &Held, b: &Held| a.id == b.id && a.turns > 0 && b.turns > 0;
        let join = |into: &mut Held, other: Held| {
            into.amount = sum([*into, other].iter());
            into.turns = into.turns.max(other.turns);
        };
        if let Some(twin) = self.held.iter_mut().rfind(|held| are_timed_twins(held, &new)) {
            join(twin, new);
            return true;
        }
        let mut pairs = (0..MAX_STATUSES).flat_map(|a| (a + 1..MAX_STATUSES).map(move |b| (a, b)));
        let Some((a, b)) = pairs.find(|(a, b)| are_timed_twins(&self.held[*a], &self.held[*b]))
        else {
            return false;
        };
        let other = self.held[b];
        self.held[b].amount = 0;
        join(&mut self.held[a], other);
        self.retain(|held| held.amount != 0);
        self.add(status, new)
    }

    /// Moves a status's amount towards 0, oldest part first.
    pub(crate) fn decay(&mut self, id: StatusId, mut by: i32) {
        self.retain(|held| {
            if held.id == id {
                let step = held.amount.clamp(-by, by);
                held.amount -= step;
                by -= step.abs();
            }
            held.amount != 0
        });
    }

    /// Counts one turn off a status.
    pub(crate) fn count_down(&mut self, id: StatusId) {
        self.retain(|held| {
            if held.id != id || held.turns == 0 || std::mem::take(&mut held.is_fresh) {
                return true;
            }
            held.turns -= 1;
            held.turns > 0
        });
    }

    pub(crate) fn remove(&mut self, id: StatusId) {
        self.retain(|held| held.id != id);
    }

    /// Freed entries are cleared, so that equal lists are equal values.
    fn retain(&mut self, mut keep: impl FnMut(&mut Held) -> bool) {
        let mut kept = 0;
        for at in 0..usize::from(self.len) {
            let mut held = std::mem::take(&mut self.held[at]);
            if keep(&mut held) {
                self.held[kept] = held;
                kept += 1;
            }
        }
        self.len = kept as u8;
    }
}

#[inline]
fn sum<'a>(held: impl Iterator<Item = &'a Held>) -> i32 {
    figure(held.map(|held| i64::from(held.amount)).sum())
}

saved!(Held { id, amount, turns, is_fresh });

impl Fingerprint for Statuses {
    fn feed(&self, hasher: &mut Hasher) {
        self.all().feed(hasher);
    }
}

/// What is derived from the list waits for the next [`change`](Statuses::change).
impl Saved for Statuses {
    fn save(&self, names: &Names) -> Json {
        self.all().to_vec().save(names)
    }

    fn load(json: &Json, names: &Names) -> Result<Self, Misfit> {
        let (mut list, mut statuses) = (Vec::<Held>::load(json, names)?, Self::default());
        list.sort_by_key(|held| held.id);
        statuses.held.get_mut(..list.len()).ok_or_else(Misfit::default)?.copy_from_slice(&list);
        statuses.len = list.len() as u8;
        Ok(statuses)
    }
}

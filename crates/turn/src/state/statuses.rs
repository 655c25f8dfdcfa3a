//! The statuses that one actor holds: how they stack, decay and run out.

use bossforge_core::saved::{InvalidSave, Json, Names, Saved};
use bossforge_core::{Fingerprint, Hasher, Id, StatusId, Table, figure, saved};
use smallvec::SmallVec;

use crate::rules::{MODIFIERS, Modifier, Stacking, Status, Traits};

/// How many amounts an actor holds with no allocation. Each that ends on its own time is one.
const USUAL_ROOM: usize = 24;

/// One amount of a status.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Held {
    pub(crate) id: StatusId,
    pub(crate) amount: i32,
    /// 0 lasts the fight.
    pub(crate) turns: u16,
    /// It came during a turn of the kind that it counts, and that turn is not one of its own.
    pub(crate) is_fresh: bool,
}

impl Held {
    /// Whether more of the same status is taken into this amount, and not kept beside it.
    #[inline]
    fn takes_in(&self, new: Self, stacking: Stacking) -> bool {
        match stacking {
            Stacking::Add => (self.turns, self.is_fresh) == (new.turns, new.is_fresh),
            Stacking::Max => self.amount == new.amount || self.hides(new),
        }
    }

    /// Whether another amount would never be the larger, since this one lasts the fight.
    fn hides(&self, other: Self) -> bool {
        self.id == other.id && self.turns == 0 && self.amount >= other.amount
    }

    #[inline]
    fn stack(&mut self, new: Self, stacking: Stacking) {
        match stacking {
            Stacking::Add => self.amount = figure(i64::from(self.amount) + i64::from(new.amount)),
            Stacking::Max if self.turns.min(new.turns) == 0 => self.turns = 0,
            Stacking::Max => self.turns = self.turns.saturating_add(new.turns),
        }
    }

    /// Moves its amount towards 0, and takes what that used off `by`.
    #[inline]
    pub(crate) fn decay(&mut self, by: &mut i32) {
        let step = self.amount.abs().min(*by);
        self.amount -= if self.amount < 0 { -step } else { step };
        *by -= step;
    }

    /// Counts one turn off.
    #[inline]
    pub(crate) fn count_down(&mut self) {
        if self.turns > 0 && !std::mem::take(&mut self.is_fresh) {
            self.turns -= 1;
            if self.turns == 0 {
                self.amount = 0;
            }
        }
    }

    #[inline]
    fn traits(self, table: &StatusTable) -> Traits {
        table[self.id].traits | Traits::TIMED.only_if(self.turns > 0)
    }
}

/// How far a walk through an actor's statuses has come. It goes by id, so that the walker can run
/// effects that change the list.
#[derive(Default)]
pub(crate) struct Cursor(usize);

type StatusTable = Table<StatusId, Status>;

/// Sorted by id, which is the order in which statuses tick.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Statuses {
    held: SmallVec<[Held; USUAL_ROOM]>,
    /// The traits that the actor has with no status.
    innate: Traits,
    /// Derived from the list, like `terms`, so that the rules need not walk it.
    traits: Traits,
    terms: [i32; MODIFIERS],
}

impl Clone for Statuses {
    #[inline]
    fn clone(&self) -> Self {
        Self { held: SmallVec::from_slice(&self.held), ..*self }
    }

    #[inline]
    fn clone_from(&mut self, other: &Self) {
        self.held.clear();
        self.held.extend_from_slice(&other.held);
        Self { held: _, innate: self.innate, traits: self.traits, terms: self.terms } = *other;
    }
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

    /// Works out all that is derived from the list, for an actor with these traits of its own.
    #[inline]
    pub(crate) fn derive(&mut self, table: &StatusTable, innate: Traits) {
        (self.innate, self.traits) = (innate, innate);
        if !self.held.is_empty() {
            self.sweep(table);
            self.terms = std::array::from_fn(|modifier| self.find_term(table, modifier));
        }
    }

    /// Brings what is derived up to date, after a change to one status.
    #[inline]
    fn changed(&mut self, table: &StatusTable, status: &Status, needs_sweep: bool) {
        if needs_sweep {
            self.sweep(table);
        }
        if status.traits.has(Traits::MODIFIES) {
            self.add_up(table, status);
        }
        debug_assert_eq!(self.traits, self.find_traits(table));
        debug_assert_eq!(self.terms, std::array::from_fn(|at| self.find_term(table, at)));
    }

    /// Drops what has no amount left.
    fn sweep(&mut self, table: &StatusTable) {
        self.held.retain(|held| held.amount != 0);
        self.traits = self.find_traits(table);
    }

    fn find_traits(&self, table: &StatusTable) -> Traits {
        self.held.iter().fold(self.innate, |traits, held| traits | held.traits(table))
    }

    /// Works out again the terms that a status adds to.
    fn add_up(&mut self, table: &StatusTable, status: &Status) {
        for &modifier in &status.adds_to {
            self.terms[modifier] = self.find_term(table, modifier);
        }
    }

    fn find_term(&self, table: &StatusTable, modifier: usize) -> i32 {
        let term = |(id, amount)| i64::from(table[id].per_point[modifier]) * i64::from(amount);
        figure(self.totals(table).map(term).sum())
    }

    #[inline]
    pub(crate) fn all(&self) -> &[Held] {
        &self.held
    }

    /// Each status once, with the sum of its amounts or the largest, as it stacks.
    #[inline]
    pub(crate) fn totals(&self, table: &StatusTable) -> impl Iterator<Item = (StatusId, i32)> {
        self.held.chunk_by(|a, b| a.id == b.id).map(|same| {
            let (id, amounts) = (same[0].id, same.iter().map(|held| i64::from(held.amount)));
            let total = match table[id].stacking {
                Stacking::Add => amounts.sum(),
                Stacking::Max => amounts.max().unwrap_or(0),
            };
            (id, figure(total))
        })
    }

    pub(crate) fn total(&self, table: &StatusTable, id: StatusId) -> i32 {
        self.totals(table).find(|(other, _)| *other == id).map_or(0, |(_, total)| total)
    }

    /// The first wanted status that a cursor has not yet passed, with its total.
    #[inline]
    pub(crate) fn next<'p>(
        &self,
        cursor: &mut Cursor,
        table: &'p StatusTable,
        wanted: impl Fn(&Held, &Status) -> bool,
    ) -> Option<(StatusId, &'p Status, i32)> {
        let mut rest = self.all().iter();
        let first =
            rest.find(|held| held.id.index() >= cursor.0 && wanted(held, &table[held.id]))?;
        cursor.0 = first.id.index() + 1;
        let total = match rest.next() {
            Some(second) if second.id == first.id => self.total(table, first.id),
            _ => first.amount,
        };
        Some((first.id, &table[first.id], total))
    }

    #[inline]
    pub(crate) fn add(&mut self, table: &StatusTable, new: Held) {
        let status = &table[new.id];
        let joins = |held: &Held| held.id == new.id && held.takes_in(new, status.stacking);
        let at = match self.held.iter().position(joins) {
            Some(at) => {
                self.held[at].stack(new, status.stacking);
                at
            }
            None => {
                let at = self.held.partition_point(|held| held.id <= new.id);
                self.held.insert(at, new);
                at
            }
        };
        let held = &mut self.held[at];
        if held.amount < 0 && !status.can_be_negative {
            held.amount = 0;
        }
        let held = *held;
        let hides_others = status.stacking == Stacking::Max && held.turns == 0;
        if hides_others {
            self.held.retain(|other| *other == held || !held.hides(*other));
        }
        self.traits = self.traits | held.traits(table);
        self.changed(table, status, held.amount == 0 || hides_others);
    }

    /// Wears down each part of a status, oldest first. A part ends when it has no amount left.
    /// Says whether this ended the last of them.
    #[inline]
    pub(crate) fn wear(
        &mut self,
        table: &StatusTable,
        (id, status): (StatusId, &Status),
        mut how: impl FnMut(&mut Held),
    ) -> bool {
        let (mut some_end, mut some_last) = (false, false);
        for held in self.held.iter_mut().filter(|held| held.id == id) {
            how(held);
            *(if held.amount == 0 { &mut some_end } else { &mut some_last }) = true;
        }
        self.changed(table, status, some_end);
        some_end && !some_last
    }
}

saved!(Held { id, amount, turns, is_fresh });

impl Fingerprint for Statuses {
    fn feed(&self, hasher: &mut Hasher) {
        self.all().feed(hasher);
    }
}

/// What is derived from the list waits for [`derive`](Statuses::derive).
impl Saved for Statuses {
    fn save(&self, names: &Names) -> Json {
        self.all().to_vec().save(names)
    }

    fn load(json: &Json, names: &Names) -> Result<Self, InvalidSave> {
        let mut list = Vec::<Held>::load(json, names)?;
        list.sort_by_key(|held| held.id);
        Ok(Self { held: SmallVec::from_slice(&list), ..Self::default() })
    }
}

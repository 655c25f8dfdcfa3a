//! The statuses that one actor holds: how they stack, decay and run out.

use bossforge_core::saved::{Json, Misfit, Names, Saved};
use bossforge_core::{Fingerprint, Hasher, Id, StatusId, Table, figure, saved};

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

impl Held {
    /// Takes in more of the same status.
    #[inline]
    fn stack(&mut self, new: Self, stacking: Stacking) {
        match stacking {
            Stacking::Add => {
                self.amount = figure(i64::from(self.amount) + i64::from(new.amount));
                self.turns = self.turns.max(new.turns);
            }
            Stacking::Max => {
                let lasts = self.turns.min(new.turns) == 0;
                self.amount = self.amount.max(new.amount);
                self.turns = if lasts { 0 } else { self.turns.saturating_add(new.turns) };
            }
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Statuses {
    held: [Held; MAX_STATUSES],
    len: u8,
    /// The traits that the actor has with no status.
    innate: Traits,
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

    /// Works out all that is derived from the list, for an actor with these traits of its own.
    #[inline]
    pub(crate) fn derive(&mut self, table: &StatusTable, innate: Traits) {
        (self.innate, self.traits) = (innate, innate);
        if self.len > 0 {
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
        debug_assert!({
            let mut afresh = Self { terms: [0; _], ..*self };
            afresh.derive(table, self.innate);
            afresh == *self
        });
    }

    /// Drops what has no amount left. Freed entries are cleared, so that equal lists are equal values.
    fn sweep(&mut self, table: &StatusTable) {
        let (mut kept, mut traits) = (0, self.innate);
        for at in 0..self.all().len() {
            let held = std::mem::take(&mut self.held[at]);
            if held.amount != 0 {
                self.held[kept] = held;
                (kept, traits) = (kept + 1, traits | held.traits(table));
            }
        }
        (self.len, self.traits) = (kept as u8, traits);
    }

    /// Works out again the terms that a status adds to.
    fn add_up(&mut self, table: &StatusTable, status: &Status) {
        for &modifier in &status.adds_to {
            self.terms[modifier] = self.find_term(table, modifier);
        }
    }

    #[inline(never)]
    fn find_term(&self, table: &StatusTable, modifier: usize) -> i32 {
        let term = |(id, amount)| i64::from(table[id].per_point[modifier]) * i64::from(amount);
        figure(self.totals().map(term).sum())
    }

    #[inline]
    pub(crate) fn all(&self) -> &[Held] {
        &self.held[..self.len.into()]
    }

    /// Each status once, with its amounts added up.
    #[inline]
    pub(crate) fn totals(&self) -> impl Iterator<Item = (StatusId, i32)> {
        let mut rest = self.all();
        std::iter::from_fn(move || {
            let (first, mut total) = rest.split_off_first().map(|it| (it, i64::from(it.amount)))?;
            while let [same, later @ ..] = rest
                && same.id == first.id
            {
                (total, rest) = (total + i64::from(same.amount), later);
            }
            Some((first.id, figure(total)))
        })
    }

    #[inline(never)]
    pub(crate) fn total(&self, id: StatusId) -> i32 {
        self.totals().find(|(other, _)| *other == id).map_or(0, |(_, total)| total)
    }

    /// The first wanted status that a cursor has not yet passed, with its total.
    #[inline(always)]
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
            Some(second) if second.id == first.id => self.total(first.id),
            _ => first.amount,
        };
        Some((first.id, &table[first.id], total))
    }

    /// Adds a status, and says whether there was room for it.
    #[inline]
    pub(crate) fn add(&mut self, table: &StatusTable, new: Held) -> bool {
        let status = &table[new.id];
        let joins = |held: &Held| {
            held.id == new.id
                && (status.stacking == Stacking::Max
                    || (held.turns, held.is_fresh) == (new.turns, new.is_fresh))
        };
        let joined = self.all().iter().position(joins);
        let at = match joined.or_else(|| self.is_full().then(|| self.make_room(table, new))?) {
            Some(at) => {
                self.held[at].stack(new, status.stacking);
                at
            }
            None if self.is_full() => return false,
            None => self.insert(new),
        };
        let held = &mut self.held[at];
        if held.amount < 0 && !status.can_be_negative {
            held.amount = 0;
        }
        self.traits = self.traits | held.traits(table);
        let lost_its_turns = status.stacking == Stacking::Max && held.turns == 0;
        let needs_sweep = held.amount == 0 || lost_its_turns;
        self.changed(table, status, needs_sweep);
        true
    }

    #[inline]
    fn is_full(&self) -> bool {
        usize::from(self.len) >= MAX_STATUSES
    }

    #[inline]
    fn insert(&mut self, new: Held) -> usize {
        let mut at = usize::from(self.len);
        while at > 0 && self.held[at - 1].id > new.id {
            self.held[at] = self.held[at - 1];
            at -= 1;
        }
        self.held[at] = new;
        self.len += 1;
        at
    }

    /// Amounts with turns are kept apart, so one status can fill the list. The loader has made sure
    /// that each status fits once, so two such amounts are joined, with the longer time. Gives the
    /// one that `new` is to join, or else joins two others if it can.
    #[cold]
    fn make_room(&mut self, table: &StatusTable, new: Held) -> Option<usize> {
        let are_timed_twins = |a: &Held, b: &Held| a.id == b.id && a.turns > 0 && b.turns > 0;
        if let Some(twin) = self.held.iter().rposition(|held| are_timed_twins(held, &new)) {
            return Some(twin);
        }
        let mut pairs = (0..MAX_STATUSES).flat_map(|a| (a + 1..MAX_STATUSES).map(move |b| (a, b)));
        let (a, b) = pairs.find(|(a, b)| are_timed_twins(&self.held[*a], &self.held[*b]))?;
        let other = std::mem::take(&mut self.held[b]);
        self.held[a].stack(other, Stacking::Add);
        self.changed(table, &table[other.id], true);
        None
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
        for held in self.held[..self.len.into()].iter_mut().filter(|held| held.id == id) {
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

    fn load(json: &Json, names: &Names) -> Result<Self, Misfit> {
        let (mut list, mut statuses) = (Vec::<Held>::load(json, names)?, Self::default());
        list.sort_by_key(|held| held.id);
        statuses.held.get_mut(..list.len()).ok_or_else(Misfit::default)?.copy_from_slice(&list);
        statuses.len = list.len() as u8;
        Ok(statuses)
    }
}

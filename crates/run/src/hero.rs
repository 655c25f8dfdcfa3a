//! What the player carries from fight to fight.

use bossforge_core::saved::{Figure, InvalidSave, Json, Names, Saved, Within};
use bossforge_core::{Fingerprint, Hasher, Hp, figure, saved};
use smallvec::SmallVec;

use crate::rules::{Thing, ThingId, Things};

/// How many kinds of thing it gains or loses with no allocation.
const USUAL_ROOM: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hero {
    pub hp: Hp,
    pub max_hp: Hp,
    pub max_defense: Hp,
    pub coins: i32,
    /// The max HP that its things would have taken, had it had that much.
    debt: Hp,
    copies: Changes,
    worn: SmallVec<[ThingId; 8]>,
}

/// How many copies it has beyond each thing's `start`, sorted. Outside a run there are seldom any.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Changes(SmallVec<[(ThingId, i32); USUAL_ROOM]>);

impl Hero {
    /// One at full HP, with no coins, who owns only what every player starts with.
    pub fn new(max_hp: Hp, max_defense: Hp) -> Self {
        Self { hp: max_hp, max_hp, max_defense, ..Self::default() }
    }

    #[inline]
    pub fn copies(&self, things: &Things, id: ThingId) -> u16 {
        let change = self.place_of(id).map_or(0, |at| self.copies.0[at].1);
        (i32::from(things[id].start) + change).clamp(0, u16::MAX.into()) as u16
    }

    /// Each thing of which it has more or fewer than it started with, and by how many.
    #[inline]
    pub fn changes(&self) -> impl Iterator<Item = (ThingId, i32)> + Clone {
        self.copies.0.iter().copied()
    }

    /// Everything that it has any of, with its number of copies.
    pub fn owned<'t>(&self, things: &'t Things) -> impl Iterator<Item = (ThingId, &'t Thing, u16)> {
        let all = things.iter().map(|(id, thing)| (id, thing, self.copies(things, id)));
        all.filter(|(.., copies)| *copies > 0)
    }

    pub fn worn(&self) -> &[ThingId] {
        &self.worn
    }

    /// What it wears in the slot that a thing would take.
    pub fn worn_in_place_of(&self, things: &Things, id: ThingId) -> Option<ThingId> {
        self.worn.iter().copied().find(|worn| things[*worn].slot == things[id].slot)
    }

    #[inline]
    pub fn has_room_for(&self, things: &Things, id: ThingId) -> bool {
        self.copies(things, id) < things[id].max_copies
    }

    /// Takes one lot of a thing, whatever its `max_copies`. What can be worn is put on.
    pub fn gain(&mut self, things: &Things, id: ThingId) {
        self.add(things, id, things[id].lot);
    }

    pub(crate) fn add(&mut self, things: &Things, id: ThingId, count: u16) {
        self.set_copies(things, id, self.copies(things, id).saturating_add(count));
        match things[id].slot {
            Some(_) => self.wear(things, id),
            None => self.count_in(&things[id], count.into()),
        }
        self.change_hp(things[id].heal.of(self.max_hp));
    }

    /// Gives up one lot of a thing, or as much of that as it has, and says how many copies that was.
    pub fn lose(&mut self, things: &Things, id: ThingId) -> u16 {
        let had = self.copies(things, id);
        let count = had.min(things[id].lot);
        self.set_copies(things, id, had - count);
        match things[id].slot {
            Some(_) if had == count => self.take_off(things, |worn| worn == id),
            Some(_) => {}
            None => self.count_in(&things[id], -i32::from(count)),
        }
        count
    }

    /// Changes only the number, as a fight does that uses an item up or drops some loot.
    pub fn set_copies(&mut self, things: &Things, id: ThingId, copies: u16) {
        let change = i32::from(copies) - i32::from(things[id].start);
        match self.place_of(id) {
            Ok(at) if change == 0 => _ = self.copies.0.remove(at),
            Ok(at) => self.copies.0[at].1 = change,
            Err(_) if change == 0 => {}
            Err(at) => self.copies.0.insert(at, (id, change)),
        }
    }

    pub fn wear(&mut self, things: &Things, id: ThingId) {
        if !self.worn.contains(&id) {
            // It goes on first, so that no HP is lost to a dip in max HP.
            self.count_in(&things[id], 1);
            self.take_off(things, |worn| things[worn].slot == things[id].slot);
            self.worn.push(id);
            self.worn.sort_unstable();
        }
    }

    pub fn take_off(&mut self, things: &Things, is_meant: impl Fn(ThingId) -> bool) {
        while let Some(at) = self.worn.iter().position(|worn| is_meant(*worn)) {
            let id = self.worn.remove(at);
            self.count_in(&things[id], -1);
        }
    }

    /// Gives the HP that it gained or lost.
    pub(crate) fn change_hp(&mut self, by: i32) -> i32 {
        let hp = sum(self.hp, by).clamp(0, self.max_hp);
        hp - std::mem::replace(&mut self.hp, hp)
    }

    /// More max HP comes with as much HP. It never falls below 1.
    pub(crate) fn change_max_hp(&mut self, by: i32) -> i32 {
        let max_hp = sum(self.max_hp, by).max(1);
        let change = max_hp - std::mem::replace(&mut self.max_hp, max_hp);
        self.change_hp(change.max(0));
        change
    }

    pub(crate) fn change_coins(&mut self, by: i32) -> i32 {
        let coins = sum(self.coins, by).max(0);
        coins - std::mem::replace(&mut self.coins, coins)
    }

    /// The max HP and the cap on defense that the things it has gained come to.
    pub fn bonuses(&self, things: &Things) -> [i32; 2] {
        let counted = self.changes().map(|(id, copies)| match things[id].slot {
            Some(_) => (&things[id], self.worn.contains(&id).into()),
            None => (&things[id], i64::from(copies)),
        });
        let total = |of: fn(&Thing) -> Hp| {
            figure(counted.clone().map(|(thing, copies)| i64::from(of(thing)) * copies).sum())
        };
        [total(|it| it.max_hp), total(|it| it.max_defense)]
    }

    /// Whether a loaded one is within its own limits.
    pub fn is_sound(&self, things: &Things) -> bool {
        let can_wear = |id: &ThingId| things[*id].slot.is_some() && self.copies(things, *id) > 0;
        (1..=self.max_hp).contains(&self.hp.max(1)) && self.worn.iter().all(can_wear)
    }

    fn count_in(&mut self, thing: &Thing, copies: i32) {
        let times = |each: Hp| figure(i64::from(each) * i64::from(copies));
        self.max_defense = sum(self.max_defense, times(thing.max_defense)).max(0);
        let due = sum(times(thing.max_hp), -self.debt);
        self.debt = sum(self.change_max_hp(due), -due).max(0);
    }

    #[inline]
    fn place_of(&self, id: ThingId) -> Result<usize, usize> {
        self.copies.0.binary_search_by_key(&id, |(id, _)| *id)
    }
}

fn sum(a: i32, b: i32) -> i32 {
    figure(i64::from(a) + i64::from(b))
}

saved!(Hero { hp: Figure, max_hp: Figure, max_defense: Figure, coins: Figure, copies } added { worn, debt: Figure });

impl Fingerprint for Changes {
    fn feed(&self, hasher: &mut Hasher) {
        self.0.feed(hasher);
    }
}

/// An object by name.
impl Saved for Changes {
    fn save(&self, names: &Names) -> Json {
        let name = |id| names.name(id).as_str().unwrap_or_default().to_owned();
        self.0.iter().map(|(id, change)| (name(*id), *change)).collect()
    }

    fn load(json: &Json, names: &Names) -> Result<Self, InvalidSave> {
        const MOST: i64 = u16::MAX as i64;
        let mut changes = SmallVec::new();
        for (name, change) in json.as_object().ok_or_else(InvalidSave::default)? {
            let under = |invalid: InvalidSave| invalid.under(name);
            let change = Within::<{ -MOST }, MOST>::load(change, names).map_err(under)?;
            changes.push((names.find(Some(name)).map_err(under)?, change));
        }
        changes.sort_unstable();
        Ok(Self(changes))
    }
}

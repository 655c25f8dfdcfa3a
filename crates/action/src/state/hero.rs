//! What only a player has.

use std::ops::{Deref, DerefMut};

use bossforge_boss::Uses;
use bossforge_core::saved::{ById, Figure, Loose};
use bossforge_core::{Fingerprint, Hasher, Id, Time, ids, saved};

use crate::controls::Button;
use crate::rules::{Gear, ItemId, Loadout, MAX_RESOURCES, ResourceId, Rules, STAMINA_POINT, Sheet};

ids! {
    /// A piece of gear's place in an inventory.
    InventorySlot(u32);
}

#[derive(Clone, Debug)]
pub(crate) struct Hero {
    pub(crate) loadout: Loadout,
    pub(crate) sheet: Sheet,
    /// How many it has of each piece of gear, by its index.
    pub(crate) inventory: Box<[u16]>,
    /// How far each resource is below full, in the parts that stamina is counted in.
    pub(crate) spent: [i64; MAX_RESOURCES],
    pub(crate) buffer: Option<Buffered>,
    /// Within a tick, what it held on the one before.
    pub(crate) held_block: bool,
    pub(crate) held_sprint: bool,
    /// How many presses it has made in the grab that holds it.
    pub(crate) struggle: u8,
    /// The sound of its fighting carries until this tick.
    pub(crate) loud_until: Time,
    /// When a strike last landed on it with no roll or parry under way, and whether a parry could
    /// have caught it.
    pub(crate) caught_at: Option<(Time, bool)>,
    pub(crate) uses: Uses,
}

impl Hero {
    /// One who owns nothing yet.
    pub(crate) fn new(rules: &Rules, loadout: Loadout) -> Self {
        Self {
            loadout,
            sheet: Sheet::new(rules, &loadout),
            inventory: vec![0; Gear::all(rules).count()].into(),
            spent: [0; MAX_RESOURCES],
            buffer: None,
            held_block: false,
            held_sprint: false,
            struggle: 0,
            loud_until: 0,
            caught_at: None,
            uses: Uses::default(),
        }
    }

    /// The whole points that it has of a resource.
    pub(crate) fn resource(&self, rules: &Rules, id: ResourceId) -> i32 {
        rules.resources[id].max
            - ((self.spent[id.index()] + STAMINA_POINT - 1) / STAMINA_POINT) as i32
    }
}

/// By slot. The players have the first slots, and there is at least one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Heroes(pub(crate) Box<[Hero]>);

impl Heroes {
    /// It allocates nothing if both are of one fight.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        if self.len() != other.len() {
            return *self = other.clone();
        }
        for (own, other) in self.iter_mut().zip(other.iter()) {
            own.inventory.clone_from(&other.inventory);
            let (inventory, uses) = (std::mem::take(&mut own.inventory), other.uses.clone());
            *own = Hero { inventory, uses, ..*other };
        }
    }
}

impl Deref for Heroes {
    type Target = [Hero];

    #[inline]
    fn deref(&self) -> &[Hero] {
        &self.0
    }
}

impl DerefMut for Heroes {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Hero] {
        &mut self.0
    }
}

/// Their number is left out, since the actors tell it.
impl Fingerprint for Heroes {
    fn feed(&self, hasher: &mut Hasher) {
        self.iter().for_each(|hero| hero.feed(hasher));
    }
}

/// A press that waits for its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Buffered {
    pub(crate) button: Button,
    pub(crate) item: u16,
    pub(crate) age: Time,
}

saved!(Buffered { button, item: Loose<ItemId>, age: Figure });
saved!(Hero { loadout, inventory: ById<InventorySlot>, buffer, loud_until, caught_at }
    added { spent: ById<ResourceId>, struggle, uses } derived { sheet, held_block, held_sprint });

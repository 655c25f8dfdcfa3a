//! Newcomers who have no place in the row yet.

use arrayvec::ArrayVec;
use bossforge_core::saved::{InvalidSave, Json, Names, Saved, Within};
use bossforge_core::{Fingerprint, Hasher, Hp, saved};

use super::Tag;
use crate::rules::EnemyId;

/// How many groups can wait.
const MAX_GROUPS: usize = 16;

/// Newcomers who are all alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Group {
    pub(crate) kind: EnemyId,
    /// With none, their own, which the difficulty scales.
    pub(crate) hp: Option<Hp>,
    pub(crate) leader: Option<Tag>,
    pub(crate) count: u16,
}

/// In the order in which the first of each was called.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Waiting(ArrayVec<Group, MAX_GROUPS>);

impl Waiting {
    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn groups(&self) -> &[Group] {
        &self.0
    }

    /// Says whether there was room. Those who are alike wait together, and need no more.
    pub(crate) fn push(&mut self, group: Group) -> bool {
        match self.0.iter_mut().find(|other| Group { count: group.count, ..**other } == group) {
            Some(same) => {
                same.count.checked_add(group.count).map(|count| same.count = count).is_some()
            }
            None => group.count == 0 || self.0.try_push(group).is_ok(),
        }
    }

    /// Takes one newcomer out of the first group, and gives that group.
    pub(crate) fn take_one(&mut self) -> Option<Group> {
        let first = self.0.first_mut()?;
        first.count -= 1;
        Some(if first.count > 0 { *first } else { self.0.remove(0) })
    }

    pub(crate) fn dismiss_minions_of(&mut self, leader: Tag) {
        self.0.retain(|group| group.leader != Some(leader));
    }

    #[inline]
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.0.clone_from(&other.0);
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }
}

saved!(Group { kind, hp, leader, count: Within<1, 65_535> });

impl Fingerprint for Waiting {
    fn feed(&self, hasher: &mut Hasher) {
        self.groups().feed(hasher);
    }
}

impl Saved for Waiting {
    fn save(&self, names: &Names) -> Json {
        self.0.to_vec().save(names)
    }

    fn load(json: &Json, names: &Names) -> Result<Self, InvalidSave> {
        let groups = Vec::load(json, names)?;
        groups.as_slice().try_into().map(Self).map_err(|_| InvalidSave::default())
    }
}

//! A list that has its room from the start, so that a step need not allocate.

use std::ops::{Deref, DerefMut};

use bossforge_core::saved::{InvalidSave, Json, Names, Saved};
use bossforge_core::{Fingerprint, Hasher};

/// A list that allocates only when it outgrows its room. Unlike a `Vec`, a clone has the same room.
#[derive(Debug)]
pub(crate) struct ReservedVec<T> {
    items: Vec<T>,
    size: usize,
}

impl<T> ReservedVec<T> {
    pub(crate) fn new(size: usize) -> Self {
        Self { items: Vec::with_capacity(size), size }
    }

    pub(crate) fn is_full(&self) -> bool {
        self.items.len() >= self.size
    }

    #[inline]
    pub(crate) fn push(&mut self, item: T) {
        if self.is_full() {
            self.size = 2 * self.size + 1;
            self.items.reserve_exact(self.size - self.items.len());
        }
        self.items.push(item);
    }

    pub(crate) fn retain(&mut self, keep: impl FnMut(&T) -> bool) {
        self.items.retain(keep);
    }

    pub(crate) fn remove(&mut self, index: usize) -> T {
        self.items.remove(index)
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.items.clear();
    }
}

impl<T: Copy> Clone for ReservedVec<T> {
    fn clone(&self) -> Self {
        let mut copy = Self::new(self.size);
        copy.items.extend_from_slice(self);
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        self.items.clear();
        self.items.reserve(source.size);
        self.items.extend_from_slice(source);
        self.size = source.size;
    }
}

impl<T> Default for ReservedVec<T> {
    fn default() -> Self {
        Self::new(0)
    }
}

impl<T: PartialEq> PartialEq for ReservedVec<T> {
    fn eq(&self, other: &Self) -> bool {
        self.items == other.items
    }
}

impl<T> Deref for ReservedVec<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T> DerefMut for ReservedVec<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}

impl<T: Fingerprint> Fingerprint for ReservedVec<T> {
    fn feed(&self, hasher: &mut Hasher) {
        self.items.feed(hasher);
    }
}

impl<T: Saved> Saved for ReservedVec<T> {
    fn save(&self, names: &Names) -> Json {
        self.items.save(names)
    }

    fn load(json: &Json, names: &Names) -> Result<Self, InvalidSave> {
        Vec::load(json, names).map(|items| Self { size: items.len(), items })
    }
}

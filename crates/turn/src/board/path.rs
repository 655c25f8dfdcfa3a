//! A path: cells in the order that they were joined.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Cell;

/// The cells that a player has joined, in order. Whether it is legal is decided when it is played.
#[derive(Clone, Copy)]
pub struct Path {
    /// One more than a board has, so that a path that is too long stays illegal when it is cut.
    cells: [Cell; 65],
    len: u8,
}

impl Path {
    /// A path with no cells.
    #[inline]
    pub fn new() -> Self {
        Self { cells: [Cell::default(); 65], len: 0 }
    }

    /// Adds a cell at the end.
    #[inline]
    pub fn push(&mut self, cell: Cell) {
        if let Some(slot) = self.cells.get_mut(usize::from(self.len)) {
            *slot = cell;
            self.len += 1;
        }
    }

    /// Takes the last cell back.
    #[inline]
    pub fn pop(&mut self) -> Option<Cell> {
        self.len = self.len.checked_sub(1)?;
        Some(self.cells[usize::from(self.len)])
    }

    /// Takes back every cell but the first `len`.
    #[inline]
    pub fn truncate(&mut self, len: usize) {
        self.len = len.min(self.len()) as u8;
    }

    /// Takes every cell back.
    #[inline]
    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// Its cells, in order.
    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.cells[..self.len.into()]
    }

    /// How many cells it has.
    #[inline]
    pub fn len(&self) -> usize {
        self.len.into()
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }
}

impl Default for Path {
    fn default() -> Self {
        Self::new()
    }
}

impl FromIterator<Cell> for Path {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut path = Self::new();
        let filled = path.cells.iter_mut().zip(cells).map(|(slot, cell)| *slot = cell).count();
        path.len = filled as u8;
        path
    }
}

impl PartialEq for Path {
    fn eq(&self, other: &Self) -> bool {
        self.cells() == other.cells()
    }
}

impl Eq for Path {}

impl fmt::Debug for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.cells().iter().map(Cell::to_string)).finish()
    }
}

impl Serialize for Path {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.cells().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Path {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<Cell>::deserialize(deserializer).map(Self::from_iter)
    }
}

//! Typed positions in a pack's tables. A state holds these, never text or pointers.

use std::marker::PhantomData;
use std::ops::Index;

use crate::Labelled;

/// A position in a [`Table`].
pub trait Id: Copy + 'static {
    fn from_index(index: usize) -> Self;
    fn index(self) -> usize;
}

/// Declares [`Id`] types.
#[macro_export]
macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident($width:ty);)+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
        pub struct $name($width);

        impl $crate::Id for $name {
            #[inline]
            fn from_index(index: usize) -> Self {
                Self(index as $width)
            }

            #[inline]
            fn index(self) -> usize {
                self.0 as usize
            }
        }

        $crate::fingerprint!($name(index));

        impl $crate::saved::Saved for $name {
            fn save(&self, names: &$crate::saved::Names) -> $crate::saved::Json {
                names.name(*self)
            }

            fn load(
                json: &$crate::saved::Json,
                names: &$crate::saved::Names,
            ) -> Result<Self, $crate::saved::InvalidSave> {
                names.find(json.as_str())
            }
        }
    )+};
}

ids! {
    /// One of an enemy's moves.
    MoveId(u8);
    /// One of an enemy's phases. The default is the first.
    PhaseId(u8);
    /// One of an enemy's counters.
    CounterId(u8);
    /// One of a pack's statuses.
    StatusId(u8);
    /// An enemy alone, or a group that a pack lists.
    EncounterId(u32);
    /// The default is the pack as written.
    DifficultyId(u16);
    EliteId(u16);
    EnvironmentId(u16);
}

/// A list that only its own kind of id can index.
#[derive(Clone, Debug)]
pub struct Table<I, T> {
    rows: Vec<T>,
    /// The positions in the order of their ids, if it has been [`indexed`](Self::indexed).
    by_id: Box<[u32]>,
    id: PhantomData<fn(I)>,
}

impl<I: Id, T> Table<I, T> {
    #[inline]
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    #[inline]
    pub fn get(&self, id: I) -> Option<&T> {
        self.rows.get(id.index())
    }

    #[inline]
    pub fn rows(&self) -> &[T] {
        &self.rows
    }

    pub fn rows_mut(&mut self) -> &mut [T] {
        &mut self.rows
    }

    #[inline]
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (I, &T)> + ExactSizeIterator + Clone {
        self.rows.iter().enumerate().map(|(index, row)| (I::from_index(index), row))
    }
}

impl<I: Id, T: Labelled> Table<I, T> {
    /// The same, for a table that may be long: [`find`](Self::find) no longer looks at every row.
    #[must_use]
    pub fn indexed(self) -> Self {
        let mut by_id: Box<[u32]> = (0..self.len() as u32).collect();
        by_id.sort_by_key(|at| self.id_at(*at));
        Self { by_id, ..self }
    }

    /// The first row that the pack calls `id`.
    pub fn find(&self, id: &str) -> Option<I> {
        if self.by_id.is_empty() {
            return self.ids().position(|row| row == id).map(I::from_index);
        }
        let at = *self.by_id.get(self.by_id.partition_point(|at| self.id_at(*at) < id))?;
        (self.id_at(at) == id).then(|| I::from_index(at as usize))
    }

    fn id_at(&self, at: u32) -> &str {
        &self.rows[at as usize].label().id
    }

    /// What the pack calls each row.
    pub fn ids(&self) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().map(|row| row.label().id.as_str())
    }
}

impl<I: Id, T> Index<I> for Table<I, T> {
    type Output = T;

    #[inline]
    fn index(&self, id: I) -> &T {
        &self.rows[id.index()]
    }
}

impl<I, T> Default for Table<I, T> {
    fn default() -> Self {
        Self::from_iter([])
    }
}

impl<I, T> FromIterator<T> for Table<I, T> {
    fn from_iter<R: IntoIterator<Item = T>>(rows: R) -> Self {
        Self { rows: rows.into_iter().collect(), by_id: Box::default(), id: PhantomData }
    }
}

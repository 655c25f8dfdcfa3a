//! What a pack calls the rows of its tables.

use std::any::TypeId;

use super::{InvalidSave, Json};
use crate::{Id, Labelled, Table};

/// For each type of id, the name of each id. An enemy's own moves and phases are
/// [`inside`](Self::inside) those of the pack.
#[derive(Debug, Default)]
pub struct Names<'outer> {
    tables: Vec<(TypeId, Vec<(usize, String)>)>,
    outer: Option<&'outer Names<'outer>>,
}

impl Names<'_> {
    /// Names that fall back on these.
    pub fn inside(&self) -> Names<'_> {
        Names { tables: Vec::new(), outer: Some(self) }
    }

    /// An id may have several names. It is saved under the first.
    #[must_use]
    pub fn with<I: Id>(mut self, names: impl IntoIterator<Item = (I, String)>) -> Self {
        let rows = names.into_iter().map(|(id, name)| (id.index(), name));
        self.tables.push((TypeId::of::<I>(), rows.collect()));
        self
    }

    #[must_use]
    pub fn with_table<I: Id, T: Labelled>(self, table: &Table<I, T>) -> Self {
        self.with(table.iter().map(|(id, row)| (id, row.label().id.clone())))
    }

    pub(super) fn rows<I: Id>(&self) -> &[(usize, String)] {
        let own = self.tables.iter().find(|(kind, _)| *kind == TypeId::of::<I>());
        own.map(|(_, rows)| &rows[..]).or(self.outer.map(Names::rows::<I>)).unwrap_or_default()
    }

    /// An id's name, or null for one that has none.
    pub fn name<I: Id>(&self, id: I) -> Json {
        let row = self.rows::<I>().iter().find(|(index, _)| *index == id.index());
        row.map(|(_, name)| name.as_str()).into()
    }

    pub fn find<I: Id>(&self, name: Option<&str>) -> Result<I, InvalidSave> {
        let row = self.rows::<I>().iter().find(|(_, own)| Some(own.as_str()) == name);
        row.map(|(index, _)| I::from_index(*index)).ok_or_else(InvalidSave::default)
    }
}

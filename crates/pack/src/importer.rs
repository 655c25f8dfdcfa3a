//! The seam for files that are not TOML: what a reader of them implements, and what it builds with.

use std::path::Path;

#[cfg(feature = "edit")]
pub use crate::edit::to_toml;
pub use crate::encoding::Encoding;
pub use crate::merge::{join, overlay};
pub use crate::origin::SheetRow;
use crate::problem::Problems;
pub use crate::read::toml::parse_value;
#[cfg(feature = "schema")]
pub use crate::schema::root_shape;
pub use crate::schema::{Key, Shape, is_valid_id};
use crate::tree::{At, Tree};
pub use crate::tree::{Entries, Entry, Node, Value};

/// Reads files of another kind into a [`Tree`]. A [`Loader`](crate::Loader) with none refuses them.
pub trait Importer {
    /// Whether a path that is given in place of a pack names a file of its kind.
    fn reads(&self, path: &Path) -> bool;

    /// The pack that such a file is by itself.
    fn read_alone(&self, name: &str, bytes: &[u8]) -> Result<Tree, Problems>;

    /// `own`, which is what a pack's TOML says, and its linked files, laid over the pack that it
    /// extends.
    fn read_linked(&self, linked: &Linked, own: Node, base: Option<Tree>)
    -> Result<Tree, Problems>;
}

/// What a pack's `sheet` key says.
#[derive(Debug)]
pub struct Linked<'k> {
    /// Each file's name and bytes.
    pub files: Vec<(String, Vec<u8>)>,
    pub tabs: &'k [At<String>],
    pub map: &'k [At<String>],
}

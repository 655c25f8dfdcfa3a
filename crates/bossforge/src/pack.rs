//! A pack: enemies and rules as data.

use std::path::Path;
use std::sync::Arc;

use bossforge_core::Label;
use bossforge_pack::{BUILT_IN, Disk, InMemory, Problem, Problems, Tree};
#[cfg(feature = "sheets")]
use bossforge_tables::loader;
use bossforge_turn::rules::Rules;

use crate::error::{Diagnostic, Error};

#[cfg(not(feature = "sheets"))]
fn loader(files: &dyn bossforge_pack::Files) -> bossforge_pack::Loader<'_> {
    bossforge_pack::Loader::new(files)
}

/// A checked and compiled pack. It never changes, cloning it is cheap, and threads can share it.
///
/// While you work, [`load`](Self::load) it from its TOML. A game ships the one file that
/// `bossforge bundle` writes, and opens it with [`from_bundle`](Self::from_bundle).
#[derive(Clone, Debug)]
pub struct Pack(pub(crate) Arc<bossforge_pack::Pack>);

impl Pack {
    /// Loads a TOML file, a folder with `bossforge.toml` in it, or a bundle.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::compile(loader(&Disk).read(path.as_ref()))
    }

    /// Loads the text of one TOML file. It can extend a built-in pack, but no file.
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        const NAME: &str = "pack.toml";
        Self::compile(loader(&InMemory::from_iter([(NAME, text)])).read(Path::new(NAME)))
    }

    /// Opens a bundle. One that is cut short or changed is refused.
    pub fn from_bundle(bytes: &[u8]) -> Result<Self, Error> {
        Self::compile(Tree::from_bundle("bundle", bytes).map_err(Problems::from))
    }

    /// Loads a built-in pack: `match`, `deck` or `souls`.
    pub fn built_in(name: &str) -> Result<Self, Error> {
        let unknown =
            || Err(Problem::unknown("pack", name, BUILT_IN.iter().map(|(name, _)| *name)).into());
        Self::compile(Tree::built_in(name).unwrap_or_else(unknown))
    }

    /// A copy with some figures changed, each written as for `--set`: `enemy.orc.hp=180`.
    pub fn with<'a>(&self, changes: impl IntoIterator<Item = &'a str>) -> Result<Self, Error> {
        let mut tree = self.0.tree.clone();
        changes.into_iter().try_for_each(|change| tree.set(change)).map_err(Error::new)?;
        Self::compile(Ok(tree))
    }

    /// The whole pack, with all that it extends, as the bytes of one file.
    pub fn to_bundle(&self) -> Vec<u8> {
        self.0.tree.to_bundle()
    }

    /// Its enemies, in the order that they are written in.
    pub fn enemies(&self) -> impl Iterator<Item = &Label> {
        self.0.enemies().into_iter()
    }

    /// Whether its time is counted in turns, as under `turn` rules, and not in ticks.
    pub fn is_in_turns(&self) -> bool {
        self.0.turn().is_ok()
    }

    /// What loads, but is unlikely to be what its author meant.
    pub fn warnings(&self) -> impl Iterator<Item = Diagnostic<'_>> {
        self.0.warnings.iter().map(Diagnostic)
    }

    fn compile(tree: Result<Tree, Problems>) -> Result<Self, Error> {
        tree.and_then(Tree::compile).map(|pack| Self(Arc::new(pack))).map_err(Error::new)
    }

    /// A loaded fight has a copy of its pack, which only its bundle tells from another pack.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.to_bundle() == other.to_bundle()
    }

    /// The tables of a pack that a match battle or a run has been started on.
    pub(crate) fn rules(&self) -> &Rules {
        self.0.turn().expect("only a pack with turn rules can start one")
    }
}

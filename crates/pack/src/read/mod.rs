//! Reading a pack's files into one tree.

mod advice;
mod budget;
mod built_in;
mod bundle;
mod flag;
mod folder;
mod format;
mod linked;
mod reader;
pub(crate) mod toml;

use std::path::Path;

use bossforge_words::msg;

pub use built_in::{BUILT_IN, defaults};
pub use format::FORMAT;
pub use reader::ROOT_FILE;
use reader::{Reader, read_basics, read_built_in};

use crate::files::{Files, locate};
use crate::importer::Importer;
use crate::merge::overlay;
use crate::origin::Origin;
use crate::problem::{Problem, Problems};
use crate::rule_set::RuleSetKind;
use crate::schema::{Keyword, Read};
use crate::tree::{Node, Tree};

/// Where a pack's files come from, and what reads those that are not TOML.
#[derive(Clone, Copy)]
#[expect(missing_debug_implementations, reason = "it holds trait objects")]
pub struct Loader<'a> {
    pub files: &'a dyn Files,
    pub importer: Option<&'a dyn Importer>,
}

impl<'a> Loader<'a> {
    /// One that has no importer.
    pub fn new(files: &'a dyn Files) -> Self {
        Self { files, importer: None }
    }

    /// Reads a TOML file, a folder with [`ROOT_FILE`] in it, a bundle, or a file of the importer's.
    pub fn read(self, path: &Path) -> Result<Tree, Problems> {
        let reader = Reader::new(self.files, self.importer);
        reader.read(&locate(self.files, path), None, &[])?.with_defaults()
    }

    /// The pack that a root file extends, if it is TOML and extends any.
    #[cfg(feature = "edit")]
    pub(crate) fn extended_by(self, root: &Path) -> Option<Tree> {
        let reader = Reader::new(self.files, self.importer);
        let own = reader.parse(root, reader.text(root, reader.bytes(root).ok()?).ok()?).ok()?;
        reader.extended(own.get("extends")?, &own, root.parent()?, &[crate::files::tidy(root)]).ok()
    }
}

impl Tree {
    /// Reads a pack that has no linked files. See [`Loader::read`].
    pub fn read(files: &dyn Files, path: &Path) -> Result<Self, Problems> {
        Loader::new(files).read(path)
    }

    /// Reads one of [`BUILT_IN`].
    pub fn built_in(name: &str) -> Option<Result<Self, Problems>> {
        read_built_in(name).map(|tree| tree?.with_defaults())
    }

    /// Reads the pack that [`RuleSetKind::basics`] names, without its defaults.
    pub fn basics(rules: RuleSetKind, has_deck: bool) -> Option<Result<Self, Problems>> {
        read_basics(rules.basics(has_deck)?)
    }

    /// Lays it over what every pack of its rule set starts from.
    pub fn with_defaults(self) -> Result<Self, Problems> {
        let rules = RuleSetKind::of(&self.root)?;
        let Some(text) = defaults(rules) else { return Ok(self) };
        let name = format!("<built-in>/{}-defaults.toml", rules.word());
        let mut root = toml::parse(&Origin::new(name, text, true)).expect("the defaults are TOML");
        overlay(&mut root, self.root);
        Ok(Self { root, ..self })
    }
}

impl RuleSetKind {
    /// The one that a pack's `rules` key names.
    pub fn of(root: &Node) -> Result<Self, Problems> {
        let Some(node) = root.get("rules") else {
            let missing = Problem::at(&root.origin, msg!("no-rules"));
            return Err(missing.help(msg!("no-rules-help")).into());
        };
        let mut problems = Problems::default();
        Keyword::read(node, &mut problems).map(|Keyword(rules)| rules).ok_or(problems)
    }
}

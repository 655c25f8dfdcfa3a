//! One load: finding a pack's files, and following `extends`.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use bossforge_words::msg;

use super::budget::Budget;
use super::built_in::{BASICS, BUILT_IN, is_of_run};
use super::format::check_format;
use super::toml;
use crate::encoding::Encoding;
use crate::files::{Files, InMemory, MAX_FILE_SIZE, locate, tidy};
use crate::importer::Importer;
use crate::merge::overlay;
use crate::origin::Origin;
use crate::problem::{Problem, Problems};
use crate::schema::Read;
use crate::suggest::closest;
use crate::tree::{Node, Tree};

/// The file that makes a folder a pack.
pub const ROOT_FILE: &str = "bossforge.toml";

/// How long a chain of `extends` may be.
const MAX_EXTENDS: usize = 16;

pub(super) fn read_built_in(name: &str) -> Option<Result<Tree, Problems>> {
    read_some(name, |_| true)
}

fn read_some(name: &str, is_read: fn(&str) -> bool) -> Option<Result<Tree, Problems>> {
    let (_, files) = BUILT_IN.iter().find(|(id, _)| *id == name)?;
    let files: InMemory = files.iter().copied().filter(|(path, _)| is_read(path)).collect();
    Some(Reader { is_built_in: true, ..Reader::new(&files, None) }.read(Path::new(name), None, &[]))
}

/// A pack's own ids come first. If it needs one of the run's or its relics', it does without them.
fn read_under(name: &str, own: &Node) -> Option<Result<Tree, Problems>> {
    let whole = read_built_in(name)?;
    let ids = |root: &'_ Node, key| -> Vec<String> {
        root.get(key).into_iter().flat_map(|all| all.children()).map(|(id, _)| id.into()).collect()
    };
    let takes_an_id = whole.as_ref().is_ok_and(|Tree { root, .. }| {
        let has = |key, id: &str| own.get(key).and_then(|all| all.get(id));
        let has_map =
            |id: &&String| root.get("run").and_then(|it| it.get(id)?.get("act")).is_some();
        let is_fight = |id: &String| {
            has("enemy", id)
                .or(has("encounter", id))
                .or(has("run", id).and_then(|it| it.get("stage")))
                .is_some()
        };
        ids(root, "run").iter().filter(has_map).any(is_fight)
            || ids(root, "relic")
                .iter()
                .any(|id| has("status", id).or(has("upgrade", id)).is_some())
    });
    if takes_an_id { read_some(name, |path| !is_of_run(path)) } else { Some(whole) }
}

pub(super) fn read_basics(name: &str) -> Option<Result<Tree, Problems>> {
    let (_, whole) = BASICS.iter().find(|(own, _)| *own == name)?;
    Some(read_some(whole, |path| !is_of_run(path))?.map(|mut tree| {
        for key in ["enemy", "encounter", "run"] {
            tree.root.value.take(key);
        }
        tree.drop_checks();
        tree
    }))
}

pub(super) struct Reader<'a> {
    pub(super) files: &'a dyn Files,
    pub(super) importer: Option<&'a dyn Importer>,
    pub(super) budget: Budget,
    is_built_in: bool,
}

impl<'a> Reader<'a> {
    pub(super) fn new(files: &'a dyn Files, importer: Option<&'a dyn Importer>) -> Self {
        Self { files, importer, budget: Budget::default(), is_built_in: false }
    }

    /// Reads the pack at `path`, which `named_by` extends, after the packs in `chain`.
    pub(super) fn read(
        &self,
        path: &Path,
        named_by: Option<&Origin>,
        chain: &[PathBuf],
    ) -> Result<Tree, Problems> {
        let path = if self.files.is_folder(path) { path.join(ROOT_FILE) } else { path.to_owned() };
        let blame = |problem| Problem { origin: named_by.cloned(), ..problem };
        if chain.contains(&tidy(&path)) {
            return Err(blame(Problem::new(msg!("extends-cycle", path = shown(&path)))).into());
        }
        if chain.len() >= MAX_EXTENDS {
            return Err(blame(Problem::new(msg!("extends-too-long", most = MAX_EXTENDS))).into());
        }
        let bytes = self.bytes(&path).map_err(blame)?;
        if let Some(importer) = self.importer.filter(|importer| importer.reads(&path)) {
            return importer.read_alone(&shown(&path), &bytes);
        }
        if crate::stored::looks_stored(&bytes) {
            return Ok(Tree::from_bundle(&shown(&path), &bytes)?);
        }
        let mut root = self.parse(&path, self.text(&path, bytes)?)?;
        check_format(&root)?;
        let folder = path.parent().unwrap_or(Path::new(""));
        if path.file_name().is_some_and(|name| name == ROOT_FILE) {
            self.add_folder(&mut root, folder)?;
        }

        let sheet = root.value.take("sheet");
        let Some(extends) = root.value.take("extends") else {
            return match sheet {
                Some(sheet) => self.with_linked(&sheet, folder, root, None),
                None => Ok(root.into()),
            };
        };
        let mut base = self.extended(&extends, &root, folder, &[chain, &[tidy(&path)]].concat())?;
        if let (Some(theirs), Some(ours)) =
            (base.root.get("rules").and_then(|node| node.text()), root.get("rules"))
            && ours.text() != Some(theirs)
        {
            return Err(
                Problem::at(&ours.origin, msg!("extends-other-rules", rules = theirs)).into()
            );
        }
        if let Some(sheet) = sheet {
            return self.with_linked(&sheet, folder, root, Some(base));
        }
        overlay(&mut base.root, root);
        Ok(base)
    }

    pub(super) fn extended(
        &self,
        extends: &Node,
        own: &Node,
        folder: &Path,
        chain: &[PathBuf],
    ) -> Result<Tree, Problems> {
        let mut problems = Problems::default();
        let name = String::read(extends, &mut problems).ok_or(problems)?;
        if let Some(tree) = read_under(&name, own).or_else(|| read_basics(&name)) {
            // Its checks are about its own fights, and say nothing of the pack that builds on it.
            let mut tree = tree?;
            tree.drop_checks();
            return Ok(tree);
        }
        let path = self.named(folder, &name);
        let is_there = self.files.is_folder(&path) || self.files.read(&path).is_ok();
        if !is_there {
            let names = BUILT_IN.iter().map(|(name, _)| *name);
            let names = Vec::from_iter(names.chain(BASICS.map(|(name, _)| name)));
            let help = match closest(&name, &names) {
                Some(word) => msg!("did-you-mean", word),
                None => msg!("extends-missing-help", packs = bossforge_words::Arg::list(names)),
            };
            return Err(Problem::at(&extends.origin, msg!("extends-missing", name))
                .help(help)
                .into());
        }
        self.read(&path, Some(&extends.origin), chain)
    }

    /// The path that a file in `folder` means by `name`, on any system.
    pub(super) fn named(&self, folder: &Path, name: &str) -> PathBuf {
        locate(self.files, &tidy(&folder.join(name.replace('\\', "/"))))
    }

    pub(super) fn bytes(&self, path: &Path) -> Result<Vec<u8>, Problem> {
        match self.files.read(path) {
            Ok(bytes) if bytes.len() <= MAX_FILE_SIZE => {
                self.budget.spend_bytes(&shown(path), bytes.len()).map(|()| bytes)
            }
            Ok(_) => Err(Problem::new(msg!(
                "file-too-large",
                path = shown(path),
                most = MAX_FILE_SIZE >> 20
            ))),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                Err(Problem::unread(path, &error).help(msg!("file-missing-help")))
            }
            Err(error) => Err(Problem::unread(path, &error)),
        }
    }

    /// A TOML file's text, if the budget has room for it.
    pub(super) fn text(&self, path: &Path, bytes: Vec<u8>) -> Result<String, Problem> {
        let text = toml::plain(Encoding::decode(&shown(path), bytes)?.1);
        self.budget.spend_text(&shown(path), &text).map(|()| text)
    }

    pub(super) fn parse(&self, path: &Path, text: String) -> Result<Node, Problem> {
        let name =
            if self.is_built_in { format!("<built-in>/{}", shown(path)) } else { shown(path) };
        toml::parse(&Origin::new(&name, toml::composed(text), self.is_built_in))
    }
}

pub(super) fn shown(path: &Path) -> String {
    path.display().to_string()
}

//! Finding a pack's files, following `extends`, and reading them into one tree.

mod advice;
pub(crate) mod basics;
mod budget;
mod bundle;
mod encoding;
mod flag;
mod folder;
mod sheets;
pub(crate) mod toml;

use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};

use bossforge_words::msg;

use crate::RuleSet;
use crate::files::{Files, InMemory, MAX_FILE_SIZE, locate};
use crate::merge::overlay;
use crate::problem::{Problem, Problems};
use crate::schema::{Keyword, Read};
use crate::suggest::closest;
use crate::tree::{Node, Origin, Tree, Value};

use budget::Budget;
pub(crate) use encoding::Encoding;

/// The newest pack format that this release reads.
pub const FORMAT: i64 = 1;

/// The file that makes a folder a pack.
pub const ROOT_FILE: &str = "bossforge.toml";

/// How long a chain of `extends` may be.
const MAX_EXTENDS: usize = 16;

macro_rules! embed {
    ($pack:literal: $($file:literal),+) => {
        ($pack, &[$((concat!($pack, "/", $file), include_str!(concat!("../../packs/", $pack, "/", $file)))),+])
    };
}

/// The built-in packs, each with its files.
pub const BUILT_IN: &[(&str, &[(&str, &str)])] = &[
    embed!("match":
        "bossforge.toml", "board.toml", "statuses.toml", "enemies/1-first.toml", "enemies/2-groups.toml",
        "enemies/3-wilds.toml", "enemies/4-bosses.toml", "journey.toml", "modifiers.toml", "scenarios.toml",
        "targets.toml"
    ),
    embed!("souls":
        "bossforge.toml", "weapons.toml", "gear.toml", "monsters.toml", "bosses.toml", "ruins.toml",
        "scenarios.toml", "targets.toml"
    ),
];

/// What every pack of a rule set starts from.
pub fn defaults(rules: RuleSet) -> Option<&'static str> {
    match rules {
        RuleSet::Turn => Some(include_str!("../../packs/turn-defaults.toml")),
        RuleSet::Action => Some(include_str!("../../packs/action-defaults.toml")),
        RuleSet::Boss => None,
    }
}

impl Tree {
    /// Reads a TOML file, a folder with [`ROOT_FILE`] in it, or a bundle.
    pub fn read(files: &dyn Files, path: &Path) -> Result<Self, Problems> {
        Reader::new(files, false).read(&locate(files, path), None, &[])?.with_defaults()
    }

    /// The pack that a root file extends, if it is TOML and extends any.
    #[cfg(feature = "edit")]
    pub(crate) fn extended_by(files: &dyn Files, root: &Path) -> Option<Self> {
        let reader = Reader::new(files, false);
        let own = reader.parse(root, reader.text(root, reader.bytes(root).ok()?).ok()?).ok()?;
        reader.extended(own.get("extends")?, root.parent()?, &[tidy(root)]).ok()
    }

    pub fn drop_scenarios(&mut self) {
        take(&mut self.0, "scenario");
    }

    /// Reads one of [`BUILT_IN`].
    pub fn built_in(name: &str) -> Option<Result<Self, Problems>> {
        read_built_in(name).map(|tree| tree?.with_defaults())
    }

    pub(crate) fn rule_set(&self) -> Result<RuleSet, Problems> {
        Self::rules_of(&self.0)
    }

    pub(crate) fn rules_of(root: &Node) -> Result<RuleSet, Problems> {
        let Some(node) = root.get("rules") else {
            return Err(Problem::at(&root.origin, msg!("no-rules"))
                .help(msg!("no-rules-help"))
                .into());
        };
        let mut problems = Problems::default();
        Keyword::read(node, &mut problems).map(|Keyword(rules)| rules).ok_or(problems)
    }

    pub(crate) fn with_defaults(self) -> Result<Self, Problems> {
        let rules = self.rule_set()?;
        let Some(text) = defaults(rules) else { return Ok(self) };
        let name =
            format!("<built-in>/{}-defaults.toml", crate::word_for(rules).unwrap_or_default());
        let mut base = toml::parse(&Origin::new(name, text, true)).expect("the defaults are TOML");
        overlay(&mut base, self.0);
        Ok(Self(base))
    }
}

fn read_built_in(name: &str) -> Option<Result<Tree, Problems>> {
    let (_, files) = BUILT_IN.iter().find(|(id, _)| *id == name)?;
    let files: InMemory = files.iter().copied().collect();
    Some(Reader::new(&files, true).read(Path::new(name), None, &[]))
}

struct Reader<'a> {
    files: &'a dyn Files,
    is_built_in: bool,
    budget: Budget,
}

impl<'a> Reader<'a> {
    fn new(files: &'a dyn Files, is_built_in: bool) -> Self {
        Self { files, is_built_in, budget: Budget::default() }
    }

    /// Reads the pack at `path`, which `named_by` extends, after the packs in `chain`.
    fn read(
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
        if let Some(tree) = Self::sheet_alone(&path, &bytes) {
            return tree;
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

        let sheet = take(&mut root, "sheet");
        let Some(extends) = take(&mut root, "extends") else {
            return match sheet {
                Some(sheet) => self.with_sheets(&sheet, folder, root, None),
                None => Ok(Tree(root)),
            };
        };
        let Tree(mut base) = self.extended(&extends, folder, &[chain, &[tidy(&path)]].concat())?;
        if let (Some(theirs), Some(ours)) =
            (base.get("rules").and_then(|node| node.text()), root.get("rules"))
            && ours.text() != Some(theirs)
        {
            return Err(
                Problem::at(&ours.origin, msg!("extends-other-rules", rules = theirs)).into()
            );
        }
        if let Some(sheet) = sheet {
            return self.with_sheets(&sheet, folder, root, Some(base));
        }
        overlay(&mut base, root);
        Ok(Tree(base))
    }

    fn extended(&self, extends: &Node, folder: &Path, chain: &[PathBuf]) -> Result<Tree, Problems> {
        let mut problems = Problems::default();
        let name = String::read(extends, &mut problems).ok_or(problems)?;
        if let Some(tree) = read_built_in(&name).or_else(|| basics::read(&name)) {
            // Its checks are about its own fights, and say nothing of the pack that builds on it.
            let mut tree = tree?;
            take(&mut tree.0, "target");
            tree.drop_scenarios();
            return Ok(tree);
        }
        let path = self.named(folder, &name);
        let is_there = self.files.is_folder(&path) || self.files.read(&path).is_ok();
        if !is_there {
            let names = BUILT_IN.iter().map(|(name, _)| *name);
            let names = names.chain(basics::ALL.map(|(name, ..)| name));
            let help = match closest(&name, names.clone()) {
                Some(word) => msg!("did-you-mean", word = word),
                None => msg!("extends-missing-help", packs = bossforge_words::Arg::list(names)),
            };
            return Err(Problem::at(&extends.origin, msg!("extends-missing", name = name))
                .help(help)
                .into());
        }
        self.read(&path, Some(&extends.origin), chain)
    }

    /// The path that a file in `folder` means by `name`, on any system.
    fn named(&self, folder: &Path, name: &str) -> PathBuf {
        locate(self.files, &tidy(&folder.join(name.replace('\\', "/"))))
    }

    fn bytes(&self, path: &Path) -> Result<Vec<u8>, Problem> {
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
    fn text(&self, path: &Path, bytes: Vec<u8>) -> Result<String, Problem> {
        let text = toml::plain(Encoding::decode(&shown(path), bytes)?.1);
        self.budget.spend_text(&shown(path), &text).map(|()| text)
    }

    fn parse(&self, path: &Path, text: String) -> Result<Node, Problem> {
        let name =
            if self.is_built_in { format!("<built-in>/{}", shown(path)) } else { shown(path) };
        toml::parse(&Origin::new(&name, toml::composed(text), self.is_built_in))
    }
}

fn check_format(root: &Node) -> Result<(), Problem> {
    match root.get("format").map(|node| (&node.value, &node.origin)) {
        Some((Value::Integer(1..=FORMAT), _)) => Ok(()),
        Some((Value::Integer(newer @ 1..), origin)) => {
            Err(Problem::at(origin, msg!("format-too-new", format = *newer, newest = FORMAT))
                .help(msg!("update-help")))
        }
        Some((Value::Text(text), origin)) if text.trim().parse::<u32>().is_ok() => {
            Err(Problem::at(origin, msg!("no-format"))
                .help(msg!("unquote-help", number = text.trim())))
        }
        other => {
            let origin = other.map_or(&root.origin, |(_, origin)| origin);
            Err(Problem::at(origin, msg!("no-format"))
                .help(msg!("no-format-help", format = FORMAT)))
        }
    }
}

/// Takes out a key that has no place in the merged pack.
pub(crate) fn take(root: &mut Node, key: &str) -> Option<Node> {
    match &mut root.value {
        Value::Table(entries) => entries.shift_remove(key).map(|entry| entry.node),
        _ => None,
    }
}

fn shown(path: &Path) -> String {
    path.display().to_string()
}

/// The path without `.` and without any `..` that can be resolved.
fn tidy(path: &Path) -> PathBuf {
    let mut tidied = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if tidied.file_name().is_some() => drop(tidied.pop()),
            other => tidied.push(other),
        }
    }
    tidied
}

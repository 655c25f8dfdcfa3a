//! From flags to a pack, and to a plan for playing it.

use std::path::Path;

use bossforge_lab::{Plan, Request};
use bossforge_pack::importer::Value;
use bossforge_pack::{
    BUILT_IN, Change, Conditions, Disk, Edit, Files, Pack, Problem, Problems, ROOT_FILE,
    RecordingDisk, Tree,
};
use bossforge_tables::{CellChange, cell_changes, edits, loader};
use bossforge_words::{CommandLine, msg};

use crate::args::{Batch, Common, Frame, Playing, Setting};

/// A pack that a command works on.
pub struct Loaded {
    pub pack: Pack,
    /// Its name, if it is one of the built-in packs and none was asked for.
    pub built_in: Option<&'static str>,
}

impl Loaded {
    /// What `prepare` makes of each pack. Flags that only one built-in pack knows pick that one,
    /// so it is an error only if it fails for all.
    pub fn each<'l, T>(
        packs: &'l [Self],
        mut prepare: impl FnMut(&'l Pack) -> Result<T, Problem>,
    ) -> Result<Vec<(&'l Self, T)>, Problem> {
        successes(packs.iter().map(|loaded| prepare(&loaded.pack).map(|made| (loaded, made))))
    }
}

/// The values of those that succeed, or else the first error.
fn successes<T, E>(results: impl Iterator<Item = Result<T, E>>) -> Result<Vec<T>, E> {
    let (values, errors): (Vec<_>, Vec<_>) = results.partition(Result::is_ok);
    if values.is_empty() { errors } else { values }.into_iter().collect()
}

impl Common {
    /// The pack that was asked for or is here, or else each built-in one that `--set` fits.
    pub fn packs(&self) -> Result<Vec<Loaded>, Problems> {
        self.packs_in(&Disk)
    }

    pub fn packs_in(&self, files: &dyn Files) -> Result<Vec<Loaded>, Problems> {
        if let Some(tree) = self.own_tree(files) {
            return Ok(vec![Loaded { pack: self.changed(tree?)?.compile()?, built_in: None }]);
        }
        let changed =
            built_in().map(|(name, tree)| Ok::<_, Problems>((name, self.changed(tree?)?)));
        let load =
            |(name, tree): (_, Tree)| Ok(Loaded { pack: tree.compile()?, built_in: Some(name) });
        successes(successes(changed)?.into_iter().map(load))
    }

    /// The pack that was asked for or is here, or else the built-in one that has this id. `kind`
    /// is `subject` for something to fight, `thing` for anything, or the key that declares it.
    pub fn pack_with(&self, kind: &str, id: &str) -> Result<Pack, Problems> {
        if let Some(tree) = self.own_tree(&Disk) {
            return self.changed(tree?)?.compile();
        }
        let (mut known, mut refusal) = (Vec::new(), None);
        for (_, tree) in built_in() {
            let tree = tree?;
            match self.changed(tree.clone()) {
                Ok(changed) if declared(&changed, kind).iter().any(|it| it == id) => {
                    return changed.compile();
                }
                Err(problems) if declared(&tree, kind).iter().any(|it| it == id) => {
                    refusal.get_or_insert(problems);
                }
                _ => known.extend(declared(&tree, kind)),
            }
        }
        Err(refusal
            .unwrap_or_else(|| Problem::unknown(kind, id, known.iter().map(String::as_str)).into()))
    }

    /// The flags that give another command the same pack.
    pub fn flags(&self) -> CommandLine {
        CommandLine::default().path("--pack", self.pack.as_deref()).option("--set", &self.set)
    }

    /// Each `--set`, with its key.
    pub fn set_keys(&self) -> impl Iterator<Item = (&str, &str)> {
        self.set.iter().map(|set| (set.as_str(), set.split('=').next().unwrap_or(set).trim()))
    }

    pub fn sets(&self, key: &str) -> bool {
        self.set_keys().any(|(_, own)| own == key)
    }

    /// Refuses an output that is one of the files that the pack is read from, whatever `--force` says.
    pub fn check_not_source(&self, output: &Path) -> Result<(), Problem> {
        let Ok(file) = output.canonicalize() else { return Ok(()) };
        let disk = RecordingDisk::default();
        // Only the reading matters here. The command's own load reports any error.
        drop(self.own_tree(&disk));
        if disk.read.borrow().contains(&file) {
            let message = msg!("output-is-source", path = output.display().to_string());
            return Err(Problem::new(message).help(msg!("output-is-source-help")));
        }
        Ok(())
    }

    /// The edits that write changes into the pack's own files.
    pub fn edits(&self, changes: &[Change]) -> Result<Vec<Edit>, Problems> {
        let unwritable = || Problem::new(msg!("no-files")).help(msg!("cannot-edit-help"));
        edits(&Disk, self.path().filter(|path| path.exists()).ok_or_else(unwritable)?, changes)
    }

    /// The changes that are to be made in sheets, and then the others.
    pub fn part_cells(
        &self,
        changes: &[Change],
    ) -> Result<(Vec<CellChange>, Vec<Change>), Problems> {
        let path = self.path().filter(|path| path.exists());
        let cells = path.map_or(Ok(Vec::new()), |path| cell_changes(&Disk, path, changes))?;
        let others = changes.iter().filter(|change| cells.iter().all(|it| it.change != **change));
        let others = others.cloned().collect();
        Ok((cells, others))
    }

    /// The same flags, naming the pack that is here, so that it is an error if that goes missing.
    pub fn pinned(&self) -> Self {
        Self { pack: self.path().map(Path::to_owned), ..self.clone() }
    }

    fn path(&self) -> Option<&Path> {
        self.pack.as_deref().or(Some(Path::new(ROOT_FILE)).filter(|path| path.exists()))
    }

    fn own_tree(&self, files: &dyn Files) -> Option<Result<Tree, Problems>> {
        let path = self.path()?;
        let built_in = path.to_str().filter(|_| !path.exists()).and_then(Tree::built_in);
        Some(built_in.unwrap_or_else(|| loader(files).read(path)))
    }

    fn changed(&self, mut tree: Tree) -> Result<Tree, Problems> {
        self.set.iter().try_for_each(|change| tree.set(change))?;
        if self.skips_scenarios {
            tree.drop_scenarios();
        }
        Ok(tree)
    }
}

fn built_in() -> impl Iterator<Item = (&'static str, Result<Tree, Problems>)> {
    BUILT_IN.iter().filter_map(|(name, _)| Some((*name, Tree::built_in(name)?)))
}

/// The ids that a pack declares, of a kind as [`Common::pack_with`] names it.
fn declared(tree: &Tree, kind: &str) -> Vec<String> {
    let is_wanted = |key: &str| match kind {
        "subject" => ["enemy", "encounter", "run"].contains(&key),
        "thing" => ![
            "player", "battle", "board", "deck", "combat", "monsters", "intent", "colour",
            "scenario",
        ]
        .contains(&key),
        _ => key == kind,
    };
    let tables = tree.root.children().filter(|(key, _)| is_wanted(key));
    let keyed = tables.filter(|(_, table)| matches!(table.value, Value::Table(_)));
    keyed.flat_map(|(_, table)| table.children()).map(|(id, _)| id.into_owned()).collect()
}

impl Batch {
    pub fn runs(&self, plan: &Plan) -> u64 {
        self.runs.unwrap_or(plan.usual_runs())
    }
}

impl Frame {
    pub fn limits(&self) -> Conditions {
        Conditions {
            max_turns: self.max_turns,
            max_seconds: self.max_seconds,
            ..Conditions::default()
        }
    }
}

impl Playing {
    pub fn plan<'p>(&self, pack: &'p Pack, id: &str) -> Result<Plan<'p>, Problem> {
        Plan::new(pack, self.request(id, &self.conditions()))
    }

    pub fn request<'a>(&'a self, id: &'a str, conditions: &'a Conditions) -> Request<'a> {
        Request { id, bot: &self.bot, conditions, order: &self.order, seed: self.frame.seed }
    }

    pub fn conditions(&self) -> Conditions {
        let Frame { max_turns, max_seconds, .. } = self.frame;
        let Self { two_handed, players, .. } = *self;
        Conditions { max_turns, max_seconds, two_handed, players, ..self.setting.conditions() }
    }
}

impl Setting {
    pub fn conditions(&self) -> Conditions {
        let Self { difficulty, elite, environment, phase, build, weapon } = self.clone();
        let difficulty = difficulty.difficulty;
        Conditions { difficulty, elite, environment, phase, build, weapon, ..Conditions::default() }
    }
}

//! Writing changed figures back into a pack's own files, with all else in them left as it is. A pack
//! that it extends may have other users, and is never touched.

mod text;

use std::io;
use std::path::{Path, PathBuf};

use bossforge_core::Number;
use bossforge_words::msg;

use crate::cell::Cell;
use crate::figure::{Change, Figure};
use crate::files::{Files, locate};
use crate::problem::{Problem, Problems};
use crate::read::{Encoding, ROOT_FILE};
use crate::tree::Tree;
#[cfg(feature = "sheets")]
pub(crate) use text::to_toml;
use text::{span_in, with_override};

/// One file, as it is and as it would be.
#[derive(Clone, Debug)]
pub struct Edit {
    pub path: PathBuf,
    pub before: String,
    pub after: String,
    encoding: Encoding,
    /// `after`, in that encoding.
    bytes: Vec<u8>,
}

impl Edit {
    /// The new text, in the file's own encoding.
    pub fn bytes(&self) -> Vec<u8> {
        self.bytes.clone()
    }

    fn rewrite(&mut self, text: String) -> Result<(), Problem> {
        self.bytes = self.encoding.encode(&text).ok_or_else(|| {
            Problem::new(msg!("cannot-encode", path = self.path.display().to_string()))
                .help(msg!("not-utf8-help"))
        })?;
        self.after = text;
        Ok(())
    }
}

/// A change to a figure that is in a sheet. Only its designer can make it: a workbook that is written
/// again loses its formulas and formats, and an override would hide the cell from then on.
#[derive(Clone, Debug)]
pub struct CellChange {
    pub cell: Cell,
    pub change: Change,
    /// The figure as the cell has it, and as it is to be typed there.
    pub from: String,
    pub to: String,
}

/// The pack that was opened, as against those that it extends.
struct Opened {
    path: PathBuf,
    root: PathBuf,
    base: Option<Tree>,
}

impl Opened {
    fn new(files: &dyn Files, path: &Path) -> Self {
        let path = locate(files, path);
        let root = if files.is_folder(&path) { path.join(ROOT_FILE) } else { path.clone() };
        Self { base: Tree::extended_by(files, &root), path, root }
    }

    /// The figure at `key`, if one of the pack's own files or sheets gives it.
    fn own(&self, tree: &Tree, key: &str) -> Option<Figure> {
        let figure = tree.figure(key).ok()?;
        let theirs = self.base.as_ref().and_then(|base| base.figure(key).ok());
        let is_inherited = theirs.is_some_and(|it| it.origin.name() == figure.origin.name());
        let is_written = !figure.origin.is_built_in() && figure.origin.position().is_some();
        (is_written && !is_inherited).then_some(figure)
    }

    /// A roll may be in one cell, or have a column for each end.
    fn cells(&self, tree: &Tree, change: &Change) -> Vec<CellChange> {
        let of_part = |part: Change| {
            let written = self.own(tree, &part.figure.key)?;
            let (origin, cell) = (&written.origin, written.origin.cell()?);
            let from = origin.source_text()[origin.span()].trim_matches('"').to_owned();
            let is_bare = !cell.text.contains(char::is_alphabetic);
            let scaled = in_unit_of(&from, &written, part.to).filter(|_| is_bare);
            let to = scaled.map_or_else(|| part.spelled(), |to| to.to_string());
            Some(CellChange { cell, change: change.clone(), from, to })
        };
        let mut cells: Vec<_> = parts(tree, change).into_iter().filter_map(of_part).collect();
        if let [low, high] = &cells[..]
            && low.cell == high.cell
        {
            let from = low.cell.text.trim_matches('"').to_owned();
            cells = vec![CellChange { from, to: format!("{}~{}", low.to, high.to), ..low.clone() }];
        }
        cells
    }
}

/// What a cell must say for its figure to be `to`, if its heading multiplies it, as `HP (k)` does.
fn in_unit_of(text: &str, figure: &Figure, to: Number) -> Option<Number> {
    let typed = Number::parse(text.replace(',', "").trim())?;
    let [typed, read, to] = [typed, figure.value, to].map(|it| i128::from(it.millionths()));
    let is_only_rounded = typed.abs_diff(read) < Number::ONE.millionths() as u128;
    let scaled = (to * typed).checked_div(read)?.try_into().ok().map(Number::from_millionths);
    scaled.filter(|_| !is_only_rounded && figure.notation.unit().is_empty())
}

/// A change, or one for each end of a roll that the files have too.
fn parts(tree: &Tree, change: &Change) -> Vec<Change> {
    let end = |(at, to): (usize, i64)| {
        let figure = tree.figure(&format!("{}.{at}", change.figure.key)).ok()?;
        Some(figure.at(Number::from_millionths(to.checked_mul(1_000_000)?)))
    };
    let ends = change.ends().and_then(|ends| ends.into_iter().enumerate().map(end).collect());
    ends.unwrap_or_else(|| vec![change.clone()])
}

/// Those of the changes whose figures the pack at `path` takes from a sheet of its own.
pub fn cell_changes(
    files: &dyn Files,
    path: &Path,
    changes: &[Change],
) -> Result<Vec<CellChange>, Problems> {
    let (opened, tree) = (Opened::new(files, path), Tree::read(files, path)?);
    Ok(changes.iter().flat_map(|change| opened.cells(&tree, change)).collect())
}

/// The edits that make these changes to the pack at `path`, as its files are now.
///
/// A figure of its own is changed where it is written, and one that it inherits is added to its
/// root file. One that is in a sheet of its own is an error: see [`CellChange`].
pub fn edits(files: &dyn Files, path: &Path, changes: &[Change]) -> Result<Vec<Edit>, Problems> {
    let (opened, tree) = (Opened::new(files, path), Tree::read(files, path)?);
    let mut cells = changes.iter().flat_map(|change| opened.cells(&tree, change));
    if let Some(CellChange { cell, from, to, .. }) = cells.next() {
        let message = msg!("figure-in-cell", cell = cell.to_string(), from = from, to = to);
        return Err(Problem::new(message).into());
    }
    let mut draft = Draft { files, edits: Vec::new() };
    for change in changes.iter().flat_map(|change| parts(&tree, change)) {
        draft.make(&opened, &change)?;
    }
    Tree::read(&draft, &opened.path)?.compile()?;
    Ok(draft.edits.into_iter().filter(|edit| edit.before != edit.after).collect())
}

/// The files, as they would be after the edits so far.
struct Draft<'f> {
    files: &'f dyn Files,
    edits: Vec<Edit>,
}

impl Draft<'_> {
    fn make(&mut self, opened: &Opened, change: &Change) -> Result<(), Problems> {
        let (key, text) = (&change.figure.key, change.spelled());
        let unwritable =
            || Problem::new(msg!("cannot-edit", key = key)).help(msg!("cannot-edit-help"));
        let mut tree = Tree::read(self, &opened.path)?;
        if let Some(written) = opened.own(&tree, key) {
            let edit = self.open(Path::new(written.origin.name()))?;
            let span = span_in(&edit.after, &written).ok_or_else(unwritable)?;
            let quote = edit.after[span.clone()].chars().next().filter(|c| "\"'".contains(*c));
            let quote = quote.or((!change.figure.notation.unit().is_empty()).then_some('"'));
            let quote = String::from_iter(quote);
            let (head, tail) = (&edit.after[..span.start], &edit.after[span.end..]);
            edit.rewrite(format!("{head}{quote}{text}{quote}{tail}"))?;
        } else {
            tree.set(&change.assignment())?;
            let edit = self.open(&opened.root)?;
            edit.rewrite(with_override(&edit.after, &tree, key).ok_or_else(unwritable)?)?;
        }
        let now = Tree::read(self, &opened.path)?.figure(key)?;
        if now.spelled() == text { Ok(()) } else { Err(unwritable().into()) }
    }

    fn open(&mut self, path: &Path) -> Result<&mut Edit, Problem> {
        let known = self.edits.iter().position(|edit| edit.path == path);
        if known.is_none() {
            let bytes = self.files.read(path).map_err(|error| Problem::unread(path, &error))?;
            let (encoding, before) = Encoding::decode(&path.display().to_string(), bytes.clone())?;
            let (path, after) = (path.to_owned(), before.clone());
            self.edits.push(Edit { path, before, after, encoding, bytes });
        }
        let last = self.edits.len() - 1;
        Ok(&mut self.edits[known.unwrap_or(last)])
    }
}

impl Files for Draft<'_> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let edit = self.edits.iter().find(|edit| edit.path == path);
        edit.map_or_else(|| self.files.read(path), |edit| Ok(edit.bytes()))
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.files.is_folder(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.files.list(folder)
    }
}

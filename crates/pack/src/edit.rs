//! Writing changed figures back into a pack's files, with all else in them left as it is.

use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

use bossforge_words::msg;
use toml_edit::{Array, DocumentMut, InlineTable, Item, Table};
use unicode_normalization::UnicodeNormalization;

use crate::cell::Cell;
use crate::figure::{Change, Figure};
use crate::files::{Files, locate};
use crate::problem::{Problem, Problems};
use crate::read::{Encoding, ROOT_FILE};
use crate::tree::{Node, Tree, Value};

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

impl CellChange {
    fn of(tree: &Tree, change: &Change) -> Option<Self> {
        let origin = tree.figure(&change.figure.key).ok()?.origin;
        let from = origin.source_text()[origin.span()].trim_matches('"').to_owned();
        let to = change.figure.notation.spell(change.to);
        Some(Self { cell: origin.cell()?, change: change.clone(), from, to })
    }
}

/// Those of the changes whose figures the pack at `path` takes from a sheet.
pub fn cell_changes(
    files: &dyn Files,
    path: &Path,
    changes: &[Change],
) -> Result<Vec<CellChange>, Problems> {
    let tree = Tree::read(files, path)?;
    Ok(changes.iter().filter_map(|change| CellChange::of(&tree, change)).collect())
}

/// The edits that make these changes to the pack at `path`, as its files are now.
///
/// A figure is changed where it is written. One that is inherited from a built-in pack or a bundle
/// is added to the root file. One that is in a sheet is an error: see [`CellChange`].
pub fn edits(files: &dyn Files, path: &Path, changes: &[Change]) -> Result<Vec<Edit>, Problems> {
    let path = &locate(files, path);
    let root = if files.is_folder(path) { path.join(ROOT_FILE) } else { path.to_owned() };
    let mut draft = Draft { files, edits: Vec::new() };
    for change in changes {
        let mut tree = Tree::read(&draft, path)?;
        if let Some(CellChange { cell, from, to, .. }) = CellChange::of(&tree, change) {
            let message = msg!("figure-in-cell", cell = cell.to_string(), from = from, to = to);
            return Err(Problem::new(message).into());
        }
        let (key, text) = (&change.figure.key, change.figure.notation.spell(change.to));
        let unwritable =
            || Problem::new(msg!("cannot-edit", key = key)).help(msg!("cannot-edit-help"));
        match tree
            .figure(key)
            .ok()
            .filter(|it| !it.origin.is_built_in() && it.origin.position().is_some())
        {
            Some(written) => {
                let edit = draft.open(Path::new(written.origin.name()))?;
                let span = span_in(&edit.after, &written).ok_or_else(unwritable)?;
                let quote = edit.after[span.clone()].chars().next().filter(|c| "\"'".contains(*c));
                let quote = quote.or((!change.figure.notation.unit().is_empty()).then_some('"'));
                let quote = String::from_iter(quote);
                let (head, tail) = (&edit.after[..span.start], &edit.after[span.end..]);
                edit.rewrite(format!("{head}{quote}{text}{quote}{tail}"))?;
            }
            None => {
                tree.set(&change.assignment())?;
                let edit = draft.open(&root)?;
                edit.rewrite(with_override(&edit.after, &tree, key).ok_or_else(unwritable)?)?;
            }
        }
        if Tree::read(&draft, path)?.figure(key).map(|it| it.value) != Ok(change.to) {
            return Err(unwritable().into());
        }
    }
    Tree::read(&draft, path)?.compile()?;
    Ok(draft.edits.into_iter().filter(|edit| edit.before != edit.after).collect())
}

/// The files, as they would be after the edits so far.
struct Draft<'f> {
    files: &'f dyn Files,
    edits: Vec<Edit>,
}

impl Draft<'_> {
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

/// Where a figure is in its file's own text. The loader's copy has its Hangul composed, which moves
/// everything after, but the two have the same digits.
fn span_in(text: &str, figure: &Figure) -> Option<Range<usize>> {
    let (loaded, span) = (figure.origin.source_text(), figure.origin.span());
    let is_digit = |c: char| c.is_ascii_digit();
    let lead = loaded[span.clone()].find(is_digit)?;
    let (first, _) =
        text.match_indices(is_digit).nth(loaded[..span.start].matches(is_digit).count())?;
    let found = first.checked_sub(lead)?..first - lead + span.len();
    (text.get(found.clone()) == Some(&loaded[span])).then_some(found)
}

/// The root file with `key` as `tree` has it. A list replaces the one that it extends, so a figure
/// in one brings the whole list.
fn with_override(text: &str, tree: &Tree, key: &str) -> Option<String> {
    let body = text.trim_start_matches('\u{feff}');
    let mut document: DocumentMut = body.parse().ok()?;
    let (mut item, mut node) = (document.as_item_mut(), &tree.0);
    for part in key.split('.').map(|part| part.trim().trim_matches('"')) {
        let Some(child) = node.get(part) else { break };
        let is_inline = item.is_inline_table();
        let is_dotted = item.as_table().is_some_and(Table::is_dotted);
        let table = item.as_table_like_mut()?;
        let written = table.iter().map(|(name, _)| name).find(|name| name.nfc().eq(part.chars()));
        let name = written.unwrap_or(part).to_owned();
        let mut fresh = Table::new();
        fresh.set_implicit(true);
        fresh.set_dotted(is_dotted);
        let fresh =
            if is_inline { Item::Value(InlineTable::new().into()) } else { Item::Table(fresh) };
        if !matches!(child.value, Value::Table(_)) {
            table.insert(&name, Item::Value(to_toml(child)));
            break;
        }
        (item, node) = (table.entry(&name).or_insert(fresh), child);
    }
    // The editor ends every line its own way. A line that it has left alone gets its own end back.
    let mut own = body.split_inclusive('\n').filter(|line| line.ends_with('\n')).peekable();
    let (usual, printed) =
        (if body.contains("\r\n") { "\r\n" } else { "\n" }, document.to_string());
    let lines = printed.lines().map(|line| {
        let kept = own.next_if(|own| own.lines().next() == Some(line));
        kept.map_or_else(|| format!("{line}{usual}"), str::to_owned)
    });
    Some(format!("{}{}", &text[..text.len() - body.len()], String::from_iter(lines)))
}

pub(crate) fn to_toml(node: &Node) -> toml_edit::Value {
    match &node.value {
        Value::Bool(value) => (*value).into(),
        Value::Integer(value) => (*value).into(),
        Value::Decimal(value) => (*value).into(),
        Value::Text(text) => text.as_str().into(),
        Value::List(items) => Array::from_iter(items.iter().map(to_toml)).into(),
        Value::Table(entries) => {
            InlineTable::from_iter(entries.iter().map(|(key, it)| (key, to_toml(&it.node)))).into()
        }
    }
}

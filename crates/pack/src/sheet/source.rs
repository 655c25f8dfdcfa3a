//! Sheets as a source of a pack, read again each time that it loads.

use std::path::Path;

use super::import::header;
use super::reader::Reader;
use super::settings::{Manner, Settings};
use super::sheet_file::SheetFile;
use super::values::Declared;
use crate::RuleSet;
use crate::merge::{join, overlay};
use crate::problem::{Problem, Problems};
use crate::read::basics;
use crate::schema::mind::Sheets;
use crate::tree::{Node, Origin, Tree};

/// Whether a path names a spreadsheet, of a kind that is read or not.
pub(crate) fn is_sheet(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["csv", "tsv", "xlsx", "xlsm", "xls", "ods"].iter().any(|it| extension.eq_ignore_ascii_case(it))
}

/// A sheet that is the whole pack.
pub(crate) fn alone(name: &str, bytes: &[u8]) -> Result<Tree, Problems> {
    let sheet_files = [SheetFile::open(name, bytes)?];
    let declared = Declared::of(&sheet_files);
    let (start, rules) = (Origin::new(name, "", false), declared.rules.unwrap_or(RuleSet::Turn));
    let mut root = header(&start, rules, declared);
    let extended = crate::read::take(&mut root, "extends").and_then(|it| basics::read(it.text()?));
    let base = extended.transpose()?.map(|tree| tree.0);
    combine(&sheet_files, &Settings::new(rules, &[], &[], Manner::Bare)?, root, base)
}

/// A pack's own files and the sheets that they name, laid over what it extends. `files` has each
/// sheet's name and bytes.
pub(crate) fn with_sheets(
    keys: &Sheets,
    files: &[(String, Vec<u8>)],
    root: Node,
    base: Option<Node>,
) -> Result<Tree, Problems> {
    let sheet_files = files
        .iter()
        .map(|(name, bytes)| SheetFile::open(name, bytes))
        .collect::<Result<Vec<_>, Problem>>()?;
    let says_rules = base.as_ref().filter(|_| root.get("rules").is_none()).unwrap_or(&root);
    let settings = Settings::new(
        Tree::rules_of(says_rules)?,
        keys.map.items(),
        keys.tab.items(),
        Manner::Pack,
    )?;
    combine(&sheet_files, &settings, root, base)
}

/// A sheet is one more of the pack's own files, so no other may give one of its keys another value.
fn combine(
    sheet_files: &[SheetFile],
    settings: &Settings,
    mut root: Node,
    base: Option<Node>,
) -> Result<Tree, Problems> {
    let rules = super::text(&root.origin, crate::word_for(settings.rules).unwrap_or_default());
    let base = base.unwrap_or_else(|| super::table(&root.origin, [("rules", rules)]));
    let Tree(mut base) = Tree(base).with_defaults()?;
    let context = [&root, &base];
    let reader = Reader::read(sheet_files, settings, &context)?;
    let fitting = reader.player.fit(settings.rules, &base, reader.usual_category().as_deref())?;
    let Reader { tree, account, mut problems, .. } = reader;

    [tree, fitting.own].into_iter().for_each(|part| join(&mut root, part, &mut problems));
    if problems.errors() > 0 {
        return Err(problems);
    }
    let warnings = base.origin.warnings().iter().cloned().chain(account.warnings()).collect();
    let origin = root.origin.with_warnings(warnings);
    [fitting.scaled, root].into_iter().for_each(|layer| overlay(&mut base, layer));
    Ok(Tree(Node { origin, ..base }))
}

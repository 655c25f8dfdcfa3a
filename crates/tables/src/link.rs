//! Sheets as a source of a pack, read again each time that it loads.

use std::path::Path;

use bossforge_pack::importer::{Importer, Linked, Node, join, overlay};
use bossforge_pack::{Files, Loader, Origin, Problem, Problems, RuleSetKind, Tree};

use crate::assemble::Assembler;
use crate::header::{ExportHeader, header};
use crate::nodes;
use crate::nodes::table;
use crate::settings::{Settings, SettingsPlace};
use crate::table::file::SheetFile;

/// A loader that also reads a pack's linked sheets, and a sheet that is given in place of a pack.
pub fn loader(files: &dyn Files) -> Loader<'_> {
    Loader { files, importer: Some(&SheetImporter) }
}

struct SheetImporter;

impl Importer for SheetImporter {
    fn reads(&self, path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        let known = ["csv", "tsv", "xlsx", "xlsm", "xls", "ods"];
        known.iter().any(|it| extension.eq_ignore_ascii_case(it))
    }

    fn read_alone(&self, name: &str, bytes: &[u8]) -> Result<Tree, Problems> {
        let files = [SheetFile::open(name, bytes)?];
        let exported = ExportHeader::of(&files);
        let rules = exported.rules.unwrap_or(RuleSetKind::Turn);
        let mut root = header(&Origin::new(name, "", false), rules, exported);
        root.value.take("extends");
        let settings = Settings::new(rules, &[], &[], SettingsPlace::Bare)?;
        let exported = exported.settled(&files, &settings, false);
        combine(&files, &settings, root, exported.base(rules)?)
    }

    fn read_linked(
        &self,
        linked: &Linked,
        own: Node,
        base: Option<Tree>,
    ) -> Result<Tree, Problems> {
        let files = linked.files.iter().map(|(name, bytes)| SheetFile::open(name, bytes));
        let files = files.collect::<Result<Vec<_>, Problem>>()?;
        let inherited = base.as_ref().filter(|_| own.get("rules").is_none());
        let rules = RuleSetKind::of(inherited.map_or(&own, |base| &base.root))?;
        let mut settings = Settings::new(rules, linked.map, linked.tabs, SettingsPlace::Pack)?;
        let layers = || base.iter().map(|base| &base.root).chain([&own]);
        settings.takes_cards &= layers().any(|it| it.get("card").or(it.get("deck")).is_some())
            || layers().all(|it| it.get("block").is_none());
        combine(&files, &settings, own, base)
    }
}

/// A sheet is one more of the pack's own files, so no other may give one of its keys another value.
fn combine(
    files: &[SheetFile],
    settings: &Settings,
    mut root: Node,
    base: Option<Tree>,
) -> Result<Tree, Problems> {
    let rules = nodes::text(&root.origin, settings.rules.word());
    let base = base.unwrap_or_else(|| table(&root.origin, [("rules", rules)]).into());
    let Tree { root: mut base, mut warnings } = base.with_defaults()?;
    let context = [&root, &base];
    let assembler = Assembler::read(files, settings, &context)?;
    let changes =
        assembler.player.fit(settings.rules, &base, assembler.usual_category().as_deref())?;
    let removed = assembler.built_in_deck_removed(&base);
    let Assembler { tree, report, mut problems, .. } = assembler;

    [tree, changes.own].into_iter().for_each(|part| join(&mut root, part, &mut problems));
    if problems.errors() > 0 {
        return Err(problems);
    }
    warnings.extend(report.warnings());
    let origin = root.origin.clone();
    [changes.scaled, removed, root].into_iter().for_each(|layer| overlay(&mut base, layer));
    Ok(Tree { root: Node { origin, ..base }, warnings })
}

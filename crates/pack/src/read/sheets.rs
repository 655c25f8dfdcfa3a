//! A pack's `sheet` key, and a sheet that is given in place of a pack.

use std::path::Path;

#[cfg(not(feature = "sheets"))]
use bossforge_words::msg;

use super::Reader;
use crate::problem::{Problem, Problems};
use crate::tree::{Node, Tree};

#[cfg(feature = "sheets")]
impl Reader<'_> {
    /// `root` and the sheets that its key `sheet` names, laid over `base`.
    pub(super) fn with_sheets(
        &self,
        sheet: &Node,
        folder: &Path,
        root: Node,
        base: Option<Node>,
    ) -> Result<Tree, Problems> {
        use crate::schema::{Read, mind::Sheets};

        let mut problems = Problems::default();
        let keys = Sheets::read(sheet, &mut problems).unwrap_or_default();
        keys.files.required("files", &sheet.origin, &mut problems);
        let files = keys.files.items().iter().filter_map(|name| {
            let path = self.named(folder, name);
            // The usual help for a missing file is about `--pack`.
            let bytes = self.bytes(&path).map_err(|it| {
                let help = it.help.clone().filter(|_| it.message.key() != "file-missing");
                Problem { help, ..it }.placed(&name.origin)
            });
            Some((super::shown(&path), problems.keep(bytes)?))
        });
        let files: Vec<_> = files.collect();
        if problems.errors() > 0 {
            return Err(problems);
        }
        crate::sheet::source::with_sheets(&keys, &files, root, base)
    }

    pub(super) fn sheet_alone(path: &Path, bytes: &[u8]) -> Option<Result<Tree, Problems>> {
        use crate::sheet::source::{alone, is_sheet};

        is_sheet(path).then(|| alone(&super::shown(path), bytes))
    }
}

#[cfg(not(feature = "sheets"))]
impl Reader<'_> {
    pub(super) fn with_sheets(
        &self,
        sheet: &Node,
        _: &Path,
        _: Node,
        _: Option<Node>,
    ) -> Result<Tree, Problems> {
        Err(Problem::at(&sheet.origin, msg!("sheets-off")).help(msg!("sheets-off-help")).into())
    }

    pub(super) fn sheet_alone(_: &Path, _: &[u8]) -> Option<Result<Tree, Problems>> {
        None
    }
}

//! One file, opened.

use std::path::Path;

use bossforge_sheets::{Fault, Limit, Sheet, is_workbook, read, read_text};
use bossforge_words::msg;

use super::refusal;
use crate::problem::Problem;
use crate::read::Encoding;

#[derive(Debug)]
pub(super) struct SheetFile<'f> {
    pub(super) name: &'f str,
    /// That of a text file.
    pub(super) encoding: Option<&'static str>,
    pub(super) sheets: Vec<Sheet>,
}

impl<'f> SheetFile<'f> {
    pub(super) fn open(name: &'f str, bytes: &[u8]) -> Result<Self, Problem> {
        if is_lock_file(Path::new(name)) {
            return Err(Problem::new(msg!("sheet-lock-file", path = name))
                .help(msg!("sheet-lock-file-help")));
        }
        let open = || {
            Limit::FileSize.check(bytes.len(), None)?;
            if is_workbook(bytes) {
                return Ok(Self { name, encoding: None, sheets: read(bytes)? });
            }
            let (encoding, text) = Encoding::decode(name, bytes.into()).or(Err(Fault::NotText))?;
            Ok(Self { name, encoding: Some(encoding.name()), sheets: vec![read_text(&text)?] })
        };
        open().map_err(|fault| refusal(name, &fault))
    }
}

/// Whether it is the file that Excel or LibreOffice keeps beside one that it has open.
pub fn is_lock_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with("~$") || name.starts_with(".~lock.")
}

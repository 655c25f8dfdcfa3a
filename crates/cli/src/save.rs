//! Writing a file whole or not at all, and never over another unasked.

use std::io::{self, ErrorKind, Write};
use std::path::Path;

use bossforge_pack::{Edit, Problem};
use bossforge_words::msg;

/// The error for a path that is taken, if it is and may not be replaced.
pub fn check_free(path: &Path, replace: bool) -> Result<(), Problem> {
    if replace || path.symlink_metadata().is_err() { Ok(()) } else { Err(taken(path)) }
}

pub fn write(path: &Path, bytes: &[u8], replace: bool) -> Result<(), Problem> {
    write_with(path, replace, |file| file.write_all(bytes))
}

/// Replaces each edited file. One that is a link stays one, and what it leads to changes.
pub fn apply(edits: &[Edit]) -> Result<(), Problem> {
    edits.iter().try_for_each(|edit| {
        write(&edit.path.canonicalize().unwrap_or_else(|_| edit.path.clone()), &edit.bytes(), true)
    })
}

/// Has `fill` write beside `path` and then renames, making the folder if need be.
pub fn write_with<T>(
    path: &Path,
    replace: bool,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<T>,
) -> Result<T, Problem> {
    check_free(path, replace)?;
    let write = || -> io::Result<T> {
        let folder =
            path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder)?;
        // Made as any other file is, so that it has the user's usual permissions.
        let mut file =
            tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
        let filled = fill(&mut file)?;
        if let Ok(old) = path.metadata() {
            file.as_file().set_permissions(old.permissions())?;
        }
        file.as_file().sync_all()?;
        if replace { file.persist(path) } else { file.persist_noclobber(path) }
            .map(|_| filled)
            .map_err(|failure| failure.error)
    };
    write().map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists if path.exists() => taken(path),
        _ => Problem::new(msg!(
            "write-failed",
            path = path.display().to_string(),
            reason = error.to_string()
        )),
    })
}

fn taken(path: &Path) -> Problem {
    Problem::new(msg!("file-exists", path = path.display().to_string()))
        .help(msg!("file-exists-help"))
}

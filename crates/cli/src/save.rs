//! Writing a file whole or not at all, and never over another unasked.

use std::io::{self, ErrorKind, Write};
use std::path::Path;

use bossforge_pack::Problem;
use bossforge_words::msg;

/// The error for a path that is taken, if it is and may not be replaced.
pub fn check_free(path: &Path, replace: bool) -> Result<(), Problem> {
    if replace || path.symlink_metadata().is_err() { Ok(()) } else { Err(taken(path)) }
}

/// Writes beside `path` and then renames, making the folder if need be.
pub fn write(path: &Path, bytes: &[u8], replace: bool) -> Result<(), Problem> {
    check_free(path, replace)?;
    let write = || -> io::Result<()> {
        let folder =
            path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder)?;
        // Made as any other file is, so that it has the user's usual permissions.
        let mut file =
            tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        if replace { file.persist(path) } else { file.persist_noclobber(path) }
            .map(drop)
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

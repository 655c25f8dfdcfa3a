//! Writing a file whole or not at all, and never over another unasked.

#![expect(clippy::disallowed_types, reason = "this is the one door out to the disk")]

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use bossforge_words::msg;
use tempfile::NamedTempFile;

use crate::problem::Problem;

/// What the name of a file that is still being written starts with.
const TEMPORARY: &str = ".bossforge-writing-";

/// The error for a path that is taken, if it is and may not be replaced.
pub fn check_free(path: &Path, replace: bool) -> Result<(), Problem> {
    if !replace && path.symlink_metadata().is_ok() {
        Err(taken(path))
    } else if path.metadata().is_ok_and(|file| file.permissions().readonly()) {
        // A rename would go through all the same, and version control locks files in this way.
        Err(Problem::new(msg!("read-only", path = path.display().to_string())))
    } else {
        Ok(())
    }
}

pub fn write(path: &Path, bytes: &[u8], replace: bool) -> Result<(), Problem> {
    write_with(path, replace, |file| file.write_all(bytes))
}

pub fn write_with<T>(
    path: &Path,
    replace: bool,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<T>,
) -> Result<T, Problem> {
    let (staged, filled) = Staged::new(path, replace, fill)?;
    staged.commit().map(|()| filled)
}

/// Puts each file in its place, once all of them have been written.
pub fn write_all(files: &[(&Path, &[u8])], replace: bool) -> Result<(), Problem> {
    let stage =
        |(path, bytes): &(&Path, &[u8])| Staged::new(path, replace, |file| file.write_all(bytes));
    let staged = files.iter().map(stage).collect::<Result<Vec<_>, _>>()?;
    staged.into_iter().try_for_each(|(staged, ())| staged.commit())
}

/// A file that is not there is no error.
pub fn remove(path: &Path) -> Result<(), Problem> {
    std::fs::remove_file(path).or_else(|error| match error.kind() {
        ErrorKind::NotFound => Ok(()),
        _ => Err(failed(path, &error)),
    })
}

/// Whether a file is one that is being written, or that was when its writer was killed.
pub fn is_temporary(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(TEMPORARY))
}

/// Replaces each edited file, once all of them have been written.
#[cfg(feature = "edit")]
pub fn apply(edits: &[crate::Edit]) -> Result<(), Problem> {
    let bytes: Vec<_> = edits.iter().map(crate::Edit::bytes).collect();
    let files = edits.iter().zip(&bytes).map(|(edit, bytes)| (&*edit.path, bytes.as_slice()));
    write_all(&Vec::from_iter(files), true)
}

/// A file that is written, and waits beside the one whose place it will take.
struct Staged {
    file: NamedTempFile,
    /// Where any link leads, so that a link stays one.
    path: PathBuf,
    replace: bool,
}

impl Staged {
    fn new<T>(
        path: &Path,
        replace: bool,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<T>,
    ) -> Result<(Self, T), Problem> {
        check_free(path, replace)?;
        let stage = || {
            let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
            let folder = folder_of(&path);
            std::fs::create_dir_all(folder)?;
            // Made as any other file is, so that it has the user's usual permissions.
            let mut file = tempfile::Builder::new()
                .prefix(TEMPORARY)
                .make_in(folder, |path| std::fs::File::create_new(path))?;
            let filled = fill(&mut file)?;
            if let Ok(old) = path.metadata() {
                file.as_file().set_permissions(old.permissions())?;
            }
            file.as_file().sync_all()?;
            Ok((Self { file, path, replace }, filled))
        };
        stage().map_err(|error| failed(path, &error))
    }

    fn commit(self) -> Result<(), Problem> {
        let Self { file, path, replace } = self;
        let moved = if replace { file.persist(&path) } else { file.persist_noclobber(&path) };
        moved.map_err(|failure| failed(&path, &failure.error))?;
        // So that the new name outlasts a power cut. Not every system can open a folder.
        std::fs::File::open(folder_of(&path)).and_then(|folder| folder.sync_all()).ok();
        Ok(())
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn failed(path: &Path, error: &io::Error) -> Problem {
    if error.kind() == ErrorKind::AlreadyExists && path.exists() {
        return taken(path);
    }
    Problem::new(msg!(
        "write-failed",
        path = path.display().to_string(),
        reason = error.to_string()
    ))
}

fn taken(path: &Path) -> Problem {
    Problem::new(msg!("file-exists", path = path.display().to_string()))
        .help(msg!("file-exists-help"))
}

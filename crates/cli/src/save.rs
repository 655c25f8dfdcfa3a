//! Writing a file whole or not at all, and never over another unasked.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use bossforge_pack::{Edit, Problem};
use bossforge_words::msg;
use tempfile::NamedTempFile;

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

/// Replaces each edited file, once all of them have been written.
pub fn apply(edits: &[Edit]) -> Result<(), Problem> {
    let bytes: Vec<_> = edits.iter().map(Edit::bytes).collect();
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
            let folder =
                path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
            std::fs::create_dir_all(folder)?;
            // Made as any other file is, so that it has the user's usual permissions.
            let mut file =
                tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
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
        moved.map(drop).map_err(|failure| failed(&path, &failure.error))
    }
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

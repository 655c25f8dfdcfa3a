//! The folder of saves.

use std::io::ErrorKind;
use std::path::PathBuf;
use std::time::Duration;

use bossforge_pack::{Problem, Stored, write};
use bossforge_session::SaveStore;

/// A temporary file this old is what a killed studio left, and no other's write.
const ABANDONED: Duration = Duration::from_secs(60);

#[derive(Debug, Default)]
pub struct Folder(PathBuf);

impl Folder {
    /// Clears away what a killed studio left in it.
    pub fn open(path: PathBuf) -> Self {
        for entry in std::fs::read_dir(&path).into_iter().flatten().flatten() {
            let modified = entry.metadata().and_then(|it| it.modified());
            let is_old = modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > ABANDONED));
            if is_old && write::is_temporary(&entry.path()) {
                std::fs::remove_file(entry.path()).ok();
            }
        }
        Self(path)
    }
}

impl SaveStore for Folder {
    fn path(&self, name: &str) -> String {
        self.0.join(name).display().to_string()
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Problem> {
        let path = self.0.join(name);
        Stored::read(&path).map(Some).or_else(|error| match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(None),
            _ => Err(Problem::unread(&path, &error)),
        })
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), Problem> {
        write::write(&self.0.join(name), bytes, true)
    }

    fn remove(&mut self, name: &str) -> Result<(), Problem> {
        write::remove(&self.0.join(name))
    }

    fn has(&self, name: &str) -> bool {
        self.0.join(name).symlink_metadata().is_ok()
    }

    fn rename(&mut self, from: &str, to: &str) -> bool {
        std::fs::rename(self.0.join(from), self.0.join(to)).is_ok()
    }
}

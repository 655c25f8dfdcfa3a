//! Where a pack's files come from.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// The largest file that a pack may have, in bytes.
pub(crate) const MAX_FILE_SIZE: usize = 64 << 20;

pub trait Files {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    fn is_folder(&self, path: &Path) -> bool;

    /// The names of what is directly inside a folder, in any order.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;
}

/// The file system.
#[derive(Clone, Copy, Debug)]
pub struct Disk;

/// It gives one byte too many of a file that is larger.
#[expect(clippy::disallowed_types, reason = "this is the one door to the disk")]
pub(crate) fn read_at_most(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)?.take(most as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[expect(clippy::disallowed_methods, reason = "this is the one door to the disk")]
impl Files for Disk {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        read_at_most(path, MAX_FILE_SIZE)
    }

    fn is_folder(&self, path: &Path) -> bool {
        path.is_dir()
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
        std::fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().into())).collect()
    }
}

/// Files that a caller holds, by path.
#[derive(Clone, Debug, Default)]
pub struct InMemory(BTreeMap<PathBuf, Vec<u8>>);

impl<P: Into<PathBuf>, B: Into<Vec<u8>>> FromIterator<(P, B)> for InMemory {
    fn from_iter<I: IntoIterator<Item = (P, B)>>(files: I) -> Self {
        Self(files.into_iter().map(|(path, bytes)| (path.into(), bytes.into())).collect())
    }
}

impl InMemory {
    fn inside(&self, folder: &Path) -> BTreeSet<PathBuf> {
        let first_part =
            |path: &PathBuf| Some(path.strip_prefix(folder).ok()?.iter().next()?.into());
        self.0.keys().filter_map(first_part).collect()
    }
}

impl Files for InMemory {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.0.get(path).cloned().ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    fn is_folder(&self, path: &Path) -> bool {
        !self.inside(path).is_empty()
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(self.inside(folder).into_iter().collect())
    }
}

//! The folder of saves: read once as the studio starts, and written before each answer that changes
//! one, so that whatever the player has seen is on the disk.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use bossforge_pack::{Problem, Problems, Stored, word_for, write};
use bossforge_session::{Session, Slot, Stamp};
use bossforge_words::msg;

/// A temporary file this old is what a killed studio left, and no other's write.
const ABANDONED: Duration = Duration::from_secs(60);

#[derive(Debug, Default)]
pub struct Keeper {
    files: Vec<File>,
}

#[derive(Debug)]
struct File {
    slot: Slot,
    path: PathBuf,
    /// What the disk has.
    stamp: Option<Stamp>,
    /// Whether the page knows that the latest write failed.
    is_failing: bool,
}

impl Keeper {
    /// Gives the session what is saved in a folder. A save that does not open is moved aside, and
    /// comes back as a warning.
    pub fn open(folder: &Path, session: &mut Session) -> (Self, Problems) {
        sweep(folder);
        let (mut files, mut warnings) = (Vec::new(), Problems::default());
        for slot in session.slots() {
            let path = folder.join(match slot {
                Slot::Run => "run.save".to_owned(),
                Slot::Unlocks(rules) => {
                    format!("unlocks-{}.save", word_for(rules).unwrap_or_default())
                }
            });
            let (is_free, warning) = restore(slot, &path, session);
            warning.into_iter().for_each(|warning| warnings.push(warning));
            if is_free {
                files.push(File { slot, path, stamp: session.stamp(slot), is_failing: false });
            }
        }
        (Self { files }, warnings)
    }

    /// Writes what has changed. If that fails the old file stays, the page is told once, and the
    /// next call tries again.
    pub(crate) fn keep(&mut self, session: &mut Session) {
        for file in &mut self.files {
            if session.stamp(file.slot) == file.stamp {
                continue;
            }
            // Another studio may have won something since this one read the file.
            if file.slot != Slot::Run && !restore(file.slot, &file.path, session).0 {
                continue;
            }
            let stamp = session.stamp(file.slot);
            let written = match stamp.as_ref().and_then(|_| session.save(file.slot)) {
                Some(bytes) => write::write(&file.path, &bytes, true),
                None => write::remove(&file.path),
            };
            let was_failing = std::mem::replace(&mut file.is_failing, written.is_err());
            match written {
                Ok(()) => file.stamp = stamp,
                Err(_) if was_failing => {}
                Err(problem) => session.notify(problem.help(msg!("save-failed-help"))),
            }
        }
    }
}

/// Says whether the path may be written to from now on, and what was wrong with its file.
fn restore(slot: Slot, path: &Path, session: &mut Session) -> (bool, Option<Problem>) {
    let name = path.display().to_string();
    let problems = match Stored::read(path) {
        Err(error) if [ErrorKind::NotFound, ErrorKind::NotADirectory].contains(&error.kind()) => {
            return (true, None);
        }
        Err(error) => {
            Problem::new(msg!("file-unreadable", path = &name, reason = error.to_string())).into()
        }
        Ok(bytes) => match session.restore(slot, &name, &bytes) {
            Ok(()) => return (true, None),
            Err(problems) => problems,
        },
    };
    let mut free = (1..).map(|number| path.with_extension(format!("kept-{number}.save")));
    let kept = free.find(|path| path.symlink_metadata().is_err());
    let kept = kept.filter(|kept| std::fs::rename(path, kept).is_ok());
    let help = match &kept {
        Some(kept) => msg!("save-kept-help", path = kept.display().to_string()),
        None => msg!("save-stuck-help"),
    };
    let warning = problems.iter().next().map(|it| it.clone().help(help).as_warning());
    warning.iter().for_each(|warning| session.notify(warning.clone()));
    (kept.is_some(), warning)
}

fn sweep(folder: &Path) {
    for entry in std::fs::read_dir(folder).into_iter().flatten().flatten() {
        let age =
            entry.metadata().and_then(|it| it.modified()).ok().and_then(|it| it.elapsed().ok());
        if write::is_temporary(&entry.path()) && age.is_some_and(|age| age > ABANDONED) {
            std::fs::remove_file(entry.path()).ok();
        }
    }
}

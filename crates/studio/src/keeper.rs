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
    /// Whether the page knows that the latest write failed.
    is_failing: bool,
}

#[derive(Debug)]
struct File {
    slot: Slot,
    path: PathBuf,
    /// What this studio last read or wrote there.
    stamp: Option<Stamp>,
    bytes: Option<Vec<u8>>,
}

impl Keeper {
    /// Gives the session what is saved in a folder, with a warning for each save that does not open.
    pub fn open(folder: &Path, session: &mut Session) -> (Self, Problems) {
        sweep(folder);
        let (mut keeper, mut warnings) = (Self::default(), Problems::default());
        for slot in session.slots() {
            let name = match slot {
                Slot::Run => "run".to_owned(),
                Slot::Unlocks(rules) => format!("unlocks-{}", word_for(rules).unwrap_or_default()),
            };
            let path = folder.join(name).with_extension("save");
            let restored = restore(slot, &path, session);
            if restored.is_ok() {
                let (stamp, bytes) = (session.stamp(slot), session.save(slot));
                keeper.files.push(File { slot, path, stamp, bytes });
            }
            if let Ok(Some(warning)) | Err(warning) = restored {
                session.notify(warning.clone());
                warnings.push(warning);
            }
        }
        (keeper, warnings)
    }

    /// Writes what has changed. If that fails the old file stays, the page is told once, and the
    /// next call tries again. A run that is won stays too, until what it unlocked is written.
    pub(crate) fn keep(&mut self, session: &mut Session) {
        let written = self.files.iter_mut().try_for_each(|file| file.update(session));
        if !std::mem::replace(&mut self.is_failing, written.is_err()) {
            written.unwrap_or_else(|problem| session.notify(problem));
        }
    }
}

impl File {
    fn update(&mut self, session: &mut Session) -> Result<(), Problem> {
        if session.stamp(self.slot) == self.stamp {
            return Ok(());
        }
        if self.slot != Slot::Run {
            // Another studio may have won something since this one read the file.
            restore(self.slot, &self.path, session)?.into_iter().for_each(|it| session.notify(it));
        }
        let bytes = session.save(self.slot);
        let written = match &bytes {
            Some(bytes) => write::write(&self.path, bytes, true),
            // By now it may be another studio's run.
            None if Stored::read(&self.path).ok() != self.bytes => Ok(()),
            None => write::remove(&self.path),
        };
        written.map_err(|problem| problem.help(msg!("save-failed-help")))?;
        (self.stamp, self.bytes) = (session.stamp(self.slot), bytes);
        Ok(())
    }
}

/// A damaged file is moved aside, with a warning. One that another release or another try might
/// open stays where it is, and is an error: nothing may be written in its place.
fn restore(slot: Slot, path: &Path, session: &mut Session) -> Result<Option<Problem>, Problem> {
    let name = path.display().to_string();
    let stuck = |problem: Problem| problem.help(msg!("save-stuck-help")).as_warning();
    let bytes = match Stored::read(path) {
        Ok(bytes) => bytes,
        Err(error) if [ErrorKind::NotFound, ErrorKind::NotADirectory].contains(&error.kind()) => {
            return Ok(None);
        }
        Err(error) => return Err(stuck(Problem::unread(path, &error))),
    };
    let problems = session.restore(slot, &name, &bytes).err().unwrap_or_default();
    let Some(problem) = problems.iter().next().cloned() else { return Ok(None) };
    let mut names = (1..).map(|number| path.with_extension(format!("kept-{number}.save")));
    let kept = names.find(|path| path.symlink_metadata().is_err());
    let is_newer = problem.message.key() == "stored-too-new";
    match kept.filter(|kept| !is_newer && std::fs::rename(path, kept).is_ok()) {
        Some(kept) => {
            let help = msg!("save-kept-help", path = kept.display().to_string());
            Ok(Some(problem.help(help).as_warning()))
        }
        None => Err(stuck(problem)),
    }
}

fn sweep(folder: &Path) {
    for entry in std::fs::read_dir(folder).into_iter().flatten().flatten() {
        let modified = entry.metadata().and_then(|it| it.modified());
        let is_old = modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > ABANDONED));
        if is_old && write::is_temporary(&entry.path()) {
            std::fs::remove_file(entry.path()).ok();
        }
    }
}

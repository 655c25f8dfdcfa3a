//! Storing a session's saves: they are read once as it starts, and written before each answer that
//! changes one, so that whatever the player has seen is stored.

use std::fmt::Debug;

use bossforge_pack::{Problem, Problems};
use bossforge_words::msg;

use crate::protocol::Genre;
use crate::session::Session;
use crate::session::{Slot, Stamp};

/// Where saves are, by name: a folder, or a browser's storage. Other sessions may share it.
pub trait SaveStore: Debug {
    /// What the user is told that a save is called.
    fn path(&self, name: &str) -> String;

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Problem>;

    /// Replaces a save whole, or not at all.
    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), Problem>;

    fn remove(&mut self, name: &str) -> Result<(), Problem>;

    /// Whether anything has this name, readable or not.
    fn has(&self, name: &str) -> bool;

    /// Says whether it could.
    fn rename(&mut self, from: &str, to: &str) -> bool;
}

/// The default one stores nothing.
#[derive(Debug, Default)]
pub struct Autosave<V> {
    store: V,
    saves: Vec<Save>,
    /// Whether the page knows that the latest write failed.
    is_failing: bool,
}

#[derive(Debug)]
struct Save {
    slot: Slot,
    /// What this autosave last read or wrote there.
    stamp: Option<Stamp>,
    bytes: Option<Vec<u8>>,
}

impl<V: SaveStore> Autosave<V> {
    /// Gives the session what is saved, with a warning for each save that does not open.
    pub fn open(mut store: V, session: &mut Session) -> (Self, Problems) {
        let (mut saves, mut warnings) = (Vec::new(), Problems::default());
        for slot in session.slots() {
            let restored = restore(&mut store, slot, session);
            if restored.is_ok() {
                saves.push(Save { slot, stamp: session.stamp(slot), bytes: session.save(slot) });
            }
            if let Ok(Some(warning)) | Err(warning) = restored {
                session.notify(warning.clone());
                warnings.push(warning);
            }
        }
        (Self { store, saves, is_failing: false }, warnings)
    }

    /// Writes what has changed. If that fails the old save stays, the page is told once, and the
    /// next call tries again. A run that is won stays too, until what it unlocked is written.
    pub fn keep(&mut self, session: &mut Session) {
        let written = self.saves.iter_mut().try_for_each(|it| it.update(&mut self.store, session));
        if !std::mem::replace(&mut self.is_failing, written.is_err()) {
            written.unwrap_or_else(|problem| session.notify(problem));
        }
    }
}

impl Save {
    fn update(&mut self, store: &mut impl SaveStore, session: &mut Session) -> Result<(), Problem> {
        if session.stamp(self.slot) == self.stamp {
            return Ok(());
        }
        if self.slot != Slot::Run {
            // Another session may have won something since this one read the save.
            restore(store, self.slot, session)?.into_iter().for_each(|it| session.notify(it));
        }
        let (name, bytes) = (name_of(self.slot, "save"), session.save(self.slot));
        let written = match &bytes {
            Some(bytes) => store.write(&name, bytes),
            // By now it may be another session's run.
            None if store.read(&name).ok().flatten() != self.bytes => Ok(()),
            None => store.remove(&name),
        };
        written.map_err(|problem| problem.help(msg!("save-failed-help")))?;
        (self.stamp, self.bytes) = (session.stamp(self.slot), bytes);
        Ok(())
    }
}

fn name_of(slot: Slot, extension: &str) -> String {
    match slot {
        Slot::Run => format!("run.{extension}"),
        Slot::Attempts => format!("attempts.{extension}"),
        Slot::Unlocks(genre) => {
            let name = match genre {
                Genre::Battle => "turn",
                Genre::Deck => "deck",
                Genre::Arena => "action",
                Genre::Boss => "boss",
            };
            format!("unlocks-{name}.{extension}")
        }
    }
}

/// A damaged save is moved aside, with a warning. One that another release or another try might
/// open stays where it is, and is an error: nothing may be written in its place.
fn restore(
    store: &mut impl SaveStore,
    slot: Slot,
    session: &mut Session,
) -> Result<Option<Problem>, Problem> {
    let name = name_of(slot, "save");
    let stuck = |problem: Problem| problem.help(msg!("save-stuck-help")).as_warning();
    let Some(bytes) = store.read(&name).map_err(stuck)? else { return Ok(None) };
    let problems = session.restore(slot, &store.path(&name), &bytes).err().unwrap_or_default();
    let Some(problem) = problems.iter().next().cloned() else { return Ok(None) };
    let mut names = (1..).map(|number| name_of(slot, &format!("kept-{number}.save")));
    let kept = names.find(|name| !store.has(name));
    let is_newer = problem.message.key() == "stored-too-new";
    match kept.filter(|kept| !is_newer && store.rename(&name, kept)) {
        Some(kept) => {
            Ok(Some(problem.help(msg!("save-kept-help", path = store.path(&kept))).as_warning()))
        }
        None => Err(stuck(problem)),
    }
}

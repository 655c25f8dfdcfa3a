//! What outlasts a session: the player's run, what has been won and unlocked, and its attempts.
//!
//! The session only gives and takes bytes. An [`Autosave`](crate::Autosave) compares each [`Slot`]'s
//! [`stamp`](Session::stamp) after every request, and stores those that have changed.
//!
//! A run is saved when a step is played in it, and at no other time. So neither looking back nor a
//! slip in the pack's files can cost the player any of it.

use bossforge_pack::{Problem, Problems};
use bossforge_record::{Holds, Playtest, Save, Script, Unlocks};
use bossforge_words::{Message, msg};

use super::Session;
use crate::game::Game;
use crate::playable::Saving;
use crate::protocol::{Genre, KeptRun, Reply};

/// One save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Run,
    Unlocks(Genre),
    Attempts,
}

/// It is equal for as long as a save would be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stamp {
    /// How many times a run has been saved.
    Run(u64),
    Unlocks(Unlocks),
    /// How many there are.
    Attempts(usize),
}

/// The run that is saved.
#[derive(Debug)]
pub(super) struct Kept {
    bytes: Vec<u8>,
    id: String,
    /// Its name and its stage.
    text: Message,
}

impl Session {
    /// The saves that these packs can have. A run comes after the unlocks that it can earn.
    pub fn slots(&self) -> Vec<Slot> {
        let genres = self.shelves.iter().map(|shelf| shelf.playable.genre());
        let has_runs = genres.clone().any(|genre| genre != Genre::Boss);
        genres
            .map(Slot::Unlocks)
            .chain(has_runs.then_some(Slot::Run))
            .chain(self.playtest.as_ref().map(|_| Slot::Attempts))
            .collect()
    }

    /// Nothing if there is nothing to save, as when the run has ended.
    pub fn stamp(&self, slot: Slot) -> Option<Stamp> {
        match slot {
            Slot::Run => self.kept.as_ref().map(|_| Stamp::Run(self.times_kept)),
            Slot::Unlocks(genre) => Some(&self.shelf_of(genre)?.unlocks)
                .filter(|unlocks| **unlocks != Unlocks::default())
                .map(|unlocks| Stamp::Unlocks(unlocks.clone())),
            Slot::Attempts => self.playtest.as_ref().map(|it| Stamp::Attempts(it.attempts.len())),
        }
    }

    pub fn save(&self, slot: Slot) -> Option<Vec<u8>> {
        match slot {
            Slot::Run => self.kept.as_ref().map(|kept| kept.bytes.clone()),
            Slot::Attempts => self.playtest.as_ref().map(Playtest::to_bytes),
            Slot::Unlocks(genre) => {
                self.shelf_of(genre).map(|shelf| shelf.unlocks.to_bytes(&shelf.playable.pack))
            }
        }
    }

    /// Takes a save up. Unlocks and attempts add to those that there are. Errors call it `name`.
    pub fn restore(&mut self, slot: Slot, name: &str, bytes: &[u8]) -> Result<(), Problems> {
        let genre = match slot {
            Slot::Run => return self.restore_run(name, bytes.to_vec()),
            Slot::Attempts => return Ok(self.restore_attempts(name, bytes)?),
            Slot::Unlocks(genre) => genre,
        };
        let saved = Unlocks::open(name, bytes)?;
        if let Some(shelf) = self.shelves.iter_mut().find(|it| it.playable.genre() == genre) {
            shelf.unlocks.merge(saved);
        }
        Ok(())
    }

    /// The id of the run that is saved.
    pub fn kept_run_id(&self) -> Option<&str> {
        self.kept.as_ref().map(|kept| kept.id.as_str())
    }

    /// Goes back to the run that is saved.
    pub(super) fn resume(&mut self) -> Result<(), Problem> {
        let gone = || Problem::new(msg!("no-game"));
        let bytes = self.save(Slot::Run).ok_or_else(gone)?;
        self.restore_run("", bytes).map_err(|_| gone())
    }

    /// The run goes on under the pack as it now is if every turn of its fight still fits, and
    /// otherwise under the pack that it was saved with.
    fn restore_run(&mut self, name: &str, bytes: Vec<u8>) -> Result<(), Problems> {
        let mut save = Save::open(name, &bytes, &[Holds::Run])?;
        let (pack, history) = save.game()?;
        let (start, from) = (history.start().clone(), Some(save.state));
        let script = history.script().unwrap_or(Script { start, from, steps: Vec::new() });
        let mut game = self.host(pack, script)?;
        game.replay(Some(usize::MAX))?;
        if game.launch.pack >= self.shelves.len() {
            let index =
                self.shelves.iter().position(|it| it.playable.genre() == game.playable.genre());
            let moved = index.and_then(|at| game.moved_exactly(at, &self.shelves[at].playable));
            self.notify(Problem::new(match moved {
                Some(_) => msg!("resumed-changed"),
                None => msg!("resumed-saved-pack"),
            }));
            game = moved.unwrap_or(game);
        }
        game.is_kept = true;
        self.kept = Kept::of(&game, bytes);
        self.begin(game);
        Ok(())
    }

    /// Saves the game, in which a step has just been played, if it is the user's own run.
    pub(super) fn keep(&mut self) {
        let Some(game) = &mut self.game else { return };
        if game.is_mid_run() && !game.is_borrowed {
            let (pack, start) = (&game.playable.pack, &game.launch.start);
            let script = match game.screen.saving() {
                Saving::NotYet => return,
                saving => (saving == Saving::WithInputs).then(|| game.script()),
            };
            let bytes = Save::of_game(pack, start, game.screen.state(), script).to_bytes();
            (self.kept, game.is_kept) = (Kept::of(game, bytes), true);
            self.times_kept += 1;
        } else if game.is_kept {
            self.kept = None;
        }
    }

    pub(super) fn kept_reply(&self) -> Reply {
        let is_aside = !self.game.as_ref().is_some_and(|game| game.is_kept && game.is_mid_run());
        let run = |kept: &Kept| KeptRun { text: self.locale.say(kept.text.clone()), is_aside };
        Reply::Kept { run: self.kept.as_ref().map(run) }
    }
}

impl Kept {
    fn of(game: &Game, bytes: Vec<u8>) -> Option<Self> {
        let (run, name) = (game.screen.run()?, game.screen.label());
        let text =
            msg!("kept-run", name, stage = run.stage() + 1, map = u8::from(run.map().is_some()));
        Some(Self { bytes, id: game.launch.start.id.clone(), text })
    }
}

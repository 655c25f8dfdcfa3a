//! What a session needs of a rule set. `battle/`, `arena/` and `boss/` each supply it.

use std::fmt::Debug;
use std::sync::Arc;

use bossforge_core::{Label, Outcome};
use bossforge_pack::{Pack, Problem};
use bossforge_record::{Catalog, Kind, Start, Step, Unlocks, with_rules};
use bossforge_run::Run;
use bossforge_words::{Arg, msg};
use serde_json::Value as Json;

use crate::input_log::InputLog;
use crate::journal::Journal;
use crate::locale::Locale;
use crate::protocol::{Choice, Genre, Reply, Request};

/// A pack, with the tables that its games are played by.
#[derive(Clone, Debug)]
pub(crate) struct PlayablePack {
    pub(crate) pack: Arc<Pack>,
    pub(crate) rules: Arc<dyn Playable>,
}

impl PlayablePack {
    pub(crate) fn new(pack: Pack) -> Self {
        let rules = with_rules!(pack, |rules| rules.clone() as Arc<dyn Playable>);
        Self { pack: pack.into(), rules }
    }

    /// The same for a game that has been played. An enemy of any pack can have been a boss alone.
    pub(crate) fn for_game(pack: Pack, start: &Start) -> Result<Self, Problem> {
        Ok(match start.kind {
            Kind::Boss => Self { rules: pack.alone(&start.id)?, pack: pack.into() },
            _ => Self::new(pack),
        })
    }

    pub(crate) fn genre(&self) -> Genre {
        self.rules.genre()
    }

    pub(crate) fn is_same(&self, other: &Self) -> bool {
        self.genre() == other.genre() && self.pack.tree.to_bundle() == other.pack.tree.to_bundle()
    }
}

pub(crate) trait Playable: Catalog {
    fn genre(&self) -> Genre;

    /// The error for a pack whose games a person could not start.
    fn check_controls(&self) -> Result<(), Problem> {
        Ok(())
    }

    /// The names of the bots that the menu offers.
    fn bots(&self) -> Vec<String> {
        let own = self.labels("bot").into_iter().map(|label| label.id.clone());
        ["random".to_owned()].into_iter().chain(own).collect()
    }

    /// A bot's name in its plainest form, or none for one that uses no controls.
    fn find_bot(&self, name: &str) -> Result<Option<String>, Problem>;

    /// The difficulties that a player is offered.
    fn levels(&self, unlocks: &Unlocks, locale: Locale) -> Vec<Choice>;

    /// A game as it begins, or as it stands in the saved state `from`.
    fn open(self: Arc<Self>, start: &Start, from: Option<&Json>) -> Opened;
}

pub(crate) type Opened = Result<Box<dyn Screen>, Problem>;

/// One game, as the page plays and draws it.
pub(crate) trait Screen: Debug + Send {
    fn take(&mut self, step: &Step) -> Result<(), Problem>;

    /// Takes the page's input, and puts the steps that it makes on the driver's log.
    fn answer(
        &mut self,
        request: Request,
        driver: Driver,
        locale: Locale,
    ) -> Result<Vec<Reply>, Problem>;

    fn journal(&self) -> &Journal;

    /// How the fight, or the whole of a run, has ended.
    fn outcome(&self) -> Option<Outcome>;

    fn label(&self) -> &Label;

    /// Its own difficulty, and those that a designer is offered.
    fn difficulties(&self, locale: Locale) -> (Arg, Vec<Choice>);

    /// What stays the same through it, if the page draws any such thing.
    fn scene(&self, _locale: Locale) -> Option<Reply> {
        None
    }

    fn frame(&self, locale: Locale) -> Vec<Reply>;

    /// What a save holds.
    fn state(&self) -> Json;

    fn run(&self) -> Option<&Run> {
        None
    }

    /// What is saved of a run, now that a step has been played in it.
    fn saving(&self) -> Saving {
        Saving::WithInputs
    }

    /// Adds what winning it has unlocked.
    fn credit(&self, _unlocks: &mut Unlocks) {}

    /// How it goes on under a changed pack, if it can. `is_loaded` if it began in a saved state.
    fn carry_over(&self, _pack: &Pack, _is_loaded: bool) -> Option<Carried> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Saving {
    WithInputs,
    /// A run in real time has too many inputs to write again and again, and too many steps.
    StateAlone,
    NotYet,
}

/// Who has the controls.
pub(crate) struct Driver<'g> {
    pub(crate) log: &'g mut InputLog,
    pub(crate) bot: Option<&'g str>,
    /// Whether the steps that are on the log play on, in a bot's place.
    pub(crate) is_following: bool,
}

/// A game's latest fight, to be played again.
pub(crate) struct Carried {
    /// The state that it begins in, if not at the beginning.
    pub(crate) from: Option<Json>,
    /// How many steps it has had.
    pub(crate) steps: usize,
}

pub(crate) fn wrong_game() -> Problem {
    Problem::new(msg!("wrong-game"))
}

//! One match battle.

use bossforge_core::{DiceKey, Fingerprint, StateHash};
use bossforge_pack::Problem;
use bossforge_turn::board::Path;
use bossforge_turn::{Event, Input, Outcome, Preview, Refusal, Setup, View};

use crate::{Error, Options, Pack};

/// A match battle, waiting for the player or over.
///
/// 1. [`start`](Self::start) it on an enemy or an encounter.
/// 2. Draw its [`view`](Self::view), and a [`preview`](Self::preview) of what the player is about
///    to do.
/// 3. [`step`](Self::step) it with the player's input, and show the events.
/// 4. Go back to 2 until it has an [`outcome`](Self::outcome).
///
/// A clone is a snapshot: it copies a few kilobytes, allocates nothing, and has the same future.
#[derive(Clone, Debug)]
pub struct Fight {
    pack: Pack,
    pub(crate) state: bossforge_turn::Fight,
}

impl Fight {
    /// Starts a fight against an enemy or an encounter, and runs it up to the player's first turn.
    pub fn start<'p>(
        pack: &'p Pack,
        id: &str,
        options: &Options,
        on_event: impl FnMut(Event<'p>),
    ) -> Result<Self, Error> {
        let rules = pack.0.turn().map_err(Error::new)?;
        let encounter = Problem::find("encounter", &rules.encounters, id);
        let setup =
            encounter.and_then(|id| options.conditions.for_fight(rules, id)).map_err(Error::new)?;
        Ok(Self::set_up(pack, &setup, options.is_hosted(), options.key(), on_event))
    }

    pub(crate) fn set_up<'p>(
        pack: &'p Pack,
        setup: &Setup,
        is_hosted: bool,
        key: DiceKey,
        mut on_event: impl FnMut(Event<'p>),
    ) -> Self {
        let setup = Setup { has_board: setup.has_board && !is_hosted, ..*setup };
        Self {
            pack: pack.clone(),
            state: bossforge_turn::Fight::start(pack.rules(), &setup, key, &mut on_event),
        }
    }

    /// Takes one input, and runs the fight up to the player's next decision. It allocates nothing.
    /// An illegal input is refused, and changes nothing.
    pub fn step<'a>(
        &'a mut self,
        input: &Input,
        mut on_event: impl FnMut(Event<'a>),
    ) -> Result<(), Refusal> {
        self.state.step(self.pack.rules(), input, &mut on_event)
    }

    /// What a player may see, with each enemy's intent.
    pub fn view(&self) -> View<'_> {
        self.state.view(self.pack.rules())
    }

    /// What would follow in this round if the player gave this input and ended the turn. It changes
    /// nothing, and gives no dice away.
    pub fn preview(&self, input: &Input) -> Result<Preview<'_>, Refusal> {
        self.state.preview(self.pack.rules(), input)
    }

    /// What a path is worth as written on its blocks, with the chain bonus. It need not be legal
    /// yet, so the figure can be shown as the path grows.
    pub fn path_value(&self, path: &Path) -> i32 {
        self.state.path_value(self.pack.rules(), path)
    }

    /// Some legal path, as a hint. A fight that has a board always has one.
    pub fn hint(&self) -> Option<Path> {
        let rules = self.pack.rules();
        bossforge_turn::Seen::new(rules, &self.state).board()?.any_path(&rules.board)
    }

    /// How the fight ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome()
    }

    /// The round that is under way, from 1, or the one in which the fight ended.
    pub fn round(&self) -> u32 {
        self.state.round()
    }

    /// A hash of the whole state, dice included. It is the same on every platform.
    pub fn hash(&self) -> StateHash {
        self.state.state_hash()
    }
}

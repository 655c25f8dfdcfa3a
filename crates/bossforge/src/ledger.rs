//! What every kind of game keeps beside its state: its pack, and its past.

use std::sync::Arc;

use bossforge_core::saved::Json;
use bossforge_record::{History, Holds, Kind, Save};

use crate::{Error, Options, Pack, Replay};

#[derive(Clone, Debug)]
pub(crate) struct Ledger {
    pub(crate) pack: Pack,
    pub(crate) history: History,
}

impl Ledger {
    pub(crate) fn new(pack: &Pack, kind: Kind, id: &str, options: &Options) -> Self {
        Self { pack: pack.clone(), history: options.history(kind, id) }
    }

    /// Opens a save, and gives the state that it holds too.
    pub(crate) fn load(bytes: &[u8], wanted: &[Holds]) -> Result<(Self, Json), Error> {
        let mut save = Save::open("save", bytes, wanted).map_err(Error::new)?;
        let (pack, history) = save.game().map_err(Error::new)?;
        Ok((Self { pack: Pack(Arc::new(pack)), history }, save.state))
    }

    pub(crate) fn save(&self, state: Json) -> Vec<u8> {
        Save::of_game(&self.pack.0, self.history.start(), state, self.history.script()).to_bytes()
    }

    pub(crate) fn replay(&self) -> Option<Replay> {
        Replay::of(&self.pack, &self.history)
    }
}

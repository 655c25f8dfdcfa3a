//! A run of match battles.

use bossforge_core::{Fingerprint, Label, StateHash};
use bossforge_pack::Problem;
use bossforge_turn::{Event, RunRefusal, RunStep};

use crate::turn::Fight;
use crate::{Error, Options, Pack};

/// A sequence of fights. HP and coins carry over, and after each fight the player may buy one
/// upgrade. Do what [`step`](Self::step) asks until it is over:
///
/// - [`RunStep::Fight`]: [`start_fight`](Self::start_fight), play it, and give it to
///   [`finish_fight`](Self::finish_fight).
/// - [`RunStep::Choice`]: show the [`offers`](Self::offers), and [`choose`](Self::choose).
#[derive(Clone, Debug)]
pub struct Run {
    pack: Pack,
    state: bossforge_turn::Run,
    max_turns: u32,
    is_hosted: bool,
}

/// An upgrade on sale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offer<'p> {
    /// Which upgrade.
    pub upgrade: &'p Label,
    /// Its price in coins.
    pub cost: i32,
}

impl Run {
    /// Begins a run. It draws its own elites and environments, so the options may not name any.
    pub fn start(pack: &Pack, id: &str, options: &Options) -> Result<Self, Error> {
        let rules = pack.0.turn().map_err(Error::new)?;
        let run = Problem::find("run", &rules.runs, id).map_err(Error::new)?;
        let (level, max_turns) = options.conditions.for_run(rules).map_err(Error::new)?;
        let state = bossforge_turn::Run::new(rules, run, level, options.key());
        Ok(Self { pack: pack.clone(), state, max_turns, is_hosted: options.is_hosted() })
    }

    /// What the run is waiting for.
    pub fn step(&self) -> RunStep {
        self.state.step()
    }

    /// The current stage, from 0.
    pub fn stage(&self) -> usize {
        self.state.stage()
    }

    /// The player's HP and max HP between fights.
    pub fn hp(&self) -> (i32, i32) {
        (self.state.hero().hp, self.state.hero().max_hp)
    }

    /// The player's coins between fights.
    pub fn coins(&self) -> i32 {
        self.state.hero().coins
    }

    /// The upgrades that the player has bought, each with its number of copies.
    pub fn upgrades(&self) -> impl Iterator<Item = (&Label, u8)> {
        self.state
            .hero()
            .upgrades(self.pack.rules())
            .map(|(upgrade, copies)| (&upgrade.label, copies))
    }

    /// Starts the current stage's fight. Starting it again gives the same fight.
    pub fn start_fight<'a>(&'a self, on_event: impl FnMut(Event<'a>)) -> Result<Fight, RunRefusal> {
        if self.step() != RunStep::Fight {
            return Err(RunRefusal::WrongStep);
        }
        let (setup, key) = self.state.fight(self.pack.rules(), self.max_turns);
        Ok(Fight::set_up(&self.pack, &setup, self.is_hosted, key, on_event))
    }

    /// Takes the result of the current stage's fight.
    pub fn finish_fight(&mut self, fight: &Fight) -> Result<(), RunRefusal> {
        self.state.finish(self.pack.rules(), &fight.state)
    }

    /// What is on sale, while the run waits for a choice.
    pub fn offers(&self) -> impl Iterator<Item = Offer<'_>> {
        let rules = self.pack.rules();
        self.state
            .offers(rules)
            .map(|id| Offer { upgrade: &rules.upgrades[id].label, cost: rules.upgrades[id].cost })
    }

    /// Buys the offer with this id, or nothing, and goes on to the next stage.
    pub fn choose(&mut self, upgrade: Option<&str>) -> Result<(), RunRefusal> {
        if self.step() != RunStep::Choice {
            return Err(RunRefusal::WrongStep);
        }
        let rules = self.pack.rules();
        let upgrade =
            upgrade.map(|id| rules.upgrades.find(id).ok_or(RunRefusal::NotOnOffer)).transpose()?;
        self.state.choose(rules, upgrade)
    }

    /// The difficulty that winning this run has unlocked, such as `ascension:3` after `ascension:2`.
    pub fn unlocks(&self) -> Option<String> {
        let rules = self.pack.rules();
        self.state.unlocks(rules).map(|level| level.name(rules))
    }

    /// A hash of the run's state between fights. It is the same on every platform.
    pub fn hash(&self) -> StateHash {
        self.state.state_hash()
    }
}

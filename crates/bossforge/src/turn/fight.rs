//! One match battle.

use bossforge_core::StateHash;
use bossforge_core::saved::{Json, Saved};
use bossforge_record::battle::Battle;
use bossforge_record::{Holds, Kind, RuleSet, RunCall};
use bossforge_run::{RunHost, RunRefusal, RunView};
use bossforge_turn::board::Path;
use bossforge_turn::rules::Rules;
use bossforge_turn::{Event, Input, Outcome, Preview, Quiet, Refusal, View};
use serde::Deserialize;

use crate::ledger::Ledger;
use crate::turn::Run;
use crate::{Error, Options, Pack, Replay};

/// A match battle, waiting for the player or over.
///
/// 1. [`start`](Self::start) it on an enemy or an encounter.
/// 2. Draw its [`view`](Self::view), and a [`preview`](Self::preview) of what the player is about
///    to do.
/// 3. [`step`](Self::step) it with the player's input, and show the events.
/// 4. Go back to 2 until it has an [`outcome`](Self::outcome).
///
/// A clone is a [`Snapshot`](crate::Snapshot): it copies a few kilobytes, allocates nothing,
/// and has the same future.
#[derive(Debug)]
pub struct Fight {
    pub(crate) ledger: Ledger,
    pub(crate) battle: Battle,
}

impl Clone for Fight {
    fn clone(&self) -> Self {
        Self { ledger: self.ledger.clone(), battle: self.battle.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        let Battle { setup, fight, run, course } = &source.battle;
        self.ledger.clone_from(&source.ledger);
        self.battle.fight.copy_from(fight);
        self.battle.setup.clone_from(setup);
        self.battle.run.clone_from(run);
        self.battle.course.clone_from(course);
    }
}

impl Fight {
    /// Starts a fight against an enemy or an encounter, and runs it up to the player's first turn.
    pub fn start<'p>(
        pack: &'p Pack,
        id: &str,
        options: &Options,
        on_event: impl FnMut(Event<'p>),
    ) -> Result<Self, Error> {
        Self::begin(pack, Ledger::new(pack, Kind::Fight, id, options), on_event)
    }

    /// Starts the first fight of a [`Run`]. [`pick`](Self::pick) makes it into each next one, so
    /// this one value can play the whole run.
    pub fn start_run<'p>(
        pack: &'p Pack,
        id: &str,
        options: &Options,
        on_event: impl FnMut(Event<'p>),
    ) -> Result<Self, Error> {
        Self::begin(pack, Ledger::new(pack, Kind::Run, id, options), on_event)
    }

    fn begin<'p>(
        pack: &'p Pack,
        ledger: Ledger,
        mut on_event: impl FnMut(Event<'p>),
    ) -> Result<Self, Error> {
        let begin = |rules| Battle::begin(rules, ledger.history.start(), None, &mut on_event);
        Ok(Self { battle: pack.0.turn().and_then(begin).map_err(Error::new)?, ledger })
    }

    /// Opens what [`save`](Self::save) gave, on the pack that is in it. A file that is cut short or
    /// changed is refused.
    pub fn load(bytes: &[u8]) -> Result<Self, Error> {
        Self::open(bytes, &[Holds::Fight, Holds::Run])
    }

    pub(super) fn open(bytes: &[u8], wanted: &[Holds]) -> Result<Self, Error> {
        let (ledger, state) = Ledger::load(bytes, wanted)?;
        Self::resume(ledger, Some(&state))
    }

    /// The fight in a saved state, or with none, as it begins.
    pub(crate) fn resume(ledger: Ledger, state: Option<&Json>) -> Result<Self, Error> {
        let begin = |rules| Battle::begin(rules, ledger.history.start(), state, &mut Quiet);
        let mut battle = ledger.pack.0.turn().and_then(begin).map_err(Error::new)?;
        if let Some(began) = state.and_then(|state| state.get("began")) {
            let (rules, hero) = (ledger.pack.rules(), &mut battle.setup.hero);
            // Format 1 began with only the HP and the coins.
            match Deserialize::deserialize(began) {
                Ok(figures) => [hero.hp, hero.coins] = figures,
                Err(_) => {
                    *hero =
                        Saved::load(began, &rules.run.names(rules.names())).unwrap_or(hero.clone())
                }
            }
        }
        Ok(Self { battle, ledger })
    }

    /// The fight as it stands, with its pack, as the bytes of one file. A run's fight is saved with
    /// its run, and [`Run::load`](super::Run::load) gives both back.
    pub fn save(&self) -> Vec<u8> {
        let (rules, began) = (self.pack().rules(), &self.battle.setup.hero);
        let mut state = self.battle.state(rules);
        // The run in an ended fight has moved on, and `finish_fight` must know where it was.
        if self.battle.run.as_ref().is_some_and(|run| run.hero() != began) {
            state["began"] = began.save(&rules.run.names(rules.names()));
        }
        self.ledger.save(state)
    }

    /// All that has been played, if it is [recorded](Options::recorded). That of a run's fight
    /// begins with the run.
    pub fn replay(&self) -> Option<Replay> {
        self.ledger.replay()
    }

    /// The pack that it is played on.
    pub fn pack(&self) -> &Pack {
        &self.ledger.pack
    }

    /// Takes one input, and runs the fight up to the player's next decision. It allocates nothing,
    /// unless an actor holds over 24 separate amounts of statuses, or a pile over 40 cards.
    /// An illegal input is refused, and changes nothing.
    pub fn step<'a>(
        &'a mut self,
        input: &Input,
        mut on_event: impl FnMut(Event<'a>),
    ) -> Result<(), Refusal> {
        self.battle.step(self.ledger.pack.rules(), input, &mut on_event)?;
        self.ledger.history.note(|| input);
        Ok(())
    }

    /// The run that this fight is a stage of, with the fight's result once there is one.
    pub fn run(&self) -> Option<Run> {
        self.battle.run.as_ref().map(|_| Run::of(self))
    }

    /// What a player may see of that run. It is cheaper than [`run`](Self::run).
    pub fn run_view(&self) -> Option<RunView<'_>> {
        self.battle.run.as_ref().map(|run| run.view(self.pack().rules()))
    }

    /// While its run waits for a choice: picks one of the [`options`](RunView::options). If a fight
    /// comes next, it becomes that fight.
    pub fn pick<'a>(
        &'a mut self,
        option: usize,
        on_event: impl FnMut(Event<'a>),
    ) -> Result<(), RunRefusal> {
        self.answer(crate::run::pick(option), on_event)
    }

    /// The same for the one of its [`offers`](Run::offers) that has this id, or with none, for leaving.
    pub fn buy<'a>(
        &'a mut self,
        upgrade: Option<&str>,
        on_event: impl FnMut(Event<'a>),
    ) -> Result<(), RunRefusal> {
        self.answer(RunCall::Buy { upgrade }, on_event)
    }

    pub(crate) fn answer<'a>(
        &'a mut self,
        call: RunCall,
        mut on_event: impl FnMut(Event<'a>),
    ) -> Result<(), RunRefusal> {
        self.battle.pick(self.ledger.pack.rules(), call, &mut on_event)?;
        self.ledger.history.note(|| call);
        Ok(())
    }

    /// What a player may see, with each enemy's intent.
    pub fn view(&self) -> View<'_> {
        self.battle.fight.view(self.pack().rules())
    }

    /// What would follow in this round if the player gave this input and ended the turn. It changes
    /// nothing, and gives no dice away.
    pub fn preview(&self, input: &Input) -> Result<Preview<'_>, Refusal> {
        self.battle.fight.preview(self.pack().rules(), input)
    }

    /// What a path is worth as written on its blocks, with the chain bonus. It need not be legal
    /// yet, so the figure can be shown as the path grows.
    pub fn path_value(&self, path: &Path) -> i32 {
        self.battle.fight.path_value(self.pack().rules(), path)
    }

    /// Some legal path, as a hint. A fight that has a board always has one.
    pub fn hint(&self) -> Option<Path> {
        let rules = self.pack().rules();
        bossforge_turn::Observation::new(rules, &self.battle.fight).board()?.any_path(&rules.board)
    }

    /// How the fight ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.battle.fight.outcome()
    }

    /// The round that is under way, from 1, or the one in which the fight ended.
    pub fn round(&self) -> u32 {
        self.battle.fight.round()
    }

    /// A hash of the whole state, dice included. It is the same on every platform.
    pub fn hash(&self) -> StateHash {
        Rules::hash(&self.battle)
    }
}

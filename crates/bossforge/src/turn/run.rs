//! A run of match battles.

use bossforge_core::{Fingerprint, Label, StateHash};
use bossforge_record::before_fight;
use bossforge_record::{History, Holds};
use bossforge_run::{Offer, RunRefusal, RunStep, RunView};
use bossforge_turn::{Event, Quiet};

use crate::turn::Fight;
use crate::{Error, Options, Pack, Replay};

/// Fights in a row, with HP, coins and things carried from each to the next. Do what
/// [`step`](Self::step) asks until it is over:
///
/// - [`RunStep::Fight`]: [`start_fight`](Self::start_fight), play it, and give it to
///   [`finish_fight`](Self::finish_fight).
/// - [`RunStep::Choice`]: show the [`view`](Self::view)'s options, and [`pick`](Self::pick) one.
#[derive(Clone, Debug)]
pub struct Run(
    /// The stage's fight as it begins, or as it ended. It has the run in it.
    Fight,
);

impl Run {
    /// Begins a run. It draws its own elites and environments, so the options may not name any.
    pub fn start(pack: &Pack, id: &str, options: &Options) -> Result<Self, Error> {
        Fight::start_run(pack, id, options, |_| {}).map(Self)
    }

    /// Opens a save of a run, or of one of its fights. While the run is at [`RunStep::Fight`], that
    /// fight comes with it as it stood: play on, and give it to [`finish_fight`](Self::finish_fight).
    pub fn load(bytes: &[u8]) -> Result<(Self, Option<Fight>), Error> {
        let fight = Fight::open(bytes, &[Holds::Run])?;
        let run = Self::of(&fight);
        let fight = (run.step() == RunStep::Fight).then_some(fight);
        Ok((run, fight))
    }

    /// The run that is in one of its fights.
    pub(super) fn of(fight: &Fight) -> Self {
        let mut run = Self(fight.clone());
        if run.step() != RunStep::Fight {
            return run;
        }
        // The run itself has not seen the fight's steps, so its own record begins at this stage.
        let (rules, state, history) =
            (fight.pack().rules(), run.state().clone(), &fight.ledger.history);
        let from = Some(before_fight(rules, &state));
        run.0.ledger.history = History::new(history.start().clone(), from, history.is_recorded());
        run.0.battle = fight.battle.fight_of(rules, state, &mut Quiet);
        run
    }

    /// The run between two fights, with its pack, as the bytes of one file. During a fight, use that
    /// fight's [`save`](Fight::save), which holds the run too.
    pub fn save(&self) -> Vec<u8> {
        self.0.save()
    }

    /// Every fight that it has finished and every choice, if it is [recorded](Options::recorded).
    pub fn replay(&self) -> Option<Replay> {
        self.0.replay()
    }

    /// The pack that it is played on.
    pub fn pack(&self) -> &Pack {
        self.0.pack()
    }

    /// All that a player may see of it, at once.
    pub fn view(&self) -> RunView<'_> {
        self.state().view(self.pack().rules())
    }

    /// What the run is waiting for.
    pub fn step(&self) -> RunStep {
        self.state().step()
    }

    /// The current stage or floor, from 0.
    pub fn stage(&self) -> usize {
        self.state().stage()
    }

    /// The player's HP and max HP between fights.
    pub fn hp(&self) -> (i32, i32) {
        (self.state().hero().hp, self.state().hero().max_hp)
    }

    /// The player's coins between fights.
    pub fn coins(&self) -> i32 {
        self.state().hero().coins
    }

    /// The player's upgrades and relics, each with its number of copies.
    pub fn upgrades(&self) -> impl Iterator<Item = (&Label, u8)> {
        self.view().upgrades.into_iter().map(|it| (it.upgrade, it.copies))
    }

    /// Starts the current stage's fight. Starting it again gives the same fight.
    pub fn start_fight<'a>(
        &'a self,
        mut on_event: impl FnMut(Event<'a>),
    ) -> Result<Fight, RunRefusal> {
        if self.step() != RunStep::Fight {
            return Err(RunRefusal::WrongStep);
        }
        let battle =
            self.0.battle.fight_of(self.pack().rules(), self.state().clone(), &mut on_event);
        Ok(Fight { ledger: self.0.ledger.clone(), battle })
    }

    /// Takes the result of the current stage's fight: the one that [`start_fight`](Self::start_fight)
    /// gives, or a clone or a save of it. Any other is [`RunRefusal::WrongFight`].
    pub fn finish_fight(&mut self, fight: &Fight) -> Result<(), RunRefusal> {
        let mut run = self.state().clone();
        fight.battle.fight.report_to(self.pack().rules(), &mut run)?;
        if !self.began(fight) {
            return Err(RunRefusal::WrongFight);
        }
        self.0.clone_from(fight);
        self.0.battle.run = Some(run);
        Ok(())
    }

    /// The same dice can lead to a fight that began with other HP, after another purchase, under
    /// other options or on another pack.
    fn began(&self, fight: &Fight) -> bool {
        let (own, other) = (&self.0.ledger.history, &fight.ledger.history);
        fight.battle.setup == self.0.battle.setup
            && (own.start(), own.is_recorded()) == (other.start(), other.is_recorded())
            && self.pack().is_same(fight.pack())
    }

    /// What it has to take or to buy, while it waits for a choice.
    pub fn offers(&self) -> impl Iterator<Item = Offer<'_>> {
        self.view().offers.into_iter()
    }

    /// Picks one of the [`options`](RunView::options), while it waits for a choice.
    pub fn pick(&mut self, option: usize) -> Result<(), RunRefusal> {
        self.0.pick(option, |_| {})
    }

    /// The same for the offer with this id, or with none, for leaving.
    pub fn buy(&mut self, upgrade: Option<&str>) -> Result<(), RunRefusal> {
        self.0.buy(upgrade, |_| {})
    }

    /// The difficulty that winning this run has unlocked, such as `ascension:3` after `ascension:2`.
    pub fn unlocks(&self) -> Option<String> {
        self.view().unlocks
    }

    /// A hash of the run's state between fights. It is the same on every platform.
    pub fn hash(&self) -> StateHash {
        self.state().state_hash()
    }

    pub(super) fn id(&self) -> &str {
        &self.0.ledger.history.start().id
    }

    pub(super) fn state(&self) -> &bossforge_run::Run {
        self.0.battle.run.as_ref().expect("it was begun or loaded as a run")
    }
}

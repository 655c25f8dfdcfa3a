//! A game of any kind, played in JSON. Bindings for other languages are built on it.

mod step;
mod view;

use bossforge_core::StateHash;
use bossforge_core::saved::Json;
use bossforge_record::{Holds, Kind, RuleSet};
use bossforge_run::RunView;
use serde::Serialize;

use crate::ledger::Ledger;
use crate::{Boss, BossEvent, Error, Options, Pack, PhaseController, Replay, action, turn};
pub use step::AnyRefusal;

/// A game at any level of hosting, for code that does not know which it has: a scripting language,
/// a server, or a tool that opens saves and replays.
///
/// Its inputs are the JSON that a [`Replay`] holds. A run is its current fight, which the input
/// `pick` makes into the next. Match on it for the typed methods of what it holds.
///
/// ```
/// use bossforge::{AnyGame, Options, Pack, turn};
///
/// let pack = Pack::built_in("match")?;
/// let fight = turn::Fight::start(&pack, "goblin", &Options::new().hosted(), |_| {})?;
/// let mut game = AnyGame::Turn(fight);
///
/// let mut events = Vec::new();
/// let input = r#"{"do": "effect", "effect": {"attack": 10}}"#;
/// game.step(input, |event| events.push(serde_json::json!(event)))?;
/// assert_eq!((&events[0]["event"], &events[0]["amount"]), (&"damage".into(), &10.into()));
/// assert_eq!(AnyGame::load(&game.save())?.view(), game.view());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
#[non_exhaustive]
#[expect(clippy::large_enum_variant, reason = "a box would make a clone of a fight allocate")]
pub enum AnyGame {
    /// Phases with no pack.
    PhaseController(PhaseController),
    /// A boss alone.
    Boss(Boss),
    /// A match battle, by itself or in a run.
    Turn(turn::Fight),
    /// A fight in real time.
    Action(action::Fight),
}

/// An event of [any kind of game](AnyGame).
///
/// It serializes as the event in it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum AnyEvent<'p> {
    /// Of a boss or a phase controller.
    Boss(BossEvent),
    /// Of a match battle.
    Turn(turn::Event<'p>),
    /// Of a fight in real time.
    Action(action::Event<'p>),
}

impl Clone for AnyGame {
    fn clone(&self) -> Self {
        match self {
            Self::PhaseController(controller) => Self::PhaseController(controller.clone()),
            Self::Boss(boss) => Self::Boss(boss.clone()),
            Self::Turn(fight) => Self::Turn(fight.clone()),
            Self::Action(fight) => Self::Action(fight.clone()),
        }
    }

    fn clone_from(&mut self, source: &Self) {
        match (self, source) {
            (Self::PhaseController(own), Self::PhaseController(other)) => own.clone_from(other),
            (Self::Boss(own), Self::Boss(other)) => own.clone_from(other),
            (Self::Turn(own), Self::Turn(other)) => own.clone_from(other),
            (Self::Action(own), Self::Action(other)) => own.clone_from(other),
            (own, other) => *own = other.clone(),
        }
    }
}

impl AnyGame {
    /// Starts what a pack has under an id: a fight under its rules, or a run. A pack with `boss`
    /// rules gives a boss alone, whose first events come with its first step.
    pub fn start<'p>(
        pack: &'p Pack,
        id: &str,
        options: &Options,
        mut on_event: impl FnMut(AnyEvent<'p>),
    ) -> Result<Self, Error> {
        let is_run = Kind::of(&pack.0, id) == Kind::Run;
        if pack.0.action().is_ok() {
            let start = if is_run { action::Fight::start_run } else { action::Fight::start };
            return start(pack, id, options, |it| on_event(AnyEvent::Action(it))).map(Self::Action);
        } else if !pack.is_in_turns() {
            return Boss::start(pack, id, options).map(Self::Boss);
        }
        let start = if is_run { turn::Fight::start_run } else { turn::Fight::start };
        start(pack, id, options, |event| on_event(AnyEvent::Turn(event))).map(Self::Turn)
    }

    /// Opens a save of a fight, a run or a boss. That of a phase controller needs its phases, and
    /// so [`PhaseController::load`].
    pub fn load(bytes: &[u8]) -> Result<Self, Error> {
        let (ledger, state) = Ledger::load(bytes, &[Holds::Fight, Holds::Run, Holds::Boss])?;
        Self::resume(ledger, Some(&state))
    }

    /// The game in a saved state, or with none, as it begins.
    pub(crate) fn resume(ledger: Ledger, state: Option<&Json>) -> Result<Self, Error> {
        match ledger.history.start().kind {
            Kind::Boss => Boss::resume(ledger, state).map(Self::Boss),
            Kind::Fight | Kind::Run if !ledger.pack.is_in_turns() => {
                action::Fight::resume(ledger, state).map(Self::Action)
            }
            Kind::Fight | Kind::Run => turn::Fight::resume(ledger, state).map(Self::Turn),
        }
    }

    /// The game as it stands, as the bytes of one file.
    pub fn save(&self) -> Vec<u8> {
        match self {
            Self::PhaseController(controller) => controller.save(),
            Self::Boss(boss) => boss.save(),
            Self::Turn(fight) => fight.save(),
            Self::Action(fight) => fight.save(),
        }
    }

    /// All that has been played, if it is [recorded](crate::Options::recorded).
    pub fn replay(&self) -> Option<Replay> {
        match self {
            Self::PhaseController(_) => None,
            Self::Boss(boss) => boss.replay(),
            Self::Turn(fight) => fight.replay(),
            Self::Action(fight) => fight.replay(),
        }
    }

    /// How a fight, or the whole of a run, ended, once it has. A boss that is dead is a win.
    pub fn outcome(&self) -> Option<turn::Outcome> {
        match self {
            Self::PhaseController(controller) => controller.is_dead().then_some(turn::Outcome::Win),
            Self::Boss(boss) => boss.is_dead().then_some(turn::Outcome::Win),
            Self::Turn(fight) => bossforge_turn::rules::Rules::outcome(&fight.battle),
            Self::Action(fight) => bossforge_action::rules::Rules::outcome(&fight.arena),
        }
    }

    /// What a player may see of the run that it is in.
    pub fn run(&self) -> Option<RunView<'_>> {
        match self {
            Self::Turn(fight) => fight.run_view(),
            Self::Action(fight) => fight.run_view(),
            _ => None,
        }
    }

    /// A hash of the whole state, dice included. It is the one that a replay has after each step.
    pub fn hash(&self) -> StateHash {
        match self {
            Self::PhaseController(controller) => controller.hash(),
            Self::Boss(boss) => boss.hash(),
            Self::Turn(fight) => fight.hash(),
            Self::Action(fight) => fight.hash(),
        }
    }
}

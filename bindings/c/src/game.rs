//! What every kind of game can do.

use std::collections::VecDeque;
use std::ffi::c_void;

use bossforge::{AnyEvent, AnyGame};

use crate::bytes::Bytes;
use crate::error::{Code, Failure, Fallible, guard};
use crate::handle::Handle;
use crate::mirror::ToC;
use crate::pack::{self, Pack};
use crate::pointer::{In, Length, Out, Str};
use crate::shapes::{ActionEvent, BossEvent, Options, TurnEvent};

/// A phase controller, a boss, a match battle or a fight in real time, with the events that have
/// not been taken from it.
pub struct Game {
    pub(crate) any: AnyGame,
    pub(crate) waiting: Waiting,
}

/// Events that C has not taken. A game uses only the queue of its own kind.
#[derive(Default)]
pub(crate) struct Waiting {
    /// Only those of inputs in JSON. A boss keeps the others itself.
    pub(crate) boss: VecDeque<BossEvent>,
    pub(crate) turn: VecDeque<TurnEvent>,
    pub(crate) action: VecDeque<ActionEvent>,
}

impl Waiting {
    pub(crate) fn push(&mut self, event: AnyEvent) {
        match event {
            AnyEvent::Boss(event) => self.boss.push_back(event.to_c()),
            AnyEvent::Turn(event) => self.turn.push_back(event.to_c()),
            AnyEvent::Action(event) => self.action.push_back(event.to_c()),
            _ => {}
        }
    }
}

/// Which functions a game takes, besides `bf_game_*`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(C)]
pub enum GameKind {
    #[default]
    None,
    /// Those of `bf_boss_*` that have nothing to do with moves.
    PhaseController,
    /// `bf_boss_*`.
    Boss,
    /// `bf_turn_*`, and in a run `bf_run_*`.
    Turn,
    /// `bf_action_*`, and in a run `bf_run_*`.
    Action,
}

impl Game {
    pub(crate) fn keep(any: AnyGame) -> Handle<Self> {
        Handle::new(Self { any, waiting: Waiting::default() })
    }

    /// The body of each function that starts a game on a pack.
    pub(crate) fn start(
        pack: Handle<Pack>,
        id: &Str,
        options: &In<Options>,
        start: impl FnOnce(
            &bossforge::Pack,
            &str,
            &bossforge::Options,
            &mut Waiting,
        ) -> Result<AnyGame, bossforge::Error>,
    ) -> Fallible<Handle<Self>> {
        let mut waiting = Waiting::default();
        let (pack, id) = (pack::get(pack)?, id.get("`id`")?);
        let options = options.optional().map(Options::read).transpose()?.unwrap_or_default();
        let any = start(&pack, id, &options, &mut waiting)?;
        Ok(Handle::new(Self { any, waiting }))
    }

    fn kind(&self) -> GameKind {
        match self.any {
            AnyGame::PhaseController(_) => GameKind::PhaseController,
            AnyGame::Boss(_) => GameKind::Boss,
            AnyGame::Turn(_) => GameKind::Turn,
            AnyGame::Action(_) => GameKind::Action,
            _ => GameKind::None,
        }
    }
}

pub(crate) fn is_not(wanted: &str) -> Failure {
    Failure::new(Code::WrongKind, format_args!("the game is not {wanted}"))
}

/// Says what kind of game it is.
#[unsafe(no_mangle)]
pub extern "C" fn bf_game_kind(game: Handle<Game>, kind: Out<GameKind>) -> Code {
    kind.answer(|| game.with(|game| Ok(game.kind())))
}

/// Gives a hash of the whole state, dice included. It is the same on every platform.
#[unsafe(no_mangle)]
pub extern "C" fn bf_game_hash(game: Handle<Game>, hash: Out<u64>) -> Code {
    hash.answer(|| game.with(|game| Ok(game.any.hash().into())))
}

/// Takes one input in JSON, as a replay has them. Its events wait to be taken, as any others do.
#[unsafe(no_mangle)]
pub extern "C" fn bf_game_step_json(game: Handle<Game>, input: Str) -> Code {
    guard(|| {
        game.with(|Game { any, waiting }| {
            Ok(any.step(input.get("`input`")?, |event| waiting.push(event))?)
        })
    })
}

/// Gives all that a player may see, as a JSON object.
#[unsafe(no_mangle)]
pub extern "C" fn bf_game_view_json(game: Handle<Game>, view: Out<Bytes>) -> Code {
    view.answer(|| game.with(|game| Ok(Bytes::new(game.any.view()))))
}

/// Gives the game as it stands, with its pack, as the bytes of one file. Ids and tickets stay good.
/// A fight's waiting events are not in it.
#[unsafe(no_mangle)]
pub extern "C" fn bf_game_save(game: Handle<Game>, save: Out<Bytes>) -> Code {
    save.answer(|| game.with(|game| Ok(Bytes::new(game.any.save()))))
}

/// Opens a save of a fight, a run or a boss. One that is cut short or changed is refused.
#[unsafe(no_mangle)]
pub extern "C" fn bf_game_load(bytes: In<c_void>, size: Length, game: Out<Handle<Game>>) -> Code {
    game.answer(|| Ok(Game::keep(AnyGame::load(bytes.bytes(size)?)?)))
}

/// Makes a second game that has the same future. A fight's waiting events are not copied.
#[unsafe(no_mangle)]
pub extern "C" fn bf_game_clone(game: Handle<Game>, clone: Out<Handle<Game>>) -> Code {
    clone.answer(|| game.with(|game| Ok(Game::keep(game.any.clone()))))
}

/// Puts a game in the state of another of its kind, such as an earlier clone, for rollback and undo.
/// Its own waiting events are dropped. Within one fight it allocates nothing.
#[unsafe(no_mangle)]
pub extern "C" fn bf_game_restore(game: Handle<Game>, snapshot: Handle<Game>) -> Code {
    guard(|| {
        game.with_other(snapshot, |game, snapshot| {
            if game.kind() != snapshot.kind() {
                return Err(is_not("of the snapshot's kind"));
            }
            game.any.clone_from(&snapshot.any);
            let Waiting { boss, turn, action } = &mut game.waiting;
            boss.clear();
            turn.clear();
            action.clear();
            Ok(())
        })
    })
}

//! Replays.

use std::ffi::c_void;

use crate::bytes::Bytes;
use crate::error::{Code, Failure, guard};
use crate::game::Game;
use crate::handle::Handle;
use crate::pointer::{In, Length, Out};

/// Everything about one game: its pack, its seed, each input, and the events and hash of each.
pub struct Replay(bossforge::Replay);

/// Gives all that has been played of a game that was started as `recorded`.
#[unsafe(no_mangle)]
pub extern "C" fn bf_game_replay(game: Handle<Game>, replay: Out<Handle<Replay>>) -> Code {
    replay.answer(|| {
        let unrecorded = || Failure::new(Code::Refused, "the game was not started as recorded");
        game.with(|game| Ok(Handle::new(Replay(game.any.replay().ok_or_else(unrecorded)?))))
    })
}

/// Opens one. A file that is cut short or changed is refused, and so is a newer format.
#[unsafe(no_mangle)]
pub extern "C" fn bf_replay_from_bytes(
    bytes: In<c_void>,
    size: Length,
    replay: Out<Handle<Replay>>,
) -> Code {
    replay.answer(|| Ok(Handle::new(Replay(bossforge::Replay::from_bytes(bytes.bytes(size)?)?))))
}

/// Gives the bytes of its file, which `bossforge replay` prints.
#[unsafe(no_mangle)]
pub extern "C" fn bf_replay_to_bytes(replay: Handle<Replay>, bytes: Out<Bytes>) -> Code {
    bytes.answer(|| replay.with(|replay| Ok(Bytes::new(replay.0.to_bytes()))))
}

/// Says how many inputs it has.
#[unsafe(no_mangle)]
pub extern "C" fn bf_replay_steps(replay: Handle<Replay>, steps: Out<usize>) -> Code {
    steps.answer(|| replay.with(|replay| Ok(replay.0.steps())))
}

/// Gives one of its inputs, counted from 0, for `bf_game_step_json`.
#[unsafe(no_mangle)]
pub extern "C" fn bf_replay_input(replay: Handle<Replay>, index: usize, input: Out<Bytes>) -> Code {
    let missing = || Failure::bad_argument(format_args!("the replay has no input {index}"));
    input.answer(|| replay.with(|replay| replay.0.input(index).map(Bytes::new).ok_or_else(missing)))
}

/// Starts its game as it began.
#[unsafe(no_mangle)]
pub extern "C" fn bf_replay_start(replay: Handle<Replay>, game: Out<Handle<Game>>) -> Code {
    game.answer(|| replay.with(|replay| Ok(Game::keep(replay.0.start()?))))
}

/// Plays it by this release's rules. If they diverge from it, it is bad data, and the message has the
/// step.
#[unsafe(no_mangle)]
pub extern "C" fn bf_replay_verify(replay: Handle<Replay>) -> Code {
    guard(|| match replay.with(|replay| Ok(replay.0.verify()?))? {
        Some(parting) => Err(Failure::new(Code::BadData, parting)),
        None => Ok(()),
    })
}

//! Starting and stepping a match battle.

mod deck;
mod input;
mod preview;
mod view;

use bossforge::AnyGame;
use bossforge::turn::Fight;

use crate::error::{Code, Fallible, guard};
use crate::game::{Game, is_not};
use crate::handle::Handle;
use crate::mirror::ToC;
use crate::pack::Pack;
use crate::pointer::{In, Length, Out, Str};
use crate::shapes::{Options, TurnEvent};
use input::TurnInput;

type Events = std::collections::VecDeque<TurnEvent>;

pub(crate) fn with<R>(
    game: Handle<Game>,
    body: impl FnOnce(&mut Fight, &mut Events) -> Fallible<R>,
) -> Fallible<R> {
    game.with(|Game { any, waiting }| {
        let AnyGame::Turn(fight) = any else { return Err(is_not("a match battle")) };
        body(fight, &mut waiting.turn)
    })
}

/// Starts a match battle against an enemy or an encounter, and runs it up to the player's first
/// turn.
#[unsafe(no_mangle)]
pub extern "C" fn bf_turn_start(
    pack: Handle<Pack>,
    id: Str,
    options: In<Options>,
    game: Out<Handle<Game>>,
) -> Code {
    game.answer(|| {
        Game::start(pack, &id, &options, |pack, id, options, waiting| {
            Fight::start(pack, id, options, |it| waiting.turn.push_back(it.to_c()))
                .map(AnyGame::Turn)
        })
    })
}

/// Takes one input, and runs the fight up to the player's next decision.
#[unsafe(no_mangle)]
pub extern "C" fn bf_turn_step(game: Handle<Game>, input: In<TurnInput>) -> Code {
    guard(|| {
        let input = input.get("`input`")?.read()?;
        with(game, |fight, events| Ok(fight.step(&input, |it| events.push_back(it.to_c()))?))
    })
}

/// Takes waiting events, oldest first. `count` is how many it took, and those that do not fit wait.
#[unsafe(no_mangle)]
pub extern "C" fn bf_turn_events(
    game: Handle<Game>,
    events: Out<TurnEvent>,
    capacity: Length,
    count: Out<usize>,
) -> Code {
    events.list(capacity, count, |buffer| {
        with(game, |_, events| Ok(buffer.take(std::iter::from_fn(|| events.pop_front()))))
    })
}

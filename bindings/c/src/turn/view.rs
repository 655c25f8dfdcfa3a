//! What a player may see of a match battle.

use bossforge::turn;

use super::with;
use crate::error::{Code, Failure, Fallible};
use crate::game::Game;
use crate::handle::Handle;
use crate::label::LabelPointer;
use crate::mirror::{Cell, ToC};
use crate::pointer::{Length, Out};
use crate::shapes::{BlockView, EnemyView, ItemView, Part, TurnStatusView, TurnView};

pub(super) fn with_view<R>(game: Handle<Game>, body: impl FnOnce(turn::View) -> R) -> Fallible<R> {
    with(game, |fight, _| Ok(body(fight.view())))
}

fn with_enemy<R>(
    game: Handle<Game>,
    place: u32,
    body: impl FnOnce(&turn::EnemyView) -> R,
) -> Fallible<R> {
    with_view(game, |view| view.enemies.get(place as usize).map(body))?
        .ok_or_else(|| Failure::bad_argument(format_args!("there is no enemy at place {place}")))
}

/// Gives the round, the outcome and the player.
#[unsafe(no_mangle)]
pub extern "C" fn bf_turn_view(game: Handle<Game>, view: Out<TurnView>) -> Code {
    view.answer(|| with_view(game, |view| view.to_c()))
}

/// Lists the enemies from the left, each with its intent. An index into them is a `place`.
#[unsafe(no_mangle)]
pub extern "C" fn bf_turn_enemies(
    game: Handle<Game>,
    enemies: Out<EnemyView>,
    capacity: Length,
    count: Out<usize>,
) -> Code {
    enemies.list(capacity, count, |buffer| with_view(game, |view| buffer.fill(&view.enemies)))
}

/// Lists the player's statuses.
#[unsafe(no_mangle)]
pub extern "C" fn bf_turn_player_statuses(
    game: Handle<Game>,
    statuses: Out<TurnStatusView>,
    capacity: Length,
    count: Out<usize>,
) -> Code {
    statuses.list(capacity, count, |buffer| with_view(game, |it| buffer.fill(&it.player.statuses)))
}

/// Lists the items that the player has.
#[unsafe(no_mangle)]
pub extern "C" fn bf_turn_items(
    game: Handle<Game>,
    items: Out<ItemView>,
    capacity: Length,
    count: Out<usize>,
) -> Code {
    items.list(capacity, count, |buffer| with_view(game, |view| buffer.fill(&view.items)))
}

/// Lists the statuses of the enemy at `place`.
#[unsafe(no_mangle)]
pub extern "C" fn bf_turn_enemy_statuses(
    game: Handle<Game>,
    place: u32,
    statuses: Out<TurnStatusView>,
    capacity: Length,
    count: Out<usize>,
) -> Code {
    statuses.list(capacity, count, |buffer| with_enemy(game, place, |it| buffer.fill(&it.statuses)))
}

to_c!((Cell, turn::BlockView<'_>) => BlockView, |it| BlockView { cell: it.0, ..it.1.to_c() });

/// Lists the board's blocks, up each column from the left. A hosted fight has none.
#[unsafe(no_mangle)]
pub extern "C" fn bf_turn_board(
    game: Handle<Game>,
    blocks: Out<BlockView>,
    capacity: Length,
    count: Out<usize>,
) -> Code {
    blocks.list(capacity, count, |buffer| {
        with_view(game, |view| {
            let columns = view.board.into_iter().flat_map(|board| board.columns);
            buffer.fill(columns.zip(0..).flat_map(|(blocks, column)| {
                blocks.into_iter().zip(0..).map(move |(block, row)| (Cell { column, row }, block))
            }))
        })
    })
}

/// Lists the kinds of effect in the intent of the enemy at `place`, each with the pack's icon.
#[unsafe(no_mangle)]
pub extern "C" fn bf_turn_intent_kinds(
    game: Handle<Game>,
    place: u32,
    kinds: Out<LabelPointer>,
    capacity: Length,
    count: Out<usize>,
) -> Code {
    kinds.list(capacity, count, |buffer| {
        with_enemy(game, place, |enemy| buffer.fill(&enemy.intent.kinds))
    })
}

/// Lists the effects in the intent of the enemy at `place`, with their amounts as things stand.
#[unsafe(no_mangle)]
pub extern "C" fn bf_turn_intent_parts(
    game: Handle<Game>,
    place: u32,
    parts: Out<Part>,
    capacity: Length,
    count: Out<usize>,
) -> Code {
    parts.list(capacity, count, |buffer| {
        with_enemy(game, place, |enemy| buffer.fill(&enemy.intent.parts))
    })
}

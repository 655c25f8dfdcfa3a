//! What a player may see of a match battle.

use bossforge::turn;

use super::input::Cell;
use super::intent::Intent;
use super::with;
use crate::actor::{Actor, Outcome};
use crate::error::{Code, Failure, Fallible};
use crate::game::Game;
use crate::handle::Handle;
use crate::label::LabelPointer;
use crate::mirror::whole;
use crate::pointer::{Length, Out};

/// The player of a match battle.
#[derive(Default)]
#[repr(C)]
pub struct TurnPlayerView {
    hp: i32,
    max_hp: i32,
    defense: i32,
    max_defense: i32,
    coins: i32,
    /// Whether passing is the only legal input.
    is_stunned: bool,
}

impl From<turn::PlayerView<'_>> for TurnPlayerView {
    fn from(player: turn::PlayerView) -> Self {
        copy!(player => { hp, max_hp, defense, max_defense, coins, is_stunned })
    }
}

/// A match battle as it stands.
#[derive(Default)]
#[repr(C)]
pub struct TurnView {
    /// From 1.
    round: i32,
    outcome: Outcome,
    player: TurnPlayerView,
    /// Where the fight takes place, if anywhere.
    environment: LabelPointer,
}

impl From<turn::View<'_>> for TurnView {
    fn from(view: turn::View) -> Self {
        copy!(view => { outcome, player, environment } and { round: whole(view.round) })
    }
}

/// How much of a threat an enemy is.
#[derive(Clone, Copy)]
#[repr(C)]
pub enum Rank {
    None,
    Tutorial,
    Normal,
    Elite,
    Boss,
}

mirror!(Rank: turn::Rank { Tutorial, Normal, Elite, Boss });

/// An enemy in a match battle.
#[repr(C)]
pub struct EnemyView {
    actor: Actor,
    rank: Rank,
    hp: i32,
    max_hp: i32,
    defense: i32,
    /// Its elite modifier, if any.
    elite: LabelPointer,
    /// Its phase, if it has more than one.
    phase: LabelPointer,
    is_enraged: bool,
    is_targetable: bool,
    intent: Intent,
}

impl From<&turn::EnemyView<'_>> for EnemyView {
    fn from(enemy: &turn::EnemyView) -> Self {
        copy!(enemy => {
            actor, rank, hp, max_hp, defense, elite, phase, is_enraged, is_targetable
        } and { intent: (&enemy.intent).into() })
    }
}

/// A status that an actor in a match battle holds.
#[repr(C)]
pub struct TurnStatusView {
    status: LabelPointer,
    amount: i32,
    /// The turns until the last of it ends, or 0 if some lasts the fight.
    turns: i32,
    /// The number to show beside its icon.
    shown: i32,
}

impl From<&turn::StatusView<'_>> for TurnStatusView {
    fn from(status: &turn::StatusView) -> Self {
        copy!(status => { status, amount, turns, shown })
    }
}

/// A block on the board.
#[repr(C)]
pub struct BlockView {
    cell: Cell,
    block: LabelPointer,
    /// The id `wild` joins any path, and `none` joins no path.
    colour: LabelPointer,
}

fn with_view<R>(game: Handle<Game>, body: impl FnOnce(turn::View) -> R) -> Fallible<R> {
    with(game, |fight, _| Ok(body(fight.view())))
}

pub(super) fn with_enemy<R>(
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
    view.answer(|| with_view(game, |view| view.into()))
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
                blocks.into_iter().zip(0..).map(move |(it, row)| BlockView {
                    cell: Cell { column, row },
                    block: it.block.into(),
                    colour: it.colour.into(),
                })
            }))
        })
    })
}

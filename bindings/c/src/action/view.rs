//! What a game draws of a fight in real time.

use bossforge::action::{self, Refusal, View};

use super::actor::ActorView;
use super::kinds::GearKind;
use super::report::{Position, ShotId};
use super::with;
use crate::actor::{ActorId, Outcome, Percent, percent};
use crate::error::{Code, Fallible};
use crate::game::Game;
use crate::handle::Handle;
use crate::label::LabelPointer;
use crate::mirror::whole;
use crate::pointer::{Length, Out};

/// What only the player has, in real time.
#[derive(Default)]
#[repr(C)]
pub struct ActionPlayerView {
    /// The monster that it is locked on to.
    lock: ActorId,
    has_lock: bool,
    /// The attack rating of its weapon.
    attack: i32,
    defense: i32,
    /// The weight that it carries, as a share of its limit.
    load: Percent,
    /// The roll that this load allows, if any.
    roll: LabelPointer,
    is_two_handed: bool,
    /// How many millimetres away it can be heard.
    noise: i32,
}

impl From<action::PlayerView<'_>> for ActionPlayerView {
    fn from(player: action::PlayerView) -> Self {
        copy!(player => { attack, defense, roll, is_two_handed, noise } and {
            lock: player.lock.map_or(0, action::ActorId::to_bits),
            has_lock: player.lock.is_some(),
            load: percent(player.load),
        })
    }
}

/// A fight in real time as it stands.
#[derive(Default)]
#[repr(C)]
pub struct ActionFightView {
    /// How many ticks have been played.
    tick: i32,
    outcome: Outcome,
    player: ActionPlayerView,
}

/// Something that the player owns.
#[repr(C)]
pub struct GearView {
    label: LabelPointer,
    kind: GearKind,
    count: i32,
    /// For an item, what the controls call it.
    item: u16,
    is_worn: bool,
    /// For a part: its id is how it makes the weapon look.
    look: LabelPointer,
}

impl From<action::GearView<'_>> for GearView {
    fn from(gear: action::GearView) -> Self {
        copy!(gear => { label, kind, count, is_worn } and {
            item: gear.item.unwrap_or(0),
            look: LabelPointer::of_word(gear.look),
        })
    }
}

/// A status that an actor has in real time, or that is building up on it.
#[repr(C)]
pub struct ActionStatusView {
    status: LabelPointer,
    amount: i32,
    /// The amount at which it will take hold, or 0 once it has.
    threshold: i32,
    /// How long it has left.
    ticks: i32,
}

impl From<action::StatusView<'_>> for ActionStatusView {
    fn from(status: action::StatusView) -> Self {
        copy!(status => { status, amount } and {
            threshold: status.threshold.unwrap_or(0),
            ticks: whole(status.ticks),
        })
    }
}

/// A projectile in flight.
#[repr(C)]
pub struct ShotView {
    id: ShotId,
    owner: ActorId,
    /// The move or the item that it came from.
    label: LabelPointer,
    at: Position,
    velocity: Position,
    radius: i32,
}

impl From<action::ShotView<'_>> for ShotView {
    fn from(shot: action::ShotView) -> Self {
        copy!(shot => { label, at, velocity, radius } and {
            id: shot.id.to_bits(),
            owner: shot.owner.to_bits(),
        })
    }
}

/// Loot on the ground.
#[repr(C)]
pub struct DropView {
    gear: LabelPointer,
    count: i32,
    at: Position,
}

impl From<action::DropView<'_>> for DropView {
    fn from(drop: action::DropView) -> Self {
        copy!(drop => { gear, count, at })
    }
}

fn with_view<R>(game: Handle<Game>, body: impl FnOnce(View) -> R) -> Fallible<R> {
    with(game, |fight, _| Ok(body(fight.view())))
}

/// Gives the tick, the outcome, and what only the player has.
#[unsafe(no_mangle)]
pub extern "C" fn bf_action_view(game: Handle<Game>, view: Out<ActionFightView>) -> Code {
    view.answer(|| {
        with_view(game, |view| ActionFightView {
            tick: whole(view.tick()),
            outcome: view.outcome().into(),
            player: view.player().into(),
        })
    })
}

/// Gives one actor. An id that has gone stale is refused.
#[unsafe(no_mangle)]
pub extern "C" fn bf_action_actor(game: Handle<Game>, id: ActorId, actor: Out<ActorView>) -> Code {
    let id = action::ActorId::from_bits(id);
    actor.answer(|| {
        Ok(with_view(game, |view| view.actor(id).map(ActorView::from))?
            .ok_or(Refusal::NoSuchActor)?)
    })
}

/// Lists the player, and then each monster. The dead are among them.
#[unsafe(no_mangle)]
pub extern "C" fn bf_action_actors(
    game: Handle<Game>,
    actors: Out<ActorView>,
    capacity: Length,
    count: Out<usize>,
) -> Code {
    actors.list(capacity, count, |buffer| with_view(game, |view| buffer.fill(view.actors())))
}

/// Lists an actor's statuses.
#[unsafe(no_mangle)]
pub extern "C" fn bf_action_statuses(
    game: Handle<Game>,
    id: ActorId,
    statuses: Out<ActionStatusView>,
    capacity: Length,
    count: Out<usize>,
) -> Code {
    let id = action::ActorId::from_bits(id);
    statuses.list(capacity, count, |buffer| with_view(game, |view| buffer.fill(view.statuses(id))))
}

/// Lists everything that the player has any of, with its items first.
#[unsafe(no_mangle)]
pub extern "C" fn bf_action_inventory(
    game: Handle<Game>,
    gear: Out<GearView>,
    capacity: Length,
    count: Out<usize>,
) -> Code {
    gear.list(capacity, count, |buffer| with_view(game, |view| buffer.fill(view.inventory())))
}

/// Lists the projectiles in flight.
#[unsafe(no_mangle)]
pub extern "C" fn bf_action_shots(
    game: Handle<Game>,
    shots: Out<ShotView>,
    capacity: Length,
    count: Out<usize>,
) -> Code {
    shots.list(capacity, count, |buffer| with_view(game, |view| buffer.fill(view.shots())))
}

/// Lists the loot on the ground.
#[unsafe(no_mangle)]
pub extern "C" fn bf_action_drops(
    game: Handle<Game>,
    drops: Out<DropView>,
    capacity: Length,
    count: Out<usize>,
) -> Code {
    drops.list(capacity, count, |buffer| with_view(game, |view| buffer.fill(view.drops())))
}

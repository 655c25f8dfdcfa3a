//! What a boss or a phase controller shows, and its events.

use super::controller;
use crate::actor::{Percent, percent};
use crate::error::Code;
use crate::game::Game;
use crate::handle::Handle;
use crate::mirror::whole;
use crate::pointer::{Length, Out};

/// A boss or a phase controller as it stands.
#[derive(Default)]
#[repr(C)]
pub struct BossView {
    hp: i32,
    max_hp: i32,
    /// The ratio that thresholds are measured on.
    hp_ratio: Percent,
    /// The current phase, from 0. It is the new one from the start of its transition.
    phase: i32,
    /// The time since that phase's transition completed.
    phase_time: i32,
    in_transition: bool,
    is_enraged: bool,
    /// At a gate it can have no HP and still live.
    is_dead: bool,
}

/// The kinds of event that a boss has.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum BossHappening {
    #[default]
    None,
    /// `phase` was passed over.
    Skip,
    /// The transition into `phase` has begun. The boss takes no damage until it completes.
    Transition,
    /// The transition into `phase` has completed: by its timeout, if `timed_out`.
    Phase,
    /// The phase's enrage timer has run out.
    Enrage,
    /// A transition has ended move `index` early. Stop playing it.
    MoveCut,
    /// No signal ended move `index` in time, so it counts as finished.
    MoveTimedOut,
    /// The boss has died. Nothing follows.
    Death,
}

/// Something that a boss's host should act on. Its kind names the fields that it has.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct BossEvent {
    what: BossHappening,
    phase: i32,
    index: i32,
    timed_out: bool,
}

impl From<bossforge::BossEvent> for BossEvent {
    fn from(event: bossforge::BossEvent) -> Self {
        let blank = Self::default();
        flatten!(event, bossforge::BossEvent => BossHappening, blank, {
            Skip { phase } => { phase: whole(phase) },
            Transition { phase } => { phase: whole(phase) },
            Phase { phase, timed_out } => { phase: whole(phase), timed_out },
            Enrage {} => {},
            MoveCut { index } => { index: whole(index) },
            MoveTimedOut { index } => { index: whole(index) },
            Death {} => {},
        })
    }
}

/// Gives its HP and its phase.
#[unsafe(no_mangle)]
pub extern "C" fn bf_boss_view(game: Handle<Game>, view: Out<BossView>) -> Code {
    view.answer(|| {
        game.with(|game| {
            let boss = controller(&mut game.any)?;
            Ok(BossView {
                hp: boss.hp(),
                max_hp: boss.max_hp(),
                hp_ratio: percent(boss.hp_ratio()),
                phase: whole(boss.phase()),
                phase_time: whole(boss.phase_time()),
                in_transition: boss.in_transition(),
                is_enraged: boss.is_enraged(),
                is_dead: boss.is_dead(),
            })
        })
    })
}

/// Takes waiting events, oldest first. `count` is how many it took, and those that do not fit wait.
#[unsafe(no_mangle)]
pub extern "C" fn bf_boss_events(
    game: Handle<Game>,
    events: Out<BossEvent>,
    capacity: Length,
    count: Out<usize>,
) -> Code {
    events.list(capacity, count, |buffer| {
        game.with(|Game { any, waiting }| {
            let later = controller(any)?.events().map(BossEvent::from);
            Ok(buffer.take(std::iter::from_fn(|| waiting.boss.pop_front()).chain(later)))
        })
    })
}

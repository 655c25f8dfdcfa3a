//! The means that tell one player in real time from another. All can be read off a replay.

use bossforge_action::rules::{Action, ActionId, ActionKind};
use bossforge_action::{
    Awareness, Button, Cause, Controls, Event, Fight, Happening, Observation, Stage,
};
use bossforge_core::{Id, Time};

use crate::study::{Notes, Reply, kind};

/// A move with a shorter windup tries a reaction, and one with a longer tries timing.
const QUICK: Time = 40;
const SAMPLE_EVERY: Time = 10;
/// Farther out than this, a press says no more.
const FAR_OFF: i64 = 20;

#[derive(Clone, Copy)]
pub(super) enum Mark {
    /// By sample: whether any monster has noticed the player, and how the player stands.
    Noticed,
    Stamina,
    Winded,
    Guarding,
    Swinging,
    SwingingAtTheReady,
    SwingingAtAWindup,
    /// By tick.
    Lost,
    Dealt,
    Rolls,
    Parries,
    /// The share of its HP that it has as it drinks, and whether a hit finds it in its own move.
    DrinksAt,
    HitInAMove,
    /// The first of those that each [`Pace`] of move has, and after them each move.
    ByPace,
}

#[derive(Clone, Copy)]
enum Pace {
    Quick,
    Slow,
    Held,
    Count,
}

#[derive(Clone, Copy)]
enum OfMove {
    Hit,
    Blocked,
    Answered,
    Late,
    Off,
    Count,
}

/// A mark of a move is noted twice: with others of its pace, and alone.
fn note(id: ActionId, action: &Action, mark: OfMove, value: i64, notes: &mut Notes) {
    let pace = match action.windup() {
        _ if action.delay[1] > 0 => Pace::Held,
        ..QUICK => Pace::Quick,
        _ => Pace::Slow,
    };
    for group in [pace as usize, Pace::Count as usize + id.index()] {
        notes.mark(Mark::ByPace as usize + group * OfMove::Count as usize + mark as usize, value);
    }
}

pub(super) fn look(observed: Observation, controls: &Controls, notes: &mut Notes) {
    let player = observed.player();
    for (button, mark) in [(Button::Roll, Mark::Rolls), (Button::Parry, Mark::Parries)] {
        if controls.is_pressed(button) {
            notes.study.marks.add(mark as usize, [1, 0]);
        }
    }
    if controls.is_pressed(Button::Item) {
        let (hp, max_hp) = player.hp();
        notes.mark(Mark::DrinksAt as usize, 1000 * i64::from(hp) / i64::from(max_hp.max(1)));
    }
    if !observed.now().is_multiple_of(SAMPLE_EVERY) {
        return;
    }
    let is_noticed = observed.foes().any(|it| it.hp().0 > 0 && it.awareness() == Awareness::Combat);
    notes.mark(Mark::Noticed as usize, is_noticed);
    let Some(target) = observed.locked() else { return };
    let own = player.tell().filter(|it| it.action.kind == ActionKind::Move);
    let is_beginning = own.is_some_and(|it| it.clock < SAMPLE_EVERY);
    let theirs = target.tell().map(|it| it.stage);
    let stamina = 1000 * i64::from(player.stamina()) / i64::from(player.body().stamina.max(1));
    notes.mark(Mark::Stamina as usize, stamina);
    notes.mark(Mark::Winded as usize, stamina < 150);
    notes.mark(Mark::Guarding as usize, player.has_guard_up());
    notes.mark(Mark::Swinging as usize, own.is_some());
    match theirs {
        None if target.helpless_for() == 0 => {
            notes.mark(Mark::SwingingAtTheReady as usize, is_beginning)
        }
        Some(Stage::Windup) => notes.mark(Mark::SwingingAtAWindup as usize, own.is_some()),
        _ => {}
    }
}

pub(super) fn event(event: &Event, notes: &mut Notes) {
    let marks = &mut notes.study.marks;
    match (event.what, kind(event.actor)) {
        (Happening::Damage { amount, .. }, Some(_)) => {
            marks.add(Mark::Dealt as usize, [amount.into(), 0])
        }
        (Happening::Damage { cause: Cause::Hit, .. }, None) => {
            marks.add(Mark::HitInAMove as usize, [0, 1])
        }
        (Happening::Finish { cut: true, .. }, None) => marks.add(Mark::HitInAMove as usize, [1, 0]),
        _ => {}
    }
}

pub(super) fn press(id: ActionId, action: &Action, late: i64, notes: &mut Notes) {
    note(id, action, OfMove::Late, late.clamp(-FAR_OFF, FAR_OFF), notes);
    note(id, action, OfMove::Off, late.abs().min(FAR_OFF), notes);
}

pub(super) fn reply(
    id: ActionId,
    action: &Action,
    reply: Reply,
    is_answered: bool,
    notes: &mut Notes,
) {
    if reply > Reply::Interrupted {
        note(id, action, OfMove::Hit, (reply == Reply::Hit).into(), notes);
        note(id, action, OfMove::Blocked, (reply == Reply::Blocked).into(), notes);
        note(id, action, OfMove::Answered, is_answered.into(), notes);
    }
}

pub(super) fn close(fight: &Fight, lost: u128, notes: &mut Notes) {
    let (ticks, lost) = (fight.now().into(), lost as i64);
    notes.study.marks.add(Mark::Lost as usize, [lost, ticks]);
    for mark in [Mark::Dealt, Mark::Rolls, Mark::Parries] {
        notes.study.marks.add(mark as usize, [0, ticks]);
    }
}

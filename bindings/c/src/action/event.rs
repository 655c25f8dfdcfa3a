//! The events of a fight in real time.

use bossforge::action;

use super::controls::Buttons;
use super::kinds::{ActionKind, Awareness, Cause, Denial, Miss};
use super::report::{Position, ShotId, Signal, Ticket};
use crate::actor::{Actor, ActorId, Outcome, Reason, Source};
use crate::label::LabelPointer;
use crate::mirror::whole;

/// The kinds of event in real time.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum ActionHappening {
    #[default]
    None,
    /// A monster chose `move`, for `reason`.
    Choice,
    /// The actor began `move`. Play its cue, and have its signals quote `ticket`.
    Move,
    /// The actor began `action`, of a `kind` other than a move.
    Action,
    /// A charge or a delay holds the actor's windup still, until the release.
    Hold,
    /// The windup goes on, after being held for `ticks`.
    Release,
    /// `strike` of the actor's move can hit.
    Open,
    /// `strike` can hit no more.
    Close,
    /// The actor launched `shot`, `at` a place.
    Shot,
    /// `shot` is gone.
    ShotEnd,
    /// `action` has ended: in its own time, or early if `cut`.
    Finish,
    /// The actor's guard is being `raised`, or lowered.
    Guard,
    /// The player's `button` did nothing, and `why`.
    Refused,
    /// The actor ran out of stamina.
    Exhausted,
    /// The actor lost `amount` by a `cause`, to `source` and its `move`. `hp` is what is left.
    Damage,
    /// A strike of `source` passed through the actor's roll.
    Evade,
    /// The actor could not be hurt by `source`.
    Immune,
    /// The actor blocked `source` for `stamina`, and is stiff for `ticks`.
    Block,
    /// `source` broke the actor's guard.
    GuardBreak,
    /// The actor was parried `by` another. It is Groggy once none are `left`.
    Parried,
    /// A roll or a parry, by its `kind`, was a `miss` by `ticks`.
    Mistimed,
    /// The actor is held in a critical `by` another, perhaps `from_behind`.
    Seized,
    /// The actor flinches for `ticks`.
    Flinch,
    /// The actor is Groggy for `ticks`.
    Groggy,
    /// The actor is frozen for `ticks`. Pause its animation.
    HitStop,
    /// The actor regained `amount`, and has `hp`.
    Heal,
    /// The actor's `max_hp` changed, and it has `hp`.
    MaxHp,
    /// `amount` of `status` took hold of the actor for `ticks`.
    Status,
    /// `status` left the actor.
    StatusEnd,
    /// A monster's `awareness` changed.
    Awareness,
    /// The player locked on to `target`, or with none, let go.
    Lock,
    /// A monster dropped `count` of `gear`, `at` a place.
    Drop,
    /// The player picked up `count` of `gear`.
    PickUp,
    /// The actor passed over `phase`.
    Skip,
    /// The actor began `ticks` of transition into `phase`. The signal that ends it quotes `ticket`.
    Transition,
    /// The actor completed its transition into `phase`.
    Phase,
    /// The actor's enrage timer ran out.
    Enrage,
    /// The actor joined the fight with `hp`, `at` a place.
    Summon,
    /// The actor split, and is gone. Its parts follow as summons.
    Split,
    /// The actor died.
    Death,
    /// Your `signal` for `strike` of `action` came `ticks` later than the pack has it.
    Drift,
    /// Your `signal` for `strike` of `action` did not come, and the fight went on without it.
    TimedOut,
    /// The fight ended in `outcome`.
    End,
    /// The actor left the fight alive.
    Flee,
}

/// Something that happened in real time. Its kind names the fields that it has.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct ActionEvent {
    what: ActionHappening,
    /// The tick, from 1. What happens as the fight starts is at 0.
    t: i32,
    /// Whom it happened to, or who did it.
    actor: Actor,
    /// The same actor, as reports and views name it.
    id: ActorId,
    ticket: Ticket,
    source: Source,
    by: Source,
    target: Source,
    r#move: LabelPointer,
    action: LabelPointer,
    phase: LabelPointer,
    status: LabelPointer,
    gear: LabelPointer,
    at: Position,
    shot: ShotId,
    amount: i32,
    hp: i32,
    max_hp: i32,
    stamina: i32,
    ticks: i32,
    strike: i32,
    count: i32,
    left: i32,
    kind: ActionKind,
    reason: Reason,
    cause: Cause,
    button: Buttons,
    why: Denial,
    miss: Miss,
    awareness: Awareness,
    signal: Signal,
    outcome: Outcome,
    cut: bool,
    raised: bool,
    from_behind: bool,
}

impl From<action::Event<'_>> for ActionEvent {
    fn from(event: action::Event) -> Self {
        let (t, actor, id) = (whole(event.t), event.actor.into(), event.id.to_bits());
        let blank = Self { t, actor, id, ..Self::default() };
        flatten!(event.what, action::Happening<'p> => ActionHappening, blank, {
            Choice { chosen, reason } => { r#move: chosen, reason },
            Move { used, ticket, .. } => { r#move: used, ticket: ticket.to_bits() },
            Action { kind, action, .. } => { kind, action },
            Hold {} => {},
            Release { ticks } => { ticks: whole(ticks) },
            Open { strike } => { strike },
            Close { strike } => { strike },
            Shot { shot, at } => { shot: shot.to_bits(), at },
            ShotEnd { shot } => { shot: shot.to_bits() },
            Finish { action, cut } => { action, cut },
            Guard { raised } => { raised },
            Refused { button, why } => { button, why },
            Exhausted {} => {},
            Damage { source, amount, hp, cause, by, .. } => { source, amount, hp, cause, r#move: by },
            Evade { source } => { source },
            Immune { source } => { source },
            Block { source, stamina, ticks } => { source, stamina, ticks: whole(ticks) },
            GuardBreak { source } => { source },
            Parried { by, left } => { by, left },
            Mistimed { kind, miss, ticks } => { kind, miss, ticks: whole(ticks) },
            Seized { by, from_behind } => { by, from_behind },
            Flinch { ticks } => { ticks: whole(ticks) },
            Groggy { ticks } => { ticks: whole(ticks) },
            HitStop { ticks } => { ticks: whole(ticks) },
            Heal { amount, hp } => { amount, hp },
            MaxHp { max_hp, hp } => { max_hp, hp },
            Status { status, amount, ticks } => { status, amount, ticks: whole(ticks) },
            StatusEnd { status } => { status },
            Awareness { awareness } => { awareness },
            Lock { target } => { target: target.map(Source::from).unwrap_or_default() },
            Drop { gear, count, at } => { gear, count, at },
            PickUp { gear, count } => { gear, count },
            Skip { phase } => { phase },
            Transition { phase, ticks, ticket, .. } => {
                phase, ticks: whole(ticks), ticket: ticket.to_bits()
            },
            Phase { phase } => { phase },
            Enrage {} => {},
            Summon { hp, at } => { hp, at },
            Split {} => {},
            Flee {} => {},
            Death {} => {},
            Drift { action, signal, ticks } => {
                action, ticks, signal: Signal::of(signal).0, strike: Signal::of(signal).1
            },
            TimedOut { action, signal } => {
                action, signal: Signal::of(signal).0, strike: Signal::of(signal).1
            },
            End { outcome } => { outcome },
        })
    }
}

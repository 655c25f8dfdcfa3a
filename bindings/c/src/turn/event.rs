//! A match battle's events.

use bossforge::turn;

use crate::actor::{Actor, Outcome, Reason, Source};
use crate::label::LabelPointer;
use crate::mirror::whole;

/// The kinds of event in a match battle.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum TurnHappening {
    #[default]
    None,
    /// The player played a path of `colour`, worth `value`.
    Path,
    /// The board had no legal path, and was dealt again.
    Reshuffle,
    /// The actor turned `count` blocks into `block`.
    Scatter,
    /// The actor chose its next `move`, for `reason`. With none, it will wait.
    Choice,
    /// The actor spent its turn winding up `move`, which lands in `turns` more.
    Windup,
    /// The actor carried out `move`. Its effects follow.
    Move,
    /// A status took the actor's turn away.
    Stunned,
    /// `source` hurt the actor for `amount`, of which defense `blocked` some. `hp` is what is left.
    Damage,
    /// A hit from `source` missed.
    Evade,
    /// The actor is in a transition, and took no damage from `source`.
    Immune,
    /// The actor regained `amount`, and has `hp`.
    Heal,
    /// The actor's `max_hp` changed, and it has `hp`.
    MaxHp,
    /// The actor gained `amount` of defense, or lost some other than by a hit, and has `defense`.
    Defense,
    /// The actor was given `amount` of `status` for `turns`, and has `total`.
    Status,
    /// The last of `status` left the actor.
    StatusEnd,
    /// The player gained or lost `amount`, and has `coins`.
    Coins,
    /// The actor passed over `phase`.
    Skip,
    /// The actor began its transition into `phase`.
    Transition,
    /// The actor completed its transition into `phase`.
    Phase,
    /// The actor's enrage timer ran out.
    Enrage,
    /// The actor joined the fight, with `hp`.
    Summon,
    /// The actor split, and is gone. Its parts follow as summons.
    Split,
    /// The actor left the fight alive.
    Flee,
    /// The actor died.
    Death,
    /// The fight ended in `outcome`.
    End,
}

/// Something that happened in a match battle. Its kind names the fields that it has.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct TurnEvent {
    what: TurnHappening,
    /// The round, from 1.
    t: i32,
    /// Whom it happened to, or who did it.
    actor: Actor,
    source: Source,
    r#move: LabelPointer,
    phase: LabelPointer,
    status: LabelPointer,
    block: LabelPointer,
    colour: LabelPointer,
    amount: i32,
    blocked: i32,
    hp: i32,
    max_hp: i32,
    defense: i32,
    turns: i32,
    total: i32,
    coins: i32,
    count: i32,
    value: i32,
    reason: Reason,
    outcome: Outcome,
}

impl From<turn::Event<'_>> for TurnEvent {
    fn from(event: turn::Event) -> Self {
        let blank = Self { t: whole(event.t), actor: event.actor.into(), ..Self::default() };
        flatten!(event.what, turn::Happening<'p> => TurnHappening, blank, {
            Path { colour, value, .. } => { colour, value },
            Reshuffle {} => {},
            Scatter { block, count } => { block, count },
            Choice { chosen, reason } => { r#move: chosen, reason },
            Windup { coming, turns } => { r#move: coming, turns },
            Move { used } => { r#move: used },
            Stunned {} => {},
            Damage { source, amount, blocked, hp, .. } => { source, amount, blocked, hp },
            Evade { source } => { source },
            Immune { source } => { source },
            Heal { amount, hp } => { amount, hp },
            MaxHp { max_hp, hp } => { max_hp, hp },
            Defense { amount, defense } => { amount, defense },
            Status { status, amount, turns, total } => { status, amount, turns, total },
            StatusEnd { status } => { status },
            Coins { amount, coins } => { amount, coins },
            Skip { phase } => { phase },
            Transition { phase } => { phase },
            Phase { phase } => { phase },
            Enrage {} => {},
            Summon { hp } => { hp },
            Split {} => {},
            Flee {} => {},
            Death {} => {},
            End { outcome } => { outcome },
        })
    }
}

//! What an enemy is about to do.

use bossforge::turn::{self, Quantity};

use super::preview::Span;
use super::view::with_enemy;
use crate::error::Code;
use crate::game::Game;
use crate::handle::Handle;
use crate::label::LabelPointer;
use crate::pointer::{Length, Out};

/// What an enemy spends its turn on.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum IntentKind {
    /// Nothing.
    #[default]
    Wait,
    /// `move`, which is `windup` rounds away. At 0 it lands in this one.
    Move,
    /// The transition into `phase`.
    Transition,
    /// Nothing, because of a status.
    Stunned,
}

/// What an enemy is about to do.
#[derive(Default)]
#[repr(C)]
pub struct Intent {
    what: IntentKind,
    windup: i32,
    r#move: LabelPointer,
    phase: LabelPointer,
    /// The total that it deals in this round if the player passes, before the player's defense.
    damage: Span,
    /// Whether that span is sure to hold it.
    is_complete: bool,
    /// Whether that can reach the pack's mark for a heavy blow.
    is_heavy: bool,
}

impl From<&turn::Intent<'_>> for Intent {
    fn from(intent: &turn::Intent) -> Self {
        let turn::Intent { damage, is_complete, is_heavy, .. } = *intent;
        let blank = Self { damage: damage.into(), is_complete, is_heavy, ..Self::default() };
        flatten!(intent.what, turn::IntentKind<'p> => IntentKind, blank, {
            Wait {} => {},
            Move { shown, windup } => { r#move: shown, windup },
            Transition { phase } => { phase },
            Stunned {} => {},
        })
    }
}

/// The kinds of effect in a move.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum PartKind {
    #[default]
    None,
    /// `hits` hits of `amount` each. It may `ignore_defense`, and `drains` if it heals.
    Attack,
    /// Gains `amount` of defense.
    Defend,
    /// Takes `amount` of defense away.
    LoseDefense,
    /// Restores `amount` of HP.
    Heal,
    /// Costs `amount` of HP.
    LoseHp,
    /// Sets HP to `amount`.
    SetHp,
    /// Changes max HP by `amount`.
    MaxHp,
    /// Gives `amount` of `status` for `turns`.
    Status,
    /// Takes `status` away.
    Remove,
    /// Brings up to `count` of `enemy`.
    Summon,
    /// Splits into `count` of `enemy`.
    Split,
    /// Leaves the fight.
    Flee,
    /// Gives the player `amount` of coins, or takes some.
    Coins,
    /// Turns `count` blocks into `block`.
    Scatter,
    /// Makes `phase` due.
    Transform,
    /// Changes `counter`.
    Counter,
    /// Goes to `step` of the cycle.
    CycleStep,
}

/// Whom an enemy's effect lands on, as a pack's `target` names it.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum EffectTarget {
    #[default]
    None,
    Itself,
    Foe,
    Allies,
    Team,
    WeakestAlly,
    StrongestAlly,
    Leader,
    Minions,
}

mirror!(EffectTarget: turn::EffectTarget {
    Itself, Foe, Allies, Team, WeakestAlly, StrongestAlly, Leader, Minions
});

/// One effect of an intent, for a line of text. Its kind names the fields that it has.
#[derive(Default)]
#[repr(C)]
pub struct Part {
    what: PartKind,
    target: EffectTarget,
    amount: i32,
    hits: i32,
    turns: i32,
    count: i32,
    step: i32,
    status: LabelPointer,
    enemy: LabelPointer,
    block: LabelPointer,
    phase: LabelPointer,
    counter: LabelPointer,
    ignore_defense: bool,
    drains: bool,
    /// Whether `target` goes without saying: the player for an attack or a debuff, or else the enemy.
    is_usual_target: bool,
}

impl From<&turn::IntentPart<'_>> for Part {
    fn from(part: &turn::IntentPart) -> Self {
        // In a fight, every amount has been worked out.
        let exact = |amount| if let Quantity::Exact(amount) = amount { amount } else { 0 };
        let (target, is_usual_target) = (part.target.into(), part.is_usual_target);
        let blank = Self { target, is_usual_target, ..Self::default() };
        flatten!(part.what, turn::Part<'p> => PartKind, blank, {
            Attack { amount, hits, ignore_defense, drains } => {
                amount: exact(amount), hits, ignore_defense, drains
            },
            Defend { amount } => { amount: exact(amount) },
            LoseDefense { amount } => { amount: exact(amount) },
            Heal { amount } => { amount: exact(amount) },
            LoseHp { amount } => { amount: exact(amount) },
            SetHp { amount } => { amount: exact(amount) },
            MaxHp { amount } => { amount: exact(amount) },
            Status { status, amount, turns } => { status, amount: exact(amount), turns },
            Remove { status } => { status },
            Summon { enemy, count } => { enemy, count },
            Split { enemy, count } => { enemy, count },
            Flee {} => {},
            Coins { amount } => { amount: exact(amount) },
            Scatter { block, count } => { block, count },
            Transform { phase } => { phase },
            Counter { counter, .. } => { counter },
            CycleStep { step } => { step },
        })
    }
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
        with_enemy(game, place, |enemy| buffer.fill(enemy.intent.kinds.iter().copied()))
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

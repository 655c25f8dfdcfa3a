//! What the player can do in a match battle.

use bossforge::turn::{self, HostEffect, Input, Path};

use crate::checked::narrow;
use crate::error::Fallible;
use crate::mirror::Cell;
use crate::pointer::{In, Length, Str, Unchecked};

pub(super) fn read_path(cells: &In<Cell>, length: Length) -> Fallible<Path> {
    let read =
        |cell: &Cell| turn::Cell::new(cell.column.try_into().ok()?, cell.row.try_into().ok()?);
    let path = cells.slice(length, "`path`")?.iter().map(read).collect::<Option<Path>>();
    Ok(path.ok_or(turn::Refusal::OffBoard)?)
}

/// The kinds of input. A fight with a board takes paths, and one with a deck takes cards. A hosted
/// one takes the effects, after which the turn goes on.
#[derive(Clone, Copy)]
#[repr(C)]
pub enum TurnInputKind {
    /// Ends the turn.
    Pass,
    /// Plays `path` against `target`, and ends the turn.
    Path,
    /// One hit of `amount` on `target`.
    Attack,
    /// One hit of `amount` on every enemy.
    AttackAll,
    /// One hit of `amount` on `target` that skips its armor and defense.
    AttackPastDefense,
    /// The player gains `amount` of defense.
    Defend,
    /// The player regains `amount` of HP.
    Heal,
    /// The player loses `amount` of HP, past armor and defense.
    LoseHp,
    /// Gives the player `amount` of `status` for `turns`.
    Buff,
    /// Gives `target` `amount` of `status` for `turns`.
    Debuff,
    /// Plays the card at place `amount` of the hand on `target`. The turn goes on.
    Card,
    /// Discards or exhausts the card at place `amount` of the hand, when one is asked for.
    Choose,
    /// Uses the item at place `amount` of `bf_turn_items` on `target`. The turn goes on.
    Item,
}

/// One thing that the player does. Its kind names the fields that it has.
#[repr(C)]
pub struct TurnInput {
    what: Unchecked<TurnInputKind>,
    /// An enemy's place in the row, from 0 at the left. -1 names none, which will do when only one
    /// can be hit.
    target: i32,
    amount: i32,
    /// 0 is the whole fight.
    turns: i32,
    /// The id of one of the pack's statuses.
    status: Str,
    path: In<Cell>,
    path_length: Length,
}

impl TurnInput {
    pub(super) fn read(&self) -> Fallible<Input<'_>> {
        let target = (self.target != -1).then(|| narrow(self.target, "target")).transpose()?;
        let turns = narrow(self.turns, "turns")?;
        let (amount, status) = (self.amount, || self.status.get("`status`"));
        let effect = |effect| Input::Effect { effect, target };
        Ok(checked!(self.what, TurnInputKind {
            Pass => Input::Pass,
            Path => Input::Path { path: read_path(&self.path, self.path_length)?, target },
            Attack => effect(HostEffect::Attack(amount)),
            AttackAll => effect(HostEffect::AttackAll(amount)),
            AttackPastDefense => effect(HostEffect::AttackPastDefense(amount)),
            Defend => effect(HostEffect::Defend(amount)),
            Heal => effect(HostEffect::Heal(amount)),
            LoseHp => effect(HostEffect::LoseHp(amount)),
            Buff => effect(HostEffect::Buff { status: status()?, amount, turns }),
            Debuff => effect(HostEffect::Debuff { status: status()?, amount, turns }),
            Card => Input::Card { card: narrow(amount, "amount")?, target },
            Choose => Input::Choose { card: narrow(amount, "amount")? },
            Item => Input::Item { item: narrow(amount, "amount")?, target },
        }))
    }
}

//! What an input would do.

use bossforge::turn;

use super::input::TurnInput;
use super::with;
use crate::actor::Actor;
use crate::error::{Code, Fallible};
use crate::game::Game;
use crate::handle::Handle;
use crate::label::LabelPointer;
use crate::pointer::{In, Length, Out};

/// The lowest and highest that a figure can turn out. They are equal when no chance is involved.
#[derive(Default)]
#[repr(C)]
pub struct Span {
    low: i32,
    high: i32,
}

impl From<turn::Span> for Span {
    fn from(span: turn::Span) -> Self {
        Self { low: span.low, high: span.high }
    }
}

/// Whether something happens, when that may depend on chance.
#[derive(Default)]
#[repr(C)]
pub enum Likelihood {
    #[default]
    No,
    Maybe,
    Yes,
}

impl From<turn::Likelihood> for Likelihood {
    fn from(likelihood: turn::Likelihood) -> Self {
        match likelihood {
            turn::Likelihood::No => Self::No,
            turn::Likelihood::Maybe => Self::Maybe,
            turn::Likelihood::Yes => Self::Yes,
        }
    }
}

/// What an input would do to the player, up to the end of the round.
#[derive(Default)]
#[repr(C)]
pub struct Preview {
    /// Its HP once the input is played.
    hp: Span,
    /// Its defense once the input is played.
    defense: Span,
    /// Its HP once the enemies have acted too.
    hp_after_round: Span,
    dies: Likelihood,
    /// Whether every way that the chances can fall was tried.
    is_complete: bool,
}

/// What an input would do to one enemy, and what that enemy would then do.
#[repr(C)]
pub struct EnemyPreview {
    actor: Actor,
    /// The damage that it takes from the input, after armor and before defense.
    damage: Span,
    /// Its HP once the input is played.
    hp: Span,
    dies: Likelihood,
    changes_phase: Likelihood,
    /// The damage that it then deals to the player, before defense.
    intent_damage: Span,
    /// The move that it then carries out, if that is certain.
    r#move: LabelPointer,
}

impl From<&turn::EnemyPreview<'_>> for EnemyPreview {
    fn from(enemy: &turn::EnemyPreview) -> Self {
        copy!(enemy => { actor, damage, hp, dies, changes_phase, intent_damage } and {
            r#move: enemy.used.into(),
        })
    }
}

impl From<turn::Preview<'_>> for Preview {
    fn from(preview: turn::Preview) -> Self {
        copy!(preview => { hp, defense, hp_after_round, dies, is_complete })
    }
}

fn with_preview<R>(
    game: Handle<Game>,
    input: &In<TurnInput>,
    body: impl FnOnce(turn::Preview) -> R,
) -> Fallible<R> {
    with(game, |fight, _| Ok(body(fight.preview(&input.get("`input`")?.read()?)?)))
}

/// Says what would follow if the player gave this input and ended the turn. It changes nothing and
/// gives no dice away. An illegal input is refused.
#[unsafe(no_mangle)]
pub extern "C" fn bf_turn_preview(
    game: Handle<Game>,
    input: In<TurnInput>,
    preview: Out<Preview>,
) -> Code {
    preview.answer(|| with_preview(game, &input, |preview| preview.into()))
}

/// Lists the same for each enemy, from the left.
#[unsafe(no_mangle)]
pub extern "C" fn bf_turn_preview_enemies(
    game: Handle<Game>,
    input: In<TurnInput>,
    enemies: Out<EnemyPreview>,
    capacity: Length,
    count: Out<usize>,
) -> Code {
    enemies.list(capacity, count, |buffer| {
        with_preview(game, &input, |preview| buffer.fill(&preview.enemies))
    })
}

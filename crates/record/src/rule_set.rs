//! What every rule set can do, and the one list of them that the tools have.
//!
//! A tool that needs more of a rule set, such as its bots or its picture, has a trait of its own
//! beside this one. It reaches a pack's implementation through the macro here.

use std::fmt::Debug;

use bossforge_boss::Insight;
use bossforge_core::saved::InvalidSave;
use bossforge_core::{MoveId, Outcome, StateHash};
use bossforge_pack::Problem;
use bossforge_run::Run;
use bossforge_words::msg;
use serde_json::Value as Json;

use crate::catalog::Catalog;
use crate::event::{Event, Listener};
use crate::input::Unreadable;
use crate::script::Start;

/// A pack's compiled tables, as something that plays games.
pub trait RuleSet: Catalog + 'static {
    type Game: Debug + Send + Sync;
    /// One input. It names things by their ids.
    type Call<'a>;
    type Event<'p>: Event<'p>;

    fn read(json: &Json) -> Result<Self::Call<'_>, Unreadable>;

    /// A game as it begins, or as it stands in the saved state `from`.
    fn begin<'p>(
        &'p self,
        start: &Start,
        from: Option<&Json>,
        listener: &mut dyn Listener<'p, Self::Event<'p>>,
    ) -> Result<Self::Game, Problem>;

    /// A call that is refused changes nothing.
    fn take<'p>(
        &'p self,
        game: &mut Self::Game,
        call: Self::Call<'_>,
        listener: &mut dyn Listener<'p, Self::Event<'p>>,
    ) -> Result<(), Problem>;

    /// What a save holds.
    fn state(&self, game: &Self::Game) -> Json;

    fn hash(game: &Self::Game) -> StateHash;

    /// How a fight, or the whole of a run, has ended.
    fn outcome(game: &Self::Game) -> Option<Outcome>;

    /// The run that a game is in.
    fn run(_game: &Self::Game) -> Option<&Run> {
        None
    }
}

/// Gives `$body` a reference to the `Arc` of a pack's tables, as their own type.
#[macro_export]
macro_rules! with_rules {
    ($pack:expr, |$rules:ident| $body:expr) => {
        match &$pack.content {
            ::bossforge_pack::Content::Turn($rules) => $body,
            ::bossforge_pack::Content::Action($rules) => $body,
            ::bossforge_pack::Content::Boss($rules) => $body,
        }
    };
}

/// The error for work that needs a player's controls, which a boss alone lacks.
pub fn no_fights() -> Problem {
    Problem::new(msg!("no-fights")).help(msg!("no-fights-help"))
}

/// The enemy and the move that a designer has named.
pub(crate) fn find_move<'p>(
    mut enemies: impl Iterator<Item = Insight<'p>>,
    actor: &str,
    id: &str,
) -> Result<(Insight<'p>, MoveId), Problem> {
    let enemy = enemies.find(|enemy| enemy.actor.to_string() == actor);
    let enemy = enemy.ok_or(Problem::new(msg!("no-such-actor", actor)))?;
    Ok((enemy, Problem::find("move", &enemy.selector.moves, id)?))
}

/// The error for a state that is not one of its pack's.
pub(crate) fn invalid_state(invalid: &InvalidSave) -> Problem {
    Problem::new(msg!("state-invalid", key = invalid.to_string())).help(msg!("state-invalid-help"))
}

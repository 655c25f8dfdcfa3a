//! Each kind of game as something that a script can play and a save can hold.

pub mod arena;
pub mod battle;
pub mod boss;

use bossforge_boss::Insight;
use bossforge_core::saved::InvalidSave;
use bossforge_core::{MoveId, StateHash};
use bossforge_pack::{Content, Pack, Problem};
use bossforge_words::msg;
use serde_json::Value as Json;

use crate::event::EventRecorder;
use crate::script::{Kind, Start, Step};

pub(crate) trait Game {
    fn take(&mut self, step: &Step, recorder: &mut EventRecorder) -> Result<(), Problem>;

    fn hash(&self) -> StateHash;

    fn state(&self) -> Json;
}

/// A game as it begins, or as it stands in a saved state.
pub(crate) fn begin<'p>(
    pack: &'p Pack,
    start: &Start,
    from: Option<&Json>,
    recorder: &mut EventRecorder,
) -> Result<Box<dyn Game + 'p>, Problem> {
    Ok(match (start.kind, &pack.content) {
        (Kind::Boss, _) => Box::new(boss::Played::begin(pack, start, from, recorder)?),
        (Kind::Fight, Content::Action(rules)) => {
            Box::new((&**rules, arena::begin(rules, start, from, recorder)?))
        }
        _ => Box::new(battle::Played::begin(pack.turn()?, start, from, recorder)?),
    })
}

/// The enemy and the move that a designer has named.
pub fn find_move<'p>(
    mut enemies: impl Iterator<Item = Insight<'p>>,
    actor: &str,
    id: &str,
) -> Result<(Insight<'p>, MoveId), Problem> {
    let enemy = enemies.find(|enemy| enemy.actor.to_string() == actor);
    let enemy = enemy.ok_or(Problem::new(msg!("no-such-actor", actor = actor)))?;
    Ok((enemy, Problem::find("move", &enemy.selector.moves, id)?))
}

/// The error for a state that is not one of its pack's.
fn unfit(invalid: &InvalidSave) -> Problem {
    Problem::new(msg!("state-misfit", key = invalid.to_string())).help(msg!("state-misfit-help"))
}

//! `random`: a random walk over a random colour, or any card that can be played, at a random target.

use arrayvec::ArrayVec;
use bossforge_core::Dice;
use bossforge_turn::board::Path;
use bossforge_turn::rules::MAX_HAND;
use bossforge_turn::{Input, Observation};

use super::Bot;

/// How many walks it tries before it takes any legal path.
const TRIES: usize = 16;

#[inline(never)]
pub(crate) fn turn(bot: &Bot, observed: Observation, dice: &mut Dice) -> Input<'static> {
    let Some(board) = observed.board() else { return card(bot, observed, dice) };
    let rules = &observed.rules().board;
    let shortest = usize::from(rules.min_path);
    let mut walk = || {
        let colour = rules.plain_colours().nth(dice.below(rules.colours as u64) as usize)?;
        let mut free = board.usable_for(colour);
        let (mut path, mut ways) = (Path::new(), free);
        // Past the shortest length, it goes on three times in four.
        while let Some(cell) =
            ways.pick(dice).filter(|_| path.len() < shortest || dice.below(4) > 0)
        {
            path.push(cell);
            free = free.without(cell);
            ways = rules.grid.neighbours(cell) & free;
        }
        (path.len() >= shortest).then_some(path)
    };
    let Some(path) = (0..TRIES).find_map(|_| walk()).or_else(|| board.any_path(rules)) else {
        return Input::Pass;
    };
    Input::Path { path, target: target(bot, observed, dice) }
}

/// It ends its turn only when no card can be played.
fn card(bot: &Bot, observed: Observation, dice: &mut Dice) -> Input<'static> {
    let Some(hand) = observed.hand() else { return Input::Pass };
    if hand.choice().is_some() {
        return Input::Choose { card: dice.below(hand.cards().len() as u64) as u8 };
    }
    let mut playable = ArrayVec::<_, MAX_HAND>::new();
    playable.extend((0..).zip(hand.cards()).filter(|(_, id)| hand.price(**id).is_ok()));
    if playable.is_empty() {
        return Input::Pass;
    }
    let (card, id) = playable[dice.below(playable.len() as u64) as usize];
    let has_choice = observed.rules().deck.cards[*id].is_aimed && !observed.has_one_enemy();
    Input::Card { card, target: has_choice.then(|| target(bot, observed, dice)).flatten() }
}

fn target(bot: &Bot, observed: Observation, dice: &mut Dice) -> Option<u8> {
    let targets = || observed.enemies().filter(|it| it.is_targetable).map(|enemy| enemy.place);
    bot.ordered_target(observed)
        .or_else(|| targets().nth(dice.below(targets().count() as u64) as usize))
}

//! A turn as a person plays it: the best of one [`Trail`] for each useful colour.

use bossforge_core::{Dice, Percent};
use bossforge_turn::board::Board;
use bossforge_turn::rules::BotProfile;
use bossforge_turn::{Input, Observation};

use super::judge::{DECISIVE, Reading};
use super::trail::Trail;
use super::worth::Worth;
use super::{Bot, cards, expert, habit, reactions};
use crate::happens;

/// How many blocks beyond the shortest legal path it follows this time.
#[inline(always)]
pub(super) fn reach(profile: &BotProfile, dice: &mut Dice) -> usize {
    let hundredths = profile.reach.unsigned_abs();
    (hundredths / 100) as usize + usize::from(happens(Percent::new(hundredths % 100), dice))
}

#[inline(never)]
pub(super) fn turn(
    bot: &Bot,
    profile: &BotProfile,
    observed: Observation,
    dice: &mut Dice,
) -> Input<'static> {
    let Some(board) = observed.board() else { return cards::turn(bot, profile, observed, dice) };
    if let Some(habit) = &profile.habit {
        return habit::turn(bot, habit, reach(profile, dice), observed);
    } else if happens(profile.planning, dice) {
        return expert::turn(bot, profile, observed, dice);
    }
    let mut reading = Reading::of_player(bot, observed);
    reading.take_in_row(bot, observed, happens(profile.attention, dice));
    reading.take_greed(profile.greed);
    let is_wary = observed.has_reactions() && happens(profile.knowledge, dice);
    reading.imagines = is_wary.then(|| dice.word());
    let (mut best, target, reach) = (Trail::default(), reading.target, reach(profile, dice));
    let misses = || happens(profile.mistakes, dice);
    match best_path(bot, observed, board, &reading, reach, &mut best, misses) {
        Some(_) => Input::Path { path: best.path(best.cells().len()), target },
        None => board
            .any_path(&observed.rules().board)
            .map_or(Input::Pass, |path| Input::Path { path, target }),
    }
}

/// Puts in `best` the best of the paths that the eye finds, and gives its score.
#[inline(always)]
pub(crate) fn best_path(
    bot: &Bot,
    observed: Observation,
    board: &Board,
    reading: &Reading,
    reach: usize,
    best: &mut Trail,
    mut misses: impl FnMut() -> bool,
) -> Option<i64> {
    let rules = &observed.rules().board;
    let shortest = usize::from(rules.min_path);
    let longest = Trail::LONGEST.min(shortest + reach);
    let (mut trail, mut best_score) = (Trail::default(), None);
    for colour in bot.worths.colours_for(reading.needs()) {
        if misses() {
            continue;
        }
        let mut worth = Worth::default();
        let add = |cell| worth += bot.worths.of_tile(board.tile(cell));
        let usable = board.usable_for(colour);
        let length = trail.follow(&rules.grid, usable, shortest, longest, add);
        if length >= shortest {
            let bonus = bot.worths.bonus(length);
            let mut score = reading.score(&worth, bonus);
            if let Some(seed) = reading.imagines {
                score -= reactions::cost(observed, reading, &worth, bonus, seed);
            }
            if best_score.is_none_or(|best| score > best) {
                (*best, best_score) = (trail.clone(), Some(score));
                if score >= DECISIVE {
                    break;
                }
            }
        }
    }
    best_score
}

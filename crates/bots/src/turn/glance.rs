//! `novice` and `average`: the best of one path for each useful colour, found at a glance.
//!
//! The eye goes to the middle of the colour's thickest patch and follows it out in two directions,
//! with no going back. So it overlooks long and winding paths, as people do.

use bossforge_core::{Dice, Percent};
use bossforge_turn::board::{Board, Cells, Grid, Path};
use bossforge_turn::{Input, Seen};

use super::Bot;
use super::judge::{DECISIVE, Reading};

/// How many times a patch is peeled to find its middle.
const PEELS: usize = 2;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Eye {
    /// How many blocks beyond the shortest legal path it follows.
    reach: usize,
    /// The chance that it misses a colour altogether.
    misses_colour: Percent,
    /// The chance that it does not look at the intents.
    ignores_intents: Percent,
}

impl Eye {
    pub(crate) const NOVICE: Self =
        Self { reach: 2, misses_colour: Percent::new(15), ignores_intents: Percent::new(50) };
    pub(crate) const AVERAGE: Self =
        Self { reach: 3, misses_colour: Percent::ZERO, ignores_intents: Percent::ZERO };
}

pub(crate) fn turn(bot: &Bot, seen: Seen, eye: Eye, dice: &mut Dice) -> Input<'static> {
    let Some(board) = seen.board() else { return Input::Pass };
    let mut slips = |chance| chance > Percent::ZERO && dice.chance(chance);
    let reading = Reading::new(bot, seen, !slips(eye.ignores_intents));
    let best = best_path(bot, seen, board, &reading, eye, || slips(eye.misses_colour));
    let path = best.map(|(path, _)| path).or_else(|| board.any_path(&seen.rules().board));
    path.map_or(Input::Pass, |path| Input::Path { path, target: reading.target })
}

/// The best of the paths that the eye finds, with its score.
#[inline]
pub(crate) fn best_path(
    bot: &Bot,
    seen: Seen,
    board: &Board,
    reading: &Reading,
    eye: Eye,
    mut misses: impl FnMut() -> bool,
) -> Option<(Path, i64)> {
    let rules = &seen.rules().board;
    let shortest = usize::from(rules.min_path);
    let (mut best, mut path) = (None::<(Path, i64)>, Path::new());
    for colour in rules.plain_colours() {
        if !reading.wants(bot.worths.of_colour(colour)) || misses() {
            continue;
        }
        follow(&rules.grid, board.usable_for(colour), shortest, shortest + eye.reach, &mut path);
        if path.len() >= shortest {
            let score = reading.score(&bot.worths.of_path(board, &path), bonus(seen, &path));
            if score >= DECISIVE {
                return Some((path, score));
            }
            if best.as_ref().is_none_or(|(_, best)| score > *best) {
                best = Some((path, score));
            }
        }
    }
    best
}

/// A path's chain bonus, in hundredths.
#[inline]
pub(crate) fn bonus(seen: Seen, path: &Path) -> i64 {
    seen.rules().board.chain_bonus(path.len()).millionths() / 10_000
}

/// Puts in `path` the one that the eye follows among `usable`.
#[inline]
fn follow(grid: &Grid, usable: Cells, shortest: usize, longest: usize, path: &mut Path) {
    path.clear();
    let inner = grid.inner(usable);
    let mut middle = if shortest < 3 { inner.or(usable) } else { inner };
    for _ in 0..PEELS {
        let peeled = grid.inner(middle);
        if peeled.is_empty() {
            break;
        }
        middle = peeled;
    }
    let Some(start) = middle.first() else { return };
    path.push(start);
    let mut free = usable.without(start);
    for is_second_arm in [false, true] {
        let mut head = start;
        if is_second_arm {
            path.reverse();
        }
        while path.len() < longest {
            let ways = grid.neighbours(head) & free;
            let Some(next) = (ways & inner).or(ways).first() else { break };
            (head, free) = (next, free.without(next));
            path.push(next);
        }
    }
}

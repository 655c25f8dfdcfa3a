//! `novice` and `average`: the best of one path for each useful colour, found at a glance.
//!
//! The eye goes to the middle of the colour's thickest patch and follows it out in two directions,
//! with no going back. So it overlooks long and winding paths, as people do.

use std::ops::Range;

use bossforge_core::{Dice, Percent};
use bossforge_turn::board::{Board, Cell, Cells, Grid};
use bossforge_turn::{Input, Seen};

use super::Bot;
use super::judge::{DECISIVE, Reading};
use super::worth::Worth;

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
    const NOVICE: Self =
        Self { reach: 2, misses_colour: Percent::new(15), ignores_intents: Percent::new(50) };
    pub(crate) const AVERAGE: Self =
        Self { reach: 3, misses_colour: Percent::ZERO, ignores_intents: Percent::ZERO };
}

#[inline(never)]
pub(crate) fn novice(bot: &Bot, seen: Seen, dice: &mut Dice) -> Input<'static> {
    turn(bot, seen, Eye::NOVICE, dice)
}

#[inline(never)]
pub(crate) fn average(bot: &Bot, seen: Seen, dice: &mut Dice) -> Input<'static> {
    turn(bot, seen, Eye::AVERAGE, dice)
}

#[inline(always)]
fn turn(bot: &Bot, seen: Seen, eye: Eye, dice: &mut Dice) -> Input<'static> {
    let Some(board) = seen.board() else { return Input::Pass };
    let mut slips = |chance| chance > Percent::ZERO && dice.chance(chance);
    let reading = Reading::new(bot, seen, !slips(eye.ignores_intents));
    let mut best = Trail::default();
    let target = reading.target;
    match best_path(bot, seen, board, &reading, eye, &mut best, || slips(eye.misses_colour)) {
        Some(_) => Input::Path { path: best.cells().iter().copied().collect(), target },
        None => board
            .any_path(&seen.rules().board)
            .map_or(Input::Pass, |path| Input::Path { path, target }),
    }
}

/// Puts in `best` the best of the paths that the eye finds, and gives its score.
#[inline(always)]
pub(crate) fn best_path(
    bot: &Bot,
    seen: Seen,
    board: &Board,
    reading: &Reading,
    eye: Eye,
    best: &mut Trail,
    mut misses: impl FnMut() -> bool,
) -> Option<i64> {
    let rules = &seen.rules().board;
    let shortest = usize::from(rules.min_path);
    let (mut trail, mut best_score) = (Trail::default(), None);
    for colour in bot.worths.colours_for(reading.needs()) {
        if misses() {
            continue;
        }
        let mut worth = Worth::default();
        let add = |cell| worth += bot.worths.of_tile(board.tile(cell));
        let length = trail.follow(
            &rules.grid,
            board.usable_for(colour),
            shortest,
            shortest + eye.reach,
            add,
        );
        if length >= shortest {
            let score = reading.score(&worth, bot.worths.bonus(length));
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

/// A path that grows both ways, from the middle of its room.
#[derive(Clone)]
pub(crate) struct Trail {
    /// Each half is longer than any path that an eye follows.
    room: [Cell; 40],
    span: Range<usize>,
}

impl Default for Trail {
    fn default() -> Self {
        Self { room: [Cell::default(); _], span: 0..0 }
    }
}

impl Trail {
    fn cells(&self) -> &[Cell] {
        &self.room[self.span.clone()]
    }

    /// Becomes the path that the eye follows among `usable`, shows `visit` each of its cells, and
    /// gives its length.
    #[inline(always)]
    fn follow(
        &mut self,
        grid: &Grid,
        usable: Cells,
        shortest: usize,
        longest: usize,
        mut visit: impl FnMut(Cell),
    ) -> usize {
        let inner = grid.inner(usable);
        let patch = if shortest < 3 { inner.or(usable) } else { inner };
        let Some(start) = middle(grid, patch) else { return 0 };
        let mut free = usable;
        let mut step_from = |head: &mut Cell| {
            free = free.without(*head);
            let ways = grid.neighbours(*head) & free;
            *head = (ways & inner).or(ways).first()?;
            Some(*head)
        };
        let centre = self.room.len() / 2;
        let (mut first, mut end, mut head) = (centre, centre + 1, start);
        self.room[centre] = start;
        visit(start);
        while end - first < longest
            && let Some(next) = step_from(&mut head)
        {
            first -= 1;
            self.room[first] = next;
            visit(next);
        }
        head = start;
        while end - first < longest
            && let Some(next) = step_from(&mut head)
        {
            self.room[end] = next;
            end += 1;
            visit(next);
        }
        self.span = first..end;
        end - first
    }
}

/// The first cell of a patch once its rim has been peeled away.
#[inline(always)]
fn middle(grid: &Grid, mut patch: Cells) -> Option<Cell> {
    patch.first()?;
    for _ in 0..PEELS {
        let peeled = grid.inner(patch);
        if peeled.is_empty() {
            break;
        }
        patch = peeled;
    }
    patch.first()
}

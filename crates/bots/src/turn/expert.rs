//! A turn that is planned. The bot searches each colour for its best path, plays each of those at each target on a copy
//! of the fight with dice of its own, and keeps the one that leaves it best placed.

use std::ops::ControlFlow;

use bossforge_core::{Dice, DiceKey};
use bossforge_turn::board::{Board, Path, PathSearch};
use bossforge_turn::rules::{BotProfile, Colour, Modifier};
use bossforge_turn::{Fight, Input, Observation, Outcome, Quiet};

use super::Bot;
use super::glance;
use super::judge::{DECISIVE, HP, LARGEST, Reading, menace};
use super::trail::Trail;

/// The steps of search from each cell that a path could start at, and the most cells for a colour.
const STEPS_FROM_A_START: u32 = 24;
const STARTS: usize = 16;
/// How many blocks beyond the shortest path it follows on the board that comes next.
const GLANCE: usize = 3;

#[inline(never)]
pub(crate) fn turn(
    bot: &Bot,
    profile: &BotProfile,
    observed: Observation,
    dice: &mut Dice,
) -> Input<'static> {
    let Some(board) = observed.board() else { return Input::Pass };
    let rules = observed.rules();
    let mut reading = Reading::new(bot, observed);
    reading.take_greed(profile.greed);
    let imagined = observed.imagine(DiceKey::new(dice.word(), 0));
    let is_free_to_aim = bot.ordered_target(observed).is_none();

    let mut best = (i64::MIN, Input::Pass);
    let paths = rules
        .board
        .plain_colours()
        .filter_map(|colour| search(bot, observed, board, &reading, colour));
    for path in paths.chain(board.any_path(&rules.board)) {
        let worth = bot.worths.of_cells(board, path.cells());
        let aims = is_free_to_aim && worth.damage > 0;
        let coins =
            reading.score_of_coins(i64::from(worth.coins) * bot.worths.bonus(path.len()) / 100);
        let others = observed
            .enemies()
            .map(|enemy| Some(enemy.place))
            .filter(|place| aims && *place != reading.target);
        for target in [reading.target].into_iter().chain(others) {
            let (input, mut after) = (Input::Path { path, target }, imagined.clone());
            if after.step(rules, &input, &mut Quiet).is_ok() {
                let score =
                    position(bot, Observation::new(rules, &after), &after, &reading) + coins;
                if score > best.0 {
                    best = (score, input);
                }
            }
        }
    }
    best.1
}

/// The best path of a colour that the budget turns up.
fn search(
    bot: &Bot,
    observed: Observation,
    board: &Board,
    reading: &Reading,
    colour: Colour,
) -> Option<Path> {
    let rules = &observed.rules().board;
    let (usable, shortest) = (board.usable_for(colour), usize::from(rules.min_path));
    let inner = rules.grid.inner(usable);
    // Long paths end at the tips of a patch, so those are tried first.
    let tips = (usable - inner)
        .filter(|cell| shortest < 3 || !(rules.grid.neighbours(*cell) & inner).is_empty());
    let mut best = None::<(Path, i64)>;
    for start in tips.chain(inner).take(STARTS) {
        let _ = PathSearch::new(&rules.grid, usable, STEPS_FROM_A_START).walk_from(
            start,
            &mut |path| {
                if path.len() >= shortest
                    && best.as_ref().is_none_or(|(best, _)| path.len() >= best.len())
                {
                    let score = reading.score(
                        &bot.worths.of_cells(board, path.cells()),
                        bot.worths.bonus(path.len()),
                    );
                    if best.as_ref().is_none_or(|(_, best)| score > *best) {
                        best = Some((*path, score));
                    }
                }
                ControlFlow::Continue(())
            },
        );
    }
    best.map(|(path, _)| path)
}

/// How well placed the player is, at the rates of exchange that held `before` the round.
fn position(bot: &Bot, observed: Observation, fight: &Fight, before: &Reading) -> i64 {
    let kept = i64::from(observed.hp().0) * HP;
    let turn = bot.worths.usual_damage * before.rate;
    match fight.outcome() {
        Some(Outcome::Win) => return kept + 2 * turn,
        Some(_) => return -DECISIVE,
        None => {}
    }
    let reading = Reading::new(bot, observed);
    let edge = |place| i64::from(observed.modifier(place, Modifier::HitBonus)) * reading.turns_left;
    let mut score = kept + i64::from(observed.defense().0) * HP * 3 / 4 + edge(None) * before.rate;
    for enemy in observed.enemies() {
        let to_come = i64::from(enemy.max_hp) * observed.bars_to_come(enemy.place) as i64;
        let work = i64::from(enemy.hp) + i64::from(enemy.defense) + to_come;
        let harm = menace(bot, observed, &enemy, observed.threat(enemy.place))
            + edge(Some(enemy.place)) / 2;
        let harm = harm.clamp(-LARGEST, LARGEST);
        // Work left on a dangerous enemy costs more than the same work on a harmless one.
        score -= work * before.rate * 3 / 4
            + harm * HP
            + harm * HP * work.min(turn / before.rate * 3) / bot.worths.usual_damage / 2;
    }
    let next = observed.board().and_then(|board| {
        let trail = &mut Trail::default();
        glance::best_path(bot, observed, board, &reading, GLANCE, trail, || false)
    });
    score + next.map_or(0, |next| next.clamp(-8 * turn, 2 * turn) / 2)
}

//! A turn by a habit: one colour, whatever is coming.

use bossforge_turn::rules::{Colour, Habit};
use bossforge_turn::{Input, Observation};

use super::Bot;
use super::judge::Reading;
use super::trail::Trail;

#[inline(never)]
pub(super) fn turn(
    bot: &Bot,
    habit: &Habit,
    reach: usize,
    observed: Observation,
) -> Input<'static> {
    let (Some(board), rules) = (observed.board(), &observed.rules().board) else {
        return Input::Pass;
    };
    let first = habit.first.filter(|(_, turns)| observed.round() <= *turns);
    let main = Colour::plain(habit.pick);
    let wanted = first.map_or(main, |(pick, _)| Colour::plain(pick));
    let shortest = usize::from(rules.min_path);
    let path_of = |colour| {
        let (mut trail, longest) = (Trail::default(), Trail::LONGEST.min(shortest + reach));
        let length = trail.follow(&rules.grid, board.usable_for(colour), shortest, longest, |_| {});
        (length >= shortest).then(|| trail.path(length))
    };
    // While it stalls, it plays anything before the colour that it is saving up for.
    let fillers = rules.plain_colours().filter(|it| first.is_some() && *it != main);
    let path = [wanted]
        .into_iter()
        .chain(habit.otherwise.map(Colour::plain))
        .chain(fillers)
        .find_map(path_of);
    let mut reading = Reading::of_player(bot, observed);
    reading.take_in_row(bot, observed, false);
    let path = path.or_else(|| board.any_path(rules));
    path.map_or(Input::Pass, |path| Input::Path { path, target: reading.target })
}

//! The bots of the match battle.

use bossforge_core::{Label, Percent};
use bossforge_turn::rules::{BoardRules, BotProfile, Colour, Habit};

use crate::compile::bot::BotKeys;
use crate::problem::{Problem, Problems};
use crate::schema::bot::{AnyBot, TurnBot, TurnHabit};
use crate::tree::At;

impl BotKeys for TurnBot {
    type Profile = BotProfile;
    type Names = BoardRules;

    fn any(&self) -> &AnyBot {
        &self.any
    }

    fn blank() -> BotProfile {
        BotProfile {
            label: Label::new(""),
            reach: 0,
            mistakes: Percent::ZERO,
            attention: Percent::ZERO,
            knowledge: Percent::ZERO,
            planning: Percent::ZERO,
            greed: Percent::FULL,
            heal_below: Percent::ZERO,
            shopping: Percent::ZERO,
            learning: 1,
            style: Default::default(),
            habit: None,
        }
    }

    fn laid_over(
        &self,
        base: BotProfile,
        label: Label,
        board: &BoardRules,
        problems: &mut Problems,
    ) -> BotProfile {
        let reach = self.reach.decimal().map(|blocks| (blocks.millionths() / 10_000) as i32);
        BotProfile {
            label,
            reach: reach.unwrap_or(base.reach),
            mistakes: self.mistakes.percent().unwrap_or(base.mistakes),
            attention: self.attention.percent().unwrap_or(base.attention),
            knowledge: self.knowledge.percent().unwrap_or(base.knowledge),
            planning: self.planning.percent().unwrap_or(base.planning),
            greed: self.greed.percent().unwrap_or(base.greed),
            heal_below: self.heal_below.percent().unwrap_or(base.heal_below),
            shopping: self.shopping.percent().unwrap_or(base.shopping),
            learning: self.any.learning.number().unwrap_or(base.learning),
            style: self.style.word().unwrap_or(base.style),
            habit: self.habit.get().and_then(|keys| habit(keys, board, problems)),
        }
    }
}

fn habit(keys: &At<TurnHabit>, board: &BoardRules, problems: &mut Problems) -> Option<Habit> {
    let main = keys.colour.required("colour", &keys.origin, problems);
    if keys.turns.get().is_some() {
        keys.first.required("first", &keys.origin, problems);
    }
    let [main, first, otherwise] =
        [main, keys.first.get(), keys.otherwise.get()].map(|id| problems.keep(colour(id?, board)));
    let turns = keys.turns.number().unwrap_or(1);
    Some(Habit { colour: main?, first: first.map(|colour| (colour, turns)), otherwise })
}

fn colour(id: &At<String>, board: &BoardRules) -> Result<Colour, Problem> {
    let name = |colour: Colour| board.colour_labels[colour.code()].id.as_str();
    let unknown =
        || Problem::unknown("colour", id, board.plain_colours().map(name)).placed(&id.origin);
    board.plain_colours().find(|colour| name(*colour) == id.value).ok_or_else(unknown)
}

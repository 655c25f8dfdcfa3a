//! The bots of the match battle.

use bossforge_core::{Label, Percent};
use bossforge_turn::rules::{BoardRules, BotProfile, DeckRules, Habit};

use crate::compile::bot::BotKeys;
use crate::problem::{Problem, Problems};
use crate::schema::bot::{AnyBot, TurnBot, TurnHabit};
use crate::tree::At;

impl BotKeys for TurnBot {
    type Profile = BotProfile;
    type Names = Picks;

    fn any(&self) -> &AnyBot {
        &self.any
    }

    fn blank(_: &str, _: &Picks) -> BotProfile {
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
        picks: &Picks,
        problems: &mut Problems,
    ) -> BotProfile {
        BotProfile {
            label,
            reach: self.reach.hundredths().unwrap_or(base.reach),
            mistakes: self.mistakes.percent().unwrap_or(base.mistakes),
            attention: self.attention.percent().unwrap_or(base.attention),
            knowledge: self.knowledge.percent().unwrap_or(base.knowledge),
            planning: self.planning.percent().unwrap_or(base.planning),
            greed: self.greed.percent().unwrap_or(base.greed),
            heal_below: self.heal_below.percent().unwrap_or(base.heal_below),
            shopping: self.shopping.percent().unwrap_or(base.shopping),
            learning: self.any.learning.number().unwrap_or(base.learning),
            style: self.style.word().unwrap_or(base.style),
            habit: self.habit.get().and_then(|keys| habit(keys, picks, problems)),
        }
    }
}

fn habit(keys: &At<TurnHabit>, picks: &Picks, problems: &mut Problems) -> Option<Habit> {
    let (own, other) = match picks.key {
        "card" => (&keys.card, &keys.colour),
        _ => (&keys.colour, &keys.card),
    };
    let main = own.required(picks.key, &keys.origin, problems);
    if let Some(other) = other.get().filter(|_| main.is_some()) {
        problems.push(Problem::either(&other.origin, "colour", "card"));
    }
    if keys.turns.get().is_some() {
        keys.first.required("first", &keys.origin, problems);
    }
    let [pick, first, otherwise] =
        [main, keys.first.get(), keys.otherwise.get()].map(|id| problems.keep(picks.find(id?)));
    let turns = keys.turns.number().unwrap_or(1);
    Some(Habit { pick: pick?, first: first.map(|pick| (pick, turns)), otherwise })
}

/// The ids that a habit picks among: the cards, or the board's colours.
pub(crate) struct Picks {
    key: &'static str,
    ids: Vec<String>,
}

impl Picks {
    pub(super) fn of(board: &BoardRules, deck: &DeckRules) -> Self {
        if deck.start.is_empty() {
            let ids = board.plain_colours().map(|colour| board.colour_label(colour).id.clone());
            Self { key: "colour", ids: ids.collect() }
        } else {
            Self { key: "card", ids: deck.cards.ids().map(str::to_owned).collect() }
        }
    }

    fn find(&self, id: &At<String>) -> Result<usize, Problem> {
        let ids = || self.ids.iter().map(String::as_str);
        let unknown = || Problem::unknown(self.key, id, ids()).placed(&id.origin);
        ids().position(|other| other == id.value).ok_or_else(unknown)
    }
}

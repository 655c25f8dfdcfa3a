//! The bots of real time.

use bossforge_action::geometry::turn_of;
use bossforge_action::rules::{BotProfile, Habit, ItemId, Means};
use bossforge_core::{Label, Percent};

use crate::compile::bot::BotKeys;
use crate::names::Names;
use crate::problem::{Problem, Problems};
use crate::schema::bot::{ActionBot, ActionHabit, AnyBot};
use crate::tree::At;

const MEANS: [(&str, Means); 4] = [
    ("light", Means::Light),
    ("heavy", Means::Heavy),
    ("skill", Means::Skill),
    ("none", Means::Nothing),
];

impl BotKeys for ActionBot {
    type Profile = BotProfile;
    type Names = Names<ItemId>;

    fn any(&self) -> &AnyBot {
        &self.any
    }

    fn blank(_: &str, _: &Self::Names) -> BotProfile {
        BotProfile {
            label: Label::new(""),
            reaction: 0,
            choice: 0,
            timing: Percent::ZERO,
            mistakes: Percent::ZERO,
            knowledge: Percent::ZERO,
            greed: 0,
            rashness: Percent::ZERO,
            reserve: Percent::ZERO,
            heal_below: Percent::ZERO,
            learning: 1,
            range: None,
            style: Default::default(),
            habit: None,
        }
    }

    fn laid_over(
        &self,
        base: BotProfile,
        label: Label,
        items: &Names<ItemId>,
        problems: &mut Problems,
    ) -> BotProfile {
        BotProfile {
            label,
            reaction: self.reaction.get().map_or(base.reaction, |time| time.0),
            choice: self.choice.get().map_or(base.choice, |time| time.0),
            timing: self.timing.percent().unwrap_or(base.timing),
            mistakes: self.mistakes.percent().unwrap_or(base.mistakes),
            knowledge: self.knowledge.percent().unwrap_or(base.knowledge),
            greed: self.greed.number().unwrap_or(base.greed),
            rashness: self.rashness.percent().unwrap_or(base.rashness),
            reserve: self.reserve.percent().unwrap_or(base.reserve),
            heal_below: self.heal_below.percent().unwrap_or(base.heal_below),
            learning: self.any.learning.number().unwrap_or(base.learning),
            range: self.range.length().or(base.range),
            style: self.style.word().unwrap_or(base.style),
            habit: self.habit.get().map(|keys| habit(keys, items, problems)),
        }
    }
}

fn habit(keys: &At<ActionHabit>, items: &Names<ItemId>, problems: &mut Problems) -> Habit {
    let given = [
        ("spot", keys.spot.is_absent(), "distance", keys.distance.is_absent()),
        ("spot", keys.spot.is_absent(), "angle", keys.angle.is_absent()),
        ("spot", keys.spot.is_absent(), "circle", keys.circle.is_absent()),
        ("angle", keys.angle.is_absent(), "circle", keys.circle.is_absent()),
    ];
    if let Some((first, _, second, _)) = given.into_iter().find(|it| !it.1 && !it.3) {
        problems.push(Problem::either(&keys.origin, first, second));
    }
    let means = |word: &At<String>| {
        let button = MEANS.iter().find(|(name, _)| *name == word.value).map(|(_, it)| *it);
        let unknown = |_| {
            let known = MEANS.iter().map(|(name, _)| *name).chain(items.ids());
            Problem::unknown("item", word, known).placed(&word.origin)
        };
        problems
            .keep(button.map_or_else(|| items.look_up(word).map(Means::Item).map_err(unknown), Ok))
    };
    let plain = Habit::default();
    Habit {
        spot: keys.spot.get().map(|spot| spot.place()),
        distance: keys.distance.length(),
        angle: keys.angle.decimal().map(turn_of),
        circle: keys.circle.word(),
        gait: keys.gait.word().unwrap_or(plain.gait),
        blocks: keys.block.is_true(),
        attack: keys.attack.get().and_then(means).unwrap_or(plain.attack),
        when: keys.when.word().unwrap_or(plain.when),
        hits: keys.hits.number().unwrap_or(plain.hits),
        chases: keys.chase.get().map_or(plain.chases, |chases| chases.value),
    }
}

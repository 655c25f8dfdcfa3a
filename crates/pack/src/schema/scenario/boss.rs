//! The scenarios of a boss alone.

use bossforge_boss::News;

use super::conditions::{ConditionKeys, Selection};
use super::declared::{BOSS_EVENTS, Events};
use super::event::{self, Vocabulary};
use super::{CommonStep, Expectations, Staging};
use crate::schema::{Figure, Keyword, List, MANY, Metres, Short, Ticks, Whole, keywords, tables};
use crate::{Conditions, RuleSetKind};

type Event = Short<event::Event<Alone>>;

tables! {
    /// A fight that `bossforge test` plays step by step, and what must happen in it.
    struct Scenario {
        ..conditions: ConditionKeys<Alone>,
        ..staging: Staging,
        ..expectations: Expectations<Event>,
        /// What the player does, in order. A scenario needs at least one.
        step: List<Step, MANY>,
    }

    /// A stretch of time, and what your game reports as it begins. The boss plays its moves meanwhile.
    struct Step {
        ..common: CommonStep<Event>,
        /// How long the step lasts. The default is one tick, or the whole fight with `until` or `bot`.
        wait: Ticks<1>,
        /// Deals this much damage.
        deal: Figure,
        /// Puts the player this many metres away, until another step moves it.
        distance: Metres,
        /// Puts the player this many degrees off the boss's facing.
        angle: Whole<0, 180>,
        /// Gives the boss this to react to.
        notify: Keyword<News>,
    }
}

#[derive(Debug, Default)]
pub(crate) struct Alone;

impl Vocabulary for Alone {
    const EVENTS: Events = BOSS_EVENTS;
}

impl Selection for Alone {
    const TABLE: &'static str = "Scenario";

    fn takes(key: &str) -> bool {
        key != "difficulty" && Conditions::belongs(key, RuleSetKind::Boss)
    }
}

keywords! {
    News {
        "player_heals" => PlayerHeals, "player_guards" => PlayerGuards, "ally_dies" => AllyDies,
    }
}

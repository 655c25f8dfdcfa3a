//! The scenarios of the match battle.

use super::conditions::{ConditionKeys, Selection};
use super::declared::{Events, TURN_EVENTS};
use super::event::{self, Vocabulary};
use super::{CommonStep, Expectations, Staging};
use crate::schema::{Figure, List, MANY, MAX, Pair, Short, Whole, tables};
use crate::{Conditions, RuleSetKind};

type Event = Short<event::Event<InTurns>>;

tables! {
    /// A fight that `bossforge test` plays step by step, and what must happen in it.
    struct Scenario {
        ..conditions: ConditionKeys<InTurns>,
        ..staging: Staging,
        ..expectations: Expectations<Event>,
        /// What the player does, in order. A scenario needs at least one.
        step: List<Step, MANY>,
    }

    /// One thing that the player does, and the enemies' turn after it. `force` alone takes no turn.
    struct Step {
        ..common: CommonStep<Event>,
        /// Hits the target for this much, as an ordinary hit.
        deal: Figure,
        /// Gains this much defense.
        defend: Figure,
        /// Regains this much HP.
        heal: Figure,
        /// Gives the player this status.
        buff: String,
        /// Gives the target this status.
        debuff: String,
        /// Does nothing for this many turns.
        pass: Whole<1, MAX>,
        /// Plays these cells of the board, each as `[column, row]` from `[0, 0]` at the bottom left.
        path: List<Pair<Whole<0, 7>>, 64>,
        /// Plays this card on the target. If it is not in the hand, it is first put there.
        play: String,
        /// Chooses this card to discard or exhaust. If it is not in the hand, it is first put there.
        choose: String,
        /// With a status: how much of it. The default is 1.
        amount: Whole<{ -MAX }, MAX>,
        /// With a status: how long it lasts. With `bot`: how long it plays. The default is the fight.
        turns: Whole<1, 65_535>,
        /// With `deal`, `defend`, `heal`, a status or a card: `false` lets the next step share the turn.
        end_turn: bool,
    }
}

#[derive(Debug, Default)]
pub(crate) struct InTurns;

impl Vocabulary for InTurns {
    const EVENTS: Events = TURN_EVENTS;
}

impl Selection for InTurns {
    const TABLE: &'static str = "Scenario";

    fn takes(key: &str) -> bool {
        Conditions::belongs(key, RuleSetKind::Turn)
    }
}

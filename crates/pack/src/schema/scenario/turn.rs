//! The scenarios of the match battle, and its events.

use bossforge_boss::Reason;
use bossforge_core::Outcome;

use super::event::{self, Amount, EventKey, EventKind, Vocabulary, event_keys};
use super::{CommonStep, Expectations, Staging};
use crate::schema::{Figure, Keyword, List, MANY, MAX, Pair, Short, Whole, tables};

type Event = Short<event::Event<Events>>;

tables! {
    /// A fight that `bossforge test` plays step by step, and what must happen in it.
    struct Scenario {
        ..staging: Staging,
        ..expectations: Expectations<Event>,
        /// An elite modifier for the leader, or else for the enemy with the most HP.
        elite: String,
        /// Where the fight takes place.
        environment: String,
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
        /// With a status: how much of it. The default is 1.
        amount: Whole<{ -MAX }, MAX>,
        /// With a status: how long it lasts. With `bot`: how long it plays. The default is the fight.
        turns: Whole<1, 65_535>,
        /// With `deal`, `defend`, `heal` or a status: `false` lets the next step share the turn.
        end_turn: bool,
    }
}

#[derive(Debug, Default)]
pub(crate) struct Events;

impl Vocabulary for Events {
    const EVENTS: &'static [EventKind] = &[
        ("intent", &["move", "damage", "windup", "kinds", "heavy", "phase"]),
        ("path", &["colour", "value"]),
        ("choice", &["move", "reason"]),
        ("windup", &["move", "turns"]),
        ("move", &["move"]),
        ("damage", &["source", "amount", "blocked", "hp"]),
        ("evade", &["source"]),
        ("immune", &["source"]),
        ("heal", &["amount", "hp"]),
        ("max_hp", &["max_hp", "hp"]),
        ("defense", &["amount", "defense"]),
        ("coins", &["amount", "coins"]),
        ("status", &["status", "amount", "turns", "total"]),
        ("status_end", &["status"]),
        ("transition", &["phase"]),
        ("phase", &["phase"]),
        ("skip", &["phase"]),
        ("summon", &["hp"]),
        ("scatter", &["block", "count"]),
        ("enrage", &[]),
        ("stunned", &[]),
        ("split", &[]),
        ("flee", &[]),
        ("death", &[]),
        ("reshuffle", &[]),
        ("end", &["outcome"]),
    ];

    const KEYS: &'static [EventKey] = event_keys! {
        /// The round, from 1.
        "t": Amount,
        /// Who did it, or whom it happened to: `player`, `orc` for any orc, or `orc#2`.
        "actor": String,
        /// The move.
        "move": String,
        /// The phase.
        "phase": String,
        /// The status.
        "status": String,
        /// The actor or the status that dealt the damage.
        "source": String,
        /// How much damage, healing, defense, status or money.
        "amount": Amount,
        /// How much of the damage met defense.
        "blocked": Amount,
        /// The actor's HP afterwards.
        "hp": Amount,
        /// The actor's max HP afterwards.
        "max_hp": Amount,
        /// The actor's defense afterwards.
        "defense": Amount,
        /// The player's coins afterwards.
        "coins": Amount,
        /// How much of the status the actor has afterwards.
        "total": Amount,
        /// How long a status lasts, or how long until a windup lands.
        "turns": Amount,
        /// The damage that an intent shows, or the highest that it may be.
        "damage": Amount,
        /// The turns of windup that an intent shows.
        "windup": Amount,
        /// One of the kinds of effect that an intent shows.
        "kinds": String,
        /// Whether an intent is shown as heavy.
        "heavy": bool,
        /// Why a move was chosen.
        "reason": Keyword<Reason>,
        /// A path's colour.
        "colour": String,
        /// What a path is worth.
        "value": Amount,
        /// The block that was scattered.
        "block": String,
        /// How many blocks were changed.
        "count": Amount,
        /// How the fight ended.
        "outcome": Keyword<Outcome>,
    };
}

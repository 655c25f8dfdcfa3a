//! The scenarios of real-time combat, and its events.

use bossforge_action::rules::ActionKind;
use bossforge_action::{Awareness, Button, Cause, Denial, Miss};
use bossforge_boss::Reason;
use bossforge_core::Outcome;

use super::event::{self, Amount, EventKey, EventKind, Span, Vocabulary, event_keys};
use super::{CommonStep, Expectations, Staging};
use crate::scenario::{Hold, Way};
use crate::schema::{Figure, Keyword, List, MANY, Short, Ticks, keywords, tables};

type Event = Short<event::Event<Events>>;

tables! {
    /// A fight that `bossforge test` plays step by step, and what must happen in it.
    struct Scenario {
        ..staging: Staging,
        ..expectations: Expectations<Event>,
        /// The player's build.
        build: String,
        /// A weapon in place of the build's own.
        weapon: String,
        /// The player holds its weapon in both hands.
        two_handed: bool,
        /// What the player does, in order. A scenario needs at least one.
        step: List<Step, MANY>,
    }

    /// A stretch of time, and what the player does in it.
    struct Step {
        ..common: CommonStep<Event>,
        /// How long the step lasts. The default is one tick, or the whole fight with `until` or `bot`.
        wait: Ticks<1>,
        /// Takes this much straight off the target's HP on the first tick, unless it is invulnerable.
        deal: Figure,
        /// Presses this button on the first tick.
        press: Keyword<Button>,
        /// Presses `item` on the first tick, to use this one.
        item: String,
        /// Holds these down for the whole step.
        hold: List<Keyword<Hold>>,
        /// Moves or rolls this way, for a player who looks at the target.
        r#move: Keyword<Way>,
    }
}

#[derive(Debug, Default)]
pub(crate) struct Events;

impl Vocabulary for Events {
    const EVENTS: &'static [EventKind] = &[
        ("choice", &["move", "reason"]),
        ("move", &["move", "cue"]),
        ("action", &["kind", "action", "cue"]),
        ("open", &["strike"]),
        ("close", &["strike"]),
        ("hold", &[]),
        ("release", &["ticks"]),
        ("finish", &["action", "cut"]),
        ("damage", &["source", "amount", "hp", "cause", "move"]),
        ("evade", &["source"]),
        ("immune", &["source"]),
        ("guard", &["raised"]),
        ("block", &["source", "stamina", "ticks"]),
        ("guard_break", &["source"]),
        ("parried", &["by", "left"]),
        ("seized", &["by", "from_behind"]),
        ("flinch", &["ticks"]),
        ("groggy", &["ticks"]),
        ("hit_stop", &["ticks"]),
        ("exhausted", &[]),
        ("mistimed", &["kind", "miss", "ticks"]),
        ("refused", &["button", "why"]),
        ("shot", &[]),
        ("shot_end", &[]),
        ("heal", &["amount", "hp"]),
        ("max_hp", &["max_hp", "hp"]),
        ("status", &["status", "amount", "ticks"]),
        ("status_end", &["status"]),
        ("awareness", &["awareness"]),
        ("lock", &["target"]),
        ("drop", &["gear", "count"]),
        ("pick_up", &["gear", "count"]),
        ("transition", &["phase", "cue", "ticks"]),
        ("phase", &["phase"]),
        ("skip", &["phase"]),
        ("summon", &["hp"]),
        ("enrage", &[]),
        ("split", &[]),
        ("flee", &[]),
        ("death", &[]),
        ("end", &["outcome"]),
    ];

    const KEYS: &'static [EventKey] = event_keys! {
        /// The tick, or the time in seconds.
        "t": Span<Ticks>,
        /// Who did it, or whom it happened to: `player`, `soldier` for any soldier, or `soldier#2`.
        "actor": String,
        /// The move.
        "move": String,
        /// The move, roll, parry, critical or item.
        "action": String,
        /// What kind of action it is.
        "kind": Keyword<ActionKind>,
        /// The cue of the action or the phase.
        "cue": String,
        /// The phase.
        "phase": String,
        /// The status.
        "status": String,
        /// The actor, status or hazard that dealt the damage.
        "source": String,
        /// How the HP was lost.
        "cause": Keyword<Cause>,
        /// How much damage, healing or status.
        "amount": Amount,
        /// The actor's HP afterwards.
        "hp": Amount,
        /// The actor's max HP afterwards.
        "max_hp": Amount,
        /// What a block cost.
        "stamina": Amount,
        /// How long it lasts, or by how much it was mistimed.
        "ticks": Amount,
        /// Which strike of the move, from 0.
        "strike": Amount,
        /// Whether the action ended early.
        "cut": bool,
        /// Whether the guard went up.
        "raised": bool,
        /// Who parried or seized the actor.
        "by": String,
        /// How many more parries make the actor Groggy.
        "left": Amount,
        /// Whether the critical is from behind.
        "from_behind": bool,
        /// Which way a roll or a parry missed.
        "miss": Keyword<Miss>,
        /// The button that did nothing.
        "button": Keyword<Button>,
        /// Why it did nothing.
        "why": Keyword<Denial>,
        /// Why a move was chosen.
        "reason": Keyword<Reason>,
        /// The monster's awareness afterwards.
        "awareness": Keyword<Awareness>,
        /// Whom the player locked on to.
        "target": String,
        /// The gear or item that was dropped or picked up.
        "gear": String,
        /// How many of it.
        "count": Amount,
        /// How the fight ended.
        "outcome": Keyword<Outcome>,
    };
}

keywords! {
    Hold { "block" => Block, "charge" => Charge, "sprint" => Sprint, "walk" => Walk }
    Way { "toward" => Toward, "away" => Away, "left" => Left, "right" => Right }
    Button {
        "light" => Light, "heavy" => Heavy, "skill" => Skill, "roll" => Roll, "parry" => Parry,
        "block" => Block, "sprint" => Sprint, "item" => Item, "pick_up" => PickUp,
        "lock_on" => LockOn, "next_target" => NextTarget,
    }
    Denial {
        "busy" => Busy, "stunned" => Stunned, "no_stamina" => NoStamina, "outranked" => Outranked,
        "replaced" => Replaced, "hit" => Hit, "too_heavy" => TooHeavy, "no_shield" => NoShield,
        "no_move" => NoMove, "no_item" => NoItem, "would_kill" => WouldKill,
        "nothing_there" => NothingThere,
    }
    ActionKind {
        "roll" => Roll, "parry" => Parry, "critical" => Critical, "item" => Item,
        "pick_up" => PickUp,
    }
    Cause {
        "hit" => Hit, "chip" => Chip, "over_time" => OverTime, "hazard" => Hazard,
        "consumption" => Consumption,
    }
    Miss { "early" => Early, "late" => Late }
    Awareness {
        "unaware" => Unaware, "suspicious" => Suspicious, "combat" => Combat,
        "searching" => Searching, "returning" => Returning,
    }
}

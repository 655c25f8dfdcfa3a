//! Effects and statuses.

use bossforge_action::rules::{Presence, Side, Target};

use super::damage::{Resistances, Types};
use super::place::{Placement, Whereabouts};
use crate::schema::effect::{Actions, Amount, CommonEffect, OneAction};
use crate::schema::mind::{self, Label, Reaction};
use crate::schema::run::Keepsake;
use crate::schema::{
    Expression, Figure, Keyword, List, MAX, Metres, Short, Ticks, Whole, keywords, tables,
};

pub(crate) type OneEffect = OneAction<Effect>;
pub(crate) type Effects = mind::Effects<OneEffect>;

impl Actions for Effect {}

keywords! {
    Target {
        "self" => Own, "foe" => Foe, "all_foes" => Foes, "allies" => Allies, "team" => Team,
        "weakest_ally" => WeakestAlly, "leader" => Leader, "minions" => Minions,
    }
}

/// The side that newcomers are on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Allegiance {
    Player,
    Enemy,
    Neither,
}

keywords! {
    Allegiance { "player" => Player, "enemy" => Enemy, "neither" => Neither }
}

impl From<Allegiance> for Side {
    fn from(word: Allegiance) -> Self {
        match word {
            Allegiance::Player => Self::PLAYERS,
            Allegiance::Enemy => Self::MONSTERS,
            Allegiance::Neither => Self::NEITHER,
        }
    }
}

tables! {
    /// One effect: a table with one of the keys that do something, and any that go with it.
    struct Effect {
        ..common: CommonEffect,
        /// In a strike: its damage before defense. A percentage is of the attack rating, or of a
        /// monster's `attack`.
        attack: Expression,
        /// With `attack`: its poise damage. The default is `combat.poise_damage`.
        poise: Figure,
        /// With `attack`: the stamina that blocking it takes from a guard with no stability. The
        /// default is `combat.impact` of its damage.
        impact: Figure,
        /// With `attack`: its damage type, or several with their shares. The default is the weapon's
        /// or the monster's.
        r#type: Types,
        /// Loses HP, past defense. A percentage is of max HP.
        lose_hp: Amount,
        /// Restores stamina, or takes some if negative.
        stamina: Expression,
        /// Gives this status to itself.
        buff: String,
        /// Gives this status to the foe.
        debuff: String,
        /// With `buff` or `debuff`: how much, and the default is 1. With `restore`: how much, and a
        /// percentage is of all of it, which is the default.
        amount: Expression,
        /// With `buff` or `debuff`: for how long. The default is the status's own.
        duration: Ticks<1>,
        /// Takes this status away.
        remove: String,
        /// Brings this monster in as a minion, if there is room. One that is summoned on `death` takes the dead one's place, whatever the caps.
        summon: String,
        /// Leaves the fight as if beaten, and brings this monster in with the HP that was left, whatever the caps.
        split: String,
        /// With `summon` or `split`: how many. The default is 1, or 2 for a split.
        count: Whole<1, 64>,
        /// With `summon` or `split`: the newcomers' HP. A percentage is of the summoner's max HP.
        hp: Expression,
        /// With `summon` or `split`: where they come. The default is round the summoner.
        place: Short<Whereabouts>,
        /// With `summon` or `split`: whose side they are on. The default is the summoner's.
        side: Keyword<Allegiance>,
        /// With `summon` or `split`: how long they take to come.
        after: Ticks,
        /// Leaves the fight, and drops no loot. A player never does.
        flee: bool,
        /// Makes zones.
        zone: Short<Placement>,
        /// Goes at once to the free ground nearest to a place, and faces its target.
        teleport: Short<Whereabouts>,
        /// Runs to a place, and chooses no move until it `arrives`. A player is never sent anywhere.
        go_to: Short<Whereabouts>,
        /// Carries the foe this far away from the blow.
        knockback: Metres,
        /// Carries the foe up to this far towards it.
        pull: Metres,
        /// Knocks the foe down for this long. It then gets up, which takes `combat.wake_up`.
        knockdown: Ticks<1>,
        /// Is Groggy for this long.
        groggy: Ticks<1>,
        /// Flinches for this long.
        flinch: Ticks<1>,
        /// Adds to its barrier, or takes some if negative. A percentage is of the most that it can
        /// have: its own `barrier.hp`, or else its max HP.
        barrier: Expression,
        /// Gives a player back some of this resource, or takes some if `amount` is negative.
        restore: String,
        /// Adds this much to the threat that the foe sees in the actor, or takes some if negative.
        threat: Expression,
        /// Makes this limb whole again.
        mend: String,
        /// Stands behind its guard for this long.
        guard: Ticks<1>,
        /// Times a parry for its target's next strike.
        parry: bool,
        /// Changes the arena to this one.
        arena: String,
        /// Has its minions, or its `target`, make their move of this id next, as a reaction would.
        order: String,
        /// With a `target` that is a group: it lands only on monsters of this kind.
        kind: String,
        /// With a `target` that is a group: it lands on only this many, picked at random among those
        /// for whom `when` holds.
        random: Whole<1, 64>,
        /// Whom it lands on. The default is `foe` for `debuff`, `knockback`, `pull`, `knockdown` and
        /// `threat`, and in a strike for `groggy` and `flinch` too. In a zone it is `foe`, the one
        /// who is in it, for all. Otherwise it is `self`.
        target: Keyword<Target>,
    }

    /// A status. In its expressions, `amount` is how much of it its owner has.
    struct Status {
        ..label: Label,
        /// How long it lasts, and how long a build-up is remembered. The default is an hour.
        duration: Ticks<1>,
        /// The amount that must build up before it takes hold. The default is 1.
        threshold: Whole<1, MAX>,
        /// The time between runs of `on_tick`. The default is a second.
        every: Ticks<1>,
        /// Effects that its owner runs each time.
        on_tick: Effects,
        /// Effects that its owner runs as it takes hold.
        on_start: Effects,
        /// Effects that its owner runs as its time runs out, and not if it is removed.
        on_end: Effects,
        /// The percentage by which its owner's hits are larger.
        dealt_percent: Expression,
        /// The percentage by which hits on its owner are larger.
        taken_percent: Expression,
        /// The percentage by which its owner moves faster. At -100 it cannot move.
        speed_percent: Expression,
        /// The percentage by which its owner plays windups and recoveries faster.
        haste_percent: Expression,
        /// The percentage by which its owner's stamina returns faster.
        stamina_percent: Expression,
        /// The percentage by which its owner's max HP is larger. It heals nothing.
        max_hp_percent: Expression,
        /// The share of each damage type that its owner is spared. Below 0 is a weakness.
        resist: Resistances,
        /// How its owner is out of reach, as in a move.
        out_of_reach: Keyword<Presence>,
        /// Nothing can hit its owner or lock on to it.
        untargetable: bool,
        /// A monster that has it neither walks, turns nor begins a move, as when asleep.
        dormant: bool,
    }

    /// A status that a run's player is given as each fight begins, with an amount of 1 for each copy.
    struct Relic {
        ..status: Status,
        ..keepsake: Keepsake,
        /// What the player does when something happens.
        reaction: List<Reaction<OneEffect>, 32>,
    }
}

//! Moves, strikes, effects and statuses.

use bossforge_action::rules::{MAX_STRIKES, Target};

use crate::schema::effect::{Amount, CommonEffect, OneAction};
use crate::schema::mind::{self, Label};
use crate::schema::{
    Chance, Decimal, Degrees, Expression, Factor, Figure, Keyword, List, MAX, Metres, Offset,
    Ticks, TurnRate, Whole, keywords, tables,
};

pub(crate) type OneEffect = OneAction<Effect>;
pub(crate) type Effects = mind::Effects<OneEffect>;

keywords! {
    Target {
        "self" => Own, "foe" => Foe, "allies" => Allies, "team" => Team,
        "weakest_ally" => WeakestAlly, "leader" => Leader, "minions" => Minions,
    }
}

tables! {
    /// The three parts of an action, and what it costs.
    struct Frames {
        /// The time before it works. The default is 30.
        windup: Ticks<1>,
        /// The time for which it works. The default is 1. A move with `strikes` leaves this to them.
        active: Ticks<1>,
        /// The time after it has worked. The default is 30.
        recovery: Ticks,
        /// The stamina that it costs, paid as it starts.
        stamina: Figure,
        /// When each thing can cut its recovery short.
        cancel: Cancel,
    }

    /// How much of a recovery must pass before each thing can start, in this order. What is left
    /// out follows the shares in `combat.cancel`. A monster cancels nothing unless it says so.
    struct Cancel {
        /// The next step of a combo, or a monster's follow-up.
        combo: Ticks,
        /// A roll.
        roll: Ticks,
        /// A block or a parry.
        guard: Ticks,
        /// An item, or picking loot up.
        item: Ticks,
        /// Moving.
        r#move: Ticks,
    }

    /// A price in HP. It ignores defense and invulnerability, and causes no flinch.
    struct Price {
        /// The HP that is paid. A percentage is of max HP.
        hp_cost: Expression,
        /// Whether it may kill. If not, it is refused when it would.
        lethal: bool,
    }

    /// How a move plays out, whoever makes it.
    struct Motion {
        ..frames: Frames,
        ..price: Price,
        /// Its strikes, in order. The first opens as the windup ends.
        strikes: List<Strike, MAX_STRIKES>,
        /// Whether its strikes can be parried. The default is `false`.
        parryable: bool,
        /// How far it carries its owner, spread over its active ticks. Below 0 is backwards.
        advance: Offset,
        /// The share of its speed at which the player can go on moving. The default is 0%.
        mobility: Chance,
        /// How its owner turns towards the target.
        tracking: Tracking,
        /// Hits cause no flinch until its recovery. They still take poise.
        hyper_armor: bool,
        /// What holding it back adds. A monster always holds it for as long as it can.
        charge: Charge,
        /// The tick of the windup at which a charge or a delay holds it. The default is half-way.
        hold_at: Ticks,
    }

    /// A move of a weapon, or the use of an item.
    struct PlayerMove {
        ..label: Label,
        ..motion: Motion,
        /// Effects to run as its windup ends.
        r#do: Effects,
    }

    /// How a move follows its target.
    struct Tracking {
        /// Degrees a second. The default is its owner's `turn`.
        rate: TurnRate,
        /// The tick, from the start of the move, at which it stops. The default is the windup's end.
        until: Ticks,
    }

    /// What holding a move adds. Both figures grow evenly up to the longest hold.
    struct Charge {
        /// The longest hold. The move then goes by itself. Required.
        time: Ticks<1>,
        /// Its damage after the longest hold, as a share of its own.
        attack: Factor,
        /// Its poise damage after the longest hold, as a share of its own.
        poise: Factor,
    }

    /// One active part of a move. It has one of the four shapes, and hits each target once.
    struct Strike {
        /// The gap between the end of the strike before and this one.
        after: Ticks,
        /// The time for which it can hit. The default is 1.
        active: Ticks<1>,
        /// A slice of a circle about its owner.
        arc: Arc,
        /// A rectangle ahead of its owner.
        r#box: Rectangle,
        /// A circle.
        circle: Circle,
        /// Something that flies straight ahead, and stops at the first body or wall.
        projectile: Projectile,
        /// One `attack`, and any other effects, which run if it lands unblocked.
        r#do: Effects,
        /// Whether it can be blocked. The default is `true`.
        blockable: bool,
        /// Whether it can be parried. The default is the move's. A projectile never can.
        parryable: bool,
        /// How long both sides freeze when it lands. The default is `combat.hit_stop`.
        hit_stop: Ticks,
    }

    /// An arc. Shapes start at their owner's centre, and hit a body when they touch its edge.
    struct Arc {
        /// Its radius. Required.
        reach: Metres,
        /// Its whole width. Required.
        angle: Degrees,
    }

    /// A box.
    struct Rectangle {
        /// How far ahead it reaches. Required.
        length: Metres,
        /// Its whole width. Required.
        width: Metres,
    }

    /// A circle.
    struct Circle {
        /// Its radius. Required.
        radius: Metres,
        /// How far ahead of its owner its centre is. The default is 0.
        ahead: Offset,
    }

    /// A projectile.
    struct Projectile {
        /// Its speed. Required.
        speed: Decimal<100, 1_000_000>,
        /// Its radius. The default is 0.
        radius: Metres,
        /// How far it flies. The default is 30.
        range: Metres,
    }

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
        /// Loses HP, past defense. A percentage is of max HP.
        lose_hp: Amount,
        /// Restores stamina, or takes some if negative.
        stamina: Expression,
        /// Gives this status to itself.
        buff: String,
        /// Gives this status to the foe.
        debuff: String,
        /// With `buff` or `debuff`: how much. The default is 1.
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
        /// Leaves the fight, and drops no loot.
        flee: bool,
        /// Whom it lands on. The default is `foe` for `debuff`, and otherwise `self`.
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
        /// The percentage by which its owner's hits are larger.
        dealt_percent: Expression,
        /// The percentage by which hits on its owner are larger.
        taken_percent: Expression,
        /// Nothing can hit its owner or lock on to it.
        untargetable: bool,
    }
}

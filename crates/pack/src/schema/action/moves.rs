//! Moves, and the frames that all actions have.

use bossforge_action::rules::{MAX_RESOURCES, MAX_STRIKES};

use super::effect::Effects;
use super::place::{Leap, OutOfReach};
use super::strike::Strike;
use crate::schema::mind::Label;
use crate::schema::run::Ware;
use crate::schema::{
    Chance, Expression, Factor, Figure, List, Named, Offset, Scale, Short, Ticks, TurnRate, tables,
};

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
        /// The same to its left. Below 0 is to its right.
        strafe: Offset,
        /// A part of it that carries its owner to a place.
        leap: Leap,
        /// A part of it in which its owner is out of reach.
        out_of_reach: Short<OutOfReach>,
        /// What multiplies the damage of its strikes and of the zones that it makes, such as `"130%"`.
        power: Scale<0, 100_000>,
        /// Effects to run as it starts.
        on_start: Effects,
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
        /// How much of each resource it costs, paid as it starts.
        cost: Named<Figure, MAX_RESOURCES>,
        /// Another move of the same weapon or of its category, or for an item another item. This one
        /// has all of its keys but `name` and `flavour`, and its own are laid over them.
        like: String,
    }

    /// An item or a spell.
    struct Item {
        ..action: PlayerMove,
        ..ware: Ware,
        /// Whether it is kept when it is used, as a spell is.
        reusable: bool,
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
}

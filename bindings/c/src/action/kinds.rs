//! The small enums of real-time events and views. The library's documentation explains each value.

use bossforge::action;

/// What sort of thing an actor is doing.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum ActionKind {
    #[default]
    None,
    Move,
    Critical,
    Roll,
    Parry,
    Item,
    PickUp,
}

mirror!(ActionKind: action::ActionKind { Move, Critical, Roll, Parry, Item, PickUp });

/// The part that an action or a block is in.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum Stage {
    #[default]
    None,
    Windup,
    Active,
    Recovery,
}

mirror!(Stage: action::Stage { Windup, Active, Recovery });

/// The state that an actor is in.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum State {
    #[default]
    None,
    Idle,
    Move,
    Walk,
    Sprint,
    /// Attacking.
    Hit,
    /// Flinching, or held in a critical.
    Hitted,
    /// Stiff after a block.
    GuardHit,
    /// Open to a critical.
    Groggy,
    PickUp,
    Dead,
}

mirror!(State: action::State {
    Idle, Move, Walk, Sprint, Hit, Hitted, GuardHit, Groggy, PickUp, Dead
});

/// What a monster knows of the player.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum Awareness {
    #[default]
    None,
    Unaware,
    Suspicious,
    Combat,
    Searching,
    Returning,
}

mirror!(Awareness: action::Awareness { Unaware, Suspicious, Combat, Searching, Returning });

/// The ways to lose HP.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum Cause {
    #[default]
    None,
    Hit,
    /// What came through a block.
    Chip,
    OverTime,
    Hazard,
    /// A price that the actor paid itself.
    Consumption,
}

mirror!(Cause: action::Cause { Hit, Chip, OverTime, Hazard, Consumption });

/// Which way a roll or a parry missed.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum Miss {
    #[default]
    None,
    Early,
    Late,
}

mirror!(Miss: action::Miss { Early, Late });

/// Why a button did nothing.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub enum Denial {
    #[default]
    None,
    Busy,
    Stunned,
    NoStamina,
    Outranked,
    Replaced,
    Hit,
    TooHeavy,
    NoShield,
    NoMove,
    NoItem,
    WouldKill,
    NothingThere,
}

mirror!(Denial: action::Denial {
    Busy, Stunned, NoStamina, Outranked, Replaced, Hit, TooHeavy, NoShield, NoMove, NoItem,
    WouldKill, NothingThere,
});

/// The key that a pack declares a piece of gear under.
#[derive(Clone, Copy)]
#[repr(C)]
pub enum GearKind {
    None,
    Weapon,
    Shield,
    Armor,
    Part,
    Item,
}

mirror!(GearKind: action::GearKind { Weapon, Shield, Armor, Part, Item });

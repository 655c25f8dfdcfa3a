//! Projectiles, loot on the ground, held statuses, and the hits of one tick.

use bossforge_core::saved::Figure;
use bossforge_core::{Hp, Percent, Time, saved};

use crate::event::Working;
use crate::geometry::{Length, Vec2};
use crate::report::ShotId;
use crate::rules::{ActionId, Find};

/// What an attacker puts into a strike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Force {
    pub(crate) attack: Hp,
    pub(crate) scale: Percent,
    pub(crate) poise: i32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Shot {
    pub(crate) id: ShotId,
    pub(crate) owner: u16,
    pub(crate) action: ActionId,
    pub(crate) strike: u8,
    pub(crate) force: Force,
    pub(crate) at: Vec2,
    pub(crate) stride: Vec2,
    pub(crate) speed: Length,
    pub(crate) range_left: Length,
    /// The last one that it passed through.
    pub(crate) passed: Option<u16>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Drop {
    pub(crate) at: Vec2,
    pub(crate) find: Find,
}

/// One actor's amount of one status.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Held {
    pub(crate) amount: i32,
    /// False while it is building up.
    pub(crate) has_taken_hold: bool,
    pub(crate) ticks_at: Time,
    pub(crate) ends_at: Time,
}

/// A strike that touches a target.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contact {
    pub(crate) attacker: usize,
    pub(crate) target: usize,
    pub(crate) action: ActionId,
    pub(crate) strike: u8,
    pub(crate) force: Force,
    /// From the target to where it comes from.
    pub(crate) bearing: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Evaded,
    Immune,
    Parried,
    Blocked,
    BreaksGuard,
    Lands,
}

impl Verdict {
    /// Whether the strike goes on as if the target were not there.
    pub(crate) fn passes_through(self) -> bool {
        matches!(self, Self::Evaded | Self::Immune)
    }
}

/// A contact with all that depends on the target decided, before any hit of the tick has landed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit {
    pub(crate) contact: Contact,
    pub(crate) verdict: Verdict,
    pub(crate) working: Working,
    /// The stamina that blocking it takes, in parts of a point.
    pub(crate) block_cost: i64,
    /// Whether the target can be held any longer, and whether it would flinch.
    pub(crate) can_stun: bool,
    pub(crate) flinches: bool,
    /// The HP that it took, once it has landed. Nothing if the target had none left.
    pub(crate) lost: Option<Hp>,
}

saved!(Force { attack: Figure, scale, poise: Figure });
saved!(Shot { id, owner, action, strike, force, at, stride, speed, range_left, passed });
saved!(Drop { at, find });
saved!(Held { amount: Figure, has_taken_hold, ticks_at, ends_at });

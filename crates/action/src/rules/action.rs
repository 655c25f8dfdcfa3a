//! Moves, rolls, parries and the use of items. All run on one kind of timeline.

use bossforge_core::expr::Formula;
use bossforge_core::{Label, Percent, Time, labelled};
use serde::Serialize;

use super::Effect;
use crate::geometry::{Length, Shape, Turn};

/// How many strikes one move may have.
pub const MAX_STRIKES: usize = 32;

/// What sort of thing an actor is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ActionKind {
    /// A move of a weapon or of a monster.
    #[default]
    Move,
    /// A critical, from the front or from behind.
    Critical,
    /// A roll.
    Roll,
    /// A parry.
    Parry,
    /// The use of an item.
    Item,
    /// Picking loot up.
    PickUp,
}

#[derive(Clone, Debug)]
pub struct Action {
    pub label: Label,
    pub kind: ActionKind,
    /// The ticks, from its start, at which each active part opens and closes, and then its length.
    /// There is at least one active part.
    pub marks: Vec<Time>,
    /// One for each active part, or none.
    pub strikes: Vec<Strike>,
    /// Run as the first active part opens.
    pub effects: Vec<Effect>,
    pub stamina: i32,
    pub hp_cost: Option<HpCost>,
    pub cancels: Cancels,
    /// How far it carries its owner on each active tick.
    pub stride: Length,
    /// The share of its speed at which its owner can go on moving.
    pub mobility: Percent,
    pub tracking: Tracking,
    pub has_hyper_armor: bool,
    pub safe_point: Time,
    /// The tick of the windup at which a charge or a delay holds it.
    pub hold_at: Time,
    pub charge: Option<Charge>,
    /// The least and the most that a monster delays it by.
    pub delay: [Time; 2],
}

labelled!(Action);

impl Action {
    /// An action that does nothing but take its time. Nothing cancels it.
    pub fn timed(label: Label, kind: ActionKind, marks: Vec<Time>) -> Self {
        let (active_end, length) = (marks[marks.len() - 2], marks[marks.len() - 1]);
        Self {
            label,
            kind,
            strikes: Vec::new(),
            effects: Vec::new(),
            stamina: 0,
            hp_cost: None,
            cancels: Cancels([length - active_end; 5]),
            stride: 0,
            mobility: Percent::ZERO,
            tracking: Tracking { rate: None, until: marks[0] },
            has_hyper_armor: false,
            safe_point: active_end,
            hold_at: marks[0] / 2,
            charge: None,
            delay: [0; 2],
            marks,
        }
    }

    #[inline]
    pub fn windup(&self) -> Time {
        self.marks[0]
    }

    /// The first tick of its recovery.
    #[inline]
    pub fn active_end(&self) -> Time {
        self.marks[self.marks.len() - 2]
    }

    #[inline]
    pub fn length(&self) -> Time {
        self.marks[self.marks.len() - 1]
    }

    pub fn recovery(&self) -> Time {
        self.length() - self.active_end()
    }

    /// The first tick of each active part, and the first one after it.
    pub fn windows(&self) -> impl Iterator<Item = [Time; 2]> + Clone {
        self.marks.chunks_exact(2).map(|window| [window[0], window[1]])
    }

    /// The tick, from its start, from which something else can take over.
    #[inline]
    pub fn opens(&self, opening: Opening) -> Time {
        self.active_end() + self.cancels.0[opening as usize]
    }

    /// How far from where it starts its first strike can touch the edge of a body.
    pub fn reach(&self) -> Option<Length> {
        let carried = self.stride.max(0) * (self.marks[1] - self.marks[0]) as Length;
        Some(self.strikes.first()?.reach.distance() + carried)
    }

    /// The ticks of all its active parts, without the gaps between them.
    pub fn active(&self) -> Time {
        self.windows().map(|[opens, closes]| closes - opens).sum()
    }
}

/// What can cut a recovery short, in the order in which they open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    Combo,
    Roll,
    /// A block or a parry.
    Guard,
    Item,
    Movement,
}

/// By [`Opening`], how many ticks of the recovery must pass first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cancels(pub [Time; 5]);

#[derive(Clone, Copy, Debug)]
pub struct Tracking {
    /// For each tick. With none, its owner's own.
    pub rate: Option<Turn>,
    pub until: Time,
}

/// What holding a move adds. Both figures grow evenly from 100% to these.
#[derive(Clone, Copy, Debug)]
pub struct Charge {
    pub longest: Time,
    pub attack: Percent,
    pub poise: Percent,
}

impl Charge {
    /// The multipliers of damage and of poise damage after `held` ticks.
    pub fn after(self, held: Time) -> [Percent; 2] {
        let full = Percent::FULL.millionths();
        [self.attack, self.poise].map(|cap| {
            let gain = (cap.millionths() - full) * i64::from(held.min(self.longest));
            Percent::from_millionths(full + gain / i64::from(self.longest))
        })
    }
}

/// HP that an actor pays to act.
#[derive(Clone, Debug)]
pub struct HpCost {
    pub amount: Formula,
    pub is_lethal: bool,
}

#[derive(Clone, Debug)]
pub struct Strike {
    pub reach: Reach,
    pub blow: Blow,
    /// Run if it lands unblocked.
    pub effects: Vec<Effect>,
    pub is_blockable: bool,
    pub is_parryable: bool,
    pub hit_stop: Time,
}

/// How a strike finds its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Shape(Shape),
    Projectile {
        speed: Length,
        radius: Length,
        range: Length,
    },
    /// The victim of a critical is held in place.
    Victim,
}

impl Reach {
    pub fn distance(self) -> Length {
        match self {
            Self::Shape(shape) => shape.reach(),
            Self::Projectile { range, .. } => range,
            Self::Victim => 0,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Blow {
    /// Before defense.
    pub attack: Formula,
    pub poise: i32,
    /// What blocking it costs with no stability. With none, a share of its attack.
    pub impact: Option<i32>,
}

//! Moves, rolls, parries and the use of items. All run on one kind of timeline.

use bossforge_core::expr::Formula;
use bossforge_core::{Label, MoveId, Percent, Time, labelled};
use serde::Serialize;

use super::{Absence, Anchor, Change, Effect, Leap, Presence, ResourceId, Strike, ZoneKindId};
use crate::geometry::{EXTENT, Length, Turn, Vec2};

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
    /// Holding the victim of a grab.
    Grab,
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
    /// Run as it starts.
    pub on_start: Vec<Effect>,
    /// What multiplies the damage of its strikes.
    pub power: Percent,
    pub stamina: i32,
    pub hp_cost: Option<HpCost>,
    /// What a player pays for it, in whole points.
    pub costs: Vec<(ResourceId, i32)>,
    /// For an item, whether it is kept.
    pub is_reusable: bool,
    pub cancels: Cancels,
    /// The follow-ups that have a time of their own, and the tick from which each can begin.
    pub follow_ups: Vec<(MoveId, Time)>,
    /// How far ahead and to the left it carries its owner on each active tick.
    pub stride: Vec2,
    pub leap: Option<Leap>,
    pub absence: Option<Absence>,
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
    /// For a hold, how many presses free its victim.
    pub escape: Option<u8>,
    /// Whether anything happens to it between its marks, so that each of its ticks must be played.
    pub is_eventful: bool,
    /// What [`measure_reach`](Self::measure_reach) gives. Like the fields beside it, it is right only
    /// once the action is [`finished`](Self::finished).
    pub reach: Option<Length>,
    /// Whether its effects make zones, or its projectiles burst into them.
    pub makes_zones: bool,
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
            on_start: Vec::new(),
            power: Percent::FULL,
            stamina: 0,
            hp_cost: None,
            costs: Vec::new(),
            is_reusable: false,
            cancels: Cancels([length - active_end; 5]),
            follow_ups: Vec::new(),
            stride: Vec2::ZERO,
            leap: None,
            absence: None,
            mobility: Percent::ZERO,
            tracking: Tracking { rate: None, until: marks[0] },
            has_hyper_armor: false,
            safe_point: active_end,
            hold_at: marks[0] / 2,
            charge: None,
            delay: [0; 2],
            escape: None,
            is_eventful: false,
            reach: None,
            makes_zones: false,
            marks,
        }
    }

    /// The same, with what follows from its other fields worked out.
    #[must_use]
    pub fn finished(self) -> Self {
        let is_eventful = self.leap.is_some()
            || !self.follow_ups.is_empty()
            || self.strikes.iter().any(|it| it.every.is_some() || it.stride.is_some());
        let makes_zones = self.zone_kinds().next().is_some();
        Self { is_eventful, reach: self.measure_reach(), makes_zones, ..self }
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

    /// The tick from which a follow-up can begin.
    pub fn opens_for(&self, next: MoveId) -> Time {
        let own = self.follow_ups.iter().find(|(id, _)| *id == next);
        own.map_or(self.opens(Opening::Combo), |(_, at)| *at)
    }

    /// The tick at which its follow-up is chosen, which is when the earliest can begin.
    pub fn decides_at(&self) -> Time {
        self.follow_ups.iter().map(|(_, at)| *at).fold(self.opens(Opening::Combo), Time::min)
    }

    /// The first tick of one active part, and the first one after it.
    #[inline]
    pub fn window(&self, part: usize) -> [Time; 2] {
        [self.marks[2 * part], self.marks[2 * part + 1]]
    }

    /// How far ahead and to the left one active part carries its owner on each tick.
    #[inline]
    pub fn stride_in(&self, part: usize) -> Vec2 {
        self.strikes.get(part).and_then(|strike| strike.stride).unwrap_or(self.stride)
    }

    /// How far ahead it can have carried its owner by the end of an active part.
    pub fn carried_by(&self, part: usize) -> Length {
        let parts = self.windows().take(part + 1).enumerate();
        let walked = parts.map(|(part, [opens, closes])| {
            i64::from(self.stride_in(part).x) * i64::from(closes - opens)
        });
        let leap = self.leap.filter(|leap| leap.to.anchor == Anchor::Target);
        let walked = walked.sum::<i64>().clamp(0, (EXTENT / 2).into()) as Length;
        walked + leap.map_or(0, |leap| leap.farthest)
    }

    /// Its first strike that looks for a body, and which active part that is.
    pub fn first_attack(&self) -> Option<(usize, &Strike)> {
        self.strikes.iter().enumerate().find(|(_, strike)| strike.reach.distance().is_some())
    }

    /// How far from where it starts that strike can touch the edge of a body.
    pub fn measure_reach(&self) -> Option<Length> {
        let (part, strike) = self.first_attack()?;
        Some(strike.reach.distance()? + self.carried_by(part))
    }

    /// Every effect that it can run.
    pub fn all_effects(&self) -> impl Iterator<Item = &Effect> + Clone {
        let of_strikes = self.strikes.iter().flat_map(|it| it.on_open.iter().chain(&it.effects));
        self.on_start.iter().chain(&self.effects).chain(of_strikes)
    }

    /// The kinds of zone that its effects make, and that its projectiles burst into.
    pub fn zone_kinds(&self) -> impl Iterator<Item = ZoneKindId> + Clone {
        let bursts = self.strikes.iter().filter_map(|strike| strike.projectile()?.burst);
        self.all_effects().filter_map(|effect| Some(effect.zones()?.kind)).chain(bursts)
    }

    /// Whether it launches projectiles or makes zones.
    pub fn is_ranged(&self) -> bool {
        self.makes_zones || self.strikes.iter().any(|it| it.projectile().is_some())
    }

    /// Whether any of its strikes touches one who is off the ground in this way.
    pub fn gets_at(&self, presence: Presence) -> bool {
        self.strikes.iter().any(|strike| strike.gets_at(presence))
    }

    pub fn heals(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect.change, Change::Heal(_)))
    }

    pub fn teleports(&self) -> bool {
        self.all_effects().any(|effect| matches!(effect.change, Change::Teleport(_)))
    }

    /// Whether the dice decide where it goes, or where its zones or projectiles do.
    pub fn is_rolled(&self) -> bool {
        let is_rolled = |effect: &Effect| match &effect.change {
            Change::Teleport(place) => place.is_rolled(),
            Change::Zones(zones) => {
                zones.place.is_rolled() && (zones.is_random || zones.count == 1)
            }
            _ => false,
        };
        self.all_effects().any(is_rolled)
            || self.leap.is_some_and(|leap| leap.to.is_rolled())
            || self.strikes.iter().any(|strike| strike.projectile().is_some_and(|it| it.stray > 0))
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

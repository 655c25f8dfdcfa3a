//! A strike that the bot expects.

use bossforge_action::geometry::{Length, METRE, Vec2};
use bossforge_action::rules::{Reach, Strike};
use bossforge_action::{ActorId, Observation, ObservedActor, frames};
use bossforge_core::{Percent, Time};

use super::defence::{self, Answer};

/// How far out of a strike's reach the bot must be, to trust that it is.
pub(super) const CAUTION: Length = 3 * METRE / 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Swing,
    Shot,
    Zone,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Threat {
    pub(super) source: ActorId,
    /// Which of its source's strikes it is.
    pub(super) number: u32,
    pub(super) from: Vec2,
    /// When it will open, with the bot's error in it. With none, it is held back, and the bot waits
    /// to see it go.
    pub(super) opens_at: Option<Time>,
    pub(super) active: Time,
    /// The time from its cue until it lands, over which the bot must keep count.
    pub(super) wait: Time,
    /// How far it reaches at once, and how fast and how far it travels from there.
    pub(super) reach: Length,
    pub(super) speed: Length,
    pub(super) travel: Length,
    /// Whether its owner comes with it, at speed, or it is a zone that moves or grows.
    pub(super) is_rush: bool,
    pub(super) kind: Kind,
    /// If it is one projectile that flies straight on: how far from its line is safe.
    pub(super) clearance: Option<Length>,
    /// Whether its time is a guess at how long it will be held.
    pub(super) is_guessed: bool,
    pub(super) is_rollable: bool,
    pub(super) is_blockable: bool,
    pub(super) is_parryable: bool,
    pub(super) impact: i32,
    /// The share of its damage that comes through the bot's guard.
    pub(super) chip: Percent,
    pub(super) answer: Answer,
}

impl Threat {
    /// A monster's next strike, as if it opened now and its owner stood still.
    pub(super) fn of(observed: Observation, monster: ObservedActor, strike: &Strike) -> Self {
        let (kind, reach, speed, travel) = match strike.reach {
            Reach::Projectile(it) => (Kind::Shot, it.radius, it.speed, it.range),
            other => (Kind::Swing, other.distance().unwrap_or(0), 0, 0),
        };
        let attack = frames::attack_of(strike, monster.body());
        Self {
            source: monster.id(),
            number: monster.strikes().wrapping_add(1),
            kind,
            from: monster.at(),
            opens_at: None,
            active: 1,
            wait: 0,
            reach,
            speed,
            travel,
            is_rush: false,
            clearance: strike
                .projectile()
                .filter(|it| it.count == 1 && it.homing == 0 && !it.is_lobbed)
                .map(|it| it.radius + observed.player().body().radius),
            is_guessed: false,
            is_rollable: strike.is_rollable,
            is_blockable: strike.is_blockable,
            is_parryable: strike.is_parryable,
            impact: observed.rules().combat.impact_of(strike.impact(), attack),
            chip: defence::guard(observed).map_or(Percent::FULL, |guard| {
                let usual = guard.absorption.complement();
                let split = strike
                    .blow
                    .as_ref()
                    .and_then(|blow| blow.split)
                    .or(monster.kind().map(|it| it.split));
                let typed = split.filter(|split| !split.is_untyped());
                typed.map_or(usual, |split| {
                    split.through(|id| guard.by_type.get(id).unwrap_or(usual))
                })
            }),
            answer: Answer::Nothing,
        }
    }

    pub(super) fn is_same_strike(&self, other: &Self) -> bool {
        (self.source, self.number, self.kind) == (other.source, other.number, other.kind)
    }

    /// The distance that it must travel to touch the bot where it stands.
    pub(super) fn gap(&self, observed: Observation) -> Length {
        (observed.player().at() - self.from).length() - self.reach - observed.player().body().radius
    }

    pub(super) fn can_reach(&self, observed: Observation) -> bool {
        let reach = self.reach + self.travel + observed.player().body().radius + CAUTION;
        (observed.player().at() - self.from).is_within(reach)
    }

    pub(super) fn lands_at(&self, observed: Observation) -> Option<Time> {
        let flight = || (self.gap(observed).clamp(0, self.travel) / self.speed).unsigned_abs();
        Some(self.opens_at? + if self.speed > 0 { flight() } else { 0 })
    }
}

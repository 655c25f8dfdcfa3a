//! What the bot knows of its chances against its target, with whoever else is about.

use bossforge_action::geometry::{Length, METRE, Vec2};
use bossforge_action::rules::{Action, Enemy, Moveset};
use bossforge_action::{Awareness, Gait, Observation, ObservedActor};

use super::defence::Answer;
use super::glimpse::Glimpse;
use super::limbs;
use super::person::Person;
use super::threat::Threat;

/// How much nearer than it needs to be the bot stands, since its target may have moved.
const MARGIN: Length = METRE / 5;
/// From how far a monster is taken to strike, and within what another one crowds the bot.
const STRIKES_FROM: Length = 4 * METRE;
const CROWDS: Length = 6 * METRE;
/// In ticks.
const LONG_FLIGHT: i32 = 30;

#[derive(Clone, Copy)]
pub(super) struct Duel<'a> {
    pub(super) observed: Observation<'a>,
    pub(super) kind: &'a Enemy,
    pub(super) target: Glimpse,
    pub(super) offset: Vec2,
    /// How far the target's body reaches towards the bot, and where to stand to hit a better limb.
    girth: Length,
    pub(super) stand_at: Option<Vec2>,
    /// Whether a blow from where it is would be wasted on the trunk.
    pub(super) is_misplaced: bool,
    /// How long it has until it must be able to answer an attack that it has seen.
    pub(super) until_threat: i64,
    /// The same, leaving out shots from so far that a walk takes it out of their way.
    pub(super) until_near_threat: i64,
    /// The same for the next attack that its target could begin. Below 0, the target is ready.
    pub(super) opening: i64,
    /// If other foes are near: the way to their middle.
    pub(super) crowd: Option<Vec2>,
}

impl<'a> Duel<'a> {
    pub(super) fn new(
        person: &Person,
        observed: Observation<'a>,
        monster: ObservedActor<'a>,
        target: Glimpse,
    ) -> Option<Self> {
        let (kind, now, at) = (monster.kind()?, i64::from(person.now), observed.player().at());
        let pending = person
            .threats
            .iter()
            .filter(|it| it.answer != Answer::Nothing && it.can_reach(observed));
        let is_far_shot = |it: &Threat| {
            it.answer == Answer::Sidestep && it.gap(observed) > it.speed * LONG_FLIGHT
        };
        let has_far_shot = pending.clone().any(is_far_shot);
        let due = pending.filter(|it| !is_far_shot(it)).filter_map(|threat| match threat.answer {
            Answer::Given | Answer::Sidestep => {
                threat.lands_at(observed).is_some_and(|at| at >= person.now).then_some(0)
            }
            _ => Some(Person::due_at(observed, threat).map_or(0, |due| i64::from(due) - now)),
        });
        // It may have seen that something is coming, and not yet what.
        let is_unread =
            target.is_winding_up && person.notices.iter().any(|it| it.warns_of(monster.id()));
        let due = due.chain(person.time_to_leave(observed, monster)).min().unwrap_or(i64::MAX);
        let is_far = !(target.at - at).is_within(2 * CROWDS);
        let is_near = |other: &ObservedActor| {
            other.id() != monster.id()
                && (other.at() - at).is_within(CROWDS)
                && other.awareness() == Awareness::Combat
                && other.is_targetable()
        };
        let best = kind.body.limb_reach.and_then(|_| limbs::best_place(observed, monster, kind));
        Some(Self {
            observed,
            kind,
            target,
            offset: target.at - at,
            girth: limbs::girth(observed, monster),
            stand_at: best.map(|(place, _)| place),
            is_misplaced: best.is_some_and(|(place, is_far_better)| {
                is_far_better && !(place - at).is_within(3 * METRE / 2)
            }),
            until_threat: if is_unread || has_far_shot { due.min(0) } else { due },
            until_near_threat: if is_unread && !is_far { due.min(0) } else { due },
            opening: i64::from(target.free_at) - now,
            crowd: observed
                .foes()
                .filter(is_near)
                .map(|other| other.at() - at)
                .reduce(|sum, it| sum + it),
        })
    }

    /// The same, counting the time that the target needs to close in.
    pub(super) fn with_chase(&self) -> Self {
        let speed = self.kind.body.speeds[Gait::Run as usize].max(1);
        let chase = i64::from((self.offset.length() - STRIKES_FROM).max(0) / speed);
        Self { opening: self.opening.max(chase), ..*self }
    }

    /// From centre to centre. It shoots from no farther than it can keep its lock.
    pub(super) fn reach(&self, action: &Action) -> Length {
        let most = self.observed.rules().player.lock_range * 2 / 3;
        let reach = action.reach.or_else(|| action.is_ranged().then_some(most));
        reach.map_or(0, |reach| reach.min(most) + self.girth - MARGIN.min(reach / 4))
    }

    /// Whether its target will still be in reach as an attack lands. One that keeps its distance is
    /// off as soon as its own move is over.
    pub(super) fn can_hit(&self, action: &Action) -> bool {
        let (reach, windup) = (self.reach(action), i64::from(action.windup()));
        let busy = (self.opening - i64::from(self.target.shortest_pause)).clamp(0, windup);
        let is_shy = self.target.is_in_combat && self.target.spacing > reach + 2 * METRE;
        let flight = if is_shy {
            self.kind.body.speeds[Gait::Run as usize] * (windup - busy) as Length
        } else {
            0
        };
        self.offset.is_within((reach - flight).max(reach / 2))
            && (self.offset + self.target.pace.scaled(windup, 1)).is_within(reach)
    }

    /// Whether its target is the only foe in combat.
    pub(super) fn is_alone(&self) -> bool {
        self.observed
            .foes()
            .filter(|it| it.is_targetable() && it.awareness() == Awareness::Combat)
            .count()
            <= 1
    }

    pub(super) fn moveset(&self) -> Option<&'a Moveset> {
        self.observed.loadout().weapon.map(|id| &self.observed.rules().weapons[id].moveset)
    }

    /// The attack that its weapon begins with.
    pub(super) fn first_attack(&self) -> Option<&'a Action> {
        let first = self.moveset().and_then(|it| it.light.first().or(it.heavy.first()));
        first.map(|id| &self.observed.rules().actions[*id])
    }
}

//! What a bot may know of one actor.

use bossforge_core::{Hp, Percent, StatusId, Time};

use crate::geometry::{Angle, Vec2};
use crate::limbs::HurtCircle;
use crate::report::ActorId;
use crate::rules::{Action, ActionId, Body, Enemy, EnemyId, LimbId, Presence, Rules, Tempo};
use crate::state::{Awareness, Doing, Fight, Fighter, Stage, State, Stun};

#[derive(Clone, Copy, Debug)]
pub struct ObservedActor<'a> {
    pub(super) rules: &'a Rules,
    pub(super) fight: &'a Fight,
    pub(super) slot: usize,
    pub(super) fighter: &'a Fighter,
}

/// An action, as far as it has been shown.
#[derive(Clone, Copy, Debug)]
pub struct Tell<'a> {
    pub id: ActionId,
    pub action: &'a Action,
    pub clock: Time,
    pub stage: Stage,
    /// The strike that is open, or that comes next.
    pub strike: usize,
    pub is_held: bool,
    /// The step of a combo that would come next.
    pub next_step: usize,
    /// Where its leap is going, until it is there.
    pub lands_at: Option<Vec2>,
}

impl<'a> ObservedActor<'a> {
    #[inline]
    pub fn id(self) -> ActorId {
        self.fight.id_of(self.slot)
    }

    #[inline]
    pub fn body(self) -> &'a Body {
        &self.fighter.body
    }

    #[inline]
    pub fn at(self) -> Vec2 {
        self.fighter.at
    }

    /// The step that it is taking on each tick, if it is walking or running.
    #[inline]
    pub fn pace(self) -> Vec2 {
        if self.fighter.gait.is_some() { self.fighter.stride } else { Vec2::ZERO }
    }

    #[inline]
    pub fn facing(self) -> Angle {
        self.fighter.facing
    }

    #[inline]
    pub fn state(self) -> State {
        self.fighter.state()
    }

    /// Its HP and its max HP.
    #[inline]
    pub fn hp(self) -> (Hp, Hp) {
        (self.fighter.hp, self.fighter.max_hp)
    }

    /// What it can spend, which is nothing while it is exhausted.
    #[inline]
    pub fn stamina(self) -> i32 {
        if self.fighter.stamina.is_exhausted { 0 } else { self.fighter.stamina_points() }
    }

    #[inline]
    pub fn has_guard_up(self) -> bool {
        self.fighter.has_guard_up()
    }

    #[inline]
    pub fn is_targetable(self) -> bool {
        self.fight.is_targetable(self.rules, self.slot)
    }

    #[inline]
    pub fn presence(self) -> Presence {
        self.fighter.presence
    }

    #[inline]
    pub fn stun(self) -> Option<Stun> {
        self.fighter.stun()
    }

    /// Whether a status has taken hold of it.
    pub fn has_status(self, id: StatusId) -> bool {
        self.fight.held(self.rules, self.slot, id).has_taken_hold
    }

    pub fn barrier(self) -> Hp {
        self.fighter.barrier.hp
    }

    /// Its trunk, and the limbs that can be hit now.
    pub fn hurt_circles(self) -> impl Iterator<Item = HurtCircle> + 'a {
        self.fight.hurt_circles(self.rules, self.slot)
    }

    /// What multiplies hits on one of a monster's limbs now.
    pub fn taken_on(self, limb: LimbId) -> Percent {
        self.fight.taken_on(self.rules, self.slot, Some(limb))
    }

    /// How long so many ticks of a windup or a recovery take at its pace.
    #[inline]
    pub fn ticks_for(self, ticks: Time) -> Time {
        if self.fighter.pace.haste == 0 { ticks } else { self.fighter.pace.ticks_for(ticks) }
    }

    /// Whom it has locked on to, or is after.
    pub fn target(self) -> Option<ActorId> {
        self.fight.target_of(self.slot).map(|slot| self.fight.id_of(slot))
    }

    /// For a monster, that of its phase.
    #[inline]
    pub fn tempo(self) -> Option<&'a Tempo> {
        Some(&self.kind()?.tempos[self.fight.monster(self.slot).mind.phase.current()])
    }

    #[inline]
    pub fn in_transition(self) -> bool {
        matches!(self.fighter.doing, Doing::Changing { .. })
    }

    /// How many strikes it has opened, which tells one from the next.
    #[inline]
    pub fn strikes(self) -> u32 {
        self.fighter.strikes
    }

    /// The ticks of hit-stop that it has left.
    #[inline]
    pub fn hit_stop(self) -> Time {
        self.fighter.hit_stop
    }

    /// For how many more ticks it is stunned, or in a transition of known length.
    #[inline]
    pub fn helpless_for(self) -> Time {
        match self.fighter.doing {
            Doing::Stunned { stun: Stun::Down, left } => {
                left + self.fighter.hit_stop + self.rules.combat.wake_up
            }
            Doing::Stunned { left, .. } => left + self.fighter.hit_stop,
            Doing::Changing { clock, .. } => self.kind().map_or(0, |kind| {
                let phase = self.fight.monster(self.slot).mind.phase.current();
                kind.mind.phases.list[phase].transition.longest().saturating_sub(clock)
            }),
            _ => 0,
        }
    }

    #[inline]
    pub fn tell(self) -> Option<Tell<'a>> {
        self.fighter.act().map(|act| {
            let action = &self.rules.actions[act.id];
            Tell {
                id: act.id,
                action,
                clock: act.clock,
                stage: act.stage(action),
                strike: act.strike().into(),
                is_held: act.is_holding,
                next_step: act.next_step.into(),
                lands_at: act.lands_at(action),
            }
        })
    }

    /// Whether it is in a monster's move that another can follow.
    #[inline]
    pub fn may_follow_up(self) -> bool {
        self.kind().zip(self.fighter.act()).is_some_and(|(kind, act)| {
            let last = self.fight.monster(self.slot).mind.memory.last();
            last.is_some_and(|id| {
                kind.moves[id] == act.id && !kind.mind.selector.moves[id].then.is_empty()
            })
        })
    }

    /// For a monster, its kind.
    #[inline]
    pub fn kind(self) -> Option<&'a Enemy> {
        self.fight.as_monster(self.slot).map(|monster| &self.rules.enemies[monster.kind])
    }

    #[inline]
    pub fn kind_id(self) -> Option<EnemyId> {
        self.fight.as_monster(self.slot).map(|monster| monster.kind)
    }

    /// Of a monster only.
    #[inline]
    pub fn awareness(self) -> Awareness {
        self.fight.monster(self.slot).awareness
    }

    /// Whether a monster must die for the fight to be won.
    #[inline]
    pub fn is_goal(self) -> bool {
        self.fight.monster(self.slot).is_goal
    }

    /// When a monster last gave a cue.
    #[inline]
    pub fn cue_at(self) -> Time {
        self.fight.monster(self.slot).cue_at
    }
}

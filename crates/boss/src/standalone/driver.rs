//! What each of a host's reports does to a boss alone. Every one ends by settling the boss, so that
//! its phase is never out of date.

use bossforge_core::{Hp, Id, MoveId, Percent, PhaseId, Time, figure};

use super::{Activity, BossEvent, BossRules, BossState};
use crate::host::{PhaseHost, ReactionHost};
use crate::reaction::Trigger;

/// While a phase waits on a condition, time passes in single steps, up to this many in one call.
/// What is left after them passes in as many longer steps.
const MAX_SINGLE_STEPS: Time = 100_000;

/// A boss's state with its rules and its listener, for one call from the host.
#[derive(Debug)]
pub struct Driver<'a, F> {
    pub rules: &'a BossRules,
    pub state: &'a mut BossState,
    pub report: F,
}

impl<F: FnMut(BossEvent)> Driver<'_, F> {
    /// Runs what a boss does as it comes in.
    pub fn begin(&mut self) {
        self.enter_starting_phase((), |driver| driver.react(Trigger::Spawn, 0));
        self.settle();
    }

    /// Takes HP away as a hit does, and gives the HP lost.
    pub(super) fn damage(&mut self, amount: Hp) -> Hp {
        self.lose(amount, true)
    }

    pub(super) fn set_hp(&mut self, hp: Hp) {
        let before = self.state.health.hp;
        if hp < before {
            self.lose(before.saturating_sub(hp), false);
        } else {
            self.put_hp(hp);
            self.settle();
        }
    }

    pub(super) fn set_max_hp(&mut self, max_hp: Hp) {
        let before = self.state.health.hp;
        self.put_max_hp(max_hp);
        if self.state.health.hp < before {
            self.observe_health();
            self.react(Trigger::Hurt, before - self.state.health.hp);
        }
        self.settle();
    }

    pub(super) fn set_shield(&mut self, shield: Hp) {
        self.state.health.shield = figure(shield.into()).max(0);
        self.settle();
    }

    /// Lets time pass. One long step gives the same result as many short ones.
    pub(super) fn advance(&mut self, time: Time) {
        let (rules, mut left) = (self.rules, time);
        let phases = &rules.mind.phases;
        while left > 0 && !self.state.is_dead() {
            let state = &mut *self.state;
            let later = &phases.list.rows()[state.mind.phase.current().index() + 1..];
            let limits = [
                state.mind.phase.next_deadline(phases, Percent::FULL),
                later.iter().any(|phase| phase.when.is_some()).then(|| {
                    if time - left < MAX_SINGLE_STEPS { 1 } else { time.div_ceil(MAX_SINGLE_STEPS) }
                }),
                if let Activity::Moving { id, elapsed, .. } = state.activity {
                    Some(rules.timeouts[id] - elapsed)
                } else {
                    None
                },
            ];
            let step = limits.into_iter().flatten().fold(left, Time::min);
            left -= step;
            state.now = state.now.saturating_add(step);
            state.mind.phase.advance(step);
            if let Activity::Moving { id, elapsed, .. } = &mut state.activity {
                *elapsed += step;
                if *elapsed >= rules.timeouts[*id] {
                    (self.report)(BossEvent::MoveTimedOut { index: id.index() });
                    self.end_move();
                }
            }
            self.settle();
        }
    }

    /// Begins the next move, if the boss is free and has one.
    pub(super) fn choose(&mut self) -> Option<MoveId> {
        let (selector, state) = (&self.rules.mind.selector, &mut *self.state);
        if !state.is_free() {
            return None;
        }
        let mut dice = state.dice;
        let choice = selector.choose(&state.mind, state, &mut dice);
        state.dice = dice;
        selector.commit(&mut state.mind, choice);
        let id = choice.id?;
        selector.record_use(&mut state.mind.memory, id, state.now, Percent::FULL);
        state.activity = Activity::Moving { id, elapsed: 0, is_past_safe_point: false };
        state.moves_begun = state.moves_begun.wrapping_add(1);
        Some(id)
    }

    /// Each signal about a move says whether it was taken. A late, repeated or stale one is not.
    pub(super) fn reach_safe_point(&mut self, ticket: u32) -> bool {
        let is_early =
            matches!(self.state.activity, Activity::Moving { is_past_safe_point: false, .. });
        is_early && self.signal(ticket, Self::pass_safe_point)
    }

    pub(super) fn finish_move(&mut self, ticket: u32) -> bool {
        self.signal(ticket, Self::end_move)
    }

    /// Drops a move with its effects and its follow-up, as when the boss is stunned.
    pub(super) fn cancel_move(&mut self, ticket: u32) -> bool {
        self.signal(ticket, |driver| {
            driver.state.activity = Activity::Idle;
            driver.state.mind.memory.drop_follow_up();
        })
    }

    pub(super) fn complete_transition(&mut self, phase: usize) -> bool {
        let phases = &self.rules.mind.phases;
        let is_taken = phase < phases.list.len()
            && self.state.mind.phase.signal(phases, PhaseId::from_index(phase));
        self.settle();
        is_taken
    }

    /// For a host that chooses its own moves: whether one is under way and short of its safe point.
    pub(super) fn set_busy(&mut self, is_busy: bool) {
        if matches!(self.state.activity, Activity::Idle | Activity::Busy) {
            self.state.activity = if is_busy { Activity::Busy } else { Activity::Idle };
        }
        self.settle();
    }

    pub(super) fn make_due(&mut self, phase: PhaseId) {
        self.state.mind.phase.make_due(phase);
        self.settle();
    }

    pub(super) fn notify(&mut self, trigger: Trigger) {
        self.react(trigger, 0);
        self.settle();
    }

    /// Death comes first, then each transition that is due, then enrage.
    pub(super) fn settle(&mut self) {
        self.play_due_phases((), self.state.now);
    }

    /// Says whether the boss is dead, once a gate and a revival have had their turn.
    pub(super) fn check_for_death(&mut self, damage: Hp) -> bool {
        let (state, phases) = (&*self.state, &self.rules.mind.phases);
        let is_held = state.mind.phase.in_transition()
            || state.mind.phase.floor(phases, state.health).is_some();
        if state.health.hp == 0 && !is_held && !state.is_dead() {
            self.react(Trigger::WouldDie, damage);
            if self.state.health.hp == 0 {
                self.state.activity = Activity::Dead;
                (self.report)(BossEvent::Death);
            }
        }
        self.state.is_dead()
    }

    fn lose(&mut self, amount: Hp, is_attack: bool) -> Hp {
        let before = self.state.health.hp;
        if amount < 0 || self.state.mind.phase.in_transition() {
            return 0;
        }
        self.put_hp(before - amount);
        let lost = before - self.state.health.hp;
        if !self.check_for_death(lost) {
            self.observe_health();
            Trigger::of_wound(is_attack, lost).for_each(|trigger| self.react(trigger, lost));
            self.settle();
        }
        lost
    }

    /// Moves HP towards `hp`, as far as max HP, a gate and a transition allow.
    pub(super) fn put_hp(&mut self, hp: Hp) {
        let (phase, health) = (self.state.mind.phase, self.state.health);
        let floor = if phase.in_transition() {
            health.hp
        } else {
            phase.floor(&self.rules.mind.phases, health).unwrap_or(0)
        };
        if !self.state.is_dead() {
            self.state.health.hp = hp.clamp(floor.min(health.hp), health.max_hp.max(health.hp));
        }
    }

    /// A max HP of 0 or less leaves HP alone, and makes the ratio 0.
    pub(super) fn put_max_hp(&mut self, max_hp: Hp) {
        let health = &mut self.state.health;
        health.max_hp = figure(max_hp.into());
        if health.max_hp > 0 {
            health.hp = health.hp.min(health.max_hp);
        }
    }

    fn signal(&mut self, ticket: u32, action: impl FnOnce(&mut Self)) -> bool {
        let is_current = self.state.current_move().is_some_and(|(_, current)| current == ticket);
        if is_current {
            action(self);
            self.settle();
        }
        is_current
    }

    fn pass_safe_point(&mut self) {
        if let Activity::Moving { id, is_past_safe_point: is_past @ false, .. } =
            &mut self.state.activity
        {
            *is_past = true;
            let effects = &self.rules.mind.move_effects[*id];
            self.run_observed(effects);
        }
    }

    fn end_move(&mut self) {
        self.pass_safe_point();
        self.state.activity = Activity::Idle;
    }

    /// A reaction's effects set off no further reactions here, so there are no chains.
    fn react(&mut self, trigger: Trigger, damage: Hp) {
        self.state.damage = damage;
        for reaction in self.rules.mind.reactions.iter().filter(|reaction| reaction.on == trigger) {
            self.fire(reaction, ());
        }
        self.state.damage = 0;
    }
}

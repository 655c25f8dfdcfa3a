//! Phases in a turn-based fight: when the controller is asked, and what its answers do.

use bossforge_boss::PhaseEvent;
use bossforge_core::{Hp, Id, PhaseId, Time};

use super::effect::{Cause, Origin};
use super::{Play, Turn};
use crate::event::{Happening, Sink};
use crate::rules::{Effect, EnemyRules, Traits};
use crate::scene::Scene;
use crate::state::{Plan, Seat};

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    /// Counts a finished turn on the enemy's clock, and starts whatever that makes due. A turn in
    /// which a transition began or completed is not a whole turn of what came after.
    #[inline]
    pub(super) fn finish_turn_in_phase(
        &mut self,
        place: u8,
        kind: &EnemyRules,
        began_in_transition: bool,
    ) {
        let enemy = self.fight.enemy_mut(place);
        if enemy.plan != Plan::Cut || began_in_transition {
            enemy.mind.phase.advance(1);
        }
        if kind.can_enrage {
            self.fight.request_phase_check(place);
        }
        self.review_phase(place, self.fight.round + 1);
    }

    /// The lowest that an enemy's HP may fall, if a gate keeps it from dying.
    #[inline]
    pub(super) fn floor(&self, place: u8) -> Option<Hp> {
        let enemy = Some(self.fight.enemy(place)).filter(|enemy| enemy.body.has(Traits::GATED))?;
        enemy.mind.phase.floor(&self.kind(place).mind.phases, enemy.health()).max(enemy.held_at)
    }

    /// Notes the thresholds that an enemy has reached, so that no later healing undoes them.
    pub(super) fn observe_health(&mut self, place: u8) {
        if self.unsettled & 1 << place == 0 {
            let (phases, enemy) = (&self.kind(place).mind.phases, self.fight.enemy_mut(place));
            let health = enemy.health();
            enemy.mind.phase.observe(phases, health);
            self.fight.request_phase_check(place);
        }
    }

    /// Plays out every transition and enrage that is due. Conditions read `turn` as `now`.
    #[inline(always)]
    pub(super) fn review_phase(&mut self, place: u8, now: Time) {
        let body = &self.fight.enemy(place).body;
        if !body.needs_phase_check() {
            debug_assert!(self.has_nothing_due(place, now));
        } else if !body.is_gone && self.unsettled & 1 << place == 0 {
            self.check_phases(place, now);
        }
    }

    #[inline(never)]
    fn check_phases(&mut self, place: u8, now: Time) {
        while let Some(event) = self.poll_phase(place, now) {
            self.on_phase_event(place, event);
        }
        let (phases, enemy) = (&self.kind(place).mind.phases, self.fight.enemy_mut(place));
        if enemy.held_at.is_none() {
            enemy.body.check_at_hp = enemy.mind.phase.quiet_above(phases, enemy.health());
        }
    }

    /// What `check_at_hp` promises, worked out the long way.
    pub(super) fn has_nothing_due(&self, place: u8, now: Time) -> bool {
        let (phases, enemy) = (&self.kind(place).mind.phases, self.fight.enemy(place));
        let mut state = enemy.mind.phase;
        state.observe(phases, enemy.health());
        state.make_due(
            state
                .due_by_condition(phases, &Scene { now, ..self.scene(Seat::Enemy(place)) })
                .unwrap_or_default(),
        );
        !self.can_go_on(Seat::Enemy(place))
            || (state.poll(phases, true, self.fight.scale.timers).is_none()
                && state == enemy.mind.phase)
    }

    fn poll_phase(&mut self, place: u8, now: Time) -> Option<PhaseEvent> {
        let (seat, phases) = (Seat::Enemy(place), &self.kind(place).mind.phases);
        if !self.can_go_on(seat) {
            return None;
        }
        self.observe_health(place);
        let (enemy, scene) = (self.fight.enemy(place), Scene { now, ..self.scene(seat) });
        let due = enemy.mind.phase.due_by_condition(phases, &scene);
        let at_safe_point = match enemy.plan {
            Plan::Undecided | Plan::Cut => true,
            Plan::Wait => enemy.owes_turn,
            Plan::Move { .. } => enemy.owes_turn && enemy.body.has(Traits::STUNS),
        };
        let timers = self.fight.scale.timers;
        let state = &mut self.fight.enemy_mut(place).mind.phase;
        state.make_due(due.unwrap_or_default());
        state.poll(phases, at_safe_point, timers)
    }

    #[cold]
    fn on_phase_event(&mut self, place: u8, event: PhaseEvent) {
        let (seat, mind) = (Seat::Enemy(place), &self.kind(place).mind);
        let current = self.fight.enemy(place).mind.phase.current();
        let label = |id| &mind.phases.list[id].label;
        match event {
            PhaseEvent::Started { from, to } => {
                for skipped in (from.index() + 1..to.index()).map(PhaseId::from_index) {
                    self.emit(seat, |_| Happening::Skip { phase: label(skipped) });
                }
                self.emit(seat, |_| Happening::Transition { phase: label(to) });
                let is_players_turn = self.turn == Turn::Player;
                let (enemy, phase) = (self.fight.enemy_mut(place), &mind.phases.list[to]);
                (enemy.plan, self.is_interrupted) = (Plan::Cut, true);
                enemy.mind.memory.clear_forced();
                if let Some(share) = phase.at_hp.filter(|_| phase.gate && is_players_turn) {
                    enemy.held_at = Some(mind.phases.threshold(share, enemy.health()).max(1));
                }
            }
            PhaseEvent::Completed { .. } => {
                self.emit(seat, |_| Happening::Phase { phase: label(current) });
                self.run_entry(place, current);
            }
            PhaseEvent::Enraged => {
                self.emit(seat, |_| Happening::Enrage);
                self.run_unsettled(place, &mind.phase_effects[current].on_enrage);
            }
        }
    }

    #[inline(never)]
    pub(super) fn run_entry(&mut self, place: u8, phase: PhaseId) {
        let seat = Seat::Enemy(place);
        self.run_unsettled(place, &self.kind(place).mind.phase_effects[phase].on_enter);
        if self.fight.enemy(place).body.hp == 0 && !self.is_gone(seat) {
            // Its gate held it at nothing, and entering has not healed it.
            self.fight.enemy_mut(place).held_at = None;
            self.check_for_death(seat, None, 0);
        }
    }

    fn run_unsettled(&mut self, place: u8, effects: &'p [Effect]) {
        let seat = Seat::Enemy(place);
        self.unsettled_while(seat, |play| play.run(effects, &Cause::new(seat, Origin::Mind)));
    }

    /// Does something with an actor's phases held still.
    pub(super) fn unsettled_while(&mut self, seat: Seat, action: impl FnOnce(&mut Self)) {
        let before = self.unsettled;
        if let Seat::Enemy(place) = seat {
            self.unsettled |= 1 << place;
        }
        action(self);
        self.unsettled = before;
    }
}

//! Phases in real time: when the controller is asked, and what its answers do.

use bossforge_boss::{MAX_REACTION_DEPTH, PhaseEvent, Transition};
use bossforge_core::{Hp, Id, PhaseId};

use super::Play;
use super::effect::Origin;
use crate::event::{Happening, Sink};
use crate::report::{Hosting, Signal};
use crate::rules::{ActionKind, Effect};
use crate::state::{Awareness, Doing, PLAYER};

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    /// A phase's clock runs only in combat, so a boss that waits at the end of a level is not
    /// enraged by the wait.
    #[inline]
    pub(super) fn advance_phase(&mut self, slot: usize) {
        let is_changing = matches!(self.fight.fighters[slot].doing, Doing::Changing { .. });
        let monster = self.fight.monster_mut(slot);
        if !is_changing && monster.awareness == Awareness::Combat {
            monster.mind.phase.advance(1);
        }
        if monster.quiet_for > 0 {
            monster.quiet_for -= 1;
            debug_assert!(self.has_nothing_due(slot));
            return;
        }
        if is_changing {
            self.advance_transition(slot);
        }
        self.poll_phases(slot);
    }

    /// What a quiet spell promises, worked out the long way.
    fn has_nothing_due(&self, slot: usize) -> bool {
        let (phases, mut state) =
            (&self.kind(slot).mind.phases, self.fight.monster(slot).mind.phase);
        state.due_by_condition(phases, &self.scene(slot)).is_none()
            && !state.in_transition()
            && state.poll(phases, true, self.difficulty().timers).is_none()
    }

    /// In a host-timed fight, a transition that takes any time waits for its signal.
    fn advance_transition(&mut self, slot: usize) {
        let Doing::Changing { clock, is_signalled } = &mut self.fight.fighters[slot].doing else {
            return;
        };
        *clock += 1;
        let (clock, is_signalled) = (*clock, *is_signalled);
        let (phases, current) =
            (&self.kind(slot).mind.phases, self.fight.monster(slot).mind.phase.current());
        let (label, mut passes) = (&phases.list[current].label, 1);
        match phases.list[current].transition {
            Transition::Signal { .. } if is_signalled => {
                self.fight.monster_mut(slot).mind.phase.signal(phases, current);
            }
            Transition::After(duration) if self.fight.hosting == Hosting::HostTimed => {
                passes = duration;
                if is_signalled {
                    self.note_drift(
                        slot,
                        label,
                        Signal::Finish,
                        i64::from(clock) - i64::from(duration),
                    );
                } else if clock >= duration + self.rules.combat.signal_timeout {
                    self.emit(slot, |_| Happening::TimedOut {
                        action: label,
                        signal: Signal::Finish,
                    });
                } else {
                    passes = 0;
                }
            }
            _ => {}
        }
        self.fight.monster_mut(slot).mind.phase.advance(passes);
    }

    /// The lowest that HP may fall, if a gate keeps the actor from dying.
    pub(super) fn floor(&self, slot: usize) -> Option<Hp> {
        let phases = (slot != PLAYER).then(|| &self.kind(slot).mind.phases)?;
        self.fight.monster(slot).mind.phase.floor(phases, self.fight.health(slot))
    }

    /// Notes the thresholds that a monster has reached, so that no later healing undoes them.
    pub(super) fn observe_health(&mut self, slot: usize) {
        let (phases, health) = (&self.kind(slot).mind.phases, self.fight.health(slot));
        let monster = self.fight.monster_mut(slot);
        if !monster.is_unsettled {
            monster.mind.phase.observe(phases, health);
            monster.quiet_for = 0;
        }
    }

    /// After a change of HP: plays out every transition that is due. One phase's effects can set
    /// off the next monster's, so at the end of a long chain that is left for the next tick.
    pub(super) fn review_phase(&mut self, slot: usize) {
        if !self.has_run_out(slot) {
            self.observe_health(slot);
            if self.depth <= MAX_REACTION_DEPTH {
                self.poll_phases(slot);
            }
        }
    }

    fn poll_phases(&mut self, slot: usize) {
        let (phases, pace) = (&self.kind(slot).mind.phases, self.difficulty().timers);
        while !self.fight.monster(slot).is_unsettled && !self.fight.fighters[slot].is_dead() {
            let state = &self.fight.monster(slot).mind.phase;
            let due = state.due_by_condition(phases, &self.scene(slot));
            let is_safe = (due.is_some() || state.has_phase_due()) && self.is_at_safe_point(slot);
            let state = &mut self.fight.monster_mut(slot).mind.phase;
            state.make_due(due.unwrap_or_default());
            let Some(event) = state.poll(phases, is_safe, pace) else {
                let quiet_for = state.quiet_for(phases, pace);
                self.fight.monster_mut(slot).quiet_for = quiet_for;
                return;
            };
            self.on_phase_event(slot, event);
        }
    }

    /// A critical has none until it ends, for either side.
    pub(super) fn is_at_safe_point(&self, slot: usize) -> bool {
        let fighter = &self.fight.fighters[slot];
        !fighter.is_in_critical()
            && fighter.act().is_none_or(|act| {
                act.kind != ActionKind::Move
                    || act.has_signalled_safe_point
                    || act.clock >= self.rules.actions[act.id].safe_point
            })
    }

    #[cold]
    fn on_phase_event(&mut self, slot: usize, event: PhaseEvent) {
        let (mind, current) =
            (&self.kind(slot).mind, self.fight.monster(slot).mind.phase.current());
        let (phase, effects) = (&mind.phases.list[current].label, &mind.phase_effects[current]);
        match event {
            PhaseEvent::Started { from, to } => {
                self.interrupt(slot, Doing::Changing { clock: 0, is_signalled: false });
                let fighter = &mut self.fight.fighters[slot];
                (fighter.hit_stop, fighter.poise_lost, fighter.times_parried) = Default::default();
                self.fight.monster_mut(slot).mind.memory.clear_forced();
                for skipped in (from.index() + 1..to.index()).map(PhaseId::from_index) {
                    self.emit(slot, |_| Happening::Skip {
                        phase: &mind.phases.list[skipped].label,
                    });
                }
                let (ticket, ticks) =
                    (self.new_ticket(slot), mind.phases.list[to].transition.longest());
                self.emit(slot, |_| Happening::Transition {
                    phase,
                    cue: phase.cue.as_deref(),
                    ticks,
                    ticket,
                });
            }
            PhaseEvent::Completed { timed_out } => {
                if timed_out && self.fight.hosting == Hosting::HostTimed {
                    self.emit(slot, |_| Happening::TimedOut {
                        action: phase,
                        signal: Signal::Finish,
                    });
                }
                self.fight.fighters[slot].doing = Doing::Free;
                self.emit(slot, |_| Happening::Phase { phase });
                self.fight.monster_mut(slot).pause_until = self.fight.now;
                self.think_now(slot);
                self.run_phase_effects(slot, &effects.on_enter);
            }
            PhaseEvent::Enraged => {
                self.emit(slot, |_| Happening::Enrage);
                self.run_phase_effects(slot, &effects.on_enrage);
            }
        }
    }

    /// A phase's own effects are measured together, since they may be building a new health bar.
    pub(super) fn run_phase_effects(&mut self, slot: usize, effects: &'p [Effect]) {
        self.fight.monster_mut(slot).is_unsettled = true;
        self.depth += 1;
        self.run(effects, Origin::of(slot));
        self.depth -= 1;
        self.fight.monster_mut(slot).is_unsettled = false;
        if !self.check_for_death(slot, 0) {
            self.observe_health(slot);
        }
    }
}

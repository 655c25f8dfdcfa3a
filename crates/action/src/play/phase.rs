//! Phases in real time: when the controller is asked, and what its answers do.

use bossforge_boss::{Health, Mind, MindState, PhaseEvent, PhaseHost, Situation, Stay, Transition};
use bossforge_core::{Hp, Percent, Time};

use super::Play;
use super::effect::Origin;
use crate::event::Happening;
use crate::report::{Hosting, Signal};
use crate::rules::{ActionKind, Effect};
use crate::sink::Sink;
use crate::state::{Awareness, Doing};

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
            debug_assert!(!is_changing && self.has_nothing_due(slot, self.fight.now));
            return;
        }
        if is_changing {
            self.advance_transition(slot);
        }
        self.poll_phases(slot);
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
                    let late_by = i64::from(clock) - i64::from(duration);
                    self.note_drift(slot, label, Signal::Finish, late_by);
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

    /// The lowest that HP may fall, if a gate of the actor's, or on a bar that it shares, holds it.
    pub(super) fn floor(&self, slot: usize) -> Option<Hp> {
        let of = |slot: usize| {
            let monster = self.fight.as_monster(slot)?;
            monster.mind.phase.floor(&self.kind(slot).mind.phases, self.fight.health(slot))
        };
        let sharers = self.sharers(slot, |it| it.shares_hp);
        sharers
            .filter(|other| !self.fight.fighters[*other].is_dead())
            .map(of)
            .fold(of(slot), Option::max)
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
            if !self.chain.is_too_deep() {
                self.poll_phases(slot);
            }
        }
    }

    fn poll_phases(&mut self, slot: usize) {
        if self.play_due_phases(slot, self.fight.now) {
            let quiet_for =
                self.mind_state(slot).phase.quiet_for(&self.mind(slot).phases, self.pace());
            self.fight.monster_mut(slot).quiet_for = quiet_for;
        }
    }
}

impl<'p, S: Sink<'p>> PhaseHost<'p> for Play<'_, 'p, S> {
    type Enemy = usize;
    type Effect = Effect;

    fn mind(&self, slot: usize) -> &'p Mind<Effect> {
        &self.kind(slot).mind
    }

    fn mind_state(&self, slot: usize) -> &MindState {
        &self.fight.monster(slot).mind
    }

    fn mind_state_mut(&mut self, slot: usize) -> &mut MindState {
        &mut self.fight.monster_mut(slot).mind
    }

    fn health(&self, slot: usize) -> Health {
        self.fight.health(slot)
    }

    fn situation(&self, slot: usize, _: Time) -> impl Situation {
        self.scene(slot)
    }

    fn pace(&self) -> Percent {
        self.difficulty().timers
    }

    fn prepare_phases(&mut self, slot: usize) -> bool {
        !self.fight.monster(slot).is_unsettled && !self.fight.fighters[slot].is_dead()
    }

    /// A critical or a grab has none until it ends, for either side.
    fn is_at_safe_point(&self, slot: usize) -> bool {
        let fighter = &self.fight.fighters[slot];
        !fighter.is_in_a_hold()
            && fighter.act().is_none_or(|act| {
                act.kind != ActionKind::Move
                    || act.has_signalled_safe_point
                    || act.clock >= self.rules.actions[act.id].safe_point
            })
    }

    fn cut_move(&mut self, slot: usize) {
        self.interrupt(slot, Doing::Changing { clock: 0, is_signalled: false });
        let fighter = &mut self.fight.fighters[slot];
        (fighter.hit_stop, fighter.poise_lost, fighter.times_parried) = Default::default();
    }

    fn count_stay(&mut self, slot: usize, stay: Stay) {
        self.sink.phase_ended(self.fight.monster(slot).kind, stay);
    }

    fn announce(&mut self, slot: usize, event: PhaseEvent) {
        let phases = &self.mind(slot).phases.list;
        let phase = &phases[self.mind_state(slot).phase.current()].label;
        match event {
            PhaseEvent::Skipped(id) => {
                self.emit(slot, |_| Happening::Skip { phase: &phases[id].label })
            }
            PhaseEvent::Started(id) => {
                let (ticket, ticks) = (self.new_ticket(slot), phases[id].transition.longest());
                let cue = phase.cue.as_deref();
                self.emit(slot, |_| Happening::Transition { phase, cue, ticks, ticket });
                self.share_phase(slot, id);
            }
            PhaseEvent::Completed { timed_out } => {
                if timed_out && self.fight.hosting == Hosting::HostTimed {
                    let signal = Signal::Finish;
                    self.emit(slot, |_| Happening::TimedOut { action: phase, signal });
                }
                self.fight.fighters[slot].doing = Doing::Free;
                self.emit(slot, |_| Happening::Phase { phase });
                self.fight.monster_mut(slot).pause_until = self.fight.now;
                self.update_pace(slot);
                self.think_now(slot);
            }
            PhaseEvent::Enraged => self.emit(slot, |_| Happening::Enrage),
        }
    }

    fn run_phase_effects(&mut self, slot: usize, effects: &'p [Effect], _: bool) {
        self.fight.monster_mut(slot).is_unsettled = true;
        self.chain.depth += 1;
        self.run(effects, Origin::of(slot));
        self.chain.depth -= 1;
        self.fight.monster_mut(slot).is_unsettled = false;
        if !self.check_for_death(slot, 0) {
            self.observe_health(slot);
        }
        for other in self.sharers(slot, |it| it.shares_hp) {
            self.check_for_death(other, 0);
        }
    }

    fn set_starting_hp(&mut self, slot: usize, hp: Hp) {
        if !self.fight.fighters[slot].is_dead() {
            self.fight.fighters[slot].hp = hp;
            self.share_hp(slot);
        }
    }
}

//! Asking the phase controller, and playing out its answers.

use bossforge_core::{Hp, Id, Percent, PhaseId, Time};

use crate::controller::{PhaseEvent, PhaseState};
use crate::limit::Situation;
use crate::mind::Mind;
use crate::mind_state::MindState;
use crate::phase::Health;
use crate::stay::{Stay, StayEnd};

/// A fight in which enemies go through phases. `'p` is the life of its rules.
pub trait PhaseHost<'p> {
    /// Names one of its enemies.
    type Enemy: Copy;
    type Effect: 'p;

    fn mind(&self, enemy: Self::Enemy) -> &'p Mind<Self::Effect>;

    fn mind_state(&self, enemy: Self::Enemy) -> &MindState;

    fn mind_state_mut(&mut self, enemy: Self::Enemy) -> &mut MindState;

    fn health(&self, enemy: Self::Enemy) -> Health;

    /// What an enemy's conditions and limits read. Only a fight in turns looks ahead to a later
    /// `now` than its own.
    fn situation(&self, enemy: Self::Enemy, now: Time) -> impl Situation;

    /// The share of their length that the difficulty leaves to timers.
    fn pace(&self) -> Percent;

    /// Comes before each step. It settles death, [observes](crate::PhaseState::observe) any health
    /// that has not been, and says whether the phases can go on.
    fn prepare_phases(&mut self, enemy: Self::Enemy) -> bool;

    fn is_at_safe_point(&self, enemy: Self::Enemy) -> bool;

    /// Takes an enemy out of whatever it is doing, as a transition starts.
    fn cut_move(&mut self, enemy: Self::Enemy);

    /// Reports a step, before any effects that it has.
    fn announce(&mut self, enemy: Self::Enemy, event: PhaseEvent);

    /// Takes a stay that has ended, for statistics.
    fn count_stay(&mut self, _enemy: Self::Enemy, _stay: Stay) {}

    /// Counts the stay of an enemy that is leaving, or whose fight is over.
    #[inline]
    fn end_stay(&mut self, enemy: Self::Enemy, end: StayEnd) {
        if self.mind(enemy).phases.are_timed() {
            self.count_stay(enemy, self.mind_state(enemy).phase.stay(end));
        }
    }

    /// Runs the effects of entering a phase, or else of enraging. Health is not observed until all
    /// have run, since they may be building a new health bar.
    fn run_phase_effects(&mut self, enemy: Self::Enemy, effects: &'p [Self::Effect], enters: bool);

    /// Sets the HP of an enemy that is coming in, with no event.
    fn set_starting_hp(&mut self, enemy: Self::Enemy, hp: Hp);

    /// Brings a newcomer to the phase that it starts in, through the entries of those on the way.
    /// Whatever else happens `on_arrival` follows the first phase's entry, as in a whole fight.
    #[inline]
    fn enter_starting_phase(&mut self, enemy: Self::Enemy, on_arrival: impl FnOnce(&mut Self)) {
        let (mind, mut on_arrival) = (self.mind(enemy), Some(on_arrival));
        for phase in mind.phases.entered_by(self.mind_state(enemy).phase.current()) {
            if let Some(hp) = mind.phases.hp_on_entry(phase, self.health(enemy)) {
                self.set_starting_hp(enemy, hp);
            }
            self.run_phase_effects(enemy, &mind.phase_effects[phase].on_enter, true);
            if let Some(on_arrival) = on_arrival.take() {
                on_arrival(self);
            }
        }
    }

    /// Plays out every transition and enrage that is due, and says whether it came to their end.
    fn play_due_phases(&mut self, enemy: Self::Enemy, now: Time) -> bool {
        let (phases, pace) = (&self.mind(enemy).phases, self.pace());
        while self.prepare_phases(enemy) {
            let mut state = self.mind_state(enemy).phase;
            let due = state.due_by_condition(phases, &self.situation(enemy, now));
            state.make_due(due.unwrap_or_default());
            let before = state;
            let event =
                state.poll(phases, state.has_phase_due() && self.is_at_safe_point(enemy), pace);
            self.mind_state_mut(enemy).phase = state;
            let Some(event) = event else { return true };
            play_event(self, enemy, before, event);
        }
        false
    }

    /// Whether [`play_due_phases`](Self::play_due_phases) would change nothing, even at a safe
    /// point. A host that skips it can assert this.
    fn has_nothing_due(&self, enemy: Self::Enemy, now: Time) -> bool {
        let (phases, mut state) = (&self.mind(enemy).phases, self.mind_state(enemy).phase);
        state.due_by_condition(phases, &self.situation(enemy, now)).is_none()
            && state.poll(phases, true, self.pace()).is_none()
    }
}

#[cold]
fn play_event<'p, H: PhaseHost<'p> + ?Sized>(
    host: &mut H,
    enemy: H::Enemy,
    before: PhaseState,
    event: PhaseEvent,
) {
    let from = before.current();
    let effects = &host.mind(enemy).phase_effects[from];
    if let PhaseEvent::Started(to) = event {
        host.count_stay(enemy, before.stay(StayEnd::Transition));
        host.cut_move(enemy);
        host.mind_state_mut(enemy).memory.clear_forced();
        for skipped in (from.index() + 1..to.index()).map(PhaseId::from_index) {
            host.count_stay(enemy, Stay::skipped(skipped));
            host.announce(enemy, PhaseEvent::Skipped(skipped));
        }
    }
    host.announce(enemy, event);
    match event {
        PhaseEvent::Completed { .. } => host.run_phase_effects(enemy, &effects.on_enter, true),
        PhaseEvent::Enraged => host.run_phase_effects(enemy, &effects.on_enrage, false),
        PhaseEvent::Skipped(_) | PhaseEvent::Started(_) => {}
    }
}

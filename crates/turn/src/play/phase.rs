//! Phases in a turn-based fight: when the controller is asked, and what its answers do.

use bossforge_boss::{Health, Mind, MindState, PhaseEvent, PhaseHost, Situation, Stay};
use bossforge_core::{Hp, Percent, Time};

use super::cause::{Cause, Origin};
use super::{Play, Turn};
use crate::event::Happening;
use crate::rarely::rarely;
use crate::rules::{Effect, EnemyRules, Traits};
use crate::scene::Scene;
use crate::sink::Sink;
use crate::state::{Plan, Seat};

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    /// Counts a finished turn on the enemy's clock, and starts whatever that makes due. A turn in
    /// which a transition began or completed is not a whole turn of what came after.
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
    #[inline(always)]
    pub(super) fn floor(&self, place: u8) -> Option<Hp> {
        let enemy = self.fight.enemy(place);
        if !enemy.body.has(Traits::GATED) {
            return None;
        }
        rarely(move || {
            enemy.mind.phase.floor(&self.mind(place).phases, enemy.health()).max(enemy.held_at)
        })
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
    pub(super) fn review_phase(&mut self, place: u8, now: Time) {
        let body = &self.fight.enemy(place).body;
        if !body.needs_phase_check() {
            debug_assert!(self.is_settled(place, now));
        } else if !body.is_gone && self.unsettled & 1 << place == 0 {
            self.check_phases(place, now);
        }
    }

    #[inline(never)]
    fn check_phases(&mut self, place: u8, now: Time) {
        self.play_due_phases(place, now);
        let (phases, enemy) = (&self.kind(place).mind.phases, self.fight.enemy_mut(place));
        if enemy.held_at.is_none() {
            enemy.body.check_at_hp = enemy.mind.phase.quiet_above(phases, enemy.health());
        }
    }

    /// What `check_at_hp` promises, worked out the long way.
    pub(super) fn is_settled(&self, place: u8, now: Time) -> bool {
        let before = self.mind_state(place).phase;
        let mut observed = before;
        observed.observe(&self.mind(place).phases, self.health(place));
        !self.can_go_on(Seat::Enemy(place))
            || (observed == before && self.has_nothing_due(place, now))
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

impl<'p, S: Sink<'p>> PhaseHost<'p> for Play<'_, 'p, S> {
    type Enemy = u8;
    type Effect = Effect;

    fn mind(&self, place: u8) -> &'p Mind<Effect> {
        &self.kind(place).mind
    }

    fn mind_state(&self, place: u8) -> &MindState {
        &self.fight.enemy(place).mind
    }

    fn mind_state_mut(&mut self, place: u8) -> &mut MindState {
        &mut self.fight.enemy_mut(place).mind
    }

    fn health(&self, place: u8) -> Health {
        self.fight.enemy(place).health()
    }

    fn situation(&self, place: u8, now: Time) -> impl Situation {
        Scene { now, ..self.scene(Seat::Enemy(place)) }
    }

    fn pace(&self) -> Percent {
        self.fight.scale.timers
    }

    fn prepare_phases(&mut self, place: u8) -> bool {
        let goes_on = self.can_go_on(Seat::Enemy(place));
        if goes_on {
            self.observe_health(place);
        }
        goes_on
    }

    fn is_at_safe_point(&self, place: u8) -> bool {
        let enemy = self.fight.enemy(place);
        match enemy.plan {
            Plan::Undecided | Plan::Cut => true,
            Plan::Wait => enemy.owes_turn,
            Plan::Move { .. } => enemy.owes_turn && enemy.body.has(Traits::STUNS),
        }
    }

    /// A gate that the player has opened still holds until the player's turn ends.
    fn cut_move(&mut self, place: u8) {
        let (phases, enemy) = (&self.mind(place).phases, self.fight.enemy_mut(place));
        let phase = &phases.list[enemy.mind.phase.current()];
        (enemy.plan, self.is_interrupted) = (Plan::Cut, true);
        if let Some(share) = phase.at_hp.filter(|_| phase.gate && self.turn == Turn::Player) {
            enemy.held_at = Some(phases.threshold(share, enemy.health()).max(1));
        }
    }

    fn count_stay(&mut self, place: u8, stay: Stay) {
        self.sink.phase_ended(self.fight.enemy(place).tag.kind, stay);
    }

    fn announce(&mut self, place: u8, event: PhaseEvent) {
        let (phases, current) =
            (&self.mind(place).phases.list, self.mind_state(place).phase.current());
        self.emit(Seat::Enemy(place), |_| match event {
            PhaseEvent::Skipped(id) => Happening::Skip { phase: &phases[id].label },
            PhaseEvent::Started(id) => Happening::Transition { phase: &phases[id].label },
            PhaseEvent::Completed { .. } => Happening::Phase { phase: &phases[current].label },
            PhaseEvent::Enraged => Happening::Enrage,
        });
    }

    fn run_phase_effects(&mut self, place: u8, effects: &'p [Effect], enters: bool) {
        let seat = Seat::Enemy(place);
        self.unsettled_while(seat, |play| play.run(effects, &Cause::new(seat, Origin::Mind)));
        if enters && self.fight.enemy(place).body.hp == 0 && !self.is_gone(seat) {
            // Its gate held it at nothing, and entering has not healed it.
            self.fight.enemy_mut(place).held_at = None;
            self.check_for_death(seat, None, 0);
        }
    }

    fn set_starting_hp(&mut self, place: u8, hp: Hp) {
        self.fight.enemy_mut(place).body.hp = hp;
        self.fight.request_phase_check(place);
    }
}

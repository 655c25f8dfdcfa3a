//! Every change of HP, max HP and defense. Each one is shown to the phase controller.

use bossforge_boss::Trigger;
use bossforge_core::{Hp, figure};

use super::Play;
use super::effect::{Cause, Origin};
use crate::event::{Happening, Sink, Source, Working};
use crate::rules::Traits;
use crate::state::Seat;

#[derive(Clone, Copy)]
pub(super) struct Wound {
    amount: Hp,
    past_defense: bool,
    is_hit: bool,
}

impl Wound {
    #[inline]
    pub(super) fn of_hit(amount: Hp, past_defense: bool) -> Self {
        Self { amount, past_defense, is_hit: true }
    }
}

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    /// What a status does to anyone but its owner is its owner's doing.
    pub(super) fn source(&self, cause: &Cause, victim: Seat) -> Source<'p> {
        match cause.origin {
            Origin::Tick(id) if victim == cause.actor => {
                Source::Status(&self.rules.statuses[id].label)
            }
            _ => Source::Actor(self.fight.actor(self.rules, cause.actor)),
        }
    }

    /// Takes damage through defense and HP, and gives the HP lost. `working` is for its event.
    #[inline(always)]
    pub(super) fn wound(
        &mut self,
        cause: &Cause,
        victim: Seat,
        wound: Wound,
        working: Option<&Working>,
    ) -> Hp {
        let body = self.fight.body(victim);
        if body.hp - wound.amount <= body.check_at_hp || body.has(Traits::REACTS) {
            self.eventful_wound(cause, victim, wound, working)
        } else {
            self.deduct(cause, victim, wound, working, 0)
        }
    }

    /// A wound that may meet a transition or a gate, and after which death, reactions and phases
    /// are settled, in that order.
    fn eventful_wound(
        &mut self,
        cause: &Cause,
        victim: Seat,
        wound: Wound,
        working: Option<&Working>,
    ) -> Hp {
        self.fight.needs_settling = true;
        if victim.place().is_some_and(|place| self.fight.enemy(place).mind.phase.in_transition()) {
            let source = self.source(cause, victim);
            self.emit(victim, |_| Happening::Immune { source });
            return 0;
        }
        let floor = victim.place().and_then(|place| self.floor(place));
        if victim != Seat::Player && floor.is_none() && self.fight.body(victim).hp == 0 {
            // It would die already, and its reactions to that are running.
            return 0;
        }
        let lost = self.deduct(cause, victim, wound, working, floor.unwrap_or(0));
        let attacker = Some(cause.actor).filter(|actor| *actor != victim);
        if self.fight.body(victim).hp == 0 && self.check_for_death(victim, attacker, lost) {
            return lost;
        }
        if self.may_react(victim) {
            victim.place().into_iter().for_each(|place| self.observe_health(place));
            if wound.is_hit {
                self.react(victim, Trigger::Hit, attacker, lost);
            }
            if lost > 0 {
                self.react(victim, Trigger::Hurt, attacker, lost);
            }
        }
        self.health_changed(victim);
        lost
    }

    /// Spends defense, and then HP down to `floor`.
    #[inline(always)]
    fn deduct(
        &mut self,
        cause: &Cause,
        victim: Seat,
        wound: Wound,
        working: Option<&Working>,
        floor: Hp,
    ) -> Hp {
        let Wound { amount, past_defense, .. } = wound;
        let body = self.fight.body_mut(victim);
        let blocked = if past_defense { 0 } else { amount.min(body.defense) };
        let lost = (amount - blocked).min(body.hp - floor).max(0);
        body.defense -= blocked;
        body.hp -= lost;
        if S::WANTS_EVENTS {
            let (hp, source, working) = (body.hp, self.source(cause, victim), working.copied());
            self.emit(victim, |_| Happening::Damage { source, amount, blocked, hp, working });
        }
        self.note_loss(cause, victim, lost);
        lost
    }

    #[inline]
    fn note_loss(&mut self, cause: &Cause, victim: Seat, lost: Hp) {
        if victim == Seat::Player {
            let source = S::WANTS_EVENTS.then(|| self.source(cause, victim));
            self.sink.player_lost(lost, source);
        }
    }

    #[inline(never)]
    pub(super) fn lose_hp(&mut self, cause: &Cause, victim: Seat, amount: i32) {
        if amount > 0 {
            self.wound(cause, victim, Wound { amount, past_defense: true, is_hit: false }, None);
        }
    }

    pub(super) fn set_hp(&mut self, cause: &Cause, seat: Seat, hp: i32) {
        match hp.max(0) - self.fight.body(seat).hp {
            gain @ 0.. => self.heal(seat, gain),
            loss => self.lose_hp(cause, seat, -loss),
        }
    }

    #[inline(never)]
    pub(super) fn heal(&mut self, seat: Seat, amount: i32) {
        let body = self.fight.body_mut(seat);
        let amount = amount.min(body.max_hp - body.hp);
        if amount > 0 {
            body.hp += amount;
            self.emit(seat, |fight| Happening::Heal { amount, hp: fight.body(seat).hp });
            if seat == Seat::Player {
                self.everyone_reacts(Trigger::PlayerHeals, amount);
            }
        }
    }

    /// Max HP never falls below 1, and HP never stands above it. What that takes is HP lost.
    pub(super) fn change_max_hp(&mut self, cause: &Cause, seat: Seat, by: i32) {
        let body = self.fight.body_mut(seat);
        body.max_hp = figure(i64::from(body.max_hp) + i64::from(by)).max(1);
        let lost = (body.hp - body.max_hp).max(0);
        body.hp -= lost;
        let (max_hp, hp) = (body.max_hp, body.hp);
        seat.place().into_iter().for_each(|place| self.fight.request_phase_check(place));
        self.emit(seat, |_| Happening::MaxHp { max_hp, hp });
        if lost > 0 {
            self.note_loss(cause, seat, lost);
            seat.place().into_iter().for_each(|place| self.observe_health(place));
            self.react(seat, Trigger::Hurt, Some(cause.actor).filter(|it| *it != seat), lost);
        }
        self.health_changed(seat);
    }

    pub(super) fn change_defense(&mut self, seat: Seat, by: i32) {
        let body = self.fight.body_mut(seat);
        let defense = (body.defense + by).clamp(0, body.max_defense);
        let amount = defense - std::mem::replace(&mut body.defense, defense);
        if amount != 0 {
            self.emit(seat, |_| Happening::Defense { amount, defense });
            self.health_changed(seat);
        }
        if amount > 0 && seat == Seat::Player {
            self.everyone_reacts(Trigger::PlayerGuards, amount);
        }
    }

    #[inline]
    fn health_changed(&mut self, seat: Seat) {
        if let Seat::Enemy(place) = seat {
            self.review_phase(place, self.fight.round());
        }
    }
}

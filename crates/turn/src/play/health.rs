//! Every change of HP, max HP and defense. Each one is shown to the phase controller.

use bossforge_boss::Trigger;
use bossforge_core::{Hp, figure};

use super::Play;
use super::effect::{Cause, Origin};
use crate::event::{Happening, Sink, Source, Working};
use crate::state::Seat;

#[derive(Clone, Copy)]
pub(super) struct Wound {
    pub(super) amount: Hp,
    pub(super) past_defense: bool,
    /// Only a hit has this.
    pub(super) working: Option<Working>,
}

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    pub(super) fn source(&self, cause: &Cause<'p>) -> Source<'p> {
        match cause.origin {
            Origin::Tick(status) => Source::Status(status),
            _ => Source::Actor(self.fight.actor(self.rules, cause.actor)),
        }
    }

    /// Takes damage through defense and HP, then settles death, reactions and phases, in that
    /// order. Gives the HP lost.
    #[inline]
    pub(super) fn wound(&mut self, cause: &Cause<'p>, victim: Seat, wound: Wound) -> Hp {
        let source = S::WANTS_EVENTS.then(|| self.source(cause));
        let floor = match victim {
            Seat::Enemy(place) if self.fight.enemy(place).mind.phase.in_transition() => {
                source
                    .into_iter()
                    .for_each(|source| self.emit(victim, |_| Happening::Immune { source }));
                return 0;
            }
            Seat::Enemy(place) => self.floor(place).unwrap_or(0),
            Seat::Player => 0,
        };
        let Wound { amount, past_defense, working } = wound;
        let body = self.fight.body_mut(victim);
        let blocked = if past_defense { 0 } else { amount.min(body.defense) };
        let lost = (amount - blocked).min(body.hp - floor).max(0);
        body.defense -= blocked;
        body.hp -= lost;
        let hp = body.hp;
        if let Some(source) = source {
            self.emit(victim, |_| Happening::Damage { source, amount, blocked, hp, working });
        }
        if victim == Seat::Player {
            self.sink.player_lost(lost);
        }

        let attacker = Some(cause.actor).filter(|actor| *actor != victim);
        if hp == 0 && self.check_for_death(victim, attacker, lost) {
            return lost;
        }
        if let Seat::Enemy(place) = victim {
            self.observe_health(place);
        }
        if self.may_react(victim) {
            if working.is_some() {
                self.react(victim, Trigger::Hit, attacker, lost);
            }
            if lost > 0 {
                self.react(victim, Trigger::Hurt, attacker, lost);
            }
        }
        self.health_changed(victim);
        lost
    }

    pub(super) fn lose_hp(&mut self, cause: &Cause<'p>, victim: Seat, amount: i32) {
        if amount > 0 {
            self.wound(cause, victim, Wound { amount, past_defense: true, working: None });
        }
    }

    pub(super) fn set_hp(&mut self, cause: &Cause<'p>, seat: Seat, hp: i32) {
        match hp.max(0) - self.fight.body(seat).hp {
            gain @ 0.. => self.heal(seat, gain),
            loss => self.lose_hp(cause, seat, -loss),
        }
    }

    pub(super) fn heal(&mut self, seat: Seat, amount: i32) {
        let body = self.fight.body_mut(seat);
        let amount = amount.min(body.max_hp - body.hp);
        if amount > 0 {
            body.hp += amount;
            self.emit(seat, |fight| Happening::Heal { amount, hp: fight.body(seat).hp });
            if seat == Seat::Player {
                self.enemies_react(Trigger::PlayerHeals, amount);
            }
        }
    }

    /// Max HP never falls below 1, and HP never stands above it.
    pub(super) fn change_max_hp(&mut self, seat: Seat, by: i32) {
        let body = self.fight.body_mut(seat);
        body.max_hp = figure(i64::from(body.max_hp) + i64::from(by)).max(1);
        body.hp = body.hp.min(body.max_hp);
        let (max_hp, hp) = (body.max_hp, body.hp);
        self.emit(seat, |_| Happening::MaxHp { max_hp, hp });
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
            self.enemies_react(Trigger::PlayerGuards, amount);
        }
    }

    #[inline]
    fn health_changed(&mut self, seat: Seat) {
        if let Seat::Enemy(place) = seat {
            self.review_phase(place, self.fight.round());
        }
    }
}

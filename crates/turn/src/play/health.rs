//! Every change of HP, max HP and defense. Each one is shown to the phase controller.

use bossforge_boss::Trigger;
use bossforge_core::{Hp, figure};

use super::Play;
use super::cause::{Cause, Origin};
use crate::event::{Happening, Source, Working};
use crate::rules::Traits;
use crate::sink::Sink;
use crate::state::Seat;

#[derive(Clone, Copy)]
pub(super) struct Wound {
    pub(super) amount: Hp,
    pub(super) past_defense: bool,
    /// For a hit, how its amount came about.
    pub(super) working: Option<Working>,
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

    /// Spends defense, and then HP as far as a gate allows. Gives the HP lost.
    #[inline(always)]
    pub(super) fn wound(&mut self, cause: &Cause, victim: Seat, wound: Wound) -> Hp {
        let Wound { amount, past_defense, working } = wound;
        let mut floor = None;
        if let Seat::Enemy(place) = victim {
            if self.fight.enemy(place).mind.phase.in_transition() {
                let source = self.source(cause, victim);
                self.emit(victim, |_| Happening::Immune { source });
                return 0;
            }
            floor = self.floor(place);
            if floor.is_none() && self.fight.body(victim).hp == 0 {
                // It would die already, and its reactions to that are running.
                return 0;
            }
        }
        let body = self.fight.body_mut(victim);
        let blocked = if past_defense { 0 } else { amount.min(body.defense) };
        let lost = (amount - blocked).min(body.hp - floor.unwrap_or(0)).max(0);
        body.defense -= blocked;
        body.hp -= lost;
        let (hp, has_sequel) = (body.hp, body.needs_phase_check() || body.has(Traits::REACTS));
        if S::WANTS_EVENTS {
            let source = self.source(cause, victim);
            self.emit(victim, |_| Happening::Damage { source, amount, blocked, hp, working });
        }
        self.note_loss(cause, victim, lost);
        if has_sequel {
            self.settle_wound(cause.actor, victim, lost, working.is_some());
        }
        lost
    }

    /// Death comes first, then reactions, then phases.
    #[inline(never)]
    fn settle_wound(&mut self, by: Seat, victim: Seat, lost: Hp, is_hit: bool) {
        self.fight.needs_settling = true;
        let attacker = Some(by).filter(|by| *by != victim);
        if self.fight.body(victim).hp == 0 && self.check_for_death(victim, attacker, lost) {
            return;
        }
        if self.may_react(victim) {
            victim.place().into_iter().for_each(|place| self.observe_health(place));
            for trigger in Trigger::of_wound(is_hit, lost) {
                self.react(victim, trigger, attacker, lost);
            }
        }
        self.health_changed(victim);
    }

    fn note_loss(&mut self, cause: &Cause, victim: Seat, lost: Hp) {
        if victim == Seat::Player {
            let source = S::WANTS_EVENTS.then(|| self.source(cause, victim));
            self.sink.player_lost(lost, source);
        }
    }

    pub(super) fn lose_hp(&mut self, cause: &Cause, victim: Seat, amount: i32) {
        if amount > 0 {
            self.wound(cause, victim, Wound { amount, past_defense: true, working: None });
        }
    }

    pub(super) fn set_hp(&mut self, cause: &Cause, seat: Seat, hp: i32) {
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

    /// A gain of defense that the actor's statuses have a say in.
    #[inline]
    pub(super) fn defend(&mut self, seat: Seat, base: i32) {
        self.change_defense(seat, self.scene(seat).defense_gained(seat, base));
    }

    #[inline]
    pub(super) fn expire_defense(&mut self, seat: Seat) {
        let body = self.fight.body(seat);
        if body.defense > 0 && !body.has(Traits::KEEPS_DEFENSE) {
            self.change_defense(seat, -body.defense);
        }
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

    fn health_changed(&mut self, seat: Seat) {
        if let Seat::Enemy(place) = seat {
            self.review_phase(place, self.fight.round());
        }
    }
}

//! Every change of HP, and what follows one.

use bossforge_boss::Trigger;
use bossforge_core::{Hp, Label, figure};

use super::Play;
use crate::event::{Cause, Happening, Source, Working};
use crate::rules::LimbId;
use crate::sink::Sink;
use crate::state::Doing;

/// Where a loss of HP comes from.
#[derive(Clone, Copy)]
pub(super) struct Loss<'p> {
    pub(super) source: Source<'p>,
    pub(super) cause: Cause,
    pub(super) by: Option<&'p Label>,
    pub(super) working: Option<Working>,
    pub(super) limb: Option<LimbId>,
    pub(super) meets_barrier: bool,
    /// Whether it comes with a strike or a zone that has landed, so that no dodge answers it.
    pub(super) has_landed: bool,
}

impl<'p> Loss<'p> {
    pub(super) fn new(source: Source<'p>, cause: Cause) -> Self {
        let meets_barrier = cause != Cause::Consumption;
        Self {
            source,
            cause,
            by: None,
            working: None,
            limb: None,
            meets_barrier,
            has_landed: false,
        }
    }
}

/// What has taken an actor's HP, as far as its reactions go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wound {
    Attack,
    FoesEffect,
    Other,
}

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    /// A loss that is not a strike. It goes past defense. Nothing hurts a boss in a transition, and
    /// only statuses and prices reach anyone else who is invulnerable. Its own side reaches one who
    /// has burrowed or gone away.
    pub(super) fn hurt(&mut self, slot: usize, amount: Hp, loss: Loss<'p>) {
        self.hurt_as(slot, amount, loss, self.as_effect(slot, loss));
    }

    /// How a monster takes a loss that comes from an effect, and not from an attack.
    fn as_effect(&self, slot: usize, loss: Loss) -> Wound {
        match loss.source {
            Source::Actor(by) if self.fight.is_hostile(slot, by.id.slot()) => Wound::FoesEffect,
            _ => Wound::Other,
        }
    }

    pub(super) fn hurt_as(&mut self, slot: usize, amount: Hp, loss: Loss<'p>, wound: Wound) {
        let fighter = &self.fight.fighters[slot];
        let is_changing = matches!(fighter.doing, Doing::Changing { .. });
        let is_safe = match loss.cause {
            Cause::OverTime | Cause::Consumption => is_changing,
            Cause::Hit if wound == Wound::Other && fighter.presence.is_unreachable() => is_changing,
            _ if loss.has_landed => self.is_immune(slot),
            _ => self.is_invulnerable(slot),
        };
        if amount <= 0 || self.has_run_out(slot) {
            return;
        }
        if is_safe {
            return self.emit(slot, |_| Happening::Immune { source: loss.source });
        }
        let lost = self.take_hp(slot, amount, loss);
        if loss.cause == Cause::Hit {
            self.alert(slot);
        }
        self.settle(slot, lost, wound);
    }

    /// Takes what it can from a barrier, and then HP as far as a gate allows. It gives the HP that
    /// was lost. The caller then settles.
    pub(super) fn take_hp(&mut self, slot: usize, whole: Hp, loss: Loss<'p>) -> Hp {
        let absorbed = if loss.meets_barrier { self.spend_barrier(slot, whole) } else { 0 };
        let (floor, before) = (self.floor(slot).unwrap_or(0), self.fight.fighters[slot].hp);
        let amount = whole - absorbed;
        let hp = (before - amount).max(floor.min(before));
        self.fight.fighters[slot].hp = hp;
        let Loss { source, cause, by, working, limb, .. } = loss;
        self.emit(slot, |play| {
            let limb = limb.map(|id| &play.kind(slot).limbs[id].label);
            Happening::Damage { source, amount, hp, cause, by, working, absorbed, limb }
        });
        if self.fight.is_player(slot) {
            self.sink.player_lost(before - hp, cause, source, by);
        } else if hp > 0 || floor == 0 && self.floor(slot).is_some() {
            self.observe_health(slot);
        }
        if let Source::Actor(by) = source {
            self.add_threat(slot, by.id.slot(), whole);
        }
        self.share_hp(slot);
        if absorbed > 0 {
            self.check_barrier(slot);
        }
        if let Some(limb) = limb {
            self.wear_limb(slot, limb, amount);
        }
        before - hp
    }

    /// What has broken comes first, then death, then reactions, then a boss's phase.
    pub(super) fn settle(&mut self, slot: usize, lost: Hp, wound: Wound) {
        self.run_breaks(slot);
        if !self.check_for_death(slot, lost) {
            for trigger in Trigger::of_wound(wound == Wound::Attack, lost) {
                let may_strike = self.chain.may_strike_back(trigger, wound != Wound::Other);
                self.react_to_wound(slot, trigger, lost, may_strike);
            }
            if self.fight.is_monster(slot) {
                self.review_phase(slot);
            }
        }
        self.settle_sharers(slot, lost);
    }

    /// Whether an actor is dead, or has no HP and no gate to hold it.
    pub(super) fn has_run_out(&self, slot: usize) -> bool {
        let fighter = &self.fight.fighters[slot];
        let is_changing =
            |slot: usize| matches!(self.fight.fighters[slot].doing, Doing::Changing { .. });
        let is_held = || {
            self.sharers(slot, |it| it.shares_hp).chain([slot]).any(is_changing)
                || self.floor(slot).is_some()
        };
        fighter.is_dead() || (fighter.hp == 0 && !is_held())
    }

    pub(super) fn heal(&mut self, slot: usize, amount: Hp) {
        let fighter = &mut self.fight.fighters[slot];
        let amount = amount.min(fighter.max_hp - fighter.hp);
        if amount > 0 {
            fighter.hp += amount;
            let hp = fighter.hp;
            self.emit(slot, |_| Happening::Heal { amount, hp });
            self.share_hp(slot);
            self.react_to_player(slot, Trigger::PlayerHeals, amount);
        }
    }

    /// Max HP never falls below 1, and HP never stands above it. What that takes is HP lost.
    pub(super) fn change_max_hp(&mut self, slot: usize, change: i32, loss: Loss<'p>) {
        let fighter = &mut self.fight.fighters[slot];
        fighter.max_hp = figure(i64::from(fighter.max_hp) + i64::from(change)).max(1);
        let lost = (fighter.hp - fighter.max_hp).max(0);
        fighter.hp -= lost;
        let (max_hp, hp) = (fighter.max_hp, fighter.hp);
        self.emit(slot, |_| Happening::MaxHp { max_hp, hp });
        self.share_hp(slot);
        if self.fight.is_player(slot) && lost > 0 {
            self.sink.player_lost(lost, loss.cause, loss.source, loss.by);
        } else if self.fight.is_monster(slot) && !self.has_run_out(slot) {
            self.observe_health(slot);
            self.settle(slot, lost, self.as_effect(slot, loss));
        }
    }
}

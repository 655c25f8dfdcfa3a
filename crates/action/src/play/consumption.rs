//! HP that an actor pays to act: for a move or an item, and for a weapon and its parts on each swing.

use bossforge_core::{Hp, figure};

use super::Play;
use super::health::Loss;
use crate::controls::Denial;
use crate::event::{Cause, Sink, Source};
use crate::rules::{Action, ActionKind};
use crate::state::PLAYER;

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    /// The whole price, and whether it may kill, which it may only if every part of it may.
    fn price(&self, slot: usize, action: &Action) -> (Hp, bool) {
        let is_swing = slot == PLAYER && action.kind == ActionKind::Move;
        let gear = is_swing.then(|| self.fight.hero.loadout.on_swing(self.rules));
        let of_gear = gear.into_iter().flatten().filter_map(|on_swing| on_swing.hp_cost.as_ref());
        of_gear.chain(&action.hp_cost).fold((0, true), |(sum, may_kill), cost| {
            let amount = cost.amount.expr.value(&self.scene(slot)).floor().max(0);
            (
                figure(i64::from(sum) + i64::from(amount)),
                may_kill && (cost.is_lethal || amount == 0),
            )
        })
    }

    pub(super) fn check_hp_for(&self, slot: usize, action: &Action) -> Result<(), Denial> {
        let (price, may_kill) = self.price(slot, action);
        if may_kill || price < self.fight.fighters[slot].hp {
            Ok(())
        } else {
            Err(Denial::WouldKill)
        }
    }

    pub(super) fn pay_hp_for(&mut self, slot: usize, action: &'p Action) {
        let (amount, _) = self.price(slot, action);
        if amount > 0 {
            let loss = Loss::new(Source::Actor(self.actor(slot)), Cause::Consumption);
            self.hurt(slot, amount, Loss { by: Some(&action.label), ..loss });
        }
    }
}

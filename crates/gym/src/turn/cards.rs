//! A deck. Its actions and figures go by the pack's cards and not by places in the hand, so that each
//! always means the same.

use bossforge_core::Id;
use bossforge_turn::rules::{CardId, Pile};
use bossforge_turn::{Hand, Input, Observation};

use super::TEN;
use crate::course::{Pen, flag};

pub(super) const PLAYER: [&str; 3] = ["energy", "must_discard", "must_exhaust"];
pub(super) const CARD: [&str; 4] = ["in_hand", "in_draw_pile", "in_discard_pile", "cost"];

/// While a choice is owed, a card's action chooses it.
pub(super) fn input(hand: Hand, number: usize, target: Option<u8>) -> Option<Input<'static>> {
    let card = hand.cards().iter().position(|id| id.index() == number)? as u8;
    Some(if hand.choice().is_some() {
        Input::Choose { card }
    } else {
        Input::Card { card, target }
    })
}

/// `moves` is the cards' part of the mask and the places that can be hit, if the player can act.
pub(super) fn observe(
    seen: Observation,
    hand: Hand,
    mut pen: Pen,
    moves: Option<(&mut [i8], &[i8])>,
) {
    let owes = |pile| flag(hand.choice() == Some(pile));
    pen.write([hand.energy() as f32 / TEN, owes(Pile::Discard), owes(Pile::Exhaust)]);
    for (id, _) in seen.rules().deck.cards.iter() {
        let count = |pile| hand.pile(pile).iter().filter(|other| **other == id).count() as f32;
        let [held, to_come, spent] = [Pile::Hand, Pile::Draw, Pile::Discard].map(count);
        pen.write([held, to_come, spent, hand.cost(id).unwrap_or(0) as f32].map(|it| it / TEN));
    }
    let Some((mask, targets)) = moves else { return };
    let is_open = |id: &&CardId| hand.choice().is_some() || hand.price(**id).is_ok();
    for &id in hand.cards().iter().filter(is_open) {
        let mask = &mut mask[id.index() * targets.len()..][..targets.len()];
        if seen.rules().deck.cards[id].is_aimed && hand.choice().is_none() {
            mask.copy_from_slice(targets);
        } else {
            // Its target does not matter, so it has only the first.
            mask[usize::from(seen.first_target().unwrap_or(0))] = 1;
        }
    }
}

//! Playing a card. Its effects run in order, and wait at one that asks the player for a choice.

use std::slice;

use bossforge_boss::Trigger;

use super::Play;
use super::cause::Cause;
use crate::event::Happening;
use crate::hand::Hand;
use crate::input::Refusal;
use crate::rules::{CardKind, Pile};
use crate::sink::Sink;
use crate::state::{Deck, Playing, Seat};

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    #[inline(never)]
    pub(super) fn play_card(&mut self, place: u8, target: Option<u8>) -> Result<(), Refusal> {
        let hand = Hand::of(self.rules, self.fight).ok_or_else(|| self.wrong_input())?;
        let id = *hand.cards().get(usize::from(place)).ok_or(Refusal::NoSuchCard(place))?;
        let (card, paid) = (&self.rules.deck.cards[id], hand.price(id)?);
        let foe = self.aim(target, || card.is_aimed)?;

        let deck = self.deck();
        deck.piles[Pile::Hand].remove(place.into());
        deck.energy -= paid;
        deck.played += 1;
        let energy = deck.energy;
        self.emit(Seat::Player, |_| Happening::Card { card: &card.label, cost: paid, energy });
        self.react_to_card(Trigger::PlayerPlays, card);
        self.go_on_with(Playing { card: id, done: 0, foe: None, paid }, foe);
        Ok(())
    }

    /// Runs what is left of a card's effects, and puts it away, unless it must wait again.
    #[inline(always)]
    fn go_on_with(&mut self, mut playing: Playing, foe: Option<u8>) {
        let card = &self.rules.deck.cards[playing.card];
        let cause = &Cause { foe, amount: playing.paid, ..Cause::PLAYER };
        loop {
            if self.must_choose() {
                playing.foe = foe.map(|place| self.fight.enemy(place).tag);
                self.deck().playing = Some(playing);
                return;
            }
            let Some(effect) = card.effects.get(usize::from(playing.done)) else { break };
            playing.done += 1;
            if foe.is_some() || !effect.target.is_chosen() {
                self.run(slice::from_ref(effect), cause);
            }
        }
        match card.kind {
            _ if card.exhausts => {
                self.shed(playing.card, Pile::Exhaust);
                self.drop_empty_choices();
            }
            CardKind::Power => {}
            _ => self.deck().piles[Pile::Discard].push(playing.card),
        }
    }

    #[inline]
    fn must_choose(&mut self) -> bool {
        self.deck().choice().is_some() && {
            self.drop_empty_choices();
            self.deck().choice().is_some()
        }
    }

    pub(super) fn choose_card(&mut self, place: u8) -> Result<(), Refusal> {
        let hand = Hand::of(self.rules, self.fight).ok_or_else(|| self.wrong_input())?;
        let to = hand.choice().ok_or(Refusal::NothingToChoose)?;
        hand.cards().get(usize::from(place)).ok_or(Refusal::NoSuchCard(place))?;
        self.give_up(place.into(), to);
        Ok(())
    }

    /// Makes the choices that the player has left open.
    pub(crate) fn choose_at_random(&mut self) {
        while let Some(to) = self.fight.deck.as_ref().and_then(Deck::choice) {
            match self.pick_from(Pile::Hand) {
                Some(place) => self.give_up(place, to),
                None => self.drop_empty_choices(),
            }
        }
    }

    fn give_up(&mut self, place: usize, to: Pile) {
        let deck = self.deck();
        *deck.owed(to) -= 1;
        let id = deck.piles[Pile::Hand].remove(place);
        self.shed(id, to);
        if !self.must_choose()
            && let Some(playing) = self.deck().playing.take()
        {
            self.go_on_with(playing, playing.foe.and_then(|tag| self.fight.place_of(tag)));
        }
    }

    /// No choice is owed from an empty hand, or in a fight that is decided.
    #[inline]
    pub(super) fn drop_empty_choices(&mut self) {
        if self.deck().piles[Pile::Hand].is_empty() || self.decided().is_some() {
            let deck = self.deck();
            (deck.to_discard, deck.to_exhaust) = (0, 0);
        }
    }
}

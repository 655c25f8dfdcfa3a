//! The player's cards and energy in one fight.

use bossforge_core::saved::{Figure, InvalidSave, Json, Names, Saved, Within};
use bossforge_core::{Dice, Fingerprint, Hasher, Id, MAX_FIGURE, saved};
use bossforge_run::rules::{Thing, ThingKind};
use smallvec::SmallVec;

use super::Tag;
use crate::rules::{CardId, CardKind, DeckRules, MAX_CARDS, Pile};

/// How many cards a pile holds with no allocation.
const USUAL_ROOM: usize = 40;

type Cards = SmallVec<[CardId; USUAL_ROOM]>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Deck {
    pub(crate) piles: Piles,
    /// Between turns it is what the next one gains or loses, and so may be below 0.
    pub(crate) energy: i32,
    /// How many cards have been played in this turn.
    pub(crate) played: u8,
    /// How many cards the player has yet to choose. The discards come first.
    pub(crate) to_discard: u8,
    pub(crate) to_exhaust: u8,
    /// The card that waits for those choices, in no pile.
    pub(crate) playing: Option<Playing>,
    pub(crate) dice: Dice,
    /// The kind of the card that reactions are running for. Between steps there is none.
    pub(crate) subject: Option<CardKind>,
}

/// A card that is part of the way through its effects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Playing {
    pub(crate) card: CardId,
    /// How many of its effects have run.
    pub(crate) done: u16,
    pub(crate) foe: Option<Tag>,
    /// The energy that was paid for it.
    pub(crate) paid: i32,
}

/// Only the hand has an order. A card is drawn from the draw pile at random, so no state holds the
/// cards to come, and a shuffle is only one pile taking the other's place.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Piles([Cards; 4]);

impl Deck {
    /// Becomes a deck with these cards in its draw pile.
    #[inline]
    pub(crate) fn reset(&mut self, cards: &[CardId], dice: Dice) {
        let Self { piles, energy, played, to_discard, to_exhaust, playing, dice: own, subject } =
            self;
        piles.0.iter_mut().for_each(Cards::clear);
        piles[Pile::Draw].extend_from_slice(cards);
        (*energy, *played, *to_discard, *to_exhaust) = (0, 0, 0, 0);
        (*playing, *own, *subject) = (None, dice, None);
    }

    /// Adds copies to the draw pile, or takes some out, if the thing is a card.
    pub(crate) fn change(&mut self, thing: &Thing, more: i32) {
        let (pile, card) = (&mut self.piles[Pile::Draw], CardId::from_index(thing.index));
        for _ in (0..more.abs()).filter(|_| thing.kind == ThingKind::Card) {
            match pile.iter().position(|other| *other == card) {
                Some(place) if more < 0 => _ = pile.remove(place),
                _ if more > 0 && pile.len() < MAX_CARDS => pile.push(card),
                _ => return,
            }
        }
    }

    #[inline]
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.piles.clone_from(&other.piles);
        Self {
            piles: _,
            energy: self.energy,
            played: self.played,
            to_discard: self.to_discard,
            to_exhaust: self.to_exhaust,
            playing: self.playing,
            dice: self.dice,
            subject: self.subject,
        } = *other;
    }

    /// Where the card goes that the player must now choose, if there is one.
    #[inline]
    pub(crate) fn choice(&self) -> Option<Pile> {
        match (self.to_discard, self.to_exhaust) {
            (0, 0) => None,
            (0, _) => Some(Pile::Exhaust),
            _ => Some(Pile::Discard),
        }
    }

    #[inline]
    pub(crate) fn owed(&mut self, to: Pile) -> &mut u8 {
        if to == Pile::Discard { &mut self.to_discard } else { &mut self.to_exhaust }
    }

    pub(crate) fn len(&self) -> usize {
        self.piles.0.iter().map(Cards::len).sum()
    }

    /// Whether a loaded one is within the pack's limits, and waits only for what can be given.
    pub(crate) fn is_sound(&self, rules: &DeckRules) -> bool {
        let hand = self.piles[Pile::Hand].len();
        let is_within = |it: Playing| usize::from(it.done) <= rules.cards[it.card].effects.len();
        hand <= rules.max_hand.into()
            && self.len() <= MAX_CARDS + 2
            && (self.choice().is_none() || hand > 0)
            && self.playing.is_none_or(|playing| self.choice().is_some() && is_within(playing))
    }
}

impl Clone for Piles {
    #[inline]
    fn clone(&self) -> Self {
        Self(self.0.each_ref().map(|pile| Cards::from_slice(pile)))
    }

    #[inline]
    fn clone_from(&mut self, other: &Self) {
        for (own, other) in self.0.iter_mut().zip(&other.0) {
            own.clear();
            own.extend_from_slice(other);
        }
    }
}

impl Piles {
    /// The discard pile takes the place of the empty draw pile.
    #[inline]
    pub(crate) fn shuffle(&mut self) {
        self.0.swap(Pile::Draw as usize, Pile::Discard as usize);
    }
}

impl std::ops::Index<Pile> for Piles {
    type Output = Cards;

    #[inline]
    fn index(&self, pile: Pile) -> &Cards {
        &self.0[pile as usize]
    }
}

impl std::ops::IndexMut<Pile> for Piles {
    #[inline]
    fn index_mut(&mut self, pile: Pile) -> &mut Cards {
        &mut self.0[pile as usize]
    }
}

type Signed = Within<{ -(MAX_FIGURE as i64) }, { MAX_FIGURE as i64 }>;

saved!(Playing { card, done, foe, paid: Figure });
saved!(Deck { piles, energy: Signed, played, to_discard, to_exhaust, playing, dice } derived {
    subject
});

impl Fingerprint for Piles {
    fn feed(&self, hasher: &mut Hasher) {
        self.0.iter().for_each(|pile| pile.as_slice().feed(hasher));
    }
}

impl Saved for Piles {
    fn save(&self, names: &Names) -> Json {
        self.0.each_ref().map(|pile| pile.to_vec()).save(names)
    }

    fn load(json: &Json, names: &Names) -> Result<Self, InvalidSave> {
        Ok(Self(<[Vec<CardId>; 4]>::load(json, names)?.map(|pile| Cards::from_slice(&pile))))
    }
}

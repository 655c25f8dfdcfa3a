//! Cards moving between piles: dealing, drawing, discarding and exhausting, and what each sets off.

use arrayvec::ArrayVec;
use bossforge_boss::{ReactionHost, Trigger};
use bossforge_core::figure;

use super::cause::Cause;
use super::{Play, Turn};
use crate::event::Happening;
use crate::rarely::rarely;
use crate::rules::{Card, CardAction, CardId, Effect, MAX_CARDS, MAX_HAND, Pile, Unplayed};
use crate::sink::Sink;
use crate::state::{Deck, Seat};

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    #[inline]
    pub(super) fn deck(&mut self) -> &mut Deck {
        self.fight.deck.as_mut().expect("only a fight with a deck has cards to move")
    }

    /// The start of a turn: its energy, and its cards.
    #[inline(never)]
    pub(super) fn deal_hand(&mut self) {
        let (rules, deck) = (&self.rules.deck, self.deck());
        deck.energy = figure(i64::from(deck.energy) + i64::from(rules.energy)).max(0);
        deck.played = 0;
        let mut count = rules.draw;
        while self.fight.round == 1
            && self.has_room_in_hand()
            && let pile = &mut self.deck().piles[Pile::Draw]
            && let Some(place) = pile.iter().position(|id| rules.cards[*id].is_innate)
        {
            count = count.saturating_sub(1);
            self.take_into_hand(place, true);
        }
        self.draw(count, true);
    }

    /// The end of a turn. What its cards draw meanwhile is kept for the next.
    pub(super) fn put_hand_away(&mut self) {
        let cards = &self.rules.deck.cards;
        let Some(deck) = &mut self.fight.deck else { return };
        deck.energy = 0;
        let hand: ArrayVec<_, MAX_HAND> = deck.piles[Pile::Hand].iter().copied().collect();
        hand.iter().for_each(|id| self.run_trigger(&cards[*id].on_turn_end));
        self.choose_at_random();
        for id in hand {
            let held = &mut self.deck().piles[Pile::Hand];
            let Some(place) = held.iter().position(|other| *other == id) else { continue };
            match cards[id].unplayed {
                Unplayed::Retained => {}
                Unplayed::Discarded => {
                    held.remove(place);
                    self.deck().piles[Pile::Discard].push(id);
                }
                Unplayed::Exhausted => {
                    held.remove(place);
                    self.shed(id, Pile::Exhaust);
                }
            }
        }
    }

    /// In a hosted fight there are no cards, and the host is only told of those to add.
    pub(super) fn act_on_cards(&mut self, action: &CardAction, actor: Seat, amount: i32) {
        let count = amount.clamp(0, MAX_HAND as i32) as u8;
        match *action {
            CardAction::Add { card, count, to } => self.add_cards(actor, card, count, to),
            _ if self.fight.deck.is_none() => {}
            CardAction::Draw(_) => self.draw(count, false),
            CardAction::Energy(_) => self.gain_energy(amount),
            CardAction::Shed { to, at_random, .. } => {
                self.ask_for_cards(count, to, at_random || actor != Seat::Player)
            }
        }
    }

    fn gain_energy(&mut self, amount: i32) {
        let is_between_turns =
            self.fight.round == 0 || !matches!(self.turn, Turn::Nobody | Turn::Player);
        let deck = self.deck();
        let energy = figure(i64::from(deck.energy) + i64::from(amount));
        let energy = if is_between_turns { energy } else { energy.max(0) };
        let amount = energy - std::mem::replace(&mut deck.energy, energy);
        if amount != 0 {
            self.emit(Seat::Player, |_| Happening::Energy { amount, energy });
        }
    }

    #[inline]
    fn has_room_in_hand(&mut self) -> bool {
        self.deck().piles[Pile::Hand].len() < self.rules.deck.max_hand.into()
    }

    /// It stops at a full hand, and when both piles are empty.
    fn draw(&mut self, count: u8, is_dealt: bool) {
        for _ in 0..count {
            if !self.has_room_in_hand() || self.decided().is_some() {
                return;
            }
            let piles = &mut self.deck().piles;
            if piles[Pile::Draw].is_empty() && !piles[Pile::Discard].is_empty() {
                piles.shuffle();
                self.emit(Seat::Player, |_| Happening::Shuffle);
            }
            let Some(place) = self.pick_from(Pile::Draw) else { return };
            self.take_into_hand(place, is_dealt);
        }
    }

    #[inline(always)]
    fn take_into_hand(&mut self, place: usize, dealt: bool) {
        let piles = &mut self.deck().piles;
        let id = piles[Pile::Draw].swap_remove(place);
        piles[Pile::Hand].push(id);
        let card = &self.rules.deck.cards[id];
        self.emit(Seat::Player, |_| Happening::Draw { card: &card.label, dealt });
        self.run_trigger(&card.on_draw);
    }

    /// The place of a card that chance picks. To a forecast, all that do nothing unplayed are alike.
    #[inline(always)]
    pub(super) fn pick_from(&mut self, pile: Pile) -> Option<usize> {
        let (cards, deck) = (&self.rules.deck.cards, self.fight.deck.as_mut()?);
        let pile = Some(deck.piles[pile].as_slice()).filter(|pile| !pile.is_empty())?;
        let Some(script) = &mut self.script else {
            return Some(deck.dice.below(pile.len() as u64) as usize);
        };
        rarely(move || {
            let sort = |place: usize| Some(pile[place]).filter(|id| cards[*id].acts_unplayed());
            let mut firsts = (0..pile.len()).filter(|at| (0..*at).all(|it| sort(it) != sort(*at)));
            firsts.nth(script.roll(firsts.clone().count() as u32) as usize)
        })
    }

    /// The player is asked only if there is anything to choose.
    fn ask_for_cards(&mut self, count: u8, to: Pile, at_random: bool) {
        let deck = self.deck();
        let held = deck.piles[Pile::Hand].len();
        if usize::from(count) >= held {
            let hand: ArrayVec<_, MAX_HAND> = deck.piles[Pile::Hand].drain(..).collect();
            hand.into_iter().for_each(|id| self.shed(id, to));
        } else if !at_random {
            *deck.owed(to) = deck.owed(to).saturating_add(count);
        } else {
            for _ in 0..count {
                let Some(place) = self.pick_from(Pile::Hand) else { return };
                let id = self.deck().piles[Pile::Hand].remove(place);
                self.shed(id, to);
            }
        }
    }

    /// Discards or exhausts a card that has left the hand.
    pub(super) fn shed(&mut self, id: CardId, to: Pile) {
        let card = &self.rules.deck.cards[id];
        let (event, effects, trigger) = match to {
            Pile::Discard => (
                Happening::Discard { card: &card.label },
                &card.on_discard,
                Trigger::PlayerDiscards,
            ),
            _ => (
                Happening::Exhaust { card: &card.label },
                &card.on_exhaust,
                Trigger::PlayerExhausts,
            ),
        };
        self.deck().piles[to].push(id);
        self.emit(Seat::Player, |_| event);
        self.run_trigger(effects);
        self.react_to_card(trigger, card);
    }

    /// Those that do not fit in the hand go to the discard pile.
    fn add_cards(&mut self, actor: Seat, id: CardId, count: u8, to: Pile) {
        let rules = &self.rules.deck;
        let (mut count, mut fit) = (count, count);
        if let Some(deck) = &mut self.fight.deck {
            count = MAX_CARDS.saturating_sub(deck.len()).min(count.into()) as u8;
            let room = rules.max_hand - deck.piles[Pile::Hand].len() as u8;
            fit = if to == Pile::Hand { count.min(room) } else { count };
        }
        for (pile, count) in [(to, fit), (Pile::Discard, count - fit)] {
            if let Some(deck) = &mut self.fight.deck {
                deck.piles[pile].extend(std::iter::repeat_n(id, count.into()));
            }
            if count > 0 {
                let card = &rules.cards[id].label;
                self.emit(actor, |_| Happening::AddCard { card, count, pile });
            }
        }
    }

    /// A card's own triggers can set each other off, so they share the reactions' limits.
    #[inline]
    fn run_trigger(&mut self, effects: &'p [Effect]) {
        if !effects.is_empty() && self.chain.can_grow() {
            rarely(move || self.run_reaction(Cause::PLAYER, effects));
        }
    }

    #[inline]
    pub(super) fn react_to_card(&mut self, trigger: Trigger, card: &Card) {
        let outer = self.deck().subject.replace(card.kind);
        self.everyone_reacts(trigger, 0);
        self.deck().subject = outer;
    }
}

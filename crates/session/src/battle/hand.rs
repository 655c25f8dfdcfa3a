//! The player's cards as the page draws them, each with what playing it would do.

use bossforge_core::Label;
use bossforge_pack::word_for;
use bossforge_record::battle::refusal_in_words;
use bossforge_turn::rules::{CardId, Cost, Pile};
use bossforge_turn::{DeckView, Hand, Input};
use bossforge_words::{Arg, card, describe, msg};

use super::Battle;
use crate::locale::Locale;
use crate::protocol::{self, Deck, HeldCard};

impl Battle {
    pub(super) fn deck(&self, view: &DeckView, locale: Locale) -> Option<Deck> {
        let hand = Hand::of(&self.rules, &self.live.game.fight)?;
        let choice = hand.choice().map(|pile| {
            let count = if pile == Pile::Discard { view.to_discard } else { view.to_exhaust };
            msg!("hand-choose", pile = word_for(pile).unwrap_or("exhaust"), count)
        });
        let held = (0..).zip(hand.cards()).map(|(place, id)| self.held(hand, place, *id, locale));
        Some(Deck {
            energy: view.energy,
            turn_energy: view.turn_energy,
            hand: held.collect(),
            choice: choice.map(|choice| locale.say(choice)),
            draw_pile: pile("draw", &view.draw_pile, locale),
            discard_pile: pile("discard", &view.discard_pile, locale),
            exhaust_pile: pile("exhaust", &view.exhaust_pile, locale),
        })
    }

    fn held(&self, hand: Hand, place: u8, id: CardId, locale: Locale) -> HeldCard {
        let it = &self.rules.deck.cards[id];
        let effects = (it.effects.iter()).filter_map(|effect| {
            Some(card::effect(describe::part(&hand.face(id, effect)?), effect))
        });
        let aims = self.aims(|target| Input::Card { card: place, target }, locale);
        HeldCard {
            look: locale.look(&it.label),
            kind: word_for(it.kind).unwrap_or_default().to_owned(),
            kind_name: locale.say(card::kind(it)),
            cost: match (&it.cost, hand.cost(id)) {
                (Cost::Energy(_), Some(cost)) => cost.to_string(),
                _ => card::cost(it),
            },
            effects: effects.map(|line| locale.say(line)).collect(),
            notes: card::notes(&self.rules, it).map(|line| locale.say(line)).collect(),
            refusal: aims.as_ref().err().map(|refusal| locale.say(refusal_in_words(*refusal))),
            aims: aims.unwrap_or_default(),
        }
    }
}

fn pile(pile: &str, cards: &[&Label], locale: Locale) -> protocol::Pile {
    let line = |same: &[&Label]| Arg::joined(" × ", [Arg::from(same[0]), same.len().into()]);
    protocol::Pile {
        name: locale.say(msg!("pile-name", pile)),
        count: cards.len(),
        lines: cards.chunk_by(|a, b| a.id == b.id).map(|same| locale.say(line(same))).collect(),
    }
}

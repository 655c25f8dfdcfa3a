//! The player's cards as they can be known: what may be played, for how much, and what it would do.

use bossforge_core::expr::{DeckFact, holds};
use bossforge_core::{Label, Percent, figure};
use serde::Serialize;

use crate::fight::Fight;
use crate::input::Refusal;
use crate::part::{EffectTarget, IntentPart, Part, Quantity};
use crate::rules::{
    Action, Amount, CardId, CardKind, Cost, Effect, MAX_PLAYS, Pile, Rules, Target, Traits,
};
use crate::scene::Scene;
use crate::state::{Deck, Seat};

/// The player's cards and energy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct DeckView<'p> {
    /// The energy that is left in this turn.
    pub energy: i32,
    /// What each turn gives.
    pub turn_energy: i32,
    /// How many cards the player must choose to discard before anything is played.
    pub to_discard: u8,
    /// How many it must then choose to exhaust.
    pub to_exhaust: u8,
    /// The hand. An input's card is an index into it.
    pub hand: Vec<CardView<'p>>,
    /// The cards to come, in the pack's order and not in that of the draw.
    pub draw_pile: Vec<&'p Label>,
    /// The discard pile, in the pack's order.
    pub discard_pile: Vec<&'p Label>,
    /// The cards that have been exhausted, in the pack's order.
    pub exhaust_pile: Vec<&'p Label>,
}

/// A card in the hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CardView<'p> {
    /// Which card.
    pub card: &'p Label,
    /// Its kind.
    pub kind: CardKind,
    /// The energy that it would take now, unless it can never be played.
    pub cost: Option<i32>,
    /// Whether it can be played now.
    pub is_playable: bool,
    /// Whether it is played on an enemy of the player's choice.
    pub is_aimed: bool,
    /// Its effects whose conditions hold, with the player's statuses counted in. A preview counts
    /// in the target's too.
    pub parts: Vec<IntentPart<'p>>,
}

/// A look at the player's cards, which allocates nothing and cannot reach the dice.
#[derive(Clone, Copy, Debug)]
pub struct Hand<'p, 'f> {
    rules: &'p Rules,
    fight: &'f Fight,
    deck: &'f Deck,
}

impl<'p, 'f> Hand<'p, 'f> {
    #[inline]
    pub fn of(rules: &'p Rules, fight: &'f Fight) -> Option<Self> {
        Some(Self { rules, fight, deck: fight.deck.as_ref()? })
    }

    #[inline]
    pub fn cards(&self) -> &'f [CardId] {
        &self.deck.piles[Pile::Hand]
    }

    /// The order of a pile says nothing of the draw.
    #[inline]
    pub fn pile(&self, pile: Pile) -> &'f [CardId] {
        &self.deck.piles[pile]
    }

    #[inline]
    pub fn energy(&self) -> i32 {
        self.deck.energy.max(0)
    }

    /// How many cards have been played in this turn.
    pub fn played(&self) -> u8 {
        self.deck.played
    }

    /// Where the card goes that the player must now choose, if there is one.
    #[inline]
    pub fn choice(&self) -> Option<Pile> {
        self.deck.choice()
    }

    /// The energy that a card would take now, unless it can never be played.
    #[inline]
    pub fn cost(&self, id: CardId) -> Option<i32> {
        match &self.rules.deck.cards[id].cost {
            Cost::Energy(Amount::Fixed(cost)) => Some(*cost),
            Cost::Energy(amount) => Some(self.scene().value(amount, [Percent::FULL; 2], 0).max(0)),
            Cost::All => Some(self.energy()),
            Cost::Unplayable => None,
        }
    }

    /// What playing a card takes, or why it cannot be played.
    #[inline]
    pub fn price(&self, id: CardId) -> Result<i32, Refusal> {
        match self.cost(id) {
            _ if self.choice().is_some() => Err(Refusal::MustChoose),
            None => Err(Refusal::Unplayable),
            Some(cost) if cost > self.energy() => Err(Refusal::NotEnoughEnergy),
            _ if self.deck.played >= MAX_PLAYS => Err(Refusal::TooManyCards),
            Some(amount) => {
                let when = self.rules.deck.cards[id].when.as_ref();
                let is_allowed = when.is_none() || holds(when, &Scene { amount, ..self.scene() });
                is_allowed.then_some(amount).ok_or(Refusal::Unplayable)
            }
        }
    }

    /// What each of a card's effects would come to as things stand, over all its hits, if it were
    /// played on the enemy at a place. A roll counts as its middle.
    #[inline]
    pub fn totals(self, id: CardId, foe: Option<u8>) -> impl Iterator<Item = (&'p Effect, i32)> {
        let paid = self.cost(id).unwrap_or(0);
        self.rules.deck.cards[id].effects.iter().filter_map(move |effect| {
            let scene = self.scene_for(effect, paid, foe);
            let roll = match effect.amount() {
                Some(Amount::Between(low, high)) => high.abs_diff(*low) / 2,
                _ => 0,
            };
            let (amount, hits) = scene.comes_to(effect, roll)?;
            Some((effect, figure(i64::from(amount) * i64::from(hits))))
        })
    }

    /// One of a card's effects as its face shows it, with the player's statuses counted in. What
    /// depends on chance, or on the target, stays as it is written.
    pub fn face(&self, id: CardId, effect: &'p Effect) -> Option<Part<'p>> {
        let scene = self.scene_for(effect, self.cost(id).unwrap_or(0), None);
        let shown = |base| match &effect.action {
            Action::Attack(_) => {
                let mut working = scene.working(base, true);
                working.taken_percent = 100;
                working.amount()
            }
            Action::Defend(_) => scene.defense_gained(scene.target, base),
            _ => base,
        };
        let mut part = effect.part(self.rules, None, |amount| match amount {
            Amount::Between(low, high) => Quantity::Between(shown(*low), shown(*high)),
            _ if effect.target != Target::Own && amount.reads_target() => amount.written(),
            _ => Quantity::Exact(shown(scene.value(amount, [Percent::FULL; 2], 0))),
        })?;
        if let (Part::Attack { hits, .. }, Action::Attack(attack)) = (&mut part, &effect.action) {
            *hits = scene.hits(attack);
        }
        Some(part)
    }

    pub(crate) fn view(&self) -> DeckView<'p> {
        let cards = &self.rules.deck.cards;
        let listed = |pile| {
            let mut ids = self.pile(pile).to_vec();
            ids.sort();
            ids.into_iter().map(|id| &cards[id].label).collect()
        };
        DeckView {
            energy: self.energy(),
            turn_energy: self.rules.deck.energy,
            to_discard: self.deck.to_discard,
            to_exhaust: self.deck.to_exhaust,
            hand: self.cards().iter().map(|id| self.card_view(*id)).collect(),
            draw_pile: listed(Pile::Draw),
            discard_pile: listed(Pile::Discard),
            exhaust_pile: listed(Pile::Exhaust),
        }
    }

    fn card_view(&self, id: CardId) -> CardView<'p> {
        let card = &self.rules.deck.cards[id];
        let can_act = self.fight.outcome.is_none() && !self.fight.player.has(Traits::STUNS);
        let part = |(effect, _)| {
            let mut part = IntentPart::new(self.face(id, effect)?, effect);
            if effect.target == Target::AllFoes {
                part.target = EffectTarget::AllFoes;
            }
            Some(part)
        };
        CardView {
            card: &card.label,
            kind: card.kind,
            cost: self.cost(id),
            is_playable: can_act && self.price(id).is_ok(),
            is_aimed: card.is_aimed,
            parts: self.totals(id, None).filter_map(part).collect(),
        }
    }

    #[inline]
    fn scene(&self) -> Scene<'_> {
        Scene::new(self.rules, self.fight, Seat::Player)
    }

    #[inline]
    fn scene_for(&self, effect: &Effect, paid: i32, foe: Option<u8>) -> Scene<'_> {
        let target = self.scene().reach(effect.target, foe).next().unwrap_or(Seat::Player);
        Scene { target, amount: paid, ..self.scene() }
    }
}

impl Deck {
    pub(crate) fn read(&self, fact: DeckFact) -> i32 {
        let count = |pile| self.piles[pile].len() as i32;
        match fact {
            DeckFact::Energy => self.energy.max(0),
            DeckFact::Played => self.played.into(),
            DeckFact::Hand => count(Pile::Hand),
            DeckFact::DrawPile => count(Pile::Draw),
            DeckFact::DiscardPile => count(Pile::Discard),
            DeckFact::ExhaustPile => count(Pile::Exhaust),
            DeckFact::IsOfKind(kind) => self.subject.is_some_and(|it| it as u8 == kind).into(),
        }
    }
}

//! A card as a person plays it: the first of the best set that its energy buys.

use arrayvec::ArrayVec;
use bossforge_core::DiceKey;
use bossforge_turn::rules::{CardId, CardKind, Cost, MAX_HAND, Pile};
use bossforge_turn::{Input, Observation, Quiet};

use super::outlook::{Gift, Outlook};
use crate::turn::judge::{DECISIVE, HP};

/// How many sets of cards it weighs at most.
const MAX_SETS: u32 = 256;

/// A card that could be played, by its place in the hand.
#[derive(Clone, Copy)]
struct Held {
    place: u8,
    id: CardId,
    gift: Gift,
}

/// `imagines` seeds the dice that it tries each card with, if it reckons with reactions.
pub(super) fn turn(
    outlook: &Outlook,
    imagines: Option<u64>,
    mut misses: impl FnMut() -> bool,
) -> Input<'static> {
    let hand = outlook.hand;
    if let Some(to) = hand.choice() {
        let places = (0..).zip(hand.cards());
        let worst = places.min_by_key(|(_, id)| worth_keeping(outlook, **id, to));
        return worst.map_or(Input::Pass, |(card, _)| Input::Choose { card });
    }
    let mut held = ArrayVec::<Held, MAX_HAND>::new();
    for (place, &id) in (0..).zip(hand.cards()) {
        if hand.price(id).is_ok() && !misses() {
            let same = held.iter().find(|other| other.id == id).map(|other| other.gift);
            let gift = same.unwrap_or_else(|| {
                let gift = outlook.gift(id);
                imagines.map_or(gift, |seed| with_reactions(outlook, place, gift, seed))
            });
            held.push(Held { place, id, gift });
        }
    }
    if held.is_empty() {
        return Input::Pass;
    }
    // The order of play is also the one in which energy is spent.
    held.sort_unstable_by_key(|it| (order(outlook, it), it.id, it.place));
    let mut search = Search { outlook, held: &held, best: (i64::MIN, None), left: MAX_SETS };
    search.extend(0, Gift::default(), None);
    search.best.1.map_or(Input::Pass, |card| Input::Card { card, target: outlook.target })
}

/// What gives energy, cards or a status comes first. What takes cards or all energy comes last.
fn order(outlook: &Outlook, Held { id, gift, .. }: &Held) -> u8 {
    match outlook.card(*id).cost {
        Cost::All => 6,
        _ if gift.cost < 0 => 0,
        _ if gift.draws > 0 => 1,
        _ if gift.sheds > 0 => 5,
        _ if gift.extra > HP || gift.exposes > 0 => 2,
        _ if gift.damage > 0 => 3,
        _ => 4,
    }
}

struct Search<'a> {
    outlook: &'a Outlook<'a>,
    held: &'a [Held],
    /// The best score, and the place of the first card of the set that has it.
    best: (i64, Option<u8>),
    left: u32,
}

impl Search<'_> {
    /// Weighs a set, and each that adds cards to it from `from` on.
    fn extend(&mut self, from: usize, sum: Gift, first: Option<u8>) {
        let score = self.outlook.score(&sum);
        if score > self.best.0 {
            self.best = (score, first);
        }
        let energy = i64::from(self.outlook.hand.energy());
        for (at, card) in self.held.iter().enumerate().skip(from) {
            let is_twin = at > from && self.held[at - 1].id == card.id;
            if !is_twin && sum.cost + card.gift.cost <= energy && self.left > 0 {
                self.left -= 1;
                self.extend(at + 1, sum + card.gift, first.or(Some(card.place)));
            }
        }
    }
}

/// The gift with the HP that playing the card on a copy of the fight costs, and the threat that it adds.
fn with_reactions(outlook: &Outlook, card: u8, gift: Gift, seed: u64) -> Gift {
    let (observed, rules) = (outlook.observed, outlook.observed.rules());
    let mut fight = observed.imagine(DiceKey::new(seed, 0));
    fight.step(rules, &Input::Card { card, target: outlook.target }, &mut Quiet).ok();
    let after = Observation::new(rules, &fight);
    let threat =
        |seen: Observation| seen.places().map(|it| i64::from(seen.threat(it).0)).sum::<i64>();
    let harm = gift.harm.max((observed.hp().0 - after.hp().0).into());
    let stripped = i64::from(observed.defense().0 - after.defense().0).max(0);
    let roused = (threat(after) - threat(observed)).max(0);
    Gift { harm, extra: gift.extra - (stripped + roused) * HP, ..gift }
}

/// How much the player would miss a card that went to a pile.
pub(super) fn worth_keeping(outlook: &Outlook, id: CardId, to: Pile) -> i64 {
    let card = outlook.card(id);
    let triggers = if to == Pile::Discard { &card.on_discard } else { &card.on_exhaust };
    if card.kind == CardKind::Junk || !triggers.is_empty() {
        return -2 * DECISIVE - i64::from(!triggers.is_empty() || !card.on_turn_end.is_empty());
    }
    let gift = outlook.gift(id);
    let is_affordable = outlook.hand.cost(id).is_some_and(|cost| cost <= outlook.hand.energy());
    if to == Pile::Discard && !is_affordable {
        return -DECISIVE;
    }
    (outlook.score(&gift) - outlook.score(&Gift::default())) * 2 / (1 + gift.cost.max(0))
}

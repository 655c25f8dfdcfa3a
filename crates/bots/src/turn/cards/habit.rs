//! A card by a habit: the same one whenever it can, whatever is coming.

use bossforge_core::Id;
use bossforge_turn::Input;
use bossforge_turn::rules::{CardId, CardKind, Habit};

use super::outlook::Outlook;

pub(super) fn turn(habit: &Habit, outlook: &Outlook) -> Input<'static> {
    let hand = outlook.hand;
    let first = habit.first.filter(|(_, turns)| outlook.observed.round() <= *turns);
    let wanted = first.map_or(habit.pick, |(pick, _)| pick);
    // While it stalls, it plays no attack but the one that it names.
    let rank = |id: CardId| match outlook.card(id).kind {
        _ if id.index() == wanted => Some(0),
        CardKind::Attack if first.is_some() => None,
        _ if Some(id.index()) == habit.otherwise => Some(1),
        CardKind::Attack => Some(2),
        CardKind::Junk => Some(4),
        _ => Some(3),
    };
    let held = (0..).zip(hand.cards().iter().copied());
    if hand.choice().is_some() {
        let least_wanted = held.max_by_key(|(_, id)| rank(*id).unwrap_or(u8::MAX));
        return least_wanted.map_or(Input::Pass, |(card, _)| Input::Choose { card });
    }
    let playable = held.filter(|(_, id)| hand.price(*id).is_ok());
    let best = playable.filter_map(|(place, id)| Some((rank(id)?, place))).min();
    best.map_or(Input::Pass, |(_, card)| Input::Card { card, target: outlook.target })
}

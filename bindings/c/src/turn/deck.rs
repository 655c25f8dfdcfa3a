//! The player's cards. A fight with no deck has none.

use bossforge::Label;
use bossforge::turn::DeckView;

use super::view::with_view;
use crate::error::{Code, Failure};
use crate::game::Game;
use crate::handle::Handle;
use crate::label::LabelPointer;
use crate::pointer::{Length, Out};
use crate::shapes::{CardView, Part};

/// Lists the hand. An index into it is an input's card.
#[unsafe(no_mangle)]
pub extern "C" fn bf_turn_hand(
    game: Handle<Game>,
    cards: Out<CardView>,
    capacity: Length,
    count: Out<usize>,
) -> Code {
    cards.list(capacity, count, |buffer| {
        with_view(game, |view| buffer.fill(view.deck.iter().flat_map(|deck| &deck.hand)))
    })
}

/// Lists the effects of the card at `place` of the hand, with their amounts as things stand.
#[unsafe(no_mangle)]
pub extern "C" fn bf_turn_card_parts(
    game: Handle<Game>,
    place: u32,
    parts: Out<Part>,
    capacity: Length,
    count: Out<usize>,
) -> Code {
    parts.list(capacity, count, |buffer| {
        with_view(game, |view| Some(buffer.fill(&view.deck?.hand.get(place as usize)?.parts)))?
            .ok_or_else(|| Failure::bad_argument(format_args!("there is no card at place {place}")))
    })
}

fn list_pile(
    game: Handle<Game>,
    cards: Out<LabelPointer>,
    (capacity, count): (Length, Out<usize>),
    pile: fn(DeckView<'_>) -> Vec<&Label>,
) -> Code {
    cards.list(capacity, count, |buffer| {
        with_view(game, |view| buffer.fill(&view.deck.map(pile).unwrap_or_default()))
    })
}

/// Lists the cards to come, in the pack's order and not in that of the draw.
#[unsafe(no_mangle)]
pub extern "C" fn bf_turn_draw_pile(
    game: Handle<Game>,
    cards: Out<LabelPointer>,
    capacity: Length,
    count: Out<usize>,
) -> Code {
    list_pile(game, cards, (capacity, count), |deck| deck.draw_pile)
}

/// Lists the discard pile.
#[unsafe(no_mangle)]
pub extern "C" fn bf_turn_discard_pile(
    game: Handle<Game>,
    cards: Out<LabelPointer>,
    capacity: Length,
    count: Out<usize>,
) -> Code {
    list_pile(game, cards, (capacity, count), |deck| deck.discard_pile)
}

/// Lists the cards that have been exhausted.
#[unsafe(no_mangle)]
pub extern "C" fn bf_turn_exhaust_pile(
    game: Handle<Game>,
    cards: Out<LabelPointer>,
    capacity: Length,
    count: Out<usize>,
) -> Code {
    list_pile(game, cards, (capacity, count), |deck| deck.exhaust_pile)
}

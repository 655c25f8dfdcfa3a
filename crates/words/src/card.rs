//! What the player runs, in words: a card, a block or an upgrade.

use bossforge_turn::rules::{Card, Cost, Effect, Rules, Target, Unplayed};

use crate::message::word;
use crate::{Arg, Message, describe, msg};

/// One effect, from its `part`: with whom it lands on, and when.
pub fn effect(part: impl Into<Arg>, effect: &Effect) -> Arg {
    let part = part.into();
    let part = match effect.target {
        Target::AllFoes => msg!("block-all", part).into(),
        Target::Pierce(more) => msg!("block-pierce", part, more).into(),
        target if target == effect.action.usual_target() => part,
        Target::Own => msg!("card-on-self", part).into(),
        Target::Foe => msg!("card-on-target", part).into(),
        _ => part,
    };
    describe::guarded(part, effect.when.as_ref(), effect.chance)
}

/// Effects as the pack wrote them.
pub fn effects(rules: &Rules, effects: &[Effect]) -> Arg {
    Arg::list(effects.iter().filter_map(|it| {
        let part = describe::part(&it.part(rules, None, |amount| amount.written())?);
        Some(effect(describe::as_written(part, it), it))
    }))
}

pub fn kind(card: &Card) -> Message {
    msg!("card-kind", kind = word(card.kind))
}

/// Its cost as the pack wrote it.
pub fn cost(card: &Card) -> String {
    match &card.cost {
        Cost::Energy(amount) => describe::quantity(amount.written()),
        Cost::All => "X".to_owned(),
        Cost::Unplayable => "–".to_owned(),
    }
}

/// All that a card says besides the effects of playing it.
pub fn notes(rules: &Rules, card: &Card) -> impl Iterator<Item = Message> {
    let marks = [
        matches!(card.cost, Cost::Unplayable).then(|| msg!("card-unplayable")),
        card.when.as_ref().map(|when| msg!("card-when", when = &*when.text)),
        card.is_innate.then(|| msg!("card-innate")),
        (card.unplayed == Unplayed::Retained).then(|| msg!("card-retain")),
        (card.unplayed == Unplayed::Exhausted).then(|| msg!("card-fleeting")),
        card.exhausts.then(|| msg!("card-exhaust")),
    ];
    let triggers = card.triggers().into_iter().filter(|(_, list)| !list.is_empty());
    let triggers =
        triggers.map(|(on, list)| msg!("card-trigger", on, parts = effects(rules, list)));
    triggers.chain(marks.into_iter().flatten())
}

/// A whole card on one line, as the pack wrote it.
pub fn text(rules: &Rules, card: &Card) -> Arg {
    let played = (!card.effects.is_empty()).then(|| effects(rules, &card.effects));
    Arg::joined(" · ", played.into_iter().chain(notes(rules, card).map(Arg::from)))
}

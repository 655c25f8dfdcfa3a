//! The deck, and its cards.

use bossforge_core::Id;
use bossforge_turn::rules::{
    Action, Amount, Card, CardId, CardKind, Cost, DeckRules, MAX_CARDS, Unplayed,
};
use bossforge_words::msg;

use super::catalogue::Catalogue;
use super::effect::{EffectOwner, Effects};
use crate::compile::common::label;
use crate::compile::rule_set;
use crate::expr::Scope;
use crate::problem::{Problem, Problems};
use crate::schema::turn;
use crate::tree::At;

pub(super) fn compile(
    pack: &turn::TurnPack,
    catalogue: &Catalogue,
    problems: &mut Problems,
) -> Option<DeckRules> {
    let keys = pack.deck.get()?;
    let copies = pack.card.each().map(|(_, card)| card.copies.number().unwrap_or(0));
    let start: Vec<_> = (copies.enumerate())
        .flat_map(|(index, copies)| std::iter::repeat_n(CardId::from_index(index), copies))
        .collect();
    if let Some(cards) = pack.card.get().filter(|_| start.len() > MAX_CARDS) {
        problems.error(&cards.origin, msg!("deck-too-large", most = MAX_CARDS));
    }
    Some(DeckRules {
        energy: keys.energy.number().unwrap_or(0),
        draw: keys.draw.number().unwrap_or(0),
        max_hand: keys.max_hand.number().unwrap_or(1),
        cards: pack.card.compile(|id, keys| card(id, keys, catalogue, problems)).indexed(),
        start,
    })
}

fn card(id: &At<&str>, keys: &turn::Card, catalogue: &Catalogue, problems: &mut Problems) -> Card {
    let scope = Scope { has_amount: true, ..catalogue.scope() };
    let compiler = Effects::new(catalogue, EffectOwner::Player);
    let effects = rule_set::effects(&compiler, keys.r#do.items(), scope, problems);
    let usual_kind = match effects.iter().any(|effect| matches!(effect.action, Action::Attack(_))) {
        true => CardKind::Attack,
        false if effects.is_empty() => CardKind::Junk,
        false => CardKind::Skill,
    };
    if let Some(fleeting) = keys.fleeting.get().filter(|it| it.value && keys.retain.is_true()) {
        problems.push(Problem::either(&fleeting.origin, "retain", "fleeting"));
    }
    if let Some(lost) = keys.r#do.get().filter(|it| !it.is_empty() && keys.unplayable.is_true()) {
        problems.warn(&lost.origin, msg!("card-never-played"), msg!("card-never-played-help"));
    }
    let [on_draw, on_discard, on_exhaust, on_turn_end] =
        [&keys.on_draw, &keys.on_discard, &keys.on_exhaust, &keys.on_turn_end]
            .map(|keys| catalogue.effects(EffectOwner::Player, keys, problems));
    Card {
        label: label(id, &keys.label),
        kind: keys.kind.word().unwrap_or(usual_kind),
        cost: cost(keys, catalogue.scope(), problems),
        when: rule_set::condition(&keys.when, scope, problems),
        exhausts: keys.exhaust.is_true(),
        is_innate: keys.innate.is_true(),
        unplayed: match (keys.retain.is_true(), keys.fleeting.is_true()) {
            (true, _) => Unplayed::Retained,
            (_, true) => Unplayed::Exhausted,
            _ => Unplayed::Discarded,
        },
        on_draw,
        on_discard,
        on_exhaust,
        on_turn_end,
        is_aimed: effects.iter().any(|effect| effect.target.is_chosen()),
        effects,
    }
}

fn cost(keys: &turn::Card, scope: Scope, problems: &mut Problems) -> Cost {
    let amount = match keys.cost.get() {
        _ if keys.unplayable.is_true() => return Cost::Unplayable,
        Some(text) if ["all", "x"].iter().any(|it| it.eq_ignore_ascii_case(text.0.trim())) => {
            return Cost::All;
        }
        Some(text) => super::effect::count(text, scope, 0..=1000, problems),
        None => None,
    };
    Cost::Energy(amount.unwrap_or(Amount::Fixed(1)))
}

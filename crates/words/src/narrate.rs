//! A fight in words: its events, its intents, and why a move was chosen.

use bossforge_boss::Reason;
use bossforge_core::Label;
use bossforge_turn::{
    Actor, EffectTarget, Event, Happening, Intent, IntentKind, IntentPart, Outcome, Part, Quantity,
    Source, Span, StatusView, Working,
};

use crate::message::word;
use crate::{Arg, Message, describe, msg};

/// An actor's name. Only the second and later of a kind carry their number.
pub fn actor(actor: Actor) -> Arg {
    match actor {
        Actor::Enemy { label, number: 1 } => label.into(),
        Actor::Enemy { label, number } => msg!("numbered", name = label, number).into(),
        Actor::Partner { number } => msg!("numbered", name = msg!("player"), number).into(),
        _ => msg!("player").into(),
    }
}

/// The sentence for an event. An ordinary choice has none, since the intent shows it, nor has a card
/// that is dealt.
pub fn event(event: &Event) -> Option<Message> {
    let who = actor(event.actor);
    let signed = |amount: i32| format!("{amount:+}");
    Some(match event.what {
        Happening::Path { path, colour, value, .. } => {
            let cells = Arg::joined(" ", path.cells().iter().map(ToString::to_string));
            msg!("event-path", actor = who, length = path.len(), colour, cells, value)
        }
        Happening::Reshuffle => msg!("event-reshuffle"),
        Happening::Scatter { block, count, .. } => {
            msg!("event-scatter", count, block)
        }
        Happening::Choice { chosen: Some(chosen), reason: Reason::Reaction, .. } => {
            msg!("event-replace", actor = who, name = chosen)
        }
        Happening::Windup { coming, turns, .. } => {
            msg!("event-windup", actor = who, name = coming, turns)
        }
        Happening::Move { used, .. } => msg!("event-move", actor = who, name = used),
        Happening::Stunned => msg!("event-stunned", actor = who),
        Happening::Damage { source: Source::Status(status), amount, hp, .. } => {
            msg!("event-status-damage", actor = who, amount, source = status, hp)
        }
        Happening::Damage { source: Source::Actor(source), amount, blocked: 0, hp, .. }
            if source == event.actor =>
        {
            msg!("event-self-damage", actor = who, amount, hp)
        }
        Happening::Damage { source: Source::Actor(source), amount, blocked, hp, .. } => {
            let source = actor(source);
            msg!("event-damage", actor = who, amount, source, blocked, hp)
        }
        Happening::Evade { .. } => msg!("event-evade", actor = who),
        Happening::Immune { .. } => msg!("event-immune", actor = who),
        Happening::Heal { amount, hp, .. } => {
            msg!("event-heal", actor = who, amount, hp)
        }
        Happening::MaxHp { max_hp, hp, .. } => {
            msg!("event-max-hp", actor = who, hp, max = max_hp)
        }
        Happening::Defense { amount, defense, .. } => {
            msg!("event-defense", actor = who, change = signed(amount), defense)
        }
        Happening::Status { status, amount, turns, total, .. } => {
            let given = describe::part(&Part::status(status, amount, turns));
            let same = u8::from(total == amount);
            msg!("event-status", actor = who, status = given, same, total)
        }
        Happening::StatusEnd { status, .. } => {
            msg!("event-status-end", actor = who, status)
        }
        Happening::Coins { amount, coins, .. } => {
            msg!("event-coins", change = signed(amount), coins)
        }
        Happening::Skip { phase, .. } => msg!("event-skip", actor = who, phase),
        Happening::Transition { phase, .. } => msg!("event-transition", actor = who, phase),
        Happening::Phase { phase, .. } => msg!("event-phase", actor = who, phase),
        Happening::Enrage => msg!("event-enrage", actor = who),
        Happening::Summon { hp, .. } => msg!("event-summon", actor = who, hp),
        Happening::Split => msg!("event-split", actor = who),
        Happening::Flee => msg!("event-flee", actor = who),
        Happening::Death => msg!("event-death", actor = who),
        Happening::End { outcome, .. } => {
            let outcome = match outcome {
                Outcome::Win => "win",
                Outcome::Loss => "loss",
                _ => "timeout",
            };
            msg!("event-end", outcome, round = event.t)
        }
        Happening::Card { card, cost, energy, .. } => {
            msg!("event-card", actor = who, card, cost, energy)
        }
        Happening::Draw { card, dealt: false, .. } => msg!("event-draw", actor = who, card),
        Happening::Discard { card, .. } => msg!("event-discard", actor = who, card),
        Happening::Exhaust { card, .. } => msg!("event-exhaust", card),
        Happening::AddCard { card, count, pile, .. } => {
            msg!("event-add-card", actor = who, card, count, pile = describe::pile(pile))
        }
        Happening::Energy { amount, energy, .. } => {
            msg!("event-energy", change = signed(amount), energy)
        }
        Happening::Shuffle => msg!("event-shuffle"),
        Happening::Item { item, .. } => msg!("event-item", item),
        _ => return None,
    })
}

/// An intent's icons, and its line of text.
pub fn intent(intent: &Intent) -> Arg {
    let icons: String = intent.kinds.iter().filter_map(|kind| kind.icon.as_deref()).collect();
    let text = intent_text(intent);
    if icons.is_empty() { text } else { Arg::joined(" ", [icons.into(), text]) }
}

/// The total is spelled out when the parts do not show it.
pub fn intent_text(intent: &Intent) -> Arg {
    let mut text: Arg = match intent.what {
        IntentKind::Move { shown, .. } if intent.parts.is_empty() => shown.into(),
        IntentKind::Move { shown, .. } => msg!(
            "intent-move",
            name = shown,
            parts = Arg::joined(" + ", intent.parts.iter().map(intent_part))
        )
        .into(),
        IntentKind::Transition { phase, .. } => msg!("intent-transition", phase).into(),
        IntentKind::Stunned => msg!("intent-stunned").into(),
        _ => msg!("intent-wait").into(),
    };
    let mut hits = intent.parts.iter().filter_map(|part| match part.what {
        Part::Attack { amount: Quantity::Exact(amount), hits, .. } => Some((amount, hits)),
        _ => None,
    });
    let is_plain = hits.next().unwrap_or((0, 1)) == (intent.damage.low, 1) && hits.next().is_none();
    if let IntentKind::Move { windup: turns @ 1.., .. } = intent.what {
        text = msg!("intent-windup", what = text, turns).into();
    } else if !is_plain || intent.damage.exact().is_none() {
        text = msg!("intent-total", what = text, damage = span(intent.damage)).into();
    }
    text
}

fn intent_part(part: &IntentPart) -> Message {
    let what = describe::part(&part.what);
    match part.target {
        _ if part.is_usual_target => what,
        EffectTarget::Itself => msg!("part-on", part = what, target = "self"),
        other => msg!("part-on", part = what, target = word(other)),
    }
}

/// What a reader calls the bot with this id.
pub fn bot(id: &str) -> Message {
    msg!("bot-called", bot = id)
}

/// `Hard`, or `Ascension 5`.
pub fn difficulty((label, level): (&Label, Option<u32>)) -> Arg {
    Arg::joined(" ", [Arg::from(label)].into_iter().chain(level.map(Arg::from)))
}

/// `8`, or `6–9`.
pub fn span(span: Span) -> String {
    span.exact().map_or(format!("{}–{}", span.low, span.high), |exact| exact.to_string())
}

/// A status as it stands beside a figure: `💪5`.
pub fn badge(status: &StatusView) -> Arg {
    match &status.status.icon {
        Some(icon) => format!("{icon}{}", status.shown).into(),
        None => Arg::joined(" ", [Arg::from(status.status), status.shown.into()]),
    }
}

pub fn reason(reason: Reason) -> Message {
    let reason = match reason {
        Reason::Reaction => "reaction",
        Reason::FollowUp => "follow_up",
        Reason::Opener => "opener",
        Reason::Cycle => "cycle",
        Reason::Fallback => "fallback",
        _ => "drawn",
    };
    msg!("reason", reason)
}

/// How a hit was worked out, if any status changed it.
pub fn working(working: Working) -> Option<Message> {
    let Working { bonus, dealt_percent, taken_percent, armor, .. } = working;
    ((bonus, dealt_percent, taken_percent, armor) != (0, 100, 100, 0))
        .then(|| full_working(working))
}

/// How a hit was worked out.
pub fn full_working(working: Working) -> Message {
    let Working { base, bonus, dealt_percent: dealt, taken_percent: taken, armor, .. } = working;
    msg!("working", base, bonus, dealt, taken, armor)
}

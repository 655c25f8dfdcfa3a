//! A fight in words: its events, its intents, and why a move was chosen.

use bossforge_boss::{Obstacle, Reason};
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
        Actor::Enemy { label, number } => msg!("numbered", name = label, number = number).into(),
        _ => msg!("player").into(),
    }
}

/// The sentence for an event. An ordinary choice has none, since the intent shows it.
pub fn event(event: &Event) -> Option<Message> {
    let who = actor(event.actor);
    let signed = |amount: i32| format!("{amount:+}");
    Some(match event.what {
        Happening::Path { path, colour, value } => {
            let cells = Arg::joined(" ", path.cells().iter().map(ToString::to_string));
            msg!(
                "event-path",
                actor = who,
                length = path.len(),
                colour = colour,
                cells = cells,
                value = value
            )
        }
        Happening::Reshuffle => msg!("event-reshuffle"),
        Happening::Scatter { block, count } => msg!("event-scatter", count = count, block = block),
        Happening::Choice { chosen: Some(chosen), reason: Reason::Reaction } => {
            msg!("event-replace", actor = who, name = chosen)
        }
        Happening::Windup { coming, turns } => {
            msg!("event-windup", actor = who, name = coming, turns = turns)
        }
        Happening::Move { used } => msg!("event-move", actor = who, name = used),
        Happening::Stunned => msg!("event-stunned", actor = who),
        Happening::Damage { source: Source::Status(status), amount, hp, .. } => {
            msg!("event-status-damage", actor = who, amount = amount, source = status, hp = hp)
        }
        Happening::Damage { source: Source::Actor(source), amount, blocked: 0, hp, .. }
            if source == event.actor =>
        {
            msg!("event-self-damage", actor = who, amount = amount, hp = hp)
        }
        Happening::Damage { source: Source::Actor(source), amount, blocked, hp, .. } => {
            let source = actor(source);
            msg!(
                "event-damage",
                actor = who,
                amount = amount,
                source = source,
                blocked = blocked,
                hp = hp
            )
        }
        Happening::Evade { .. } => msg!("event-evade", actor = who),
        Happening::Immune { .. } => msg!("event-immune", actor = who),
        Happening::Heal { amount, hp } => msg!("event-heal", actor = who, amount = amount, hp = hp),
        Happening::MaxHp { max_hp, hp } => msg!("event-max-hp", actor = who, hp = hp, max = max_hp),
        Happening::Defense { amount, defense } => {
            msg!("event-defense", actor = who, change = signed(amount), defense = defense)
        }
        Happening::Status { status, amount, turns, total } => {
            let given =
                describe::part(&Part::Status { status, amount: Quantity::Exact(amount), turns });
            msg!(
                "event-status",
                actor = who,
                status = given,
                same = u8::from(total == amount),
                total = total
            )
        }
        Happening::StatusEnd { status } => msg!("event-status-end", actor = who, status = status),
        Happening::Coins { amount, coins } => {
            msg!("event-coins", change = signed(amount), coins = coins)
        }
        Happening::Skip { phase } => msg!("event-skip", actor = who, phase = phase),
        Happening::Transition { phase } => msg!("event-transition", actor = who, phase = phase),
        Happening::Phase { phase } => msg!("event-phase", actor = who, phase = phase),
        Happening::Enrage => msg!("event-enrage", actor = who),
        Happening::Summon { hp } => msg!("event-summon", actor = who, hp = hp),
        Happening::Split => msg!("event-split", actor = who),
        Happening::Flee => msg!("event-flee", actor = who),
        Happening::Death => msg!("event-death", actor = who),
        Happening::End { outcome } => {
            let outcome = match outcome {
                Outcome::Win => "win",
                Outcome::Loss => "loss",
                _ => "timeout",
            };
            msg!("event-end", outcome = outcome, round = event.t)
        }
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
        IntentKind::Transition { phase } => msg!("intent-transition", phase = phase).into(),
        IntentKind::Stunned => msg!("intent-stunned").into(),
        _ => msg!("intent-wait").into(),
    };
    let mut hits = intent.parts.iter().filter_map(|part| match part.what {
        Part::Attack { amount: Quantity::Exact(amount), hits, .. } => Some((amount, hits)),
        _ => None,
    });
    let is_plain = hits.next().unwrap_or((0, 1)) == (intent.damage.low, 1) && hits.next().is_none();
    if let IntentKind::Move { windup: turns @ 1.., .. } = intent.what {
        text = msg!("intent-windup", what = text, turns = turns).into();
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
    msg!("reason", reason = reason)
}

pub fn obstacle(unit: describe::Unit, obstacle: Obstacle) -> Message {
    match obstacle {
        Obstacle::Forced(other) => msg!("out-forced", name = other),
        Obstacle::FromPhase(phase) => msg!("out-from-phase", phase = phase),
        Obstacle::UntilPhase(phase) => msg!("out-until-phase", phase = phase),
        Obstacle::Enraged(true) => msg!("out-enraged"),
        Obstacle::Enraged(false) => msg!("out-calm"),
        Obstacle::Cooldown(time) => msg!("out-cooldown", time = unit.of(time)),
        Obstacle::MaxInARow(most) => msg!("out-in-a-row", most = most),
        Obstacle::NotWithin(moves) => msg!("out-not-within", moves = moves),
        Obstacle::MaxUses => msg!("out-max-uses"),
        Obstacle::Distance => msg!("out-distance"),
        Obstacle::Angle => msg!("out-angle"),
        Obstacle::When(when) => msg!("out-when", when = when),
        Obstacle::NoRoom => msg!("out-no-room"),
        Obstacle::Priority => msg!("out-priority"),
        _ => msg!("out-weight"),
    }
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
    msg!("working", base = base, bonus = bonus, dealt = dealt, taken = taken, armor = armor)
}

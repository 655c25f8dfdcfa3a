//! A round's events as things to animate.

use bossforge_core::Label;
use bossforge_turn::{Actor, Event, Happening, Source, View};
use bossforge_words::{Arg, msg, narrate};

use super::trail::places;
use crate::locale::{Locale, empowering};
use crate::protocol::BattleBeat as Beat;

/// The most that one round animates. The frame shows where a longer one ends.
const MAX_BEATS: usize = 200;

/// `before` is the fight as the round began.
pub(super) fn of(before: &View, events: &[Event], locale: Locale) -> Vec<Beat> {
    let beats = events.iter().flat_map(|event| of_one(before, event, locale));
    beats.flatten().take(MAX_BEATS).collect()
}

fn of_one(before: &View, event: &Event, locale: Locale) -> [Option<Beat>; 2] {
    let actor = event.actor.to_string();
    let enemy = before.enemies.iter().find(|enemy| enemy.actor == event.actor);
    let note = |text: Arg| Beat::Note { actor: event.actor.to_string(), text: locale.say(text) };
    let surge = |label: &Label| {
        locale.surge(label).map(|surge| Beat::Surge { actor: event.actor.to_string(), surge })
    };
    let beat = match event.what {
        Happening::Path { path, colour, .. } => {
            Beat::Path { cells: places(path.cells().iter().copied()), colour: locale.look(colour) }
        }
        Happening::Card { card, .. } => Beat::Card { look: locale.look(card) },
        Happening::Item { item, .. } => note(item.into()),
        Happening::AddCard { card, count, .. } => {
            let text = Arg::joined(" ", [card.into(), Arg::from(format!("+{count}"))]);
            Beat::Note { actor: Actor::Player.to_string(), text: locale.say(text) }
        }
        Happening::Move { used, .. } => {
            let boost = enemy.and_then(|enemy| {
                let held = enemy.statuses.iter().filter(|held| held.amount > 0);
                empowering(enemy.phase, held.map(|held| held.status))
            });
            let own =
                if let Actor::Enemy { label, .. } = event.actor { label.motion } else { None };
            let motion = boost.and_then(|boost| boost.motion).or(used.motion).or(own);
            let attacks = enemy.is_some_and(|enemy| enemy.intent.damage.high > 0);
            let beat = Beat::Move {
                actor,
                name: locale.say(used),
                motion: attacks.then(|| motion.unwrap_or("lunge").to_owned()),
                boost: boost.filter(|_| attacks).map(|boost| locale.look(boost)),
            };
            return [Some(beat), surge(used)];
        }
        Happening::Status { status, amount, .. } => {
            let text = Arg::joined(" ", [status.into(), Arg::from(format!("{amount:+}"))]);
            let staged = surge(status).filter(|_| amount > 0);
            return [Some(note(if status.is_percentage { status.into() } else { text })), staged];
        }
        Happening::Transition { phase, .. } => return [Some(note(phase.into())), surge(phase)],
        Happening::Enrage => {
            let sentence = msg!("event-enrage", actor = narrate::actor(event.actor));
            Beat::Surge { actor, surge: locale.enrage(sentence, enemy.and_then(|it| it.phase)) }
        }
        Happening::Damage { source, amount, blocked, hp, .. } => {
            let status = if let Source::Status(status) = source { Some(status) } else { None };
            let status = status.map(|status| locale.look(status));
            Beat::Damage { actor, lost: amount - blocked, blocked, hp, status }
        }
        Happening::Heal { amount, hp, .. } => Beat::Heal { actor, amount, hp },
        Happening::Defense { amount, defense, .. } => Beat::Defense { actor, amount, defense },
        Happening::Coins { amount, .. } => Beat::Coins { amount },
        Happening::Windup { .. } => note(msg!("float-windup").into()),
        Happening::Stunned => note(msg!("intent-stunned").into()),
        Happening::Evade { .. } => note(msg!("float-evade").into()),
        Happening::Immune { .. } => note(msg!("float-immune").into()),
        Happening::Reshuffle => note(msg!("event-reshuffle").into()),
        Happening::Death => Beat::Leave { actor, is_dead: true },
        Happening::Flee | Happening::Split => Beat::Leave { actor, is_dead: false },
        _ => return [None, None],
    };
    [Some(beat), None]
}

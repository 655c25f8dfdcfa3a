//! A match battle's events as lines of the journal.

use bossforge_boss::MoveOdds;
use bossforge_turn::{Actor, Event, Happening, Sink};
use bossforge_words::{msg, narrate};

use crate::journal::{JournalSink, Line};
use crate::protocol::Tone;

impl<'p> Sink<'p> for JournalSink<'_, 'p, Event<'p>> {
    const WANTS_ODDS: bool = true;

    fn odds(&mut self, odds: Vec<MoveOdds<'p>>) {
        self.odds = odds;
    }

    fn event(&mut self, event: Event<'p>) {
        self.events.push(event);
        let (mut tone, mut working, mut why) = (Tone::Plain, None, None);
        let mut text = narrate::event(&event);
        match event.what {
            Happening::Choice { chosen, reason } => {
                self.journal.choose(event.actor, chosen, reason, &std::mem::take(&mut self.odds));
            }
            Happening::Move { .. } => {
                (tone, why) =
                    (Tone::Move, self.journal.reasoning(&event.actor.to_string()).cloned());
            }
            // The page's board has no letters or numbers to find a path's cells by.
            Happening::Path { path, colour, value } => {
                text = Some(msg!("log-path", length = path.len(), colour = colour, value = value));
            }
            Happening::Windup { .. } => tone = Tone::Move,
            Happening::Damage { working: hit, .. } => {
                tone = if event.actor == Actor::Player { Tone::Harm } else { Tone::Plain };
                working = hit.map(narrate::full_working);
            }
            Happening::Transition { .. }
            | Happening::Phase { .. }
            | Happening::Enrage
            | Happening::End { .. } => tone = Tone::Notable,
            Happening::Death => self.journal.bury(event.actor, event.t),
            _ => {}
        }
        if let Some(text) = text {
            self.journal.write(Line { t: event.t, text, tone, working, why });
        }
    }
}

//! Real-time events as lines of the journal.

use bossforge_action::{Event, Happening, Sink};
use bossforge_boss::MoveOdds;
use bossforge_core::Actor;
use bossforge_words::real_time;

use crate::journal::{JournalSink, Line};
use crate::protocol::Tone;

impl<'p> Sink<'p> for JournalSink<'_, 'p, Event<'p>> {
    fn wants_odds(&self) -> bool {
        true
    }

    fn odds(&mut self, odds: Vec<MoveOdds<'p>>) {
        self.odds = odds;
    }

    fn event(&mut self, event: Event<'p>) {
        self.events.push(event);
        let is_player = event.actor == Actor::Player;
        let (mut tone, mut working, mut why) = (Tone::Plain, None, None);
        match event.what {
            Happening::Choice { chosen, reason } => {
                self.journal.choose(event.actor, Some(chosen), reason, &self.odds);
            }
            Happening::Move { .. } if !is_player => {
                (tone, why) =
                    (Tone::Move, self.journal.reasoning(&event.actor.to_string()).cloned());
            }
            Happening::Damage { working: hit, .. } => {
                tone = if is_player { Tone::Harm } else { Tone::Plain };
                working = hit.map(real_time::working);
            }
            Happening::Transition { .. }
            | Happening::Phase { .. }
            | Happening::Enrage
            | Happening::Mistimed { .. }
            | Happening::GuardBreak { .. }
            | Happening::Groggy { .. }
            | Happening::End { .. } => tone = Tone::Notable,
            Happening::Death => self.journal.bury(event.actor, event.t),
            _ => {}
        }
        if let Some(text) = real_time::event(&event) {
            self.journal.write(Line { t: event.t, text, tone, working, why });
        }
    }
}

//! A fight against a boss alone, as a line for each event.

use bossforge_boss::{BossEvent, Bosses, MoveOdds, Reason};
use bossforge_core::{Fingerprint, Time};
use bossforge_lab::{BossPlan, Request};
use bossforge_pack::Problem;
use bossforge_record::boss::{Event, Happening};
use bossforge_record::{Event as _, Listener};
use bossforge_words::{Unit, msg};

use super::action::{MARGIN, timed};
use super::sentences::{Traced, explain, style_of};
use crate::args::Trace;
use crate::output::{BAD, BOLD, DIM, NOTABLE, Output, PLAIN};

impl Traced for Bosses {
    fn trace(&self, args: &Trace, request: Request, out: &mut Output) -> Result<(), Problem> {
        out.line("");
        let mut lines = Lines { why: args.why, out, odds: Vec::new(), reason: None, tick: None };
        let boss = BossPlan::new(self, request)?.play(args.fight, &mut lines, |_, _, _| true);
        out.styled(MARGIN, DIM, msg!("trace-hash", hash = boss.state.state_hash().to_string()));
        Ok(())
    }
}

struct Lines<'a, 'p> {
    why: bool,
    out: &'a mut Output,
    /// What is behind the move that comes next.
    odds: Vec<MoveOdds<'p>>,
    reason: Option<Reason>,
    /// The tick of the line before, which is not printed twice.
    tick: Option<Time>,
}

impl<'p> Listener<'p, Event<'p>> for Lines<'_, 'p> {
    fn event(&mut self, event: Event<'p>) {
        let style = match event.what {
            Happening::Choice { reason, .. } => {
                return self.reason = Some(reason).filter(|_| self.why);
            }
            Happening::Move { .. } => BOLD,
            Happening::Damage { .. } | Happening::Own(BossEvent::MoveTimedOut { .. }) => DIM,
            Happening::PlayerDamage { .. } => BAD,
            Happening::End { outcome } => style_of(outcome),
            Happening::Own(_) => NOTABLE,
            _ => PLAIN,
        };
        let Some(sentence) = event.sentence() else { return };
        let tick = (self.tick.replace(event.t) != Some(event.t)).then_some(event.t.into());
        self.out.styled(0, style, timed(tick, sentence));
        if let Some(reason) = self.reason.take() {
            explain(reason, &self.odds, Unit::Ticks, MARGIN + 2, self.out);
        }
    }

    fn wants_odds(&self) -> bool {
        self.why
    }

    fn odds(&mut self, odds: Vec<MoveOdds<'p>>) {
        self.odds = odds;
    }
}

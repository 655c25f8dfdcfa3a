//! A fight in real time, as a line for each event.

use bossforge_action::rules::Rules;
use bossforge_action::{Cause, Event, Fight, Happening, Sink, TICKS_PER_SECOND};
use bossforge_boss::{MoveOdds, Reason};
use bossforge_core::Fingerprint;
use bossforge_lab::{ActionPlan, ActionWatcher, Request, RunWatcher};
use bossforge_pack::Problem;
use bossforge_run::{Run, RunHost};
use bossforge_words::{Arg, Unit, msg, real_time};

use super::sentences::{Traced, explain, style_of};
use crate::args::Trace;
use crate::output::{BAD, BOLD, DIM, NOTABLE, Output, PLAIN};

/// The width of the two columns of time.
pub(super) const MARGIN: usize = 17;

impl Traced for Rules {
    fn trace(&self, args: &Trace, request: Request, out: &mut Output) -> Result<(), Problem> {
        if self.run.runs.find(request.id).is_none() {
            out.line("");
        }
        let mut lines = Lines { why: args.why, out, odds: Vec::new(), reason: None, tick: None };
        ActionPlan::new(self, request)?.play(args.fight, &mut lines);
        Ok(())
    }
}

/// A sentence after the two columns of time, which are blank with no tick.
pub fn timed(tick: Option<u64>, sentence: impl Into<Arg>) -> Arg {
    let columns = |tick| format!("{:7.2}s {tick:6}", tick as f64 / f64::from(TICKS_PER_SECOND));
    let time = tick.map(columns).unwrap_or_default();
    Arg::joined("", [format!("{time:MARGIN$}").into(), sentence.into()])
}

struct Lines<'a, 'p> {
    why: bool,
    out: &'a mut Output,
    /// What is behind the move that comes next.
    odds: Vec<MoveOdds<'p>>,
    reason: Option<Reason>,
    /// The tick of the line before, which is not printed twice.
    tick: Option<u32>,
}

impl<'p> Sink<'p> for Lines<'_, 'p> {
    fn event(&mut self, event: Event<'p>) {
        if let Happening::Choice { reason, .. } = event.what {
            self.reason = Some(reason).filter(|_| self.why);
        }
        let Some(sentence) = real_time::event(&event) else { return };
        let style = match event.what {
            Happening::Move { .. } if !event.actor.is_player() => BOLD,
            Happening::Damage { cause: Cause::Hit, .. } if event.actor.is_player() => BAD,
            Happening::Grab { .. } if event.actor.is_player() => BAD,
            Happening::Transition { .. } | Happening::Phase { .. } | Happening::Enrage => NOTABLE,
            Happening::Mistimed { .. }
            | Happening::GuardBreak { .. }
            | Happening::LimbBreaks { .. }
            | Happening::BarrierBreaks
            | Happening::Arena { .. }
            | Happening::Groggy { .. } => NOTABLE,
            Happening::Refused { .. } | Happening::Lock { .. } | Happening::StatusEnd { .. } => DIM,
            Happening::End { outcome, .. } => style_of(outcome),
            _ => PLAIN,
        };
        let tick = (self.tick.replace(event.t) != Some(event.t)).then_some(event.t.into());
        self.out.styled(0, style, timed(tick, sentence));

        match event.what {
            Happening::Move { used: label, .. } | Happening::Transition { phase: label, .. } => {
                if let Some(warning) = label.warning.get(self.out.lang) {
                    self.out.styled(MARGIN + 2, NOTABLE, format!("“{warning}”"));
                }
                if let Some(reason) = self.reason.take() {
                    explain(reason, &self.odds, Unit::Ticks, MARGIN + 2, self.out);
                }
            }
            Happening::Damage { working: Some(working), .. } if self.why => {
                self.out.styled(MARGIN + 2, DIM, real_time::working(working));
            }
            _ => {}
        }
    }

    fn wants_odds(&self) -> bool {
        self.why
    }

    fn odds(&mut self, odds: Vec<MoveOdds<'p>>) {
        self.odds = odds;
    }
}

impl<'p> ActionWatcher<'p> for Lines<'_, 'p> {
    fn fight_ends(&mut self, fight: &Fight) {
        self.tick = None;
        self.out.styled(MARGIN, DIM, msg!("trace-hash", hash = fight.state_hash().to_string()));
    }
}

impl<'p> RunWatcher<'p> for Lines<'_, 'p> {
    fn run_moves(&mut self, host: &dyn RunHost, run: &Run) {
        super::run::news(host, run, self.out);
    }

    fn picks(&mut self, host: &dyn RunHost, run: &Run, option: usize) {
        super::run::pick(host, run, option, self.out);
    }
}

//! A fight as one JSON event a line.

use bossforge_boss::MoveOdds;
use bossforge_core::Fingerprint;
use bossforge_lab::Watcher;
use bossforge_record::{buy_json, intent_json, stage_json};
use bossforge_turn::rules::{Rules, UpgradeId};
use bossforge_turn::{Event, Fight, Happening, Run, Setup, Sink};
use serde_json::json;

use crate::output::Output;

pub struct Lines<'a, 'p> {
    rules: &'p Rules,
    why: bool,
    out: &'a mut Output,
    /// The odds behind the choice that comes next.
    odds: Option<Vec<MoveOdds<'p>>>,
    /// The fight's last event, held back until its hash is known.
    end: Option<Event<'p>>,
    round: u32,
}

impl<'a, 'p> Lines<'a, 'p> {
    pub fn new(rules: &'p Rules, why: bool, out: &'a mut Output) -> Self {
        Self { rules, why, out, odds: None, end: None, round: 1 }
    }
}

impl<'p> Sink<'p> for Lines<'_, 'p> {
    const WANTS_ODDS: bool = true;

    fn event(&mut self, event: Event<'p>) {
        self.round = event.t;
        match event.what {
            Happening::End { .. } => self.end = Some(event),
            Happening::Choice { .. } if !self.why => {}
            Happening::Choice { .. } => {
                let mut line = json!(event);
                line["odds"] = json!(self.odds.take());
                self.out.json(&line);
            }
            _ => self.out.json(&event),
        }
    }

    fn odds(&mut self, odds: Vec<MoveOdds<'p>>) {
        self.odds = Some(odds);
    }
}

impl<'p> Watcher<'p> for Lines<'_, 'p> {
    fn fight_starts(&mut self, setup: &Setup, stage: Option<usize>) {
        if let Some(stage) = stage {
            self.out.json(&stage_json(self.rules, setup, stage));
        }
    }

    fn turn_starts(&mut self, fight: &Fight) {
        let view = fight.view(self.rules);
        for enemy in &view.enemies {
            self.out.json(&intent_json(view.round, enemy));
        }
    }

    fn fight_ends(&mut self, fight: &Fight) {
        let mut line = json!(self.end.take());
        line["hash"] = json!(fight.state_hash());
        self.out.json(&line);
    }

    fn buys(&mut self, run: &Run, upgrade: Option<UpgradeId>) {
        self.out.json(&buy_json(self.rules, run, upgrade, self.round));
    }
}

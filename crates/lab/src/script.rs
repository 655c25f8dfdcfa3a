//! One fight or run of a plan as its inputs, for a replay.

use bossforge_action::Hosting;
use bossforge_record::{Kind, Script, Start, Step, arena, battle};
use bossforge_turn::rules::{Rules, UpgradeId};
use bossforge_turn::{Input, Run, Sink};

use crate::plan::{Plan, Request};
use crate::turn::Watcher;

impl Plan<'_> {
    /// `request` is the one that the plan was made from.
    pub fn script(&self, request: Request, number: u64) -> Script {
        let (mut steps, mut hosting) = (Vec::new(), Hosting::Whole);
        match self {
            Self::Turn(plan) => {
                if !plan.bot.kind().uses_board() {
                    hosting = Hosting::EngineTimed;
                }
                plan.play(number, &mut StepSink(plan.rules, &mut steps));
            }
            Self::Action(plan) => {
                plan.play_watched(
                    number,
                    &mut bossforge_action::Quiet,
                    |_, _, controls, reports| {
                        steps.push(Step::of(&arena::Call::tick(plan.rules, controls, reports)));
                    },
                );
            }
        }
        let kind = if self.is_run() { Kind::Run } else { Kind::Fight };
        let (id, seed, conditions) =
            (request.id.to_owned(), request.seed, request.conditions.clone());
        Script { start: Start { kind, id, seed, number, hosting, conditions }, from: None, steps }
    }
}

struct StepSink<'a>(&'a Rules, &'a mut Vec<Step>);

impl Sink<'_> for StepSink<'_> {
    const WANTS_EVENTS: bool = false;
}

impl Watcher<'_> for StepSink<'_> {
    fn plays(&mut self, input: &Input) {
        self.1.push(Step::of(input));
    }

    fn buys(&mut self, _: &Run, upgrade: Option<UpgradeId>) {
        let upgrade = upgrade.map(|id| self.0.upgrades[id].label.id.as_str());
        self.1.push(Step::of(&battle::Call::Buy { upgrade }));
    }
}

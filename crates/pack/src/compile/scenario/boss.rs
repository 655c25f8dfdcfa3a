//! The scenarios of a boss alone, in which a step is a stretch of time.

use super::{Compiler, mention};
use crate::Content;
use crate::problem::Problems;
use crate::scenario::{BossInput, Scenario, Step, Steps};
use crate::schema::scenario::boss as keys;
use crate::schema::{Field, MANY, Named};
use crate::tree::At;

pub(in crate::compile) fn compile(
    all: &Field<Named<keys::Scenario, MANY>>,
    content: &Content,
    problems: &mut Problems,
) -> Vec<Scenario> {
    let Some(mut compiler) = Compiler::new(content, problems) else { return Vec::new() };
    let scenario = |(id, keys): (At<&str>, &keys::Scenario)| {
        compiler.has_room()?;
        let steps = keys.step.items();
        compiler.check_has_steps(&id, &keys.step);
        compiler.check_expects_something(&id, &keys.expectations, steps.iter().map(|s| &s.common));
        let steps = Steps::Boss(steps.iter().map(|step| compiler.boss_step(step)).collect());
        let expectations = compiler.expectations(&keys.expectations);
        compiler.scenario(&id, &keys.staging, &keys.conditions, steps, expectations)
    };
    all.each().filter_map(scenario).collect()
}

impl Compiler<'_> {
    fn boss_step(&mut self, keys: &At<keys::Step>) -> Step<BossInput> {
        let common = &keys.common;
        let inputs = [
            mention("deal", &keys.deal),
            mention("distance", &keys.distance),
            mention("angle", &keys.angle),
            mention("notify", &keys.notify),
        ];
        let others = [
            mention("wait", &keys.wait),
            mention("until", &common.until),
            mention("bot", &common.bot),
            mention("force", &common.force),
        ];
        self.require_any(&keys.origin, &[others, inputs].concat());
        if !common.bot.is_absent() {
            self.refuse_beside("bot", inputs);
        }
        let input = BossInput {
            deal: keys.deal.number(),
            millimetres: keys.distance.millimetres(),
            degrees: keys.angle.number(),
            news: keys.notify.word(),
        };
        let is_brief = common.until.is_absent() && common.bot.is_absent();
        self.step(&keys.origin, common, input, keys.wait.ticks().or(is_brief.then_some(1)))
    }
}

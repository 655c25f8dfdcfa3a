//! Picking between the fights of a run, by the user or by a bot.

use bossforge_bots::BotKind;
use bossforge_bots::run::{Guide, Taste, Trials};
use bossforge_core::Dice;
use bossforge_pack::Problem;
use bossforge_record::{RunCall, Start, Step};
use bossforge_run::{Run, RunRefusal, RunStep};
use bossforge_words::run as words;

#[derive(Debug)]
pub(crate) struct Picker {
    guide: Guide,
    dice: Dice,
}

impl Picker {
    pub(crate) fn new(start: &Start) -> Self {
        Self { guide: Guide::default(), dice: bossforge_bots::dice(start.key()) }
    }

    /// The step that picks an option, or with none, that a bot with this taste picks.
    pub(crate) fn step<R: Trials>(
        &mut self,
        rules: &R,
        game: Option<(&Run, &R::Course)>,
        option: Option<usize>,
        taste: &BotKind<Taste>,
    ) -> Result<Step, Problem> {
        let waiting = game.filter(|(run, _)| run.step() == RunStep::Choice);
        let (run, course) = waiting.ok_or(Problem::new(words::refusal(RunRefusal::WrongStep)))?;
        let option =
            option.unwrap_or_else(|| self.guide.pick(taste, (rules, course), run, &mut self.dice));
        Ok(Step::of(&RunCall::of(rules, run, option)))
    }
}

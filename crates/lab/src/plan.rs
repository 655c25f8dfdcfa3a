//! Who plays what, under any rule set.

use std::sync::Arc;

use bossforge_core::Label;
use bossforge_pack::{Pack, Problem};
use bossforge_record::{Catalog, Kind, Script, Start, Step, catalog, with_rules};
use bossforge_run::rules::RunRules;
use bossforge_words::{Arg, Message, Unit, msg, narrate};

use crate::effort::Effort;
use crate::figures;
use crate::request::{Circumstances, Request};
use crate::rule_set::{Description, Measured, Simulator};
use crate::study::Blame;

#[derive(Clone, Debug)]
pub struct Plan<'p> {
    pub catalog: &'p dyn Catalog,
    pub(crate) simulator: Arc<dyn Simulator<'p> + 'p>,
    pub(crate) about: Description<'p>,
    /// That of its fight 0.
    start: Start,
}

impl<'p> Plan<'p> {
    pub fn new(pack: &'p Pack, request: Request) -> Result<Self, Problem> {
        let simulator = with_rules!(pack, |rules| {
            if !request.order.is_empty() && !rules.takes_order() {
                return Err(pack.content.rule_set().lacks("--order"));
            }
            rules.simulator(request)
        })?;
        let (catalog, about) = (catalog(pack), simulator.describe());
        let start = Start {
            kind: Kind::of(pack, request.id),
            id: request.id.to_owned(),
            seed: request.seed,
            number: 0,
            hosting: about.hosting,
            conditions: request.conditions.clone(),
        };
        Ok(Self { catalog, simulator, about, start })
    }

    /// The same fight, by another bot.
    pub(crate) fn by(&self, simulator: Arc<dyn Simulator<'p> + 'p>) -> Self {
        let about = simulator.describe();
        let start = Start { hosting: about.hosting, ..self.start.clone() };
        Self { catalog: self.catalog, simulator, about, start }
    }

    /// What is played.
    pub fn label(&self) -> &'p Label {
        self.about.label
    }

    /// What is played, by whom and how, and how many times if that is given.
    pub fn title(&self, runs: Option<u64>) -> Message {
        let (bot, difficulty) =
            (narrate::bot(&self.about.bot), narrate::difficulty(self.difficulty()));
        let title = msg!("title", name = self.label(), bot, difficulty, seed = self.seed());
        match runs.map(figures::count) {
            Some(count) if self.is_run() => msg!("title-runs", title, count),
            Some(count) => msg!("title-fights", title, count),
            None => title,
        }
    }

    /// The enemy is named too, unless it is the one that the fight is against.
    pub fn name_of(&self, blame: Blame) -> Arg {
        match blame {
            Blame::Move(enemy, used) if enemy.0.id == self.label().id => used.0.into(),
            Blame::Move(enemy, used) => {
                msg!("report-of-enemy", enemy = enemy.0, name = used.0).into()
            }
            Blame::Enemy(enemy) => msg!("report-reaction", enemy = enemy.0).into(),
            Blame::Thing(thing) => thing.0.into(),
            Blame::Vital(ally) => msg!("report-vital", ally = ally.0).into(),
            Blame::Own => msg!("report-own-cost").into(),
        }
    }

    pub fn unit(&self) -> Unit {
        self.catalog.unit()
    }

    /// How many are played unasked.
    pub fn usual_runs(&self) -> u64 {
        Effort::of_plan(self).runs
    }

    /// How many are played to set beside `runs` of another plan.
    pub fn runs_beside(&self, runs: u64) -> u64 {
        runs.min(self.usual_runs() / 5)
    }

    /// Whether it has any things whose worth can be measured.
    pub fn has_gifts(&self) -> bool {
        !self.simulator.gifts().is_empty()
    }

    pub fn is_run(&self) -> bool {
        self.start.kind == Kind::Run
    }

    pub fn run_rules(&self) -> Option<&'p RunRules> {
        let runs = &self.catalog.run_host()?.tables().runs;
        runs.find(&self.start.id).map(|id| &runs[id])
    }

    /// Whether it is against a boss alone, whose player is only figures.
    pub fn is_alone(&self) -> bool {
        self.start.kind == Kind::Boss
    }

    pub fn bot_name(&self) -> String {
        self.about.bot.clone()
    }

    pub fn seed(&self) -> u64 {
        self.start.seed
    }

    /// The difficulty, and its level if it has levels.
    pub fn difficulty(&self) -> (&'p Label, Option<u32>) {
        self.about.difficulty
    }

    /// The difficulty as `--difficulty` takes it.
    pub fn difficulty_name(&self) -> String {
        let (label, level) = self.difficulty();
        level.map_or(label.id.clone(), |level| format!("{}:{level}", label.id))
    }

    pub fn circumstances(&self) -> &Circumstances<'p> {
        &self.about.circumstances
    }

    /// Whether it has the same bot, difficulty and circumstances.
    pub(crate) fn is_like(&self, other: &Plan) -> bool {
        (&self.about.bot, self.difficulty_name(), self.circumstances())
            == (&other.about.bot, other.difficulty_name(), other.circumstances())
    }

    /// How one of its fights or runs begins.
    pub fn start(&self, number: u64) -> Start {
        Start { number, ..self.start.clone() }
    }

    /// Plays one, and gives each of the bot's inputs to `take` as it comes.
    pub fn steps(&self, number: u64, mut take: impl FnMut(Step)) {
        self.simulator.steps(number, &mut take);
    }

    pub fn script(&self, number: u64) -> Script {
        let mut steps = Vec::new();
        self.steps(number, |step| steps.push(step));
        Script { start: self.start(number), from: None, steps }
    }
}

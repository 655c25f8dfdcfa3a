//! Who plays what, under either rule set.

use bossforge_boss::{Phases, Selector};
use bossforge_bots::{BotKind, UnknownBot};
use bossforge_core::{Label, MAX_FIGURE};
use bossforge_pack::{Conditions, Content, Pack, Problem, RuleSet, Subject};
use bossforge_words::{Arg, CommandLine, Message, msg, narrate};
use serde::Serialize;

use crate::action::ActionPlan;
use crate::figures;
use crate::tally::Tally;
use crate::turn::TurnPlan;

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "one plan serves thousands of fights")]
pub enum Plan<'p> {
    Turn(TurnPlan<'p>),
    Action(ActionPlan<'p>),
}

/// A plan, as its user names things.
#[derive(Clone, Copy, Debug)]
pub struct Request<'a> {
    /// An enemy, an encounter or a run.
    pub id: &'a str,
    pub bot: &'a str,
    pub conditions: &'a Conditions,
    /// The kinds of enemy that the bot attacks first.
    pub order: &'a [String],
    pub seed: u64,
}

impl Request<'_> {
    /// The command that tells its fights. `flags` say which pack.
    pub fn trace(&self, flags: &CommandLine) -> CommandLine {
        let Conditions {
            difficulty,
            max_turns,
            elite,
            environment,
            phase,
            max_seconds,
            build,
            weapon,
            two_handed,
        } = self.conditions.clone();
        CommandLine::bossforge("trace")
            .operand(self.id)
            .with(flags)
            .option("--bot", Some(self.bot).filter(|bot| *bot != BotKind::default().to_string()))
            .option("--order", Some(self.order.join(",")).filter(|order| !order.is_empty()))
            .option("--seed", Some(self.seed).filter(|seed| *seed != 0))
            .option("--difficulty", difficulty)
            .option("--elite", elite)
            .option("--environment", environment)
            .option("--phase", phase)
            .option("--build", build)
            .option("--weapon", weapon)
            .option("--max-turns", max_turns)
            .option("--max-seconds", max_seconds)
            .switch("--two-handed", two_handed)
    }
}

/// What sets a plan's fights apart, besides the bot and the difficulty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Circumstances<'p> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub elite: Option<&'p Label>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub environment: Option<&'p Label>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub phase: Option<&'p Label>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub build: Option<&'p Label>,
    /// The player's upgrades, or the gear that it wears.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub loadout: Vec<&'p Label>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub two_handed: bool,
    /// The enemies that the bot attacks first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub order: Vec<&'p Label>,
}

impl Circumstances<'_> {
    /// A line for each that there is.
    pub fn notes(&self) -> impl Iterator<Item = Message> + use<> {
        let list =
            |labels: &[&Label]| (!labels.is_empty()).then(|| Arg::list(labels.iter().copied()));
        let notes = [
            self.elite.map(|elite| msg!("show-elite", name = elite)),
            self.environment.map(|environment| msg!("show-environment", name = environment)),
            self.phase.map(|phase| msg!("show-start-phase", name = phase)),
            list(&self.loadout).map(|names| msg!("show-loadout", names = names)),
            self.two_handed.then(|| msg!("show-two-handed")),
            list(&self.order).map(|names| msg!("show-order", names = names)),
        ];
        notes.into_iter().flatten()
    }
}

/// One kind of enemy in a plan's pack.
#[derive(Clone, Copy, Debug)]
pub struct Opponent<'p> {
    pub label: &'p Label,
    pub selector: &'p Selector,
    pub phases: &'p Phases,
    /// Whether every fight of the plan starts with it.
    pub is_member: bool,
}

pub(crate) fn bot_named(name: &str) -> Result<BotKind, Problem> {
    name.parse().map_err(|fault| match fault {
        UnknownBot::Name => Problem::unknown("bot", name, BotKind::NAMES.into_iter()),
        UnknownBot::Amounts => Problem::new(msg!("dummy-amounts", name = name, most = MAX_FIGURE))
            .help(msg!("dummy-amounts-help")),
    })
}

impl<'p> Plan<'p> {
    pub fn new(pack: &'p Pack, request: Request) -> Result<Self, Problem> {
        match &pack.content {
            Content::Action(_) if !request.order.is_empty() => {
                Err(RuleSet::Action.lacks("--order"))
            }
            Content::Action(rules) => ActionPlan::new(rules, request).map(Self::Action),
            _ => TurnPlan::new(pack.turn()?, request).map(Self::Turn),
        }
    }

    /// What is played.
    pub fn label(&self) -> &'p Label {
        match self {
            Self::Turn(plan) => plan.subject.label(plan.rules),
            Self::Action(plan) => &plan.rules.encounters[plan.setup.encounter].label,
        }
    }

    /// What is played, by whom and how, and how many times if that is given.
    pub fn title(&self, runs: Option<u64>) -> Message {
        let (name, difficulty) = (self.label(), narrate::difficulty(self.difficulty()));
        let title = msg!(
            "title",
            name = name,
            bot = narrate::bot(&self.bot_name()),
            difficulty = difficulty,
            seed = self.seed()
        );
        match runs.map(figures::count) {
            Some(count) if self.is_run() => msg!("title-runs", title = title, count = count),
            Some(count) => msg!("title-fights", title = title, count = count),
            None => title,
        }
    }

    /// An amount of turns or of seconds.
    pub fn time(&self, amount: String) -> Message {
        match self {
            Self::Turn(_) => msg!("report-turns", turns = amount),
            Self::Action(_) => msg!("seconds", seconds = amount),
        }
    }

    pub fn time_heading(&self) -> Message {
        if let Self::Action(_) = self { msg!("head-seconds") } else { msg!("head-turns") }
    }

    /// How many are played unasked. A fight in real time is thousands of steps.
    pub fn usual_runs(&self) -> u64 {
        if let Self::Action(_) = self { 1000 } else { 10_000 }
    }

    /// The kinds of enemy that its fights begin with.
    pub fn cast(&self) -> Vec<&'p Label> {
        match self {
            Self::Turn(plan @ TurnPlan { subject: Subject::Run(id), .. }) => plan.cast_of(*id),
            _ => self.opponents().iter().filter(|it| it.is_member).map(|it| it.label).collect(),
        }
    }

    pub fn is_run(&self) -> bool {
        matches!(self, Self::Turn(TurnPlan { subject: Subject::Run(_), .. }))
    }

    pub fn bot_name(&self) -> String {
        match self {
            Self::Turn(plan) => plan.bot.kind().to_string(),
            Self::Action(plan) => plan.bot.to_string(),
        }
    }

    pub fn seed(&self) -> u64 {
        let (Self::Turn(TurnPlan { seed, .. }) | Self::Action(ActionPlan { seed, .. })) = self;
        *seed
    }

    /// The difficulty, and its level if it has levels.
    pub fn difficulty(&self) -> (&'p Label, Option<u32>) {
        match self {
            Self::Turn(plan) => plan.level().shown(plan.rules),
            Self::Action(plan) => (&plan.rules.difficulties[plan.setup.difficulty].label, None),
        }
    }

    /// The difficulty as `--difficulty` takes it.
    pub fn difficulty_name(&self) -> String {
        match self {
            Self::Turn(plan) => plan.level().name(plan.rules),
            Self::Action(_) => self.difficulty().0.id.clone(),
        }
    }

    pub fn circumstances(&self) -> Circumstances<'p> {
        match self {
            Self::Turn(plan) => plan.circumstances(),
            Self::Action(plan) => plan.circumstances(),
        }
    }

    /// Every enemy of the pack, in its order.
    pub fn opponents(&self) -> Vec<Opponent<'p>> {
        match self {
            Self::Turn(plan) => plan.opponents(),
            Self::Action(plan) => plan.opponents(),
        }
    }

    /// How many of the units that a tally counts lengths in make a turn or a second.
    pub fn steps_per_unit(&self) -> u32 {
        match self {
            Self::Turn(_) => 1,
            Self::Action(_) => bossforge_action::TICKS_PER_SECOND,
        }
    }

    /// Plays the fights or runs with these numbers into a tally.
    pub(crate) fn tally(&self, numbers: std::ops::Range<u64>, tally: &mut Tally) {
        let mut room = bossforge_turn::Fight::default();
        for number in numbers {
            let outcome = match self {
                Self::Turn(plan) => plan.play_in(&mut room, number, tally),
                Self::Action(plan) => {
                    let fight = plan.play(number, tally);
                    tally.add_length(fight.now());
                    fight.outcome().expect("a plan plays each fight to its end")
                }
            };
            tally.close(outcome);
        }
    }
}

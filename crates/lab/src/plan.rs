//! Who plays what, under either rule set.

use bossforge_boss::Selector;
use bossforge_bots::{BotKind, UnknownBot};
use bossforge_core::{Label, MAX_FIGURE};
use bossforge_pack::{Conditions, Content, Pack, Problem, RuleSet, Subject};
use bossforge_words::msg;
use serde::Serialize;

use crate::action::ActionPlan;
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

/// One kind of enemy in a plan's pack.
#[derive(Clone, Copy, Debug)]
pub struct Opponent<'p> {
    pub label: &'p Label,
    pub selector: &'p Selector,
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
    pub(crate) fn steps_per_unit(&self) -> u32 {
        match self {
            Self::Turn(_) => 1,
            Self::Action(_) => bossforge_action::TICKS_PER_SECOND,
        }
    }

    /// Plays the fights or runs with these numbers into a tally.
    pub(crate) fn tally(&self, numbers: std::ops::Range<u64>, tally: &mut Tally) {
        for number in numbers {
            let outcome = match self {
                Self::Turn(plan) => plan.play(number, tally),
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

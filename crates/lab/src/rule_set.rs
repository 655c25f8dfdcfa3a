//! What the lab needs of a rule set. `turn/`, `action/` and `boss/` each supply it.

use std::fmt::Debug;
use std::ops::Range;
use std::sync::Arc;

use bossforge_bots::Practice;
use bossforge_core::{Dial, Label, Outcome};
use bossforge_pack::Problem;
use bossforge_pack::scenario::Scenario;
use bossforge_record::{Attempt, Hosting, RuleSet, Step};
use bossforge_run::rules::ThingId;

use crate::exploit::Habits;
use crate::fair::{Question, Survey};
use crate::request::{Circumstances, Request};
use crate::scenario::Script;
use crate::study::Notes;
use crate::tally::Tally;

pub(crate) trait Measured: RuleSet {
    /// Whether its bots can be told which enemy to attack first.
    fn takes_order(&self) -> bool;

    /// Whether `fair` searches each enemy's attacks, and not each encounter's rounds.
    fn searches_attacks(&self) -> bool;

    fn simulator<'p>(&'p self, request: Request) -> Result<Arc<dyn Simulator<'p> + 'p>, Problem>;

    fn survey(&self, question: Question) -> Result<Survey<'_>, Problem>;

    /// Studies what a person played, and gives the game as that leaves it.
    fn watch<'p>(
        &'p self,
        attempt: &Attempt,
        notes: &mut Notes<'_, 'p>,
    ) -> Result<Self::Game, Problem>;

    /// How a recording that stops here has ended, unless it was given up.
    fn ending(game: &Self::Game) -> Option<Outcome> {
        Self::outcome(game)
    }

    /// The words for its bots' styles.
    fn styles(&self) -> Vec<&'static str>;

    fn script(self: Arc<Self>, scenario: &Scenario) -> Result<Box<dyn Script + '_>, Problem>;
}

/// A bot that is ready to play one fight or run again and again. However a fight is watched, it
/// goes through the same loop.
pub(crate) trait Simulator<'p>: Debug + Send + Sync {
    fn describe(&self) -> Description<'p>;

    fn tally(&self, numbers: Range<u64>, tally: &mut Tally);

    /// With `practice` the bot is one who is still learning, and adds to that.
    fn study(
        &self,
        number: u64,
        practice: Option<&mut Practice>,
        notes: &mut Notes<'_, 'p>,
    ) -> Outcome;

    /// Gives each of the bot's inputs to `take`, as it comes.
    fn steps(&self, number: u64, take: &mut dyn FnMut(Step));

    /// The dull ways in which its fight can be played.
    fn habits(&self) -> Result<Box<dyn Habits<'p> + '_>, Problem>;

    /// Whether its bot thinks for far longer than a fight takes to play.
    fn is_slow(&self) -> bool {
        false
    }

    /// What a phase's timer asks of the player, where the player is only figures.
    fn dps_to_beat_enrage(&self, _phase: &str) -> Option<f64> {
        None
    }

    /// The things whose worth can be measured in it.
    fn gifts(&self) -> Vec<ThingId> {
        Vec::new()
    }

    /// The same, for a player who has one more lot of each of those from the start.
    fn with_gifts(&self, _gifts: &[ThingId]) -> Arc<dyn Simulator<'p> + 'p> {
        self.adjusted(&mut |_, _| {})
    }

    /// The same, once `adjust` has had each figure of its bot's profile.
    fn adjusted(&self, adjust: &mut dyn FnMut(&'static str, Dial)) -> Arc<dyn Simulator<'p> + 'p>;
}

#[derive(Clone, Debug)]
pub(crate) struct Description<'p> {
    pub(crate) label: &'p Label,
    pub(crate) bot: String,
    /// With its level, if it has levels.
    pub(crate) difficulty: (&'p Label, Option<u32>),
    pub(crate) circumstances: Circumstances<'p>,
    pub(crate) hosting: Hosting,
    /// The ways to lose HP that a tally tells apart, if any.
    pub(crate) causes: Vec<String>,
}

//! A boss alone in the lab.

mod conduct;
mod enrage;
mod plan;
mod scenario;
mod study;

use std::ops::Range;
use std::sync::Arc;

use bossforge_boss::{Bosses, Situation};
use bossforge_bots::{BotKind, Practice};
use bossforge_core::{Dial, Outcome, Profile};
use bossforge_pack::Problem;
use bossforge_pack::scenario::Scenario;
use bossforge_record::boss::Boss;
use bossforge_record::{Attempt, Hosting, Step, no_fights};

use crate::exploit::Habits;
use crate::fair::{Question, Survey};
use crate::request::Request;
use crate::rule_set::{Description, Measured, Simulator};
use crate::scenario::Script;
use crate::study::{Notes, Study};
use crate::tally::Tally;
pub(crate) use conduct::Conduct;
pub use plan::BossPlan;

impl Measured for Bosses {
    fn takes_order(&self) -> bool {
        false
    }

    fn searches_attacks(&self) -> bool {
        false
    }

    fn simulator<'p>(&'p self, request: Request) -> Result<Arc<dyn Simulator<'p> + 'p>, Problem> {
        Ok(Arc::new(BossPlan::new(self, request)?))
    }

    fn survey(&self, _: Question) -> Result<Survey<'_>, Problem> {
        Err(no_fights())
    }

    fn watch<'p>(&'p self, attempt: &Attempt, notes: &mut Notes<'_, 'p>) -> Result<Boss, Problem> {
        study::watch(self, attempt, notes)
    }

    /// A game that never reports its player's HP can only show a loss by stopping.
    fn ending(boss: &Boss) -> Option<Outcome> {
        let is_lost = boss.state.player_hp().is_none() && boss.state.now() > 0;
        boss.outcome().or(is_lost.then_some(Outcome::Loss))
    }

    fn styles(&self) -> Vec<&'static str> {
        Vec::new()
    }

    fn script(self: Arc<Self>, scenario: &Scenario) -> Result<Box<dyn Script + '_>, Problem> {
        Ok(Box::new(scenario::BossScript::new(self, scenario)?))
    }
}

impl<'p> Simulator<'p> for BossPlan<'p> {
    fn describe(&self) -> Description<'p> {
        Description {
            label: &self.boss().label,
            bot: self.bot.name.clone(),
            difficulty: (&self.rules.normal, None),
            circumstances: self.circumstances(),
            hosting: Hosting::Whole,
            causes: Vec::new(),
        }
    }

    fn tally(&self, numbers: Range<u64>, tally: &mut Tally) {
        let mut study = Study::default();
        std::mem::swap(&mut study.tally, tally);
        for number in numbers {
            let mut notes = Notes::new(&mut study, number);
            let outcome = study::play(self, number, &mut notes);
            notes.close(outcome);
        }
        *tally = study.tally;
    }

    fn study(&self, number: u64, _: Option<&mut Practice>, notes: &mut Notes<'_, 'p>) -> Outcome {
        study::play(self, number, notes)
    }

    fn steps(&self, number: u64, take: &mut dyn FnMut(Step)) {
        self.play(number, &mut (), |_, call, _| {
            take(Step::of(&call));
            true
        });
    }

    fn habits(&self) -> Result<Box<dyn Habits<'p> + '_>, Problem> {
        Err(no_fights())
    }

    fn dps_to_beat_enrage(&self, phase: &str) -> Option<f64> {
        enrage::least_dps(self, self.boss().mind.phases.list.find(phase)?)
    }

    fn adjusted(&self, adjust: &mut dyn FnMut(&'static str, Dial)) -> Arc<dyn Simulator<'p> + 'p> {
        let mut plan = self.clone();
        if let BotKind::Person(profile) = &mut plan.bot.kind {
            profile.dials().into_iter().for_each(|(key, dial)| adjust(key, dial));
        }
        Arc::new(plan)
    }
}

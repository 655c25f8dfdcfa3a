//! A boss alone.

use std::sync::Arc;

use bossforge_boss::{BossEvent, BossRules, BossState, Driver, Situation};
use bossforge_core::saved::{InvalidSave, Names, Saved, field};
use bossforge_core::{Dice, Outcome, PhaseId, StreamName, Time};
use bossforge_pack::{Pack, Problem};
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use crate::input::{self, Unreadable};
use crate::rule_set::invalid_state;
use crate::script::Start;

/// An input of a boss alone.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Call<'a> {
    /// Puts the boss back as it began.
    Restart,
    Force {
        actor: &'a str,
        #[serde(rename = "move")]
        id: &'a str,
    },
    #[serde(untagged)]
    Report(bossforge_boss::Call),
}

impl<'a> Call<'a> {
    pub fn read(json: &'a Json) -> Result<Self, Unreadable> {
        // Serde gives no reason for refusing an untagged variant.
        if json["do"] == "restart" || json["do"] == "force" {
            input::read(json)
        } else {
            input::read(json).map(Self::Report)
        }
    }
}

#[derive(Clone, Debug)]
pub struct Boss {
    pub rules: Arc<BossRules>,
    pub state: BossState,
    /// The state that it began in, before its entry effects.
    initial: BossState,
    /// How many times it has been restarted, so that a ticket from before one is stale.
    pub attempt: u32,
    /// When the tools call its fight a timeout.
    pub limit: Time,
}

impl Boss {
    pub fn new(
        rules: Arc<BossRules>,
        phase: PhaseId,
        dice: Dice,
        report: impl FnMut(BossEvent),
    ) -> Self {
        let initial = BossState::new(&rules, phase, dice);
        let mut boss = Self { rules, state: initial, initial, attempt: 0, limit: Time::MAX };
        boss.driver(report).begin();
        boss
    }

    /// `from` is a saved state.
    pub fn begin(
        pack: &Pack,
        start: &Start,
        from: Option<&Json>,
        report: impl FnMut(BossEvent),
    ) -> Result<Self, Problem> {
        Self::begin_with(pack.boss(&start.id)?.into(), start, from, report)
    }

    pub(super) fn begin_with(
        rules: Arc<BossRules>,
        start: &Start,
        from: Option<&Json>,
        report: impl FnMut(BossEvent),
    ) -> Result<Self, Problem> {
        let usual = if rules.counts_turns() { Time::MAX } else { BossRules::USUAL_LIMIT };
        let limit = start.conditions.max_ticks().unwrap_or_default().unwrap_or(usual);
        if let Some(json) = from {
            return Ok(Self { limit, ..Self::load(rules, json)? });
        }
        let find = |id| Problem::find("phase", &rules.mind.phases.list, id);
        let phase = start.conditions.phase.as_deref().map(find).transpose()?.unwrap_or_default();
        let dice = start.key().stream(StreamName::of_enemy(&start.id), 1);
        Ok(Self { limit, ..Self::new(rules, phase, dice, report) })
    }

    pub fn load(rules: Arc<BossRules>, json: &Json) -> Result<Self, Problem> {
        let outer = Names::default();
        let names = &rules.mind.names(&outer);
        let load = || {
            let [state, initial]: [BossState; 2] =
                [field(json, "boss", names)?, field(json, "initial", names)?];
            InvalidSave::check([("boss", state.fits(&rules)), ("initial", initial.fits(&rules))])?;
            Ok((state, initial, field(json, "attempt", names)?))
        };
        let (state, initial, attempt) = load().map_err(|invalid| invalid_state(&invalid))?;
        Ok(Self { rules, state, initial, attempt, limit: Time::MAX })
    }

    /// Gives what [`Driver::call`] does.
    #[inline]
    pub fn take(&mut self, call: bossforge_boss::Call, report: impl FnMut(BossEvent)) -> i32 {
        self.driver(report).call(call)
    }

    pub fn restart(&mut self, report: impl FnMut(BossEvent)) {
        (self.state, self.attempt) = (self.initial, self.attempt.wrapping_add(1));
        self.driver(report).begin();
    }

    /// The player has lost if its host has reported it at no HP.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.state.player_hp() {
            _ if self.state.is_dead() => Some(Outcome::Win),
            Some([0, _]) => Some(Outcome::Loss),
            _ => (self.state.now() >= self.limit).then_some(Outcome::Timeout),
        }
    }

    pub fn state(&self) -> Json {
        let outer = Names::default();
        let names = &self.rules.mind.names(&outer);
        json!({
            "boss": self.state.save(names),
            "initial": self.initial.save(names),
            "attempt": self.attempt,
        })
    }

    fn driver<F: FnMut(BossEvent)>(&mut self, report: F) -> Driver<'_, F> {
        Driver { rules: &self.rules, state: &mut self.state, report }
    }
}

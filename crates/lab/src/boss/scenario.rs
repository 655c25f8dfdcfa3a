//! A scenario of a boss alone.

use std::collections::BTreeMap;
use std::sync::Arc;

use bossforge_boss::{Bosses, Call, Insight, Situation};
use bossforge_bots::boss::{Bot, Host};
use bossforge_core::{DiceKey, MoveId, Time};
use bossforge_pack::Problem;
use bossforge_pack::scenario::{BossInput, Player, Scenario, Step, Steps};
use bossforge_record::boss::{self, Boss};
use bossforge_record::{RuleSet, Start};
use bossforge_words::{Message, Unit};

use super::plan::BossPlan;
use crate::request::Request;
use crate::scenario::{Checked, Log, Record, Script, ScriptedFight, fight};

const CHECKED: &str = "a scenario has only a boss and a phase that its pack knows";

#[derive(Debug)]
pub(super) struct BossScript<'s> {
    scenario: &'s Scenario,
    rules: Arc<Bosses>,
    start: Start,
    steps: &'s [Step<BossInput>],
    bots: BTreeMap<&'s str, Bot>,
}

impl<'s> BossScript<'s> {
    pub(super) fn new(rules: Arc<Bosses>, scenario: &'s Scenario) -> Result<Self, Problem> {
        let Scenario { steps: Steps::Boss(steps), encounter: id, conditions, .. } = scenario else {
            unreachable!("a scenario's steps are of its pack's rule set")
        };
        let request = Request { id, bot: "dummy:0", conditions, order: &[], seed: 0 };
        let start = BossPlan::new(&rules, request)?.start;
        let bots = fight::bots(scenario, steps, |it| Ok(BossPlan::new(&rules, it)?.bot))?;
        Ok(Self { scenario, rules, start, steps, bots })
    }
}

impl Script for BossScript<'_> {
    fn play(&self, seed: u64) -> Checked {
        let (start, mut log) = (Start { seed, ..self.start.clone() }, Log::new(Unit::Ticks));
        let boss = self.rules.begin(&start, None, &mut log).expect(CHECKED);
        let mut stage = Stage { script: self, boss, key: start.key(), host: Host::default(), log };
        // A scripted player stands at its first distance, and is hit by every move.
        let usual = Bot::named(&self.rules, "dummy:0").expect(CHECKED).profile(&self.rules);
        stage.make(Call::SetPlayerHp { hp: usual.hp, max_hp: usual.hp });
        stage.make(Call::SetTarget { millimetres: usual.distances[0], degrees: 0 });
        fight::perform(stage, self.scenario, self.steps)
    }
}

struct Stage<'a> {
    script: &'a BossScript<'a>,
    boss: Boss,
    key: DiceKey,
    host: Host,
    log: Log,
}

impl Stage<'_> {
    fn make(&mut self, call: Call) {
        let call = boss::Call::Report(call);
        self.script.rules.take(&mut self.boss, call, &mut self.log).expect(CHECKED);
    }

    fn begin_step(&mut self, player: &Player<BossInput>) {
        let (script, state) = (self.script, self.boss.state);
        let (name, input) = match player {
            Player::Bot(name) => (name.as_str(), None),
            Player::Script(input) => ("", Some(input)),
        };
        self.host.seat(
            script.bots.get(name),
            &script.rules,
            &state,
            bossforge_bots::dice(self.key),
        );
        let Some(&BossInput { deal, millimetres, degrees, news }) = input else { return };
        let (millimetres, degrees) =
            (millimetres.unwrap_or(state.target().0), degrees.unwrap_or(state.target().1));
        self.make(Call::SetTarget { millimetres, degrees });
        deal.into_iter().for_each(|amount| self.make(Call::Damage { amount }));
        news.into_iter().for_each(|news| self.make(Call::Notify { news }));
    }
}

impl ScriptedFight for Stage<'_> {
    type Input = BossInput;

    fn log(&self) -> &[Record] {
        &self.log.records
    }

    fn is_over(&self) -> bool {
        self.boss.outcome().is_some()
    }

    fn enemies(&self) -> Vec<Insight<'_>> {
        Vec::from_iter(boss::insight(&self.boss.rules, &self.boss.state))
    }

    fn force(&mut self, _: usize, id: MoveId) {
        self.boss.state.mind.memory.force(id);
    }

    /// The tick ends before anything is done on the next, so that the next step comes first there.
    fn advance(&mut self, step: &Step<BossInput>, played: Time) -> Result<(), Message> {
        if played == 0 {
            self.begin_step(&step.player);
        }
        let end = self.boss.state.now() + 1;
        while !self.is_over()
            && self.boss.state.now() < end
            && let Some(call) = self.host.next(&self.boss.rules, &self.boss.state, end)
        {
            self.make(call);
        }
        Ok(())
    }
}

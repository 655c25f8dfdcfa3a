//! A boss alone.

use std::sync::Arc;

use bossforge_boss::{BossEvent, BossRules, BossState, Driver, Situation};
use bossforge_core::saved::{InvalidSave, Names, Saved, field};
use bossforge_core::{Actor, Dice, Fingerprint, Id, MoveId, PhaseId, StateHash, StreamName};
use bossforge_pack::{Pack, Problem};
use bossforge_words::{Message, msg, narrate};
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::{Game, unfit};
use crate::event::EventRecorder;
use crate::script::{Start, Step, call};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Call {
    Restart,
    #[serde(untagged)]
    Report(bossforge_boss::Call),
}

#[derive(Clone, Debug)]
pub struct Boss {
    pub rules: Arc<BossRules>,
    pub state: BossState,
    /// The state that it began in, before its entry effects.
    initial: BossState,
    /// How many times it has been restarted, so that a ticket from before one is stale.
    pub attempt: u32,
}

impl Boss {
    pub fn new(
        rules: BossRules,
        phase: PhaseId,
        dice: Dice,
        report: impl FnMut(BossEvent),
    ) -> Self {
        let initial = BossState::new(&rules, phase, dice);
        let mut boss = Self { rules: Arc::new(rules), state: initial, initial, attempt: 0 };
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
        let rules = pack.boss(&start.id)?;
        if let Some(json) = from {
            return Self::load(rules, json);
        }
        let find = |id| Problem::find("phase", &rules.mind.phases.list, id);
        let phase = start.conditions.phase.as_deref().map(find).transpose()?.unwrap_or_default();
        Ok(Self::new(rules, phase, start.key().stream(StreamName::of_enemy(&start.id), 1), report))
    }

    pub fn load(rules: BossRules, json: &Json) -> Result<Self, Problem> {
        let outer = Names::default();
        let names = &rules.mind.names(&outer);
        let load = || {
            let [state, initial]: [BossState; 2] =
                [field(json, "boss", names)?, field(json, "initial", names)?];
            InvalidSave::check([("boss", state.fits(&rules)), ("initial", initial.fits(&rules))])?;
            Ok((state, initial, field(json, "attempt", names)?))
        };
        let (state, initial, attempt) = load().map_err(|invalid| unfit(&invalid))?;
        Ok(Self { rules: Arc::new(rules), state, initial, attempt })
    }

    /// Gives what [`Driver::call`] does.
    #[inline]
    pub fn take(&mut self, call: Call, report: impl FnMut(BossEvent)) -> i32 {
        match call {
            Call::Report(call) => self.driver(report).call(call),
            Call::Restart => {
                (self.state, self.attempt) = (self.initial, self.attempt.wrapping_add(1));
                self.driver(report).begin();
                0
            }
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

/// A boss that tells its events as a fight would, and its moves and wounds too.
pub(super) struct Played(Boss);

impl Played {
    pub(super) fn begin(
        pack: &Pack,
        start: &Start,
        from: Option<&Json>,
        recorder: &mut EventRecorder,
    ) -> Result<Self, Problem> {
        let mut events = Vec::new();
        let played = Self(Boss::begin(pack, start, from, |event| events.push(event))?);
        events.into_iter().for_each(|event| played.tell_event(event, recorder));
        Ok(played)
    }

    fn actor(&self) -> Actor<'_> {
        Actor::Enemy { label: &self.0.rules.label, number: 1 }
    }

    fn tell(&self, mut event: Json, text: Message, recorder: &mut EventRecorder) {
        (event["t"], event["actor"]) = (self.0.state.now().into(), json!(self.actor()));
        recorder.tell(event, text);
    }

    fn tell_event(&self, event: BossEvent, recorder: &mut EventRecorder) {
        let (mind, who) = (&self.0.rules.mind, narrate::actor(self.actor()));
        let phase = |index| &mind.phases.list[PhaseId::from_index(index)].label;
        let used = |index| &mind.selector.moves[MoveId::from_index(index)].label;
        let (named, text) = match event {
            BossEvent::Skip { phase: at } => {
                (Some(("phase", phase(at))), msg!("event-skip", actor = who, phase = phase(at)))
            }
            BossEvent::Transition { phase: at } => (
                Some(("phase", phase(at))),
                msg!("event-transition", actor = who, phase = phase(at)),
            ),
            BossEvent::Phase { phase: at, .. } => {
                (Some(("phase", phase(at))), msg!("event-phase", actor = who, phase = phase(at)))
            }
            BossEvent::MoveCut { index } => {
                (Some(("move", used(index))), msg!("told-cut", actor = who, name = used(index)))
            }
            BossEvent::MoveTimedOut { index } => {
                (Some(("move", used(index))), msg!("told-timeout", actor = who, name = used(index)))
            }
            BossEvent::Enrage => (None, msg!("event-enrage", actor = who)),
            _ => (None, msg!("event-death", actor = who)),
        };
        let mut event = json!(event);
        if let Some((key, label)) = named {
            event[key] = json!(label);
        }
        self.tell(event, text, recorder);
    }
}

impl Game for Played {
    fn take(&mut self, step: &Step, recorder: &mut EventRecorder) -> Result<(), Problem> {
        use bossforge_boss::Call::{Damage, NextMove};

        let (call, mut events) = (call(&step.to_json())?, Vec::new());
        let before = self.0.state.health.hp;
        let result = self.0.take(call, |event| events.push(event));
        let who = narrate::actor(self.actor());
        match (call, self.0.state.current_move()) {
            (Call::Report(Damage { .. }), _) if result > 0 => {
                let (amount, hp) = (result, before - result);
                let text = msg!("event-self-damage", actor = who, amount = amount, hp = hp);
                self.tell(json!({ "event": "damage", "amount": amount, "hp": hp }), text, recorder);
            }
            (Call::Report(NextMove), Some((id, ticket))) if result > 0 => {
                let name = &self.0.rules.mind.selector.moves[id].label;
                let event = json!({ "event": "move", "move": name, "ticket": ticket });
                self.tell(event, msg!("event-move", actor = who, name = name), recorder);
            }
            (Call::Restart, _) => {
                self.tell(
                    json!({ "event": "restart" }),
                    msg!("told-restart", actor = who),
                    recorder,
                );
            }
            _ => {}
        }
        events.into_iter().for_each(|event| self.tell_event(event, recorder));
        Ok(())
    }

    fn hash(&self) -> StateHash {
        self.0.state.state_hash()
    }

    fn state(&self) -> Json {
        self.0.state()
    }
}

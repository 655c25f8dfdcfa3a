//! A fight in real time.

use bossforge_action::rules::{Gear, Loadout, Rules};
use bossforge_action::{Controls, Fight, Refusal, Report, Setup, Sink};
use bossforge_core::{Fingerprint, StateHash};
use bossforge_pack::Problem;
use bossforge_words::msg;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json, json};

use super::{Game, find_move, unfit};
use crate::event::EventRecorder;
use crate::script::{Start, Step, call, senseless};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Call<'a> {
    Tick {
        /// Those that are not at rest.
        #[serde(flatten)]
        controls: Map<String, Json>,
        #[serde(borrow, default, skip_serializing_if = "Vec::is_empty")]
        reports: Vec<Report<'a>>,
    },
    Equip {
        loadout: Json,
    },
    /// Gives the player one of everything that can be worn.
    Lend,
    Force {
        actor: &'a str,
        #[serde(rename = "move")]
        id: &'a str,
    },
}

impl<'a> Call<'a> {
    pub fn tick(rules: &Rules, controls: &Controls, reports: &[Report<'a>]) -> Self {
        Self::Tick { controls: controls.write(rules), reports: reports.to_vec() }
    }

    pub fn equip(rules: &Rules, loadout: &Loadout) -> Self {
        Self::Equip { loadout: loadout.write(rules) }
    }

    pub fn read(json: &'a Json) -> Result<Self, Problem> {
        call(json)
    }
}

pub fn setup(rules: &Rules, start: &Start) -> Result<Setup, Problem> {
    Ok(Setup { hosting: start.hosting, ..start.conditions.for_action(rules, &start.id)? })
}

/// `from` is a saved state.
pub fn begin<'p>(
    rules: &'p Rules,
    start: &Start,
    from: Option<&Json>,
    sink: &mut impl Sink<'p>,
) -> Result<Fight, Problem> {
    let setup = setup(rules, start)?;
    match from {
        Some(json) => Fight::load(rules, &json["fight"]).map_err(|it| unfit(&it.under("fight"))),
        None => Ok(Fight::start(rules, &setup, start.key(), sink)),
    }
}

pub fn take<'p>(
    rules: &'p Rules,
    fight: &mut Fight,
    call: &Call,
    sink: &mut impl Sink<'p>,
) -> Result<(), Problem> {
    match call {
        _ if fight.outcome().is_some() => return Err(refused(Refusal::Over)),
        Call::Tick { controls, reports } => {
            let controls = Controls::read(rules, controls).map_err(|_| senseless())?;
            fight.step(rules, &controls, reports, sink).map_err(refused)?;
        }
        Call::Equip { loadout } => {
            let loadout = Loadout::read(rules, loadout).map_err(|_| senseless())?;
            fight.equip(rules, loadout).map_err(refused)?;
        }
        Call::Lend => Gear::all(rules)
            .filter(|gear| !matches!(gear, Gear::Item(_)))
            .for_each(|gear| fight.lend(rules, gear)),
        Call::Force { actor, id } => {
            let (monster, id) = find_move(fight.insights(rules), actor, id)?;
            fight.force_move(rules, &monster, id, sink);
        }
    }
    Ok(())
}

pub fn state(rules: &Rules, fight: &Fight) -> Json {
    json!({ "fight": fight.save(rules) })
}

fn refused(refusal: Refusal) -> Problem {
    match refusal {
        Refusal::Busy => Problem::new(msg!("refused-busy")),
        Refusal::NotOwned => Problem::new(msg!("refused-not-owned")),
        Refusal::Over => Problem::new(msg!("refused-over")),
        _ => senseless(),
    }
}

impl Game for (&Rules, Fight) {
    fn take(&mut self, step: &Step, recorder: &mut EventRecorder) -> Result<(), Problem> {
        take(self.0, &mut self.1, &Call::read(&step.to_json())?, recorder)
    }

    fn hash(&self) -> StateHash {
        self.1.state_hash()
    }

    fn state(&self) -> Json {
        state(self.0, &self.1)
    }
}

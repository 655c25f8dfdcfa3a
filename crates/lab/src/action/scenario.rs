//! A scenario of real-time combat.

use std::collections::BTreeMap;
use std::sync::Arc;

use bossforge_action::geometry::{Angle, turn_of, turned};
use bossforge_action::rules::{Gear, Rules};
use bossforge_action::{
    ActorId, Button, Controls, Fight, Gait, Observation, ObservedActor, Refusal, Report, Setup,
};
use bossforge_boss::Insight;
use bossforge_bots::action::{Bot, Crew};
use bossforge_core::{DiceKey, MoveId, Number, Time};
use bossforge_pack::Problem;
use bossforge_pack::scenario::{ActionInput, Hold, Pattern, Player, Scenario, Step, Steps, Way};
use bossforge_record::Relay;
use bossforge_words::{Message, Unit, msg};

use super::plan::ActionPlan;
use crate::scenario::{Checked, Log, Record, Script, ScriptedFight, fight};

#[derive(Debug)]
pub(super) struct ActionScript<'s> {
    scenario: &'s Scenario,
    rules: Arc<Rules>,
    setup: Setup,
    steps: &'s [Step<ActionInput>],
    bots: BTreeMap<&'s str, Vec<Bot>>,
}

impl<'s> ActionScript<'s> {
    pub(super) fn new(shared: Arc<Rules>, scenario: &'s Scenario) -> Result<Self, Problem> {
        let (rules, Steps::Action(steps)) = (&*shared, &scenario.steps) else {
            unreachable!("a scenario's steps are of its pack's rule set")
        };
        let setup = scenario.conditions.for_action(rules, &scenario.encounter)?;
        let bots = fight::bots(scenario, steps, |it| Ok(ActionPlan::new(rules, it)?.bots))?;
        Ok(Self { scenario, rules: shared, setup, steps, bots })
    }
}

impl Script for ActionScript<'_> {
    fn play(&self, seed: u64) -> Checked {
        let key = DiceKey::new(seed, 0);
        let (scenario, mut log) = (self.scenario, Log::new(Unit::Ticks));
        let fight = Fight::start(&self.rules, &self.setup, key, &mut Relay(&mut log));
        let awaited = scenario.awaited();
        let arena = Arena { script: self, fight, key, crew: None, is_ours: false, awaited, log };
        fight::perform(arena, scenario, self.steps)
    }
}

struct Arena<'a> {
    script: &'a ActionScript<'a>,
    fight: Fight,
    key: DiceKey,
    /// The bots of the step that is under way.
    crew: Option<Crew>,
    /// Whether the latest press is the scenario's. A press waits its turn, so it may be refused
    /// some steps later, and a bot's is no fault of the scenario.
    is_ours: bool,
    awaited: Vec<&'a Pattern>,
    log: Log,
}

impl Arena<'_> {
    /// The first of the monsters that a step's target stands for.
    fn target(&self, step: &Step<ActionInput>) -> Result<ObservedActor<'_>, Message> {
        let slot = fight::named(&self.enemies(), step.target.as_deref())?[0].index;
        Ok(Observation::new(&self.script.rules, &self.fight).in_slot(slot))
    }

    /// The gear need not be owned.
    fn change_gear(&mut self, input: &ActionInput) -> Result<(), Refusal> {
        let (rules, player) = (&*self.script.rules, ActorId::player(input.player));
        let (before, gear) = (self.fight.loadout(player)?, |id: &String| Gear::find(rules, id));
        let mut loadout = before;
        input.unequip.iter().filter_map(gear).for_each(|gear| loadout.take_off(gear));
        for gear in input.equip.iter().filter_map(gear) {
            self.fight.lend(rules, gear);
            loadout.put_on(rules, gear);
        }
        loadout.is_two_handed = input.two_handed.unwrap_or(loadout.is_two_handed);
        if loadout == before { Ok(()) } else { self.fight.equip(rules, player, loadout) }
    }

    fn heading(&self, step: &Step<ActionInput>, player: u8, way: Way) -> Result<Angle, Message> {
        let player =
            Observation::of_player(&self.script.rules, &self.fight, player.into()).player();
        let degrees = match way {
            Way::Toward => 0,
            Way::Left => 90,
            Way::Away => 180,
            Way::Right => -90,
        };
        Ok(turned((self.target(step)?.at() - player.at()).angle(), turn_of(Number::whole(degrees))))
    }

    /// What is held on each tick of a step.
    fn held(&self, step: &Step<ActionInput>, input: &ActionInput) -> Result<Controls, Message> {
        let mut controls = Controls::new();
        controls.heading =
            input.way.map(|way| self.heading(step, input.player, way)).transpose()?;
        for hold in &input.hold {
            match hold {
                Hold::Block => controls.block = true,
                Hold::Charge => controls.charge = true,
                Hold::Sprint => controls.gait = Gait::Sprint,
                Hold::Walk => controls.gait = Gait::Walk,
            }
        }
        Ok(controls)
    }

    fn pressed(&self, mut controls: Controls, button: Button, item: Option<&str>) -> Controls {
        let Rules { items, actions, .. } = &*self.script.rules;
        let place = items.rows().iter().position(|id| Some(actions[*id].label.id.as_str()) == item);
        controls.item = place.unwrap_or(0) as u16;
        controls.press(button)
    }

    fn blow(&self, step: &Step<ActionInput>, amount: i32) -> Result<Report<'static>, Message> {
        let enemies = self.enemies();
        if step.target.is_none() && enemies.len() > 1 {
            return Err(fight::needs_target(&enemies));
        }
        Ok(Report::Damage { target: self.target(step)?.id(), amount })
    }

    fn tick(&mut self, controls: &[Controls], reports: &[Report]) -> Result<(), Message> {
        let from = self.log.records.len();
        self.fight
            .step_all(&self.script.rules, controls, reports, &mut Relay(&mut self.log))
            .map_err(refused)?;
        let is_a_surprise = |record: &&Record| {
            self.is_ours && record.is_a("refused") && !self.awaited.iter().any(|it| record.fits(it))
        };
        match self.log.records[from..].iter().find(is_a_surprise) {
            Some(refused) => Err(msg!("scenario-press-refused", event = refused.line())),
            None => Ok(()),
        }
    }
}

fn refused(refusal: Refusal) -> Message {
    msg!("scenario-refused", why = refusal.to_string())
}

impl ScriptedFight for Arena<'_> {
    type Input = ActionInput;

    fn log(&self) -> &[Record] {
        &self.log.records
    }

    fn is_over(&self) -> bool {
        self.fight.outcome().is_some()
    }

    fn enemies(&self) -> Vec<Insight<'_>> {
        self.fight.insights(&self.script.rules).collect()
    }

    fn force(&mut self, slot: usize, id: MoveId) {
        let rules = &self.script.rules;
        let Some(monster) = self.fight.insights(rules).find(|it| it.index == slot) else { return };
        self.fight.force_move(rules, &monster, id, &mut Relay(&mut self.log));
    }

    fn advance(&mut self, step: &Step<ActionInput>, played: Time) -> Result<(), Message> {
        let is_first = played == 0;
        match &step.player {
            Player::Bot(name) => {
                let (rules, bots) = (&self.script.rules, &self.script.bots[name.as_str()]);
                self.crew.take_if(|_| is_first);
                let crew =
                    self.crew.get_or_insert_with(|| Crew::new(bots, rules, &self.fight, self.key));
                let (controls, reports) = crew.tick(rules, &self.fight);
                let (controls, reports) = (controls.to_vec(), reports.to_vec());
                self.is_ours = false;
                self.tick(&controls, &reports)
            }
            Player::Script(input) => {
                if is_first {
                    self.change_gear(input).map_err(refused)?;
                }
                let mut controls = self.held(step, input)?;
                if let Some(button) = input.press.filter(|_| is_first) {
                    controls = self.pressed(controls, button, input.item.as_deref());
                }
                let blow = input.deal.filter(|_| is_first).map(|amount| self.blow(step, amount));
                self.is_ours |= input.press.is_some() || !input.hold.is_empty();
                let mut all = vec![Controls::new(); input.player.into()];
                all.push(controls);
                self.tick(&all, blow.transpose()?.as_slice())
            }
        }
    }
}

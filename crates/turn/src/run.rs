//! A run: fights in a row, with a choice of upgrades between them.

use bossforge_core::saved::{InvalidSave, Json, Saved};
use bossforge_core::{Dice, DiceKey, Outcome, Percent, StreamName, Time, saved};
use serde::Serialize;

use crate::fight::Fight;
use crate::rules::{Level, MAX_UPGRADES, Rules, RunId, UpgradeId};
use crate::saved::names;
use crate::setup::{Hero, Setup};

/// How many upgrades can be on offer at once.
pub const MAX_OFFERS: usize = 8;

const MAP: StreamName = StreamName::new("map");
const STAGE: StreamName = StreamName::new("stage");
const LOOT: StreamName = StreamName::new("loot");

/// A run's state, apart from the fight that is under way. It is plain numbers.
///
/// Each stage has dice of its own, so neither a choice nor a fight changes what comes later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    id: RunId,
    level: Level,
    key: DiceKey,
    stage: u16,
    hero: Hero,
    step: RunStep,
}

/// What a run is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RunStep {
    /// The current stage's fight.
    Fight,
    /// The choice after a won fight.
    Choice,
    /// Nothing: it has ended.
    Over(#[serde(skip)] Outcome),
}

/// Why a run cannot do what was asked. It is left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RunRefusal {
    /// It is not at that step.
    #[error("the run is not waiting for that")]
    WrongStep,
    /// The fight is not over.
    #[error("the fight is not over")]
    FightGoesOn,
    /// The fight is not the one that this stage began.
    #[error("that is not this stage's fight")]
    WrongFight,
    /// That upgrade is not among the offers.
    #[error("that upgrade is not on offer")]
    NotOnOffer,
    /// The player has too few coins.
    #[error("that upgrade costs more coins than the player has")]
    TooDear,
}

impl Run {
    pub fn new(rules: &Rules, id: RunId, level: Level, key: DiceKey) -> Self {
        Self { id, level, key, stage: 0, hero: Hero::new(rules), step: RunStep::Fight }
    }

    pub fn save(&self, rules: &Rules) -> Json {
        Saved::save(self, &names(rules))
    }

    pub fn load(rules: &Rules, json: &Json) -> Result<Self, InvalidSave> {
        let run: Self = Saved::load(json, &names(rules))?;
        let to_come = usize::from(run.step == RunStep::Choice);
        InvalidSave::check([
            ("stage", run.stage() + to_come < rules.runs[run.id].stages.len()),
            ("hero", (1..=run.hero.max_hp).contains(&run.hero.hp.max(1))),
        ])?;
        Ok(run)
    }

    pub fn id(&self) -> RunId {
        self.id
    }

    pub fn step(&self) -> RunStep {
        self.step
    }

    /// The current stage, from 0.
    pub fn stage(&self) -> usize {
        self.stage.into()
    }

    pub fn hero(&self) -> &Hero {
        &self.hero
    }

    /// The level that this run has unlocked by being won.
    pub fn unlocks(&self, rules: &Rules) -> Option<Level> {
        self.level.unlocks(rules).filter(|_| self.step == RunStep::Over(Outcome::Win))
    }

    /// How the current stage's fight begins, and its dice.
    pub fn fight(&self, rules: &Rules, max_turns: Time) -> (Setup, DiceKey) {
        let run = &rules.runs[self.id];
        let stage = &run.stages[self.stage()];
        // Every roll is always made, so that a harder level meets the same encounters.
        let mut dice = self.key.stream(MAP, self.stage.into());
        let encounter = pick(&stage.encounters, &mut dice).unwrap_or_default();
        let more: i64 = self.level.tiers(rules).map(|tier| tier.elites.millionths()).sum();
        let elite_chance = stage
            .elite
            .map_or(Percent::ZERO, |chance| Percent::from_millionths(chance.millionths() + more));
        let (has_elite, elite) = (dice.chance(elite_chance), pick(&run.elites, &mut dice));
        let (has_environment, environment) =
            (dice.chance(stage.environment), pick(&run.environments, &mut dice));

        let written = Setup::new(rules, encounter);
        let setup = Setup {
            level: self.level,
            elite: elite.filter(|_| has_elite),
            environment: written.environment.or(environment.filter(|_| has_environment)),
            max_turns,
            hero: self.hero,
            ..written
        };
        (setup, self.fight_key())
    }

    /// The same run under a changed pack, unless that lacks something that the run has come to.
    pub fn under(&self, old: &Rules, new: &Rules) -> Option<Self> {
        let id = new.runs.find(&old.runs[self.id].label.id)?;
        let level = Level::parse(new, &self.level.name(old))?;
        let hero = self.hero.under(old, new)?;
        (self.stage() < new.runs[id].stages.len()).then_some(Self { id, level, hero, ..*self })
    }

    fn fight_key(&self) -> DiceKey {
        self.key.child(STAGE, self.stage.into())
    }

    /// Takes the result of the current stage's fight. HP and coins carry over.
    pub fn finish(&mut self, rules: &Rules, fight: &Fight) -> Result<(), RunRefusal> {
        if self.step != RunStep::Fight {
            return Err(RunRefusal::WrongStep);
        }
        if (fight.key, fight.level) != (self.fight_key(), self.level) {
            return Err(RunRefusal::WrongFight);
        }
        let outcome = fight.outcome.ok_or(RunRefusal::FightGoesOn)?;
        (self.hero.hp, self.hero.coins) = (fight.player.hp.min(self.hero.max_hp), fight.coins);
        let goes_on =
            outcome == Outcome::Win && self.stage() + 1 < rules.runs[self.id].stages.len();
        self.step = if goes_on { RunStep::Choice } else { RunStep::Over(outcome) };
        Ok(())
    }

    /// The upgrades on offer, while the run waits for a choice.
    pub fn offers(&self, rules: &Rules) -> impl Iterator<Item = UpgradeId> + Clone + use<> {
        let run = &rules.runs[self.id];
        let is_left = |id: &UpgradeId| {
            self.step == RunStep::Choice && self.hero.copies(*id) < rules.upgrades[*id].max_copies
        };
        let mut pool: arrayvec::ArrayVec<_, MAX_UPGRADES> =
            run.upgrades.iter().copied().filter(is_left).take(MAX_UPGRADES).collect();
        let mut dice = self.key.stream(LOOT, self.stage.into());
        let drawn = std::iter::from_fn(|| pool.pop_at(dice.below(pool.len() as u64) as usize))
            .take(run.offers.into());
        let offers = drawn.chain(run.always.iter().copied().filter(is_left)).take(MAX_OFFERS);
        offers.collect::<arrayvec::ArrayVec<_, MAX_OFFERS>>().into_iter()
    }

    /// Buys one of the offers, or nothing, and goes on to the next stage.
    pub fn choose(&mut self, rules: &Rules, upgrade: Option<UpgradeId>) -> Result<(), RunRefusal> {
        if self.step != RunStep::Choice {
            return Err(RunRefusal::WrongStep);
        }
        if let Some(id) = upgrade {
            if !self.offers(rules).any(|offer| offer == id) {
                return Err(RunRefusal::NotOnOffer);
            }
            let cost = rules.upgrades[id].cost;
            if cost > self.hero.coins {
                return Err(RunRefusal::TooDear);
            }
            self.hero.coins -= cost;
            self.hero.gain(rules, id);
        }
        self.stage += 1;
        self.step = RunStep::Fight;
        Ok(())
    }
}

fn pick<T: Copy>(items: &[T], dice: &mut Dice) -> Option<T> {
    items.get(dice.below(items.len() as u64) as usize).copied()
}

saved! { enum RunStep { Fight, Choice, Over(outcome) } }
saved!(Run { id, level, key, stage, hero, step });

//! A run's state, and the calls that change it.

use bossforge_core::saved::Names;
use bossforge_core::{DiceKey, DifficultyId, EncounterId, Label, Outcome, Percent};
use serde::Serialize;
use smallvec::SmallVec;

use crate::bout::Site;
use crate::hero::Hero;
use crate::map::Map;
use crate::news::News;
use crate::options::Pick;
use crate::rules::{EventId, Node, RunId, Tables, ThingId, Things};
use crate::visit::Place;

/// What a run needs to know of the rule set that plays its fights.
pub trait RunHost {
    fn tables(&self) -> &Tables;

    fn encounter(&self, id: EncounterId) -> &Label;

    fn is_in_turns(&self) -> bool;

    /// Those of its encounters and its difficulties.
    fn names(&self) -> Names<'static>;

    /// What a level adds to the chance of an elite.
    fn more_elites(&self, _level: RunLevel) -> Percent {
        Percent::ZERO
    }

    /// The difficulty that winning at a level unlocks, as an option names it.
    fn next_level(&self, _level: RunLevel) -> Option<String> {
        None
    }
}

/// A difficulty, and its level. One with no levels is at 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunLevel {
    pub difficulty: DifficultyId,
    pub number: u32,
}

/// Everything but the dice that decides how a run begins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outset {
    pub id: RunId,
    pub level: RunLevel,
    pub hero: Hero,
    gifts: Gifts,
}

impl Outset {
    /// The hero gains the run's loadout.
    pub fn new(tables: &Tables, id: RunId, level: RunLevel, mut hero: Hero) -> Self {
        tables.runs[id].loadout.iter().for_each(|thing| hero.gain(&tables.things, *thing));
        Self { id, level, hero, gifts: Gifts::new() }
    }

    /// Gives the hero a thing, to see what that is worth. It is still drawn and picked as if the hero
    /// lacked it, or a useless thing would seem to help, by making way for better ones.
    pub fn give(&mut self, things: &Things, id: ThingId) {
        self.hero.gain(things, id);
        self.gifts.push(id);
    }
}

type Gifts = SmallVec<[ThingId; 2]>;
pub(crate) type Wares = SmallVec<[ThingId; 12]>;

/// A run, apart from the fight that is under way. It is plain numbers, and it begins with a fight.
///
/// Each floor has dice of its own, so neither a choice nor a fight changes the rolls that come later.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub(crate) id: RunId,
    pub(crate) level: RunLevel,
    pub(crate) key: DiceKey,
    /// The floor, counted from 0 through all the acts.
    pub(crate) stage: u16,
    pub(crate) hero: Hero,
    pub(crate) step: RunStep,
    pub(crate) map: Map,
    pub(crate) fought: Option<Site>,
    /// How far the visit to this floor's node has come, and how many choices of events it has had.
    pub(crate) place: Place,
    pub(crate) picks: u8,
    pub(crate) offers: Wares,
    /// What a shop has left, and a bit for each of its choices that has been made.
    pub(crate) stock: Wares,
    pub(crate) chosen: u8,
    pub(crate) seen: SmallVec<[EventId; 24]>,
    pub(crate) news: SmallVec<[News; 12]>,
    pub(crate) gifts: Gifts,
}

/// What a run is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RunStep {
    /// The current stage's fight.
    Fight,
    /// The player's pick among its options.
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
    /// That is not among the offers or the options.
    #[error("that is not on offer")]
    NotOnOffer,
    /// The player has too few coins.
    #[error("that costs more coins than the player has")]
    TooDear,
    /// The player lacks what the option needs, has no room for what it gives, or has had it already.
    #[error("that option is not open to the player")]
    Closed,
}

impl Run {
    pub fn new(tables: &Tables, outset: &Outset, key: DiceKey) -> Self {
        let mut run = Self {
            id: outset.id,
            level: outset.level,
            key,
            stage: 0,
            hero: outset.hero.clone(),
            step: RunStep::Fight,
            map: Map::default(),
            fought: None,
            place: Place::Door,
            picks: 0,
            offers: Wares::new(),
            stock: Wares::new(),
            chosen: 0,
            seen: SmallVec::new(),
            news: SmallVec::new(),
            gifts: outset.gifts.clone(),
        };
        if tables.runs[run.id].has_map {
            run.draw_map(tables, 0);
            run.map.ways_on().take(1).for_each(|column| run.map.go(column));
        }
        run.enter(tables);
        run
    }

    pub fn id(&self) -> RunId {
        self.id
    }

    pub fn level(&self) -> RunLevel {
        self.level
    }

    #[inline]
    pub fn step(&self) -> RunStep {
        self.step
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if let RunStep::Over(outcome) = self.step { Some(outcome) } else { None }
    }

    /// The current floor, from 0.
    pub fn stage(&self) -> usize {
        self.stage.into()
    }

    pub fn hero(&self) -> &Hero {
        &self.hero
    }

    /// That of the act that it is in, or is about to enter.
    pub fn map(&self) -> Option<&Map> {
        (self.map.floors() > 0).then_some(&self.map)
    }

    /// The act that it is in, and the node of that act that it is at. Between two acts there is none.
    pub fn position(&self) -> Option<(usize, usize)> {
        let node = self.map().map_or(Some(self.stage()), |map| map.current().map(usize::from))?;
        Some((self.map.act(), node))
    }

    pub fn node<'t>(&self, tables: &'t Tables) -> Option<&'t Node> {
        let (act, node) = self.position()?;
        tables.runs[self.id].acts[act].nodes.get(node)
    }

    /// What the latest pick, or the end of the latest fight, did.
    pub fn news(&self) -> &[News] {
        &self.news
    }

    /// Whether a fight with these dice and this outcome can be given to [`finish`](Self::finish).
    pub fn awaits(&self, key: DiceKey, outcome: Option<Outcome>) -> Result<Outcome, RunRefusal> {
        match self.step {
            RunStep::Fight if key == self.fight_key() => outcome.ok_or(RunRefusal::FightGoesOn),
            RunStep::Fight => Err(RunRefusal::WrongFight),
            _ => Err(RunRefusal::WrongStep),
        }
    }

    /// Takes the result of the fight that it [awaits](Self::awaits), and the player as that left it.
    /// The fight of the last floor's own node wins the run.
    pub fn finish(&mut self, tables: &Tables, outcome: Outcome, hero: Hero) {
        self.hero = hero;
        self.news.clear();
        let is_last = self.stage() + 1 == tables.runs[self.id].floors();
        if outcome != Outcome::Win || (is_last && self.place == Place::Door) {
            return self.end(outcome);
        }
        self.hero.hp = self.hero.hp.max(1);
        self.run_on_win(tables);
        self.go_on(tables);
    }

    /// Picks one of its [`options`](Self::options), and goes on to the next thing that it waits for.
    pub fn pick(&mut self, tables: &Tables, option: usize) -> Result<(), RunRefusal> {
        if self.step != RunStep::Choice {
            return Err(RunRefusal::WrongStep);
        }
        let entry = *self.options(tables).get(option).ok_or(RunRefusal::NotOnOffer)?;
        entry.obstacle.map_or(Ok(()), Err)?;
        self.news.clear();
        self.pay(entry.price);
        self.answer(tables, option, entry.pick);
        Ok(())
    }

    /// The option that takes the thing with this id, or with none, that leaves.
    pub fn option_for(&self, tables: &Tables, id: Option<&str>) -> Result<usize, RunRefusal> {
        let is_meant = |pick| match pick {
            Pick::Take(thing) => id == Some(&tables.things[thing].label.id),
            other => other == Pick::Leave && id.is_none(),
        };
        match self.options(tables).iter().position(|entry| is_meant(entry.pick)) {
            _ if self.step != RunStep::Choice => Err(RunRefusal::WrongStep),
            found => found.ok_or(RunRefusal::NotOnOffer),
        }
    }
}

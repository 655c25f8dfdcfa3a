//! The fights of a run: how each begins, and what the player takes from it.

use bossforge_core::saved::Names;
use bossforge_core::{EncounterId, Label, Outcome, Percent, Time};
use bossforge_run::rules::{RunId, Tables, ThingKind};
use bossforge_run::{Bout, Hero, Outset, Run, RunHost, RunLevel, RunRefusal};

use crate::fight::Fight;
use crate::rules::{Level, Rules};
use crate::setup::Setup;

/// What holds for every fight of a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course {
    pub outset: Outset,
    pub max_turns: Time,
    pub is_hosted: bool,
}

impl Course {
    pub fn new(rules: &Rules, id: RunId, level: Level, max_turns: Time) -> Self {
        let outset = Outset::new(&rules.run, id, level.into(), rules.player.hero());
        Self { outset, max_turns, is_hosted: !rules.has_player() }
    }

    pub fn setup(&self, rules: &Rules, bout: &Bout, hero: &Hero) -> Setup {
        Setup {
            encounter: bout.encounter,
            level: self.outset.level.into(),
            boost: bout.boost,
            elite: bout.elite,
            environment: rules.encounters[bout.encounter].environment.or(bout.environment),
            phase: None,
            is_hosted: self.is_hosted,
            max_turns: self.max_turns,
            hero: hero.clone(),
        }
    }
}

impl Fight {
    /// The player who began it as `hero`, as it is now. HP, coins and items carry over.
    pub fn hero_now(&self, rules: &Rules, hero: &Hero) -> Hero {
        let (things, mut now) = (&rules.run.things, hero.clone());
        (now.hp, now.coins) = (self.player.hp.min(hero.max_hp), self.coins);
        for (id, _) in hero.changes().filter(|(id, _)| things[*id].kind == ThingKind::Item) {
            let left = self.items().iter().find(|(other, _)| *other == id);
            now.set_copies(things, id, left.map_or(0, |(_, count)| *count));
        }
        now
    }

    /// Gives its result to the run that waits for it.
    pub fn report_to(&self, rules: &Rules, run: &mut Run) -> Result<Outcome, RunRefusal> {
        let outcome = match run.awaits(self.key, self.outcome) {
            Err(RunRefusal::WrongStep) => Err(RunRefusal::WrongStep),
            _ if run.level() != self.level.into() => Err(RunRefusal::WrongFight),
            awaited => awaited,
        }?;
        run.finish(&rules.run, outcome, self.hero_now(rules, run.hero()));
        Ok(outcome)
    }
}

impl RunHost for Rules {
    fn tables(&self) -> &Tables {
        &self.run
    }

    fn encounter(&self, id: EncounterId) -> &Label {
        &self.encounters[id].label
    }

    fn is_in_turns(&self) -> bool {
        true
    }

    fn names(&self) -> Names<'static> {
        Names::default().with_table(&self.encounters).with_table(&self.difficulties)
    }

    fn more_elites(&self, level: RunLevel) -> Percent {
        let tiers = Level::from(level).tiers(self);
        Percent::from_millionths(tiers.map(|tier| tier.elites.millionths()).sum())
    }

    fn next_level(&self, level: RunLevel) -> Option<String> {
        Level::from(level).unlocks(self).map(|level| level.name(self))
    }
}

impl From<RunLevel> for Level {
    fn from(RunLevel { difficulty, number }: RunLevel) -> Self {
        Self { difficulty, number }
    }
}

impl From<Level> for RunLevel {
    fn from(Level { difficulty, number }: Level) -> Self {
        Self { difficulty, number }
    }
}

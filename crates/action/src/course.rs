//! The fights of a run: how each begins, and what the first player takes from it.

use bossforge_core::saved::Names;
use bossforge_core::{EncounterId, Label, Outcome, Time};
use bossforge_run::rules::{RunId, Tables};
use bossforge_run::{Bout, Hero, Outset, Run, RunHost, RunLevel, RunRefusal};

use crate::fight::Fight;
use crate::rules::{Gear, Loadout, Rules, Sheet};
use crate::setup::Setup;
use crate::state::PLAYER;

/// What holds for every fight of a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course {
    pub outset: Outset,
    /// How the player would begin a fight by itself.
    pub usual: Setup,
    /// With none, each encounter has its own.
    pub players: Option<u8>,
    pub max_ticks: Option<Time>,
}

impl Course {
    /// The player starts with the gear and the items of `usual`.
    pub fn new(rules: &Rules, id: RunId, usual: Setup) -> Self {
        let (things, mut hero) = (&rules.run.things, Hero::new(1, 0));
        for (item, count) in usual.build.iter().flat_map(|id| &rules.builds[*id].items) {
            hero.set_copies(things, rules.thing_of(Gear::Item(*item)), *count);
        }
        usual.loadout.worn().for_each(|gear| hero.gain(things, rules.thing_of(gear)));
        let max_hp = Sheet::new(rules, &usual.loadout).body.max_hp;
        (hero.hp, hero.max_hp) = (max_hp, max_hp);
        let level = RunLevel { difficulty: usual.difficulty, number: 1 };
        let outset = Outset::new(&rules.run, id, level, hero);
        Self { outset, usual, players: None, max_ticks: None }
    }

    pub fn setup(&self, rules: &Rules, bout: &Bout, hero: &Hero) -> Setup {
        let Loadout { stats, is_two_handed, .. } = self.usual.loadout;
        let mut loadout = Loadout { stats, is_two_handed, ..Loadout::default() };
        let worn = hero.worn().iter().filter_map(|id| rules.gear_of(*id));
        worn.for_each(|gear| loadout.put_on(rules, gear));
        let written = Setup::new(rules, bout.encounter);
        Setup {
            encounter: bout.encounter,
            boost: bout.boost,
            loadout,
            players: self.players.unwrap_or(written.players),
            max_ticks: self.max_ticks.unwrap_or(written.max_ticks),
            hero: Some(hero.clone().into()),
            ..self.usual.clone()
        }
    }
}

impl Fight {
    /// The first player, who began it as `hero`, as it is now. HP, gear and items carry over.
    pub fn hero_now(&self, rules: &Rules, hero: &Hero) -> Hero {
        let (things, own, mut now) = (&rules.run.things, &self.heroes[PLAYER], hero.clone());
        for (gear, count) in Gear::all(rules).zip(&own.inventory) {
            now.set_copies(things, rules.thing_of(gear), *count);
        }
        let worn = || own.loadout.worn().map(|gear| rules.thing_of(gear));
        worn().for_each(|id| now.wear(things, id));
        now.take_off(things, |id| worn().all(|other| other != id));
        now.hp = self.fighters[PLAYER].hp.min(now.max_hp);
        now
    }

    /// Gives its result to the run that waits for it.
    pub fn report_to(&self, rules: &Rules, run: &mut Run) -> Result<Outcome, RunRefusal> {
        let outcome = run.awaits(self.key, self.outcome)?;
        run.finish(&rules.run, outcome, self.hero_now(rules, run.hero()));
        Ok(outcome)
    }

    pub fn encounter(&self) -> EncounterId {
        self.encounter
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
        false
    }

    fn names(&self) -> Names<'static> {
        Names::default().with_table(&self.encounters).with_table(&self.difficulties)
    }
}

//! A run as JSON, and what a loaded one is held to.

use bossforge_core::saved::{Figure, InvalidSave, Json, Names, Saved};
use bossforge_core::{Hp, figure, saved};

use crate::hero::Hero;
use crate::news::News;
use crate::rules::{Tables, Things};
use crate::run::{Run, RunHost, RunLevel, RunStep};
use crate::visit::Place;

impl Tables {
    /// What a save calls things, runs and events, besides what `names` has.
    pub fn names(&self, names: Names<'static>) -> Names<'static> {
        let things = self.things.iter().map(|(id, thing)| (id, thing.name.clone()));
        names.with(things).with_table(&self.runs).with_table(&self.events)
    }
}

impl Run {
    pub fn save(&self, host: &dyn RunHost) -> Json {
        Saved::save(self, &host.tables().names(host.names()))
    }

    pub fn load(host: &dyn RunHost, json: &Json) -> Result<Self, InvalidSave> {
        let tables = host.tables();
        let mut run: Self = Saved::load(json, &tables.names(host.names()))?;
        InvalidSave::check([
            ("stage", run.is_on_a_floor(tables)),
            ("hero", run.hero.is_sound(&tables.things)),
            ("news", run.news.iter().all(|news| is_possible(tables, *news))),
        ])?;
        if (run.step, run.place, run.map()) == (RunStep::Choice, Place::Door, None) {
            // Format 1 began with no `place` and no `offers`. The same dice draw those again.
            run.go_on(tables);
        }
        let can_go_on = match run.step {
            RunStep::Fight => run.node(tables).is_some() && run.is_at_fight(tables),
            RunStep::Choice => run.options(tables).iter().any(|entry| entry.obstacle.is_none()),
            RunStep::Over(_) => true,
        };
        InvalidSave::check([("step", can_go_on)]).map(|()| run)
    }

    fn is_on_a_floor(&self, tables: &Tables) -> bool {
        let run = &tables.runs[self.id];
        let Some(map) = self.map() else {
            let to_come = usize::from(self.step == RunStep::Choice);
            return !run.has_map
                && self.map.act() == 0
                && self.fought.is_none()
                && self.place != Place::Route
                && self.stage() + to_come < run.floors();
        };
        let has_site = self.fought.is_some_and(|site| {
            run.acts.get(usize::from(site.act)).is_some_and(|it| it.nodes.len() > site.node.into())
        });
        run.has_map
            && has_site
            && run.acts.get(map.act()).is_some_and(|act| map.is_sound(act))
            && self.stage() + 1 == run.first_floor(map.act()) + map.trail().len()
            && (self.place == Place::Route || !map.trail().is_empty())
    }

    /// The same run under a changed pack, unless that lacks something that the run has come to. The
    /// player keeps its wounds. `starts` is one who has no things yet, under each of the two packs.
    pub fn under(&self, [old, new]: [&dyn RunHost; 2], starts: [&Hero; 2]) -> Option<Self> {
        let mut run = Self::load(new, &self.save(old)).ok()?;
        let totals = |hero: &Hero, start: &Hero, things: &Things| {
            let [max_hp, max_defense] = hero.bonuses(things);
            [i64::from(start.max_hp) + i64::from(max_hp), (start.max_defense + max_defense).into()]
        };
        let before = totals(&self.hero, starts[0], &old.tables().things);
        let after = totals(&run.hero, starts[1], &new.tables().things);
        let moved = |now: Hp, at: usize| figure(i64::from(now) + after[at] - before[at]);
        let hero = &mut run.hero;
        (hero.max_hp, hero.hp) = (moved(hero.max_hp, 0).max(1), moved(hero.hp, 0).max(1));
        hero.max_defense = moved(hero.max_defense, 1).max(0);
        Some(run)
    }
}

fn is_possible(tables: &Tables, news: News) -> bool {
    let News::Outcome { event, choice, outcome } = news else { return true };
    let choice = tables.events[event].choices.get(usize::from(choice));
    choice.is_some_and(|choice| usize::from(outcome) < choice.outcomes.len())
}

saved! { enum RunStep { Fight, Choice, Over(outcome) } }
saved!(RunLevel { difficulty, number: Figure });
saved!(Run { id, level, key, stage, hero, step } added {
    map, fought, place, picks, offers, stock, chosen, seen, news, gifts
});

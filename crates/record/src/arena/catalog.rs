//! What an `action` pack holds.

use std::collections::BTreeSet;

use bossforge_action::rules::{EnemyId, Gear, Member, Rules, Side};
use bossforge_core::{Id, Label};
use bossforge_run::RunHost;
use bossforge_run::rules::ThingKind;
use bossforge_words::Unit;

use crate::catalog::{Catalog, Enemy, labels, owned};

fn enemy(rules: &Rules, id: EnemyId) -> Enemy<'_> {
    let it = &rules.enemies[id];
    let (selector, phases) = (&it.mind.selector, &it.mind.phases);
    let (label, rank, hp, attack) = (&it.label, it.rank, it.hp, it.attack);
    Enemy { index: id.index(), label, rank, hp, attack, selector, phases }
}

/// Those that some weapon is of.
fn categories(rules: &Rules) -> Vec<&Label> {
    let mut all = Vec::new();
    for category in rules.weapons.rows().iter().filter_map(|weapon| weapon.category.as_ref()) {
        if !all.contains(&category) {
            all.push(category);
        }
    }
    all
}

impl Catalog for Rules {
    fn unit(&self) -> Unit {
        Unit::Ticks
    }

    fn enemies(&self) -> Vec<Enemy<'_>> {
        self.enemies.iter().map(|(id, _)| enemy(self, id)).collect()
    }

    fn encounters(&self) -> Vec<&Label> {
        labels(&self.encounters)
    }

    fn members(&self, encounter: &str) -> Vec<Enemy<'_>> {
        let found = self.encounters.find(encounter).into_iter();
        found.flat_map(|id| &self.encounters[id].members).map(|it| enemy(self, it.enemy)).collect()
    }

    fn foes(&self, encounter: &str) -> Vec<Enemy<'_>> {
        let members =
            self.encounters.find(encounter).into_iter().flat_map(|id| &self.encounters[id].members);
        let is_fought = |it: &&Member| {
            it.is_goal || !(it.side == Side::PLAYERS || self.enemies[it.enemy].is_prop)
        };
        members.filter(is_fought).map(|it| enemy(self, it.enemy)).collect()
    }

    fn run_host(&self) -> Option<&dyn RunHost> {
        Some(self)
    }

    fn summoned(&self, id: &str) -> Vec<&Label> {
        let encounters = self.fights_in(id).into_iter().filter_map(|id| self.encounters.find(id));
        let mut known = BTreeSet::from_iter(self.cast(id).iter().map(|kind| kind.index));
        let kinds = encounters.flat_map(|id| &self.encounters[id].summonable);
        kinds.filter(|kind| known.insert(kind.index())).map(|it| &self.enemies[*it].label).collect()
    }

    fn zones_in(&self, id: &str) -> Vec<&Label> {
        let kinds = self.kinds_in(id).into_iter().filter_map(|it| self.enemies.find(&it.id));
        let zones = BTreeSet::from_iter(kinds.flat_map(|it| self.zones_of(&self.enemies[it])));
        zones.into_iter().map(|it| &self.zones[it].label).collect()
    }

    fn things(&self) -> Vec<(&'static str, Vec<&Label>)> {
        let items = Gear::all(self).filter(|gear| matches!(gear, Gear::Item(_)));
        let rolls = self.player.rolls.iter().map(|roll| &self.actions[roll.action].label);
        let zones = |are_hazards: bool| {
            let kinds = self.zones.rows().iter().filter(move |it| it.is_hazard() == are_hazards);
            kinds.map(|it| &it.label)
        };
        vec![
            ("run", labels(&self.run.runs)),
            ("event", labels(&self.run.events)),
            ("relic", owned(&self.run, ThingKind::Relic)),
            ("build", labels(&self.builds)),
            ("weapon", labels(&self.weapons)),
            ("shield", labels(&self.shields)),
            ("armor", labels(&self.armors)),
            ("part", labels(&self.parts)),
            ("item", items.map(|gear| gear.label(self)).collect()),
            ("roll", rolls.collect()),
            ("category", categories(self)),
            ("curve", labels(&self.curves)),
            ("loot", labels(&self.loot)),
            ("status", labels(&self.statuses)[..self.statuses.len() - self.relics.len()].to_vec()),
            ("arena", labels(&self.arenas)),
            ("hazard", zones(true).collect()),
            ("zone", zones(false).collect()),
            ("damage_type", labels(&self.damage_types)),
            ("resource", labels(&self.resources)),
            ("difficulty", labels(&self.difficulties)),
            ("bot", labels(&self.bots)),
        ]
    }
}

//! What a `turn` pack holds.

use std::collections::BTreeSet;

use bossforge_core::{Id, Label};
use bossforge_run::RunHost;
use bossforge_run::rules::ThingKind;
use bossforge_turn::rules::{Action, EnemyId, Level, Member, Rules};
use bossforge_words::Unit;

use crate::catalog::{Catalog, Enemy, labels, owned};

fn enemy(rules: &Rules, id: EnemyId) -> Enemy<'_> {
    let it = &rules.enemies[id];
    let (selector, phases) = (&it.mind.selector, &it.mind.phases);
    let (label, rank, hp, attack) = (&it.label, it.rank, it.hp, it.attack);
    Enemy { index: id.index(), label, rank, hp, attack, selector, phases }
}

impl Catalog for Rules {
    fn unit(&self) -> Unit {
        Unit::Turns
    }

    fn enemies(&self) -> Vec<Enemy<'_>> {
        self.enemies.iter().map(|(id, _)| enemy(self, id)).collect()
    }

    fn encounters(&self) -> Vec<&Label> {
        labels(&self.encounters)
    }

    fn members(&self, encounter: &str) -> Vec<Enemy<'_>> {
        let member = |member: &Member| {
            let kind = enemy(self, member.enemy);
            Enemy { hp: kind.hp.map(|hp| member.hp.of(hp)), ..kind }
        };
        let found = self.encounters.find(encounter).into_iter();
        found.flat_map(|id| &self.encounters[id].members).map(member).collect()
    }

    fn run_host(&self) -> Option<&dyn RunHost> {
        Some(self)
    }

    fn summoned(&self, id: &str) -> Vec<&Label> {
        let mut kinds: Vec<EnemyId> =
            self.cast(id).iter().map(|it| Id::from_index(it.index)).collect();
        let (mut known, cast, mut done) = (BTreeSet::from_iter(kinds.clone()), kinds.len(), 0);
        while let Some(&kind) = kinds.get(done) {
            for effect in self.enemies[kind].mind.effects() {
                if let Action::Summon(it) | Action::Split(it) = &effect.action
                    && known.insert(it.enemy)
                {
                    kinds.push(it.enemy);
                }
            }
            done += 1;
        }
        kinds[cast..].iter().map(|kind| &self.enemies[*kind].label).collect()
    }

    fn difficulties(&self) -> Vec<String> {
        let first = |(difficulty, _)| Level { difficulty, number: 1 }.name(self);
        self.difficulties.iter().map(first).collect()
    }

    fn things(&self) -> Vec<(&'static str, Vec<&Label>)> {
        let statuses = self.statuses.rows().iter().filter(|status| !status.is_relic);
        vec![
            ("run", labels(&self.run.runs)),
            ("event", labels(&self.run.events)),
            ("difficulty", labels(&self.difficulties)),
            ("elite", labels(&self.elites)),
            ("environment", labels(&self.environments)),
            ("upgrade", owned(&self.run, ThingKind::Upgrade)),
            ("relic", owned(&self.run, ThingKind::Relic)),
            ("item", owned(&self.run, ThingKind::Item)),
            ("status", statuses.map(|status| &status.label).collect()),
            ("block", labels(&self.board.blocks)),
            ("card", labels(&self.deck.cards)),
            ("bot", labels(&self.bots)),
        ]
    }
}

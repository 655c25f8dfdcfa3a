//! What a pack of bosses alone holds. Each boss is an encounter.

use bossforge_boss::{Bosses, Rank};
use bossforge_core::{Between, Label};
use bossforge_words::Unit;

use crate::catalog::{Catalog, Enemy, labels};

impl Catalog for Bosses {
    fn unit(&self) -> Unit {
        if self.list.first().is_some_and(|it| it.counts_turns()) {
            Unit::Turns
        } else {
            Unit::Ticks
        }
    }

    fn enemies(&self) -> Vec<Enemy<'_>> {
        let enemies = self.list.iter().enumerate().map(|(index, boss)| Enemy {
            index,
            label: &boss.label,
            rank: Rank::Boss,
            hp: Between::exactly(boss.hp),
            attack: Between::exactly(0),
            selector: &boss.mind.selector,
            phases: &boss.mind.phases,
        });
        enemies.collect()
    }

    fn encounters(&self) -> Vec<&Label> {
        self.list.iter().map(|boss| &boss.label).collect()
    }

    fn members(&self, encounter: &str) -> Vec<Enemy<'_>> {
        self.enemies().into_iter().filter(|enemy| enemy.label.id == encounter).collect()
    }

    fn things(&self) -> Vec<(&'static str, Vec<&Label>)> {
        vec![("difficulty", vec![&self.normal]), ("bot", labels(&self.bots))]
    }
}

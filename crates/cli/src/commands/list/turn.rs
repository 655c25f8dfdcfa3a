//! The enemies of a `turn` pack.

use bossforge_core::{Between, Lang};
use bossforge_pack::{Problem, level_named};
use bossforge_turn::rules::{CardId, EnemyRules, Level, Rules};
use bossforge_words::{Arg, card, msg};
use serde_json::json;

use super::enemies::{Enemies, Listed};
use crate::lines::keyword;
use crate::table::{Table, headings, row};

pub fn level(rules: &Rules, name: Option<&str>) -> Result<Level, Problem> {
    name.map_or(Ok(Level::default()), |name| level_named(rules, name))
}

/// An enemy's HP and attack at a level.
pub fn scaled(rules: &Rules, enemy: &EnemyRules, level: Level) -> (Between, Between) {
    let scale = level.scale(rules);
    (enemy.hp.map(|hp| scale.hp.of(hp).max(1)), enemy.attack.map(|attack| scale.attack.of(attack)))
}

pub fn copies(rules: &Rules, id: CardId) -> usize {
    rules.deck.start.iter().filter(|other| **other == id).count()
}

fn cards(rules: &Rules) -> Table {
    let headings = headings!["card", "name", "copies", "card-cost", "card-text"];
    let mut table = Table::headed("<<>><", headings);
    for (id, it) in rules.deck.cards.iter() {
        let (label, text) = (&it.label, card::text(rules, it));
        table.push(row![&label.id, label, copies(rules, id), card::cost(it), text]);
    }
    table
}

impl Listed for Rules {
    fn list(&self, difficulty: Option<&str>, lang: Lang) -> Result<Enemies, Problem> {
        let headings = headings!["enemy", "name", "rank", "role", "hp", "attack"];
        let (mut all, level) =
            (Enemies::new(Table::headed("<<<<>", headings)), level(self, difficulty)?);
        for enemy in self.enemies.rows() {
            let ((hp, attack), label) = (scaled(self, enemy, level), &enemy.label);
            let role = Arg::list(enemy.role.map(|role| msg!("role", role = keyword(role))));
            let rank = msg!("rank", rank = keyword(enemy.rank));
            all.table.push(row![&label.id, label, rank, role, hp, attack]);
            all.json.push(json!({
                "id": label.id,
                "name": label.name_in(lang),
                "hp": hp,
                "attack": attack,
                "defense": enemy.defense,
                "rank": enemy.rank,
                "role": enemy.role,
            }));
        }
        all.cards = (!self.deck.cards.is_empty()).then(|| cards(self));
        Ok(all)
    }
}

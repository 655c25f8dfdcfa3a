//! The enemies of a `boss` pack.

use bossforge_boss::{BossRules, Bosses};
use bossforge_core::Lang;
use bossforge_pack::{Problem, RuleSetKind};
use serde_json::json;

use super::enemies::{Enemies, Listed};
use crate::table::{Table, headings, row};

impl Listed for Bosses {
    fn list(&self, difficulty: Option<&str>, lang: Lang) -> Result<Enemies, Problem> {
        if difficulty.is_some() {
            return Err(RuleSetKind::Boss.lacks("--difficulty"));
        }
        let headings = headings!["enemy", "name", "hp", "phases", "moves"];
        let mut all = Enemies::new(Table::headed("<<>", headings));
        for BossRules { label, hp, mind, .. } in self.list.iter().map(|it| &**it) {
            let (phases, moves) = (mind.phases.list.len(), mind.selector.moves.len());
            all.table.push(row![&label.id, label, *hp, phases, moves]);
            all.json.push(json!({ "id": label.id, "name": label.name_in(lang), "hp": hp }));
        }
        Ok(all)
    }
}

//! The list of enemies, whose columns each rule set chooses.

use bossforge_core::Lang;
use bossforge_pack::Problem;
use bossforge_record::RuleSet;
use serde_json::Value;

use crate::table::Table;

pub trait Listed: RuleSet {
    fn list(&self, difficulty: Option<&str>, lang: Lang) -> Result<Enemies, Problem>;
}

/// The same, for either form of output.
pub struct Enemies {
    pub table: Table,
    pub json: Vec<Value>,
    /// The pack's cards, if it has any.
    pub cards: Option<Table>,
}

impl Enemies {
    pub fn new(table: Table) -> Self {
        Self { table, json: Vec::new(), cards: None }
    }
}

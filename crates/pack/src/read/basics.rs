//! The built-in packs without their fights: a player, gear and statuses for enemies of one's own.

use super::{read_built_in, take};
use crate::RuleSet;
use crate::problem::Problems;
use crate::tree::Tree;

/// Each one's name, the pack that it is taken from, and its rules.
pub(super) const ALL: [(&str, &str, RuleSet); 2] =
    [("match-basics", "match", RuleSet::Turn), ("souls-basics", "souls", RuleSet::Action)];

#[cfg(feature = "sheets")]
pub(crate) fn name(rules: RuleSet) -> Option<&'static str> {
    ALL.iter().find(|(.., own)| *own == rules).map(|(name, ..)| *name)
}

pub(crate) fn read(name: &str) -> Option<Result<Tree, Problems>> {
    let (_, whole, _) = ALL.iter().find(|(own, ..)| *own == name)?;
    Some(read_built_in(whole)?.map(|mut tree| {
        for key in ["enemy", "encounter", "run", "target", "scenario"] {
            take(&mut tree.0, key);
        }
        tree
    }))
}

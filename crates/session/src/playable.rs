//! A pack that has fights, under either rule set.

use std::sync::Arc;

use bossforge_action::rules as action;
use bossforge_pack::{Content, Pack, Problem, RuleSet};
use bossforge_turn::rules as turn;

#[derive(Clone, Debug)]
pub(crate) struct PlayablePack {
    pub(crate) pack: Arc<Pack>,
    pub(crate) compiled: PackRules,
}

#[derive(Clone, Debug)]
pub(crate) enum PackRules {
    Battle(Arc<turn::Rules>),
    Arena(Arc<action::Rules>),
}

impl PlayablePack {
    pub(crate) fn new(pack: Pack) -> Result<Self, Problem> {
        let compiled = match &pack.content {
            Content::Turn(rules) => PackRules::Battle(rules.clone()),
            Content::Action(rules) => PackRules::Arena(rules.clone()),
            other => return Err(other.is_not(RuleSet::Turn)),
        };
        Ok(Self { pack: pack.into(), compiled })
    }

    pub(crate) fn rule_set(&self) -> RuleSet {
        self.pack.content.rule_set()
    }

    pub(crate) fn is_same(&self, other: &Self) -> bool {
        self.pack.tree.to_bundle() == other.pack.tree.to_bundle()
    }
}

//! A fight counts its enemies by kind in a list of fixed size. This refuses an encounter that could
//! see more kinds than that.

use std::collections::BTreeSet;

use bossforge_turn::MAX_KINDS;
use bossforge_turn::rules::{Action, Effect, Encounter, EnemyId, Rules};
use bossforge_words::msg;

use crate::problem::Problems;
use crate::tree::At;

pub(super) fn check<'a>(
    rules: &Rules,
    ids: impl Iterator<Item = At<&'a str>>,
    problems: &mut Problems,
) {
    let summoned_anywhere: BTreeSet<_> = rules.shared_effects().filter_map(summoned).collect();

    for (id, encounter) in ids.zip(rules.encounters.rows()) {
        if kinds(rules, encounter, &summoned_anywhere).len() > MAX_KINDS {
            problems.error(&id.origin, msg!("too-many-kinds", id = id.value, most = MAX_KINDS));
        }
    }
}

fn summoned(effect: &Effect) -> Option<EnemyId> {
    match &effect.action {
        Action::Summon(summon) | Action::Split(summon) => Some(summon.enemy),
        _ => None,
    }
}

/// Every kind of enemy that an encounter can see. It stops looking once there are too many.
fn kinds(
    rules: &Rules,
    encounter: &Encounter,
    summoned_anywhere: &BTreeSet<EnemyId>,
) -> Vec<EnemyId> {
    let members = encounter.members.iter().map(|member| member.enemy);
    let mut waiting: Vec<_> = members.chain(summoned_anywhere.iter().copied()).collect();
    let mut kinds = Vec::new();
    while let Some(kind) = waiting.pop().filter(|_| kinds.len() <= MAX_KINDS) {
        if !kinds.contains(&kind) {
            kinds.push(kind);
            waiting.extend(rules.enemies[kind].mind.effects().filter_map(summoned));
        }
    }
    kinds
}

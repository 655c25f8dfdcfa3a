//! A fight's state has a fixed size. This refuses an encounter that could need more: too many kinds
//! of enemy, or too many statuses on one actor.

use std::collections::BTreeSet;

use bossforge_core::StatusId;
use bossforge_turn::rules::{
    Action, Effect, Elite, Encounter, EnemyId, Environment, Rules, Stacking, Target,
};
use bossforge_turn::{MAX_KINDS, MAX_STATUSES};
use bossforge_words::msg;

use crate::problem::Problems;
use crate::tree::At;

/// A status, and whether this is an amount of it that is kept apart for its turns.
type Entry = (StatusId, bool);

pub(super) fn check<'a>(
    rules: &Rules,
    ids: impl Iterator<Item = At<&'a str>>,
    problems: &mut Problems,
) {
    let of_elites = rules.elites.rows().iter().map(|elite| &elite.on_spawn);
    let of_tiers = rules
        .difficulties
        .rows()
        .iter()
        .flat_map(|difficulty| &difficulty.tiers)
        .map(|tier| &tier.bosses);
    let of_environments = rules.environments.rows().iter().map(|environment| &environment.enemies);
    let of_statuses = rules.statuses.rows().iter().flat_map(|status| {
        status.reactions.iter().map(|reaction| &reaction.effects).chain([&status.on_turn])
    });
    let anyones = of_elites.chain(of_tiers).chain(of_environments).chain(of_statuses).flatten();
    let summoned_anywhere: BTreeSet<_> = anyones.filter_map(summoned).collect();

    for (id, encounter) in ids.zip(rules.encounters.rows()) {
        let kinds = kinds(rules, encounter, &summoned_anywhere);
        if kinds.len() > MAX_KINDS {
            problems.error(&id.origin, msg!("too-many-kinds", id = id.value, most = MAX_KINDS));
        } else if !statuses_fit(rules, &kinds) {
            problems
                .error(&id.origin, msg!("too-many-statuses", id = id.value, most = MAX_STATUSES));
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
    let mut waiting: Vec<_> = encounter
        .members
        .iter()
        .map(|member| member.enemy)
        .chain(summoned_anywhere.iter().copied())
        .collect();
    let mut kinds = Vec::new();
    while let Some(kind) = waiting.pop().filter(|_| kinds.len() <= MAX_KINDS) {
        if !kinds.contains(&kind) {
            kinds.push(kind);
            waiting.extend(rules.enemies[kind].mind.effects().filter_map(summoned));
        }
    }
    kinds
}

/// The effects that can run in any fight.
struct Everywhere<'r> {
    by_player: Vec<&'r Effect>,
    by_enemies: Vec<&'r Effect>,
}

impl<'r> Everywhere<'r> {
    /// As if a fight had all of these environments, and each enemy all of these elite modifiers.
    fn new(rules: &'r Rules, environments: &'r [Environment], elites: &'r [Elite]) -> Self {
        let by_player = (rules.board.blocks.rows().iter().map(|block| &block.effects))
            .chain(rules.upgrades.rows().iter().map(|upgrade| &upgrade.on_start))
            .chain(environments.iter().map(|environment| &environment.player))
            .chain([&rules.player.on_start]);
        let tiers = rules.difficulties.rows().iter().flat_map(|difficulty| &difficulty.tiers);
        let by_enemies = (tiers.map(|tier| &tier.bosses))
            .chain(environments.iter().map(|environment| &environment.enemies))
            .chain(elites.iter().map(|elite| &elite.on_spawn));
        Self {
            by_player: by_player.flatten().collect(),
            by_enemies: by_enemies.flatten().collect(),
        }
    }
}

/// Whether every actor's statuses fit, in each environment and with each elite modifier. Most packs
/// fit even with all of them at once, which is quicker to find.
fn statuses_fit(rules: &Rules, kinds: &[EnemyId]) -> bool {
    fn each<T>(all: &[T]) -> impl Iterator<Item = &[T]> {
        all.chunks(1).chain(all.is_empty().then_some(all))
    }
    let (environments, elites) = (rules.environments.rows(), rules.elites.rows());
    let fits = |environments, elites| {
        most_statuses(rules, kinds, &Everywhere::new(rules, environments, elites)) <= MAX_STATUSES
    };
    2 * rules.statuses.len() <= MAX_STATUSES
        || fits(environments, elites)
        || each(environments).all(|environment| each(elites).all(|elite| fits(environment, elite)))
}

fn entry(rules: &Rules, effect: &Effect) -> Option<Entry> {
    match effect.action {
        Action::Status { id, turns, .. } => {
            Some((id, turns > 0 && rules.statuses[id].stacking == Stacking::Add))
        }
        _ => None,
    }
}

/// The most entries that any one actor could hold. Actor 0 is the player, and the rest are `kinds`.
fn most_statuses(rules: &Rules, kinds: &[EnemyId], everywhere: &Everywhere) -> usize {
    let mut waiting: Vec<(usize, &Effect)> =
        everywhere.by_player.iter().map(|effect| (0, *effect)).collect();
    for (actor, kind) in (1..).zip(kinds) {
        waiting.extend(
            rules.enemies[*kind]
                .mind
                .effects()
                .chain(everywhere.by_enemies.iter().copied())
                .map(|effect| (actor, effect)),
        );
    }
    let mut held = vec![BTreeSet::new(); kinds.len() + 1];
    while let Some((actor, effect)) = waiting.pop() {
        let Some(entry) = entry(rules, effect) else { continue };
        let reached = match (effect.target, effect.target.is_other_side(), actor) {
            (Target::Own, ..) => actor..=actor,
            (_, true, 1..) | (_, false, 0) => 0..=0,
            _ => 1..=kinds.len(),
        };
        for holder in reached.filter(|holder| held[*holder].insert(entry)) {
            let status = &rules.statuses[entry.0];
            let effects = status
                .on_turn
                .iter()
                .chain(status.reactions.iter().flat_map(|reaction| &reaction.effects));
            waiting.extend(effects.map(|effect| (holder, effect)));
        }
    }
    held.iter().map(BTreeSet::len).max().unwrap_or(0)
}

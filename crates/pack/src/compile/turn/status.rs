//! Statuses.

use bossforge_boss::Reaction;
use bossforge_core::expr::{Stat, Var, Who};
use bossforge_core::{Id, StatusId, Table};
use bossforge_turn::rules::{Action, Amount, Effect, MODIFIERS, Rules, Status, Traits};
use bossforge_words::msg;

use super::catalogue::{Catalogue, Measure};
use super::effect::{EffectOwner, Effects};
use crate::compile::common::{label, name_taken};
use crate::compile::rule_set;
use crate::compile::run::relic_reactions;
use crate::expr::Scope;
use crate::problem::Problems;
use crate::schema::turn;
use crate::tree::At;

/// The pack's own, and then one for each relic.
pub(super) fn compile_all(
    pack: &turn::TurnPack,
    catalogue: &Catalogue,
    problems: &mut Problems,
) -> Table<StatusId, Status> {
    let (scope, limited) = (Scope { has_amount: true, ..catalogue.scope() }, &mut 0);
    let own = pack.status.each().map(|(id, keys)| {
        let reactions = reactions(keys, catalogue, problems);
        Status { reactions, ..compile(&id, keys, catalogue, problems) }.completed()
    });
    let mut all: Vec<_> = own.collect();
    for (id, turn::Relic { status: keys, .. }) in pack.relic.each() {
        let effects = Effects::new(catalogue, EffectOwner::Player);
        let reactions = relic_reactions(&effects, keys.reaction.items(), scope, limited, problems);
        let status = compile(&id, keys, catalogue, problems);
        all.push(Status { reactions, is_relic: true, ..status }.completed());
    }
    all.into_iter().collect()
}

fn reactions(
    keys: &turn::Status,
    catalogue: &Catalogue,
    problems: &mut Problems,
) -> Vec<Reaction<Effect>> {
    for reaction in keys.reaction.items() {
        let enemies_only = [
            reaction.cooldown.get().map(|given| ("cooldown", &given.origin)),
            reaction.max_uses.get().map(|given| ("max_uses", &given.origin)),
            reaction.r#move.get().map(|given| ("move", &given.origin)),
        ];
        for (key, origin) in enemies_only.into_iter().flatten() {
            let help = msg!("not-for-statuses-help");
            problems.error_with(origin, msg!("not-for-statuses", key), help);
        }
    }
    let scope = Scope { has_amount: true, ..catalogue.scope() };
    let effects = Effects::new(catalogue, EffectOwner::Anyone);
    let all = keys.reaction.items().iter();
    all.filter_map(|keys| rule_set::reaction(&effects, keys, scope, problems)).collect()
}

/// All but its reactions.
fn compile(
    id: &At<&str>,
    keys: &turn::Status,
    catalogue: &Catalogue,
    problems: &mut Problems,
) -> Status {
    let scope = Scope { has_amount: true, ..catalogue.scope() };
    if !matches!(
        Scope { has_damage: true, ..scope }.var(id),
        Some(Var::Of(Who::Own, Stat::Status(_))) | None
    ) {
        problems.push(name_taken(id));
    }
    let effects = Effects::new(catalogue, EffectOwner::Anyone);
    // In the order of `Modifier`.
    let modifiers = [
        keys.hit_bonus.get().and_then(|text| problems.keep(scope.quantity(text, None))),
        keys.dealt_percent.get().and_then(|text| scope.percentage(text, problems)),
        keys.taken_percent.get().and_then(|text| scope.percentage(text, problems)),
        keys.armor.get().and_then(|text| problems.keep(scope.quantity(text, None))),
        keys.evade_percent.get().and_then(|text| scope.percentage(text, problems)),
        keys.defend_bonus.get().and_then(|text| problems.keep(scope.quantity(text, None))),
        keys.defend_percent.get().and_then(|text| scope.percentage(text, problems)),
    ];
    let mut label = label(id, &keys.label);
    label.is_percentage = Measure::of(keys).is_percentage;
    Status {
        label,
        stacking: keys.stacking.word().unwrap_or_default(),
        countdown: keys.counts.word().unwrap_or_default(),
        shown: keys.shows.word().unwrap_or_default(),
        can_be_negative: keys.can_be_negative.is_true(),
        is_harmful: keys.harmful.is_true(),
        modifiers,
        traits: Traits::STUNS.only_if(keys.skips_turn.is_true())
            | Traits::UNTARGETABLE.only_if(keys.untargetable.is_true())
            | Traits::KEEPS_DEFENSE.only_if(keys.keeps_defense.is_true()),
        per_point: [0; MODIFIERS],
        adds_to: Vec::new(),
        on_turn: rule_set::effects(&effects, keys.on_turn.items(), scope, problems),
        on_turn_end: rule_set::effects(&effects, keys.on_turn_end.items(), scope, problems),
        decay: keys.decay.number().unwrap_or(0),
        reactions: Vec::new(),
        is_relic: false,
    }
}

/// A status that does not say whether it is harmful is so if it is mostly given to foes.
pub(super) fn find_harmful(rules: &mut Rules, pack: &turn::TurnPack) {
    let mut votes = vec![0; rules.statuses.len()];
    for effect in rules.effects() {
        if let Action::Status { id, amount, is_debuff, .. } = &effect.action
            && !matches!(amount, Amount::Fixed(..0) | Amount::Between(..0, _))
            && let Some(votes) = votes.get_mut(id.index())
        {
            *votes += if *is_debuff || effect.target.is_other_side() { 1 } else { -1 };
        }
    }
    let statuses = rules.statuses.rows_mut().iter_mut().zip(pack.status.each());
    for ((status, (_, keys)), votes) in statuses.zip(votes) {
        status.is_harmful |= keys.harmful.is_absent() && votes > 0;
    }
}

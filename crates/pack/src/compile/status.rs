//! Statuses.

use bossforge_core::Number;
use bossforge_core::expr::{Expr, Stat, Var, Who};
use bossforge_turn::rules::{Status, Traits};
use bossforge_words::msg;

use super::effect::{Effects, Runner};
use super::turn::Catalogue;
use super::{label, mind};
use crate::expr::Scope;
use crate::problem::{Problem, Problems};
use crate::schema::turn;
use crate::tree::At;

pub(super) fn compile(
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
        problems.push(
            Problem::at(&id.origin, msg!("name-taken", name = id.value)).help(msg!("rename-help")),
        );
    }
    let effects = Effects { catalogue, runner: Runner::Anyone };
    let hundred = Some(&Expr::Constant(Number::whole(100)));
    // In the order of `Modifier`. Where the figure is a percentage, it may be written as one.
    let modifiers = [
        (&keys.hit_bonus, None),
        (&keys.dealt_percent, hundred),
        (&keys.taken_percent, hundred),
        (&keys.armor, None),
        (&keys.evade_percent, hundred),
    ];
    for reaction in keys.reaction.items() {
        let enemies_only = [
            reaction.cooldown.get().map(|given| ("cooldown", &given.origin)),
            reaction.max_uses.get().map(|given| ("max_uses", &given.origin)),
            reaction.r#move.get().map(|given| ("move", &given.origin)),
        ];
        for (key, origin) in enemies_only.into_iter().flatten() {
            problems.push(
                Problem::at(origin, msg!("not-for-statuses", key = key))
                    .help(msg!("not-for-statuses-help")),
            );
        }
    }
    Status {
        label: label(id, &keys.label),
        stacking: keys.stacking.word().unwrap_or_default(),
        countdown: keys.counts.word().unwrap_or_default(),
        shown: keys.shows.word().unwrap_or_default(),
        can_be_negative: keys.can_be_negative.is_true(),
        modifiers: modifiers.map(|(text, whole)| problems.keep(scope.quantity(text.get()?, whole))),
        traits: Traits::STUNS.only_if(keys.skips_turn.is_true())
            | Traits::UNTARGETABLE.only_if(keys.untargetable.is_true()),
        per_point: [0; 5],
        on_turn: mind::effects(&effects, keys.on_turn.items(), scope, problems),
        decay: keys.decay.number().unwrap_or(0),
        reactions: keys
            .reaction
            .items()
            .iter()
            .filter_map(|keys| mind::reaction(&effects, keys, scope, problems))
            .collect(),
    }
    .completed()
}

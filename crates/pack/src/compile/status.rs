//! Statuses.

use bossforge_core::Number;
use bossforge_core::expr::{Expr, Stat, Var, Who};
use bossforge_turn::rules::{Stacking, Status, Traits};
use bossforge_words::msg;

use super::effect::{Effects, Runner};
use super::turn::Catalogue;
use super::{label, rule_set};
use crate::expr::Scope;
use crate::problem::{Problem, Problems};
use crate::schema::{Expression, Field, turn};
use crate::tree::At;

/// What the amount of a status means, which effects that give it are checked against.
#[derive(Clone, Copy, Default)]
pub(super) struct Measure {
    pub(super) is_percentage: bool,
    /// Whether a negative amount does nothing, since the larger of two is kept.
    pub(super) ignores_negatives: bool,
}

impl Measure {
    pub(super) fn of(keys: &turn::Status) -> Self {
        let percentages = [&keys.dealt_percent, &keys.taken_percent, &keys.evade_percent];
        let is_the_amount =
            |text: &At<Expression>| text.0.trim().trim_start_matches('-').trim_start() == "amount";
        Self {
            is_percentage: percentages.into_iter().filter_map(Field::get).any(is_the_amount),
            ignores_negatives: keys.stacking.word() == Some(Stacking::Max)
                && !keys.can_be_negative.is_true(),
        }
    }
}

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
    let hundred = Expr::Constant(Number::whole(100));
    // In the order of `Modifier`. Where the figure is a percentage, it may be written as one.
    let modifiers = [
        (&keys.hit_bonus, None),
        (&keys.dealt_percent, Some(&hundred)),
        (&keys.taken_percent, Some(&hundred)),
        (&keys.armor, None),
        (&keys.evade_percent, Some(&hundred)),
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
    let mut label = label(id, &keys.label);
    label.is_percentage = Measure::of(keys).is_percentage;
    Status {
        label,
        stacking: keys.stacking.word().unwrap_or_default(),
        countdown: keys.counts.word().unwrap_or_default(),
        shown: keys.shows.word().unwrap_or_default(),
        can_be_negative: keys.can_be_negative.is_true(),
        modifiers: modifiers.map(|(text, whole)| problems.keep(scope.quantity(text.get()?, whole))),
        traits: Traits::STUNS.only_if(keys.skips_turn.is_true())
            | Traits::UNTARGETABLE.only_if(keys.untargetable.is_true()),
        per_point: [0; 5],
        adds_to: Vec::new(),
        on_turn: rule_set::effects(&effects, keys.on_turn.items(), scope, problems),
        decay: keys.decay.number().unwrap_or(0),
        reactions: keys
            .reaction
            .items()
            .iter()
            .filter_map(|keys| rule_set::reaction(&effects, keys, scope, problems))
            .collect(),
    }
    .completed()
}

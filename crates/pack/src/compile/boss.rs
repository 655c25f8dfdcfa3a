//! Bosses with no fight around them: those of a `boss` pack, and any enemy of a `turn` pack.

use bossforge_action::TICKS_PER_SECOND;
use bossforge_boss::{BossAction, BossEffect, BossRules, Bosses, Limit, MindEffect, MovePlay};
use bossforge_core::expr::{Expr, Formula, Stat, Var, Who};
use bossforge_core::{MoveId, Number, Table, Time};
use bossforge_turn::rules::{Action, Amount, Effect, EnemyRules, Target};
use bossforge_words::msg;

use super::common::{label, time};
use super::rule_set::{self, RuleSetCompiler};
use super::{mind, profile};
use crate::RuleSetKind;
use crate::expr::Scope;
use crate::names::Names;
use crate::problem::Problems;
use crate::schema::{self, Field, boss};
use crate::tree::At;

const DEFAULT_TIMEOUT: Time = 10 * TICKS_PER_SECOND;

pub(super) fn compile(pack: &boss::BossPack, problems: &mut Problems) -> Bosses {
    for (_, keys) in pack.enemy.each().flat_map(|(_, boss)| boss.mind.r#move.each()) {
        check_placing(&keys.placing, problems);
    }
    let statuses = Names::new("status", []);
    let one = |(id, keys): (At<&str>, &boss::Boss)| BossRules {
        label: label(&id, &keys.label),
        hp: keys.hp.required("hp", &id.origin, problems).map_or(1, |hp| hp.0),
        mind: mind::compile(
            &BossCompiler,
            &id,
            &keys.mind,
            Scope::new(RuleSetKind::Boss, &statuses),
            problems,
        ),
        timeouts: keys.mind.r#move.each().map(|(_, keys)| timeout(keys, problems)).collect(),
        plays: plays(keys, Scope::new(RuleSetKind::Boss, &statuses), problems),
        first_moment: 0,
    };
    Bosses::new(pack.enemy.each().map(one).collect(), profile::compile(pack, problems))
}

fn plays(keys: &boss::Boss, scope: Scope, problems: &mut Problems) -> Table<MoveId, MovePlay> {
    let names = mind::names(&keys.mind, false);
    let scope = Scope { mind: Some(&names), ..scope };
    let max_hp = Expr::Read(Var::Of(Who::Player, Stat::MaxHp));
    keys.mind.r#move.compile(|_, keys| MovePlay {
        duration: keys.duration.ticks(),
        damage: keys.damage.get().and_then(|text| {
            text.warn_of_decimal(problems);
            let damage = problems.keep(scope.quantity(text, Some(&max_hp)))?;
            if damage.expr.constant().is_some_and(|amount| amount < Number::ZERO) {
                problems.error(&text.origin, msg!("negative"));
            }
            Some(damage)
        }),
    })
}

fn timeout(keys: &boss::BossMove, problems: &mut Problems) -> Time {
    let duration = keys.duration.ticks().unwrap_or(0);
    let timeout = time(&keys.timeout, RuleSetKind::Boss, problems);
    let timeout = timeout.unwrap_or(DEFAULT_TIMEOUT.max(2 * duration));
    match keys.timeout.get() {
        Some(given) if timeout == 0 => problems.error(&given.origin, msg!("zero-timeout")),
        Some(given) if timeout < duration => problems.error(&given.origin, msg!("short-timeout")),
        _ => {}
    }
    timeout
}

/// What a heal adds, or what HP is set to.
fn hp_given(action: &BossAction) -> Option<&Expr> {
    match action {
        BossAction::Heal(amount) | BossAction::SetHp(amount) => Some(&amount.expr),
        _ => None,
    }
}

/// A distance is never negative, and an angle is measured to either side.
pub(super) fn check_placing(keys: &boss::Placing, problems: &mut Problems) {
    if let Some(range) = keys.range.get().filter(|range| range.0[0] < Number::ZERO) {
        problems.error(&range.origin, msg!("negative"));
    }
    if let Some(angle) = keys
        .angle
        .get()
        .filter(|angle| angle.0[0] < Number::ZERO || angle.0[1] > Number::whole(180))
    {
        problems.error(&angle.origin, msg!("angle-range"));
    }
}

pub(super) fn placing_limits(keys: &boss::Placing) -> Vec<Limit> {
    let range = keys.range.get().map(|range| Limit::Distance(range.0));
    range.into_iter().chain(keys.angle.get().map(|range| Limit::Angle(range.0))).collect()
}

struct BossCompiler;

impl RuleSetCompiler for BossCompiler {
    type MoveKeys = boss::BossMove;
    type EffectKeys = boss::Effect;
    type PhaseKeys = crate::schema::NoKeys;
    type Effect = BossEffect;

    fn choosing(keys: &boss::BossMove) -> &schema::mind::Choosing<boss::Effect> {
        &keys.choosing
    }

    fn effect(
        &self,
        effect: &At<boss::Effect>,
        scope: Scope,
        problems: &mut Problems,
    ) -> Option<BossEffect> {
        let keys = &effect.0;
        let when = rule_set::condition(&keys.when, scope, problems);
        let mut amount = |field: &Field<schema::effect::Amount>| {
            let max_hp = Expr::Read(Var::Of(Who::Own, Stat::MaxHp));
            problems
                .keep(field.get()?.written().and_then(|text| scope.quantity(&text, Some(&max_hp))))
        };
        let on_health = [
            amount(&keys.heal).map(BossAction::Heal),
            amount(&keys.set_hp).map(BossAction::SetHp),
            amount(&keys.max_hp).map(BossAction::MaxHp),
        ];
        for (given, action) in [&keys.heal, &keys.set_hp].into_iter().zip(&on_health) {
            let constant = action.as_ref().and_then(hp_given).and_then(Expr::constant);
            if let Some(given) =
                given.get().filter(|_| constant.is_some_and(|hp| hp < Number::ZERO))
            {
                problems.error(&given.origin, msg!("negative"));
            }
        }
        let on_mind =
            rule_set::mind_effect(&effect.with(keys), scope, problems).map(BossAction::Mind);
        let action = on_health.into_iter().flatten().next().or(on_mind)?;
        Some(BossEffect { action, when, chance: keys.chance.percent_or_full() })
    }

    fn limits(&self, _: usize, keys: Option<&boss::BossMove>, _: &[BossEffect]) -> Vec<Limit> {
        keys.map_or(Vec::new(), |keys| placing_limits(&keys.placing))
    }

    fn plain_attack(&self) -> Option<Vec<BossEffect>> {
        None
    }

    fn heals(effect: &BossEffect) -> bool {
        hp_given(&effect.action).is_some_and(|hp| hp.constant() != Some(Number::ZERO))
    }

    fn on_mind(effect: &BossEffect) -> Option<&MindEffect> {
        if let BossAction::Mind(effect) = &effect.action { Some(effect) } else { None }
    }
}

/// An enemy of the match battle as a boss alone. Its clock counts turns, and it keeps only the
/// effects on its own HP and mind; the rest are its host's to carry out. A roll is its middle.
pub(crate) fn boss_of(enemy: &EnemyRules) -> BossRules {
    let formula = |amount: &Amount| match amount {
        Amount::Fixed(value) => Formula::constant(Number::whole(*value)),
        Amount::Between(low, high) => Formula::constant(Number::whole(low.midpoint(*high))),
        Amount::Formula(formula) | Amount::Locked(_, formula) => formula.clone(),
        Amount::Share(share, of) => Formula::share(*share, *of),
    };
    let kept = |effect: &Effect| {
        let action = match (&effect.action, effect.target) {
            (Action::Heal(amount), Target::Own) => BossAction::Heal(formula(amount)),
            (Action::SetHp(amount), Target::Own) => BossAction::SetHp(formula(amount)),
            (Action::MaxHp(amount), Target::Own) => BossAction::MaxHp(formula(amount)),
            (Action::Mind(effect), _) => BossAction::Mind(effect.clone()),
            _ => return None,
        };
        Some(BossEffect { action, when: effect.when.clone(), chance: effect.chance })
    };
    BossRules {
        label: enemy.label.clone(),
        hp: enemy.hp.middle(),
        mind: enemy.mind.map_effects(kept),
        timeouts: enemy.moves.rows().iter().map(|traits| Time::from(traits.windup) + 1).collect(),
        plays: enemy.moves.rows().iter().map(|_| MovePlay::default()).collect(),
        first_moment: 1,
    }
}

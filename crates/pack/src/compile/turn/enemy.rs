//! The match battle's enemies.

use bossforge_core::expr::{Expr, Stat, Var, Who};
use bossforge_core::{Hp, Number, StreamName, Table};
use bossforge_turn::MAX_ENEMIES;
use bossforge_turn::rules::{Effect, EnemyId, EnemyRules, MAX_LOCKS, MoveTraits};
use bossforge_words::msg;

use super::catalogue::Catalogue;
use super::effect::{EffectOwner, Effects};
use crate::compile::common::label;
use crate::compile::mind;
use crate::problem::Problems;
use crate::schema::{Field, MAX, Whole, turn};
use crate::tree::At;

pub(super) fn compile_all(
    pack: &turn::TurnPack,
    battle: &turn::Battle,
    catalogue: &Catalogue,
    problems: &mut Problems,
) -> Table<EnemyId, EnemyRules> {
    let reward =
        battle.reward.get().and_then(|text| problems.keep(catalogue.scope().quantity(text, None)));
    let reward = reward.map_or(Expr::ZERO, |formula| formula.expr);
    pack.enemy.compile(|id, keys| compile(id, keys, battle, &reward, catalogue, problems))
}

fn compile(
    id: &At<&str>,
    keys: &turn::Enemy,
    battle: &turn::Battle,
    reward: &Expr,
    catalogue: &Catalogue,
    problems: &mut Problems,
) -> EnemyRules {
    keys.hp.required("hp", &id.origin, problems);
    if keys.mind.r#move.is_absent() {
        keys.attack.required("attack", &id.origin, problems);
    }
    let (hp, attack) = (keys.hp.between(), keys.attack.between());
    let defense = keys.defense.number().unwrap_or(0);
    check_defense(&keys.defense, keys.max_defense.number(), problems);
    let written = |var| match var {
        Var::Of(Who::Own, Stat::Hp | Stat::MaxHp) => Number::whole(hp.middle()),
        Var::Of(Who::Own, Stat::Attack) => Number::whole(attack.middle()),
        Var::Of(Who::Own, Stat::Defense) => Number::whole(defense),
        _ => Number::ZERO,
    };

    let effects = Effects::new(
        catalogue,
        EffectOwner::Enemy {
            attack: (!keys.attack.is_absent()).then_some(attack),
            defense: if matches!(keys.defense, Field::Bad) { 1 } else { defense },
        },
    );
    let mind = mind::compile(&effects, id, &keys.mind, catalogue.scope(), problems);
    for ((id, _), effects) in keys.mind.r#move.each().zip(mind.move_effects.rows()) {
        if effects.iter().flat_map(Effect::locks).count() > MAX_LOCKS {
            problems.error(&id.origin, msg!("too-many-fixed", most = MAX_LOCKS));
        }
    }
    let mut windups = keys.mind.r#move.each().map(|(_, keys)| keys.windup.number().unwrap_or(0));
    EnemyRules {
        label: label(id, &keys.label),
        stream: StreamName::of_enemy(id),
        rank: keys.rank.word().unwrap_or_default(),
        role: keys.role.word(),
        hp,
        attack,
        defense,
        max_defense: keys
            .max_defense
            .number()
            .unwrap_or(battle.max_defense.number().unwrap_or(0).max(defense)),
        reward: keys.reward.number().unwrap_or_else(|| reward.value(&written).floor().max(0)),
        max_minions: keys.max_minions.number().unwrap_or(MAX_ENEMIES as u8),
        minions_leave: keys
            .minions_leave
            .get()
            .map_or(battle.minions_leave.is_true(), |leave| leave.value),
        moves: mind
            .move_effects
            .rows()
            .iter()
            .map(|effects| MoveTraits::new(windups.next().unwrap_or(0), effects))
            .collect(),
        can_enrage: mind.phases.list.rows().iter().any(|phase| phase.enrage_after > 0),
        mind,
    }
}

pub(super) fn check_defense(
    defense: &Field<Whole<0, MAX>>,
    cap: Option<Hp>,
    problems: &mut Problems,
) {
    if let Some((defense, cap)) = defense.get().zip(cap).filter(|(defense, cap)| defense.0 > *cap) {
        let help = msg!("defense-over-cap-help");
        problems.error_with(&defense.origin, msg!("defense-over-cap", cap), help);
    }
}

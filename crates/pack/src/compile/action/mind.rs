//! What real time adds to a monster's mind, and what is left of that in a boss alone.

use bossforge_action::geometry::{Length, METRE, in_metres};
use bossforge_action::rules::{Action, Barrier, Change, Effect, Enemy, Limb, Rules, Target};
use bossforge_boss::{BossAction, BossEffect, BossRules, Limit, MindEffect, MovePlay};
use bossforge_core::expr::{Expr, Formula, Op, Stat, Var, Who};
use bossforge_core::{Id, Number, Percent};

use super::compiler::Catalogue;
use super::effect::Home;
use crate::compile::boss;
use crate::compile::rule_set::{Exit, RuleSetCompiler};
use crate::expr::Scope;
use crate::problem::Problems;
use crate::schema::action::effect::OneEffect;
use crate::schema::action::enemy as keys;
use crate::schema::{self, percentage};
use crate::tree::At;

/// Down to a tenth of a metre, as a designer would have written it.
pub(super) fn tidy(length: Length) -> Length {
    length - length % (METRE / 10)
}

pub(super) struct InCombat<'a> {
    pub(super) names: &'a Catalogue<'a>,
    /// By move, and then all that have been compiled so far, among which are their holds.
    pub(super) actions: &'a [Action],
    pub(super) others: &'a [Action],
    pub(super) limbs: &'a [Limb],
    pub(super) barrier: Option<&'a Barrier>,
    pub(super) id: &'a str,
    pub(super) is_plain: bool,
    pub(super) is_prop: bool,
    pub(super) radius: Length,
}

impl<'a> InCombat<'a> {
    /// For the reactions of relics, whose owner has no moves, limbs or phases.
    pub(super) fn of_player(names: &'a Catalogue<'a>) -> Self {
        let (actions, others, limbs, barrier, id, is_plain, is_prop, radius) = Default::default();
        Self { names, actions, others, limbs, barrier, id, is_plain, is_prop, radius }
    }
}

impl RuleSetCompiler for InCombat<'_> {
    type MoveKeys = keys::Move;
    type EffectKeys = OneEffect;
    type PhaseKeys = keys::Tempo;
    type Effect = Effect;

    fn choosing(keys: &keys::Move) -> &schema::mind::Choosing<OneEffect> {
        &keys.choosing
    }

    fn effect(
        &self,
        keys: &At<OneEffect>,
        scope: Scope,
        problems: &mut Problems,
    ) -> Option<Effect> {
        self.names.effect(keys, scope, Home::Other, problems)
    }

    fn limits(&self, index: usize, keys: Option<&keys::Move>, effects: &[Effect]) -> Vec<Limit> {
        let action = &self.actions[index];
        let mut limits = keys.map_or(Vec::new(), |keys| boss::placing_limits(&keys.placing));
        let teleports =
            action.teleports() || effects.iter().any(|it| matches!(it.change, Change::Teleport(_)));
        let has_range = keys.is_some_and(|it| !it.placing.range.is_absent());
        if let Some(((_, first), reach)) =
            action.first_attack().zip(action.measure_reach()).filter(|_| !has_range && !teleports)
        {
            // It cannot come nearer than its own body lets it.
            let is_shot = first.projectile().is_some();
            let reach = if is_shot { reach } else { reach.max(self.radius + METRE) };
            limits.push(Limit::Distance([Number::ZERO, in_metres(tidy(reach))]));
        }
        if let Some(cost) = action.hp_cost.as_ref().filter(|cost| !cost.is_lethal) {
            let sides = [Expr::Read(Var::Of(Who::Own, Stat::Hp)), cost.amount.expr.clone()];
            let text = format!("hp > {}", cost.amount.text).into();
            limits.push(Limit::When(Formula {
                expr: Expr::Apply(Op::Greater, Box::new(sides)),
                text,
            }));
        }
        let only_summons = action.strikes.is_empty()
            && effects
                .iter()
                .any(|it| matches!(&it.change, Change::Summon(summon) if !summon.are_successors));
        limits.extend(only_summons.then_some(Limit::CanSummon));
        limits
    }

    fn plain_attack(&self) -> Option<Vec<Effect>> {
        self.is_plain.then(Vec::new)
    }

    fn heals(effect: &Effect) -> bool {
        let gives = |hp: &Formula| hp.expr.constant() != Some(Number::ZERO);
        matches!(effect.target, Target::Own | Target::Team)
            && matches!(&effect.change, Change::Heal(hp) | Change::SetHp(hp) if gives(hp))
    }

    fn exit(effect: &Effect) -> Exit {
        let is_all =
            |hp: &Formula| percentage(&hp.text).is_some_and(|it| it >= Percent::FULL.millionths());
        match (&effect.change, effect.target) {
            (Change::Split(_), _) => Exit::Split,
            (Change::Flee, Target::Own) => Exit::Flee,
            (Change::LoseHp(hp), Target::Own) if is_all(hp) => Exit::Die,
            (Change::SetHp(hp), Target::Own) if hp.expr.constant() == Some(Number::ZERO) => {
                Exit::Die
            }
            _ => Exit::Stay,
        }
    }

    fn is_certain(effect: &Effect) -> bool {
        effect.when.is_none() && effect.chance >= Percent::FULL
    }

    fn make_successors(effect: &mut Effect) {
        if let Change::Summon(summon) = &mut effect.change {
            summon.are_successors = true;
        }
    }

    fn on_mind(effect: &Effect) -> Option<&MindEffect> {
        if let Change::Mind(effect) = &effect.change { Some(effect) } else { None }
    }

    fn chooses_moves(&self) -> bool {
        !self.is_prop
    }

    fn is_ordered(&self, id: &str) -> bool {
        self.names.ordered.contains(id)
    }

    fn shares_phases(&self) -> bool {
        self.names.phase_sharers.contains(self.id)
    }

    fn other_effects(&self) -> Vec<&Effect> {
        let holds = self.actions.iter().flat_map(|it| &it.strikes).filter_map(|strike| strike.grab);
        let actions = self.actions.iter().chain(holds.map(|id| &self.others[id.index()]));
        let of_limbs = self.limbs.iter().flat_map(|limb| limb.on_hit.iter().chain(&limb.on_break));
        let of_barrier = self.barrier.into_iter().flat_map(|barrier| &barrier.on_break);
        actions.flat_map(Action::all_effects).chain(of_limbs).chain(of_barrier).collect()
    }
}

/// A monster as a boss alone. It keeps only the effects on its own HP and mind, and each move times
/// out a little after the longest that it could take.
pub(crate) fn boss_of_monster(rules: &Rules, enemy: &Enemy) -> BossRules {
    let kept = |effect: &Effect| {
        let action = match (&effect.change, effect.target) {
            (Change::Heal(amount), Target::Own) => BossAction::Heal(amount.clone()),
            (Change::SetHp(amount), Target::Own) => BossAction::SetHp(amount.clone()),
            (Change::MaxHp(amount), Target::Own) => BossAction::MaxHp(amount.clone()),
            (Change::Mind(effect), _) => BossAction::Mind(effect.clone()),
            _ => return None,
        };
        Some(BossEffect { action, when: effect.when.clone(), chance: effect.chance })
    };
    let timeout = |action: &Action| {
        let held = action.delay[1] + action.charge.map_or(0, |charge| charge.longest);
        action.length() + held + rules.combat.signal_timeout
    };
    BossRules {
        label: enemy.label.clone(),
        hp: enemy.body.max_hp,
        mind: enemy.mind.map_effects(kept),
        timeouts: enemy.moves.rows().iter().map(|id| timeout(&rules.actions[*id])).collect(),
        plays: (enemy.moves.rows().iter())
            .map(|id| MovePlay { duration: Some(rules.actions[*id].length().max(1)), damage: None })
            .collect(),
        first_moment: 0,
    }
}

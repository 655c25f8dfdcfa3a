//! What a rule set adds to a mind, and the parts that are compiled through it wherever they stand:
//! conditions, lists of effects and reactions.

use bossforge_boss::{Limit, MindEffect, Reaction, Trigger};
use bossforge_core::Number;
use bossforge_core::expr::Formula;
use bossforge_words::msg;

use crate::expr::Scope;
use crate::problem::{Problem, Problems};
use crate::schema::effect::CommonEffect;
use crate::schema::{self, Expression, Field};
use crate::tree::At;
use crate::{RuleSetKind, word_for};

/// What a rule set adds to a mind.
pub(super) trait RuleSetCompiler {
    type MoveKeys;
    type EffectKeys;
    /// What it adds to a phase.
    type PhaseKeys;
    type Effect;

    fn choosing(keys: &Self::MoveKeys) -> &schema::mind::Choosing<Self::EffectKeys>;

    fn effect(
        &self,
        keys: &At<Self::EffectKeys>,
        scope: Scope,
        problems: &mut Problems,
    ) -> Option<Self::Effect>;

    /// The limits that only this rule set has, on the move at `index`. The plain attack has no keys.
    fn limits(
        &self,
        index: usize,
        keys: Option<&Self::MoveKeys>,
        effects: &[Self::Effect],
    ) -> Vec<Limit>;

    /// The effects of the one move that an enemy with none is given.
    fn plain_attack(&self) -> Option<Vec<Self::Effect>>;

    /// Whether an effect gives its own actor HP.
    fn heals(effect: &Self::Effect) -> bool;

    fn on_mind(effect: &Self::Effect) -> Option<&MindEffect>;

    fn exit(_: &Self::Effect) -> Exit {
        Exit::Stay
    }

    /// Whether an effect has no condition and no chance.
    fn is_certain(_: &Self::Effect) -> bool {
        false
    }

    /// Has the newcomers of a summon take their summoner's place. Other effects stay as they are.
    fn make_successors(_: &mut Self::Effect) {}

    /// The enemy's effects that its mind does not hold.
    fn other_effects(&self) -> Vec<&Self::Effect> {
        Vec::new()
    }

    /// Whether the enemy ever chooses a move for itself.
    fn chooses_moves(&self) -> bool {
        true
    }

    /// Whether an effect, its own or another's, may call for the move with this id.
    fn is_ordered(&self, _id: &str) -> bool {
        false
    }

    /// Whether another enemy may take it into a phase.
    fn shares_phases(&self) -> bool {
        false
    }

    /// Whether an effect takes the player's HP.
    fn hurts_player(_: &Self::Effect) -> bool {
        false
    }
}

/// Whether an effect takes its own actor out of the fight, and how.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exit {
    Split,
    Flee,
    /// It takes all of its own HP.
    Die,
    Stay,
}

pub(super) fn condition(
    text: &Field<Expression>,
    scope: Scope,
    problems: &mut Problems,
) -> Option<Formula> {
    problems.keep(scope.condition(text.get()?))
}

pub(super) fn effects<D: RuleSetCompiler>(
    rule_set: &D,
    keys: &[At<D::EffectKeys>],
    scope: Scope,
    problems: &mut Problems,
) -> Vec<D::Effect> {
    let mut effects = each_effect(rule_set, keys, scope, problems);
    let leaves = |effect: &_| D::is_certain(effect) && D::exit(effect) != Exit::Stay;
    let Some(exit) = effects.iter().position(leaves) else { return effects };
    effects[..exit].iter_mut().for_each(D::make_successors);

    let how = D::exit(&effects[exit]);
    let runs = |effect| how == Exit::Die || (how == Exit::Split && D::exit(effect) == Exit::Split);
    let mut later = effects.iter().zip(keys).skip(exit + 1).filter(|_| effects.len() == keys.len());
    if let Some((_, lost)) = later.find(|(effect, _)| !runs(effect)) {
        problems.warn(&lost.origin, msg!("after-leaving"), msg!("after-leaving-help"));
    }
    effects
}

fn each_effect<D: RuleSetCompiler>(
    rule_set: &D,
    keys: &[At<D::EffectKeys>],
    scope: Scope,
    problems: &mut Problems,
) -> Vec<D::Effect> {
    keys.iter()
        .filter_map(|keys| rule_set.effect(keys, Scope { has_target: true, ..scope }, problems))
        .collect()
}

/// A reaction, without the parts that only an enemy's own can have.
pub(super) fn reaction<D: RuleSetCompiler>(
    rule_set: &D,
    keys: &At<schema::mind::Reaction<D::EffectKeys>>,
    scope: Scope,
    problems: &mut Problems,
) -> Option<Reaction<D::Effect>> {
    let has_target = scope.has_target || keys.on.word().is_some_and(Trigger::has_target);
    let has_card = keys.on.word().is_some_and(Trigger::needs_deck);
    let scope = Scope { has_damage: true, has_target, has_card, ..scope };
    let when = condition(&keys.when, scope, problems);
    // The dead have left already, and all of their last effects run.
    let compile = if keys.on.word() == Some(Trigger::Death) { each_effect } else { effects };
    let mut effects = compile(rule_set, keys.r#do.items(), scope, problems);
    let on = keys.on.required("on", &keys.origin, problems)?.0;
    if (on.needs_real_time() && scope.rules != RuleSetKind::Action)
        || (on.needs_deck() && scope.rules != RuleSetKind::Turn)
        || (matches!(on, Trigger::StrikeLands | Trigger::FoeDies)
            && scope.rules == RuleSetKind::Boss)
    {
        let (word, origin) = (word_for(on).unwrap_or_default(), &keys.on.get()?.origin);
        problems.push(scope.rules.lacks(word).placed(origin));
    }
    if on == Trigger::FoeDies && scope.mind.is_some() {
        problems.error_with(&keys.origin, msg!("only-relics"), msg!("only-relics-help"));
    }
    if on == Trigger::Death || (on == Trigger::WouldDie && !effects.iter().any(D::heals)) {
        effects.iter_mut().for_each(D::make_successors);
    }
    if keys.r#do.is_absent() && keys.r#move.is_absent() {
        problems.error_with(&keys.origin, msg!("idle-reaction"), msg!("idle-reaction-help"));
    }
    Some(Reaction {
        on,
        when,
        chance: keys.chance.percent_or_full(),
        use_limit: None,
        next_move: None,
        effects,
    })
}

/// The effect on the mind that these keys describe, if they describe one.
pub(super) fn mind_effect(
    keys: &At<&CommonEffect>,
    scope: Scope,
    problems: &mut Problems,
) -> Option<MindEffect> {
    if keys.counter.get().is_none()
        && keys.transform.get().is_none()
        && keys.cycle_step.get().is_none()
    {
        return None;
    }
    let Some(names) = scope.mind else {
        problems.error(&keys.origin, msg!("needs-a-mind"));
        return None;
    };
    if let Some(id) = names.counters.field(&keys.counter, problems) {
        return Some(match (keys.add.get(), keys.set.get()) {
            (None, None) => MindEffect::AddToCounter(id, Formula::constant(Number::ONE)),
            (Some(amount), None) => {
                MindEffect::AddToCounter(id, problems.keep(scope.quantity(amount, None))?)
            }
            (None, Some(value)) => {
                MindEffect::SetCounter(id, problems.keep(scope.quantity(value, None))?)
            }
            (Some(_), Some(value)) => {
                return problems.keep(Err(Problem::either(&value.origin, "add", "set")));
            }
        });
    }
    let step = keys.cycle_step.number::<u8>().map(|step| MindEffect::CycleStep(step - 1));
    names.phases.field(&keys.transform, problems).map(MindEffect::Transform).or(step)
}

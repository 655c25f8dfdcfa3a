//! An enemy's moves, reactions and counters, for any rule set.

use bossforge_boss::{
    FollowUp, Limit, MAX_USE_LIMITS, Mind, Move, Reaction, Selector, Slot, UseLimit,
};
use bossforge_core::expr::{Expr, Formula};
use bossforge_core::{Id, Label, Number, Text};
use bossforge_words::msg;

use super::common::{label, name_taken, time};
use super::lint;
use super::rule_set::{RuleSetCompiler, condition, effects, reaction};
use crate::RuleSetKind;
use crate::expr::{MindNames, Scope};
use crate::names::Names;
use crate::origin::Origin;
use crate::problem::Problems;
use crate::schema::{self, Duration, Expression, Field};
use crate::tree::At;

pub(super) type MindKeys<D> = schema::mind::Mind<
    <D as RuleSetCompiler>::MoveKeys,
    <D as RuleSetCompiler>::EffectKeys,
    <D as RuleSetCompiler>::PhaseKeys,
>;

const PLAIN_ATTACK: &str = "attack";

/// The label of the one move that an enemy with none is given.
pub(super) fn plain_attack() -> Label {
    let mut label = Label::new(PLAIN_ATTACK);
    label.name = Text::new(Some("Attack"), Some("공격"));
    label
}

pub(super) fn names<M, E, P>(
    keys: &schema::mind::Mind<M, E, P>,
    has_plain_attack: bool,
) -> MindNames {
    let phases = keys.phase.items().iter().map(|phase| phase.id.get().map(|id| id.as_str()));
    MindNames {
        moves: Names::new(
            "move",
            keys.r#move.ids().chain(has_plain_attack.then_some(PLAIN_ATTACK)),
        )
        .whole_if(keys.r#move.is_whole()),
        phases: Names::new("phase", phases.clone().flatten())
            .whole_if(keys.phase.is_whole() && phases.clone().all(|id| id.is_some())),
        counters: Names::of("counter", &keys.counters),
    }
}

pub(super) fn compile<D: RuleSetCompiler>(
    rule_set: &D,
    id: &At<&str>,
    keys: &MindKeys<D>,
    scope: Scope,
    problems: &mut Problems,
) -> Mind<D::Effect> {
    let plain_effects = rule_set.plain_attack().filter(|_| keys.r#move.ids().next().is_none());
    let names = names(keys, plain_effects.is_some());
    let scope = Scope { mind: Some(&names), ..scope };
    let mut builder = Builder { rule_set, names: &names, scope, problems, use_limits: 0 };

    let listed = keys.r#move.each().enumerate();
    let (mut moves, mut move_effects): (Vec<_>, Vec<_>) =
        listed.map(|(index, (id, keys))| builder.one_move(index, &id, keys)).unzip();
    if let Some(effects) = plain_effects {
        moves.push(Move {
            label: plain_attack(),
            weight: Formula::constant(Number::ONE),
            priority: 0,
            limits: rule_set.limits(0, None, &effects),
            use_limit: None,
            instead: Vec::new(),
            then: Vec::new(),
        });
        move_effects.push(effects);
    }
    let reactions =
        Vec::from_iter(keys.reaction.items().iter().filter_map(|it| builder.reaction(it)));
    let (phases, patterns, phase_effects) = builder.phases(keys, &reactions);
    let mind = Mind {
        phases,
        selector: Selector::new(
            moves.into_iter().collect(),
            patterns,
            names.moves.field(&keys.fallback, builder.problems),
        ),
        phase_effects,
        move_effects: move_effects.into_iter().collect(),
        reactions,
        counters: keys.counters.each().map(|(id, start)| builder.counter(&id, start.0)).collect(),
    };
    // After an error the mind may hold stand-ins, and warnings about those would be false.
    if problems.errors() == 0 {
        let moves: Vec<_> = keys.r#move.each().map(|(id, _)| id.origin).collect();
        let phases = keys.phase.items().iter();
        let phases: Vec<_> =
            phases.map(|it| it.id.get().map_or(&it.origin, |id| &id.origin).clone()).collect();
        let places = lint::Places { enemy: id, moves: &moves, phases: &phases };
        lint::check(rule_set, &mind, &places, scope.rules, problems);
    }
    mind
}

pub(super) struct Builder<'a, D> {
    pub(super) rule_set: &'a D,
    pub(super) names: &'a MindNames,
    pub(super) scope: Scope<'a>,
    pub(super) problems: &'a mut Problems,
    /// How many moves and reactions have been given a slot.
    use_limits: usize,
}

impl<D: RuleSetCompiler> Builder<'_, D> {
    fn one_move(
        &mut self,
        index: usize,
        id: &At<&str>,
        own: &D::MoveKeys,
    ) -> (Move, Vec<D::Effect>) {
        let (keys, names) = (D::choosing(own), self.names);
        let scope = Scope { is_move: true, ..self.scope };
        let effects = effects(self.rule_set, keys.r#do.items(), scope, self.problems);
        let use_limit = self.use_limit(&keys.cooldown, keys.max_uses.number(), &id.origin);
        let (from, until) = (
            names.phases.field(&keys.from_phase, self.problems),
            names.phases.field(&keys.until_phase, self.problems),
        );
        let mut limits: Vec<_> = [
            from.map(Limit::FromPhase),
            until.map(Limit::UntilPhase),
            keys.enraged.get().map(|wanted| Limit::Enraged(wanted.value)),
            use_limit.filter(|use_limit| use_limit.cooldown > 0).map(Limit::Cooldown),
            keys.max_in_a_row.number().map(Limit::MaxInARow),
            keys.not_within.number().map(Limit::NotWithin),
            use_limit.filter(|use_limit| use_limit.max_uses.is_some()).map(Limit::MaxUses),
            condition(&keys.when, self.scope, self.problems).map(Limit::When),
        ]
        .into_iter()
        .flatten()
        .collect();
        limits.extend(self.rule_set.limits(index, Some(own), &effects));
        limits.sort_by_key(|limit| match limit {
            Limit::When(_) => 1,
            Limit::CanSummon => 2,
            _ => 0,
        });
        let compiled = Move {
            label: label(id, &keys.label),
            weight: self.weight(&keys.weight).unwrap_or(Formula::constant(Number::ONE)),
            priority: keys.priority.number().unwrap_or(0),
            limits,
            use_limit,
            instead: keys
                .instead
                .each()
                .filter_map(|(other, weight)| {
                    if *weight <= Number::ZERO {
                        self.problems.error(&other.origin, msg!("instead-weight"));
                    }
                    Some((names.moves.resolve(&other, self.problems)?, weight.millionths() as u64))
                })
                .collect(),
            then: keys
                .then
                .one_or_more()
                .iter()
                .filter_map(|then| self.follow_up(&then.with(&then.0)))
                .collect(),
        };
        (compiled, effects)
    }

    /// A weight written as a percentage is that number, so `"60%"` and `"40%"` work as expected.
    fn weight(&mut self, text: &Field<Expression>) -> Option<Formula> {
        let text = text.get()?;
        let weight = self
            .problems
            .keep(self.scope.quantity(text, Some(&Expr::Constant(Number::whole(100)))))?;
        if weight.expr.constant().is_some_and(|weight| weight < Number::ZERO) {
            self.problems.error(&text.origin, msg!("negative"));
        }
        Some(weight)
    }

    fn follow_up(&mut self, keys: &At<&schema::mind::FollowUp>) -> Option<FollowUp> {
        let (when, rules) = (condition(&keys.when, self.scope, self.problems), self.scope.rules);
        if let Some(after) = keys.after.get().filter(|_| rules != RuleSetKind::Action) {
            self.problems.push(rules.lacks("after").placed(&after.origin));
        }
        let id = self
            .names
            .moves
            .resolve(keys.r#move.required("move", &keys.origin, self.problems)?, self.problems)?;
        Some(FollowUp {
            id,
            when,
            chance: keys.chance.percent_or_full(),
            weight: self.weight(&keys.weight).unwrap_or(Formula::constant(Number::ONE)),
            after: time(&keys.after, RuleSetKind::Action, self.problems),
        })
    }

    fn reaction(
        &mut self,
        keys: &At<schema::mind::Reaction<D::EffectKeys>>,
    ) -> Option<Reaction<D::Effect>> {
        let use_limit = self.use_limit(&keys.cooldown, keys.max_uses.number(), &keys.origin);
        let next_move = self.names.moves.field(&keys.r#move, self.problems);
        Some(Reaction {
            use_limit,
            next_move,
            ..reaction(self.rule_set, keys, self.scope, self.problems)?
        })
    }

    fn counter(&mut self, id: &At<&str>, start: i32) -> (Label, i32) {
        if (Scope { has_amount: true, has_damage: true, ..self.scope }).var(id)
            != self.names.counters.get(id).map(bossforge_core::expr::Var::Counter)
        {
            self.problems.push(name_taken(id));
        }
        (Label::new(id.value), start)
    }

    fn use_limit(
        &mut self,
        cooldown: &Field<Duration>,
        max_uses: Option<u16>,
        owner: &Origin,
    ) -> Option<UseLimit> {
        let cooldown = time(cooldown, self.scope.rules, self.problems).unwrap_or(0);
        if cooldown == 0 && max_uses.is_none() {
            return None;
        }
        if self.use_limits == MAX_USE_LIMITS {
            self.problems.error(owner, msg!("too-many-rationed", most = MAX_USE_LIMITS));
        }
        self.use_limits += 1;
        Some(UseLimit {
            slot: Slot::from_index((self.use_limits - 1) % MAX_USE_LIMITS),
            cooldown,
            max_uses,
        })
    }
}

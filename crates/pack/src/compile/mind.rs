//! An enemy's moves, reactions and counters, for any rule set.

use bossforge_boss::{
    FollowUp, Limit, MAX_RATIONED, Mind, MindEffect, Move, Ration, Reaction, Selector, Slot,
};
use bossforge_core::expr::{Expr, Formula};
use bossforge_core::{Id, Label, Number, Percent, Text};
use bossforge_words::msg;

use super::{Names, label, lint, time};
use crate::expr::{MindNames, Scope};
use crate::problem::{Problem, Problems};
use crate::schema::effect::CommonEffect;
use crate::schema::{self, Duration, Expression, Field};
use crate::tree::{At, Origin};

/// What a rule set adds to a mind.
pub(super) trait Dialect {
    type MoveKeys;
    type EffectKeys;
    type Effect;

    fn choosing(keys: &Self::MoveKeys) -> &schema::mind::Choosing<Self::EffectKeys>;

    fn effect(
        &self,
        keys: &At<Self::EffectKeys>,
        scope: Scope,
        problems: &mut Problems,
    ) -> Option<Self::Effect>;

    /// The limits that only this rule set has.
    fn limits(&self, keys: &Self::MoveKeys, effects: &[Self::Effect]) -> Vec<Limit>;

    /// The effects of the one move that an enemy with none is given.
    fn plain_attack(&self) -> Option<Vec<Self::Effect>>;

    /// Whether an effect gives its own actor HP.
    fn heals(effect: &Self::Effect) -> bool;

    fn on_mind(effect: &Self::Effect) -> Option<&MindEffect>;

    /// Whether an effect takes the player's HP.
    fn hurts_player(_: &Self::Effect) -> bool {
        false
    }
}

pub(super) type MindKeys<D> =
    schema::mind::Mind<<D as Dialect>::MoveKeys, <D as Dialect>::EffectKeys>;

const PLAIN_ATTACK: &str = "attack";

pub(super) fn compile<D: Dialect>(
    dialect: &D,
    id: &At<&str>,
    keys: &MindKeys<D>,
    scope: Scope,
    problems: &mut Problems,
) -> Mind<D::Effect> {
    let plain_attack = dialect.plain_attack().filter(|_| keys.r#move.ids().next().is_none());
    let names = MindNames {
        moves: Names::new(
            "move",
            keys.r#move.ids().chain(plain_attack.is_some().then_some(PLAIN_ATTACK)),
        )
        .whole_if(keys.r#move.is_whole()),
        phases: Names::new(
            "phase",
            keys.phase.items().iter().filter_map(|phase| Some(phase.id.get()?.as_str())),
        )
        .whole_if(
            keys.phase.is_whole()
                && keys.phase.items().iter().all(|phase| phase.id.get().is_some()),
        ),
        counters: Names::of("counter", &keys.counters),
    };
    let scope = Scope { mind: Some(&names), ..scope };
    let mut builder = Builder { dialect, names: &names, scope, problems, rations: 0 };

    let (mut moves, mut move_effects): (Vec<_>, Vec<_>) =
        keys.r#move.each().map(|(id, keys)| builder.one_move(&id, keys)).unzip();
    if let Some(effects) = plain_attack {
        let mut label = Label::new(PLAIN_ATTACK);
        label.name = Text::new(Some("Attack"), Some("공격"));
        let weight = Formula::constant(Number::ONE);
        moves.push(Move {
            label,
            weight,
            priority: 0,
            limits: Vec::new(),
            ration: None,
            instead: Vec::new(),
            then: None,
        });
        move_effects.push(effects);
    }
    let (phases, patterns, phase_effects) = builder.phases(keys);
    let mind = Mind {
        phases,
        selector: Selector::new(
            moves.into_iter().collect(),
            patterns,
            names.moves.field(&keys.fallback, builder.problems),
        ),
        phase_effects,
        move_effects: move_effects.into_iter().collect(),
        reactions: keys.reaction.items().iter().filter_map(|keys| builder.reaction(keys)).collect(),
        counters: keys.counters.each().map(|(id, start)| builder.counter(&id, start.0)).collect(),
    };
    // After an error the mind may hold stand-ins, and warnings about those would be false.
    if problems.errors() == 0 {
        let moves: Vec<_> = keys.r#move.each().map(|(id, _)| id.origin).collect();
        let phases: Vec<_> = keys
            .phase
            .items()
            .iter()
            .map(|phase| phase.id.get().map_or(&phase.origin, |id| &id.origin).clone())
            .collect();
        lint::check::<D>(
            &mind,
            &lint::Places { enemy: id, moves: &moves, phases: &phases },
            scope.rules,
            problems,
        );
    }
    mind
}

pub(super) struct Builder<'a, D> {
    pub(super) dialect: &'a D,
    pub(super) names: &'a MindNames,
    pub(super) scope: Scope<'a>,
    pub(super) problems: &'a mut Problems,
    /// How many moves and reactions have been given a slot.
    rations: usize,
}

impl<D: Dialect> Builder<'_, D> {
    fn one_move(&mut self, id: &At<&str>, own: &D::MoveKeys) -> (Move, Vec<D::Effect>) {
        let (keys, names) = (D::choosing(own), self.names);
        let effects = effects(self.dialect, keys.r#do.items(), self.scope, self.problems);
        let ration = self.ration(&keys.cooldown, keys.max_uses.number(), &id.origin);
        let (from, until) = (
            names.phases.field(&keys.from_phase, self.problems),
            names.phases.field(&keys.until_phase, self.problems),
        );
        let mut limits: Vec<_> = [
            from.map(Limit::FromPhase),
            until.map(Limit::UntilPhase),
            keys.enraged.get().map(|wanted| Limit::Enraged(wanted.value)),
            ration.filter(|ration| ration.cooldown > 0).map(Limit::Cooldown),
            keys.max_in_a_row.number().map(Limit::MaxInARow),
            keys.not_within.number().map(Limit::NotWithin),
            ration.filter(|ration| ration.max_uses.is_some()).map(Limit::MaxUses),
            condition(&keys.when, self.scope, self.problems).map(Limit::When),
        ]
        .into_iter()
        .flatten()
        .collect();
        limits.extend(self.dialect.limits(own, &effects));
        limits.sort_by_key(|limit| match limit {
            Limit::When(_) => 1,
            Limit::Room => 2,
            _ => 0,
        });
        let compiled = Move {
            label: label(id, &keys.label),
            weight: keys
                .weight
                .get()
                .and_then(|weight| self.weight(weight))
                .unwrap_or(Formula::constant(Number::ONE)),
            priority: keys.priority.number().unwrap_or(0),
            limits,
            ration,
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
            then: keys.then.get().and_then(|then| self.follow_up(&then.with(&then.0))),
        };
        (compiled, effects)
    }

    /// A weight written as a percentage is that number, so `"60%"` and `"40%"` work as expected.
    fn weight(&mut self, text: &At<Expression>) -> Option<Formula> {
        let weight = self
            .problems
            .keep(self.scope.quantity(text, Some(&Expr::Constant(Number::whole(100)))))?;
        if weight.expr.constant().is_some_and(|weight| weight < Number::ZERO) {
            self.problems.error(&text.origin, msg!("negative"));
        }
        Some(weight)
    }

    fn follow_up(&mut self, keys: &At<&schema::mind::FollowUp>) -> Option<FollowUp> {
        let when = condition(&keys.when, self.scope, self.problems);
        let id = self
            .names
            .moves
            .resolve(keys.r#move.required("move", &keys.origin, self.problems)?, self.problems)?;
        Some(FollowUp { id, when, chance: keys.chance.percent().unwrap_or(Percent::FULL) })
    }

    fn reaction(
        &mut self,
        keys: &At<schema::mind::Reaction<D::EffectKeys>>,
    ) -> Option<Reaction<D::Effect>> {
        let ration = self.ration(&keys.cooldown, keys.max_uses.number(), &keys.origin);
        let next_move = self.names.moves.field(&keys.r#move, self.problems);
        Some(Reaction {
            ration,
            next_move,
            ..reaction(self.dialect, keys, self.scope, self.problems)?
        })
    }

    fn counter(&mut self, id: &At<&str>, start: i32) -> (Label, i32) {
        if (Scope { has_amount: true, has_damage: true, ..self.scope }).var(id)
            != self.names.counters.get(id).map(bossforge_core::expr::Var::Counter)
        {
            self.problems.push(
                Problem::at(&id.origin, msg!("name-taken", name = id.value))
                    .help(msg!("rename-help")),
            );
        }
        (Label::new(id.value), start)
    }

    fn ration(
        &mut self,
        cooldown: &Field<Duration>,
        max_uses: Option<u16>,
        owner: &Origin,
    ) -> Option<Ration> {
        let cooldown = time(cooldown, self.scope.rules, self.problems).unwrap_or(0);
        if cooldown == 0 && max_uses.is_none() {
            return None;
        }
        if self.rations == MAX_RATIONED {
            self.problems.error(owner, msg!("too-many-rationed", most = MAX_RATIONED));
        }
        self.rations += 1;
        Some(Ration {
            slot: Slot::from_index((self.rations - 1) % MAX_RATIONED),
            cooldown,
            max_uses,
        })
    }
}

pub(super) fn condition(
    text: &Field<Expression>,
    scope: Scope,
    problems: &mut Problems,
) -> Option<Formula> {
    problems.keep(scope.condition(text.get()?))
}

pub(super) fn effects<D: Dialect>(
    dialect: &D,
    keys: &[At<D::EffectKeys>],
    scope: Scope,
    problems: &mut Problems,
) -> Vec<D::Effect> {
    keys.iter()
        .filter_map(|keys| dialect.effect(keys, Scope { has_target: true, ..scope }, problems))
        .collect()
}

/// A reaction, without the parts that only an enemy's own can have.
pub(super) fn reaction<D: Dialect>(
    dialect: &D,
    keys: &At<schema::mind::Reaction<D::EffectKeys>>,
    scope: Scope,
    problems: &mut Problems,
) -> Option<Reaction<D::Effect>> {
    let scope = Scope { has_damage: true, ..scope };
    let (when, effects) = (
        condition(&keys.when, scope, problems),
        effects(dialect, keys.r#do.items(), scope, problems),
    );
    let on = keys.on.required("on", &keys.origin, problems)?.0;
    if keys.r#do.is_absent() && keys.r#move.is_absent() {
        problems.push(
            Problem::at(&keys.origin, msg!("idle-reaction")).help(msg!("idle-reaction-help")),
        );
    }
    Some(Reaction {
        on,
        when,
        chance: keys.chance.percent().unwrap_or(Percent::FULL),
        ration: None,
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
                return problems.keep(Err(Problem::at(
                    &value.origin,
                    msg!("either-key", first = "add", second = "set"),
                )));
            }
        });
    }
    let step = keys.cycle_step.number::<u8>().map(|step| MindEffect::CycleStep(step - 1));
    names.phases.field(&keys.transform, problems).map(MindEffect::Transform).or(step)
}

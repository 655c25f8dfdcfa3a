//! The match battle's effects.

use std::cell::Cell;
use std::ops::RangeInclusive;

use bossforge_boss::{Limit, MindEffect};
use bossforge_core::expr::{Expr, Formula, Stat, Var, Who};
use bossforge_core::{Between, Hp, Id, Number, Percent};
use bossforge_turn::rules::{
    Action, Amount, Attack, CardAction, Effect, MAX_LOCKS, Pile, Summon, Target,
};
use bossforge_words::msg;

use super::catalogue::Catalogue;
use crate::compile::rule_set::{self, Exit, RuleSetCompiler};
use crate::expr::Scope;
use crate::problem::{Problem, Problems};
use crate::schema::{self, Expression, Field, percentage, turn};
use crate::tree::At;

/// Who runs a list of effects.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum EffectOwner {
    Player,
    /// One kind of enemy, with the stats that it was given.
    Enemy {
        attack: Option<Between>,
        defense: Hp,
    },
    /// Any enemy, or whoever holds a status.
    Anyone,
}

impl EffectOwner {
    /// A share of a known attack stat as a plain number, where that rounds nothing away.
    fn folded(self, amount: Amount) -> Amount {
        if let (Amount::Share(share, OWN_ATTACK), Self::Enemy { attack: Some(stat), .. }) =
            (&amount, self)
            && let Some(stat) = stat.exact()
        {
            let exact = Number::whole(stat) * Number::from_millionths(share.millionths());
            if exact.is_whole() && exact < Number::MAX {
                return Amount::Fixed(exact.floor());
            }
        }
        amount
    }
}

pub(super) struct Effects<'a> {
    catalogue: &'a Catalogue,
    owner: EffectOwner,
    /// How many amounts have been locked. Those of one move come in a row, so their slots differ.
    locks: Cell<usize>,
}

impl<'a> Effects<'a> {
    pub(super) fn new(catalogue: &'a Catalogue, owner: EffectOwner) -> Self {
        Self { catalogue, owner, locks: Cell::new(0) }
    }
}

const OWN_ATTACK: Var = Var::Of(Who::Own, Stat::Attack);

impl RuleSetCompiler for Effects<'_> {
    type MoveKeys = turn::Move;
    type EffectKeys = turn::Effect;
    type PhaseKeys = crate::schema::NoKeys;
    type Effect = Effect;

    fn choosing(keys: &turn::Move) -> &schema::mind::Choosing<turn::Effect> {
        &keys.choosing
    }

    fn effect(
        &self,
        effect: &At<turn::Effect>,
        scope: Scope,
        problems: &mut Problems,
    ) -> Option<Effect> {
        let keys = &effect.0;
        let when = rule_set::condition(&keys.common.when, scope, problems);
        let Self { catalogue, owner, ref locks } = *self;
        if let Some(fixed) = keys.fixed.get().filter(|fixed| fixed.value && !scope.is_move) {
            problems.error(&fixed.origin, msg!("fixed-outside-move"));
        }
        let action = Reader { keys, owner, catalogue, locks, scope, problems }.action();
        let action = action.or_else(|| {
            rule_set::mind_effect(&effect.with(&keys.common), scope, problems).map(Action::Mind)
        })?;
        if self.owner == EffectOwner::Player
            && matches!(action, Action::Summon(_) | Action::Split(_) | Action::Flee)
        {
            problems.error(&effect.origin, msg!("only-enemies"));
        }

        let target = match (keys.pierce.get(), keys.target.word()) {
            (Some(pierce), Some(_)) => {
                return problems.keep(Err(Problem::either(&pierce.origin, "target", "pierce")));
            }
            (Some(pierce), None) => Target::Pierce(pierce.0 as u8),
            (None, target) => target.unwrap_or(action.usual_target()),
        };
        Some(Effect::new(action, target, when, keys.common.chance.percent_or_full()))
    }

    fn limits(&self, _: usize, _: Option<&turn::Move>, effects: &[Effect]) -> Vec<Limit> {
        // A move that first makes room, or that only may summon, is not held back.
        let mut until_room =
            effects.iter().take_while(|effect| !effect.strikes_back() || effect.hurts_other_side());
        let summons = until_room.any(|effect| {
            matches!(&effect.action, Action::Summon(it) if !it.are_successors)
                && Self::is_certain(effect)
        });
        summons.then_some(Limit::CanSummon).into_iter().collect()
    }

    fn plain_attack(&self) -> Option<Vec<Effect>> {
        let attack = Attack {
            amount: self.owner.folded(Amount::Share(Percent::FULL, OWN_ATTACK)),
            hits: Amount::Fixed(1),
            ignore_defense: false,
            drain: Percent::ZERO,
        };
        Some(vec![Effect::new(Action::Attack(attack), Target::Foe, None, Percent::FULL)])
    }

    fn heals(effect: &Effect) -> bool {
        let gives_some =
            !matches!(effect.amount(), Some(Amount::Fixed(0) | Amount::Share(Percent::ZERO, _)));
        matches!(effect.action, Action::Heal(_) | Action::SetHp(_))
            && matches!(effect.target, Target::Own | Target::Team)
            && gives_some
    }

    fn exit(effect: &Effect) -> Exit {
        match (&effect.action, effect.target) {
            (Action::Split(_), _) => Exit::Split,
            (Action::Flee, _) => Exit::Flee,
            (Action::LoseHp(Amount::Share(share, _)), Target::Own) if *share >= Percent::FULL => {
                Exit::Die
            }
            (Action::SetHp(Amount::Fixed(0)), Target::Own) => Exit::Die,
            _ => Exit::Stay,
        }
    }

    fn is_certain(effect: &Effect) -> bool {
        effect.when.is_none() && effect.chance >= Percent::FULL
    }

    fn make_successors(effect: &mut Effect) {
        if let Action::Summon(summon) = &mut effect.action {
            summon.are_successors = true;
        }
    }

    fn hurts_player(effect: &Effect) -> bool {
        effect.hurts_other_side()
    }

    fn on_mind(effect: &Effect) -> Option<&MindEffect> {
        if let Action::Mind(effect) = &effect.action { Some(effect) } else { None }
    }
}

type AmountKeys = Field<schema::effect::Amount>;
type MakeAction = fn(Amount) -> Action;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sign {
    Any,
    NotNegative,
}

/// Reads one effect's keys.
struct Reader<'a> {
    keys: &'a schema::effect::Effect,
    owner: EffectOwner,
    catalogue: &'a Catalogue,
    locks: &'a Cell<usize>,
    scope: Scope<'a>,
    problems: &'a mut Problems,
}

impl Reader<'_> {
    fn action(&mut self) -> Option<Action> {
        let (keys, catalogue) = (self.keys, self.catalogue);
        let of_target = |stat| Some(Expr::Read(Var::Of(Who::Target, stat)));
        let defense_stat = match self.owner {
            EffectOwner::Enemy { defense: defense @ 1.., .. } => {
                Some(Expr::Constant(Number::whole(defense)))
            }
            _ => None,
        };
        let plain: [(_, MakeAction, _, _); 9] = [
            (&keys.defend, Action::Defend, defense_stat, Sign::NotNegative),
            (&keys.lose_defense, Action::LoseDefense, of_target(Stat::Defense), Sign::NotNegative),
            (&keys.common.heal, Action::Heal, of_target(Stat::MaxHp), Sign::NotNegative),
            (&keys.lose_hp, Action::LoseHp, of_target(Stat::MaxHp), Sign::NotNegative),
            (&keys.common.set_hp, Action::SetHp, of_target(Stat::MaxHp), Sign::NotNegative),
            (&keys.common.max_hp, Action::MaxHp, of_target(Stat::MaxHp), Sign::Any),
            (&keys.coins, Action::Coins, None, Sign::Any),
            (&keys.draw, |it| Action::Cards(CardAction::Draw(it)), None, Sign::NotNegative),
            (&keys.energy, |it| Action::Cards(CardAction::Energy(it)), None, Sign::Any),
        ];
        if let Some((given, action, whole, sign)) =
            plain.into_iter().find(|(given, ..)| !given.is_absent())
        {
            return self.amount(given, whole.as_ref(), sign).map(action);
        }
        if let Some(flee) = keys.flee.get().filter(|flee| !flee.value) {
            self.problems.error(&flee.origin, msg!("true-or-nothing", key = "flee"));
        }
        if let Some(target) = keys.target.get().filter(|_| !keys.flee.is_absent()) {
            self.problems
                .error(&target.origin, msg!("wrong-option", key = "target", action = "flee"));
        }
        let scatter = catalogue.blocks.field(&keys.scatter, self.problems);
        self.attack()
            .or_else(|| self.status(&keys.buff, false))
            .or_else(|| self.status(&keys.debuff, true))
            .or_else(|| catalogue.statuses.field(&keys.remove, self.problems).map(Action::Remove))
            .or(keys.cleanse.word().map(Action::Cleanse))
            .or_else(|| self.on_cards().map(Action::Cards))
            .or_else(|| self.summon(&keys.summon, 1).map(Action::Summon))
            .or_else(|| self.summon(&keys.split, 2).map(Action::Split))
            .or(keys.flee.is_true().then_some(Action::Flee))
            .or(scatter
                .map(|block| Action::Scatter { block, count: keys.count.number().unwrap_or(1) }))
    }

    fn on_cards(&mut self) -> Option<CardAction> {
        let keys = self.keys;
        if let Some(card) = self.catalogue.cards.field(&keys.add_card, self.problems) {
            let (count, to) = (keys.count.number(), keys.pile.word());
            return Some(CardAction::Add {
                card,
                count: count.unwrap_or(1),
                to: to.unwrap_or(Pile::Discard),
            });
        }
        let to = if keys.exhaust.is_absent() { Pile::Discard } else { Pile::Exhaust };
        let count = self.amount(keys.discard.or(&keys.exhaust), None, Sign::NotNegative)?;
        Some(CardAction::Shed { count, to, at_random: keys.random.is_true() })
    }

    fn attack(&mut self) -> Option<Action> {
        let has_stat =
            !matches!(self.owner, EffectOwner::Player | EffectOwner::Enemy { attack: None, .. });
        let keys = self.keys;
        if let Ok(text) = keys.attack.get()?.written() {
            text.warn_of_decimal(self.problems);
        }
        let most = Attack::MAX_HITS.into();
        let hits =
            keys.hits.get().and_then(|text| count(text, self.scope, 1..=most, self.problems));
        Some(Action::Attack(Attack {
            amount: self.amount(
                &keys.attack,
                has_stat.then_some(&Expr::Read(OWN_ATTACK)),
                Sign::NotNegative,
            )?,
            hits: hits.map_or(Amount::Fixed(1), |hits| self.locked(hits)),
            ignore_defense: keys.ignore_defense.is_true(),
            drain: keys.drain.percent().unwrap_or_default(),
        }))
    }

    /// The amount of a status that is a percentage may be written as one, and may not be left out.
    fn status(&mut self, name: &Field<String>, is_debuff: bool) -> Option<Action> {
        let (keys, name) = (self.keys, name.get()?);
        let amount =
            self.amount(&keys.amount, Some(&Expr::Constant(Number::whole(100))), Sign::Any);
        let id = self.catalogue.statuses.resolve(name, self.problems)?;
        let (measure, status) =
            (self.catalogue.measures.get(id.index()).copied().unwrap_or_default(), name.as_str());
        match keys.amount.get().map(|given| (&given.value, &given.origin)) {
            None if measure.is_percentage && keys.amount.is_absent() => {
                self.problems.error(&name.origin, msg!("status-needs-amount", status));
            }
            Some((schema::effect::Amount::Written(text), origin))
                if !measure.is_percentage && percentage(&text.0).is_some() =>
            {
                self.problems.error(origin, msg!("status-not-percent", status));
            }
            Some((_, origin))
                if measure.ignores_negatives && matches!(amount, Some(Amount::Fixed(..0))) =>
            {
                let help = msg!("status-negative-help");
                self.problems.error_with(origin, msg!("status-negative", status), help);
            }
            _ => {}
        }
        let (amount, turns) =
            (amount.unwrap_or(Amount::Fixed(1)), keys.turns.number().unwrap_or(0));
        Some(Action::Status { id, amount, turns, is_debuff })
    }

    fn summon(&mut self, id: &Field<String>, count: u8) -> Option<Summon> {
        let (keys, id) = (self.keys, id.get()?);
        let max_hp = Expr::Read(Var::Of(Who::Own, Stat::MaxHp));
        let hp = self.amount(&keys.hp, Some(&max_hp), Sign::NotNegative);
        Some(Summon {
            enemy: self.catalogue.enemies.resolve(id, self.problems)?,
            count: keys.count.number().unwrap_or(count),
            hp,
            are_successors: false,
        })
    }

    /// An amount, in which a percentage is a share of `whole`.
    fn amount(&mut self, given: &AmountKeys, whole: Option<&Expr>, sign: Sign) -> Option<Amount> {
        let given = given.get()?;
        let amount = match &given.value {
            schema::effect::Amount::Between(low, high) => Amount::Between(*low, *high),
            schema::effect::Amount::Written(text) => match (percentage(&text.0), whole) {
                (Some(_), None) => {
                    return self.problems.keep(Err(
                        Problem::at(&given.origin, msg!("no-stat")).help(msg!("no-stat-help"))
                    ));
                }
                (Some(share @ 0..), Some(Expr::Read(stat))) => {
                    self.owner.folded(Amount::Share(Percent::from_millionths(share), *stat))
                }
                (Some(..0), _) if sign == Sign::NotNegative => Amount::Fixed(-1),
                _ => {
                    let formula = self
                        .problems
                        .keep(self.scope.quantity(&given.with(text.clone()), whole))?;
                    formula
                        .expr
                        .constant()
                        .map_or(Amount::Formula(formula), |value| Amount::Fixed(value.floor()))
                }
            },
        };
        if sign == Sign::NotNegative
            && matches!(amount, Amount::Fixed(..0) | Amount::Between(..0, _))
        {
            self.problems.error(&given.origin, msg!("negative"));
        }
        Some(self.locked(amount))
    }

    /// The amount, locked if its effect is `fixed` and there is anything to lock.
    fn locked(&self, amount: Amount) -> Amount {
        let formula = match amount {
            _ if !self.keys.fixed.is_true() => return amount,
            Amount::Formula(formula) => formula,
            Amount::Share(share, of) => Formula::share(share, of),
            _ => return amount,
        };
        let slot = self.locks.replace(self.locks.get() + 1) % MAX_LOCKS;
        Amount::Locked(slot as u8, formula)
    }
}

/// An expression, or a whole number in a range.
pub(super) fn count(
    text: &At<Expression>,
    scope: Scope,
    range: RangeInclusive<i32>,
    problems: &mut Problems,
) -> Option<Amount> {
    let formula = problems.keep(scope.quantity(text, None))?;
    let Some(value) = formula.expr.constant() else { return Some(Amount::Formula(formula)) };
    if !value.is_whole() || !range.contains(&value.floor()) {
        let (low, high) = range.into_inner();
        return problems.keep(Err(Problem::at(&text.origin, msg!("out-of-range", low, high))));
    }
    Some(Amount::Fixed(value.floor()))
}

impl Catalogue {
    /// A list of effects that stands outside any enemy or status.
    pub(super) fn effects(
        &self,
        owner: EffectOwner,
        keys: &Field<turn::Effects>,
        problems: &mut Problems,
    ) -> Vec<Effect> {
        rule_set::effects(&Effects::new(self, owner), keys.items(), self.scope(), problems)
    }
}

//! Effects, statuses and prices.

use bossforge_action::TICKS_PER_SECOND;
use bossforge_action::rules::{Anchor, Change, Effect, HpCost, Status, Summon, Target};
use bossforge_core::expr::{Expr, Formula, Stat, Var, Who};
use bossforge_core::{Id, Number, Time};
use bossforge_words::msg;

use super::compiler::{Catalogue, Compiler};
use super::place::place;
use crate::compile::common::{label, name_taken};
use crate::compile::rule_set;
use crate::expr::Scope;
use crate::origin::Origin;
use crate::problem::{Problem, Problems};
use crate::schema::action::effect as keys;
use crate::schema::action::moves::Price;
use crate::schema::effect::Amount;
use crate::schema::{Expression, Field};
use crate::tree::At;

const LONGEST_STATUS: Time = 3600 * TICKS_PER_SECOND;

/// Where a list of effects stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Home {
    Strike,
    Zone,
    /// A player's move or item, outside what its strikes do as they land.
    PlayersMove,
    Status,
    Other,
}

pub(super) fn duration(keys: &keys::Status) -> Time {
    keys.duration.ticks().unwrap_or(LONGEST_STATUS)
}

/// An amount in which a percentage is a share of a stat. One that is written below 0 is an error.
pub(super) fn size(
    text: &At<Expression>,
    of: Var,
    scope: Scope,
    problems: &mut Problems,
) -> Option<Formula> {
    let formula = problems.keep(scope.quantity(text, Some(&Expr::Read(of))))?;
    text.warn_of_decimal(problems);
    let share = crate::schema::percentage(&text.0).map(Number::from_millionths);
    if formula.expr.constant().or(share).is_some_and(|amount| amount < Number::ZERO) {
        problems.error(&text.origin, msg!("negative"));
    }
    Some(formula)
}

impl Catalogue<'_> {
    /// Any effect but a strike's `attack`.
    pub(super) fn effect(
        &self,
        effect: &At<keys::OneEffect>,
        scope: Scope,
        home: Home,
        problems: &mut Problems,
    ) -> Option<Effect> {
        let (keys, common) = (&effect.0, &effect.0.common);
        if let Some(attack) = keys.attack.get() {
            let help = msg!("attack-outside-strike-help");
            problems.error_with(&attack.origin, msg!("attack-outside-strike"), help);
        }
        let when = rule_set::condition(&common.when, scope, problems);
        let change = (on_health(keys, scope, problems))
            .or_else(|| self.on_statuses(keys, scope, problems))
            .or_else(|| self.newcomers(effect, scope, home, problems))
            .or_else(|| on_body(keys))
            .or_else(|| self.on_gauges(keys, scope, problems))
            .or_else(|| {
                self.placement(&keys.zone.get().map(|it| it.with(&it.0))?, problems)
                    .map(Change::Zones)
            })
            .or_else(|| self.of_a_monster(effect, scope, problems))
            .or_else(|| flight(effect, scope, home, problems))
            .or_else(|| keys.order.get().map(|id| self.order(id, problems)))
            .or_else(|| {
                rule_set::mind_effect(&effect.with(common), scope, problems).map(Change::Mind)
            })?;
        let is_for_foe = match change {
            Change::Zones(_) => false,
            Change::Push(_) | Change::KnockDown(_) | Change::Threat(_) => true,
            Change::Groggy(_) | Change::Flinch(_) if home == Home::Strike => true,
            _ => home == Home::Zone || !keys.debuff.is_absent(),
        };
        let target = keys.target.word().unwrap_or(match change {
            Change::Order(_) if !is_for_foe => Target::Minions,
            _ if is_for_foe => Target::Foe,
            _ => Target::Own,
        });
        for (key, origin) in narrowings(keys).filter(|_| !target.is_a_group()) {
            problems.error(origin, msg!("needs-a-group", key));
        }
        Some(Effect {
            change,
            target,
            kind: self.enemies.field(&keys.kind, problems),
            random: keys.random.number(),
            when,
            chance: common.chance.percent_or_full(),
        })
    }

    pub(super) fn effects(
        &self,
        keys: &Field<keys::Effects>,
        scope: Scope,
        home: Home,
        problems: &mut Problems,
    ) -> Vec<Effect> {
        let scope = Scope { has_target: true, ..scope };
        keys.items().iter().filter_map(|keys| self.effect(keys, scope, home, problems)).collect()
    }

    fn on_statuses(
        &self,
        keys: &keys::Effect,
        scope: Scope,
        problems: &mut Problems,
    ) -> Option<Change> {
        let Some(given) = keys.buff.get().or(keys.debuff.get()) else {
            return self.statuses.field(&keys.remove, problems).map(Change::Remove);
        };
        let amount = keys.amount.get().and_then(|text| {
            // A status's percentages are plain numbers, so `"20%"` and 20 are the same.
            let amount =
                problems.keep(scope.quantity(text, Some(&Expr::Constant(Number::whole(100)))))?;
            if amount.expr.constant().is_some_and(|amount| amount < Number::ONE) {
                let help = msg!("status-negative-help");
                problems.error_with(&text.origin, msg!("status-amount"), help);
            }
            Some(amount)
        });
        let id = self.statuses.resolve(given, problems)?;
        Some(Change::Status {
            id,
            amount: amount.unwrap_or(Formula::constant(Number::ONE)),
            duration: keys.duration.ticks().or(self.durations.get(id.index()).copied())?,
        })
    }

    fn on_gauges(
        &self,
        keys: &keys::Effect,
        scope: Scope,
        problems: &mut Problems,
    ) -> Option<Change> {
        if let Some(text) = keys.barrier.get() {
            let most = Expr::Read(Var::Of(Who::Target, Stat::MaxBarrier));
            return problems.keep(scope.quantity(text, Some(&most))).map(Change::Barrier);
        } else if let Some(text) = keys.threat.get() {
            return problems.keep(scope.quantity(text, None)).map(Change::Threat);
        }
        let id = self.resources.field(&keys.restore, problems)?;
        let all = Formula::constant(Number::whole(*self.resource_sizes.get(id.index())?));
        let amount =
            keys.amount.get().and_then(|text| problems.keep(scope.quantity(text, Some(&all.expr))));
        Some(Change::Resource(id, amount.unwrap_or(all)))
    }

    fn of_a_monster(
        &self,
        effect: &At<keys::OneEffect>,
        scope: Scope,
        problems: &mut Problems,
    ) -> Option<Change> {
        let keys = &effect.0;
        if keys.mend.is_absent()
            && keys.guard.is_absent()
            && keys.parry.is_absent()
            && keys.arena.is_absent()
        {
            return None;
        }
        let Some(limbs) = scope.real_time.and_then(|names| names.limbs) else {
            problems.error(&effect.origin, msg!("needs-a-mind"));
            return None;
        };
        if let Some(parry) = keys.parry.get().filter(|parry| !parry.value) {
            problems.error(&parry.origin, msg!("true-or-nothing", key = "parry"));
        }
        (limbs.field(&keys.mend, problems).map(Change::Mend))
            .or(self.arenas.field(&keys.arena, problems).map(Change::Arena))
            .or(keys.guard.ticks().map(Change::Guard))
            .or(keys.parry.get().map(|_| Change::Parry))
    }

    fn order(&self, id: &At<String>, problems: &mut Problems) -> Change {
        if !self.moves.contains(id.as_str()) && problems.errors() == 0 {
            problems.push_costly(|| {
                Problem::unknown("move", id, self.moves.iter().copied()).placed(&id.origin)
            });
        }
        Change::Order(id.as_str().into())
    }

    fn newcomers(
        &self,
        effect: &At<keys::OneEffect>,
        scope: Scope,
        home: Home,
        problems: &mut Problems,
    ) -> Option<Change> {
        let (keys, is_split) = (&effect.0, effect.0.summon.is_absent());
        let enemy = self.enemies.resolve(keys.summon.get().or(keys.split.get())?, problems);
        if scope.mind.is_none() && (is_split || home != Home::PlayersMove) {
            problems.error(
                &effect.origin,
                if is_split { msg!("only-enemies") } else { msg!("who-summons") },
            );
        }
        let hp =
            keys.hp.get().and_then(|hp| size(hp, Var::Of(Who::Own, Stat::MaxHp), scope, problems));
        let summon = Summon {
            enemy: enemy?,
            count: keys.count.number().unwrap_or(1 + u8::from(is_split)),
            hp,
            at: keys.place.get().map(|it| place(&it.0, Anchor::Own)),
            side: keys.side.word().map(Into::into),
            after: keys.after.ticks().unwrap_or(0),
            are_successors: false,
        };
        Some(if is_split { Change::Split(summon) } else { Change::Summon(summon) })
    }
}

/// The keys that it has of those which pick among a group.
pub(super) fn narrowings(keys: &keys::Effect) -> impl Iterator<Item = (&'static str, &Origin)> {
    let kind = keys.kind.get().map(|it| ("kind", &it.origin));
    kind.into_iter().chain(keys.random.get().map(|it| ("random", &it.origin)))
}

fn on_body(keys: &keys::Effect) -> Option<Change> {
    (keys.teleport.get().map(|it| Change::Teleport(place(&it.0, Anchor::Target))))
        .or(keys.go_to.get().map(|it| Change::GoTo(place(&it.0, Anchor::Own))))
        .or(keys.knockback.length().or(keys.pull.length().map(|it| -it)).map(Change::Push))
        .or(keys.knockdown.ticks().map(Change::KnockDown))
        .or(keys.groggy.ticks().map(Change::Groggy))
        .or(keys.flinch.ticks().map(Change::Flinch))
}

fn flight(
    effect: &At<keys::OneEffect>,
    scope: Scope,
    home: Home,
    problems: &mut Problems,
) -> Option<Change> {
    let flee = effect.0.flee.get()?;
    if !flee.value {
        problems.error(&flee.origin, msg!("true-or-nothing", key = "flee"));
    } else if scope.mind.is_none()
        && !matches!(home, Home::Status | Home::Zone)
        && effect.0.target.is_absent()
    {
        problems.error(&effect.origin, msg!("only-enemies"));
    }
    Some(Change::Flee)
}

fn on_health(keys: &keys::Effect, scope: Scope, problems: &mut Problems) -> Option<Change> {
    let max_hp = Var::Of(Who::Target, Stat::MaxHp);
    let mut written = |field: &Field<Amount>| problems.keep(field.get()?.written());
    let [heal, lose_hp, set_hp, raise] =
        [&keys.common.heal, &keys.lose_hp, &keys.common.set_hp, &keys.common.max_hp]
            .map(&mut written);
    let mut hp = |text: Option<At<Expression>>| size(&text?, max_hp, scope, problems);
    let change = (hp(heal).map(Change::Heal))
        .or(hp(lose_hp).map(Change::LoseHp))
        .or(hp(set_hp).map(Change::SetHp));
    change
        .or_else(|| {
            problems.keep(scope.quantity(&raise?, Some(&Expr::Read(max_hp)))).map(Change::MaxHp)
        })
        .or_else(|| problems.keep(scope.quantity(keys.stamina.get()?, None)).map(Change::Stamina))
}

impl Compiler<'_> {
    pub(super) fn status(&mut self, id: &At<&str>, keys: &keys::Status) -> Status {
        let scope = Scope { has_amount: true, ..self.names.scope() };
        if self.names.statuses.get(id).map(|id| Var::Of(Who::Own, Stat::Status(id)))
            != scope.var(id)
        {
            self.problems.push(name_taken(id));
        }
        let [
            dealt_percent,
            taken_percent,
            speed_percent,
            haste_percent,
            stamina_percent,
            max_hp_percent,
        ] = [
            &keys.dealt_percent,
            &keys.taken_percent,
            &keys.speed_percent,
            &keys.haste_percent,
            &keys.stamina_percent,
            &keys.max_hp_percent,
        ]
        .map(|text| scope.percentage(text.get()?, self.problems));
        let [on_start, on_tick, on_end] = [&keys.on_start, &keys.on_tick, &keys.on_end]
            .map(|list| self.names.effects(list, scope, Home::Status, self.problems));
        Status {
            label: label(id, &keys.label),
            threshold: keys.threshold.number().unwrap_or(1),
            every: keys.every.ticks().unwrap_or(TICKS_PER_SECOND),
            on_tick,
            on_start,
            on_end,
            dealt_percent,
            taken_percent,
            speed_percent,
            haste_percent,
            stamina_percent,
            max_hp_percent,
            resist: self.names.passed(&keys.resist, self.problems),
            presence: keys.out_of_reach.word().unwrap_or_default(),
            reactions: Vec::new(),
            is_dormant: keys.dormant.is_true(),
            is_untargetable: keys.untargetable.is_true(),
        }
    }

    pub(super) fn price(&mut self, keys: &Price, scope: Scope) -> Option<HpCost> {
        let amount =
            size(keys.hp_cost.get()?, Var::Of(Who::Own, Stat::MaxHp), scope, self.problems)?;
        Some(HpCost { amount, is_lethal: keys.lethal.is_true() })
    }
}

//! Timelines and strikes.

use bossforge_action::geometry::{Length, METRE, Shape};
use bossforge_action::rules::{
    Action, ActionId, ActionKind, Blow, Cancels, Charge, Critical, Reach, Strike, Tracking,
};
use bossforge_core::expr::{Formula, Stat, Var, Who};
use bossforge_core::{Label, Number, Percent, Text, Time};
use bossforge_words::msg;

use super::Compiler;
use super::effect::size;
use crate::compile::label;
use crate::expr::Scope;
use crate::problem::Problem;
use crate::schema::action::{gear, moves as keys};
use crate::schema::{Field, OrFalse};
use crate::tree::At;

/// Of a windup or a recovery that is not given.
const USUAL_TICKS: Time = 30;
const USUAL_RANGE: Length = 30 * METRE;
/// The most that anything carries a body in one tick.
const MAX_STRIDE: Length = METRE;
const ATTACK: Var = Var::Of(Who::Own, Stat::Attack);

impl Compiler<'_> {
    /// An action of the player's with one active part, and nothing in it yet.
    pub(super) fn timed(&mut self, label: Label, kind: ActionKind, keys: &keys::Frames) -> Action {
        self.framed(
            label,
            kind,
            keys,
            &[[0, keys.active.ticks().unwrap_or(1)]],
            self.cancel_shares(),
        )
    }

    /// `parts` are the gap before each active part, and its length.
    fn framed(
        &mut self,
        label: Label,
        kind: ActionKind,
        keys: &keys::Frames,
        parts: &[[Time; 2]],
        shares: [Percent; 5],
    ) -> Action {
        let [windup, recovery] =
            [keys.windup.ticks(), keys.recovery.ticks()].map(|it| it.unwrap_or(USUAL_TICKS));
        let lengths = parts.iter().flatten().chain([&recovery]);
        let marks = lengths.scan(windup, |clock, length| {
            *clock += length;
            Some(*clock)
        });
        Action {
            stamina: keys.stamina.number().unwrap_or(0),
            cancels: self.cancels(&keys.cancel, recovery, shares),
            ..Action::timed(label, kind, marks.collect())
        }
    }

    pub(super) fn cancel_shares(&self) -> [Percent; 5] {
        let shares = self
            .names
            .combat
            .cancel
            .get()
            .map(|it| [&it.combo, &it.roll, &it.guard, &it.item, &it.r#move]);
        let read = shares.map(|shares| shares.map(Field::percent));
        read.filter(|all| all.iter().all(Option::is_some))
            .map_or([Percent::FULL; 5], |all| all.map(Option::unwrap_or_default))
    }

    /// A point that is not given follows its share, as far as the given ones leave it room.
    fn cancels(
        &mut self,
        keys: &Field<keys::Cancel>,
        recovery: Time,
        shares: [Percent; 5],
    ) -> Cancels {
        let usual = shares.map(|share| share.of(recovery as i32) as Time);
        let Some(keys) = keys.get() else { return Cancels(usual) };
        let given =
            [&keys.combo, &keys.roll, &keys.guard, &keys.item, &keys.r#move].map(Field::ticks);
        if !given.iter().flatten().is_sorted() {
            self.problems.error(&keys.origin, msg!("cancel-order"));
        } else if given.iter().flatten().any(|point| *point > recovery) {
            self.problems.error(&keys.origin, msg!("cancel-past-recovery", recovery = recovery));
        }
        Cancels(std::array::from_fn(|index| {
            let (before, after) =
                (given[..=index].iter().flatten().last(), given[index..].iter().flatten().next());
            usual[index].max(before.copied().unwrap_or(0)).min(after.copied().unwrap_or(recovery))
        }))
    }

    /// A move, without the effects of its own `do`. Only the player's have cancel points unasked.
    pub(super) fn motion(
        &mut self,
        label: Label,
        kind: ActionKind,
        keys: &keys::Motion,
        scope: Scope,
    ) -> Action {
        let listed = keys.strikes.items();
        let mut parts: Vec<_> = listed
            .iter()
            .map(|it| [it.after.ticks().unwrap_or(0), it.active.ticks().unwrap_or(1)])
            .collect();
        match (listed.first(), keys.frames.active.get()) {
            (Some(_), Some(active)) => self
                .problems
                .error(&active.origin, msg!("either-key", first = "active", second = "strikes")),
            (None, _) => parts.push([0, keys.frames.active.ticks().unwrap_or(1)]),
            _ => {}
        }
        let shares = if scope.mind.is_some() { [Percent::FULL; 5] } else { self.cancel_shares() };
        let mut action = self.framed(label, kind, &keys.frames, &parts, shares);

        let tracking = keys.tracking.get();
        action.tracking = Tracking {
            rate: tracking.and_then(|it| it.rate.turn_rate()),
            until: tracking.and_then(|it| it.until.ticks()).unwrap_or(action.windup()),
        };
        action.strikes = listed
            .iter()
            .filter_map(|it| self.strike(it, keys.parryable.is_true(), scope))
            .collect();
        action.stride = self.stride(
            keys.advance.get().zip(keys.advance.length()).map(|(at, it)| at.with(it)),
            &action,
        );
        action.hp_cost = self.price(&keys.price, scope);
        action.mobility = keys.mobility.percent().unwrap_or_default();
        action.has_hyper_armor = keys.hyper_armor.is_true();
        action.charge = keys.charge.get().and_then(|keys| {
            let [attack, poise] =
                [&keys.attack, &keys.poise].map(|it| it.percent().unwrap_or(Percent::FULL));
            Some(Charge {
                longest: keys.time.required("time", &keys.origin, self.problems)?.0,
                attack,
                poise,
            })
        });
        match keys.hold_at.get() {
            Some(at) if at.0 >= action.windup() && !matches!(keys.frames.windup, Field::Bad) => {
                self.problems.error(&at.origin, msg!("hold-past-windup", windup = action.windup()));
            }
            Some(at) => action.hold_at = at.0,
            None => {}
        }
        action
    }

    pub(super) fn player_move(
        &mut self,
        id: &At<&str>,
        kind: ActionKind,
        keys: &keys::PlayerMove,
    ) -> ActionId {
        let scope = self.names.scope();
        let mut action = self.motion(label(id, &keys.label), kind, &keys.motion, scope);
        action.effects = self.names.effects(&keys.r#do, scope, self.problems);
        self.add_action(action)
    }

    /// A distance, spread over an action's active ticks.
    pub(super) fn stride(&mut self, distance: Option<At<Length>>, action: &Action) -> Length {
        let Some(distance) = distance else { return 0 };
        let active: Time = action.windows().map(|[opens, closes]| closes - opens).sum();
        let stride = distance.value / active as Length;
        if stride.abs() > MAX_STRIDE {
            let problem = Problem::at(&distance.origin, msg!("too-fast", ticks = active));
            self.problems.push(problem.help(msg!("too-fast-help")));
        }
        stride
    }

    fn strike(
        &mut self,
        keys: &At<keys::Strike>,
        is_parryable: bool,
        scope: Scope,
    ) -> Option<Strike> {
        let scope = Scope { has_target: true, has_damage: true, ..scope };
        let (attacks, others): (Vec<_>, Vec<_>) =
            keys.r#do.items().iter().partition(|it| !it.0.attack.is_absent());
        let effects =
            others.iter().filter_map(|it| self.names.effect(it, scope, self.problems)).collect();
        if let Some(second) = attacks.get(1) {
            self.problems.push(
                Problem::at(&second.origin, msg!("two-attacks")).help(msg!("two-attacks-help")),
            );
        }
        if keys.r#do.items().is_empty() && keys.r#do.is_whole() {
            self.problems.push(
                Problem::at(&keys.origin, msg!("idle-strike")).help(msg!("idle-strike-help")),
            );
        }
        let nothing = Blow { attack: Formula::constant(Number::ZERO), poise: 0, impact: None };
        let blow = attacks.first().and_then(|it| self.blow(&it.0, scope)).unwrap_or(nothing);
        let reach = self.reach(keys)?;
        let is_parryable = keys.parryable.get().map_or(is_parryable, |it| it.value);
        Some(Strike {
            reach,
            blow,
            effects,
            is_blockable: keys.blockable.get().is_none_or(|it| it.value),
            is_parryable: is_parryable && matches!(reach, Reach::Shape(_)),
            hit_stop: keys.hit_stop.ticks().or(self.names.combat.hit_stop.ticks())?,
        })
    }

    fn blow(&mut self, keys: &keys::Effect, scope: Scope) -> Option<Blow> {
        let guards = [
            ("when", keys.common.when.get().map(|it| &it.origin)),
            ("chance", keys.common.chance.get().map(|it| &it.origin)),
            ("target", keys.target.get().map(|it| &it.origin)),
        ];
        for (key, origin) in guards.into_iter().filter_map(|(key, origin)| Some((key, origin?))) {
            self.problems.error(origin, msg!("wrong-option", key = key, action = "attack"));
        }
        let scope = Scope { has_target: false, has_damage: false, ..scope };
        Some(Blow {
            attack: size(keys.attack.get()?, ATTACK, scope, self.problems)?,
            poise: keys.poise.number().or(self.names.combat.poise_damage.number())?,
            impact: keys.impact.number(),
        })
    }

    fn reach(&mut self, keys: &At<keys::Strike>) -> Option<Reach> {
        let absent = [
            keys.arc.is_absent(),
            keys.r#box.is_absent(),
            keys.circle.is_absent(),
            keys.projectile.is_absent(),
        ];
        if absent.iter().filter(|is_absent| !**is_absent).count() != 1 {
            self.problems
                .push(Problem::at(&keys.origin, msg!("one-shape")).help(msg!("one-shape-help")));
            return None;
        }
        let problems = &mut *self.problems;
        if let Some(arc) = keys.arc.get() {
            arc.reach.required("reach", &arc.origin, problems);
            arc.angle.required("angle", &arc.origin, problems);
            Some(Reach::Shape(Shape::Arc {
                reach: arc.reach.length()?,
                half: arc.angle.half_arc()?,
            }))
        } else if let Some(it) = keys.r#box.get() {
            it.length.required("length", &it.origin, problems);
            it.width.required("width", &it.origin, problems);
            Some(Reach::Shape(Shape::Box {
                length: it.length.length()?,
                half_width: it.width.length()? / 2,
            }))
        } else if let Some(circle) = keys.circle.get() {
            circle.radius.required("radius", &circle.origin, problems);
            Some(Reach::Shape(Shape::Circle {
                radius: circle.radius.length()?,
                ahead: circle.ahead.length().unwrap_or(0),
            }))
        } else {
            let it = keys.projectile.get()?;
            it.speed.required("speed", &it.origin, problems);
            let (radius, range) =
                (it.radius.length().unwrap_or(0), it.range.length().unwrap_or(USUAL_RANGE));
            Some(Reach::Projectile { speed: it.speed.each_tick()?, radius, range })
        }
    }

    pub(super) fn critical(
        &mut self,
        keys: &Field<OrFalse<gear::Critical>>,
        scope: Scope,
    ) -> Option<Critical> {
        let (origin, keys) = keys.get().and_then(|it| Some((&it.origin, it.0.as_ref()?)))?;
        let attack = size(
            keys.attack.required("attack", origin, self.problems)?,
            ATTACK,
            scope,
            self.problems,
        )?;
        let [windup, recovery] =
            [keys.windup.ticks(), keys.recovery.ticks()].map(|it| it.unwrap_or(USUAL_TICKS));
        let strike = Strike {
            reach: Reach::Victim,
            blow: Blow { attack, poise: 0, impact: None },
            effects: Vec::new(),
            is_blockable: false,
            is_parryable: false,
            hit_stop: 0,
        };
        let label = named(label("critical", &keys.label), "Critical", "치명타");
        let action = Action {
            strikes: vec![strike],
            stamina: keys.stamina.number().unwrap_or(0),
            ..Action::timed(
                label,
                ActionKind::Critical,
                vec![windup, windup + 1, windup + 1 + recovery],
            )
        };
        Some(Critical {
            action: self.add_action(action),
            reach: keys.reach.length().unwrap_or(METRE),
        })
    }
}

/// Gives a label the engine's own name for such a thing, unless the pack has given it one.
pub(super) fn named(mut label: Label, en: &str, ko: &str) -> Label {
    if label.name == Text::default() {
        label.name = Text::new(Some(en), Some(ko));
    }
    label
}

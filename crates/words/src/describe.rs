//! A pack's effects and limits in words.

use bossforge_boss::{Limit, Obstacle, Phases, UseLimit};
use bossforge_core::Percent;
use bossforge_core::expr::Formula;
use bossforge_turn::rules::{Action, Amount, Effect, Pile};
use bossforge_turn::{Part, Quantity};

use crate::message::word;
use crate::{Arg, Message, Unit, msg};

pub fn quantity(quantity: Quantity) -> String {
    match quantity {
        Quantity::Exact(amount) => amount.to_string(),
        Quantity::Between(low, high) => format!("{low}–{high}"),
        Quantity::Share(share) => share.to_string(),
        Quantity::Formula(text) if text.contains(' ') => format!("({text})"),
        Quantity::Formula(text) => text.to_owned(),
        _ => String::new(),
    }
}

pub fn part(part: &Part) -> Message {
    match *part {
        Part::Attack { amount, hits, ignore_defense, drains, .. } => {
            let plain = msg!("part-attack", amount = quantity(amount), hits);
            let attack =
                if ignore_defense { msg!("part-past-defense", attack = plain) } else { plain };
            if drains { msg!("part-drains", attack) } else { attack }
        }
        Part::Defend { amount, .. } => msg!("part-defend", amount = quantity(amount)),
        Part::LoseDefense { amount, .. } => msg!("part-lose-defense", amount = quantity(amount)),
        Part::Heal { amount, .. } => msg!("part-heal", amount = quantity(amount)),
        Part::LoseHp { amount, .. } => msg!("part-lose-hp", amount = quantity(amount)),
        Part::SetHp { amount, .. } => msg!("part-set-hp", amount = quantity(amount)),
        Part::MaxHp { amount, .. } => msg!("part-max-hp", amount = quantity(amount)),
        Part::Status { status, amount, turns, .. } => {
            let unit = if status.is_percentage { "%" } else { "" };
            msg!("part-status", status, amount = quantity(amount) + unit, turns)
        }
        Part::Remove { status, .. } => msg!("part-remove", status),
        Part::Summon { enemy, count, .. } => msg!("part-summon", enemy, count),
        Part::Split { enemy, count, .. } => msg!("part-split", enemy, count),
        Part::Coins { amount, .. } => msg!("part-coins", amount = quantity(amount)),
        Part::Scatter { block, count, .. } => msg!("part-scatter", count, block),
        Part::Transform { phase, .. } => msg!("part-transform", phase),
        Part::Counter { counter, amount, adds: true, .. } => {
            msg!("part-add-counter", amount = quantity(amount), counter)
        }
        Part::Counter { counter, amount, adds: false, .. } => {
            msg!("part-set-counter", amount = quantity(amount), counter)
        }
        Part::CycleStep { step, .. } => msg!("part-cycle-step", step),
        Part::Cleanse { debuffs, buffs, .. } => {
            msg!("part-cleanse", which = u8::from(debuffs) + 2 * u8::from(buffs))
        }
        Part::Draw { amount, .. } => msg!("part-draw", amount = quantity(amount)),
        Part::Energy { amount, .. } => msg!("part-energy", amount = quantity(amount)),
        Part::Discard { amount, random, .. } => {
            msg!("part-discard", amount = quantity(amount), random = u8::from(random))
        }
        Part::Exhaust { amount, random, .. } => {
            msg!("part-exhaust", amount = quantity(amount), random = u8::from(random))
        }
        Part::AddCard { card, count, pile: to, .. } => {
            msg!("part-add-card", card, count, pile = pile(to))
        }
        _ => msg!("part-flee"),
    }
}

pub fn pile(pile: Pile) -> Message {
    msg!("pile", pile = word(pile))
}

/// Adds to an effect's part what only its written form has: hits that are an expression, and that
/// it is fixed.
pub fn as_written(part: impl Into<Arg>, effect: &Effect) -> Arg {
    let part = match &effect.action {
        Action::Attack(attack) if !matches!(attack.hits, Amount::Fixed(_)) => {
            Arg::joined(" × ", [part.into(), quantity(attack.hits.written()).into()])
        }
        _ => part.into(),
    };
    if effect.locks().next().is_some() { msg!("part-fixed", part).into() } else { part }
}

/// Adds a condition and a chance to a description, if it has them.
pub fn guarded(part: impl Into<Arg>, when: Option<&Formula>, chance: Percent) -> Arg {
    let part = match when {
        Some(when) => msg!("part-when", part = part.into(), when = &*when.text).into(),
        None => part.into(),
    };
    if chance < Percent::FULL { msg!("part-chance", part, chance).into() } else { part }
}

/// One of the limits on a move of an enemy with these phases.
pub fn limit(limit: &Limit, phases: &Phases, unit: Unit) -> Message {
    obstacle(
        unit,
        match limit {
            Limit::FromPhase(first) => Obstacle::FromPhase(&phases.list[*first].label),
            Limit::UntilPhase(last) => Obstacle::UntilPhase(&phases.list[*last].label),
            Limit::Enraged(wanted) => Obstacle::Enraged(*wanted),
            Limit::MaxInARow(most) => Obstacle::MaxInARow(*most),
            Limit::NotWithin(moves) => Obstacle::NotWithin(*moves),
            Limit::When(condition) => Obstacle::When(&condition.text),
            Limit::CanSummon => Obstacle::NoRoom,
            Limit::Cooldown(use_limit) => {
                return msg!("limit-cooldown", time = unit.of(use_limit.cooldown));
            }
            Limit::MaxUses(use_limit) => {
                return msg!("limit-max-uses", most = use_limit.max_uses.unwrap_or(0));
            }
            Limit::Distance([low, high]) => {
                return msg!("limit-distance", low = *low, high = *high);
            }
            Limit::Angle([low, high]) => return msg!("limit-angle", low = *low, high = *high),
        },
    )
}

/// A reaction's cooldown and its number of uses, if it has them.
pub fn use_limit(limit: Option<UseLimit>, unit: Unit) -> impl Iterator<Item = Message> {
    let cooldown = limit.map(|it| it.cooldown).filter(|time| *time > 0);
    let uses = limit.and_then(|it| it.max_uses).map(|most| msg!("limit-max-uses", most));
    cooldown.map(|time| msg!("limit-cooldown", time = unit.of(time))).into_iter().chain(uses)
}

/// What rules a move out.
pub fn obstacle(unit: Unit, obstacle: Obstacle) -> Message {
    match obstacle {
        Obstacle::Forced(other) => msg!("out-forced", name = other),
        Obstacle::FromPhase(phase) => msg!("out-from-phase", phase),
        Obstacle::UntilPhase(phase) => msg!("out-until-phase", phase),
        Obstacle::Enraged(true) => msg!("out-enraged"),
        Obstacle::Enraged(false) => msg!("out-calm"),
        Obstacle::Cooldown(time) => msg!("out-cooldown", time = unit.of(time)),
        Obstacle::MaxInARow(most) => msg!("out-in-a-row", most),
        Obstacle::NotWithin(moves) => msg!("out-not-within", moves),
        Obstacle::MaxUses => msg!("out-max-uses"),
        Obstacle::Distance => msg!("out-distance"),
        Obstacle::Angle => msg!("out-angle"),
        Obstacle::When(when) => msg!("out-when", when),
        Obstacle::NoRoom => msg!("out-no-room"),
        Obstacle::Priority => msg!("out-priority"),
        _ => msg!("out-weight"),
    }
}

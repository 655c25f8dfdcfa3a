//! A pack's effects and limits in words.

use bossforge_boss::{Limit, Obstacle, Phases};
use bossforge_core::expr::Formula;
use bossforge_core::{Percent, Time};
use bossforge_turn::{Part, Quantity};

use crate::{Arg, Message, msg, narrate};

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
        Part::Attack { amount, hits, ignore_defense, drains } => {
            let plain = msg!("part-attack", amount = quantity(amount), hits = hits);
            let attack =
                if ignore_defense { msg!("part-past-defense", attack = plain) } else { plain };
            if drains { msg!("part-drains", attack = attack) } else { attack }
        }
        Part::Defend { amount } => msg!("part-defend", amount = quantity(amount)),
        Part::LoseDefense { amount } => msg!("part-lose-defense", amount = quantity(amount)),
        Part::Heal { amount } => msg!("part-heal", amount = quantity(amount)),
        Part::LoseHp { amount } => msg!("part-lose-hp", amount = quantity(amount)),
        Part::SetHp { amount } => msg!("part-set-hp", amount = quantity(amount)),
        Part::MaxHp { amount } => msg!("part-max-hp", amount = quantity(amount)),
        Part::Status { status, amount, turns } => {
            let unit = if status.is_percentage { "%" } else { "" };
            msg!("part-status", status = status, amount = quantity(amount) + unit, turns = turns)
        }
        Part::Remove { status } => msg!("part-remove", status = status),
        Part::Summon { enemy, count } => msg!("part-summon", enemy = enemy, count = count),
        Part::Split { enemy, count } => msg!("part-split", enemy = enemy, count = count),
        Part::Coins { amount } => msg!("part-coins", amount = quantity(amount)),
        Part::Scatter { block, count } => msg!("part-scatter", count = count, block = block),
        Part::Transform { phase } => msg!("part-transform", phase = phase),
        Part::Counter { counter, amount, adds: true } => {
            msg!("part-add-counter", amount = quantity(amount), counter = counter)
        }
        Part::Counter { counter, amount, adds: false } => {
            msg!("part-set-counter", amount = quantity(amount), counter = counter)
        }
        Part::CycleStep { step } => msg!("part-cycle-step", step = step),
        _ => msg!("part-flee"),
    }
}

/// Adds a condition and a chance to a description, if it has them.
pub fn guarded(part: impl Into<Arg>, when: Option<&Formula>, chance: Percent) -> Arg {
    let part = match when {
        Some(when) => msg!("part-when", part = part.into(), when = &*when.text).into(),
        None => part.into(),
    };
    if chance < Percent::FULL {
        msg!("part-chance", part = part, chance = chance).into()
    } else {
        part
    }
}

/// What a rule set counts time in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Turns,
    Ticks,
}

impl Unit {
    pub fn of(self, time: Time) -> Message {
        match self {
            Self::Turns => msg!("turns", count = time),
            Self::Ticks => msg!("ticks", count = time),
        }
    }
}

/// One of the limits on a move of an enemy with these phases.
pub fn limit(limit: &Limit, phases: &Phases, unit: Unit) -> Message {
    narrate::obstacle(
        unit,
        match limit {
            Limit::FromPhase(first) => Obstacle::FromPhase(&phases.list[*first].label),
            Limit::UntilPhase(last) => Obstacle::UntilPhase(&phases.list[*last].label),
            Limit::Enraged(wanted) => Obstacle::Enraged(*wanted),
            Limit::MaxInARow(most) => Obstacle::MaxInARow(*most),
            Limit::NotWithin(moves) => Obstacle::NotWithin(*moves),
            Limit::When(condition) => Obstacle::When(&condition.text),
            Limit::Room => Obstacle::NoRoom,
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

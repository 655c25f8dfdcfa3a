//! What something that a player can own does, in lines.

use bossforge_action::rules::{self as action, Loadout};
use bossforge_boss::Reaction;
use bossforge_core::expr::Formula;
use bossforge_core::{Id, Percent};
use bossforge_run::RunHost;
use bossforge_run::rules::{Thing, ThingId, ThingKind};
use bossforge_turn::rules as turn;

use crate::message::word;
use crate::{Arg, Message, Unit, card, describe, msg, real_time, run};

pub fn in_turns(rules: &turn::Rules, id: ThingId) -> Vec<Arg> {
    let (thing, effects) = (&rules.run.things[id], |all: &[_]| card::effects(rules, all));
    let mut lines = match thing.kind {
        ThingKind::Item => vec![effects(&rules.item(id).1.effects)],
        ThingKind::Block => {
            let own = &rules.board.blocks[Id::from_index(thing.index)].effects;
            Vec::from_iter((!own.is_empty()).then(|| effects(own)))
        }
        ThingKind::Card => {
            let it = &rules.deck.cards[Id::from_index(thing.index)];
            vec![msg!("thing-card-cost", cost = card::cost(it)).into(), card::text(rules, it)]
        }
        _ => Vec::new(),
    };
    if let Some(perk) = rules.perk(id) {
        let at = |on: &str, all: &[_]| (!all.is_empty()).then(|| moment(on, effects(all)).into());
        lines.extend(at("start", &perk.on_start));
        if let Some(status) = perk.status.map(|id| &rules.statuses[id]) {
            let keys = turn::Modifier::ALL.map(word);
            lines.extend(
                keys.iter().zip(&status.modifiers).filter_map(|(key, it)| modifier(key, it)),
            );
            let keeps = status.traits.has(turn::Traits::KEEPS_DEFENSE);
            lines.extend(keeps.then(|| msg!("thing-keeps-defense").into()));
            lines.extend(
                at("turn", &status.on_turn).into_iter().chain(at("turn_end", &status.on_turn_end)),
            );
            lines.extend(
                status.reactions.iter().map(|it| reaction(it, effects(&it.effects), Unit::Turns)),
            );
        }
    }
    benefits(rules, thing).chain(lines).collect()
}

/// Gear is rated for a player with this loadout.
pub fn in_real_time(rules: &action::Rules, id: ThingId, loadout: &Loadout) -> Vec<Arg> {
    let Some(relic) = rules.relic_of(id) else {
        return Vec::from_iter(rules.gear_of(id).map(|gear| real_time::gear(rules, gear, loadout)));
    };
    let (status, effects) =
        (&rules.statuses[relic.status], |all: &[_]| real_time::effects(rules, None, all));
    let modifiers = [
        ("dealt_percent", &status.dealt_percent),
        ("taken_percent", &status.taken_percent),
        ("speed_percent", &status.speed_percent),
        ("haste_percent", &status.haste_percent),
        ("stamina_percent", &status.stamina_percent),
        ("max_hp_percent", &status.max_hp_percent),
    ];
    let timed = [
        real_time::resistances(rules, &status.resist),
        (!status.on_start.is_empty()).then(|| moment("start", effects(&status.on_start))),
        (!status.on_tick.is_empty()).then(|| {
            msg!(
                "thing-every",
                time = Unit::Ticks.of(status.every),
                parts = effects(&status.on_tick)
            )
        }),
    ];
    (benefits(rules, &rules.run.things[id]))
        .chain(modifiers.into_iter().filter_map(|(key, it)| modifier(key, it)))
        .chain(timed.into_iter().flatten().map(Arg::from))
        .chain(status.reactions.iter().map(|it| reaction(it, effects(&it.effects), Unit::Ticks)))
        .collect()
}

/// What it does outside fights.
fn benefits(host: &dyn RunHost, thing: &Thing) -> impl Iterator<Item = Arg> + use<> {
    let Thing { max_hp, max_defense, heal, on_win, .. } = thing;
    let all = [
        (*max_hp != 0).then(|| msg!("run-effect-max-hp", amount = run::with_sign(*max_hp))),
        (*max_defense > 0).then(|| msg!("thing-max-defense", amount = *max_defense)),
        (*heal > Percent::ZERO).then(|| msg!("run-effect-heal", amount = *heal)),
        (!on_win.is_empty()).then(|| moment("win", run::effects(host, on_win))),
    ];
    all.into_iter().flatten().map(Arg::from)
}

fn moment(on: &str, parts: Arg) -> Message {
    msg!("thing-moment", on, parts)
}

fn modifier(key: &str, formula: &Option<Formula>) -> Option<Arg> {
    let text = &*formula.as_ref()?.text;
    let amount = text.parse().map_or_else(|_| format!("+({text})"), run::with_sign);
    Some(msg!("thing-modifier", key, amount).into())
}

fn reaction<E>(reaction: &Reaction<E>, parts: Arg, unit: Unit) -> Arg {
    let parts = describe::guarded(parts, reaction.when.as_ref(), reaction.chance);
    let limits = describe::use_limit(reaction.use_limit, unit).map(Arg::from);
    Arg::joined(" · ", [moment(&word(reaction.on), parts).into()].into_iter().chain(limits))
}

//! A piece of gear in a few words.

use bossforge_action::rules::{Gear, Loadout, Part, Rating, Rules};
use bossforge_core::{Number, Percent};

use super::{effect, effects};
use crate::{Arg, msg};

/// Its figures, for a player with this loadout.
pub fn gear(rules: &Rules, gear: Gear, loadout: &Loadout) -> Arg {
    let (mut facts, weight): (Vec<Arg>, _) = match gear {
        Gear::Weapon(id) => {
            let (weapon, ar) = (&rules.weapons[id], Rating::of(rules, id, loadout).total.floor());
            let [str, dex] = weapon.requires;
            (vec![msg!("gear-weapon", ar, str, dex).into()], weapon.weight)
        }
        Gear::Shield(id) => {
            let guard = &rules.guards[rules.shields[id].guard];
            let (absorption, stability) = (guard.absorption, guard.stability);
            let blocks = msg!("gear-shield", absorption, stability);
            let parries =
                guard.parry.map(|id| msg!("gear-parry", ticks = rules.actions[id].active()));
            ([blocks].into_iter().chain(parries).map(Arg::from).collect(), rules.shields[id].weight)
        }
        Gear::Armor(id) => {
            let armor = &rules.armors[id];
            (
                vec![msg!("gear-armor", defense = armor.defense, poise = armor.poise).into()],
                armor.weight,
            )
        }
        Gear::Part(id) => (part(rules, &rules.parts[id]), rules.parts[id].weight),
        Gear::Item(id) => {
            let own = Some(&rules.actions[rules.items[id]].effects).filter(|it| !it.is_empty());
            (Vec::from_iter(own.map(|own| effects(rules, None, own))), Number::ZERO)
        }
    };
    facts.extend((weight != Number::ZERO).then(|| msg!("gear-weight", weight).into()));
    Arg::joined(" · ", facts)
}

fn part(rules: &Rules, part: &Part) -> Vec<Arg> {
    let shares = [("attack", part.attack), ("poise", part.poise), ("stamina", part.stamina)];
    let shares = (shares.into_iter().filter(|(_, share)| *share != Percent::FULL))
        .map(|(what, share)| msg!("gear-share", what, share));
    let scaling = (["STR", "DEX"].into_iter().zip(part.scaling))
        .filter(|(_, added)| *added != Number::ZERO)
        .map(|(stat, added)| msg!("gear-scaling", stat, added));
    let cost =
        part.on_swing.hp_cost.iter().map(|it| msg!("show-hp-cost", amount = &*it.amount.text));
    let on_hit = part.on_swing.on_hit.iter().map(|it| effect(rules, None, it));
    shares.chain(scaling).chain(cost).map(Arg::from).chain(on_hit).collect()
}

//! What a player can own in real time: relics, items and gear.

use bossforge_action::rules::{Gear, Relic, Rules, Status};
use bossforge_core::{Id, StatusId};
use bossforge_run::rules::ThingKind;
use bossforge_words::msg;

use super::compiler::Compiler;
use super::effect::duration;
use super::mind::InCombat;
use crate::compile::common::label;
use crate::compile::run::{Listed, Stocklist, relic_reactions};
use crate::expr::Scope;
use crate::schema::action::ActionPack;

/// For a pack all of whose gear could be read. Its things are in the order that `Rules` counts on.
pub(super) fn list<'k>(pack: &'k ActionPack, rules: &Rules) -> Stocklist<'k> {
    let relics = pack.relic.each().enumerate().map(|(index, (id, keys))| {
        Listed::relic(index, label(&id, &keys.status.label), &keys.keepsake)
    });
    let wares = (pack.item.each().map(|(_, keys)| &keys.ware))
        .chain(pack.weapon.each().map(|(_, keys)| &keys.ware))
        .chain(pack.shield.each().map(|(_, keys)| &keys.ware))
        .chain(pack.armor.each().map(|(_, keys)| &keys.ware))
        .chain(pack.part.each().map(|(_, keys)| &keys.ware));
    let gear = Gear::all(rules).zip(wares).enumerate().map(|(index, (gear, ware))| {
        let kind = if matches!(gear, Gear::Item(_)) { ThingKind::Item } else { ThingKind::Gear };
        let mut listed =
            Listed::new((gear.key(), kind), index, gear.label(rules).clone(), Some(ware));
        listed.thing.is_weapon = matches!(gear, Gear::Weapon(_));
        listed.thing.slot = match gear {
            Gear::Item(_) => None,
            Gear::Weapon(_) => Some(0),
            Gear::Shield(_) => Some(1),
            Gear::Armor(_) => Some(2),
            Gear::Part(id) => Some(3 + rules.parts[id].slot),
        };
        if let (Gear::Armor(id), None) = (gear, rules.player.hp) {
            listed.thing.max_hp = rules.armors[id].hp;
        }
        listed
    });
    Stocklist::new(relics.chain(gear).collect(), pack.relic.is_whole())
}

/// Their statuses come after the pack's own.
pub(super) fn relics(pack: &ActionPack) -> Vec<Relic> {
    let statuses = (pack.status.ids().count()..).map(StatusId::from_index);
    let each = pack.relic.each().zip(statuses);
    each.map(|((_, keys), status)| Relic { status, duration: duration(&keys.status) }).collect()
}

impl Compiler<'_> {
    pub(super) fn relic_statuses(&mut self, pack: &ActionPack) -> Vec<Status> {
        let (scope, limited) = (Scope { has_amount: true, ..self.names.scope() }, &mut 0);
        let each = pack.relic.each().map(|(id, keys)| {
            if let Some(given) = keys.status.threshold.get() {
                self.problems.error(&given.origin, msg!("not-for-relics", word = "threshold"));
            }
            let (all, rule_set) = (keys.reaction.items(), InCombat::of_player(self.names));
            let reactions = relic_reactions(&rule_set, all, scope, limited, self.problems);
            Status { reactions, ..self.status(&id, &keys.status) }
        });
        each.collect()
    }
}

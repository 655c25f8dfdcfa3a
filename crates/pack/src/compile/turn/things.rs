//! What a player can own in a match battle: upgrades, relics, items, blocks and cards.

use bossforge_core::{Id, Percent, StatusId};
use bossforge_run::rules::ThingKind;
use bossforge_turn::rules::{Item, Perk};

use super::catalogue::Catalogue;
use super::effect::EffectOwner;
use crate::compile::common::label;
use crate::compile::run::{Listed, Stocklist};
use crate::problem::Problems;
use crate::schema::{Field, Named, turn};

const USUAL_LOT: u16 = 4;

/// Whether each thing that was written could be read.
fn is_all_read<T, const MOST: usize>(table: &Field<Named<T, MOST>>) -> bool {
    table.is_whole() && table.each().count() == table.ids().count()
}

pub(super) fn list(pack: &turn::TurnPack) -> Stocklist<'_> {
    let mut all = Vec::new();
    for (id, keys) in pack.upgrade.each() {
        let kind = ("upgrade", ThingKind::Upgrade);
        let mut listed = Listed::new(kind, all.len(), label(&id, &keys.label), None);
        let thing = &mut listed.thing;
        [thing.price, thing.max_hp, thing.max_defense] =
            [&keys.cost, &keys.max_hp, &keys.max_defense].map(|it| it.number().unwrap_or(0));
        thing.max_copies = keys.max_copies.number().unwrap_or(thing.max_copies);
        thing.heal = keys.heal.percent().unwrap_or(Percent::ZERO);
        thing.is_lasting =
            thing.max_hp + thing.max_defense > 0 || !keys.on_start.items().is_empty();
        all.push(listed);
    }
    for (id, keys) in pack.relic.each() {
        let mut listed = Listed::relic(all.len(), label(&id, &keys.status.label), &keys.keepsake);
        listed.thing.max_defense = keys.max_defense.number().unwrap_or(0);
        all.push(listed);
    }
    for (index, (id, keys)) in pack.item.each().enumerate() {
        let kind = ("item", ThingKind::Item);
        all.push(Listed::new(kind, index, label(&id, &keys.label), Some(&keys.ware)));
    }
    let lot = pack.board.get().and_then(|board| board.lot.number()).unwrap_or(USUAL_LOT);
    for (index, (id, keys)) in pack.block.each().enumerate() {
        let kind = ("block", ThingKind::Block);
        let mut listed = Listed::new(kind, index, label(&id, &keys.label), Some(&keys.ware));
        (listed.thing.start, listed.thing.lot) = (keys.weight.number().unwrap_or(1), lot);
        all.push(listed);
    }
    for (index, (id, keys)) in pack.card.each().enumerate() {
        let kind = ("card", ThingKind::Card);
        let mut listed = Listed::new(kind, index, label(&id, &keys.label), Some(&keys.ware));
        listed.thing.start = keys.copies.number().unwrap_or(0);
        all.push(listed);
    }
    let is_whole = is_all_read(&pack.upgrade)
        && is_all_read(&pack.relic)
        && is_all_read(&pack.item)
        && is_all_read(&pack.block)
        && is_all_read(&pack.card);
    Stocklist::new(all, is_whole)
}

/// The relics' statuses come after the pack's own.
pub(super) fn perks(
    pack: &turn::TurnPack,
    catalogue: &Catalogue,
    problems: &mut Problems,
) -> Vec<Perk> {
    let upgrades = pack.upgrade.each().map(|(_, keys)| (None, &keys.on_start));
    let statuses = (pack.status.ids().count()..).map(StatusId::from_index);
    let relics = pack.relic.each().zip(statuses).map(|((_, keys), id)| (Some(id), &keys.on_start));
    let each = upgrades.chain(relics).map(|(status, keys)| Perk {
        status,
        on_start: catalogue.effects(EffectOwner::Player, keys, problems),
    });
    each.collect()
}

pub(super) fn item(keys: &turn::Item, catalogue: &Catalogue, problems: &mut Problems) -> Item {
    let effects = catalogue.effects(EffectOwner::Player, &keys.r#do, problems);
    Item { is_aimed: effects.iter().any(|effect| effect.target.is_chosen()), effects }
}

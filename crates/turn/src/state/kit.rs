//! What a run adds to a fight. A fight by itself seldom has any of it.

use std::sync::Arc;

use bossforge_boss::Uses;
use bossforge_core::saved::{InvalidSave, Json, Names, Saved};
use bossforge_core::{Fingerprint, Hasher, saved};
use bossforge_run::rules::{ThingId, ThingKind};
use bossforge_run::{Boost, Hero};
use smallvec::SmallVec;

use crate::rules::{Bag, BlockId, EnvironmentId, Rules};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Kit {
    pub(crate) boost: Boost,
    /// Each item that the player has any of, with how many.
    pub(crate) items: SmallVec<[(ThingId, u16); 8]>,
    pub(crate) uses: Uses,
    /// The board's blocks, if the player has other ones than the pack.
    pub(crate) bag: Option<OwnBag>,
}

#[derive(Clone, Debug)]
pub(crate) struct OwnBag {
    weights: SmallVec<[(BlockId, u16); 32]>,
    /// Derived from them. Copies of a fight share it.
    tiles: Arc<Bag>,
}

impl Kit {
    /// Nothing if the fight is as the pack has it.
    #[inline]
    pub(crate) fn of(
        rules: &Rules,
        hero: &Hero,
        boost: Boost,
        environment: Option<EnvironmentId>,
    ) -> Option<Self> {
        let is_plain = hero.changes().next().is_none() && boost == Boost::default();
        if is_plain { None } else { Self::gather(rules, hero, boost, environment) }
    }

    #[inline(never)]
    fn gather(
        rules: &Rules,
        hero: &Hero,
        boost: Boost,
        environment: Option<EnvironmentId>,
    ) -> Option<Self> {
        let things = &rules.run.things;
        let of_kind = |kind| hero.changes().filter(move |(id, _)| things[*id].kind == kind);
        let items = of_kind(ThingKind::Item).map(|(id, _)| (id, hero.copies(things, id)));
        let bag = of_kind(ThingKind::Block).next().and_then(|_| {
            let mut weights = rules.bag(environment).weights().map(i32::from);
            of_kind(ThingKind::Block).for_each(|(id, more)| weights[things[id].index] += more);
            let each = rules.board.blocks.iter().map(|(id, _)| id).zip(weights);
            let each = each.map(|(id, weight)| (id, weight.clamp(0, u16::MAX.into()) as u16));
            OwnBag::new(rules, each.filter(|(_, weight)| *weight > 0).collect())
        });
        Some(Self { boost, items: items.collect(), uses: Uses::default(), bag })
            .filter(|kit| *kit != Self::default())
    }

    /// Works out what a loaded one lacks, and says whether it could be of this pack.
    pub(crate) fn derive(&mut self, rules: &Rules) -> bool {
        let had_bag = self.bag.is_some();
        self.bag = self.bag.take().and_then(|bag| OwnBag::new(rules, bag.weights));
        let is_item = |(id, count): &(ThingId, u16)| {
            *count > 0 && rules.run.things[*id].kind == ThingKind::Item
        };
        self.bag.is_some() == had_bag && self.items.iter().all(is_item)
    }

    /// The blocks that a board deals.
    #[inline]
    pub(crate) fn bag<'a>(
        kit: Option<&'a Self>,
        rules: &'a Rules,
        environment: Option<EnvironmentId>,
    ) -> &'a Bag {
        kit.and_then(|kit| kit.bag.as_ref()).map_or_else(|| rules.bag(environment), |it| &it.tiles)
    }
}

impl OwnBag {
    /// Nothing if no path could be made of them.
    fn new(rules: &Rules, weights: SmallVec<[(BlockId, u16); 32]>) -> Option<Self> {
        let tiles = weights.iter().map(|(id, weight)| (rules.board.blocks[*id].tile, *weight));
        let tiles = Bag::new(tiles.take(rules.board.blocks.len()));
        tiles.playable().map(|_| Self { weights, tiles: tiles.into() })
    }
}

impl PartialEq for OwnBag {
    fn eq(&self, other: &Self) -> bool {
        self.weights == other.weights
    }
}

impl Eq for OwnBag {}

impl Fingerprint for OwnBag {
    fn feed(&self, hasher: &mut Hasher) {
        self.weights.feed(hasher);
    }
}

/// Its tiles wait for [`derive`](Kit::derive).
impl Saved for OwnBag {
    fn save(&self, names: &Names) -> Json {
        self.weights.save(names)
    }

    fn load(json: &Json, names: &Names) -> Result<Self, InvalidSave> {
        Ok(Self { weights: Saved::load(json, names)?, tiles: Arc::default() })
    }
}

saved!(Kit { boost, items, uses, bag });

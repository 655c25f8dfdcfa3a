//! All that a player can own, as one table.

use bossforge_boss::{Reaction, Slot, UseLimit};
use bossforge_core::{Id, Label, Percent};
use bossforge_run::rules::{Thing, ThingId, ThingKind, Things};
use bossforge_words::msg;
use indexmap::IndexSet;

use super::Compiler;
use super::effect::Home;
use crate::compile::common::time;
use crate::compile::rule_set::{self, RuleSetCompiler};
use crate::expr::Scope;
use crate::names::Names;
use crate::problem::Problems;
use crate::schema::{Field, List, mind, run as keys};
use crate::tree::At;
use crate::word_for;

/// How many reactions of a pack's relics may have a cooldown or a number of uses.
const MAX_LIMITED: usize = 256;

/// A thing as its rule set lists it.
pub(in crate::compile) struct Listed<'k> {
    /// The key that declares it.
    pub(in crate::compile) key: &'static str,
    pub(in crate::compile) thing: Thing,
    pub(in crate::compile) ware: Option<&'k keys::Ware>,
    pub(in crate::compile) on_win: Option<&'k Field<keys::Effects>>,
}

impl<'k> Listed<'k> {
    pub(in crate::compile) fn new(
        (key, kind): (&'static str, ThingKind),
        index: usize,
        label: Label,
        ware: Option<&'k keys::Ware>,
    ) -> Self {
        let most = match kind {
            ThingKind::Relic | ThingKind::Gear => 1,
            ThingKind::Block => 10_000,
            _ => u8::MAX.into(),
        };
        let thing = Thing {
            name: label.id.clone(),
            label,
            kind,
            index,
            price: ware.and_then(|it| it.price.number()).unwrap_or(0),
            start: 0,
            max_copies: ware.and_then(|it| it.max_copies.number()).unwrap_or(most),
            lot: 1,
            upgrades_to: None,
            slot: None,
            is_weapon: false,
            max_hp: 0,
            max_defense: 0,
            heal: Percent::ZERO,
            on_win: Vec::new(),
            is_lasting: true,
        };
        Self { key, thing, ware, on_win: None }
    }

    pub(in crate::compile) fn relic(index: usize, label: Label, keys: &'k keys::Keepsake) -> Self {
        let mut listed = Self::new(("relic", ThingKind::Relic), index, label, Some(&keys.ware));
        listed.thing.max_hp = keys.max_hp.number().unwrap_or(0);
        Self { on_win: Some(&keys.on_win), ..listed }
    }
}

/// A pack's things, and the names that find them.
pub(in crate::compile) struct Stocklist<'k> {
    listed: Vec<Listed<'k>>,
    names: Names<ThingId>,
}

impl<'k> Stocklist<'k> {
    /// A thing whose id an earlier one has is named with its key too.
    pub(in crate::compile) fn new(mut listed: Vec<Listed<'k>>, is_whole: bool) -> Self {
        let mut taken = IndexSet::new();
        for Listed { key, thing, .. } in &mut listed {
            if !taken.insert(thing.name.clone()) {
                thing.name = format!("{key}.{}", thing.name);
            }
        }
        let names = Names::new("belonging", listed.iter().map(|it| it.thing.name.as_str()));
        Self { names: names.whole_if(is_whole), listed }
    }

    /// Any thing can be named with its key.
    pub(super) fn get(&self, name: &str) -> Option<ThingId> {
        let (key, id) = name.split_once('.').unwrap_or_default();
        let first = self.names.get(id).filter(|found| self.listed[found.index()].key == key);
        self.names.get(name).or(first)
    }

    pub(super) fn names(&self) -> &Names<ThingId> {
        &self.names
    }

    pub(super) fn resolve(&self, name: &At<String>, problems: &mut Problems) -> Option<ThingId> {
        self.get(name).or_else(|| self.names.resolve(name, problems))
    }

    pub(in crate::compile) fn list<const MOST: usize>(
        &self,
        names: &Field<List<String, MOST>>,
        problems: &mut Problems,
    ) -> Vec<ThingId> {
        names.items().iter().filter_map(|name| self.resolve(name, problems)).collect()
    }
}

impl Compiler<'_> {
    pub(super) fn things(&mut self) -> Things {
        let stock = self.names.things;
        let things = stock.listed.iter().map(|Listed { key, thing, ware, on_win }| {
            let upgrades_to = ware.and_then(|ware| ware.upgrades_to.get()).and_then(|name| {
                // One of its own kind comes first.
                let own = stock.get(&format!("{key}.{}", name.value));
                own.or_else(|| stock.resolve(name, self.problems))
            });
            let on_win = on_win.map(|keys| self.effects(keys, Home::Win)).unwrap_or_default();
            Thing { upgrades_to, on_win, ..thing.clone() }
        });
        things.collect()
    }
}

/// A relic's reactions. `limited` counts those of the pack that have a limit on use.
pub(in crate::compile) fn relic_reactions<D: RuleSetCompiler>(
    rule_set: &D,
    all: &[At<mind::Reaction<D::EffectKeys>>],
    scope: Scope,
    limited: &mut usize,
    problems: &mut Problems,
) -> Vec<Reaction<D::Effect>> {
    let each = all.iter().filter_map(|keys| {
        if let Some(on) = keys.on.get().filter(|on| !on.0.reaches_player()) {
            let message = msg!("not-for-relics", word = word_for(on.0).unwrap_or_default());
            problems.error_with(&on.origin, message, msg!("not-for-relics-help"));
        } else if let Some(given) = keys.r#move.get() {
            problems.error(&given.origin, msg!("not-for-relics", word = "move"));
        }
        let cooldown = time(&keys.cooldown, scope.rules, problems).unwrap_or(0);
        let max_uses = keys.max_uses.number();
        let use_limit = (cooldown > 0 || max_uses.is_some()).then(|| {
            if *limited == MAX_LIMITED {
                problems.error(&keys.origin, msg!("too-many-rationed-relics", most = MAX_LIMITED));
            }
            *limited += 1;
            UseLimit { slot: Slot::from_index(*limited - 1), cooldown, max_uses }
        });
        Some(Reaction { use_limit, ..rule_set::reaction(rule_set, keys, scope, problems)? })
    });
    each.collect()
}

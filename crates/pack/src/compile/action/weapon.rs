//! Weapons and their categories.

use bossforge_action::rules::{ActionId, ActionKind, Critical, Moveset, OnSwing, Weapon, WeaponId};
use bossforge_core::{Id, Number, Table};
use bossforge_words::msg;
use indexmap::IndexMap;

use super::Compiler;
use crate::compile::{Names, label};
use crate::expr::Scope;
use crate::problem::Problem;
use crate::schema::action::{ActionPack, gear as keys};
use crate::schema::{Field, List};
use crate::tree::At;

/// The moves that a weapon or a category has, with those that it inherits.
#[derive(Clone, Default)]
struct Stock<'k> {
    moves: IndexMap<&'k str, ActionId>,
    has_lost_moves: bool,
    critical: Option<Critical>,
}

impl<'a> Compiler<'a> {
    pub(super) fn weapons(&mut self, pack: &ActionPack) -> Table<WeaponId, Weapon> {
        let names: Names<WeaponId> = Names::of("category", &pack.category);
        let blank = keys::Category::default();
        let mut categories = IndexMap::new();
        for (id, keys) in pack.category.each() {
            let stock = self.stock(&keys.moveset, Stock::default());
            self.moveset(&keys.moveset, &blank.moveset, &stock);
            self.names.curves.field(&keys.moveset.curve, self.problems);
            categories.insert(id.value, (keys, stock));
        }
        let weapon = |(id, keys): (At<&str>, &keys::Weapon)| {
            names.field(&keys.category, self.problems);
            let found = keys.category.get().and_then(|id| categories.get_key_value(id.as_str()));
            let lost = Stock { has_lost_moves: !keys.category.is_absent(), ..Stock::default() };
            let (category, stock) =
                found.map_or((&blank, lost), |(_, (keys, stock))| (*keys, stock.clone()));
            let stock = self.stock(&keys.moveset, stock);
            let weapon = self.weapon(&id, keys, &category.moveset, &stock);
            Weapon { category: found.map(|(id, _)| label(id, &category.label)), ..weapon }
        };
        pack.weapon.each().map(weapon).collect()
    }

    fn weapon(
        &mut self,
        id: &At<&str>,
        keys: &keys::Weapon,
        category: &keys::Moveset,
        stock: &Stock,
    ) -> Weapon {
        let (curve, scaling) = (keys.moveset.curve.or(&category.curve), scaling(&keys.scaling));
        if let Some(given) =
            keys.scaling.get().filter(|_| curve.is_absent() && !stock.has_lost_moves)
        {
            self.problems.push(
                Problem::at(&given.origin, msg!("scaling-no-curve"))
                    .help(msg!("scaling-no-curve-help")),
            );
        }
        Weapon {
            label: label(id, &keys.label),
            category: None,
            attack: keys
                .attack
                .required("attack", &id.origin, self.problems)
                .map_or(Number::ZERO, |it| it.0),
            requires: keys
                .requires
                .get()
                .map_or([0; 2], |it| [&it.str, &it.dex].map(|stat| stat.number().unwrap_or(0))),
            scaling,
            curve: self.names.curves.field(curve, self.problems),
            weight: keys.weight.decimal().unwrap_or_default(),
            moveset: self.moveset(&keys.moveset, category, stock),
            on_swing: self.on_swing(&keys.on_swing),
        }
    }

    pub(super) fn on_swing(&mut self, keys: &keys::OnSwing) -> OnSwing {
        let scope = self.names.scope();
        OnSwing {
            hp_cost: self.price(&keys.price, scope),
            on_hit: self.names.effects(
                &keys.on_hit,
                Scope { has_damage: true, ..scope },
                self.problems,
            ),
        }
    }

    fn stock<'k>(&mut self, keys: &'k keys::Moveset, mut stock: Stock<'k>) -> Stock<'k> {
        for (id, keys) in keys.r#move.each() {
            stock.moves.insert(id.value, self.player_move(&id, ActionKind::Move, keys));
        }
        stock.has_lost_moves |=
            !keys.r#move.is_whole() || keys.r#move.ids().count() != keys.r#move.each().count();
        if !keys.critical.is_absent() {
            stock.critical = self.critical(&keys.critical, self.names.scope());
        }
        stock
    }

    fn moveset(&mut self, own: &keys::Moveset, base: &keys::Moveset, stock: &Stock) -> Moveset {
        let mut single = |id: &Field<String>| self.find_move(id.get()?, stock);
        let (sprint, skill) =
            (single(own.sprint.or(&base.sprint)), single(own.skill.or(&base.skill)));
        Moveset {
            light: self.chain(own.light.or(&base.light), stock),
            heavy: self.chain(own.heavy.or(&base.heavy), stock),
            sprint,
            skill,
            critical: stock.critical,
        }
    }

    fn find_move(&mut self, id: &At<String>, stock: &Stock) -> Option<ActionId> {
        let found = stock.moves.get(id.as_str()).copied();
        if found.is_none() && !stock.has_lost_moves {
            self.problems
                .push(Problem::unknown("move", id, stock.moves.keys().copied()).placed(&id.origin));
        }
        found
    }

    /// Warns of a step that is no riskier than the one before it.
    fn chain(&mut self, ids: &Field<List<String, 32>>, stock: &Stock) -> Vec<ActionId> {
        let steps: Vec<_> =
            ids.items().iter().filter_map(|id| Some((id, self.find_move(id, stock)?))).collect();
        for pair in steps.windows(2).filter(|_| self.problems.errors() == 0).collect::<Vec<_>>() {
            let [before, step] = [0, 1].map(|index| &self.actions[pair[index].1.index()]);
            let (name, earlier) = (&step.label.id, &before.label.id);
            let points = || step.cancels.0.iter().zip(before.cancels.0);
            let message = if step.recovery() <= before.recovery() {
                msg!("combo-recovery", name = name, before = earlier)
            } else if points().any(|(own, other)| *own < other)
                || points().all(|(own, other)| *own == other)
            {
                msg!("combo-cancel", name = name, before = earlier)
            } else {
                continue;
            };
            self.problems.push(
                Problem::at(&pair[1].0.origin, message).help(msg!("combo-help")).as_warning(),
            );
        }
        steps.into_iter().map(|(_, id)| id).collect()
    }
}

pub(super) fn scaling(keys: &Field<keys::Scaling>) -> [Number; 2] {
    keys.get().map_or([Number::ZERO; 2], |it| {
        [&it.str, &it.dex].map(|stat| stat.decimal().unwrap_or_default())
    })
}

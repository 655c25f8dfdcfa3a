//! The attack rating: base × (1 + Σ scaling × f(Δ)), over STR and DEX.

use bossforge_core::Number;

use super::{Loadout, MAX_USED_STAT, Rules, Stat, WeaponId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    /// The weapon's attack, with its parts.
    pub base: Number,
    /// For STR and DEX.
    pub terms: [Term; 2],
    pub is_met: bool,
    /// A fight uses it rounded down.
    pub total: Number,
}

/// What one stat adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    /// As it counts, with two hands.
    pub stat: u16,
    pub requirement: u16,
    pub delta: u16,
    pub curve: Number,
    pub scaling: Number,
    /// Nothing while either requirement is not met.
    pub bonus: Number,
}

impl Rating {
    /// A weapon's rating, with a loadout's stats, parts and grip.
    pub fn of(rules: &Rules, weapon: WeaponId, loadout: &Loadout) -> Self {
        let (weapon, parts) = (&rules.weapons[weapon], loadout.parts(rules));
        let base = parts.clone().fold(weapon.attack, |base, part| base * part.attack.into());
        let mut stats = [loadout.stats[Stat::Str], loadout.stats[Stat::Dex]];
        if loadout.is_two_handed {
            stats[0] = rules.player.two_hands.of(stats[0].into()).min(MAX_USED_STAT.into()) as u16;
        }
        let is_met = stats.iter().zip(weapon.requires).all(|(stat, needed)| *stat >= needed);
        let curve = weapon.curve.map(|id| &rules.curves[id]);
        let terms = [0, 1].map(|index| {
            let (stat, requirement) = (stats[index], weapon.requires[index]);
            let delta = curve.map_or(0, |curve| curve.delta(stat, requirement));
            let curve = curve.map_or(Number::ZERO, |curve| curve.at(delta));
            let scaling = (parts.clone())
                .fold(weapon.scaling[index], |sum, part| sum + part.scaling[index])
                .max(Number::ZERO);
            let bonus = if is_met { base * scaling * curve } else { Number::ZERO };
            Term { stat, requirement, delta, curve, scaling, bonus }
        });
        let total = if is_met {
            // A curve may fall below 0.
            (base + terms[0].bonus + terms[1].bonus).max(Number::ZERO)
        } else {
            base * rules.player.unmet.into()
        };
        Self { base, terms, is_met, total }
    }
}

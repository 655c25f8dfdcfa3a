//! The screen for stats, gear and parts.

use bossforge_action::rules::{Gear, Loadout, MAX_STAT, Rating, Rules, Sheet};
use bossforge_action::{ActorId, Denial};
use bossforge_core::Number;
use bossforge_pack::Problem;
use bossforge_record::arena::Call;
use bossforge_words::{Arg, msg, real_time};

use super::Arena;
use crate::locale::Locale;
use crate::protocol::{GearChange, GearSheet, Piece, Rack, Stat};

impl Arena {
    pub(super) fn call_for(&self, change: GearChange) -> Result<Call<'static>, Problem> {
        let (rules, mut loadout) = (&*self.rules, self.loadout());
        match change {
            GearChange::Lend => return Ok(Call::Lend),
            GearChange::Grip { is_two_handed } => loadout.is_two_handed = is_two_handed,
            GearChange::Stat { stat, value } => {
                let stat = loadout.stats.0.get_mut(stat).filter(|_| value <= MAX_STAT);
                *stat.ok_or(Problem::new(msg!("stat-range", most = MAX_STAT)))? = value;
            }
            GearChange::Wear { id } => {
                let ids = Gear::all(rules).map(|gear| gear.label(rules).id.as_str());
                let gear =
                    Gear::find(rules, &id).ok_or_else(|| Problem::unknown("gear", &id, ids))?;
                if loadout.worn().any(|worn| worn == gear) {
                    loadout.take_off(gear);
                } else {
                    loadout.put_on(rules, gear);
                }
            }
        }
        Ok(Call::equip(rules, ActorId::PLAYER, &loadout))
    }

    pub(super) fn sheet(&self, locale: Locale) -> GearSheet {
        let (rules, loadout) = (&*self.rules, self.loadout());
        let (view, Sheet { body, load, load_limit, .. }) =
            (self.fight().view(rules), Sheet::new(rules, &loadout));
        let player = view.player();
        let piece = |gear: Gear| Piece {
            look: locale.look(gear.label(rules)),
            facts: locale.say(real_time::gear(rules, gear, &loadout)),
            is_owned: view.inventory().any(|owned| owned.label.id == gear.label(rules).id),
            is_worn: loadout.worn().any(|worn| worn == gear),
        };
        let racks = ["weapon", "shield", "armor", "part"].map(|kind| Rack {
            name: locale.say(msg!("list-of", kind)),
            pieces: Gear::all(rules).filter(|gear| gear.key() == kind).map(piece).collect(),
        });
        let stats = ["vigor", "endurance", "str", "dex"].into_iter().zip(loadout.stats.0);
        let roll = player.roll.map_or(real_time::denial(Denial::TooHeavy).into(), Arg::from);
        let figures = [
            (msg!("head-hp"), body.max_hp),
            (msg!("head-stamina"), body.stamina),
            (msg!("head-poise"), body.poise),
            (msg!("head-defense"), body.defense),
        ];
        GearSheet {
            stats: stats
                .map(|(stat, value)| Stat { name: locale.say(msg!("stat", stat)), value })
                .collect(),
            max_stat: MAX_STAT,
            racks: racks.into_iter().filter(|rack| !rack.pieces.is_empty()).collect(),
            is_two_handed: loadout.is_two_handed,
            attack: body.attack,
            attack_text: locale.say(rating(rules, &loadout)),
            load: player.load.of(100),
            load_text: locale.say(msg!(
                "gear-load",
                load = tenths(load),
                limit = tenths(load_limit),
                roll
            )),
            rolls: (rules.player.rolls.iter())
                .map(|roll| (locale.say(&rules.actions[roll.action].label), roll.up_to.of(100)))
                .collect(),
            figures: figures.into_iter().map(|(name, value)| (locale.say(name), value)).collect(),
        }
    }
}

fn tenths(number: Number) -> Number {
    Number::from_millionths(number.millionths() / 100_000 * 100_000)
}

fn rating(rules: &Rules, loadout: &Loadout) -> Arg {
    match loadout.weapon.map(|id| Rating::of(rules, id, loadout)) {
        Some(Rating { is_met: true, base, terms: [strength, dexterity], .. }) => {
            let [base, str, dex] = [base, strength.bonus, dexterity.bonus].map(tenths);
            msg!("gear-rating", base, str, dex)
        }
        Some(_) => msg!("ar-unmet", share = rules.player.unmet),
        None => msg!("gear-no-weapon"),
    }
    .into()
}

//! The keys of a pack with `rules = "action"`.

pub(crate) mod combat;
pub(crate) mod damage;
pub(crate) mod effect;
pub(crate) mod enemy;
pub(crate) mod gear;
pub(crate) mod moves;
pub(crate) mod place;
pub(crate) mod strike;
pub(crate) mod world;

use bossforge_action::rules::{MAX_DAMAGE_TYPES, MAX_RESOURCES, MAX_STATUSES};

use super::bot::ActionBot;
use super::mind::Header;
use super::scenario::action::Scenario;
use super::target::Target;
use super::{List, MANY, Named, tables};

tables! {
    /// A pack for real-time combat. Times are ticks, 60 a second, or seconds such as `"1.5s"`.
    /// Lengths are metres, angles are degrees, and rates are for each second.
    struct ActionPack {
        ..header: Header,
        ..runs: super::run::Runs,
        /// The monsters, by id. Each can be fought alone under its id.
        enemy: Named<enemy::Enemy, MANY>,
        /// What monsters have unless they say otherwise.
        monsters: enemy::Monsters,
        /// Groups of monsters and whole levels, by id.
        encounter: Named<world::Encounter, MANY>,
        /// The grounds that fights are on, by id.
        arena: Named<world::Arena, MANY>,
        /// The kinds of ground that hurts, by id.
        hazard: Named<world::Hazard, { MANY / 2 }>,
        /// The kinds of zone that effects make, by id.
        zone: Named<world::Zone, { MANY / 2 }>,
        /// The types of damage, by id.
        damage_type: Named<damage::DamageType, MAX_DAMAGE_TYPES>,
        /// What players spend on moves and items besides stamina, by id.
        resource: Named<combat::Resource, MAX_RESOURCES>,
        /// The statuses, by id.
        status: Named<effect::Status, MAX_STATUSES>,
        /// The relics, by id. They count among the statuses.
        relic: Named<effect::Relic, MAX_STATUSES>,
        /// The player.
        player: combat::Player,
        /// What holds in every fight.
        combat: combat::Combat,
        /// The rolls, by id. The player gets the lightest that its load allows.
        roll: Named<combat::Roll, 16>,
        /// Curves, by id.
        curve: Named<gear::Curve, 1000>,
        /// The kinds of weapon, by id.
        category: Named<gear::Category, MANY>,
        /// The weapons, by id.
        weapon: Named<gear::Weapon, MANY>,
        /// The shields, by id.
        shield: Named<gear::Shield, MANY>,
        /// The suits of armour, by id.
        armor: Named<gear::Armor, MANY>,
        /// What can be fitted to a weapon, by id.
        part: Named<gear::Part, MANY>,
        /// What the item button uses, such as flasks and spells, by id.
        item: Named<moves::Item, MANY>,
        /// Sets of stats and gear, by id.
        build: Named<gear::Build, MANY>,
        /// Tables of loot, by id.
        loot: Named<gear::Loot, MANY>,
        /// The difficulties, by id.
        difficulty: Named<combat::Difficulty, MANY>,
        /// The players that `--bot` can name, by id.
        bot: Named<ActionBot, MANY>,
        /// What `bossforge test` checks.
        target: List<Target, MANY>,
        /// Fights that `bossforge test` plays step by step, by id.
        scenario: Named<Scenario, MANY>,
    }
}

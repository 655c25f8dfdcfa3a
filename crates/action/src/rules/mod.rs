//! The tables that a pack compiles to.

mod action;
mod arena;
mod bot;
mod combat;
mod curve;
mod damage;
mod effect;
mod encounter;
mod enemy;
mod gear;
mod limb;
mod loadout;
mod movement;
mod paths;
mod place;
mod projectile;
mod rating;
mod sheet;
mod side;
mod strike;
mod zone;

use bossforge_core::{Id, StatusId, Table, ids};
use bossforge_run::rules::{Tables, ThingId};

pub use action::{Action, ActionKind, Cancels, Charge, HpCost, MAX_STRIKES, Opening, Tracking};
pub use arena::{Arena, MAX_OBSTACLES, MAX_RADIUS, Obstacle, Patch};
pub use bossforge_core::{DifficultyId, EncounterId};
pub use bot::{BotProfile, Habit, MAX_REACTION, Means, Moment, Style, Way};
pub use combat::{
    Combat, Difficulty, Growth, MAX_RESOURCES, Noise, Player, Resource, Roll, STAMINA_POINT,
    Stamina,
};
pub use curve::{Curve, MAX_STAT, MAX_USED_STAT, Stat, Stats};
pub use damage::{DamageType, MAX_DAMAGE_TYPES, Passed, Split};
pub use effect::{Change, Effect, MAX_STATUSES, Relic, Status, Summon, Target};
pub use encounter::{Encounter, MAX_PLAYERS, Member, Partner, Room, Spot};
pub use enemy::{Body, Enemy, Habits, Seat, Senses, Tempo};
pub use gear::{
    Armor, Critical, Find, Gear, Guard, LootTable, MAX_PARTS, Moveset, OnSwing, Part, Shield,
    Weapon,
};
pub use limb::{Barrier, Limb, MAX_LIMB_LENGTH, MAX_LIMBS};
pub use loadout::{Build, Loadout};
pub use movement::{Absence, Leap, Presence, Window};
pub use paths::Reachable;
pub use place::{Anchor, MAX_POINTS, Place, Points};
pub use projectile::{MAX_SHOTS, Projectile};
pub use rating::{Rating, Term};
pub use sheet::Sheet;
pub use side::Side;
pub use strike::{Blow, Reach, Strike};
pub use zone::{Affects, MAX_ZONES, Touch, ZoneKind, Zones};

ids! {
    /// Anything with a windup, an active part and a recovery, whoever does it.
    ActionId(u32);
    EnemyId(u16);
    ArenaId(u16);
    ZoneKindId(u16);
    DamageTypeId(u8);
    ResourceId(u8);
    /// One of a monster's limbs.
    LimbId(u8);
    CurveId(u16);
    WeaponId(u16);
    ShieldId(u16);
    ArmorId(u16);
    PartId(u16);
    ItemId(u16);
    BuildId(u16);
    LootId(u16);
    BotId(u16);
    /// A shield's figures, or those of a monster that guards.
    GuardId(u32);
}

#[derive(Debug)]
pub struct Rules {
    pub combat: Combat,
    pub player: Player,
    pub actions: Table<ActionId, Action>,
    pub guards: Table<GuardId, Guard>,
    pub statuses: Table<StatusId, Status>,
    pub curves: Table<CurveId, Curve>,
    pub weapons: Table<WeaponId, Weapon>,
    pub shields: Table<ShieldId, Shield>,
    pub armors: Table<ArmorId, Armor>,
    pub parts: Table<PartId, Part>,
    /// Using an item is an action, which has the item's label.
    pub items: Table<ItemId, ActionId>,
    pub builds: Table<BuildId, Build>,
    pub loot: Table<LootId, LootTable>,
    pub enemies: Table<EnemyId, Enemy>,
    /// Each enemy alone, in order, and then those that the pack lists.
    pub encounters: Table<EncounterId, Encounter>,
    pub arenas: Table<ArenaId, Arena>,
    /// The hazards, and then the zones that effects make.
    pub zones: Table<ZoneKindId, ZoneKind>,
    pub damage_types: Table<DamageTypeId, DamageType>,
    pub resources: Table<ResourceId, Resource>,
    pub difficulties: Table<DifficultyId, Difficulty>,
    pub bots: Table<BotId, BotProfile>,
    pub relics: Vec<Relic>,
    /// Its things are the relics, and then the gear in the order of [`Gear::all`].
    pub run: Tables,
}

impl Rules {
    pub fn thing_of(&self, gear: Gear) -> ThingId {
        ThingId::from_index(self.relics.len() + gear.index(self))
    }

    pub fn gear_of(&self, id: ThingId) -> Option<Gear> {
        Gear::all(self).nth(id.index().checked_sub(self.relics.len())?)
    }

    /// Relics' statuses come after the pack's own.
    pub(crate) fn is_relic(&self, id: StatusId) -> bool {
        self.relics.first().is_some_and(|first| id >= first.status)
    }

    pub fn relic_of(&self, id: ThingId) -> Option<&Relic> {
        self.relics.get(id.index())
    }

    pub fn find_hazard(&self, id: &str) -> Option<ZoneKindId> {
        self.zones.find(id).filter(|found| self.zones[*found].is_hazard())
    }

    /// A monster's moves, with their holds.
    pub fn actions_of<'r>(&'r self, enemy: &'r Enemy) -> impl Iterator<Item = &'r Action> + Clone {
        enemy.moves.rows().iter().flat_map(|id| self.with_holds(*id))
    }

    /// Every effect that a monster can run, but for those of its zones and statuses.
    pub fn effects_of<'r>(&'r self, enemy: &'r Enemy) -> impl Iterator<Item = &'r Effect> {
        self.actions_of(enemy).flat_map(Action::all_effects).chain(enemy.effects_outside_moves())
    }

    /// The moves of every weapon, and every item, with their holds.
    pub fn players_actions(&self) -> impl Iterator<Item = &Action> + Clone {
        let moves = self.weapons.rows().iter().flat_map(|weapon| weapon.moveset.moves());
        moves.chain(self.items.rows().iter().copied()).flat_map(|id| self.with_holds(id))
    }

    /// The kinds of zone that a monster makes, some of them more than once.
    pub fn zones_of(&self, enemy: &Enemy) -> Vec<ZoneKindId> {
        let of_effects = enemy.effects_outside_moves().filter_map(|it| Some(it.zones()?.kind));
        self.actions_of(enemy).flat_map(Action::zone_kinds).chain(of_effects).collect()
    }

    /// What a kind of zone does besides its damage.
    pub fn zone_effects(&self, zone: ZoneKindId) -> &[Effect] {
        match &self.zones[zone].touch {
            Touch::Hazard { effects, .. } | Touch::Effects(effects) => effects,
            Touch::Strike(action) => &self.actions[*action].strikes[0].effects,
        }
    }

    /// The strike of a kind of zone, if it has one.
    pub fn strike_of(&self, zone: ZoneKindId) -> Option<&Strike> {
        let Touch::Strike(action) = self.zones[zone].touch else { return None };
        self.actions[action].strikes.first()
    }

    /// An action, and the holds that its grabs begin.
    pub fn with_holds(&self, id: ActionId) -> impl Iterator<Item = &Action> + Clone {
        let holds = self.actions[id].strikes.iter().filter_map(|strike| strike.grab);
        [id].into_iter().chain(holds).map(|id| &self.actions[id])
    }

    /// Whether any effect orders a move with this id.
    pub fn orders(&self, id: &str) -> bool {
        let of_actions = self.actions.rows().iter().flat_map(Action::all_effects);
        let of_enemies = self.enemies.rows().iter().flat_map(Enemy::effects_outside_moves);
        let of_statuses = self.statuses.rows().iter().flat_map(Status::all_effects);
        let of_zones = self.zones.iter().flat_map(|(zone, _)| self.zone_effects(zone));
        let mut all = of_actions.chain(of_enemies).chain(of_statuses).chain(of_zones);
        all.any(|effect| matches!(&effect.change, Change::Order(ordered) if **ordered == *id))
    }

    /// The encounters that are not just one enemy alone.
    pub fn listed_encounters(&self) -> &[Encounter] {
        &self.encounters.rows()[self.enemies.len()..]
    }
}

//! Arenas, hazards and encounters.

use bossforge_action::rules::MAX_OBSTACLES;

use super::moves::Effects;
use crate::schema::mind::Label;
use crate::schema::{Decimal, Expression, List, Metres, Pair, Place, Short, Ticks, Whole, tables};

/// How many monsters an encounter may start with.
pub(crate) const MAX_MEMBERS: usize = 1000;

tables! {
    /// A flat rectangle with its centre at `[0, 0]`. It has up to 128 walls and pillars in all.
    struct Arena {
        ..label: Label,
        /// Its width along x and its depth along y. Required.
        size: Pair<Decimal<1000, 1_000_000>>,
        /// Its walls. They stop bodies, strikes, projectiles and sight.
        walls: List<Wall, MAX_OBSTACLES>,
        /// Its pillars, which do the same.
        pillars: List<Pillar, MAX_OBSTACLES>,
        /// Its circles of ground that hurts.
        hazards: List<Patch>,
    }

    /// A straight wall with rounded ends.
    struct Wall {
        /// One end. Required.
        from: Place,
        /// The other end. Required.
        to: Place,
        /// Its thickness. The default is 0.5.
        thickness: Metres,
    }

    /// A round pillar.
    struct Pillar {
        /// Its centre. Required.
        at: Place,
        /// Its radius. Required.
        radius: Metres,
    }

    /// A circle of ground that hurts whoever has its centre in it.
    struct Patch {
        /// The hazard. Required.
        id: String,
        /// Its centre. Required.
        at: Place,
        /// Its radius. Required.
        radius: Metres,
    }

    /// A kind of ground that hurts. A roll passes over it.
    struct Hazard {
        ..label: Label,
        /// The HP that it takes each time, past defense. A percentage is of max HP.
        damage: Expression,
        /// The least time between two. The default is a second.
        every: Ticks<1>,
        /// Effects that its victim runs each time.
        r#do: Effects,
    }

    /// A group of monsters, or a whole level.
    struct Encounter {
        ..label: Label,
        /// Its monsters. Required.
        enemies: List<Short<Member>, MAX_MEMBERS>,
        /// Where it is fought. The default is `combat.arena`.
        arena: String,
        /// Where the player starts.
        start: Spot,
        /// Whether its monsters start in combat. The default is `true`.
        alert: bool,
        /// Loot that lies on the ground from the start.
        loot: List<Placed>,
        /// The player's build.
        build: String,
        /// How many monsters can be in a move at once. The default is `combat.max_attackers`.
        max_attackers: Whole<1, 1000>,
        /// The time after which it is a timeout. The default is `combat.time_limit`.
        time_limit: Ticks<1>,
        /// The places that bots pass on their way to the goal.
        route: List<Place>,
        /// The places that a bot in the `sneak` style passes instead, at a walk.
        sneak: List<Place>,
    }

    /// Where someone stands.
    struct Spot {
        /// Its place. The default is a free one, about 8 m from the other side.
        at: Place,
        /// The way that it faces: 0 is along x, and 90 along y. The default is the other side.
        facing: Decimal<-360_000, 360_000>,
    }

    /// A member of an encounter. Its id alone will do.
    struct Member {
        ..spot: Spot,
        /// The monster.
        id: String,
        /// How many. They stand in a crowd about `at`. The default is 1.
        count: Whole<1, { MAX_MEMBERS as i32 }>,
        /// Whether it starts in combat. The default is the encounter's.
        alert: bool,
        /// The fight is won when all such members are dead. If none is marked, all are.
        goal: bool,
    }

    /// Loot on the ground.
    struct Placed {
        /// A weapon, shield, suit of armour, part or item. Required.
        gear: String,
        /// How many. The default is 1.
        count: Whole<1, 9999>,
        /// Where it lies. Required.
        at: Place,
    }
}

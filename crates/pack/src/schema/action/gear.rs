//! Curves, weapons, shields, armour, parts, builds and loot.

use bossforge_action::rules::{MAX_PARTS, MAX_STAT};
use bossforge_boss::MAX_MOVES;
use bossforge_words::msg;

use super::damage::{ByType, Resistances, Types};
use super::effect::Effects;
use super::moves::{Frames, PlayerMove, Price};
use crate::problem::{Problem, Problems};
use crate::schema::mind::Label;
use crate::schema::run::Ware;
use crate::schema::{
    Chance, Change, Decimal, Degrees, Expression, Figure, List, MANY, Metres, Named, OrFalse, Pair,
    Quantity, Read, Shape, Short, Signed, Ticks, Whole, tables,
};
use crate::tree::Node;

pub(crate) type StatValue = Whole<0, { MAX_STAT as i32 }>;
pub(crate) type Count = Whole<0, 9999>;

/// Where a curve starts: at a weapon's requirement, or at a fixed stat.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Start(pub(crate) Option<u16>);

impl Read for Start {
    fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        match node.text() {
            Some("requirement") => Some(Self(None)),
            Some(_) => problems.keep(Err(Problem::at(&node.origin, msg!("curve-start")))),
            None => StatValue::read(node, problems).map(|stat| Self(Some(stat.0 as u16))),
        }
    }

    fn shape() -> Shape {
        Shape::Either(vec![Shape::Keywords(vec!["requirement"]), StatValue::shape()])
    }
}

tables! {
    /// A curve over Δ, which is how far a stat is above `from`. It has `double_hill` or `points`.
    struct Curve {
        ..label: Label,
        /// The stat at which it starts. The default is the weapon's requirement.
        from: Start,
        /// The sum of these hills, of which there are usually two.
        double_hill: List<Hill, 4>,
        /// `[Δ, value]` with Δ rising, joined by straight lines. It is flat beyond both ends.
        points: List<Pair<Signed>, 2000>,
    }

    /// height × Δⁿ / (halfⁿ + Δⁿ), where n is the steepness.
    struct Hill {
        /// What it rises towards. Required.
        height: Signed,
        /// The Δ at which it is half-way there. Required.
        half: Decimal<1, 10_000_000>,
        /// How sharply it rises about that Δ. Required.
        steepness: Decimal<1, 100_000>,
    }

    /// The moves of a weapon or of a category. A weapon's own come before its category's.
    struct Moveset {
        /// Its moves, by id.
        r#move: Named<PlayerMove, MAX_MOVES>,
        /// The steps of its light combo.
        light: List<String, 32>,
        /// The steps of its heavy combo.
        heavy: List<String, 32>,
        /// The move that a light attack becomes in a sprint.
        sprint: String,
        /// The move on the skill button.
        skill: String,
        /// Its critical. With none, it has none.
        critical: OrFalse<Critical>,
        /// The curve that its scaling follows.
        curve: String,
    }

    /// A kind of weapon.
    struct Category {
        ..label: Label,
        ..moveset: Moveset,
    }

    /// What a weapon or a part adds to each of the weapon's moves.
    struct OnSwing {
        ..price: Price,
        /// Effects to run when a strike lands unblocked.
        on_hit: Effects,
    }

    /// A weapon.
    struct Weapon {
        ..label: Label,
        ..moveset: Moveset,
        ..on_swing: OnSwing,
        ..ware: Ware,
        /// The category that gives it its moves and its curve.
        category: String,
        /// Its base attack. Required.
        attack: Quantity,
        /// Its damage type, or several with their shares.
        r#type: Types,
        /// The stats that it needs.
        requires: Requirements,
        /// How much of the curve each stat adds.
        scaling: Scaling,
        /// Its weight.
        weight: Quantity,
    }

    /// The stats that a weapon needs.
    struct Requirements {
        /// STR.
        r#str: StatValue,
        /// DEX.
        dex: StatValue,
    }

    /// How much of a weapon's curve each stat adds.
    struct Scaling {
        /// For STR.
        r#str: Decimal<-100_000, 100_000>,
        /// For DEX.
        dex: Decimal<-100_000, 100_000>,
    }

    /// A critical. Both sides are held, and safe from others, until it ends.
    struct Critical {
        ..label: Label,
        /// The time until its blow. The default is 30.
        windup: Ticks<1>,
        /// The time after its blow. The default is 30.
        recovery: Ticks,
        /// The stamina that it costs.
        stamina: Figure,
        /// Its damage before defense. A percentage is of the attack rating. Required.
        attack: Expression,
        /// The widest gap between the two bodies. The default is 1.
        reach: Metres,
    }

    /// The figures of a guard.
    struct Guard {
        ..stance: Stance,
        /// The share of a hit that a block takes off. It is below 100%. Required.
        absorption: Chance,
        /// The same for the damage types for which it is different.
        absorbs: ByType<Chance>,
        /// The share of a hit's impact that costs no stamina.
        stability: Chance,
        /// Its parry. With none, it cannot parry.
        parry: OrFalse<Parry>,
    }

    /// How a guard is held. What is left out comes from `combat.guard`.
    struct Stance {
        /// The whole width of the front that it covers, for blocks and parries.
        arc: Degrees,
        /// The windup of a block.
        raise: Ticks,
        /// The recovery of a block.
        lower: Ticks,
        /// The stamina that raising it costs.
        stamina: Figure,
    }

    /// A parry.
    struct Parry {
        ..label: Label,
        ..frames: Frames,
    }

    /// A shield.
    struct Shield {
        ..label: Label,
        ..guard: Guard,
        ..ware: Ware,
        /// Its weight.
        weight: Quantity,
    }

    /// A suit of armour.
    struct Armor {
        ..label: Label,
        ..ware: Ware,
        /// Its defense.
        defense: Figure,
        /// The share of each damage type that it takes off. Below 0 is a weakness.
        resist: Resistances,
        /// Added to poise.
        poise: Figure,
        /// Added to max HP.
        hp: Figure,
        /// Added to max stamina.
        stamina: Figure,
        /// Added to the load limit.
        load_limit: Quantity,
        /// Its weight.
        weight: Quantity,
    }

    /// Something fitted to the weapon in hand.
    struct Part {
        ..label: Label,
        ..on_swing: OnSwing,
        ..ware: Ware,
        /// Where it fits, such as `edge`. A weapon takes one part in each of up to four. Required.
        slot: String,
        /// A word for the host to draw the weapon by.
        look: String,
        /// Added to the weapon's base attack, such as `"+10%"`.
        attack: Change,
        /// Damage types in place of the weapon's.
        r#type: Types,
        /// Added to the weapon's poise damage.
        poise: Change,
        /// Added to the weapon's stamina costs.
        stamina: Change,
        /// Added to the weapon's scaling.
        scaling: Scaling,
        /// Added to the weapon's weight.
        weight: Signed,
    }

    /// A set of stats and gear.
    struct Build {
        ..label: Label,
        /// Its stats.
        stats: Stats,
        /// Its weapon.
        weapon: String,
        /// Its shield.
        shield: String,
        /// Its armour.
        armor: String,
        /// The parts on its weapon.
        parts: List<String, MAX_PARTS>,
        /// How many it has of each item.
        items: Named<Count, MANY>,
        /// Whether it holds its weapon in both hands, and so cannot block or parry.
        two_handed: bool,
    }

    /// The four stats. Each is 10 unless it is given.
    struct Stats {
        /// Vigor.
        vigor: StatValue,
        /// Endurance.
        endurance: StatValue,
        /// STR.
        r#str: StatValue,
        /// DEX.
        dex: StatValue,
    }

    /// A table of loot. One row is drawn when a monster dies.
    struct Loot {
        ..label: Label,
        /// Its rows. Required.
        drops: List<Short<Drop>>,
    }

    /// One row of a table of loot. Its gear alone will do.
    struct Drop {
        /// A weapon, shield, suit of armour, part or item. With none, this is the chance of nothing.
        gear: String,
        /// How many. The default is 1.
        count: Whole<1, 9999>,
        /// Its share of the draw. The default is 1.
        weight: Quantity,
    }
}

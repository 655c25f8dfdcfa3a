//! Real-time combat. Lengths are millimetres, and times are ticks. Angles are degrees, with 0 along
//! x and 90 along y, which is up on the screen.

use bossforge_action::rules::{ActionKind, Presence};
use bossforge_action::{Awareness, Button, Cause, Gait, ShapeView, Stage, State, Stun};
use bossforge_boss::Rank;

use super::{Badge, GameResult, GearChange, Interlude, Journey, Look, PhaseMark, Surge};

pub type Point = [i32; 2];

requests! {
    #[serde(tag = "do")]
    pub enum ArenaInput {
        /// Plays up to 60 ticks. Presses count on the first of them. A bot ignores the controls.
        Ticks { count: u8, controls: Pad },
        /// Asks for the gear sheet, after a change if there is one.
        Gear { change: Option<GearChange> },
    }

    /// The player's controls.
    pub struct Pad {
        /// Which way to move or roll.
        pub heading: Option<i16>,
        /// Which way to face while no target is locked. With none, the heading.
        pub aim: Option<i16>,
        #[cfg_attr(test, ts(type = "Gait"))]
        pub gait: Gait,
        pub block: bool,
        /// Whether a move that can be charged is held back.
        pub charge: bool,
        /// The `slot` of the item to use.
        pub item: u16,
        #[cfg_attr(test, ts(type = "Array<Button>"))]
        pub presses: Vec<Button>,
    }
}

replies! {
    /// What stays the same through a fight.
    pub struct Scene {
        /// The arena that it begins in, and any that it can change to.
        pub grounds: Vec<Ground>,
        /// Each kind of monster that can be in it.
        pub cast: Vec<Monster>,
    }

    pub struct Ground {
        pub arena: Look,
        /// The highest corner. The lowest is its opposite.
        pub corner: Point,
        pub walls: Vec<Wall>,
        pub hazards: Vec<Hazard>,
    }

    /// A line with rounded ends. A pillar has no length.
    pub struct Wall {
        pub from: Point,
        pub to: Point,
        pub radius: i32,
    }

    pub struct Hazard {
        pub look: Look,
        pub at: Point,
        pub radius: i32,
    }

    pub struct Monster {
        pub look: Look,
        #[cfg_attr(test, ts(type = "Rank"))]
        pub rank: Rank,
        /// 0 is blind. Walls stop sight, and in combat it looks all round.
        pub sight: i32,
        pub cone: i32,
        /// The percentage of a noise's range at which it hears it.
        pub hearing: i32,
    }

    pub struct ArenaFrame {
        pub tick: u32,
        /// Which of the scene's grounds it is on.
        pub ground: usize,
        /// The player, any partners, and then each monster. The dead are among them.
        pub fighters: Vec<Fighter>,
        pub player: Kit,
        pub shots: Vec<Shot>,
        pub zones: Vec<Zone>,
        pub loot: Vec<Loot>,
        /// What happened since the frame before. There are none after a jump in time.
        pub beats: Vec<ArenaBeat>,
        pub journey: Option<Journey>,
        pub interlude: Option<Interlude>,
        pub verdict: Option<GameResult>,
    }

    pub struct Fighter {
        /// As beats name it: `player`, or an id and a number, such as `soldier#2` or `player#2`.
        pub actor: String,
        pub name: String,
        /// A monster's place in the scene's cast.
        pub kind: Option<usize>,
        /// Whether it must die for the player to win.
        pub is_goal: bool,
        pub at: Point,
        pub facing: i32,
        /// For each second.
        pub velocity: Point,
        pub radius: i32,
        #[cfg_attr(test, ts(type = "State"))]
        pub state: State,
        pub act: Option<Act>,
        /// How far its block has got, if it is in one.
        #[cfg_attr(test, ts(type = "Stage | null"))]
        pub block: Option<Stage>,
        /// Whether it is in hit-stop.
        pub is_frozen: bool,
        /// Each as what is left, and the most.
        pub hp: [i32; 2],
        pub stamina: [i32; 2],
        pub poise: [i32; 2],
        pub is_exhausted: bool,
        #[cfg_attr(test, ts(type = "Awareness | null"))]
        pub awareness: Option<Awareness>,
        pub phase: Option<Look>,
        pub marks: Vec<PhaseMark>,
        pub in_transition: bool,
        pub is_enraged: bool,
        /// The colour of the phase or the buff that strengthens its attacks.
        pub aura: Option<String>,
        pub statuses: Vec<Badge>,
        /// Whether it is on the players' side, as they are themselves.
        pub is_ally: bool,
        /// Those with the same number fight together. The monsters' is 0, and the players' is 1.
        pub side: u8,
        /// Whether its death loses the fight.
        pub is_vital: bool,
        /// Whether its HP is one bar with that of the others of its side that say so.
        pub shares_hp: bool,
        #[cfg_attr(test, ts(type = "Presence"))]
        pub presence: Presence,
        #[cfg_attr(test, ts(type = "Stun | null"))]
        pub stun: Option<Stun>,
        /// In a grab that can be escaped: the presses that it has made, and that it needs.
        pub escape: Option<[i32; 2]>,
        pub barrier: Option<[i32; 2]>,
        pub limbs: Vec<Limb>,
        /// Whether it is a thing, which neither walks nor chooses moves.
        pub is_prop: bool,
        /// Whether it is on another's back.
        pub is_riding: bool,
        /// Whether the player's pick-up button would use it.
        pub is_usable: bool,
    }

    /// All that is within `radius` of a line.
    pub struct Limb {
        pub look: Look,
        pub from: Point,
        pub to: Point,
        pub radius: i32,
        /// If it can break. With none left, it has.
        pub hp: Option<[i32; 2]>,
        /// Whether it can be hit now.
        pub is_exposed: bool,
    }

    pub struct Zone {
        pub id: u32,
        pub look: Look,
        pub at: Point,
        pub facing: i32,
        /// At the size that it has now.
        #[cfg_attr(test, ts(type = "Shape"))]
        pub shape: ShapeView,
        /// For a ring, the radius of the safe ground inside it.
        pub hole: i32,
        /// What is left of the time for which it is only a warning, and all of that time.
        pub warning: [i32; 2],
        /// How long it has left in all.
        pub ticks: u32,
        /// Whether it harms the players.
        pub is_dangerous: bool,
    }

    /// An action under way. A roll is invulnerable, and a parry catches, in its active stage.
    pub struct Act {
        pub id: String,
        pub name: String,
        #[cfg_attr(test, ts(type = "ActionKind"))]
        pub kind: ActionKind,
        /// It changes with each use.
        pub ticket: u32,
        /// The gap before a later strike is a windup.
        #[cfg_attr(test, ts(type = "Stage"))]
        pub stage: Stage,
        /// How many ticks of this stage are over, and how many it has.
        pub progress: [u32; 2],
        /// Whether a charge or a delay is holding its windup still.
        pub is_held: bool,
        /// The strike that is open or comes next, and in the recovery the last one.
        pub strike: Option<Strike>,
        /// Whether it makes zones, which are then its attack.
        pub makes_zones: bool,
        /// Where its leap is going, until it is there.
        pub lands_at: Option<Point>,
        /// `lunge`, `smash`, `leap`, `spin` or `shoot`, if the pack names one.
        pub motion: Option<String>,
    }

    pub struct Strike {
        /// From 0.
        pub number: u8,
        /// It starts at its owner's centre. A projectile and a critical have none.
        #[cfg_attr(test, ts(type = "Shape | null"))]
        pub shape: Option<ShapeView>,
        /// How far it carries its owner while it is open.
        pub advance: i32,
        pub is_projectile: bool,
        pub is_parryable: bool,
        pub is_blockable: bool,
        pub is_rollable: bool,
        pub is_grab: bool,
        /// How far to the left of its owner's facing it points now, and will as it closes.
        pub direction: i32,
        pub sweeps_to: i32,
    }

    /// What only the player has.
    pub struct Kit {
        /// The actor that it is locked on to.
        pub lock: Option<String>,
        /// How far away it can be heard.
        pub noise: i32,
        pub weapon: Option<Look>,
        /// The id of the weapon's category.
        pub category: Option<String>,
        /// The `look` of each part on the weapon.
        pub looks: Vec<String>,
        /// The shield in its hand.
        pub shield: Option<Look>,

        /// Each item that it has, or began with.
        pub items: Vec<Item>,
        pub resources: Vec<Resource>,
    }

    pub struct Resource {
        pub look: Look,
        pub amount: [i32; 2],
    }

    pub struct Item {
        pub look: Look,
        pub slot: u16,
        pub count: u16,
        /// Whether it is kept when it is used, as a spell is.
        pub is_reusable: bool,
    }

    pub struct Shot {
        pub id: u32,
        /// The move or the item that it came from.
        pub look: Look,
        pub at: Point,
        pub velocity: Point,
        pub radius: i32,
        /// How high a lobbed one is, and where it will land.
        pub height: i32,
        pub lands_at: Option<Point>,
        /// Whether it harms the players.
        pub is_dangerous: bool,
    }

    pub struct Loot {
        pub look: Look,
        /// Its name and its count.
        pub text: String,
        pub at: Point,
        pub is_in_reach: bool,
    }

    /// Something to animate. `by` is the other actor.
    #[serde(tag = "beat")]
    pub enum ArenaBeat {
        Damage {
            actor: String,
            by: Option<String>,
            amount: i32,
            #[cfg_attr(test, ts(type = "Cause"))]
            cause: Cause,
            is_critical: bool,
            /// What a barrier took, besides `amount`.
            absorbed: i32,
            /// The id of the limb that it was on.
            limb: Option<String>,
        },
        Heal { actor: String, amount: i32 },
        /// A strike or a projectile of the actor's has begun.
        Swing { actor: String },
        Roll { actor: String },
        /// A strike passed through the actor's roll.
        Evade { actor: String },
        Immune { actor: String },
        Block { actor: String },
        GuardBreak { actor: String },
        /// The actor's strike was parried.
        Parried { actor: String, by: String },
        /// The actor is held in a critical.
        Seized { actor: String, by: String },
        Groggy { actor: String },
        Death { actor: String },
        Teleport { actor: String, from: Point, to: Point },
        /// The actor has been grabbed.
        Grab { actor: String, by: String },
        Escape { actor: String },
        Knockdown { actor: String },
        LimbBreaks { actor: String, limb: Look, text: String },
        BarrierBreaks { actor: String },
        PickUp { text: String },
        /// For the player: why a button did nothing, or by how much a roll or a parry missed.
        Advice { text: String },
        Surge { actor: String, surge: Surge },
    }
}

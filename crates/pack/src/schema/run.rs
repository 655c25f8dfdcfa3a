//! The keys of runs, which are the same in turns and in real time.

use bossforge_core::Between;
use bossforge_run::rules::{Amount, MAX_CHOICES, NodeKind};
use bossforge_run::{MAX_FLOORS, MAX_WIDTH};

use super::effect::{Actions, OneAction};
use super::mind::Label;
use super::{
    Chance, Factor, Figure, Keyword, List, MANY, MAX, Named, Range, Read, Shape, Share, Short,
    Whole, keywords, tables,
};
use crate::problem::Problems;
use crate::tree::{Node, Value};

/// How many things a stage can offer at once, and how many one draw can give.
pub(crate) const MAX_OFFERS: usize = 8;
const MAX_POOL: usize = 2000;
const FLOORS: i32 = MAX_FLOORS as i32;

pub(crate) type Effects = List<OneAction<RunEffect>, 32>;
type Weight = Whole<0, 1_000_000>;
type Ids = List<String, MAX_POOL>;

keywords! {
    NodeKind {
        "fight" => Fight, "elite" => Elite, "shop" => Shop, "rest" => Rest, "treasure" => Treasure,
        "event" => Event, "boss" => Boss,
    }
}

impl Actions for RunEffect {
    const ALL: &[(&str, &[&str])] = &[
        ("heal", &[]),
        ("lose_hp", &[]),
        ("max_hp", &[]),
        ("coins", &[]),
        ("gain", &["count"]),
        ("offer", &["count"]),
        ("remove", &["random"]),
        ("upgrade", &["random"]),
        ("fight", &[]),
    ];
}

tables! {
    /// What a pack has for its runs.
    struct Runs {
        /// The runs, by id.
        run: Named<Run, MANY>,
        /// The events, shops and rests of runs, by id.
        event: Named<RunEvent, MANY>,
        /// Lists of things for runs to draw from, by id.
        pool: Named<List<Short<PoolEntry>, MAX_POOL>, MANY>,
    }

    /// What a run multiplies. Those of a run, an act and a node all count, and so does the difficulty.
    struct Boost {
        /// Enemies' HP, as a share of their own.
        hp: Factor,
        /// Enemies' attacks, as a share of their own. Flat damage is scaled too.
        attack: Factor,
    }

    /// Fights in a row, with HP, coins and things carried from each to the next. It has either `act` or
    /// `stage`.
    struct Run {
        ..label: Label,
        ..boost: Boost,
        /// Its acts in order, by id. Each has a map.
        act: Named<Act, 20>,
        /// The nodes that every act's map is made of, by id.
        node: Named<MapNode, 100>,
        /// What the player gains as it begins.
        loadout: List<String>,
        /// The elite modifiers that its fights draw from.
        elites: List<String>,
        /// The environments that its fights draw from.
        environments: List<String>,
        /// Its fights in order, with no map. After each, the player may buy one thing.
        stage: List<Stage>,
        /// With `stage`: the things that its offers are drawn from.
        upgrades: Ids,
        /// With `stage`: how many of them are offered after a fight. The default is 3.
        offers: Whole<0, { MAX_OFFERS as i32 }>,
        /// With `stage`: things that are offered after every fight as well.
        always: List<String, MAX_OFFERS>,
    }

    /// The fight of a stage or of a node.
    struct Bout {
        ..boost: Boost,
        /// The enemies or encounters that it is drawn from.
        encounters: List<String>,
        /// The chance that its leader, or its member with the most HP, is an elite.
        elite: Chance,
        /// The chance that it has an environment.
        environment: Chance,
    }

    /// One fight of a run with no map. It needs `encounters`.
    struct Stage {
        ..bout: Bout,
    }

    /// One map of a run. Its last floor is one node, and so is the first floor of the first act.
    struct Act {
        ..label: Label,
        ..boost: Boost,
        /// How many floors it has. Required.
        floors: Whole<1, FLOORS>,
        /// How many columns it has. The default is 5.
        width: Whole<1, { MAX_WIDTH as i32 }>,
        /// How many paths are drawn up it. More give more branches. The default is 4.
        paths: Whole<1, 20>,
        /// Its own nodes, by id. The keys of each are laid over those of the run's node with that id.
        node: Named<MapNode, 100>,
    }

    /// A kind of node. A visit is a fight if it has `encounters`, then an event if it has `events`, and
    /// then its `do`.
    struct MapNode {
        ..label: Label,
        ..bout: Bout,
        /// What it is shown as. The default is its id, if that is a kind.
        kind: Keyword<NodeKind>,
        /// Its share of the nodes that are drawn. The default is 1, or 0 for a boss or with `floors`.
        weight: Weight,
        /// The first floor of an act on which it is drawn, from 1.
        from_floor: Whole<1, FLOORS>,
        /// The last one.
        until_floor: Whole<1, FLOORS>,
        /// Floors of each act that have only this node. -1 is the last, and is the default for a boss.
        floors: List<Whole<{ -FLOORS }, FLOORS>>,
        /// Whether it can follow itself on a path. The default is `true` for a fight and an event.
        repeats: bool,
        /// The events that it shows one of. None comes twice in a run until all have come.
        events: List<String>,
        /// Its effects, such as the rewards of its fight.
        r#do: Effects,
    }

    /// Something that happens between fights. It ends with its first choice, unless it is a shop.
    struct RunEvent {
        ..label: Label,
        /// What is on sale, each at its `price`. With any it is a shop, where each choice can be made once.
        stock: List<Short<Stock>, MAX_OFFERS>,
        /// Its choices, by id.
        choice: Named<EventChoice, MAX_CHOICES>,
    }

    /// Part of a shop's stock. The id alone will do.
    struct Stock {
        /// A thing, or a pool to draw from.
        id: String,
        /// How many different things are drawn. The default is 1.
        count: Whole<1, { MAX_OFFERS as i32 }>,
    }

    /// One choice of an event. With no other keys it does nothing.
    struct EventChoice {
        ..label: Label,
        /// The coins that it costs.
        price: Figure,
        /// A thing that the player must have.
        needs: String,
        /// Its effects.
        r#do: Effects,
        /// What may come of it after that, by id. One of them does.
        outcome: Named<EventOutcome, 16>,
        /// The event that follows.
        then: String,
    }

    /// One thing that may come of a choice. Its `flavour` tells the player.
    struct EventOutcome {
        ..label: Label,
        /// Its share of the odds. The default is 1.
        weight: Weight,
        /// Its effects.
        r#do: Effects,
        /// The event that follows. The default is the choice's.
        then: String,
    }

    /// One effect between fights. A thing is an upgrade, a relic, an item, a block, a card or gear.
    struct RunEffect {
        /// Restores HP. A percentage is of max HP.
        heal: RunAmount<0>,
        /// Costs HP, and can end the run. A percentage is of max HP.
        lose_hp: RunAmount<0>,
        /// Raises max HP and HP, or lowers max HP if negative. A percentage is of max HP.
        max_hp: RunAmount<{ -MAX }>,
        /// Gives coins, or takes some if negative. A percentage is of the coins held.
        coins: RunAmount<{ -MAX }>,
        /// Gives this thing, or one that is drawn from this pool.
        gain: String,
        /// Draws different things from this pool. The player may take one.
        offer: String,
        /// With `gain` or `offer`: how many. The default is 1 to gain, and 3 to offer.
        count: Whole<1, { MAX_OFFERS as i32 }>,
        /// The player gives up this thing, one from this pool, or with `"any"` a block, a card or gear.
        remove: String,
        /// The same, but the thing becomes what it `upgrades_to`.
        upgrade: String,
        /// With `remove` or `upgrade`: chance picks the thing, and not the player.
        random: bool,
        /// In an event: starts this fight. The effects after it wait until it is won.
        fight: String,
        /// The chance that it runs.
        chance: Chance,
    }

    /// One thing in a pool. Its id alone will do.
    struct PoolEntry {
        /// The thing. Where two kinds share an id, write the kind too, as in `"block.shield"`.
        id: String,
        /// Its share of the draws. The default is 1.
        weight: Whole<1, 1_000_000>,
    }

    /// What a run needs to know of a thing that it can give.
    struct Ware {
        /// Its price in a shop. The default is 0.
        price: Figure,
        /// A run gives no more of it to a player who has this many. The default is 1 for a relic or gear.
        max_copies: Whole<1, 10_000>,
        /// The thing that an `upgrade` turns it into.
        upgrades_to: String,
    }

    /// What a relic does between fights.
    struct Keepsake {
        ..ware: Ware,
        /// Added to max HP and to HP.
        max_hp: Whole<{ -MAX }, MAX>,
        /// Effects to run after each fight that is won. They cannot ask for a choice.
        on_win: Effects,
    }
}

/// A whole number from `LOW`, a percentage, or `[low, high]` for a roll.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RunAmount<const LOW: i32>(pub(crate) Amount);

impl<const LOW: i32> Read for RunAmount<LOW> {
    fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        let [low, high] = match node.value {
            Value::Text(_) => {
                let share = match LOW {
                    0 => Share::<0, 1000>::read(node, problems)?.0,
                    _ => Share::<-100, 1000>::read(node, problems)?.0,
                };
                return Some(Self(Amount::Share(share)));
            }
            Value::List(_) => Range::<Whole<LOW, MAX>>::read(node, problems)?.0,
            _ => [Whole::read(node, problems)?; 2],
        };
        Some(Self(Amount::Rolled(Between { low: low.0, high: high.0 })))
    }

    fn shape() -> Shape {
        let (whole, roll) = (Whole::<LOW, MAX>::shape(), Range::<Whole<LOW, MAX>>::shape());
        Shape::Either(vec![whole, Shape::Percent, roll])
    }
}

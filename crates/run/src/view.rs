//! What a player may see of a run.

use bossforge_core::{Label, Outcome};
use serde::Serialize;

use crate::news::News;
use crate::options::{Entry, Pick, Prompt};
use crate::rules::{NodeKind, Tables, ThingKind};
use crate::run::{Run, RunHost, RunStep};

/// A run as it stands between its fights.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RunView<'p> {
    /// What it is waiting for.
    pub step: RunStep,
    /// How it ended, once it has.
    pub outcome: Option<Outcome>,
    /// The current stage or floor, from 0 through all the acts.
    pub stage: usize,
    /// The player's HP.
    pub hp: i32,
    /// The player's max HP.
    pub max_hp: i32,
    /// The player's coins.
    pub coins: i32,
    /// Those of its options that are things to take or to buy.
    pub offers: Vec<Offer<'p>>,
    /// The player's upgrades and relics.
    pub upgrades: Vec<UpgradeView<'p>>,
    /// The id of the difficulty that winning has unlocked, such as `ascension:3`.
    pub unlocks: Option<String>,
    /// How many stages or floors it has in all.
    pub stages: usize,
    /// The act that its map is of. A list of stages has none.
    pub act: Option<&'p Label>,
    /// What it asks, while it waits for a choice.
    pub prompt: Option<Prompt>,
    /// The event, shop or rest that the player is at.
    pub event: Option<&'p Label>,
    /// What the player can pick from. The input `pick` takes an index into it.
    pub options: Vec<RunOption<'p>>,
    /// The nodes of the act, floor by floor.
    pub map: Vec<MapNode<'p>>,
    /// Everything that the player has.
    pub owned: Vec<ThingView<'p>>,
    /// What the latest pick, or the end of the latest fight, did.
    pub news: Vec<RunNews<'p>>,
}

/// A thing on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Offer<'p> {
    /// Which thing.
    pub upgrade: &'p Label,
    /// Its price in coins.
    pub cost: i32,
}

/// An upgrade or a relic that the player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct UpgradeView<'p> {
    /// Which one.
    pub upgrade: &'p Label,
    /// How many times.
    pub copies: u8,
}

/// Something that the player has in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ThingView<'p> {
    /// Which thing.
    pub thing: &'p Label,
    /// Its kind.
    pub kind: ThingKind,
    /// How many. Those of a block are its weight.
    pub copies: u16,
    /// Whether it is gear that the player wears.
    pub is_worn: bool,
}

/// One thing that the player can pick in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RunOption<'p> {
    /// What picking it does.
    pub kind: OptionKind,
    /// The node, the thing or the event's choice.
    pub about: Option<&'p Label>,
    /// What an upgrade turns the thing into.
    pub becomes: Option<&'p Label>,
    /// The column of the map that it goes to.
    pub column: Option<u8>,
    /// Its price in coins.
    pub price: i32,
    /// Whether it can be picked.
    pub is_open: bool,
}

/// What picking an option does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum OptionKind {
    /// It goes to a node of the next floor.
    Go,
    /// It takes or buys a thing.
    Take,
    /// It gives a thing up.
    Remove,
    /// It upgrades a thing.
    Upgrade,
    /// It is one of an event's choices.
    Choose,
    /// It goes on with nothing more.
    Leave,
}

/// One node of a run's map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MapNode<'p> {
    /// Which of the act's nodes it is.
    pub node: &'p Label,
    /// What it is shown as.
    pub kind: NodeKind,
    /// Its floor in the act, from 0.
    pub floor: u8,
    /// Its column, from 0.
    pub column: u8,
    /// The columns of the next floor that it leads to: bit 0 is set for column 0, and so on.
    pub exits: u8,
    /// Whether the player has been there.
    pub is_visited: bool,
}

/// Something that happened between the fights of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RunNews<'p> {
    /// What happened.
    pub what: RunNewsKind,
    /// The node, the event, the outcome or the thing.
    pub about: Option<&'p Label>,
    /// The copies, the HP or the coins. A loss of HP or coins is below 0.
    pub amount: i32,
}

/// The kinds of [news](RunNews) in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RunNewsKind {
    /// The player came to a node.
    Enter,
    /// An event began.
    Event,
    /// One of a choice's outcomes came up.
    Outcome,
    /// The player gained a thing.
    Gain,
    /// The player lost a thing.
    Lose,
    /// Its HP changed.
    Hp,
    /// Its max HP changed.
    MaxHp,
    /// Its coins changed.
    Coins,
}

impl Run {
    pub fn view<'p>(&self, host: &'p dyn RunHost) -> RunView<'p> {
        let (tables, hero) = (host.tables(), &self.hero);
        let (run, entries) = (&tables.runs[self.id], self.options(tables));
        let offers = entries.iter().filter_map(|entry| match entry.pick {
            Pick::Take(id) => Some(Offer { upgrade: &tables.things[id].label, cost: entry.price }),
            _ => None,
        });
        let owned = Vec::from_iter(hero.owned(&tables.things).map(|(id, thing, copies)| {
            let is_worn = hero.worn().contains(&id);
            ThingView { thing: &thing.label, kind: thing.kind, copies, is_worn }
        }));
        let upgrades = owned.iter().filter(|it| it.kind <= ThingKind::Relic).map(|it| {
            UpgradeView { upgrade: it.thing, copies: it.copies.try_into().unwrap_or(u8::MAX) }
        });
        RunView {
            step: self.step,
            outcome: self.outcome(),
            stage: self.stage(),
            hp: hero.hp,
            max_hp: hero.max_hp,
            coins: hero.coins,
            offers: offers.collect(),
            upgrades: upgrades.collect(),
            unlocks: host.next_level(self.level).filter(|_| self.outcome() == Some(Outcome::Win)),
            stages: run.floors(),
            act: self.map().map(|map| &run.acts[map.act()].label),
            prompt: self.prompt(tables),
            event: self.event().map(|id| &tables.events[id].label),
            options: entries.iter().map(|entry| self.option_view(tables, entry)).collect(),
            map: self.map_view(tables),
            news: self.news.iter().map(|news| self.news_view(tables, *news)).collect(),
            owned,
        }
    }

    pub fn option_view<'p>(&self, tables: &'p Tables, entry: &Entry) -> RunOption<'p> {
        let thing = |id| Some(&tables.things[id].label);
        let (kind, about) = match entry.pick {
            Pick::Go(column) => {
                (OptionKind::Go, self.node_ahead(tables, column).map(|it| &it.label))
            }
            Pick::Take(id) => (OptionKind::Take, thing(id)),
            Pick::Remove(id) => (OptionKind::Remove, thing(id)),
            Pick::Upgrade(id) => (OptionKind::Upgrade, thing(id)),
            Pick::Choose(index) => {
                (OptionKind::Choose, self.choice(tables, index).map(|it| &it.label))
            }
            Pick::Leave => (OptionKind::Leave, None),
        };
        RunOption {
            kind,
            about,
            becomes: match entry.pick {
                Pick::Upgrade(id) => tables.things[id].upgrades_to.and_then(thing),
                _ => None,
            },
            column: if let Pick::Go(column) = entry.pick { Some(column) } else { None },
            price: entry.price,
            is_open: entry.obstacle.is_none(),
        }
    }

    pub fn news_view<'p>(&self, tables: &'p Tables, news: News) -> RunNews<'p> {
        let thing = |id| Some(&tables.things[id].label);
        let (what, about, amount) = match news {
            News::Enter { .. } => {
                (RunNewsKind::Enter, self.node(tables).map(|node| &node.label), 0)
            }
            News::Event { event } => (RunNewsKind::Event, Some(&tables.events[event].label), 0),
            News::Outcome { event, choice, outcome } => {
                let outcomes = &tables.events[event].choices[usize::from(choice)].outcomes;
                (RunNewsKind::Outcome, outcomes[usize::from(outcome)].label.as_ref(), 0)
            }
            News::Gain { thing: id, count } => (RunNewsKind::Gain, thing(id), count.into()),
            News::Lose { thing: id, count } => (RunNewsKind::Lose, thing(id), count.into()),
            News::Hp { amount } => (RunNewsKind::Hp, None, amount),
            News::MaxHp { amount } => (RunNewsKind::MaxHp, None, amount),
            News::Coins { amount } => (RunNewsKind::Coins, None, amount),
        };
        RunNews { what, about, amount }
    }

    fn map_view<'p>(&self, tables: &'p Tables) -> Vec<MapNode<'p>> {
        let (map, nodes) = (&self.map, &tables.runs[self.id].acts[self.map.act()].nodes);
        let of_floor = |floor| {
            map.nodes(floor).map(move |(column, index)| MapNode {
                node: &nodes[index].label,
                kind: nodes[index].kind,
                floor: floor as u8,
                column,
                exits: map.exits(floor, column).fold(0, |all, next| all | 1 << next),
                is_visited: map.trail().get(floor) == Some(&column),
            })
        };
        (0..map.floors()).flat_map(of_floor).collect()
    }
}

//! A run's acts, and the nodes that their maps are made of.

use std::ops::RangeInclusive;

use bossforge_core::{EliteId, EncounterId, EnvironmentId, Label, Percent, labelled};
use serde::Serialize;

use super::{Effect, EventId, ThingId};
use crate::Boost;

#[derive(Debug)]
pub struct RunRules {
    pub label: Label,
    /// There is at least one.
    pub acts: Vec<Act>,
    /// A list of stages has none. It is one act, with a node for each floor and no route to choose.
    pub has_map: bool,
    pub elites: Vec<EliteId>,
    pub environments: Vec<EnvironmentId>,
    /// What the player gains as it begins.
    pub loadout: Vec<ThingId>,
}

labelled!(RunRules);

impl RunRules {
    pub fn floors(&self) -> usize {
        self.first_floor(self.acts.len())
    }

    /// How many floors come before an act.
    pub fn first_floor(&self, act: usize) -> usize {
        self.acts[..act].iter().map(|act| usize::from(act.floors)).sum()
    }

    /// The act of each floor.
    pub fn acts_by_floor(&self) -> impl Iterator<Item = &Act> {
        self.acts.iter().flat_map(|act| std::iter::repeat_n(act, act.floors.into()))
    }
}

#[derive(Debug)]
pub struct Act {
    pub label: Label,
    pub floors: u8,
    /// How many columns its map has, and how many paths are walked through them.
    pub width: u8,
    pub paths: u8,
    pub nodes: Vec<Node>,
    /// Whether the run begins here. Its first floor is then one fight.
    pub is_first: bool,
}

impl Act {
    /// The nodes that can stand on a floor, with their positions. Floors count from 0.
    pub fn nodes_on(&self, floor: u8) -> impl Iterator<Item = (u8, &Node)> + Clone {
        let is_fixed = self.nodes.iter().any(|node| node.fixed.contains(&floor));
        let must_fight = self.is_first && floor == 0;
        (0..).zip(&self.nodes).filter(move |(_, node)| {
            let fits = match is_fixed {
                true => node.fixed.contains(&floor),
                false => node.weight > 0 && node.floors.contains(&floor),
            };
            fits && !(must_fight && node.encounters.is_empty())
        })
    }
}

/// What a node of a map is shown as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum NodeKind {
    /// An everyday fight.
    #[default]
    Fight,
    /// A harder fight.
    Elite,
    /// A shop.
    Shop,
    /// A place to rest.
    Rest,
    /// A reward with no fight.
    Treasure,
    /// An event.
    Event,
    /// The fight that ends an act.
    Boss,
}

/// A visit is a fight if it has encounters, then an event if it has events, and then its effects.
#[derive(Debug)]
pub struct Node {
    pub label: Label,
    pub kind: NodeKind,
    pub weight: u32,
    /// The floors on which it is drawn, and those that it has to itself.
    pub floors: RangeInclusive<u8>,
    pub fixed: Vec<u8>,
    /// Whether it can follow itself on a path.
    pub repeats: bool,
    pub encounters: Vec<EncounterId>,
    /// The chance of an elite. With none, no difficulty adds any.
    pub elite: Option<Percent>,
    pub environment: Percent,
    /// Its own, times its act's and its run's.
    pub boost: Boost,
    pub events: Vec<EventId>,
    pub effects: Vec<Effect>,
}

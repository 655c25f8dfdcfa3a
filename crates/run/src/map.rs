//! An act's map. Paths are walked up a grid, and never cross. Each cell that one passes is a node.

use bossforge_core::{Dice, saved};
use smallvec::{SmallVec, smallvec};

use crate::rules::Act;

/// How many floors an act may have, and how many columns.
pub const MAX_FLOORS: usize = 100;
pub const MAX_WIDTH: usize = 8;

/// How many floors it holds with no allocation.
const USUAL_ROOM: usize = 18;

/// A list of stages has the default, which is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Map {
    act: u8,
    floors: SmallVec<[Floor; USUAL_ROOM]>,
    /// The column that the player took on each floor so far.
    trail: SmallVec<[u8; USUAL_ROOM]>,
}

/// By column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Floor {
    /// The node's position in its act.
    nodes: [Option<u8>; MAX_WIDTH],
    /// A bit for each column of the next floor that it leads to.
    exits: [u8; MAX_WIDTH],
}

impl Map {
    pub(crate) fn draw(index: u8, act: &Act, dice: &mut Dice) -> Self {
        let floors = smallvec![Floor::default(); act.floors.into()];
        let mut map = Self { act: index, floors, trail: SmallVec::new() };
        let mut entrances = 0;
        for _ in 0..act.paths {
            entrances |= 1 << map.walk(act, entrances, dice);
        }
        let mut columns = entrances;
        for floor in 0..act.floors {
            bits(columns).for_each(|column| map.fill(act, floor, column, dice));
            columns = map.floors[usize::from(floor)].exits.iter().fold(0, |all, it| all | it);
        }
        map
    }

    /// Adds a path, and gives the column that it starts in. The last floor has one node, and so has
    /// the first of a run. While there are columns that no path has begun in, it takes one of those.
    fn walk(&mut self, act: &Act, entrances: u8, dice: &mut Dice) -> u8 {
        let (middle, all) = ((act.width - 1) / 2, u8::MAX >> (MAX_WIDTH as u8 - act.width));
        let fresh = |taken: u8| if taken == all { all } else { all & !taken };
        let start = match act.is_first || act.floors == 1 {
            true => middle,
            false => any_of(fresh(entrances), dice),
        };
        let mut column = start;
        for floor in 0..usize::from(act.floors) - 1 {
            let exits = &mut self.floors[floor].exits;
            let next = match floor {
                _ if floor + 2 == usize::from(act.floors) => middle,
                0 if act.is_first => any_of(fresh(exits[usize::from(column)]), dice),
                _ => any_of(all & open_steps(exits, column), dice),
            };
            exits[usize::from(column)] |= 1 << next;
            column = next;
        }
        start
    }

    /// Gives a cell its node. One that does not repeat follows itself only where nothing else can.
    fn fill(&mut self, act: &Act, floor: u8, column: u8, dice: &mut Dice) {
        let below = floor.checked_sub(1).map(|floor| self.floors[usize::from(floor)]);
        let follows_itself = |index: u8| {
            let mut cells = below.iter().flat_map(|it| it.nodes.iter().zip(it.exits));
            cells.any(|(node, exits)| *node == Some(index) && exits >> column & 1 == 1)
        };
        let all = act.nodes_on(floor).map(|(index, node)| (index, node.weight.max(1).into()));
        let is_welcome = |(index, _): &(u8, u64)| {
            act.nodes[usize::from(*index)].repeats || !follows_itself(*index)
        };
        let node = dice.weighted(all.clone().filter(is_welcome)).or_else(|| dice.weighted(all));
        self.floors[usize::from(floor)].nodes[usize::from(column)] = node;
    }

    /// Which act it is of.
    pub fn act(&self) -> usize {
        self.act.into()
    }

    pub fn trail(&self) -> &[u8] {
        &self.trail
    }

    pub fn floors(&self) -> usize {
        self.floors.len()
    }

    /// The nodes of a floor: the column of each, and its position in the act.
    pub fn nodes(&self, floor: usize) -> impl Iterator<Item = (u8, usize)> {
        let cells = (0..).zip(self.floors[floor].nodes);
        cells.filter_map(|(column, node)| Some((column, node?.into())))
    }

    pub fn node(&self, floor: usize, column: u8) -> Option<u8> {
        *self.floors.get(floor)?.nodes.get(usize::from(column))?
    }

    /// The columns of the next floor that a node leads to.
    pub fn exits(&self, floor: usize, column: u8) -> impl Iterator<Item = u8> + use<> {
        bits(self.floors[floor].exits[usize::from(column)])
    }

    /// The columns that the player can go to next.
    pub(crate) fn ways_on(&self) -> impl Iterator<Item = u8> + use<> {
        bits(match self.trail.last() {
            Some(column) => self.floors[self.trail.len() - 1].exits[usize::from(*column)],
            None => self.nodes(0).fold(0, |all, (column, _)| all | 1 << column),
        })
    }

    /// The node that the player is at, unless it has yet to enter the act.
    pub(crate) fn current(&self) -> Option<u8> {
        self.node(self.trail.len().checked_sub(1)?, *self.trail.last()?)
    }

    pub(crate) fn go(&mut self, column: u8) {
        self.trail.push(column);
    }

    /// Whether a loaded one fits its act, and has a way on from every node but the last.
    pub(crate) fn is_sound(&self, act: &Act) -> bool {
        let is_whole = |floor: usize| {
            self.nodes(floor).all(|(column, node)| {
                let mut exits = self.exits(floor, column);
                node < act.nodes.len()
                    && (floor + 1 == self.floors() || self.exits(floor, column).next().is_some())
                    && exits.all(|next| self.node(floor + 1, next).is_some())
            })
        };
        self.floors() == usize::from(act.floors)
            && self.nodes(0).next().is_some()
            && (0..self.floors()).all(is_whole)
            && (0..).zip(&self.trail).all(|(floor, column)| self.node(floor, *column).is_some())
    }
}

/// The columns beside and above one that a path can step to, without crossing another.
fn open_steps(exits: &[u8; MAX_WIDTH], column: u8) -> u8 {
    let is_crossed = |side: u8| exits[usize::from(side)] >> column & 1 == 1;
    let sides = [column.checked_sub(1), Some(column + 1).filter(|it| usize::from(*it) < MAX_WIDTH)];
    let open = sides.into_iter().flatten().filter(|side| !is_crossed(*side));
    open.fold(1 << column, |all, side| all | 1 << side)
}

fn bits(set: u8) -> impl Iterator<Item = u8> + Clone {
    (0..MAX_WIDTH as u8).filter(move |bit| set >> bit & 1 == 1)
}

fn any_of(set: u8, dice: &mut Dice) -> u8 {
    bits(set).nth(dice.below(set.count_ones().into()) as usize).unwrap_or(0)
}

saved!(Map { act, floors, trail });
saved!(Floor { nodes, exits });

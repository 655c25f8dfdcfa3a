//! Blocks, their colours, and the bag that a board deals them from.

use std::ops::Range;

use bossforge_core::{Id, Label, MAX_FIGURE, Percent, Table, labelled};

use super::{Action, Amount, BlockId, Effect, Target};
use crate::grid::Grid;

/// How many kinds of block a pack may have.
pub const MAX_BLOCKS: usize = 32;

/// How many colours its blocks may have between them.
pub const MAX_COLOURS: usize = 6;

#[derive(Debug)]
pub struct BoardRules {
    pub grid: Grid,
    pub min_path: u8,
    /// The bonus for a path of `min_path` blocks, then for each longer one. The last is for all
    /// longer paths.
    pub chain: Vec<Percent>,
    /// The chance that a new block is drawn from the colour that was just played.
    pub restock: Percent,
    /// How many plain colours the blocks have.
    pub colours: usize,
    /// By [`Colour::code`].
    pub colour_labels: [Label; 8],
    pub blocks: Table<BlockId, Block>,
    pub bag: Bag,
}

impl BoardRules {
    #[inline]
    pub fn chain_bonus(&self, length: usize) -> Percent {
        let step = length.saturating_sub(self.min_path.into());
        self.chain.get(step).or(self.chain.last()).copied().unwrap_or(Percent::FULL)
    }

    /// The colours that blocks have, without the wildcard.
    #[inline]
    pub fn plain_colours(&self) -> impl Iterator<Item = Colour> + Clone + use<> {
        (0..self.colours).map(Colour::plain)
    }

    pub fn colour_label(&self, colour: Colour) -> &Label {
        &self.colour_labels[colour.code()]
    }
}

#[derive(Debug)]
pub struct Block {
    pub label: Label,
    pub tile: Tile,
    pub effects: Vec<Effect>,
    /// Those of its effects that are pooled, and the rest.
    pub(crate) pooled: Vec<(Pooled, Effect)>,
    pub(crate) rest: Vec<Effect>,
    /// Whether the pooled ones are bare numbers, so that any number of it can join a pool at once.
    pub(crate) is_plain: bool,
}

labelled!(Block);

impl Block {
    pub fn new(label: Label, tile: Tile, effects: Vec<Effect>) -> Self {
        let rest = effects.iter().filter(|effect| effect.pooled().is_none()).cloned().collect();
        let pooled: Vec<_> =
            effects.iter().filter_map(|it| Some((it.pooled()?, it.clone()))).collect();
        let is_plain = pooled.iter().all(|(_, effect)| effect.is_bare_number());
        Self { label, tile, effects, pooled, rest, is_plain }
    }
}

/// The effects whose amounts a path adds up and multiplies by its chain bonus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pooled {
    Attack,
    Defend,
    Heal,
    Coins,
}

impl Effect {
    fn is_bare_number(&self) -> bool {
        let is_special = matches!(&self.action, Action::Attack(it) if !matches!(it.hits, Amount::Fixed(1)) || it.ignore_defense || it.drain > Percent::ZERO);
        // A whole board of these stays within the largest figure.
        let is_small =
            matches!(self.amount(), Some(Amount::Fixed(it)) if (1..=MAX_FIGURE / 64).contains(it));
        is_small && !is_special && !self.rolls && self.when.is_none()
    }

    /// The sum that this adds to when it is on a block. Costs and statuses join none.
    #[inline]
    pub fn pooled(&self) -> Option<Pooled> {
        match (&self.action, self.target) {
            (Action::Attack(_), target) if target.is_other_side() => Some(Pooled::Attack),
            (Action::Defend(_), Target::Own) => Some(Pooled::Defend),
            (Action::Heal(_), Target::Own) => Some(Pooled::Heal),
            (Action::Coins(Amount::Fixed(..0) | Amount::Between(..0, _)), _) => None,
            (Action::Coins(_), _) => Some(Pooled::Coins),
            _ => None,
        }
    }
}

/// A block's colour, in three bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(u8);

impl Colour {
    /// Joins no path.
    pub const NONE: Self = Self(0);
    /// Joins any path.
    pub const WILD: Self = Self(7);

    /// The pack's colour at `index`, which is below [`MAX_COLOURS`].
    #[inline]
    pub fn plain(index: usize) -> Self {
        Self(index as u8 + 1)
    }

    /// For each bit of its code, a word of ones if that bit is clear.
    #[inline]
    pub(crate) fn flips(self) -> &'static [u64; 3] {
        const X: u64 = u64::MAX;
        &[[X, X, X], [0, X, X], [X, 0, X], [0, 0, X], [X, X, 0], [0, X, 0], [X, 0, 0], [0, 0, 0]]
            [self.code()]
    }

    #[inline]
    pub fn code(self) -> usize {
        usize::from(self.0 & 7)
    }
}

/// What one cell of a board holds: a colour in the top three bits, and a block in the other five.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile(pub(crate) u8);

impl Tile {
    pub(crate) const COLOUR_SHIFT: u32 = 5;

    pub fn new(colour: Colour, block: BlockId) -> Self {
        Self(colour.0 << Self::COLOUR_SHIFT | (block.index() % MAX_BLOCKS) as u8)
    }

    #[inline]
    pub fn colour(self) -> Colour {
        Colour(self.0 >> Self::COLOUR_SHIFT)
    }

    #[inline]
    pub fn block(self) -> BlockId {
        BlockId::from_index(usize::from(self.0) % MAX_BLOCKS)
    }
}

/// Each tile as many times as it weighs, sorted by colour, so that a draw is one look-up.
#[derive(Debug, Default)]
pub struct Bag {
    tiles: Vec<Tile>,
    by_colour: [Range<usize>; 8],
}

impl Bag {
    pub fn new(weights: impl Iterator<Item = (Tile, u16)>) -> Self {
        let mut tiles: Vec<Tile> =
            weights.flat_map(|(tile, weight)| std::iter::repeat_n(tile, weight.into())).collect();
        tiles.sort_by_key(|tile| tile.0);
        let start = |code| tiles.partition_point(|tile| tile.colour().code() < code);
        let by_colour = std::array::from_fn(|code| start(code)..start(code + 1));
        Self { tiles, by_colour }
    }

    #[inline]
    pub fn all(&self) -> &[Tile] {
        &self.tiles
    }

    #[inline]
    pub fn of_colour(&self, colour: Colour) -> &[Tile] {
        &self.tiles[self.by_colour[colour.code()].clone()]
    }

    /// By block.
    pub(crate) fn weights(&self) -> [u16; MAX_BLOCKS] {
        let mut weights = [0; MAX_BLOCKS];
        self.tiles.iter().for_each(|tile| weights[tile.block().index()] += 1);
        weights
    }

    /// A tile that makes a path worth playing, if the bag has any.
    pub fn playable(&self) -> Option<Tile> {
        self.tiles
            .iter()
            .copied()
            .find(|tile| ![Colour::NONE, Colour::WILD].contains(&tile.colour()))
    }
}

//! Whether a path is legal.

use super::{Board, Cells, Path};
use crate::input::Refusal;
use crate::rules::{Blocks, BoardRules, Colour, Sums};

/// What one pass along a legal path finds.
pub(crate) struct Checked {
    /// One made only of wildcards is wild.
    pub(crate) colour: Colour,
    pub(crate) cells: Cells,
    pub(crate) kinds: Blocks,
    pub(crate) sums: Sums,
}

impl Board {
    /// Only tells legal from illegal, and leaves the reason to [`follow`](Self::follow).
    #[inline(never)]
    pub(crate) fn check(&self, rules: &BoardRules, path: &Path) -> Result<Checked, Refusal> {
        if path.len() < usize::from(rules.min_path) {
            return Err(Refusal::PathTooShort { min: rules.min_path });
        }
        let fault = || self.follow(rules, path).expect_err("the path is not legal");
        let (mut free, mut reach) = (rules.grid.cells(), rules.grid.cells());
        let (mut kinds, mut sums) = (Blocks::default(), Sums::default());
        let mut colours = 0u32;
        for &cell in path.cells() {
            if !reach.contains(cell) {
                return Err(fault());
            }
            let tile = self.tile(cell);
            colours |= 1 << tile.colour().code();
            kinds.add(tile.block());
            sums += rules.sums.of(tile.block());
            free = free.without(cell);
            reach = rules.grid.neighbours(cell) & free;
        }
        // The wildcard has the highest code, so it is the lowest here only when it is alone.
        let colour = Colour::from_code(colours.trailing_zeros());
        let others = colours & !(1 << colour.code() | 1 << Colour::WILD.code());
        if colour == Colour::NONE || others != 0 {
            return Err(fault());
        }
        debug_assert_eq!(self.follow(rules, path), Ok(colour));
        Ok(Checked { colour, cells: rules.grid.cells() - free, kinds, sums })
    }

    /// The colour of a path that may still be too short, or the first fault in it.
    #[cold]
    #[inline(never)]
    pub(crate) fn follow(&self, rules: &BoardRules, path: &Path) -> Result<Colour, Refusal> {
        let (mut colour, mut used, mut reach) = (Colour::WILD, Cells::EMPTY, rules.grid.cells());
        for &cell in path.cells() {
            if !reach.contains(cell) {
                let is_on_board = rules.grid.cells().contains(cell);
                return Err(if is_on_board {
                    Refusal::NotNeighbours(cell)
                } else {
                    Refusal::OffBoard
                });
            }
            if used.contains(cell) {
                return Err(Refusal::CellUsedTwice(cell));
            }
            match self.tile(cell).colour() {
                Colour::NONE => return Err(Refusal::WrongColour(cell)),
                Colour::WILD => {}
                own if colour == Colour::WILD || colour == own => colour = own,
                _ => return Err(Refusal::WrongColour(cell)),
            }
            used = used.with(cell);
            reach = rules.grid.neighbours(cell);
        }
        Ok(colour)
    }
}

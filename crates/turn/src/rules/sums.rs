//! Blocks' pooled effects as bare numbers, so that a path is added up without running any.

use std::ops::AddAssign;

use bossforge_core::{Id, MAX_FIGURE, Table};

use super::{Action, Amount, Block, BlockId, Effect, MAX_BLOCKS, Pooled, Target};
use crate::state::MAX_ENEMIES;

/// What a block or a path gives.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sums([i32; 8]);

impl Sums {
    /// The lines before this are the attacks on the foe and on each enemy behind it. Those after it
    /// are the other kinds of [`Pooled`].
    const ALL_FOES: usize = MAX_ENEMIES;

    /// The most for one block, so that a whole board stays within the largest figure.
    const MOST: i32 = MAX_FIGURE / 64;

    /// The attack on the foe, and then on each enemy behind it.
    #[inline]
    pub(crate) fn down_the_line(&self) -> impl Iterator<Item = i32> {
        self.0[..Self::ALL_FOES].iter().copied().take_while(|amount| *amount > 0)
    }

    /// For [`Pooled::Attack`], the attack on all foes.
    #[inline]
    pub(crate) fn of(&self, kind: Pooled) -> i32 {
        self.0[Self::ALL_FOES + kind as usize]
    }

    /// These with a pooled effect added, if a bare number is all there is to it.
    fn with(mut self, effect: &Effect) -> Option<Self> {
        let lines = match (&effect.action, effect.target) {
            (Action::Attack(attack), _) if !attack.is_one_ordinary_hit() => return None,
            (Action::Attack(_), Target::Foe) => 0..=0,
            (Action::Attack(_), Target::Pierce(more)) => 0..=usize::from(more).min(MAX_ENEMIES - 1),
            _ => effect.pooled().map(|kind| Self::ALL_FOES + kind as usize).map(|at| at..=at)?,
        };
        let Some(&Amount::Fixed(amount @ 1..)) = effect.amount() else { return None };
        self.0[lines].iter_mut().for_each(|line| *line += amount);
        let is_small = self.0.iter().all(|line| *line <= Self::MOST);
        (!effect.rolls && effect.when.is_none() && is_small).then_some(self)
    }
}

impl AddAssign<&Self> for Sums {
    #[inline]
    fn add_assign(&mut self, other: &Self) {
        self.0 = std::array::from_fn(|line| self.0[line] + other.0[line]);
    }
}

/// A set of kinds of block.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Blocks(u32);

impl Blocks {
    #[inline]
    pub(crate) fn add(&mut self, id: BlockId) {
        self.0 |= 1 << id.index();
    }

    #[inline]
    pub(crate) fn contains(self, id: BlockId) -> bool {
        self.0 >> id.index() & 1 == 1
    }

    #[inline]
    pub(crate) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

#[derive(Debug, Default)]
pub struct BlockSums {
    each: [Sums; MAX_BLOCKS],
    /// The blocks whose pooled effects are more than bare numbers. Their sums are nothing.
    pub(crate) unsummed: Blocks,
    /// The blocks with effects that are not pooled.
    pub(crate) with_rest: Blocks,
}

impl BlockSums {
    pub fn new(blocks: &Table<BlockId, Block>) -> Self {
        let mut sums = Self::default();
        for (id, block) in blocks.iter().take(MAX_BLOCKS) {
            let mut pooled = block.effects.iter().filter(|effect| effect.pooled().is_some());
            match pooled.try_fold(Sums::default(), Sums::with) {
                Some(own) => sums.each[id.index()] = own,
                None => sums.unsummed.add(id),
            }
            if !block.rest.is_empty() {
                sums.with_rest.add(id);
            }
        }
        sums
    }

    #[inline]
    pub(crate) fn of(&self, id: BlockId) -> &Sums {
        &self.each[id.index()]
    }
}

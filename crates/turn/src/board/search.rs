//! Depth-first search for paths. A board can hold millions of them, so a search has a budget.

use std::ops::ControlFlow;

use super::{Cell, Cells, Grid, Path};

#[derive(Debug)]
pub struct PathSearch<'g> {
    grid: &'g Grid,
    usable: Cells,
    /// The steps left.
    budget: u32,
}

impl<'g> PathSearch<'g> {
    pub fn new(grid: &'g Grid, usable: Cells, budget: u32) -> Self {
        Self { grid, usable, budget }
    }

    pub fn first_of_length(&mut self, length: usize) -> Option<Path> {
        let mut found = None;
        let mut starts = self.usable;
        let _ = starts.try_for_each(|start| {
            self.walk_from(start, &mut |path| {
                if path.len() < length {
                    return ControlFlow::Continue(());
                }
                found = Some(*path);
                ControlFlow::Break(())
            })
        });
        found
    }

    /// Shows `visit` each path that begins at `start`, until it or the budget says stop.
    pub fn walk_from(
        &mut self,
        start: Cell,
        visit: &mut impl FnMut(&Path) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.extend(&mut Path::new(), start, self.usable, visit)
    }

    fn extend(
        &mut self,
        path: &mut Path,
        cell: Cell,
        free: Cells,
        visit: &mut impl FnMut(&Path) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Some(budget) = self.budget.checked_sub(1) else { return ControlFlow::Break(()) };
        self.budget = budget;
        path.push(cell);
        visit(path)?;
        let free = free.without(cell);
        for next in self.grid.neighbours(cell) & free {
            self.extend(path, next, free, visit)?;
        }
        path.pop();
        ControlFlow::Continue(())
    }
}

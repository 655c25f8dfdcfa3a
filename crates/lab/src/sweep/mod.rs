//! The same fights under each of several figures or kill orders. Every point has the same seeds, so
//! neighbours differ by their change and not by luck.

mod axis;
mod rank;

use bossforge_core::Label;
use bossforge_pack::{Pack, Problem, Problems};
use bossforge_record::{catalog, with_rules};
use bossforge_words::msg;

use crate::monitor::Monitor;
use crate::plan::Plan;
use crate::request::Request;
use crate::rule_set::Measured;
use crate::simulate::simulate;
use crate::summary::Summary;
pub use axis::Axis;
pub use rank::{Influence, NUDGE, figures_in, rank, unranked};

/// A pack at each combination of some axes' values.
#[derive(Debug)]
pub struct Grid<'a> {
    pack: &'a Pack,
    axes: &'a [Axis],
    pub points: Vec<Vec<&'a str>>,
}

impl<'a> Grid<'a> {
    /// It compiles every point, so that a bad value at the far end costs no wait for the others.
    pub fn new(pack: &'a Pack, axes: &'a [Axis]) -> Result<Self, Problems> {
        let grid = Self { pack, axes, points: Axis::grid(axes)? };
        grid.points.iter().try_for_each(|values| grid.pack_at(values).map(drop))?;
        Ok(grid)
    }

    /// Plays each point, and gives what `read` makes of its values and its summary.
    pub fn play<T>(
        &self,
        request: Request,
        runs: u64,
        monitor: &dyn Monitor,
        read: impl Fn(&[&str], &Summary) -> T,
    ) -> Result<Vec<T>, Problems> {
        let point = |values: &Vec<&str>| {
            Ok(read(values, &summarise(&self.pack_at(values)?, request, runs, monitor)?))
        };
        self.points.iter().map(point).collect()
    }

    /// Takes from a plan's notes the defaults that do not hold at both ends of the grid.
    pub fn keep_steady_defaults(&self, plan: &mut Plan, request: Request) -> Result<(), Problems> {
        let defaults = &mut plan.about.circumstances.defaults;
        for values in self.points.first().into_iter().chain(self.points.last()) {
            if defaults.is_empty() {
                break;
            }
            let pack = self.pack_at(values)?;
            let there = Plan::new(&pack, request)?;
            defaults.retain(|it| there.circumstances().defaults.contains(it));
        }
        Ok(())
    }

    fn pack_at(&self, values: &[&str]) -> Result<Pack, Problems> {
        let mut tree = self.pack.tree.clone();
        for (axis, value) in self.axes.iter().zip(values) {
            tree.set(&axis.assignment(&self.pack.tree, value))?;
        }
        tree.compile()
    }
}

/// Every order of the kinds of enemy in an encounter. It is an error if there is only one.
pub fn kill_orders<'p>(pack: &'p Pack, id: &str) -> Result<Vec<Vec<&'p Label>>, Problem> {
    if !with_rules!(pack, |rules| rules.takes_order()) {
        return Err(pack.content.rule_set().lacks("--orders"));
    }
    let mut orders = vec![Vec::new()];
    for kind in catalog(pack).members(id).into_iter().map(|member| member.label) {
        if !orders[0].contains(&kind) {
            let with_it_at = |order: &[_], at| [&order[..at], &[kind], &order[at..]].concat();
            orders = (orders.iter())
                .flat_map(|order| (0..=order.len()).rev().map(|at| with_it_at(order, at)))
                .collect();
        }
    }
    if orders.len() < 2 { Err(Problem::new(msg!("orders-need-group", id))) } else { Ok(orders) }
}

/// Plays each order. The best comes first: by its wins, and then by the least HP lost.
pub fn rank_orders<'p>(
    pack: &'p Pack,
    request: Request,
    orders: &[Vec<&Label>],
    runs: u64,
    monitor: &dyn Monitor,
) -> Result<Vec<Summary<'p>>, Problem> {
    let play = |order: &Vec<&Label>| {
        let order = &Vec::from_iter(order.iter().map(|label| label.id.clone()));
        summarise(pack, Request { order, ..request }, runs, monitor)
    };
    let mut ranked = orders.iter().map(play).collect::<Result<Vec<_>, _>>()?;
    ranked.sort_by(|a, b| b.wins.cmp(&a.wins).then(a.hp_lost.mean.total_cmp(&b.hp_lost.mean)));
    Ok(ranked)
}

fn summarise<'p>(
    pack: &'p Pack,
    request: Request,
    runs: u64,
    monitor: &dyn Monitor,
) -> Result<Summary<'p>, Problem> {
    let plan = Plan::new(pack, request)?;
    Ok(Summary::new(&plan, &simulate(&plan, 0..runs, monitor)))
}

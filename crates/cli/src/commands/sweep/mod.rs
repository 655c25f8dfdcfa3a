//! `sweep`: the same fights under each of several figures or kill orders.

mod pictures;
mod ranking;

use bossforge_core::Lang;
use bossforge_lab::{Axis, Estimate, Grid, Plan, Summary, kill_orders, rank_orders, sweep_page};
use bossforge_pack::{Pack, write as save};
use bossforge_words::{Arg, msg};
use serde_json::{Value, json};

use crate::args::Sweep;
use crate::failure::Outcome;
use crate::lines::{print_batch_heading, result_cells, result_headings};
use crate::output::Output;
use crate::progress::{Work, was_interrupted};
use crate::table::{Table, row};

/// One point's result, for either form of output.
struct Point {
    cells: Vec<Arg>,
    json: Value,
    runs: u64,
    rate: Estimate,
}

pub fn run(args: &Sweep, pack: &Pack, out: &mut Output) -> Outcome {
    let mut plan = args.playing.plan(pack, &args.id)?;
    args.page.report.iter().try_for_each(|path| save::check_free(path, args.page.force))?;
    if args.vary.is_empty() && !args.orders {
        return ranking::run(args, pack, &plan, out);
    }
    let runs = args.batch.runs(&plan);
    let axes = args.vary.iter().map(|text| Axis::parse(text)).collect::<Result<Vec<_>, _>>()?;
    let (work, headings, mut points) = if args.orders {
        by_order(args, pack, runs)?
    } else {
        by_figure(args, &axes, pack, &mut plan, runs)?
    };
    // Ctrl-C leaves a point half played, and those after it not at all.
    let all = points.len();
    points.retain(|point| point.runs == runs);
    let rates: Vec<_> = points.iter().map(|point| point.rate).collect();
    work.end(out, |out| {
        if out.wants_json {
            return out.json(
                &json!({ "points": points.into_iter().map(|point| point.json).collect::<Value>() }),
            );
        }
        print_batch_heading(&plan, runs, out);
        match &axes[..] {
            [down, across] => return pictures::heat_map(down, across, &rates, out),
            [only] if rates.len() == only.values.len() && rates.len() > 2 => {
                pictures::curve(only, &rates, out);
                out.line("");
            }
            _ => {}
        }
        let align = if args.orders {
            "><>>>><".to_owned()
        } else {
            format!("{}<", ">".repeat(headings.len() + 4))
        };
        let mut table = Table::headed(&align, [headings, result_headings(&plan)].concat());
        points.into_iter().for_each(|point| table.push(point.cells));
        table.print(out);
    });
    finish(args, [rates.len(), all], |lang| sweep_page(&plan, runs, &axes, &rates, lang), out)
}

/// Says how much was done if that is not all, and writes the report if there is anything for it.
fn finish(
    args: &Sweep,
    [done, all]: [usize; 2],
    page: impl FnOnce(Lang) -> String,
    out: &mut Output,
) -> Outcome {
    if was_interrupted() {
        out.note(msg!("sweep-partial", done, all));
    }
    if let Some(path) = args.page.report.as_ref().filter(|_| done > 0 || !was_interrupted()) {
        save::write(path, page(out.lang).as_bytes(), args.page.force)?;
        out.note(msg!("wrote", path = path.display().to_string()));
    }
    Ok(())
}

impl Point {
    /// `cells` say which it is.
    fn new(cells: Vec<Arg>, summary: &Summary) -> Self {
        let cells = [cells, result_cells(summary)].concat();
        Self { cells, json: json!(summary), runs: summary.runs, rate: summary.win_rate }
    }
}

type Swept = Outcome<(Work, Vec<Arg>, Vec<Point>)>;

fn by_figure(args: &Sweep, axes: &[Axis], pack: &Pack, plan: &mut Plan, runs: u64) -> Swept {
    let (grid, conditions) = (Grid::new(pack, axes)?, args.playing.conditions());
    let request = args.playing.request(&args.id, &conditions);
    grid.keep_steady_defaults(plan, request)?;
    let work = Work::begin(&args.batch.threads, Some(runs * grid.points.len() as u64))?;
    let point = |values: &[&str], summary: &Summary| {
        let typed =
            |value: &&str| serde_json::from_str(value).unwrap_or_else(|_| Value::from(*value));
        let mut point = Point::new(values.iter().copied().map(Arg::from).collect(), summary);
        point.json["set"] =
            axes.iter().map(|axis| &axis.key).zip(values.iter().map(typed)).collect();
        point
    };
    let points = grid.play(request, runs, &work, point)?;
    Ok((work, axes.iter().map(|axis| Arg::from(&axis.key)).collect(), points))
}

fn by_order(args: &Sweep, pack: &Pack, runs: u64) -> Swept {
    let (orders, conditions) = (kill_orders(pack, &args.id)?, args.playing.conditions());
    let work = Work::begin(&args.batch.threads, Some(runs * orders.len() as u64))?;
    let request = args.playing.request(&args.id, &conditions);
    let points = (1usize..).zip(rank_orders(pack, request, &orders, runs, &work)?);
    let points = points.map(|(rank, summary)| {
        Point::new(row![rank, Arg::list(summary.circumstances.order.clone())], &summary)
    });
    Ok((work, row!["#", msg!("head-order")], points.collect()))
}

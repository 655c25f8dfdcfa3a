//! `sweep`: the same fights under each of several figures or kill orders. Every point has the same
//! seeds, so neighbouring rows differ by their change and not by luck.

mod pictures;
mod ranking;

use bossforge_core::Lang;
use bossforge_lab::{Axis, Estimate, Plan, Summary, kill_orders, simulate, sweep_page};
use bossforge_pack::{Pack, Problem, RuleSet, Subject};
use bossforge_words::{Arg, msg};
use serde_json::{Value, json};

use super::{print_batch_heading, result_cells, result_headings};
use crate::lab_args::Sweep;
use crate::output::Output;
use crate::progress::{Work, was_interrupted};
use crate::table::{Table, row};
use crate::{Outcome, save};

/// One point's result, for either form of output.
struct Point {
    cells: Vec<Arg>,
    json: Value,
    runs: u64,
    rate: Estimate,
    /// Wins, and then the least HP lost.
    merit: (u64, f64),
}

pub fn run(args: &Sweep, pack: &Pack, out: &mut Output) -> Outcome {
    let plan = args.playing.plan(pack, &args.id)?;
    args.page.report.iter().try_for_each(|path| save::check_free(path, args.page.force))?;
    if args.vary.is_empty() && !args.orders {
        return ranking::run(args, pack, &plan, out);
    }
    let runs = args.batch.runs(&plan);
    let axes = args.vary.iter().map(|text| Axis::parse(text)).collect::<Result<Vec<_>, _>>()?;
    let (work, headings, mut points) = if args.orders {
        by_order(args, pack, &plan)?
    } else {
        by_figure(args, &axes, pack, runs)?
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
        out.note(msg!("sweep-partial", done = done, all = all));
    }
    if let Some(path) = args.page.report.as_ref().filter(|_| done > 0 || !was_interrupted()) {
        save::write(path, page(out.lang).as_bytes(), args.page.force)?;
        out.note(msg!("wrote", path = path.display().to_string()));
    }
    Ok(())
}

/// Plays one point. `cells` say which it is.
fn measure(plan: &Plan, runs: u64, work: &Work, cells: Vec<Arg>) -> Point {
    let summary = Summary::new(plan, &simulate(plan, 0..runs, work));
    let json = json!(summary);
    Point {
        cells: [cells, result_cells(&summary)].concat(),
        json,
        runs: summary.runs,
        rate: summary.win_rate,
        merit: (summary.wins, -summary.hp_lost.mean),
    }
}

fn by_figure(
    args: &Sweep,
    axes: &[Axis],
    pack: &Pack,
    runs: u64,
) -> Outcome<(Work, Vec<Arg>, Vec<Point>)> {
    let grid = Axis::grid(axes)?;
    let varied = |values: &[&str]| -> Outcome<Pack> {
        let mut tree = pack.tree.clone();
        let mut pairs = axes.iter().zip(values);
        pairs.try_for_each(|(axis, value)| tree.set(&axis.assignment(&pack.tree, value)))?;
        Ok(tree.compile()?)
    };
    // A bad value at the far end should not cost the wait for all the others.
    grid.iter().try_for_each(|values| varied(values).map(drop))?;

    let work = Work::begin(&args.batch.threads, Some(runs * grid.len() as u64))?;
    let point = |values: &Vec<&str>| -> Outcome<Point> {
        let pack = varied(values)?;
        let plan = args.playing.plan(&pack, &args.id)?;
        let typed =
            |value: &&str| serde_json::from_str(value).unwrap_or_else(|_| Value::from(*value));
        let mut point =
            measure(&plan, runs, &work, values.iter().copied().map(Arg::from).collect());
        point.json["set"] =
            axes.iter().map(|axis| &axis.key).zip(values.iter().map(typed)).collect();
        Ok(point)
    };
    let points = grid.iter().map(point).collect::<Outcome<_>>()?;
    Ok((work, axes.iter().map(|axis| Arg::from(&axis.key)).collect(), points))
}

fn by_order(args: &Sweep, pack: &Pack, plan: &Plan) -> Outcome<(Work, Vec<Arg>, Vec<Point>)> {
    let runs = args.batch.runs(plan);
    let Plan::Turn(plan) = plan else { return Err(RuleSet::Action.lacks("--orders").into()) };
    let rules = plan.rules;
    let orders = match plan.subject {
        Subject::Encounter(id) => kill_orders(rules, id),
        Subject::Run(_) => Vec::new(),
    };
    if orders.len() < 2 {
        return Err(Problem::new(msg!("orders-need-group", id = &args.id)).into());
    }
    let work = Work::begin(&args.batch.threads, Some(runs * orders.len() as u64))?;
    let mut points = Vec::new();
    for order in orders {
        let labels: Vec<_> = order.iter().map(|id| &rules.enemies[*id].label).collect();
        let ids: Vec<_> = labels.iter().map(|label| label.id.clone()).collect();
        let plan = args.playing.plan_in_order(pack, &args.id, &ids)?;
        points.push(measure(&plan, runs, &work, row![Arg::list(labels)]));
    }
    points.sort_by(|a, b| b.merit.0.cmp(&a.merit.0).then(b.merit.1.total_cmp(&a.merit.1)));
    (1usize..).zip(&mut points).for_each(|(rank, point)| point.cells.insert(0, rank.into()));
    Ok((work, row!["#", msg!("head-order")], points))
}

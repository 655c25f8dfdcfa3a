//! What `sim` prints of runs, and of what things are worth.

use bossforge_lab::{Flag, Plan, Shift, Summary, Worths, figures};
use bossforge_words::{Arg, msg, run};

use crate::output::{DIM, NOTABLE, Output, PLAIN};
use crate::table::{Table, headings, row};

/// The most rows of what ends runs, and of what is gained.
const MOST_ROWS: usize = 12;

pub fn tables(plan: &Plan, summary: &Summary) -> Vec<Table> {
    let tables = match summary.has_map() {
        true => [Some(floors(summary)), enders(summary), gains(plan, summary)],
        false => [Some(stages(summary)), None, gains(plan, summary)],
    };
    tables.into_iter().flatten().collect()
}

/// The share of the failed runs, as a bar.
fn bar(ended: u64, summary: &Summary) -> String {
    figures::bar(ended as f64 / (summary.runs - summary.wins).max(1) as f64)
}

/// Where runs end. The share is of all runs, so with the wins it adds up to everything.
fn stages(summary: &Summary) -> Table {
    let headings = headings!["stage", "encounter", "fought", "win-rate", "ended", "share"];
    let mut table = Table::headed("><>>>><", headings);
    for same in summary.stages.chunk_by(|a, b| a.stage == b.stage) {
        for (index, stage) in same.iter().enumerate() {
            table.push(row![
                Arg::list((index == 0).then_some(stage.stage)),
                stage.encounter,
                figures::count(stage.fought),
                figures::share(stage.fought - stage.ended, stage.fought),
                figures::count(stage.ended),
                figures::share(stage.ended, summary.runs),
                bar(stage.ended, summary),
            ]);
        }
    }
    table
}

fn floors(summary: &Summary) -> Table {
    let headings = headings!["act", "floor", "reached", "hp", "coins", "survival", "ended"];
    let mut table = Table::headed("<>>>>>><", headings);
    for act in summary.floors.chunk_by(|a, b| a.act == b.act) {
        for (index, it) in act.iter().enumerate().filter(|(_, it)| it.reached > 0) {
            table.push(row![
                Arg::list(it.act.filter(|_| index == 0)),
                it.floor,
                figures::count(it.reached),
                format!("{:.0}/{:.0}", it.hp, it.max_hp),
                format!("{:.0}", it.coins),
                figures::percent(it.survival),
                figures::count(it.ended),
                bar(it.ended, summary),
            ]);
        }
    }
    table
}

fn enders(summary: &Summary) -> Option<Table> {
    let mut table = Table::headed("<<>><", headings!["ended-by", "where", "ended", "share"]);
    for it in summary.enders.iter().take(MOST_ROWS) {
        let (count, share) = (figures::count(it.ended), figures::share(it.ended, summary.runs));
        table.push(row![it.by, it.floors(), count, share, bar(it.ended, summary)]);
    }
    (!summary.enders.is_empty()).then_some(table)
}

/// The things that were gained most often.
fn gains(plan: &Plan, summary: &Summary) -> Option<Table> {
    let things = plan.catalog.run_host()?.tables().things.rows().iter();
    let mut gained =
        Vec::from_iter(things.filter_map(|it| Some((it, *summary.upgrades.get(&*it.name)?))));
    gained.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    let mut table =
        Table::headed("<<>", [headings!["thing"], row![""], headings!["gained"]].concat());
    for (thing, count) in gained.iter().take(MOST_ROWS) {
        let each = format!("{:.2}", *count as f64 / summary.runs as f64);
        table.push(row![&thing.label, run::kind(thing.kind), each]);
    }
    (!gained.is_empty()).then_some(table)
}

pub fn worths(worths: &Worths, out: &mut Output) {
    let headings = [headings!["thing"], row!["", msg!("report-worth-wins")], headings!["hp-lost"]];
    let mut table = Table::headed("<<>><", headings.concat());
    for it in &worths.things {
        let [wins, hp]: [Shift; 2] = [it.contrast.win_rate, it.contrast.hp_lost];
        let style = match (it.flag, wins.real().or(hp.real())) {
            (Some(_), _) => NOTABLE,
            (_, Some(_)) => PLAIN,
            _ => DIM,
        };
        let [wins, hp] = [figures::points(wins.change.mean), figures::change(hp.change.mean)];
        table.push_styled(style, row![it.thing, run::kind(it.kind), wins, hp, Flag::word(it.flag)]);
    }
    out.line("");
    out.bold(msg!("report-worth"));
    table.print(out);
    worths.note().into_iter().for_each(|note| out.dim(note));
    out.lines(worths.findings());
}

//! `sim`: many fights, and what they came to.

use bossforge_lab::{Length, Plan, Summary, simulate};
use bossforge_pack::{Content, Pack, Problem};
use bossforge_turn::rules::Rules;
use bossforge_words::{Arg, msg};
use serde_json::json;

use super::{difficulty, keyword, print_batch_heading, result_cells, result_headings};
use crate::args::{Common, Sim};
use crate::load::Loaded;
use crate::output::{BOLD, DIM, Output};
use crate::progress::Work;
use crate::table::{Table, row};
use crate::{Outcome, figures};

pub fn run(args: &Sim, common: &Common, out: &mut Output) -> Outcome {
    let packs = match &args.id {
        Some(id) => vec![Loaded { pack: common.pack_with("subject", id)?, built_in: None }],
        None => common.packs()?,
    };
    let groups = Loaded::each(&packs, |pack| {
        let ids = args.id.as_deref().map_or_else(|| fights(pack), |id| Ok(vec![id]))?;
        ids.into_iter().map(|id| args.playing.plan(pack, id)).collect::<Result<Vec<_>, _>>()
    })?;
    let plans = || groups.iter().flat_map(|(_, plans)| plans);
    let total = plans().fold(0, |total: u64, plan| total.saturating_add(args.batch.runs(plan)));
    let work = Work::begin(&args.batch.threads, Some(total))?;
    let measure = |plan| Summary::new(plan, &simulate(plan, 0..args.batch.runs(plan), &work));
    let summaries: Vec<Vec<_>> =
        groups.iter().map(|(_, plans)| plans.iter().map(measure).collect()).collect();
    work.end(out, |out| match (args.all, out.wants_json) {
        (false, true) => out.json(&summaries[0][0]),
        (false, false) => report(&groups[0].1[0], &summaries[0][0], out),
        (true, true) => out.json(&json!({ "results": summaries.concat() })),
        (true, false) => {
            for (index, ((_, plans), summaries)) in groups.iter().zip(&summaries).enumerate() {
                if index > 0 {
                    out.line("");
                }
                overview(plans, summaries, out);
            }
        }
    });
    Ok(())
}

/// The id of each enemy and encounter.
fn fights(pack: &Pack) -> Result<Vec<&str>, Problem> {
    match &pack.content {
        Content::Action(rules) => Ok(rules.encounters.ids().collect()),
        _ => Ok(pack.turn()?.encounters.ids().collect()),
    }
}

fn report(plan: &Plan, summary: &Summary, out: &mut Output) {
    print_batch_heading(plan, summary.runs, out);
    let rate = summary.win_rate;
    let [wins, losses, timeouts] =
        [summary.wins, summary.losses, summary.timeouts].map(figures::count);
    let mut table = Table::new("<");
    let win_rate = msg!(
        "sim-win-rate",
        rate = figures::percent(rate.mean),
        interval = figures::interval(rate)
    );
    table.push_styled(BOLD, row![msg!("head-win-rate"), win_rate]);
    table.push(row![
        msg!("head-outcomes"),
        msg!("sim-outcomes", wins = wins, losses = losses, timeouts = timeouts)
    ]);
    table.push(length(summary.length));
    table.push(row![
        msg!("head-hp-lost"),
        msg!("sim-hp-lost", mean = figures::mean(summary.hp_lost.mean))
    ]);
    if let Some(harm) = &summary.harm {
        let causes = harm.hp_lost_by.iter().filter(|(_, mean)| *mean > 0.0).map(|(cause, mean)| {
            Arg::joined(" ", row![msg!("cause", cause = keyword(cause)), figures::mean(*mean)])
        });
        if summary.hp_lost.mean > 0.0 {
            table.push(row!["", Arg::list(causes)]);
        }
        table.push(row![
            msg!("head-helpless"),
            msg!("sim-helpless", seconds = figures::mean(harm.longest_helpless))
        ]);
    }
    table.print(out);

    let details = match plan {
        Plan::Turn(run) if plan.is_run() => {
            vec![stages(run.rules, summary), upgrades(run.rules, summary)]
        }
        _ => vec![moves(plan, summary)],
    };
    for table in details {
        out.line("");
        table.print(out);
    }
}

fn length(length: Length) -> Vec<Arg> {
    let spread = length.spread();
    let (mean, won) = (figures::mean(spread.mean), figures::mean(spread.mean_won));
    let [median, most, longest] =
        [spread.median, spread.p90, spread.max].map(|it| format!("{it:.0}"));
    let heading =
        if let Length::Seconds(_) = length { msg!("head-seconds") } else { msg!("head-turns") };
    row![
        heading,
        msg!("sim-length", mean = mean, won = won, median = median, most = most, longest = longest)
    ]
}

fn moves(plan: &Plan, summary: &Summary) -> Table {
    let mut table = Table::headed(
        "<<>><",
        row![msg!("head-enemy"), msg!("head-move"), msg!("head-uses"), msg!("head-share")],
    );
    for enemy in plan.opponents() {
        let Some(uses) = summary.moves.get(enemy.label.id.as_str()) else { continue };
        let total = uses.values().sum();
        for (index, used) in enemy.selector.moves.rows().iter().enumerate() {
            let (count, name) =
                (uses[used.label.id.as_str()], Arg::list((index == 0).then_some(enemy.label)));
            table.push(row![
                name,
                &used.label,
                figures::count(count),
                figures::share(count, total),
                figures::bar(count as f64 / total.max(1) as f64)
            ]);
        }
    }
    table
}

/// Where runs end. The share is of all runs, so with the wins it adds up to everything.
fn stages(rules: &Rules, summary: &Summary) -> Table {
    let headings = row![
        msg!("head-stage"),
        msg!("head-encounter"),
        msg!("head-fought"),
        msg!("head-win-rate"),
        msg!("head-ended"),
        msg!("head-share")
    ];
    let mut table = Table::headed("><>>>><", headings);
    for same in summary.stages.chunk_by(|a, b| a.stage == b.stage) {
        for (index, stage) in same.iter().enumerate() {
            let name = Arg::list(
                rules.encounters.find(stage.encounter).map(|id| &rules.encounters[id].label),
            );
            table.push(row![
                Arg::list((index == 0).then_some(stage.stage)),
                name,
                figures::count(stage.fought),
                figures::share(stage.fought - stage.ended, stage.fought),
                figures::count(stage.ended),
                figures::share(stage.ended, summary.runs),
                figures::bar(stage.ended as f64 / (summary.runs - summary.wins).max(1) as f64),
            ]);
        }
    }
    table
}

fn upgrades(rules: &Rules, summary: &Summary) -> Table {
    let mut table = Table::headed("<>", row![msg!("head-upgrade"), msg!("head-bought")]);
    for upgrade in rules.upgrades.rows() {
        let bought = summary.upgrades.get(upgrade.label.id.as_str()).copied().unwrap_or(0);
        table.push(row![&upgrade.label, format!("{:.2}", bought as f64 / summary.runs as f64)]);
    }
    table
}

fn overview(plans: &[Plan], summaries: &[Summary], out: &mut Output) {
    let Some((plan, first)) = plans.iter().zip(summaries).next() else { return };
    let (difficulty, count) = (difficulty(plan.difficulty()), figures::count(first.runs));
    out.styled(
        0,
        BOLD,
        msg!(
            "title-each",
            bot = &first.bot,
            difficulty = difficulty,
            seed = &first.seed,
            count = count
        ),
    );
    out.line("");
    // In real time the player always has gear, so that is no news.
    let has_loadout =
        |summary: &Summary| summary.harm.is_none() && !summary.circumstances.loadout.is_empty();
    let mut table = Table::headed(
        "<<>>>><",
        [row![msg!("head-id"), msg!("head-name")], result_headings(plan)].concat(),
    );
    for (plan, summary) in plans.iter().zip(summaries) {
        let mark = if has_loadout(summary) { " *" } else { "" };
        let name = Arg::joined("", row![plan.label(), mark]);
        table.push([row![summary.id, name], result_cells(summary)].concat());
    }
    table.print(out);
    if summaries.iter().any(has_loadout) {
        out.styled(0, DIM, msg!("sim-loadout-mark"));
    }
    let stalled = summaries.iter().filter(|summary| summary.timeouts > 0);
    let stalled: Vec<_> =
        stalled.map(|it| format!("{} ({})", it.id, figures::count(it.timeouts))).collect();
    if !stalled.is_empty() {
        out.styled(0, DIM, msg!("sim-timed-out", ids = stalled.join(", ")));
    }
}

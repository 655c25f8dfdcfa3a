//! `sim`: many fights, and what they came to.

use bossforge_lab::{Plan, Summary, simulate};
use bossforge_pack::{Pack, Subject};
use bossforge_turn::rules::Rules;
use bossforge_words::{Arg, msg};
use serde_json::json;

use super::{difficulty, print_batch_heading, result_cells, result_headings};
use crate::args::Sim;
use crate::output::{BOLD, DIM, Output};
use crate::progress::Work;
use crate::table::{Table, row};
use crate::{Outcome, figures};

pub fn run(args: &Sim, pack: &Pack, out: &mut Output) -> Outcome {
    let (rules, runs) = (pack.turn()?, args.batch.runs);
    let subjects = match &args.id {
        Some(id) => vec![Subject::named(rules, id)?],
        None => rules.encounters.iter().map(|(id, _)| Subject::Encounter(id)).collect(),
    };
    let plans = subjects
        .into_iter()
        .map(|subject| args.playing.plan(rules, subject))
        .collect::<Result<Vec<_>, _>>()?;
    let work = Work::begin(&args.batch.threads, Some(runs.saturating_mul(plans.len() as u64)))?;
    let summaries: Vec<_> = plans
        .iter()
        .map(|plan| Summary::new(plan, &simulate(plan, 0..runs, &work.progress())))
        .collect();
    work.end(out, |out| match (args.all, out.wants_json) {
        (false, true) => out.json(&summaries[0]),
        (false, false) => report(&plans[0], &summaries[0], out),
        (true, true) => out.json(&json!({ "results": summaries })),
        (true, false) => overview(&plans, &summaries, out),
    });
    Ok(())
}

fn report(plan: &Plan, summary: &Summary, out: &mut Output) {
    print_batch_heading(plan, summary.runs, out);

    let (rate, turns) = (summary.win_rate, summary.turns);
    let [wins, losses, timeouts] =
        [summary.wins, summary.losses, summary.timeouts].map(figures::count);
    let (mean, won) = (figures::mean(turns.mean), figures::mean(turns.mean_won));
    let mut table = Table::new("<");
    table.push_styled(
        BOLD,
        row![
            msg!("head-win-rate"),
            msg!(
                "sim-win-rate",
                rate = figures::percent(rate.mean),
                interval = figures::interval(rate)
            )
        ],
    );
    table.push(row![
        msg!("head-outcomes"),
        msg!("sim-outcomes", wins = wins, losses = losses, timeouts = timeouts)
    ]);
    table.push(row![
        msg!("head-turns"),
        msg!(
            "sim-turns",
            mean = mean,
            won = won,
            median = turns.median,
            most = turns.p90,
            longest = turns.max
        )
    ]);
    table.push(row![
        msg!("head-hp-lost"),
        msg!("sim-hp-lost", mean = figures::mean(summary.hp_lost.mean))
    ]);
    table.print(out);

    let details = if matches!(plan.subject, Subject::Run(_)) {
        vec![stages(plan.rules, summary), upgrades(plan.rules, summary)]
    } else {
        vec![moves(plan.rules, summary)]
    };
    for table in details {
        out.line("");
        table.print(out);
    }
}

fn moves(rules: &Rules, summary: &Summary) -> Table {
    let mut table = Table::headed(
        "<<>><",
        row![msg!("head-enemy"), msg!("head-move"), msg!("head-uses"), msg!("head-share")],
    );
    for enemy in rules.enemies.rows() {
        let Some(uses) = summary.moves.get(enemy.label.id.as_str()) else { continue };
        let total = uses.values().sum();
        for (index, used) in enemy.mind.selector.moves.rows().iter().enumerate() {
            let (count, name) =
                (uses[used.label.id.as_str()], Arg::list((index == 0).then_some(&enemy.label)));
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
    if let Some((plan, first)) = plans.iter().zip(summaries).next() {
        out.styled(
            0,
            BOLD,
            msg!(
                "title-each",
                bot = &first.bot,
                difficulty = difficulty(plan.rules, plan.level()),
                seed = &first.seed,
                count = figures::count(first.runs)
            ),
        );
        out.line("");
    }
    let mut table = Table::headed(
        "<<>>>><",
        [row![msg!("head-id"), msg!("head-name")], result_headings()].concat(),
    );
    for (plan, summary) in plans.iter().zip(summaries) {
        let mark = if summary.circumstances.loadout.is_empty() { "" } else { " *" };
        let name = Arg::joined("", row![plan.subject.label(plan.rules), mark]);
        table.push([row![summary.id, name], result_cells(summary)].concat());
    }
    table.print(out);
    if summaries.iter().any(|summary| !summary.circumstances.loadout.is_empty()) {
        out.styled(0, DIM, msg!("sim-loadout-mark"));
    }
}

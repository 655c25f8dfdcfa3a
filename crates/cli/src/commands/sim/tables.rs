//! What `sim` prints.

use bossforge_lab::{Length, PhaseLength, Plan, Standing, Summary, figures};
use bossforge_words::narrate::difficulty;
use bossforge_words::{Arg, msg, narrate};

use super::{Measured, runs};
use crate::lines::{print_batch_heading, result_cells, result_headings};
use crate::output::{BOLD, Output};
use crate::table::{Table, headings, row};

pub fn report(plan: &Plan, summary: &Summary, out: &mut Output) {
    print_batch_heading(plan, summary.runs, out);
    let rate = summary.win_rate;
    let [wins, losses, timeouts] =
        [summary.wins, summary.losses, summary.timeouts].map(figures::count);
    let mut table = Table::new("<");
    let interval = figures::interval(rate);
    let win_rate = msg!("sim-win-rate", rate = figures::percent(rate.mean), interval);
    table.push_styled(BOLD, row![msg!("head-win-rate"), win_rate]);
    table.push(row![msg!("head-outcomes"), msg!("sim-outcomes", wins, losses, timeouts)]);
    table.push(length(plan, summary.length));
    table.push(row![
        msg!("head-hp-lost"),
        msg!("sim-hp-lost", mean = figures::mean(summary.hp_lost.mean))
    ]);
    if let Some(harm) = &summary.harm {
        let causes = harm.hp_lost_by.iter().filter(|(_, mean)| *mean > 0.0).map(|(cause, mean)| {
            Arg::joined(" ", row![msg!("cause", cause), figures::mean(*mean)])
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

    let details = match plan.is_run() {
        true => runs::tables(plan, summary),
        false => vec![moves(plan, summary)],
    };
    for table in details.into_iter().chain(phases(plan, summary)) {
        out.line("");
        table.print(out);
    }
}

fn length(plan: &Plan, length: Length) -> Vec<Arg> {
    let spread = length.spread();
    let (mean, won) = (figures::mean(spread.mean), figures::mean(spread.mean_won));
    let [median, most, longest] =
        [spread.median, spread.p90, spread.max].map(|it| format!("{it:.0}"));
    row![plan.unit().length_heading(), msg!("sim-length", mean, won, median, most, longest)]
}

fn moves(plan: &Plan, summary: &Summary) -> Table {
    let mut table = Table::headed("<<>><", headings!["enemy", "move", "uses", "share"]);
    for enemy in plan.catalog.enemies() {
        let Some(uses) = summary.moves.get(enemy.label.id.as_str()) else { continue };
        let total = uses.values().sum();
        for (index, used) in enemy.selector.moves.rows().iter().enumerate() {
            let (count, name) =
                (uses[used.label.id.as_str()], Arg::list((index == 0).then_some(enemy.label)));
            let (share, bar) = (figures::share(count, total), count as f64 / total.max(1) as f64);
            table.push(row![name, &used.label, figures::count(count), share, figures::bar(bar)]);
        }
    }
    table
}

fn phases(plan: &Plan, summary: &Summary) -> Option<Table> {
    let (all, dash) = (&summary.phases, || "–".to_owned());
    let has_dps = all.iter().any(|it| it.dps_to_beat_enrage.is_some());
    let headings = [
        headings!["enemy", "phase", "played", "skipped"],
        row![plan.unit().length_heading(), msg!("head-eight-in-ten"), msg!("head-enraged")],
        row![Arg::list(has_dps.then(|| msg!("head-enrage-dps")))],
    ];
    let mut table = Table::headed("<<>", headings.concat());
    for same in all.chunk_by(|a, b| a.enemy.id == b.enemy.id) {
        for (index, it) in same.iter().enumerate() {
            let range = |it: PhaseLength| [it.p10, it.p90].map(figures::length).join("–");
            table.push(row![
                Arg::list((index == 0).then_some(it.enemy)),
                it.phase,
                figures::percent(it.played),
                figures::percent(it.skipped),
                it.length.map_or_else(dash, |it| figures::length(it.median)),
                it.length.map_or_else(dash, range),
                it.enraged.map_or_else(dash, figures::percent),
                Arg::list(has_dps.then(|| figures::mean(it.dps_to_beat_enrage))),
            ]);
        }
    }
    (!all.is_empty()).then_some(table)
}

pub fn overview(fights: &[Measured], out: &mut Output) {
    let Some(Measured { plan, summary: first, .. }) = fights.first() else { return };
    let summaries = || fights.iter().map(|fight| &fight.summary);
    let runs = || summaries().map(|summary| summary.runs);
    let mut ends =
        Vec::from_iter([runs().min(), runs().max()].into_iter().flatten().map(figures::count));
    ends.dedup();
    let (difficulty, count) = (difficulty(plan.difficulty()), ends.join("–"));
    let (bot, seed) = (narrate::bot(&first.bot), &first.seed);
    out.bold(msg!("title-each", bot, difficulty, seed, count));
    out.line("");
    // In real time the player always has gear, so that is no news.
    let has_loadout =
        |summary: &Summary| summary.harm.is_none() && !summary.circumstances.loadout.is_empty();
    let mut table = Table::headed(
        "<<<>>>><",
        [headings!["id", "name", "target"], result_headings(plan)].concat(),
    );
    for Measured { plan, summary, targets, .. } in fights {
        let mark = if has_loadout(summary) { " *" } else { "" };
        let name = Arg::joined("", row![plan.label(), mark]);
        table.push(
            [row![summary.id, name, Standing::in_a_word(targets)], result_cells(summary)].concat(),
        );
    }
    table.print(out);
    if summaries().any(has_loadout) {
        out.dim(msg!("sim-loadout-mark"));
    }
    let stalled = summaries().filter(|summary| summary.timeouts > 0);
    let stalled: Vec<_> =
        stalled.map(|it| format!("{} ({})", it.id, figures::count(it.timeouts))).collect();
    if !stalled.is_empty() {
        out.dim(msg!("sim-timed-out", ids = stalled.join(", ")));
    }
}

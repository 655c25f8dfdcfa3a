//! `sweep` with no figure named: the enemies' figures, by how much each matters.

use bossforge_lab::{Influence, NUDGE, Plan, Shift, Significance, figures_in, rank, rank_page};
use bossforge_pack::Pack;
use bossforge_words::msg;
use serde_json::json;

use crate::commands::print_batch_heading;
use crate::lab_args::Sweep;
use crate::output::{DIM, Output};
use crate::progress::Work;
use crate::table::{Table, row};
use crate::{Outcome, figures};

/// Each figure takes two batches, so each has this part of the usual runs.
const THRIFT: u64 = 5;

pub fn run(args: &Sweep, pack: &Pack, plan: &Plan, out: &mut Output) -> Outcome {
    let (conditions, all) = (args.playing.conditions(), figures_in(pack, plan));
    let runs = args.batch.runs.unwrap_or(plan.usual_runs() / THRIFT);
    let work = Work::begin(&args.batch.threads, Some(runs.saturating_mul(all.len() as u64)))?;
    let ranked = rank(pack, args.playing.request(&args.id, &conditions), &all, runs, &work)?;
    work.end(out, |out| {
        if out.wants_json {
            out.json(&json!({ "figures": Vec::from_iter(ranked.iter().map(to_json)) }));
        } else {
            print_batch_heading(plan, runs, out);
            print(&ranked, out);
        }
    });
    super::write_page(args, |lang| rank_page(plan, runs, &ranked, lang), out)
}

fn to_json(Influence { figure, tried, contrast }: &Influence) -> serde_json::Value {
    json!({
        "key": figure.key,
        "tried": tried.map(|value| figure.notation.spell(value)),
        "verdict": contrast.verdict(),
        "win_rate": contrast.win_rate,
        "length": contrast.length,
        "hp_lost": contrast.hp_lost,
    })
}

fn print(ranked: &[Influence], out: &mut Output) {
    let real: Vec<_> =
        ranked.iter().filter(|it| it.contrast.verdict() == Significance::Real).collect();
    let most = real
        .iter()
        .map(|it| it.contrast.win_rate.change.mean.abs())
        .fold(f64::MIN_POSITIVE, f64::max);
    let headings = row![
        msg!("head-figure"),
        msg!("head-tried"),
        msg!("head-win-rate"),
        msg!("head-hp-lost"),
        msg!("head-length")
    ];
    let mut table = Table::headed("<>>>><", headings);
    for Influence { figure, tried, contrast } in &real {
        let cell = |shift: Shift, show: fn(f64) -> String| match shift.verdict {
            Significance::Real => show(shift.change.mean),
            _ => "–".to_owned(),
        };
        let is_real = contrast.win_rate.verdict == Significance::Real;
        table.push(row![
            &figure.key,
            tried.map(|value| figure.notation.spell(value)).join(" → "),
            cell(contrast.win_rate, figures::points),
            cell(contrast.hp_lost, figures::change),
            cell(contrast.length, figures::change),
            figures::bar(f64::from(is_real) * contrast.win_rate.change.mean.abs() / most),
        ]);
    }
    table.print(out);
    out.line("");
    out.styled(0, DIM, msg!("rank-method", nudge = NUDGE));
    out.styled(0, DIM, msg!("rank-rest", count = ranked.len() - real.len()));
}

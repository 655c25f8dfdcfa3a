//! `sim`: many fights, and what they came to.

mod rows;
mod runs;
mod tables;
mod workbook;

use std::path::{Path, absolute};

use bossforge_lab::{Amount, Chapter, Plan, Row, Standing, Study, Summary, Worths, standing};
use bossforge_pack::write::{self as save, Spool};
use bossforge_pack::{Pack, Problem};
use bossforge_record::fights;
use bossforge_words::msg;
use serde_json::json;

use crate::args::{Common, Sim};
use crate::failure::{Failure, Outcome};
use crate::load::Loaded;
use crate::output::Output;
use crate::progress::Work;
use rows::Rows;

struct Measured<'p> {
    pack: &'p Pack,
    plan: Plan<'p>,
    /// It is only a tally, unless a report or rows were asked for.
    study: Study<'p>,
    summary: Summary<'p>,
    targets: Vec<Standing<'p>>,
    worths: Option<Worths<'p>>,
}

pub fn run(args: &Sim, common: &Common, out: &mut Output) -> Outcome {
    let packs = match &args.id {
        Some(id) => vec![Loaded { pack: common.pack_with("subject", id)?, built_in: None }],
        None => common.packs()?,
    };
    let groups = Loaded::each(&packs, |pack| {
        let ids = args.id.as_deref().map_or_else(|| fights(pack), |id| vec![id]);
        ids.into_iter().map(|id| args.playing.plan(pack, id)).collect::<Result<Vec<_>, _>>()
    })?;
    check_outputs(args)?;
    if args.worth && groups.iter().flat_map(|(_, plans)| plans).any(|plan| !plan.has_gifts()) {
        return Err(Problem::new(msg!("no-worth")).help(msg!("no-worth-help")).into());
    }
    let force = args.page.force;
    let mut spool = args.csv.as_deref().map(|path| Spool::new(path, force)).transpose()?;

    let plans =
        || groups.iter().flat_map(|(loaded, plans)| plans.iter().map(|plan| (&loaded.pack, plan)));
    let total =
        plans().fold(0, |total: u64, (_, plan)| total.saturating_add(args.batch.runs(plan)));
    let work = Work::begin(
        &args.batch.threads,
        (args.precision.is_none() && !args.worth).then_some(total),
    )?;
    let mut rows = spool.as_mut().map(|it| Rows::new(it.writer(), plans().map(|(_, plan)| plan)));
    let mut sink = |plan: &Plan, row: &Row| rows.iter_mut().for_each(|rows| rows.write(plan, row));
    let measured = plans().map(|(pack, plan)| measure(args, pack, plan, &work, &mut sink));
    let mut measured: Vec<_> = measured.filter(|measured| measured.summary.runs > 0).collect();
    let filled = rows.map_or(Ok(()), Rows::finish);

    let page = args.page.report.is_some().then(|| page(args, common, &mut measured, &work, out));
    work.end(out, |out| print(args, &measured, out));
    let report = |path, page: Result<String, _>| save::write(path, page?.as_bytes(), force);
    let written = [
        args.csv.as_deref().zip(spool).map(|(path, spool)| (path, spool.commit(filled))),
        args.page.report.as_deref().zip(page).map(|(path, page)| (path, report(path, page))),
        args.xlsx.as_deref().map(|path| (path, workbook::write(path, &measured, force, out))),
    ];
    note_written(written.into_iter().flatten(), out)
}

fn check_outputs(args: &Sim) -> Result<(), Problem> {
    let files = [&args.csv, &args.xlsx, &args.page.report].into_iter().flatten();
    files.clone().try_for_each(|path| save::check_free(path, args.page.force))?;
    let mut places: Vec<_> = files.flat_map(|it| it.canonicalize().or(absolute(it))).collect();
    places.sort();
    let clashes = places.windows(2).any(|pair| pair[1].starts_with(&pair[0]));
    if clashes { Err(Problem::new(msg!("same-file"))) } else { Ok(()) }
}

/// A file that could not be written has cost none of the others.
fn note_written<'a>(
    files: impl Iterator<Item = (&'a Path, Result<(), Problem>)>,
    out: &mut Output,
) -> Outcome {
    let mut outcome = Ok(());
    for (path, written) in files {
        match written {
            Ok(()) => out.note(msg!("wrote", path = path.display().to_string())),
            Err(problem) => {
                out.problems(&problem.into());
                outcome = Err(Failure::Unwritten);
            }
        }
    }
    outcome
}

fn measure<'p>(
    args: &Sim,
    pack: &'p Pack,
    plan: &Plan<'p>,
    work: &Work,
    sink: &mut dyn FnMut(&Plan, &Row),
) -> Measured<'p> {
    let amount = args.precision.map_or(Amount::Runs(args.batch.runs(plan)), Amount::Precision);
    let sink: &mut dyn FnMut(&Row<'p>) = &mut |row| sink(plan, row);
    let wants_rows = args.csv.is_some() || args.page.report.is_some();
    let study = Study::of(plan, amount, work, wants_rows.then_some(sink));
    let (summary, targets) = (Summary::new(plan, &study.tally), standing(pack, plan, &study.tally));
    let worths = args.worth.then(|| Worths::measure(plan, plan.runs_beside(summary.runs), work));
    Measured { pack, plan: plan.clone(), study, summary, targets, worths }
}

/// The report takes the studies over.
fn page(
    args: &Sim,
    common: &Common,
    all: &mut [Measured],
    work: &Work,
    out: &Output,
) -> Result<String, Problem> {
    let conditions = args.playing.conditions();
    let chapters = all.iter_mut().map(|Measured { pack, plan, study, .. }| {
        let request = args.playing.request(&plan.label().id, &conditions);
        Chapter::new(pack, request, std::mem::take(study), request.trace(&common.flags()), work)
    });
    Ok(bossforge_lab::report(&chapters.collect::<Result<Vec<_>, _>>()?, out.lang))
}

fn print(args: &Sim, all: &[Measured], out: &mut Output) {
    match (args.all, out.wants_json) {
        (false, true) => all.iter().for_each(|only| {
            let mut result = json!(only.summary);
            only.worths.iter().for_each(|worths| result["worth"] = json!(worths));
            out.json(&result);
        }),
        (false, false) => all.iter().for_each(|only| {
            tables::report(&only.plan, &only.summary, out);
            only.worths.iter().for_each(|worths| runs::worths(worths, out));
        }),
        (true, true) => {
            let results = all.iter().map(|Measured { summary, targets, .. }| {
                let mut result = json!(summary);
                result["target_met"] = json!(Standing::of_all(targets));
                result
            });
            out.json(&json!({ "results": Vec::from_iter(results) }));
        }
        (true, false) => {
            for (index, group) in all.chunk_by(|a, b| std::ptr::eq(a.pack, b.pack)).enumerate() {
                (index > 0).then(|| out.line(""));
                tables::overview(group, out);
            }
        }
    }
}

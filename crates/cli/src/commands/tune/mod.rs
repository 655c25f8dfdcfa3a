//! `tune`: the smallest change of some figures that meets the targets.

mod cells;

use bossforge_lab::{Axis, Check, Finding, Knob, Monitor, Plan, Request, Tuner, Tuning};
use bossforge_pack::{CellChange, Change, Content, Edit, Pack, Problem, Target};
use bossforge_words::{CommandLine, msg};
use serde_json::json;
use similar::TextDiff;

use crate::args::Common;
use crate::lab_args::Tune;
use crate::load::Loaded;
use crate::output::{BAD, BOLD, DIM, GOOD, Output, PLAIN};
use crate::progress::{Work, was_interrupted};
use crate::table::{Table, row};
use crate::{Failure, Outcome, figures, save};

/// How many fights judge a version, unasked.
const USUAL_RUNS: u64 = 6000;
const USUAL_REAL_TIME_RUNS: u64 = 600;

pub fn run(args: &Tune, common: &Common, out: &mut Output) -> Outcome {
    let packs = match &args.id {
        Some(id) => vec![Loaded {
            pack: aimed(args, id, common.pack_with("subject", id)?)?,
            built_in: None,
        }],
        None => common.packs()?,
    };
    let (Loaded { pack, .. }, knobs) =
        Loaded::each(&packs, |pack| knobs(args, pack))?.swap_remove(0);
    if args.write {
        vet_writing(&knobs, common)?;
    }
    let usual =
        if let Content::Action(_) = pack.content { USUAL_REAL_TIME_RUNS } else { USUAL_RUNS };
    let (limits, runs) = (args.frame.limits(), args.batch.runs.unwrap_or(usual));
    let tuner = Tuner { pack, knobs: &knobs, seed: args.frame.seed, limits: &limits, runs };
    let is_wanted =
        |target: &&Target| args.id.as_ref().is_none_or(|id| *id == target.trial.subject);
    let mut targets: Vec<_> = pack.targets.iter().filter(is_wanted).collect();
    if targets.is_empty() {
        return Err(Problem::new(msg!("tune-no-targets"))
            .help(msg!("tune-no-targets-help"))
            .into());
    }

    let work = Work::begin(&args.batch.threads, None)?;
    if args.id.is_none() {
        targets =
            Some(tuner.reached(&targets, &work)?).filter(|it| !it.is_empty()).unwrap_or(targets);
    }
    let tuning = tuner.tune(&targets, &work)?;
    let writes = args.write && tuning.is_met() && !work.is_stopped();
    let changes = [tuning.changes.clone(), from_flags(&knobs, &tuning, common)].concat();
    let (cells, changes) = common.part_cells(&changes)?;
    let edits =
        if writes { common.edits(&changes)? } else { common.edits(&changes).unwrap_or_default() };
    // The result is printed even if it cannot be saved.
    let saved = if writes { save::apply(&edits) } else { Ok(()) };
    let writes = writes && saved.is_ok();
    work.end(out, |out| match out.wants_json {
        true => out.json(&to_json(&tuning, if writes { &edits } else { &[] }, &cells)),
        false => {
            print(&tuning, &edits, &cells, writes, out);
            let keys = args.id.as_ref().map(|id| target_keys(args, id)).unwrap_or_default();
            if writes && !keys.is_empty() {
                print_target(&keys, out);
            }
        }
    });
    saved?;
    if tuning.is_met() { Ok(()) } else { Err(Failure::Missed) }
}

/// The pack, with the ranges that flags give in place of its own targets.
fn aimed(args: &Tune, id: &str, pack: Pack) -> Outcome<Pack> {
    let lengths = [("turns", args.turns), ("seconds", args.seconds)];
    let (misfit, given) = if pack.action().is_ok() { lengths[0] } else { lengths[1] };
    if given.is_some() {
        return Err(pack.content.rule_set().lacks(misfit).into());
    }
    let keys = target_keys(args, id);
    if keys.is_empty() {
        return Ok(pack);
    }
    let mut tree = pack.tree;
    tree.set(&format!("target=[{{ {} }}]", keys.join(", ")))?;
    Ok(tree.compile()?)
}

/// The lines of the `[[target]]` that the flags describe, if they give a range.
fn target_keys(args: &Tune, id: &str) -> Vec<String> {
    let lengths = [("turns", args.turns), ("seconds", args.seconds)]
        .into_iter()
        .filter_map(|(key, ends)| ends.map(|[low, high]| format!("{key} = [{low}, {high}]")));
    let win_rate = args.win_rate.map(|[low, high]| format!(r#"win_rate = ["{low}", "{high}"]"#));
    let ranges: Vec<_> = win_rate.into_iter().chain(lengths).collect();
    let words = [
        ("encounter", Some(id)),
        ("bot", args.bot.as_deref()),
        ("difficulty", args.difficulty.as_deref()),
        ("build", args.build.as_deref()),
    ];
    let words =
        words.into_iter().filter_map(|(key, word)| Some(format!("{key} = {}", json!(word?))));
    if ranges.is_empty() { ranges } else { words.chain(ranges).collect() }
}

fn print_target(keys: &[String], out: &mut Output) {
    out.line("");
    out.styled(0, PLAIN, msg!("tune-keep-target"));
    out.styled(2, PLAIN, "[[target]]");
    keys.iter().for_each(|key| out.styled(2, PLAIN, key));
}

fn knobs(args: &Tune, pack: &Pack) -> Result<Vec<Knob>, Problem> {
    let knobs: Vec<_> = match args.id.as_deref().filter(|_| args.vary.is_empty()) {
        None => {
            args.vary.iter().map(|text| Knob::parse(&pack.tree, text)).collect::<Result<_, _>>()?
        }
        Some(id) => {
            let request = Request {
                id,
                bot: "dummy:0",
                conditions: &Default::default(),
                order: &[],
                seed: 0,
            };
            let keys = Plan::new(pack, request)?
                .cast()
                .into_iter()
                .flat_map(|enemy| ["hp", "attack"].map(|key| format!("enemy.{}.{key}", enemy.id)));
            keys.filter_map(|key| pack.tree.figure(&key).ok()).map(Knob::about).collect()
        }
    };
    Axis::check_distinct(knobs.iter().map(|knob| knob.figure.key.as_str()))?;
    Ok(knobs)
}

/// A long search should not end in finding that its result cannot be written. Nor may the files be
/// tuned to suit a `--set` that they will not have.
fn vet_writing(knobs: &[Knob], common: &Common) -> Outcome {
    if let Some((set, _)) =
        common.set_keys().find(|(_, key)| knobs.iter().all(|knob| knob.figure.key != *key))
    {
        return Err(Problem::new(msg!("tune-stray-set", set = set))
            .help(msg!("tune-stray-set-help"))
            .into());
    }
    let unchanged = Vec::from_iter(knobs.iter().map(|knob| knob.figure.at(knob.figure.value)));
    common.edits(&common.part_cells(&unchanged)?.1)?;
    // Any other value shows which file a figure is in.
    let edits =
        knobs.iter().flat_map(Knob::ends).filter_map(|end| common.edits(&[end]).ok()).flatten();
    Ok(edits.into_iter().try_for_each(|edit| save::check_free(&edit.path, true))?)
}

/// The figures that `--set` gave and the search left, which the files must have too.
fn from_flags(knobs: &[Knob], tuning: &Tuning, common: &Common) -> Vec<Change> {
    let is_left = |knob: &&Knob| tuning.changes.iter().all(|change| change.figure != knob.figure);
    let set = knobs.iter().filter(|knob| common.sets(&knob.figure.key));
    set.filter(is_left).map(|knob| knob.figure.at(knob.figure.value)).collect()
}

fn to_json(tuning: &Tuning, written: &[Edit], cells: &[CellChange]) -> serde_json::Value {
    let changes = tuning.changes.iter().map(|change| {
        let [from, to] = [change.figure.value, change.to].map(figures::float);
        json!({ "key": change.figure.key, "from": from, "to": to, "set": change.assignment() })
    });
    let targets =
        |findings: &[Finding]| Vec::from_iter(findings.iter().map(super::test::targets::to_json));
    json!({
        "met": tuning.is_met(),
        "changes": Vec::from_iter(changes),
        "before": targets(&tuning.before),
        "after": targets(&tuning.after),
        "tried": tuning.tried,
        "cells": Vec::from_iter(cells.iter().map(cells::to_json)),
        "written": Vec::from_iter(written.iter().map(|edit| edit.path.display().to_string())),
    })
}

fn print(
    tuning: &Tuning,
    edits: &[Edit],
    cells: &[CellChange],
    is_written: bool,
    out: &mut Output,
) {
    match (tuning.is_met(), tuning.changes.is_empty()) {
        _ if was_interrupted() => out.styled(0, BOLD, msg!("tune-stopped", tried = tuning.tried)),
        (true, true) => out.styled(0, GOOD, msg!("tune-already")),
        (true, false) => out.styled(0, GOOD, msg!("tune-found", tried = tuning.tried)),
        (false, _) if tuning.looked_met => out.styled(0, BAD, msg!("tune-unconfirmed")),
        (false, _) => out.styled(0, BAD, msg!("tune-failed", tried = tuning.tried)),
    }
    let mut changes = Table::new("<>><>").indented(2);
    for Change { figure, to } in &tuning.changes {
        let share = (to.millionths() - figure.value.millionths()) as f64
            / figure.value.millionths().abs() as f64;
        let share =
            if share.is_finite() { format!("{:+.0}%", share * 100.0) } else { String::new() };
        changes.push_styled(
            BOLD,
            row![&figure.key, figure.spelled(), "→", figure.notation.spell(*to), share],
        );
    }
    changes.print(out);
    out.line("");
    targets(tuning).print(out);
    out.styled(0, DIM, msg!("tune-fresh"));
    if was_interrupted() {
        return;
    } else if !tuning.is_met() && tuning.looked_met {
        return out.styled(0, PLAIN, msg!("tune-unconfirmed-help"));
    } else if !tuning.is_met() {
        return out.styled(0, PLAIN, msg!("tune-failed-help"));
    }
    edits.iter().for_each(|edit| print_edit(edit, out));
    cells::print(cells, out);
    match (is_written, edits.is_empty()) {
        (true, _) => edits
            .iter()
            .for_each(|edit| out.note(msg!("wrote", path = edit.path.display().to_string()))),
        (false, false) => out.note(msg!("tune-not-written")),
        (false, true) if tuning.changes.len() <= cells.len() => {}
        (false, true) => {
            let sets = tuning.changes.iter().map(Change::assignment);
            out.note(msg!("tune-flags", flags = CommandLine::default().option("--set", sets)));
        }
    }
}

fn targets(tuning: &Tuning) -> Table {
    let headings = row![
        "",
        msg!("head-encounter"),
        msg!("head-wanted"),
        msg!("head-before"),
        msg!("head-after")
    ];
    let mut table = Table::headed("<<<>>", headings);
    for (before, after) in tuning.before.iter().zip(&tuning.after) {
        let measured = |finding: &Finding| match finding.check {
            Check::Turns(_) | Check::Seconds(_) => figures::mean(finding.measured),
            _ => figures::percent(finding.measured.unwrap_or_default()),
        };
        let (style, verdict) = super::test::verdict(after.verdict.passed);
        let own = after.target.trial.words();
        let wanted = after.check.wanted_beside(&own);
        table.push_styled(
            style,
            row![verdict, own.join(" "), wanted, measured(before), measured(after)],
        );
    }
    table
}

fn print_edit(edit: &Edit, out: &mut Output) {
    out.line("");
    out.styled(0, BOLD, edit.path.display().to_string());
    let diff = TextDiff::from_lines(&edit.before, &edit.after)
        .unified_diff()
        .context_radius(1)
        .to_string();
    for line in diff.lines() {
        let style = [("+", GOOD), ("-", BAD)].into_iter().find(|(sign, _)| line.starts_with(sign));
        out.styled(
            0,
            style.map_or(DIM, |(_, style)| style),
            line.replace('\t', "    ").replace('\u{feff}', ""),
        );
    }
}

//! `tune`: the smallest change of some figures that meets the targets.

mod cells;
mod print;

use bossforge_lab::{Axis, Effort, Knob, Monitor, Tuner, Tuning};
use bossforge_pack::{Change, Pack, Problem, Target, write as save};
use bossforge_record::catalog;
use bossforge_words::msg;
use serde_json::json;

use crate::args::{Common, Tune};
use crate::failure::{Failure, Outcome};
use crate::load::Loaded;
use crate::output::Output;
use crate::progress::Work;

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
    let limits = args.frame.limits();
    let is_wanted =
        |target: &&Target| args.id.as_ref().is_none_or(|id| *id == target.trial.subject);
    let mut targets: Vec<_> = pack.targets.iter().filter(is_wanted).collect();
    let runs = args.batch.runs.unwrap_or(Effort::of_targets(pack, targets.iter().copied()).tuning);
    let tuner = Tuner { pack, knobs: &knobs, seed: args.frame.seed, limits: &limits, runs };
    if targets.iter().all(|target| target.asks_nothing()) {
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
        true => out.json(&print::to_json(&tuning, if writes { &edits } else { &[] }, &cells)),
        false => {
            print::findings(&tuning, &pack.tree, runs, out);
            print::changes(&tuning, &edits, &cells, writes, out);
            let keys = args.id.as_ref().map(|id| target_keys(args, id)).unwrap_or_default();
            if writes && !keys.is_empty() {
                print::target(&keys, out);
            }
        }
    });
    saved?;
    if tuning.is_met() { Ok(()) } else { Err(Failure::Missed) }
}

/// The pack, with the ranges that flags give in place of its own. What it asks of fairness stays.
fn aimed(args: &Tune, id: &str, pack: Pack) -> Outcome<Pack> {
    let (key, given) = catalog(&pack).unit().pick(("seconds", args.seconds), ("turns", args.turns));
    if given.is_some() {
        return Err(pack.content.rule_set().lacks(key).into());
    }
    args.floor.map(|floor| pack.content.floor_of(id, floor.into())).transpose()?;
    let keys = target_keys(args, id);
    if keys.is_empty() {
        return Ok(pack);
    }
    let mut tree = pack.tree;
    tree.set(&format!("target=[{{ {} }}]", keys.join(", ")))?;
    let mut aimed = tree.compile()?;
    let kept = pack.targets.into_iter().filter(|it| it.fairness.is_some() || it.may_be_unfair);
    let kept = kept.map(|it| Target {
        win_rate: None,
        survival: None,
        length: None,
        attempts: None,
        comparisons: Vec::new(),
        ..it
    });
    aimed.targets.extend(kept);
    Ok(aimed)
}

/// The lines of the `[[target]]` that the flags describe, if they give a range.
fn target_keys(args: &Tune, id: &str) -> Vec<String> {
    let lengths = [("turns", args.turns), ("seconds", args.seconds), ("attempts", args.attempts)]
        .into_iter()
        .filter_map(|(key, ends)| ends.map(|[low, high]| format!("{key} = [{low}, {high}]")));
    let rates = [("win_rate", args.win_rate), ("survival", args.survival)].into_iter().filter_map(
        |(key, ends)| ends.map(|[low, high]| format!(r#"{key} = ["{low}", "{high}"]"#)),
    );
    let floor = args.floor.map(|floor| format!("floor = {floor}"));
    let ranges: Vec<_> = floor.into_iter().chain(rates).chain(lengths).collect();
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

fn knobs(args: &Tune, pack: &Pack) -> Result<Vec<Knob>, Problem> {
    let knobs: Vec<_> = match args.id.as_deref().filter(|_| args.vary.is_empty()) {
        None => {
            args.vary.iter().map(|text| Knob::parse(&pack.tree, text)).collect::<Result<_, _>>()?
        }
        Some(id) => Knob::usual(pack, id)?,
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
        return Err(Problem::new(msg!("tune-stray-set", set))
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

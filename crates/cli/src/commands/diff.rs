//! `diff`: two versions of a pack on the same seeds, and which of the changes are real.

use bossforge_lab::{Contrast, Plan, Shift, Significance, compare_all, figures};
use bossforge_pack::{BUILT_IN, Pack, Problem, ROOT_FILE};
use bossforge_record::{catalog, fights};
use bossforge_words::{Arg, msg};
use serde_json::json;
use unicode_normalization::UnicodeNormalization;

use crate::args::{Common, Diff, located};
use crate::failure::Outcome;
use crate::lines::print_batch_heading;
use crate::output::{NOTABLE, Output, PLAIN};
use crate::progress::Work;
use crate::table::{Table, headings, row};

pub fn run(args: &Diff, common: &Common, out: &mut Output) -> Outcome {
    let (old, new, id) = versions(args, common)?;
    let (before, after) = (subjects(&old), subjects(&new));
    let ids: Vec<_> = match &id {
        Some(id) => vec![id.as_str()],
        None => after.iter().copied().filter(|id| before.contains(id)).collect(),
    };
    let only = |ours: &[&str], theirs: &[&str]| -> Vec<String> {
        let ids = ours.iter().filter(|it| id.is_none() && !theirs.contains(it));
        ids.map(ToString::to_string).collect()
    };
    let (added, removed) = (only(&after, &before), only(&before, &after));
    let plans =
        ids.iter().map(|id| Ok([args.playing.plan(&old, id)?, args.playing.plan(&new, id)?]));
    let plans = plans.collect::<Result<Vec<_>, Problem>>()?;

    let total =
        plans.iter().fold(0, |total: u64, [plan, _]| total.saturating_add(args.batch.runs(plan)));
    let work = Work::begin(&args.batch.threads, Some(total))?;
    let results = compare_all(&plans, |plan| args.batch.runs(plan), &work);

    work.end(out, |out| {
        if out.wants_json {
            let real = results.iter().filter(|(_, it)| it.verdict == Significance::Real).count();
            let results: Vec<_> = results.iter().map(to_json).collect();
            let all =
                json!({ "real": real, "results": results, "added": added, "removed": removed });
            return out.json(&all);
        }
        print(&results, out);
        out.lines((!added.is_empty()).then(|| msg!("diff-added", ids = Arg::list(&added))));
        out.lines((!removed.is_empty()).then(|| msg!("diff-removed", ids = Arg::list(&removed))));
    });
    Ok(())
}

/// The old pack, the new one, and the id if there is one. `--set` changes the new one.
fn versions(args: &Diff, common: &Common) -> Outcome<(Pack, Pack, Option<String>)> {
    let is_pack = |word: &&String| {
        let path = located(word);
        BUILT_IN.iter().any(|(name, _)| name == *word)
            || word.contains(['/', '\\'])
            || path.join(ROOT_FILE).exists()
            || path.extension().is_some_and(|it| path.exists() || it == "toml" || it == "bundle")
            || path.is_file()
    };
    let (paths, ids): (Vec<_>, Vec<_>) = args.things.iter().partition(is_pack);
    if paths.len() > 2 || ids.len() > 1 || (paths.is_empty() && common.set.is_empty()) {
        return Err(Problem::new(msg!("diff-usage")).help(msg!("diff-usage-help")).into());
    }
    let id: Option<String> = ids.first().map(|id| id.nfc().collect());
    let at = |index: usize| paths.get(index).map(located).or(common.pack.clone());
    let new = Common { pack: at(1), ..common.clone() };
    let mut news = match &id {
        Some(id) => vec![new.pack_with("subject", id)?],
        None => new.packs()?.into_iter().map(|loaded| loaded.pack).collect(),
    };
    let mut olds = Common { pack: at(0), set: Vec::new(), ..common.clone() }.packs()?.into_iter();
    let twins = olds.find_map(|old| {
        let twin = news.iter().position(|new| new.content.is_like(&old.pack.content))?;
        Some((old.pack, news.swap_remove(twin)))
    });
    let (old, new) = twins.ok_or(Problem::new(msg!("diff-other-rules")))?;
    Ok((old, new, id))
}

/// Its enemies, encounters and runs.
fn subjects(pack: &Pack) -> Vec<&str> {
    let runs = catalog(pack).labels("run").into_iter().map(|run| run.id.as_str());
    fights(pack).into_iter().chain(runs).collect()
}

fn to_json((plan, contrast): &(&Plan, Contrast)) -> serde_json::Value {
    let mut json = json!(contrast);
    json["id"] = json!(plan.label());
    json
}

fn print(results: &[(&Plan, Contrast)], out: &mut Output) {
    if let [(plan, contrast)] = results {
        print_batch_heading(plan, contrast.runs, out);
    }
    let headings = [row!["", ""], headings!["before", "after", "change", "range"]].concat();
    let mut table = Table::headed("<<>>>><", headings);
    let differing: Vec<_> =
        results.iter().filter(|(_, it)| it.verdict != Significance::Same).collect();
    for (plan, contrast) in &differing {
        let mean: fn(f64) -> String = |mean| format!("{mean:.2}");
        let lines = [
            (msg!("head-win-rate"), contrast.win_rate, [figures::percent, figures::points]),
            (plan.unit().length_heading(), contrast.length, [mean, figures::change]),
            (msg!("head-hp-lost"), contrast.hp_lost, [mean, figures::change]),
        ];
        for (index, (name, Shift { before, after, change, verdict }, [level, gap])) in
            lines.into_iter().enumerate()
        {
            let (style, word) = match verdict {
                Significance::Real => (NOTABLE, msg!("diff-real")),
                Significance::Noise => (PLAIN, msg!("diff-noise")),
                Significance::Same => (PLAIN, msg!("diff-same")),
            };
            let id = Arg::list((index == 0 && results.len() > 1).then_some(&plan.label().id));
            let range = format!("{} … {}", gap(change.low), gap(change.high));
            table.push_styled(
                style,
                row![id, name, level(before), level(after), gap(change.mean), range, word],
            );
        }
    }
    let real = differing.iter().filter(|(_, it)| it.verdict == Significance::Real).count();
    if differing.is_empty() {
        return out.bold(msg!("diff-nothing"));
    }
    table.print(out);
    out.line("");
    let (noise, same) = (differing.len() - real, results.len() - differing.len());
    out.bold(msg!("diff-done", real, noise, same));
    out.dim(msg!("diff-method"));
}

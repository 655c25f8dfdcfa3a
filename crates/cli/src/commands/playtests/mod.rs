//! `playtests`: what people have played, beside the bots.

mod fits;
mod folder;

use std::path::Path;

use bossforge_lab::{Blame, Chapter, Meetings, Playtests, figures};
use bossforge_pack::{Problem, write as save};
use bossforge_record::Replay;
use bossforge_words::{Arg, msg};
use serde_json::{Value, json};

use crate::args::{self, Common};
use crate::failure::Outcome;
use crate::lines::print_heading;
use crate::output::Output;
use crate::progress::Work;
use crate::table::{Table, headings, row};

pub fn run(args: &args::Playtests, common: &Common, out: &mut Output) -> Outcome {
    if common.pack.is_some() || !common.set.is_empty() {
        return Err(Problem::new(msg!("playtests-own-pack")).into());
    }
    let force = args.page.force;
    args.out.iter().chain(&args.page.report).try_for_each(|path| save::check_free(path, force))?;
    let (playtests, warnings) = folder::read_all(&args.dir)?;
    out.problems(&warnings);
    let work = Work::begin(&args.threads, None)?;
    let watched = playtests.watch(&work);
    out.problems(&watched.left_out);
    let groups = watched.groups().into_iter().filter(|group| group.study.tally.runs() > 0);
    let chapters = groups.map(|group| Chapter::of_people(group, args.seed, &work));
    let chapters = chapters.collect::<Result<Vec<_>, _>>()?;
    if chapters.is_empty() {
        return Err(folder::nothing_in(&args.dir).into());
    }
    let testers = if args.fit { watched.testers() } else { Vec::new() };
    if args.out.is_some() {
        fits::check_one_rule_set(&testers)?;
    }
    let fitted = fits::fit_all(&testers, args.seed, &work)?;

    work.end(out, |out| match out.wants_json {
        true => out.json(&json!({
            "results": Vec::from_iter(chapters.iter().map(to_json)),
            "bots": Vec::from_iter(fitted.iter().filter_map(fits::to_json)),
            "left_out": warnings.warnings() + watched.left_out.warnings(),
        })),
        false => {
            for (index, chapter) in chapters.iter().enumerate() {
                (index > 0).then(|| out.line(""));
                print(chapter, out);
            }
            fitted.iter().for_each(|it| fits::print(it, out));
        }
    });
    let page =
        args.page.report.as_ref().map(|path| (path, bossforge_lab::report(&chapters, out.lang)));
    let entries = args.out.as_ref().map(|path| (path, fits::entries(&fitted)));
    for (path, text) in page.into_iter().chain(entries).filter(|(_, text)| !text.is_empty()) {
        save::write(path, text.as_bytes(), force)?;
        out.note(msg!("wrote", path = path.display().to_string()));
    }
    if let Some(folder) = &args.replays {
        write_replays(&playtests, folder, force)?;
        out.note(msg!("wrote", path = folder.display().to_string()));
    }
    match args.out.as_ref().filter(|_| fits::entries(&fitted).is_empty()) {
        Some(path) => {
            Err(Problem::new(msg!("fit-nothing", path = path.display().to_string())).into())
        }
        None => Ok(()),
    }
}

/// Each is named for its file and its number in that. One that cannot be played has been warned of.
fn write_replays(playtests: &Playtests, folder: &Path, force: bool) -> Result<(), Problem> {
    for (attempt, pack, name) in playtests.attempts() {
        let words = name.split(|c: char| !c.is_alphanumeric());
        let stem: Vec<_> = words.filter(|it| !["", "playtest", "replay"].contains(it)).collect();
        if let Ok(replay) = Replay::make(pack, attempt.script(), name) {
            save::write(&folder.join(stem.join("-") + ".replay"), &replay.to_bytes(), force)?;
        }
    }
    Ok(())
}

fn print(chapter: &Chapter, out: &mut Output) {
    let Chapter { plan, study, summary, .. } = chapter;
    print_heading(plan, chapter.title(), out);
    out.lines(chapter.findings());

    // In turns nothing is timed, and nearly every attack hits.
    let timed = |cells: Vec<Arg>| plan.unit().pick(Vec::new(), cells);
    let headings = [
        headings!["move", "met-in", "each-fight", "deaths"],
        timed(headings!["hit", "hit-bot", "presses"]),
    ];
    let mut table = Table::headed("<>", headings.concat());
    let (killers, bot) = (study.killers(), chapter.people().map(|people| &people.bot));
    let deaths = |blame| killers.iter().find(|it| it.0 == blame).map_or(0, |(_, count)| *count);
    let mut others = Vec::from_iter(killers.iter().map(|(blame, _)| *blame));
    for (key, met) in &study.meetings {
        let blame = Blame::Move(key.0, key.1);
        others.retain(|other| *other != blame);
        let [own, bots] = [Some(met), bot.and_then(|bot| bot.meetings.get(key))].map(|met| {
            Arg::list(met.and_then(Meetings::shares).map(|[.., hit]| figures::whole_percent(hit)))
        });
        let presses =
            met.timing().map(|[early, middle, late]| format!("{middle:+} ({early:+} … {late:+})"));
        let met_in = figures::whole_share(met.fights, summary.runs);
        let each = figures::mean(met.uses as f64 / summary.runs as f64);
        let cells = row![plan.name_of(blame), met_in, each, deaths(blame)];
        table.push([cells, timed(row![own, bots, Arg::list(presses)])].concat());
    }
    others.into_iter().for_each(|it| table.push(row![plan.name_of(it), "", "", deaths(it)]));
    out.line("");
    table.print(out);
}

fn to_json(chapter: &Chapter) -> Value {
    let mut json = json!(chapter.summary);
    json["skill"] = json!(chapter.skill);
    for (key, value) in chapter.study.reasons().as_object().into_iter().flatten() {
        json[key] = value.clone();
    }
    if let Some(people) = chapter.people() {
        json["testers"] = people.first_wins.players().into();
        json["given_up"] = people.given_up.into();
        json["attempts"] = json!(people.first_wins.percentiles());
        json["bots"] = people.bot.reasons();
        json["bots"]["win_rate"] = json!(people.bot.tally.win_rate());
        json["bots"]["attempts"] = json!(people.bots_first_wins.percentiles());
    }
    json
}

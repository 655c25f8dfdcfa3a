//! `playtests`: what people have played, beside the bots.

mod fits;
mod folder;

use std::path::Path;

use bossforge_lab::{Blame, Chapter, Meetings, Playtests, figures};
use bossforge_pack::{Problem, write as save};
use bossforge_record::Replay;
use bossforge_words::{Arg, msg};
use serde_json::{Value, json};

use crate::args;
use crate::failure::Outcome;
use crate::lines::print_heading;
use crate::output::Output;
use crate::progress::Work;
use crate::table::{Table, headings, row};

pub fn run(args: &args::Playtests, out: &mut Output) -> Outcome {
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
    Ok(())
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

    let mut table =
        Table::headed("<>", headings!["move", "met-in", "hit", "hit-bot", "deaths", "presses"]);
    let (killers, bot) = (study.killers(), chapter.people().map(|people| &people.bot));
    for (key, met) in study.meetings.iter().filter(|(_, met)| met.attacks() > 0) {
        let blame = Blame::Move(key.0, key.1);
        let [own, bots] = [Some(met), bot.and_then(|bot| bot.meetings.get(key))].map(|met| {
            Arg::list(met.and_then(Meetings::shares).map(|[.., hit]| figures::whole_percent(hit)))
        });
        let deaths =
            killers.iter().find(|(other, _)| *other == blame).map_or(0, |(_, count)| *count);
        let presses =
            met.timing().map(|[early, middle, late]| format!("{middle:+} ({early:+} … {late:+})"));
        let met_in = figures::whole_share(met.fights, summary.runs);
        table.push(row![plan.name_of(blame), met_in, own, bots, deaths, Arg::list(presses)]);
    }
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

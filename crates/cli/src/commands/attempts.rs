//! `attempts`: how many tries players who learn need for a first win.

use bossforge_lab::{Attempts, Population, figures};
use bossforge_pack::Pack;
use bossforge_words::{Arg, msg, narrate};
use serde_json::{Value, json};

use crate::args;
use crate::failure::Outcome;
use crate::lines::print_heading;
use crate::output::{BOLD, Output};
use crate::progress::Work;
use crate::table::{Table, headings, row};

/// The attempts after which it says who is left.
const MILESTONES: [u32; 10] = [1, 2, 3, 5, 10, 20, 50, 100, 200, 500];
const KILLERS: usize = 3;

pub fn run(args: &args::Attempts, pack: &Pack, out: &mut Output) -> Outcome {
    let conditions = args.playing.conditions();
    let request = args.playing.request(&args.id, &conditions);
    let population = Population::new(pack, request, args.spread, args.max_attempts)?;
    let work = Work::begin(&args.threads, Some(args.runs))?;
    let attempts = population.play(0..args.runs, &work);
    work.end(out, |out| match out.wants_json {
        _ if attempts.first_wins.players() == 0 => {}
        true => out.json(&to_json(&population, &attempts)),
        false => print(&population, &attempts, out),
    });
    Ok(())
}

/// Each with the share who have not won by then.
fn milestones(population: &Population, attempts: &Attempts) -> impl Iterator<Item = (u32, f64)> {
    let all = MILESTONES.into_iter().filter(|it| *it < population.most).chain([population.most]);
    all.map(|after| (after, attempts.first_wins.not_won_after(after.into())))
}

fn print(population: &Population, attempts: &Attempts, out: &mut Output) {
    let (plan, wins) = (&population.plan, &attempts.first_wins);
    let (count, difficulty) =
        (figures::count(wins.players()), narrate::difficulty(plan.difficulty()));
    let who = match population.skills {
        Some([skill, spread]) => msg!("attempts-of-skills", count, skill, spread),
        None => msg!("attempts-of-bot", count, bot = narrate::bot(&plan.bot_name())),
    };
    print_heading(
        plan,
        msg!("attempts-title", name = plan.label(), who, difficulty, seed = plan.seed()),
        out,
    );
    out.line("");

    let mut table = Table::new("<");
    let (median, most) =
        (figures::median_attempts(wins), figures::attempts(wins.percentiles().p90, wins));
    table.push_styled(BOLD, row![msg!("head-first-win"), msg!("attempts-to-win", median, most)]);
    let (killers, losses) =
        (attempts.study.killers(), attempts.study.tally.runs() - attempts.study.tally.wins());
    for (index, (blame, kills)) in killers.into_iter().take(KILLERS).enumerate() {
        let share = figures::whole_share(kills, losses);
        let heading = Arg::list((index == 0).then(|| msg!("head-stopped-by")));
        table.push(row![heading, msg!("attempts-killer", name = plan.name_of(blame), share)]);
    }
    table.print(out);

    let (mut table, mut is_over) = (Table::headed(">><", headings!["attempts", "not-won"]), false);
    for (after, share) in milestones(population, attempts) {
        if !std::mem::replace(&mut is_over, share == 0.0) {
            table.push(row![after, figures::percent(share), figures::bar(share)]);
        }
    }
    out.line("");
    table.print(out);

    if population.skills.is_some() {
        let mut table = Table::headed("<>", headings!["skill", "players", "median"]);
        for (band, wins) in attempts.by_skill.iter().enumerate().filter(|(_, it)| it.players() > 0)
        {
            let skills = format!("{}–{}", 20 * band, if band == 4 { 100 } else { 20 * band + 19 });
            table.push(row![
                skills,
                figures::count(wins.players()),
                figures::median_attempts(wins)
            ]);
        }
        out.line("");
        table.print(out);
    }
}

fn to_json(population: &Population, attempts: &Attempts) -> Value {
    let (plan, reasons) = (&population.plan, attempts.study.reasons());
    let not_won = milestones(population, attempts)
        .map(|(after, share)| json!({ "after": after, "share": share }));
    let by_skill = (0..).step_by(20).zip(&attempts.by_skill).filter(|(_, it)| it.players() > 0);
    let by_skill = by_skill.map(
        |(from, it)| json!({ "from": from, "players": it.players(), "attempts": it.percentiles() }),
    );
    json!({
        "id": plan.label().id,
        "bot": plan.bot_name(),
        "difficulty": plan.difficulty_name(),
        "seed": plan.seed().to_string(),
        "players": attempts.first_wins.players(),
        "skill": population.skills.map(|[mean, spread]| json!({ "mean": mean, "spread": spread })),
        "max_attempts": population.most,
        "attempts": attempts.first_wins.percentiles(),
        "not_won": Vec::from_iter(not_won),
        "stopped_by": reasons["deaths"][0],
        "deaths": reasons["deaths"],
        "by_skill": Vec::from_iter(by_skill),
    })
}

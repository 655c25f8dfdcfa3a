//! The commands, and the few lines of report that several of them share.

mod bundle;
mod check;
mod list;
mod new;
mod show;
mod sim;
mod sweep;
mod test;
mod trace;

use bossforge_lab::{Plan, Summary};
use bossforge_pack::Subject;
use bossforge_turn::rules::{Encounter, Level, Rules};
use bossforge_words::{Arg, Message, msg};

use crate::args::{Command, Common};
use crate::output::{BOLD, Output, PLAIN};
use crate::table::row;
use crate::{Outcome, figures};

pub fn run(command: &Command, common: &Common, out: &mut Output) -> Outcome {
    match command {
        Command::New(args) => new::run(args, out),
        Command::Check => check::run(common, out),
        Command::List(args) => list::run(args, &common.pack()?, out),
        Command::Show(args) => show::run(args, &common.pack()?, out),
        Command::Trace(args) => trace::run(args, &common.pack()?, out),
        Command::Sim(args) => sim::run(args, &common.pack()?, out),
        Command::Sweep(args) => sweep::run(args, &common.pack()?, out),
        Command::Test(args) => test::run(args, &common.pack()?, out),
        Command::Bundle(args) => bundle::run(args, &common.pack()?, out),
        Command::Schema(args) => {
            out.line(bossforge_pack::json_schema(args.rules.into()).trim_end());
            Ok(())
        }
    }
}

/// What is played, by whom, and how.
fn title(plan: &Plan) -> Message {
    let (name, bot) = (plan.subject.label(plan.rules), plan.bot.kind().to_string());
    msg!(
        "title",
        name = name,
        bot = bot,
        difficulty = difficulty(plan.rules, plan.level()),
        seed = plan.seed
    )
}

/// Prints a report's heading, and under it whatever else sets the fight apart.
fn print_heading(plan: &Plan, heading: Message, out: &mut Output) {
    let (rules, circumstances) = (plan.rules, plan.circumstances());
    let notes = [
        circumstances.elite.map(|elite| msg!("show-elite", name = elite)),
        circumstances.environment.map(|environment| msg!("show-environment", name = environment)),
        circumstances.phase.map(|phase| msg!("show-start-phase", name = phase)),
        if let Subject::Encounter(id) = plan.subject {
            loadout(rules, &rules.encounters[id])
        } else {
            None
        },
        (!circumstances.order.is_empty())
            .then(|| msg!("show-order", names = Arg::list(circumstances.order))),
    ];
    out.styled(0, BOLD, heading);
    notes.into_iter().flatten().for_each(|note| out.styled(0, PLAIN, note));
}

/// Prints the heading of a report on many fights or runs.
fn print_batch_heading(plan: &Plan, runs: u64, out: &mut Output) {
    let (title, count) = (title(plan), figures::count(runs));
    let heading = match plan.subject {
        Subject::Encounter(_) => msg!("title-fights", title = title, count = count),
        Subject::Run(_) => msg!("title-runs", title = title, count = count),
    };
    print_heading(plan, heading, out);
    out.line("");
}

/// `Hard`, or `Ascension 5`.
fn difficulty(rules: &Rules, level: Level) -> Arg {
    let difficulty = &rules.difficulties[level.difficulty];
    Arg::joined(
        " ",
        [Arg::from(&difficulty.label)]
            .into_iter()
            .chain(difficulty.has_levels.then(|| level.number.into())),
    )
}

fn loadout(rules: &Rules, encounter: &Encounter) -> Option<Message> {
    let names = Arg::list(encounter.loadout.iter().map(|id| &rules.upgrades[*id].label));
    (!encounter.loadout.is_empty()).then(|| msg!("show-loadout", names = names))
}

/// The headings of [`result_cells`].
fn result_headings() -> Vec<Arg> {
    row![msg!("head-win-rate"), msg!("head-interval"), msg!("head-turns-won"), msg!("head-hp-lost")]
}

/// A summary as part of one row.
fn result_cells(summary: &Summary) -> Vec<Arg> {
    let rate = summary.win_rate;
    row![
        figures::percent(rate.mean),
        figures::interval(rate),
        figures::mean(summary.turns.mean_won),
        figures::mean(summary.hp_lost.mean),
        figures::bar(rate.mean)
    ]
}

/// The word that packs and JSON use for a value such as a rank.
fn keyword(value: impl serde::Serialize) -> String {
    serde_json::to_value(value)
        .ok()
        .and_then(|json| json.as_str().map(str::to_owned))
        .unwrap_or_default()
}

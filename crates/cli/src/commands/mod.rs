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
use bossforge_words::{Arg, Message, msg};

use crate::args::{Command, Common};
use crate::output::Output;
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
        difficulty = plan.level().name(plan.rules),
        seed = plan.seed
    )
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

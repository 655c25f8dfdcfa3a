//! The commands, and the few lines of report that several of them share.

mod ar;
mod bundle;
mod check;
mod completions;
mod diff;
mod export;
pub mod fair;
mod import;
mod list;
mod new;
mod play;
pub mod replay;
mod show;
mod sim;
mod sweep;
mod test;
mod trace;
mod tune;

use bossforge_core::Label;
use bossforge_lab::{Plan, Summary};
use bossforge_words::narrate::difficulty;
use bossforge_words::{Arg, Message, msg};

use crate::args::{Command, Common};
use crate::output::{BOLD, Output, PLAIN};
use crate::table::row;
use crate::{Outcome, figures};

pub fn run(command: &Command, common: &Common, out: &mut Output) -> Outcome {
    let skips_scenarios = !matches!(
        command,
        Command::Check | Command::Test(_) | Command::Bundle(_) | Command::Export(_)
    );
    let common = &Common { skips_scenarios, ..common.clone() };
    match command {
        Command::Play(args) => play::run(args, common, out),
        Command::New(args) => new::run(args, out),
        Command::Check => check::run(common, out),
        Command::List(args) => list::run(args, common, out),
        Command::Show(args) => show::run(args, &common.pack_with("thing", &args.id)?, out),
        Command::Ar(args) => ar::run(args, &common.pack_with("weapon", &args.weapon)?, out),
        Command::Trace(args) => trace::run(args, &common.pack_with("subject", &args.id)?, out),
        Command::Replay(args) => replay::run(args, out),
        Command::Sim(args) => sim::run(args, common, out),
        Command::Diff(args) => diff::run(args, common, out),
        Command::Sweep(args) => sweep::run(args, &common.pack_with("subject", &args.id)?, out),
        Command::Tune(args) => tune::run(args, common, out),
        Command::Test(args) => test::run(args, common, out),
        Command::Fair(args) => fair::run(args, common, out),
        Command::Bundle(args) => bundle::run(args, &common.packs()?[0].pack, out),
        Command::Import(args) => import::run(args, out),
        Command::Export(args) => export::run(args, common, out),
        Command::Schema(args) => {
            out.line(bossforge_pack::json_schema(args.rules.into()).trim_end());
            Ok(())
        }
        Command::Completions(args) => completions::run(args, out),
    }
}

/// Prints a report's heading, and under it whatever else sets the fight apart.
fn print_heading(plan: &Plan, heading: Message, out: &mut Output) {
    out.styled(0, BOLD, heading);
    plan.circumstances().notes().for_each(|note| out.styled(0, PLAIN, note));
}

/// Prints the heading of a report on many fights or runs.
fn print_batch_heading(plan: &Plan, runs: u64, out: &mut Output) {
    print_heading(plan, plan.title(Some(runs)), out);
    out.line("");
}

fn loadout<'r>(labels: impl IntoIterator<Item = &'r Label>) -> Option<Message> {
    let names: Vec<_> = labels.into_iter().collect();
    (!names.is_empty()).then(|| msg!("show-loadout", names = Arg::list(names)))
}

/// The headings of [`result_cells`].
fn result_headings(plan: &Plan) -> Vec<Arg> {
    let length =
        if let Plan::Action(_) = plan { msg!("head-seconds-won") } else { msg!("head-turns-won") };
    row![msg!("head-win-rate"), msg!("head-interval"), length, msg!("head-hp-lost")]
}

/// A summary as part of one row.
fn result_cells(summary: &Summary) -> Vec<Arg> {
    let rate = summary.win_rate;
    row![
        figures::percent(rate.mean),
        figures::interval(rate),
        figures::mean(summary.length.spread().mean_won),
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

//! The commands.

mod ar;
mod attempts;
mod bundle;
mod check;
mod completions;
mod diff;
mod exploit;
mod export;
mod fair;
mod import;
mod list;
mod new;
mod play;
mod playtests;
mod replay;
mod show;
mod sim;
mod sweep;
mod test;
mod trace;
mod tune;

use std::path::{self, Path, PathBuf};

use bossforge_pack::Problem;
use bossforge_words::msg;

use crate::args::{Command, Common};
use crate::failure::Outcome;
use crate::output::Output;

pub fn run(command: &Command, common: &Common, out: &mut Output) -> Outcome {
    let skips_scenarios = !matches!(
        command,
        Command::Check | Command::Test(_) | Command::Bundle(_) | Command::Export(_)
    );
    let common = &Common { skips_scenarios, ..common.clone() };
    let outputs = outputs(command);
    outputs.iter().try_for_each(|path| common.check_not_source(path))?;
    check_distinct(&outputs)?;
    folder(command).map_or(Ok(()), check_folder)?;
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
        Command::Attempts(args) => {
            attempts::run(args, &common.pack_with("subject", &args.id)?, out)
        }
        Command::Exploit(args) => exploit::run(args, common, out),
        Command::Playtests(args) => playtests::run(args, common, out),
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

/// The files that a command which reads a pack is asked to write.
fn outputs(command: &Command) -> Vec<&PathBuf> {
    match command {
        Command::Trace(args) => args.record.iter().collect(),
        Command::Sim(args) => args.csv.iter().chain(&args.xlsx).chain(&args.page.report).collect(),
        Command::Sweep(args) => args.page.report.iter().collect(),
        Command::Playtests(args) => args.out.iter().chain(&args.page.report).collect(),
        Command::Bundle(args) => vec![&args.out],
        Command::Export(args) => vec![&args.out],
        _ => Vec::new(),
    }
}

/// The folder that a command is asked to write files of its own naming into.
fn folder(command: &Command) -> Option<&Path> {
    match command {
        Command::Exploit(args) => Some(&args.out),
        Command::Playtests(args) => args.replays.as_deref(),
        _ => None,
    }
}

fn check_distinct(paths: &[&PathBuf]) -> Result<(), Problem> {
    let whole: Vec<_> = paths.iter().map(|it| path::absolute(it).ok()).collect();
    match (0..paths.len()).find(|at| whole[..*at].contains(&whole[*at])) {
        Some(at) => Err(Problem::new(msg!("same-output", path = paths[at].display().to_string()))),
        None => Ok(()),
    }
}

fn check_folder(path: &Path) -> Result<(), Problem> {
    if path.exists() && !path.is_dir() {
        return Err(Problem::new(msg!("not-a-folder", path = path.display().to_string())));
    }
    Ok(())
}

//! The `bossforge` program. `args` declares the command line, and `commands/` has a file for each
//! command.

#![allow(
    clippy::float_arithmetic,
    reason = "the program only shows figures that the lab has measured"
)]

mod args;
mod commands;
mod lab_args;
mod load;
mod output;
mod progress;
mod sheet_args;
mod signals;
mod table;

use std::process::ExitCode;

use bossforge_lab::figures;
use bossforge_pack::{Problems, write as save};
use clap::Parser;

use args::Cli;
use output::Output;

/// Why a command did not succeed.
#[derive(Debug)]
enum Failure {
    /// Exit 1. The command has said which target was missed.
    Missed,
    /// Exit 2. The command has said which files could not be written.
    Unwritten,
    /// Exit 2.
    BadInput(Box<Problems>),
}

impl<P: Into<Problems>> From<P> for Failure {
    fn from(problems: P) -> Self {
        Self::BadInput(Box::new(problems.into()))
    }
}

type Outcome<T = ()> = Result<T, Failure>;

fn main() -> ExitCode {
    let cli = Cli::parse();
    signals::listen();
    let mut out = Output::new(cli.common.lang.into(), cli.common.json);
    let result = commands::run(&cli.command, &cli.common, &mut out);
    let problems = match (result, out.finish()) {
        (Err(Failure::BadInput(problems)), _) => *problems,
        (_, Err(lost)) => lost.into(),
        (Err(Failure::Unwritten), _) => return ExitCode::from(2),
        _ if signals::was_interrupted() => return signals::INTERRUPTED.into(),
        (Err(Failure::Missed), _) => return ExitCode::from(1),
        (Ok(()), _) => return ExitCode::SUCCESS,
    };
    out.problems(&problems);
    ExitCode::from(2)
}

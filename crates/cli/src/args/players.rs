//! The flags of the commands about players: those who learn, those who cheat, and real ones.

use std::path::PathBuf;

use bossforge_lab::{MOST_ATTEMPTS, Population};
use clap::{Args, value_parser};

use super::lab::Page;
use super::shared::{Playing, Threads, composed};

#[derive(Debug, Args)]
pub struct Attempts {
    /// An enemy, an encounter or a run
    #[arg(value_parser = composed)]
    pub id: String,
    /// How many players there are
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u64).range(1..=1_000_000_000))]
    pub runs: u64,
    /// The standard deviation of their skills, round that of --bot
    #[arg(long, value_name = "POINTS", default_value_t = Population::USUAL_SPREAD, value_parser = value_parser!(u8).range(0..=50))]
    pub spread: u8,
    /// The attempts after which a player gives up
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..=MOST_ATTEMPTS.into()))]
    pub max_attempts: u32,
    #[command(flatten)]
    pub threads: Threads,
    #[command(flatten)]
    pub playing: Playing,
}

#[derive(Debug, Args)]
pub struct Exploit {
    /// An enemy, an encounter or a run
    #[arg(value_parser = composed)]
    pub id: String,
    /// The folder for each exploit's replay and bot; no file in it is replaced
    #[arg(long, value_name = "DIR", default_value = "exploits")]
    pub out: PathBuf,
    #[command(flatten)]
    pub threads: Threads,
    #[command(flatten)]
    pub playing: Playing,
}

#[derive(Debug, Args)]
pub struct Playtests {
    /// A folder of replays and of the web player's playtests, or one such file
    pub dir: PathBuf,
    /// Find the bot that plays most like each tester
    #[arg(long)]
    pub fit: bool,
    /// Write those bots as a file for the pack
    #[arg(long, value_name = "FILE", requires = "fit")]
    pub out: Option<PathBuf>,
    /// Write each attempt into this folder as a replay, to be watched
    #[arg(long, value_name = "DIR")]
    pub replays: Option<PathBuf>,
    #[command(flatten)]
    pub page: Page,
    /// What the bots' dice come from
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    #[command(flatten)]
    pub threads: Threads,
}

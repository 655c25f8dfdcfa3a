//! The command line.

mod lab;
mod players;
mod shared;
mod sheets;

use std::path::PathBuf;

use bossforge_action::rules::MAX_STAT;
use clap::{ArgGroup, Args, Parser, Subcommand, value_parser};

pub use lab::*;
pub use players::*;
pub use shared::*;
pub use sheets::*;

/// Write enemies as data, play them at once, and measure them over a million fights.
#[derive(Debug, Parser)]
#[command(
    name = "bossforge",
    version,
    after_help = "Try:\n  bossforge play\n  bossforge list\n  bossforge sim orc\n  bossforge trace orc --why\n  bossforge show warden\n  bossforge sim warden --bot expert:parry"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Open the studio: play the pack's fights in a browser, and see why each enemy acts
    #[command(after_help = "Examples:\n  bossforge play\n  bossforge play warden --phase hunt")]
    Play(Play),
    /// Write a small, commented starter pack
    #[command(after_help = "Example:\n  bossforge new my-game")]
    New(New),
    /// Check the pack, and warn of what cannot work as meant
    #[command(after_help = "Example:\n  bossforge check --pack my-game")]
    Check,
    /// List what the pack has
    #[command(after_help = "Example:\n  bossforge list --difficulty hard")]
    List(Difficulty),
    /// Print one thing's stats, moves, odds and frame data
    #[command(after_help = "Examples:\n  bossforge show orc\n  bossforge show greatsword")]
    Show(Show),
    /// Work out a weapon's attack rating
    #[command(after_help = "Example:\n  bossforge ar greatsword --str 30 --dex 12 --two-handed")]
    Ar(Ar),
    /// Print one fight or run
    #[command(after_help = "Example:\n  bossforge trace orc --fight 12 --why")]
    Trace(Trace),
    /// Print a recorded fight, or verify it; exit 1 if this release's rules diverge from it
    #[command(
        after_help = "Examples:\n  bossforge replay bug.replay\n  bossforge replay bug.replay --verify\n  bossforge play --replay bug.replay"
    )]
    Replay(Replaying),
    /// Play many fights or runs, and report on them
    #[command(after_help = "Example:\n  bossforge sim orc --runs 100000 --set enemy.orc.hp=180")]
    Sim(Sim),
    /// Compare two packs, or a pack and `--set`, and say which changes are real
    #[command(
        after_help = "Examples:\n  bossforge diff orc --set enemy.orc.hp=160\n  bossforge diff old.bundle my-game"
    )]
    Diff(Diff),
    /// Find the smallest change of some figures that meets the targets; exit 1 if there is none
    #[command(
        after_help = "Examples:\n  bossforge tune orc --win-rate 60%\n  bossforge tune --vary enemy.troll.hp=100..300 --write"
    )]
    Tune(Tune),
    /// Vary figures or kill orders and compare the results, or rank the figures that matter most
    #[command(
        after_help = "Examples:\n  bossforge sweep orc\n  bossforge sweep orc --vary enemy.orc.hp=100..300:25\n  bossforge sweep war_party --orders"
    )]
    Sweep(Sweep),
    /// Check the pack's targets; exit 1 if one is missed
    #[command(after_help = "Example:\n  bossforge test --pack my-game")]
    Test(Test),
    /// Find attacks that have no answer, and rounds that nobody survives; exit 1 if there is one
    #[command(
        after_help = "Examples:\n  bossforge fair warden --reaction 25\n  bossforge fair --all"
    )]
    Fair(Fair),
    /// Count the attempts that players who learn need for a first win
    #[command(
        after_help = "Examples:\n  bossforge attempts warden\n  bossforge attempts warden --bot skill:30"
    )]
    Attempts(Attempts),
    /// Search for the dullest way to win; exit 1 if one beats the bot
    #[command(after_help = "Example:\n  bossforge exploit duellist --weapon spear")]
    Exploit(Exploit),
    /// Report on what people have played, and fit bots to them
    #[command(after_help = "Example:\n  bossforge playtests inbox --report people.html --fit")]
    Playtests(Playtests),
    /// Write the one file that a game ships
    #[command(after_help = "Example:\n  bossforge bundle --pack my-game --out enemies.bundle")]
    Bundle(Bundle),
    /// Make a pack from spreadsheets of enemies, moves and weapons
    #[command(
        after_help = "Examples:\n  bossforge import monsters.xlsx --out my-game\n  bossforge import monsters.csv --out my-game --link --map hp=Life --player-hp 500"
    )]
    Import(Import),
    /// Write the pack's enemies, moves, weapons, frame data and attack ratings as a spreadsheet
    #[command(after_help = "Example:\n  bossforge export --pack souls --out souls.xlsx")]
    Export(Export),
    /// Print the JSON Schema that editors complete keys from
    #[command(after_help = "Example:\n  bossforge schema > bossforge.schema.json")]
    Schema(Schema),
    /// Print the script with which a shell completes commands and flags
    #[command(
        after_help = "Examples:\n  bossforge completions bash > ~/.local/share/bash-completion/completions/bossforge\n  bossforge completions powershell >> $PROFILE"
    )]
    Completions(Completions),
}

#[derive(Debug, Args)]
#[command(group(ArgGroup::new("for_one").multiple(true).requires("id").args(
    ["bot", "difficulty", "elite", "environment", "phase", "build", "weapon"]
)))]
pub struct Play {
    /// An enemy, an encounter or a run to start at once [default: show the gallery]
    #[arg(value_parser = composed)]
    pub id: Option<String>,
    /// The port to listen on, or 0 for any [default: 7878, or the next that is free]
    #[arg(long, value_name = "N")]
    pub port: Option<u16>,
    /// Only print the address
    #[arg(long)]
    pub no_open: bool,
    /// What the first game's dice come from [default: a fresh one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Let a bot play, such as expert, skill:70 or average:roll
    #[arg(long, value_name = "NAME")]
    pub bot: Option<String>,
    /// A replay to watch, scrub through and take over
    #[arg(long, value_name = "FILE", conflicts_with = "id")]
    pub replay: Option<PathBuf>,
    /// Where the run and the unlocks are saved [default: a folder for this pack among the user's data]
    #[arg(long, value_name = "DIR")]
    pub saves: Option<PathBuf>,
    #[command(flatten)]
    pub setting: Setting,
}

#[derive(Debug, Args)]
pub struct New {
    /// The folder to write it in
    pub dir: PathBuf,
    #[command(flatten)]
    pub schema: Schema,
    /// Replace files that are already there
    #[arg(long)]
    pub force: bool,
}

#[derive(Debug, Args)]
pub struct Schema {
    /// The rule set
    #[arg(long, value_enum, default_value = "turn")]
    pub rules: Rules,
}

#[derive(Debug, Args)]
pub struct Completions {
    /// The shell
    pub shell: clap_complete::Shell,
}

#[derive(Debug, Args)]
pub struct Bundle {
    /// The file to write
    #[arg(long, value_name = "FILE")]
    pub out: PathBuf,
    /// Replace the file if it is already there
    #[arg(long)]
    pub force: bool,
}

#[derive(Debug, Args)]
pub struct Show {
    /// An enemy, an encounter, a weapon, or anything else that `list` names
    #[arg(value_parser = composed)]
    pub id: String,
    #[command(flatten)]
    pub difficulty: Difficulty,
}

#[derive(Debug, Args)]
pub struct Ar {
    /// The weapon
    #[arg(value_parser = composed)]
    pub weapon: String,
    /// STR [default: that of the player's build]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(0..=MAX_STAT.into()))]
    pub str: Option<u16>,
    /// DEX [default: that of the player's build]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(0..=MAX_STAT.into()))]
    pub dex: Option<u16>,
    /// Hold it in both hands
    #[arg(long)]
    pub two_handed: bool,
    /// A part to fit to it; may be repeated
    #[arg(long, value_name = "ID", value_parser = composed)]
    pub part: Vec<String>,
}

#[derive(Debug, Args)]
pub struct Replaying {
    /// What `trace --record`, the studio or a game has written
    pub file: PathBuf,
    /// Play it by this release's rules, and compare each step with the record
    #[arg(long)]
    pub verify: bool,
}
